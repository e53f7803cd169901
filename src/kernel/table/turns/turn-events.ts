/** The start and the end of each turn happen once, however the tracker is stepped. The encounter stores how far they have got. */
import { gameOf } from "../../config/index.ts";
import { ActorModel, creatureModelOf, eachOnce, EffectModel, modelsOf, nextInOrder } from "../../data/index.ts";
import { endWhatRanOut, type Moment, passTurn, phasesOf, type TurnStep } from "../../engine/index.ts";
import { i18nText, LIMITS, range, Refusal } from "../../rules/index.ts";
import {
  commit,
  defineJob,
  type Draft,
  report,
  type Requester,
  rulesOf,
  Transaction,
} from "../../transactions/index.ts";
import {
  actorRef,
  clockAtStartOf,
  combatantOf,
  flagOf,
  flagPath,
  momentOfEvent,
  now,
  type Patch,
  REACHED,
  reachedIn,
  requireGM,
  showError,
  type TurnEvent,
  turnsBegun,
} from "../../utils/index.ts";
import { areasCatching, catchIn } from "../areas/lasting.ts";
import { timeIsUp } from "../effects/ending.ts";
import { offerChecks } from "../effects/shaking-off.ts";
import { play } from "../world.ts";

/** Counts events from the encounter's beginning, in its present order. */
const numberOf = (combat: Combat, event: TurnEvent): number =>
  2 * (event.round - 1) * combat.turns.length + momentOfEvent(combat, event).step;

/** The start of the turn that is under way. */
export function presentEvent({ started, round, turn, combatant }: Combat): TurnEvent | undefined {
  return started && combatant ? { round, combatant: combatant.id ?? "", index: turn ?? 0, isEnd: false } : undefined;
}

export const reachedPatch = (combat: Combat, event: TurnEvent): Patch => ({
  [flagPath(REACHED)]: { ...event, at: nextInOrder(), startedAt: clockAtStartOf(combat) },
});

/** The events that have not happened, up to and including one. */
export function eventsUpTo(combat: Combat, last: TurnEvent): TurnEvent[] {
  const { turns } = combat;
  const reached = reachedIn(combat);
  const end = numberOf(combat, last);
  const first = Math.max(reached ? numberOf(combat, reached) + 1 : 0, end + 1 - LIMITS.rows);
  return range(turns.length && Math.max(0, end + 1 - first)).map((offset) => {
    const place = Math.floor((first + offset) / 2);
    const index = place % turns.length;
    return {
      round: Math.floor(place / turns.length) + 1,
      combatant: turns[index]?.id ?? "",
      index,
      isEnd: (first + offset) % 2 === 1,
    };
  });
}

export function turnOfEvent(
  actor: Actor | null | undefined,
  combat: Combat,
  { round, index, isEnd }: TurnEvent,
): TurnStep {
  const begun = actor ? turnsBegun(actor, combat, round, index) : { total: round, inRound: 1 };
  return { round: begun.total, isEnd, ...(begun.inRound > 1 && { isExtra: true }) };
}

/** Carries out a turn's start or end, and returns its card, if it is worth one. */
export async function ruleOnTurn(
  transaction: Transaction,
  actor: Actor | null | undefined,
  turn: TurnStep,
): Promise<Draft | undefined> {
  const model = creatureModelOf(actor);
  if (!actor || !model) return undefined;
  if (rulesOf(model).engine) await play(transaction, model, (world, creature) => passTurn(world, creature, turn));
  if (turn.isEnd && !turn.isExtra) offerChecks(transaction, model);
  const draft = gameOf(actor)?.turnCard?.(transaction, actor, turn);
  if (draft ?? !transaction.sections.length) return draft;
  return report(
    i18nText(turn.isEnd ? "KERNEL.Turn.ends" : "KERNEL.Turn.starts"),
    turn.isEnd ? "hourglass-end" : "hourglass-start",
    { speaker: actorRef(actor) },
  );
}

export const doesAnythingIn = (transaction: Transaction, draft: Draft | undefined): boolean =>
  Boolean(draft) || transaction.close().length > 0;

async function commitOwn(
  requester: Requester,
  work: (transaction: Transaction) => Promise<Draft | undefined>,
): Promise<void> {
  const transaction = new Transaction(requester);
  const draft = await work(transaction);
  if (doesAnythingIn(transaction, draft)) await commit(transaction, { request: transaction.cardId, draft });
}

async function expire(transaction: Transaction, combat: Combat, reached: Moment): Promise<Draft | undefined> {
  const fighters = eachOnce(
    modelsOf(
      ActorModel,
      combat.turns.map(({ actor }) => actor),
    ),
  );
  for (const model of fighters.filter(
    (one) => one.itemsOf(EffectModel).length && combatantOf(one.parent)?.parent === combat,
  ))
    await play(transaction, model, (world, bearer) => endWhatRanOut(world, [bearer], reached));
  if (!transaction.sections.length) return undefined;
  transaction.mark({ dueAt: now() });
  return timeIsUp();
}

/** A turn whose rules are refused says why, and still counts as passed, so that it holds up none of the later ones. */
async function passEvent(requester: Requester, combat: Combat, event: TurnEvent): Promise<void> {
  const { actor, token } = combat.combatants.get(event.combatant) ?? {};
  const turn = turnOfEvent(actor, combat, event);
  const markReached = (transaction: Transaction): void =>
    transaction.documents.editWithoutUndo(combat.uuid, reachedPatch(combat, event));
  for (const phase of phasesOf(momentOfEvent(combat, event), turn))
    try {
      if (phase.kind === "turn")
        await commitOwn(requester, async (transaction) => {
          const draft = await ruleOnTurn(transaction, actor, turn);
          if (!event.isEnd || doesAnythingIn(transaction, draft)) markReached(transaction);
          return draft;
        });
      else if (phase.kind === "expiry")
        await commitOwn(requester, (transaction) => expire(transaction, combat, phase.reached));
      else if (token)
        for (const region of areasCatching(token, undefined, phase.reached))
          await commitOwn(requester, (transaction) => catchIn(transaction, region, token));
    } catch (error) {
      if (!game.combats.has(combat.id ?? "")) throw error;
      showError(error);
      if (phase.kind === "turn")
        await commitOwn(requester, (transaction) => Promise.resolve(void markReached(transaction)));
    }
}

/** The flag of an encounter whose fighters have had their triggers for its start. */
const BEGUN = "begun";

async function beginFight(transaction: Transaction, combat: Combat): Promise<Draft | undefined> {
  const fighters = eachOnce(
    modelsOf(
      ActorModel,
      combat.turns.map(({ actor }) => actor),
    ),
  );
  for (const model of fighters.filter((one) => rulesOf(one).engine))
    await play(transaction, model, (world, self) => world.chain.raise({ on: "fightStarts", self }));
  if (!transaction.sections.length) return undefined;
  transaction.documents.editWithoutUndo(combat.uuid, { [flagPath(BEGUN)]: true });
  return report(i18nText("KERNEL.Turn.fightStarts"), "flag");
}

const passTurns = defineJob("passTurns", async ([combat, last]: [Combat, TurnEvent], requester) => {
  requireGM(requester.user);
  const events = eventsUpTo(combat, last);
  if (!reachedIn(combat) && !flagOf(combat, BEGUN))
    await commitOwn(requester, (transaction) => beginFight(transaction, combat));
  // A turn that was skipped ends, but never began.
  for (const event of events.filter((one) => one.isEnd || one === events.at(-1)))
    await passEvent(requester, combat, event);
  return null;
});

export function onTurnChanged(combat: Combat | null): void {
  const event = combat && game.combats.has(combat.id ?? "") && presentEvent(combat);
  if (event && game.user.isActiveGM && eventsUpTo(combat, event).length)
    void passTurns([combat, event]).catch(ignoreRefusal);
}

/** An encounter or an actor that has been deleted meanwhile needs nothing more. */
export function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) console.error(error);
}
