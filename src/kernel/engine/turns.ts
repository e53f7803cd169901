/** What happens as a turn starts and ends, and when a fight or a rest is over. */
import {
  catchRefusal,
  type Dice,
  i18nText,
  publicLine,
  Refusal,
  type Rule,
  toRollFormula,
  type Vocabulary,
} from "../rules/index.ts";
import { change } from "./change.ts";
import { effectByKey } from "./effect-rules.ts";
import { type Effect, effectsOf, inForce, severityOf, storedEffects, type Tick } from "./effects.ts";
import { thrownTotal } from "./item-rules/consequences.ts";
import { outlastingAFight } from "./item-rules/limits.ts";
import { rechargeAll, rechargeAtTurn } from "./supplies.ts";
import { type Fight, fightAt, isTimeUp, type Moment } from "./time.ts";
import { type Creature, isDead, type World } from "./world.ts";

export const TICK_NAMES: Vocabulary = { names: ["severity"], dice: true };

/** Nothing where the formula has no value at this severity, as when it divides by zero. */
function amountOf(dice: Dice, { formula }: Tick, severity: number): number | undefined {
  const notation = catchRefusal(() => toRollFormula(formula || "0", TICK_NAMES, { severity }));
  if (notation instanceof Refusal) return undefined;
  return thrownTotal(dice, notation);
}

function tickEffect<One extends Creature>(world: World<One>, bearer: One, effect: Effect, when: Tick["when"]): void {
  const { key, item } = effect;
  const { name, system } = item;
  for (const tick of inForce(effect, system.ticks).filter((one) => one.when === when)) {
    world.record.relyOn(bearer, { of: "severity", key });
    world.addFacts(bearer, publicLine("KERNEL.Effect.ticks", { name }));
    const amount = amountOf(world.dice, tick, severityOf(effect));
    if (amount === undefined) world.addFacts(bearer, i18nText("KERNEL.Effect.noValue", { text: tick.formula }));
    else change(world, bearer, world.rules.tick(bearer, tick.kind, amount));
  }
  if (when === "end" && system.hasSeverity && system.fades)
    change(world, bearer, world.rules.ruleFor({ kind: "easeEffect", key, by: 1 }));
}

/** One creature's turn, at its start or its end. `round` counts their own turns, and `isExtra` marks a boss's further one. */
export interface TurnStep {
  round: number;
  isEnd: boolean;
  isExtra?: boolean;
  /** Where the tracker stood in a turn that it has since left. */
  at?: { round: number; turn: number };
}

/** Effects tick and abilities return once a round. The game's own rules for the turn come within the turns that effects count. */
export function passTurn<One extends Creature>(
  world: World<One>,
  creature: One,
  { round, isEnd, isExtra, at }: TurnStep,
): void {
  world.chain.endedTurn = at;
  const when = isEnd ? "end" : "start";
  if (!isExtra && !isDead(world, creature)) {
    // One effect's tick can end another, as when a burn drops the caster who sustains it.
    for (const { key } of effectsOf(creature.state)) {
      const effect = effectByKey(creature.state, key);
      if (effect) tickEffect(world, creature, effect, when);
    }
    if (!isEnd) rechargeAtTurn(world, creature);
  }
  world.chain.raise({ on: isEnd ? "turnEnds" : "turnStarts", self: creature });
  if (isEnd) world.rules.endTurn?.(world, creature, round);
  const isCounted = ({ item, sources }: Effect): boolean =>
    item.system.outlastsTurn === isEnd && sources.some(({ duration }) => duration.unit === "turns");
  if (storedEffects(creature.state).some(isCounted))
    change(world, creature, world.rules.ruleFor({ kind: "countTurn", when }));
  if (!isEnd) world.rules.startTurn?.(world, creature, round);
}

/** Ends the sources whose time is up, once a fight has reached some moment. */
export function endWhatRanOut<One extends Creature>(world: World<One>, fighters: Iterable<One>, reached: Moment): void {
  for (const bearer of fighters) {
    if (!storedEffects(bearer.state).length) continue;
    const fightOf = (): Fight | undefined => fightAt(world.fightOf(bearer), reached);
    const ids = storedEffects(bearer.state).flatMap(({ item, sources }) =>
      sources.flatMap((source) =>
        !source.isKept && isTimeUp(source, world.now, fightOf, item.system.outlastsTurn) ? source.id : [],
      ),
    );
    if (ids.length) change(world, bearer, world.rules.ruleFor({ kind: "endSources", ids, isTimeUp: true }));
  }
}

/** What is done at a step of a fight. At the table each has a card of its own. */
export type Phase = { kind: "turn" } | { kind: "expiry" | "areas"; reached: Moment };

/** What ends at a turn's start acts once more first, so that something of N rounds acts N times on everyone. */
export function phasesOf({ round, step }: Moment, { isEnd, isExtra }: TurnStep): Phase[] {
  const before = { round, step: step - 0.5 };
  const phases: Phase[] = [{ kind: "expiry", reached: before }, { kind: "turn" }];
  if (!isEnd) phases.push({ kind: "expiry", reached: { round, step } });
  if (!isEnd && !isExtra) phases.push({ kind: "areas", reached: before });
  return phases;
}

/** A fight or a rest is over: what lasted until then, or for some turns, ends, and spent abilities return. */
function endEffectsUntil<One extends Creature>(world: World<One>, creature: One, unit: "fight" | "rest"): void {
  const ids = storedEffects(creature.state).flatMap(({ sources }) =>
    sources.flatMap(({ id, duration }) => (duration.unit === unit || duration.unit === "turns" ? id : [])),
  );
  if (ids.length) change(world, creature, world.rules.ruleFor({ kind: "endSources", ids }));
  rechargeAll(world, creature);
}

export function endFight<One extends Creature>(world: World<One>, fighters: One[]): void {
  for (const self of fighters) world.chain.raise({ on: "fightEnds", self });
  world.rules.endFight?.(world, fighters);
  for (const fighter of fighters) {
    if (outlastingAFight(fighter.state).length < fighter.state.triggered.length)
      change(world, fighter, world.rules.ruleFor({ kind: "resetTriggers", isFightOver: true }));
    endEffectsUntil(world, fighter, "fight");
  }
}

/** Applies a game's rule for a rest, and ends what lasted until one. */
export function finishRest<One extends Creature>(world: World<One>, creature: One, rule: Rule<One["state"]>): void {
  change(world, creature, rule);
  if (creature.state.triggered.length) change(world, creature, world.rules.ruleFor({ kind: "resetTriggers" }));
  endEffectsUntil(world, creature, "rest");
  world.chain.raise({ on: "rests", self: creature });
}
