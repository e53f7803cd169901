/** Giving, easing and ending effects, as intents that Undo can work again. */
import { type Fact, headline, i18nText, type Outcome, publicLine, type Rule, same, valueAt } from "../rules/index.ts";
import {
  atTotal,
  type Bearer,
  type Effect,
  type EffectRules,
  effectsOf,
  type EffectSource,
  lastSource,
  severityOf,
  spellOf,
  storedEffects,
  type Tick,
} from "./effects.ts";
import { outlastingAFight, withFiring } from "./item-rules/limits.ts";
import { withMaximumsMoved } from "./maximums.ts";

export type EffectIntent =
  | { kind: "giveEffect"; effect: Effect }
  | { kind: "easeEffect"; key: string; by: number }
  | { kind: "endEffect"; key: string }
  /** `isTimeUp` marks an ending by the clock or the turn order. */
  | { kind: "endSources"; ids: string[]; isTimeUp?: boolean }
  | { kind: "countTurn"; when: Tick["when"] }
  | { kind: "tryEffect"; key: string; turn: string }
  /** A trigger with a limit has fired, or a rest has brought them all back. */
  | { kind: "countTrigger"; period: string }
  | { kind: "resetTriggers"; isFightOver?: boolean };

const withEffect = <State extends Bearer>(state: State, id: string, effect: Effect | null): State =>
  withMaximumsMoved(state, { ...state, effects: { ...state.effects, [id]: effect } });

export const effectByKey = <Rules extends EffectRules>(state: Bearer<Rules>, key: string): Effect<Rules> | undefined =>
  effectsOf(state).find((effect) => effect.key === key);

function severityFacts(before: Bearer, after: Bearer, { key, item }: Effect): Fact[] {
  const [from = 0, to = 0] = [before, after].map((state) => {
    const effect = effectByKey(state, key);
    return effect && severityOf(effect);
  });
  return item.system.hasSeverity && from !== to ? [i18nText("KERNEL.Fact.moves", { label: item.name, from, to })] : [];
}

/** Whether a giving changes what an effect does. Each source has a duration and a severity of its own. */
const changesRules = (given: Effect, held: Effect): boolean =>
  Object.entries(given.item.system).some(
    ([key, value]) => key !== "duration" && key !== "severity" && !same(value, valueAt(held.item.system, key)),
  );

/** The newest source says what the effect does, and each older one keeps its own rules until then. */
function byNewestSource(effect: Effect, sources: EffectSource[]): Effect {
  const { rules, ...newest } = sources.at(-1) ?? {};
  if (!rules) return { ...effect, sources };
  const older = sources.slice(0, -1).map((source) => ({ ...source, rules: source.rules ?? effect.item.system }));
  return {
    ...effect,
    item: { ...effect.item, system: rules as EffectRules },
    sources: [...older, newest as EffectSource],
  };
}

/** Gives each effect the sources that `sourcesOf` returns. One that is left with none ends. */
function withSources<State extends Bearer>(
  start: State,
  sourcesOf: (effect: Effect) => EffectSource[],
): Outcome<State> {
  const outcome: Outcome<State> = { state: start, facts: [] };
  for (const effect of storedEffects(start)) {
    const sources = sourcesOf(effect);
    if (same(sources, effect.sources)) continue;
    outcome.state = withEffect(outcome.state, effect.id, sources.length ? byNewestSource(effect, sources) : null);
    if (sources.length) outcome.facts.push(...severityFacts(start, outcome.state, effect));
    else outcome.facts.push(publicLine("KERNEL.Effect.ends", { name: effect.item.name }));
  }
  return outcome;
}

export const endEffects = <State extends Bearer>(
  state: State,
  isOver: (effect: NonNullable<State["effects"][string]>) => unknown,
): Outcome<State> =>
  withSources(state, (effect) => (isOver(effect as NonNullable<State["effects"][string]>) ? [] : effect.sources));

export const endSources = <State extends Bearer>(
  state: State,
  isOver: (source: EffectSource) => boolean,
): Outcome<State> => withSources(state, ({ sources }) => sources.filter((source) => !isOver(source)));

/** A spell that is cast again takes the place of its caster's earlier one, and so does a summon. */
const isRecastBy = (given: EffectSource, held: EffectSource): boolean =>
  Boolean(given.summoned && held.summoned) ||
  (given.casting !== held.casting &&
    Boolean(held.casting) &&
    given.giver === held.giver &&
    spellOf(given) === spellOf(held));

/** Whether a source adds nothing beside a newer one, since both end at the same event and it is no stronger. */
function isCoveredBy({ addsUp, item }: Effect, given: EffectSource, held: EffectSource): boolean {
  const { unit } = given.duration;
  const hangsOnMore = [given, held].some(({ casting, summoned }) => casting || summoned);
  const isWeaker = !item.system.hasSeverity || (!addsUp && held.severity <= given.severity);
  return !hangsOnMore && isWeaker && unit === held.duration.unit && ["none", "fight", "rest"].includes(unit);
}

function give<State extends Bearer>(state: State, given: Effect): Outcome<State> {
  const held = storedEffects(state).find(({ key }) => key === given.key);
  const isReplaced = (source: EffectSource): boolean =>
    given.sources.some((one) => isRecastBy(one, source) || isCoveredBy(given, one, source));
  const ownRules = held && changesRules(given, held) && { rules: held.item.system };
  const kept =
    held?.sources.flatMap((source) => (isReplaced(source) ? [] : { ...source, ...(!source.rules && ownRules) })) ?? [];
  const id = held?.id ?? given.id;
  const next = withEffect(state, id, { ...given, id, sources: [...kept, ...given.sources] });
  const line = effectByKey(state, given.key) ? "KERNEL.Effect.renewed" : "KERNEL.Effect.gains";
  return { state: next, facts: [headline(line, { name: given.item.name }), ...severityFacts(state, next, given)] };
}

function countTurn<State extends Bearer>(start: State, when: Tick["when"]): Outcome<State> {
  const isCounted = ({ item }: Effect, { duration }: EffectSource): boolean =>
    duration.unit === "turns" && item.system.outlastsTurn === (when === "end");
  const { state, facts } = withSources(start, (effect) =>
    effect.sources.flatMap((source) => {
      if (!isCounted(effect, source)) return source;
      return source.turns + 1 < source.duration.value ? { ...source, turns: source.turns + 1 } : [];
    }),
  );
  const left = storedEffects(state).flatMap((effect) => {
    const last = lastSource(effect.sources);
    const data = { name: effect.item.name, turns: last ? last.duration.value - last.turns : 0 };
    return last && isCounted(effect, last) ? i18nText("KERNEL.Effect.turnsLeft", data) : [];
  });
  return { state, facts: [...facts, ...left] };
}

export function applyEffectIntent<State extends Bearer>(state: State, intent: EffectIntent): Outcome<State> {
  switch (intent.kind) {
    case "giveEffect":
      return give(state, intent.effect);
    case "easeEffect":
      return withSources(state, (effect) =>
        effect.key === intent.key ? atTotal(effect, severityOf(effect) - intent.by) : effect.sources,
      );
    case "endEffect":
      return endEffects(state, ({ key }) => key === intent.key);
    case "endSources":
      return endSources(state, ({ id }) => intent.ids.includes(id));
    case "countTurn":
      return countTurn(state, intent.when);
    case "countTrigger":
      return { state: { ...state, triggered: withFiring(state, intent.period) }, facts: [] };
    case "resetTriggers":
      return { state: { ...state, triggered: intent.isFightOver ? outlastingAFight(state) : [] }, facts: [] };
    case "tryEffect": {
      const effect = storedEffects(state).find(({ key }) => key === intent.key);
      return { state: effect ? withEffect(state, effect.id, { ...effect, triedOn: intent.turn }) : state, facts: [] };
    }
  }
}

/** The rule for an intent, which a transaction records along with what it changes. */
export const ruleMaker =
  <State, Intent extends object>(applyIntent: (state: State, intent: Intent) => Outcome<State>) =>
  (intent: Intent): Rule<State> => {
    const rule: Rule<State> = (state) => applyIntent(state, intent);
    rule.intent = intent;
    return rule;
  };
