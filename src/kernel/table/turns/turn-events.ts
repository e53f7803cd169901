/** The start and the end of each turn happen once, however the tracker is stepped. The encounter stores how far they have got. */
import { gameOf } from "../../config/index.ts";
import { ActorModel, creatureModelOf, eachOnce, EffectModel, modelsOf } from "../../data/index.ts";
import { endWhatRanOut, type Moment, passTurn, phasesOf, type TurnStep } from "../../engine/index.ts";
import { i18nText } from "../../rules/index.ts";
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
  combatantOf,
  flagOf,
  flagPath,
  ignoreRefusal,
  momentOfEvent,
  now,
  reachedIn,
  requireGM,
  showError,
  type TurnEvent,
} from "../../utils/index.ts";
import { areasCatching, catchIn } from "../areas/lasting.ts";
import { timeIsUp } from "../effects/ending.ts";
import { offerChecks } from "../effects/shaking-off.ts";
import { play } from "../world.ts";
import { eventsUpTo, type MemberStep, presentEvent, reachedPatch, stepsOf, turnOfStep } from "./progress.ts";

/** Carries out a turn's start or end, and returns its game's own card for it, if it has one. */
async function carryOutTurn(
  transaction: Transaction,
  actor: Actor | null | undefined,
  turn: TurnStep,
): Promise<Draft | undefined> {
  const model = creatureModelOf(actor);
  if (!actor || !model) return undefined;
  if (rulesOf(model).engine) await play(transaction, model, (world, creature) => passTurn(world, creature, turn));
  if (turn.isEnd && !turn.isExtra) offerChecks(transaction, model);
  return gameOf(actor)?.turnCard?.(transaction, actor, turn);
}

function usualCard({ sections }: Transaction, actor: Actor | null | undefined, isEnd: boolean): Draft | undefined {
  if (!actor || !sections.length) return undefined;
  return report(
    i18nText(isEnd ? "KERNEL.Turn.ends" : "KERNEL.Turn.starts"),
    isEnd ? "hourglass-end" : "hourglass-start",
    { speaker: actorRef(actor) },
  );
}

/** Carries out a turn's start or end, and returns its card, if it is worth one. */
export const ruleOnTurn = async (
  transaction: Transaction,
  actor: Actor | null | undefined,
  turn: TurnStep,
): Promise<Draft | undefined> =>
  (await carryOutTurn(transaction, actor, turn)) ?? usualCard(transaction, actor, turn.isEnd);

const turnIn = ({ round, index }: TurnEvent, step: MemberStep): TurnStep => ({
  ...turnOfStep(step, round),
  ...(step.isEnd && { at: { round, turn: index } }),
});

/** Carries out several turns on one card. It returns the steps that it left out, since they need a card of their own. */
async function ruleOnTurns(
  transaction: Transaction,
  steps: MemberStep[],
  event: TurnEvent,
): Promise<{ draft?: Draft; apart: MemberStep[] }> {
  const apart: MemberStep[] = [];
  for (const step of steps) {
    const takeBack = transaction.checkpoint();
    // One that is refused says why when it is tried alone.
    const needsOwnCard = await carryOutTurn(transaction, step.combatant.actor, turnIn(event, step)).catch(() => true);
    if (!needsOwnCard) continue;
    takeBack();
    apart.push(step);
  }
  const told = transaction.sections.map(({ who }) => who.uuid);
  const speaker = steps.find(({ combatant }) => told.includes(combatant.actor?.uuid ?? "")) ?? steps[0];
  return {
    draft: usualCard(
      transaction,
      speaker?.combatant.actor,
      steps.some(({ isEnd }) => isEnd),
    ),
    apart,
  };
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

/** What is refused says why, and holds up nothing that comes later. Resolves to whether the work was done. */
async function attempt(combat: Combat, work: () => Promise<void>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!game.combats.has(combat.id ?? "")) throw error;
    showError(error);
    return false;
  }
}

const isHidden = ({ combatant: { actor } }: MemberStep): boolean => Boolean(actor && actorRef(actor).hidden);

/** The steps of an event share a card, and the hidden have another. Steps that fail still count as passed. */
async function passSteps(requester: Requester, combat: Combat, event: TurnEvent, steps: MemberStep[]): Promise<void> {
  const batches = steps.length ? [...Map.groupBy(steps, isHidden).values()] : [[]];
  const markReached = (transaction: Transaction): void =>
    transaction.documents.editWithoutUndo(combat.uuid, reachedPatch(combat, event, batches.flat()));
  async function rule(transaction: Transaction, batch: MemberStep[]): Promise<Draft | undefined> {
    const [only, ...others] = batch;
    if (only && !others.length) return ruleOnTurn(transaction, only.combatant.actor, turnIn(event, only));
    const { draft, apart } = await ruleOnTurns(transaction, batch, event);
    batches.unshift(...apart.map((step) => [step]));
    return draft;
  }
  while (batches.length) {
    const batch = batches.shift() ?? [];
    const isDone = await attempt(combat, () =>
      commitOwn(requester, async (transaction) => {
        const draft = await rule(transaction, batch);
        if ((!event.isEnd && !batches.length) || doesAnythingIn(transaction, draft)) markReached(transaction);
        return draft;
      }),
    );
    if (!isDone) await commitOwn(requester, (transaction) => Promise.resolve(void markReached(transaction)));
  }
}

async function catchInAreas(
  requester: Requester,
  { combatant: { token } }: MemberStep,
  reached: Moment,
): Promise<void> {
  if (!token) return;
  for (const region of areasCatching(token, undefined, reached))
    await commitOwn(requester, (transaction) => catchIn(transaction, region, token));
}

async function passEvent(requester: Requester, combat: Combat, event: TurnEvent): Promise<void> {
  const steps = stepsOf(combat, event);
  const firstTurns = steps.filter((step) => !turnOfStep(step, event.round).isExtra);
  for (const phase of phasesOf(momentOfEvent(combat, event), event))
    if (phase.kind === "turn") await passSteps(requester, combat, event, steps);
    else if (phase.kind === "expiry")
      await attempt(combat, () => commitOwn(requester, (transaction) => expire(transaction, combat, phase.reached)));
    else for (const step of firstTurns) await attempt(combat, () => catchInAreas(requester, step, phase.reached));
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
