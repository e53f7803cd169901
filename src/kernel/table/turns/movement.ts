/** What follows from moving a token. */
import { measuresAt, pointAt, type Position } from "../../canvas/index.ts";
import { gameOf, type Move } from "../../config/index.ts";
import { anyActor, creatureModelOf } from "../../data/index.ts";
import { exactPathCost, isStraight, stepsAlong, valueAt } from "../../rules/index.ts";
import { defineAction } from "../../transactions/index.ts";
import { combatantOf, notifyOnError, requireOwner, TAB, turnUnderWay } from "../../utils/index.ts";
import { moveThroughAreas } from "../areas/lasting.ts";

interface Movement {
  origin: Position;
  destination: Position;
  passed: { waypoints: (Position & { action: string; intermediate?: boolean })[] };
  method: string;
}

const isTeleport = (action: string): boolean => Boolean(valueAt(CONFIG.Token, `movement.actions.${action}.teleport`));

const ruleOnMove = defineAction("move", (transaction, token: TokenDocument, move: Move) => {
  const model = anyActor(token);
  requireOwner(model.parent, transaction.user);
  return gameOf(model.parent)?.moved?.(transaction, { model, token }, move);
});

/** Foundry does not say which moves it has taken back, but it puts the token where the first of them began. */
const placeName = (token: TokenDocument, { x, y, elevation = 0 }: Position): string =>
  [turnUnderWay(token.actor ?? undefined), token.id, x, y, elevation].join(" ");

/** The update option that names the tab in which a token was moved, since its user may have two. */
const MOVED_IN = "terraMagiaTab";

export function onTokenUpdating(_token: TokenDocument, _changes: object, options: object): void {
  Object.assign(options, { [MOVED_IN]: TAB });
}

export function onTokenMoved(
  token: TokenDocument,
  { origin, destination, passed, method }: Movement,
  operation: object,
  user: User,
): void {
  const measures = measuresAt(token);
  // Foundry may list each space on the way too, which would make a slanting line look bent.
  const waypoints = passed.waypoints.filter(({ intermediate }) => !intermediate);
  const path = [origin, ...waypoints].map((position) => pointAt(position, measures));
  const isUndone = method === "undo";
  const isWalked = !["config", "paste"].includes(method) && !waypoints.some(({ action }) => isTeleport(action));
  if (!isUndone) moveThroughAreas(token, path[0], isWalked ? stepsAlong(path) : path.slice(-1));
  const { actor } = token;
  const isMover = user.isSelf && (valueAt(operation, MOVED_IN) ?? TAB) === TAB;
  if (!isMover || !actor || !creatureModelOf(actor) || !gameOf(actor)?.moved || !combatantOf(actor)) return;
  const cost = isWalked ? exactPathCost(path, measures) : 0;
  const move: Move = isUndone
    ? { kind: "takenBack", to: placeName(token, destination) }
    : { kind: "made", from: placeName(token, origin), cost, isStraight: isStraight(path) };
  void notifyOnError(() => ruleOnMove(token, move));
}
