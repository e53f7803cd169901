/** The start and the end of each turn happen once, however the tracker is stepped. The encounter stores how far they have got. */
import { gameOf, games } from "../../config/index.ts";
import { ActorModel, creatureModelOf, modelsOf, nextInOrder } from "../../data/index.ts";
import { i18nText, LIMITS, range, Refusal } from "../../rules/index.ts";
import {
  commit,
  defineAction,
  defineJob,
  type Draft,
  report,
  type Requester,
  Transaction,
} from "../../transactions/index.ts";
import {
  actorAt,
  actorRef,
  byRecency,
  combatantOf,
  flagOf,
  flagPath,
  notifyOnError,
  type Patch,
  REACHED,
  requireGM,
  showError,
  turnsBegun,
} from "../../utils/index.ts";
import { startTurnInAreas } from "../areas/lasting.ts";
import { endEffectsUntil, endLapsedEffects } from "../effects/ending.ts";
import { rechargeAtTurn } from "../effects/recharging.ts";
import { tickEffects } from "../effects/ticking.ts";
import { endWhatHasLapsed } from "./time.ts";

export interface TurnEvent {
  round: number;
  combatant: string;
  /** The combatant's place in the order, in case they have left it since. */
  index: number;
  isEnd: boolean;
}

/** Counts events from the encounter's beginning, in its present order. */
function numberOf({ turns }: Combat, { round, combatant, index, isEnd }: TurnEvent): number {
  const found = turns.findIndex(({ id }) => id === combatant);
  const inRound = found < 0 ? 2 * Math.min(index, turns.length) - 1 : 2 * found + Number(isEnd);
  return 2 * (round - 1) * turns.length + inRound;
}

/** The start of the turn that is under way. */
export function presentEvent({ started, round, turn, combatant }: Combat): TurnEvent | undefined {
  return started && combatant ? { round, combatant: combatant.id ?? "", index: turn ?? 0, isEnd: false } : undefined;
}

const reachedIn = (combat: Combat): TurnEvent | undefined => flagOf(combat, REACHED) as TurnEvent | undefined;

export const reachedPatch = (event: TurnEvent): Patch => ({ [flagPath(REACHED)]: { ...event, at: nextInOrder() } });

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

/** One actor's turn in an event. `round` counts their own turns, and `isExtra` marks a boss's further one. */
export interface ActorTurn {
  round: number;
  isEnd: boolean;
  isExtra?: boolean;
}

export function turnOfEvent(
  actor: Actor | null | undefined,
  combat: Combat,
  { round, index, isEnd }: TurnEvent,
): ActorTurn {
  const begun = actor ? turnsBegun(actor, combat, round, index) : { total: round, inRound: 1 };
  return { round: begun.total, isEnd, ...(begun.inRound > 1 && { isExtra: true }) };
}

/** Effects and recharging come once a round, and then whatever the game does with the turn. */
export async function ruleOnTurn(
  transaction: Transaction,
  actor: Actor | null | undefined,
  { round, isEnd, isExtra }: ActorTurn,
): Promise<Draft | undefined> {
  const model = creatureModelOf(actor);
  if (!actor || !model) return undefined;
  if (!isExtra) await tickEffects(transaction, model, isEnd ? "end" : "start");
  if (!isExtra && !isEnd) await rechargeAtTurn(transaction, model);
  const draft = await gameOf(actor)?.[isEnd ? "endTurn" : "startTurn"]?.(transaction, actor, round);
  if (draft ?? !transaction.sections.length) return draft;
  return report(
    i18nText(isEnd ? "KERNEL.Turn.ends" : "KERNEL.Turn.starts"),
    isEnd ? "hourglass-end" : "hourglass-start",
    { speaker: actorRef(actor) },
  );
}

export const doesAnythingIn = (transaction: Transaction, draft: Draft | undefined): boolean =>
  Boolean(draft) || transaction.close().length > 0;

/** A turn whose rules are refused says why, and still counts as passed, so that it holds up none of the later ones. */
async function passTurn(requester: Requester, combat: Combat, event: TurnEvent): Promise<void> {
  const commitAsReached = (transaction: Transaction, draft?: Draft): Promise<unknown> => {
    transaction.documents.editWithoutUndo(combat.uuid, reachedPatch(event));
    return commit(transaction, { request: transaction.cardId, draft });
  };
  try {
    const transaction = new Transaction(requester);
    const actor = combat.combatants.get(event.combatant)?.actor;
    const draft = await ruleOnTurn(transaction, actor, turnOfEvent(actor, combat, event));
    if (doesAnythingIn(transaction, draft) || !event.isEnd) await commitAsReached(transaction, draft);
  } catch (error) {
    if (!game.combats.has(combat.id ?? "")) throw error;
    showError(error);
    await commitAsReached(new Transaction(requester));
  }
}

const passTurns = defineJob("passTurns", async ([combat, last]: [Combat, TurnEvent], requester) => {
  requireGM(requester.user);
  const events = eventsUpTo(combat, last);
  // A turn that was skipped ends, but never began.
  for (const event of events.filter((one) => one.isEnd || one === events.at(-1)))
    await passTurn(requester, combat, event);
  const starting = events.length ? combat.combatants.get(last.combatant)?.token : undefined;
  if (starting) startTurnInAreas(starting);
  const transaction = new Transaction(requester);
  const draft = endLapsedEffects(transaction);
  if (draft) await commit(transaction, { request: transaction.cardId, draft });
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

const endFight = defineAction("endFight", async (transaction, gameId: string, uuids: string[]) => {
  requireGM(transaction.user);
  const actors = uuids.flatMap((uuid) => actorAt(uuid) ?? []);
  const draft = await games()
    .find(({ id }) => id === gameId)
    ?.endCombat?.(transaction, actors);
  for (const model of modelsOf(ActorModel, actors)) endEffectsUntil(transaction, model, "fight");
  return draft ?? (transaction.sections.length ? report(i18nText("KERNEL.Turn.fightEnds"), "flag") : undefined);
});

/** The fight ends for those who leave their own encounter, and not for those who leave one that was forgotten. */
export function onLeavingCombat(combat: Combat | null, leaving: Combatant[]): void {
  if (!combat || !game.user.isActiveGM || !(combat.started || reachedIn(combat))) return;
  const actors = [...new Set(leaving.flatMap(({ actor }) => actor ?? []))].filter((actor) => {
    const other = combatantOf(actor)?.parent;
    return !other || byRecency(combat, other) < 0;
  });
  for (const [rules, own] of Map.groupBy(actors, gameOf))
    if (rules)
      void notifyOnError(() =>
        endFight(
          rules.id,
          own.map(({ uuid }) => uuid),
        ),
      );
  endWhatHasLapsed();
}
