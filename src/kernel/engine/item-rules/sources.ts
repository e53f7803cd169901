/** The rules that count for a creature now: those of its items, its effects and the auras that it stands in. */
import { LIMITS, memoized, originalNameOf, slug } from "../../rules/index.ts";
import {
  type Bearer,
  type Effect,
  type EffectItem,
  effectKey,
  type EffectRules,
  effectsOf,
  inForce,
  modifiersOf,
  plainSource,
  severityOf,
  UNTIMED,
} from "../effects.ts";
import type { RuleBook } from "./book.ts";
import {
  type Aura,
  BLANK_CONSEQUENCE,
  BLANK_TRIGGER,
  EVENTS_OF_A_USE,
  hasRules,
  type HeldTrigger,
  NO_AURA,
  type RuleSource,
  type Trigger,
  type TriggerEvent,
} from "./rows.ts";

/** The word by which a rule names an effect. It follows the name that the effect had before any translation. */
export const keyOfName = (named: { name: string }): string => slug(originalNameOf(named)) || originalNameOf(named);

export type RowOfState<State extends Bearer> = State["carried"][number]["modifiers"][number];

export function sourceOfEffect<Rules extends EffectRules>(
  effect: Effect<Rules>,
): RuleSource<Rules["modifiers"][number]> {
  const { key, item } = effect;
  const { exceptions = [], triggers = [], aura = NO_AURA } = item.system;
  const severity = severityOf(effect);
  return {
    key,
    name: item.name,
    modifiers: modifiersOf(effect),
    exceptions,
    triggers,
    aura,
    effect: keyOfName(item),
    severity,
  };
}

/** What an aura's effect does for those who stand in it. Its ticks become triggers, since it is no effect of theirs. */
export function sourceOfAura<Rules extends EffectRules>(
  item: EffectItem<Rules>,
  pools: readonly string[],
): RuleSource<Rules["modifiers"][number]> {
  const { ticks, severity = 1 } = item.system as Rules & { severity?: number };
  const sources = [plainSource("", severity, UNTIMED)];
  const effect = { id: "", key: effectKey(item), item, addsUp: false, sources, triedOn: "" };
  const source = sourceOfEffect(effect);
  const ticking = inForce(effect, ticks).map(({ when, kind, formula }): Trigger => ({
    ...BLANK_TRIGGER,
    on: when === "start" ? "turnStarts" : "turnEnds",
    limit: { uses: 1, per: "round" },
    then: [{ ...BLANK_CONSEQUENCE, do: pools.includes(kind) ? "heal" : "damage", pool: kind, type: kind, formula }],
  }));
  return { ...source, aura: NO_AURA, triggers: [...source.triggers, ...ticking] };
}

/** A weapon or a spell that is only held gives the rules that are not about its own uses. Each trigger keeps its place. */
export const whileHeld = <Source extends RuleSource>(book: RuleBook<never>, source: Source): Source => ({
  ...source,
  modifiers: source.modifiers.filter((row) => !book.isAboutTheUse(row)),
  exceptions: source.exceptions.filter(({ rule }) => book.exceptions[rule]?.whose !== "attacker"),
  triggers: source.triggers.map((one) => (EVENTS_OF_A_USE.includes(one.on) ? { ...one, then: [] } : one)),
});

export const firstOfEachKey = <Source extends { key: string }>(sources: readonly Source[]): Source[] =>
  sources.filter(({ key }, index) => sources.findIndex((other) => other.key === key) === index);

/** A fight reads the same few states over and over, and their effects and items seldom change. */
const known = memoized<object, WeakMap<object, RuleSource[]>>(() => new WeakMap());

function ownSources(state: Bearer): RuleSource[] {
  const cache = state.lapsed.length ? undefined : known(state.effects);
  const sources =
    cache?.get(state.carried) ?? firstOfEachKey([...effectsOf(state).map(sourceOfEffect), ...state.carried]);
  cache?.set(state.carried, sources);
  return sources;
}

/** `inUse` are those of the item that is being used, which come first and count in full. */
export function sourcesIn<State extends Bearer>(
  state: State,
  inUse: readonly RuleSource[] = [],
): RuleSource<RowOfState<State>>[] {
  const own = ownSources(state);
  return inUse.some(hasRules) ? firstOfEachKey([...inUse, ...own]) : own;
}

export function triggersIn(sources: readonly RuleSource[], on: TriggerEvent): HeldTrigger[] {
  const found: HeldTrigger[] = [];
  for (const { key, name, item = "", severity = 1, triggers } of sources)
    for (const [index, trigger] of triggers.entries())
      if (trigger.on === on && trigger.then.length && index < LIMITS.rules)
        found.push({ key: `${key}:${index}`, name, item, severity, trigger });
  return found;
}

/** A creature with no rules of its own, such as whoever a trap stands for. */
export const bareState = (table: Bearer["table"] = {}): Bearer => ({
  effects: {},
  lapsed: [],
  carried: [],
  table,
  triggered: [],
});

export const eventsIn = memoized(
  (sources: readonly RuleSource[]): Set<TriggerEvent> =>
    new Set(sources.flatMap(({ triggers }) => triggers.map(({ on }) => on))),
);

export const aurasIn = memoized((sources: readonly RuleSource[]): Aura[] =>
  sources.flatMap(({ aura }) => (aura.effect ? aura : [])),
);
