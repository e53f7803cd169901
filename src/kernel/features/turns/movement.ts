/** What follows from moving a token. */
import { measuresAt, pointAt, type Position } from "../../canvas/index.ts";
import { gameOf, type Move } from "../../config/index.ts";
import { anyActor, creatureModelOf } from "../../data/index.ts";
import { exactPathCost, isStraight, stepsAlong, valueAt } from "../../rules/index.ts";
import { defineAction } from "../../transactions/index.ts";
import { combatantOf, notifyOnError, requireOwner } from "../../utils/index.ts";
import { moveThroughAreas } from "../areas/index.ts";

interface Movement {
  origin: Position;
  passed: { waypoints: (Position & { action: string })[] };
  method: string;
}

const isTeleport = (action: string): boolean => Boolean(valueAt(CONFIG.Token, `movement.actions.${action}.teleport`));

const ruleOnMove = defineAction("move", (transaction, token: TokenDocument, move: Move) => {
  const model = anyActor(token);
  requireOwner(model.parent, transaction.user);
  return gameOf(model.parent)?.moved?.(transaction, { model, token }, move);
});

export function onTokenMoved(
  token: TokenDocument,
  { origin, passed, method }: Movement,
  _operation: object,
  user: User,
): void {
  const measures = measuresAt(token);
  const path = [origin, ...passed.waypoints].map((position) => pointAt(position, measures));
  const isUndone = method === "undo";
  const isWalked = !["config", "paste"].includes(method) && !passed.waypoints.some(({ action }) => isTeleport(action));
  if (!isUndone) moveThroughAreas(token, path[0], isWalked ? stepsAlong(path) : path.slice(-1));
  if (
    !user.isSelf ||
    !token.actor ||
    !creatureModelOf(token.actor) ||
    !gameOf(token.actor)?.moved ||
    !combatantOf(token.actor)
  )
    return;
  const cost = isWalked ? exactPathCost(path, measures) : 0;
  void notifyOnError(() => ruleOnMove(token, { cost: isUndone ? -cost : cost, isStraight: isStraight(path) }));
}
