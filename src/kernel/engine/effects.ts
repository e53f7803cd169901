/** An effect is the sum of its sources. It is part of its bearer's state, and lasts until its last source ends. */
import {
  atSeverity,
  type Duration,
  i18nText,
  LIMITS,
  memoized,
  originalNameOf,
  present,
  slug,
  sum,
  type Text,
} from "../rules/index.ts";
import {
  type Aura,
  type Exception,
  type ModifierRow,
  NO_RULES,
  type RuleSource,
  type Trigger,
} from "./item-rules/rows.ts";
import { endOnClock, type Timing, type TurnPlace } from "./time.ts";

/** Damage or healing at a turn's start or end. */
export interface Tick {
  when: "start" | "end";
  kind: string;
  formula: string;
  from: number;
}

/** What every game's effects say. */
export interface EffectRules {
  duration: Duration;
  /** Its last round or turn lasts to that turn's end, and not only to its start. */
  outlastsTurn: boolean;
  hasSeverity: boolean;
  fades: boolean;
  ticks: Tick[];
  modifiers: (ModifierRow & { from: number })[];
  /** A card of an earlier release has none of these. */
  exceptions?: readonly Exception[];
  triggers?: readonly Trigger[];
  aura?: Aura;
}

export const BLANK_EFFECT = {
  duration: { value: 1, unit: "none" },
  outlastsTurn: false,
  hasSeverity: false,
  fades: false,
  ticks: [],
  ...NO_RULES,
} satisfies EffectRules;

/** The data of an effect's item. */
export interface EffectItem<Rules extends EffectRules = EffectRules> {
  name: string;
  type: string;
  img?: string | null;
  system: Rules;
}

/** One giving of an effect. */
export interface EffectSource extends Timing {
  id: string;
  /** The id of the creature who gave it, if any did. */
  giver: string;
  /** The id of the giver's sustained spell that it lasts for. */
  casting: string;
  /** The id of the summon that it keeps. */
  summoned: string;
  severity: number;
  /** How many of its bearer's turns have passed, where it lasts for some. */
  turns: number;
  /** Its ending was undone, so it stays although its time is up. */
  isKept: boolean;
  /** What the effect said when it gave it, where a newer source says otherwise. */
  rules?: object | undefined;
}

export const UNTIMED: Timing = { startedAt: 0, duration: { value: 1, unit: "none" }, place: null };

/** A source that nobody gave. */
export const plainSource = (id: string, severity: number, timing: Timing): EffectSource => ({
  id,
  ...timing,
  giver: "",
  casting: "",
  summoned: "",
  severity,
  turns: 0,
  isKept: false,
});

export interface Effect<Rules extends EffectRules = EffectRules> {
  id: string;
  key: string;
  item: EffectItem<Rules>;
  /** Whether the severities of its sources add up. Otherwise the highest counts. */
  addsUp: boolean;
  sources: EffectSource[];
  /** The turn in which its check was last tried. */
  triedOn: string;
}

/** The part of a creature's state that the engine keeps. */
export interface Bearer<Rules extends EffectRules = EffectRules> {
  /** By id. One that has ended is null. */
  effects: Record<string, Effect<Rules> | null>;
  /** The ids of the sources that are over, and that no writer has taken away yet. */
  lapsed: readonly string[];
  /** The rules of the items in force and of the auras that it stands in, and the table's exceptions. Neither is stored. */
  carried: readonly RuleSource<Omit<Rules["modifiers"][number], "from"> & ModifierRow>[];
  table: Readonly<Record<string, number>>;
  /** One entry for each time that a trigger with a limit has fired. */
  triggered: { id: string }[];
}

/** An effect on its way to a target, as a card keeps it. */
export interface Inflicted<Rules extends EffectRules = EffectRules> {
  data: EffectItem<Rules>;
  /** Absent where the effect has none. A negative one eases it. */
  severity?: number | undefined;
  /** Where its time is counted from, if not from the turn in which it is given. */
  from?: TurnPlace | undefined;
}

/** Effects are one if they have one name, before any translation, and change the same things in the same direction. */
export function effectKey(item: EffectItem): string {
  const name = originalNameOf(item);
  return [slug(name) || name, ...item.system.modifiers.map(({ kind, value }) => kind + (value < 0 ? "-" : "+"))].join();
}

/** A casting's id begins with that of its spell's item. */
export const castingId = (spell: string, id: string): string => `${spell}-${id}`;

export const spellOf = ({ casting }: EffectSource): string | undefined => casting.split("-")[0];

export const severityOf = ({ addsUp, sources }: Pick<Effect, "addsUp" | "sources">): number =>
  Math.min(
    LIMITS.stat,
    sources.reduce((total, { severity }) => (addsUp ? total + severity : Math.max(total, severity)), 0),
  );

/** How long a source lasts, to rank it. One that the clock does not end outlasts any that it does. */
const lengthOfSource = (source: EffectSource): number =>
  endOnClock(source) ?? Number.MAX_SAFE_INTEGER + source.duration.value - source.turns - LIMITS.pool;

/** The source that ends last, or of several the newest. */
export const lastSource = (sources: readonly EffectSource[]): EffectSource | undefined =>
  sources.toSorted((a, b) => lengthOfSource(a) - lengthOfSource(b)).at(-1);

/** The sources at another severity. What is taken away comes off the oldest first, and what is added goes on the newest. */
export function atTotal(effect: Pick<Effect, "addsUp" | "sources">, total: number): EffectSource[] {
  let left = total;
  const newestFirst = effect.sources.toReversed().map((source, index) => {
    const raised = index ? 0 : Math.max(0, total - severityOf(effect));
    const severity = Math.min(left, raised && !effect.addsUp ? total : source.severity + raised);
    if (effect.addsUp) left -= severity;
    return { ...source, severity };
  });
  return newestFirst.filter(({ severity }) => severity > 0).reverse();
}

const listed = memoized((effects: Bearer["effects"]) => present(Object.values(effects)));

/** Every effect that is stored, whether or not its time is up. */
export const storedEffects = <Rules extends EffectRules>({ effects }: Bearer<Rules>): Effect<Rules>[] =>
  listed(effects) as Effect<Rules>[];

/** The effects that count now, each with the sources that do. */
export function effectsOf<Rules extends EffectRules>(state: Bearer<Rules>): Effect<Rules>[] {
  if (!state.lapsed.length) return storedEffects(state);
  return storedEffects(state)
    .map((effect) => ({ ...effect, sources: effect.sources.filter(({ id }) => !state.lapsed.includes(id)) }))
    .filter(({ sources }) => sources.length);
}

/** Those of an effect's rows that count at its severity. */
export const inForce = <Row extends { from: number }>(effect: Effect, rows: readonly Row[]): readonly Row[] =>
  effect.item.system.hasSeverity ? atSeverity(rows, severityOf(effect)) : rows;

export const modifiersOf = <Rules extends EffectRules>(effect: Effect<Rules>): readonly Rules["modifiers"][number][] =>
  inForce(effect, effect.item.system.modifiers);

export const totalIn = (effect: Effect, kind: string): number =>
  sum(modifiersOf(effect).map((row) => (row.kind === kind ? row.value : 0)));

/** A target who passed a check for half gets half of a severity, and none of an effect that has no severity. */
export const halved = <One extends Inflicted>(effects: readonly One[]): One[] =>
  effects.flatMap((one) => (one.severity ? { ...one, severity: Math.ceil(one.severity / 2) } : []));

export const effectTitle = (name: string, severity: number | undefined): Text =>
  severity === undefined ? name : i18nText("KERNEL.Effect.titled", { name, severity });

export const inflictedTitle = ({ data, severity }: Inflicted): Text => effectTitle(data.name, severity);
