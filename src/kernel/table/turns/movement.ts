/** What follows from moving a token. */
import { gameOf, type Move } from "../../config/index.ts";
import {
  type ActorModel,
  anyActor,
  anyAuraAnswers,
  creatureModelOf,
  footprintOf,
  measuresAt,
  othersAround,
  pointAt,
  type Position,
  sideBetween,
  wallsAround,
} from "../../data/index.ts";
import {
  distanceForRules,
  exactPathCost,
  i18nText,
  isCutOff,
  isStraight,
  LIMITS,
  type Point,
  stepsAlong,
  valueAt,
} from "../../rules/index.ts";
import { defineAction, type Draft, isWriter, report, rulesOf, type Transaction } from "../../transactions/index.ts";
import {
  actorRef,
  combatantOf,
  ignoreRefusal,
  isRuled,
  notifyOnError,
  requireGM,
  requireOwner,
  TAB,
  turnUnderWay,
} from "../../utils/index.ts";
import { moveThroughAreas } from "../areas/lasting.ts";
import { hasTriggerFor, play } from "../world.ts";
import { type MoverModel, takeBackMoves } from "./take-back-moves.ts";

interface Movement {
  origin: Position;
  destination: Position;
  passed: { waypoints: (Position & { action: string; intermediate?: boolean })[] };
  method: string;
}

const isTeleport = (action: string): boolean => Boolean(valueAt(CONFIG.Token, `movement.actions.${action}.teleport`));

/** Those who may have a trigger for a foe who leaves their reach. Nobody sees a hidden token go. */
const watchersOf = (token: TokenDocument): [TokenDocument, ActorModel][] =>
  othersAround(token.hidden ? undefined : token).filter(
    ([other, model]) =>
      sideBetween(token, other) === "foe" &&
      (anyAuraAnswers("foeLeavesReach") || hasTriggerFor(model, "foeLeavesReach")),
  );

/** `walked` is each place that it passed on foot, with where it started. The GM asks, since a watcher may be hidden. */
const leaveReaches = defineAction("leaveReaches", async (transaction, token: TokenDocument, walked: Point[]) => {
  requireGM(transaction.user);
  const measures = measuresAt(token);
  const places = walked.slice(0, LIMITS.area).map((point) => ({ ...footprintOf(token, measures), ...point }));
  for (const [watcher, model] of watchersOf(token).filter(([, one]) => rulesOf(one).engine)) {
    const from = footprintOf(watcher, measures);
    const steps = places.map((place) =>
      isCutOff(from, place, measures, wallsAround(watcher)) ? Infinity : distanceForRules(from, place, measures),
    );
    await play(transaction, model, (world, self) => {
      const other = world.find(token.actor?.uuid ?? "");
      if (other) world.chain.raise({ on: "foeLeavesReach", self, other, steps });
    });
  }
  const title = i18nText("KERNEL.Turn.leaves", { name: actorRef(anyActor(token).parent) });
  return transaction.sections.length ? report(title, "person-running") : undefined;
});

const ruleOnMove = defineAction("move", (transaction, token: TokenDocument, move: Move) => {
  const model = anyActor(token);
  requireOwner(model.parent, transaction.user);
  const own = gameOf(model.parent);
  if (move.kind === "made") return own?.moved?.(transaction, { model, token }, move);
  if (own?.moved) takeBackMoves(transaction, model as MoverModel, move.to);
  return undefined;
});

/** Spending an action is no news, so a move has a card only if something is wrong or follows from it. */
export function cardOfMove({ sections }: Transaction, { parent }: ActorModel): Draft | undefined {
  const isNews = sections.some(({ facts }) => facts.some(({ key }) => key !== "KERNEL.Turn.spends"));
  return isNews ? report(i18nText("KERNEL.Turn.movement"), "person-running", { speaker: actorRef(parent) }) : undefined;
}

const lastMoves = new WeakMap<TokenDocument, Promise<void>>();

/** Resolves when this tab's last move of a token has been paid for. The writer has met its areas and reaches by then. */
export const moveSettled = (token: TokenDocument): Promise<void> => lastMoves.get(token) ?? Promise.resolve();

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
  // What a rule or its undoing has moved was not the mover's doing.
  if (isRuled(operation) || !actor || !creatureModelOf(actor) || !combatantOf(actor)) return;
  if (isWalked && !isUndone && isWriter() && watchersOf(token).length)
    void leaveReaches(token, [...path.slice(0, 1), ...stepsAlong(path)]).catch(ignoreRefusal);
  if (!isMover || !gameOf(actor)?.moved) return;
  const cost = isWalked ? exactPathCost(path, measures) : 0;
  const move: Move = isUndone
    ? { kind: "takenBack", to: placeName(token, destination) }
    : { kind: "made", from: placeName(token, origin), cost, isStraight: isStraight(path) };
  lastMoves.set(
    token,
    notifyOnError(() => ruleOnMove(token, move)),
  );
}
