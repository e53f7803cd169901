/** An effect is an item: in the sidebar or a compendium it is a pattern, and on an actor it is in force. */
import {
  atSeverity,
  choice,
  DURATION_UNITS,
  durationText,
  flag,
  formula,
  group,
  hasRunOut,
  i18nText,
  integer,
  LIMITS,
  list,
  moment,
  openChoice,
  present,
  secondsOf,
  sentence,
  slug,
  type Spec,
  type Text,
  text,
  timeLeft,
  valueAt,
  type Vocabulary,
} from "../rules/index.ts";
import { actorAt, combatantOf, hasTheTurn, isStillToAct, type ItemData, now, originalNameOf } from "../utils/index.ts";
import { type ActorModel, actorModelOf } from "./actor-model.ts";
import { ItemModel, type ItemSummary } from "./item-model.ts";
import { withFields } from "./schema.ts";

/** The field that each of an effect's rows has. */
export const TIER_FIELD = { from: integer(1, LIMITS.stat) };

export const TICK_NAMES: Vocabulary = { names: ["severity"], dice: true };

/** Damage or healing at a turn's start or end. */
export interface Tick {
  when: "start" | "end";
  kind: string;
  formula: string;
  from: number;
}

/** `kinds` are the game's kinds of damage and healing, with their language keys. */
export const ticksField = (kinds: Record<string, string>): Spec<Tick[]> =>
  list(
    group({
      when: choice(["start", "end"], "KERNEL.Effect.When"),
      kind: openChoice(() => kinds, Object.keys(kinds)[0]),
      formula: formula(TICK_NAMES, "1d4"),
      ...TIER_FIELD,
    }),
  );

const FIELDS = {
  duration: group({ value: integer(1, LIMITS.pool), unit: choice(DURATION_UNITS, "KERNEL.Effect.Unit") }),
  /** Its last round lasts to the end of the turn in which it was given, and not only to its start. */
  outlastsTurn: flag(),
  hasSeverity: flag(),
  severity: integer(1, LIMITS.stat),
  fades: flag(),
  ticks: ticksField({}),
  startedAt: moment(),
  /** The UUID of the actor who gave it, or in whose turn it was given. */
  caster: text(),
  /** The id of the sustained spell that it lasts for. */
  casting: text(),
  /** Its ending was undone, so it stays although its time is up. */
  isKept: flag(),
  /** The turn in which its check was last tried. */
  triedOn: text(),
  /** The UUID of the token that it has summoned. */
  summoned: text(),
};

/** What a game's own effects add are modifier rows, kinds of damage, and the check that ends one. */
export class EffectModel extends withFields(ItemModel, FIELDS) {
  static override icon = "magic/sparkles";
  static override importedFields = ["duration.value", "duration.unit", "hasSeverity", "severity", "fades"];

  /** The severity of someone who has it, and gets it again. */
  stack(held: number, given: number): number {
    return Math.max(held, given);
  }

  /** The check that ends it, in words. Empty where there is none. */
  get checkText(): Text {
    return "";
  }

  /** Its modifier rows in words, each with the severity from which it counts. */
  protected describeModifiers(): { text: Text; from: number }[] {
    return [];
  }

  protected get isHarmful(): boolean {
    return Boolean(this.checkText) || this.hasSeverity;
  }

  /** Those of some rows that count now. */
  inForce<Row extends { from: number }>(rows: readonly Row[]): Row[] {
    return this.hasSeverity ? atSeverity(rows, this.severity) : [...rows];
  }

  get endsAt(): number | null {
    const seconds = secondsOf(this.duration);
    return seconds === null || this.startedAt === null || !this.parent.actor ? null : this.startedAt + seconds;
  }

  /** Whose turn ends its last round. */
  get timekeeper(): Actor | undefined {
    return [actorAt(this.caster), this.parent.actor].find((actor) => actor && combatantOf(actor)) ?? undefined;
  }

  get hasRunOut(): boolean {
    const overdue = now() - (this.endsAt ?? Infinity);
    const keeper = overdue >= 0 ? this.timekeeper : undefined;
    const isInLastRound = keeper !== undefined && (isStillToAct(keeper) || (this.outlastsTurn && hasTheTurn(keeper)));
    return hasRunOut(overdue, isInLastRound);
  }

  /** Its spell is no longer sustained. It stays on the actor, so that undoing what ended the spell brings it back. */
  get isDormant(): boolean {
    return Boolean(this.casting) && !actorModelOf(actorAt(this.caster))?.sustains?.(this.casting);
  }

  override get isActive(): boolean {
    // Data preparation comes before the clock and the other actors are there.
    return !valueAt(game, "ready") || (!this.isDormant && (this.isKept || !this.hasRunOut));
  }

  /** How long it lasts, or on an actor, what is left. */
  get lengthText(): Text {
    if (this.casting) return i18nText("KERNEL.Effect.sustained");
    if (this.endsAt === null) return this.duration.unit === "none" ? "" : durationText(this.duration);
    return this.hasRunOut
      ? durationText({ value: 1, unit: "none" })
      : timeLeft(this.endsAt - now(), this.duration.unit);
  }

  #rows(): { text: Text; from: number }[] {
    const kinds = this.specAt("ticks.0.kind");
    const ticks = this.ticks.map(({ when, kind, formula: amount, from }) => ({
      from,
      text: i18nText(`KERNEL.Effect.Tick.${when}`, {
        amount: this.parent.actor ? amount.replace(/severity/gi, String(this.severity)) : amount,
        kind: i18nText((kinds?.kind === "choice" && kinds.options()[kind]) || "KERNEL.none"),
      }),
    }));
    return [...this.describeModifiers(), ...ticks];
  }

  override shows(path: string): boolean {
    if (path === "outlastsTurn") return this.duration.unit === "rounds";
    if (path === "duration.value") return secondsOf(this.duration) !== null;
    return this.hasSeverity || !(["severity", "fades"].includes(path) || path.endsWith(".from"));
  }

  override summary(): ItemSummary {
    const rows = this.#rows().map(({ text: words, from }) =>
      this.hasSeverity && from > 1 ? i18nText("KERNEL.Effect.from", { from, text: words }) : words,
    );
    const rest = [this.hasSeverity && this.fades && this.label("fades"), this.checkText, this.lengthText];
    return {
      tint: this.isHarmful ? "harm" : "",
      facts: this.hasSeverity ? [{ value: this.severity, label: this.label("severity") }] : [],
      sentences: present<Text>([...rows, ...rest]).map(sentence),
    };
  }

  override tags(): Text[] {
    return present<Text>([this.lengthText, ...this.inForce(this.#rows()).map((row) => row.text)]);
  }

  get title(): Text {
    return effectTitle(this.name, this.hasSeverity ? this.severity : undefined);
  }

  /** One that a module or a macro creates on an actor starts to run at once. */
  protected override async _preCreate(...inputs: Parameters<ItemModel["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...inputs)) === false) return false;
    if (this.parent.actor && this.startedAt === null) this.parent.updateSource({ system: { startedAt: now() } });
    return undefined;
  }
}

export const effectTitle = (name: string, severity: number | undefined): Text =>
  severity === undefined ? name : i18nText("KERNEL.Effect.titled", { name, severity });

/** The statuses that Foundry's own vision and modules know, by the name of the effect. */
const CORE_STATUSES: Record<string, string> = {
  blind: "blind",
  blinded: "blind",
  invisible: "invisible",
  prone: "prone",
};

/** The id of an effect's token status. It follows the name that the effect had before any translation. */
export function statusOfEffect(effect: { name: string }): string {
  const name = originalNameOf(effect instanceof EffectModel ? effect.parent : effect);
  return Object.hasOwn(CORE_STATUSES, slug(name)) ? (CORE_STATUSES[slug(name)] ?? "") : `effect-${slug(name) || name}`;
}

export const effectsOn = (model: ActorModel): EffectModel[] =>
  [...model.itemsOf(EffectModel), ...((model.unsavedEffects?.() as EffectModel[] | undefined) ?? [])].filter(
    ({ isActive }) => isActive,
  );

/** A copy of an effect on its way to a target, as a card keeps it. */
export interface Inflicted {
  data: ItemData;
  /** Absent where the effect has none. A negative one eases it. */
  severity?: number | undefined;
}
