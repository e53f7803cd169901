import {
  completeItem,
  EffectModel,
  fieldOfPath,
  modelOf,
  ticksField,
  TIER_FIELD,
  withFields,
} from "../../../../kernel/data/index.ts";
import {
  choice,
  data,
  duration,
  group,
  i18nText,
  integer,
  isOneOf,
  labelsOf,
  LIMITS,
  list,
  oneLine,
  signed,
  sum,
  takesAll,
  type Text,
  valueAt,
} from "../../../../kernel/rules/index.ts";
import { type ItemData, now } from "../../../../kernel/utils/index.ts";
import { DIFFICULTIES, statName, STATS } from "../../rules/character.ts";
import { DAMAGE_KINDS } from "../../rules/damage.ts";
import { withTildes } from "../../rules/formula.ts";
import type { Boon } from "../../rules/state.ts";
import { ACTIONS } from "../../rules/turn.ts";

const KINDS = ["defense", "resistance", "speed", "check", "damage", ...ACTIONS] as const;

const FIELDS = {
  modifiers: list(
    group({ kind: choice(KINDS, "TI.Modifier.Kind"), value: integer(-LIMITS.stat, LIMITS.stat, 1), ...TIER_FIELD }),
  ),
  ticks: ticksField(labelsOf([...DAMAGE_KINDS, "hp", "mp"], "TI.Tick")),
  check: group({ stat: choice(["", ...STATS], "TI.Stat"), difficulty: integer(0, LIMITS.stat, DIFFICULTIES.tough) }),
  /** A favor, a rune, a potion or a raised shield, which the game's own rules begin and end. */
  boon: data<Boon>(),
};

function boonLength({ rune, lasts, turns, until, holds }: Boon): Text {
  if (holds?.caster) return i18nText("TI.LastsLine.held");
  const length =
    until === null
      ? i18nText(`TI.LastsLine.${lasts || "open"}`, { turns })
      : i18nText("TI.LastsLine.until", { time: duration(until - now()) });
  return rune === undefined ? length : i18nText("TI.LastsLine.rune", { mp: rune, length });
}

function rowText(kind: (typeof KINDS)[number], value: number): Text {
  if (kind === "speed" && takesAll(value)) return i18nText("KERNEL.Effect.cannotMove");
  return isOneOf(ACTIONS, kind) && takesAll(value)
    ? i18nText("KERNEL.Effect.noActions", { name: i18nText(`TI.Modifier.Kind.${kind}`) })
    : i18nText(`TI.Modifier.Amount.${kind}`, { value: signed(value), count: Math.abs(value) });
}

export class TitanEffectModel extends withFields(EffectModel, FIELDS) {
  static override LOCALIZATION_PREFIXES = ["TI.Effect", "KERNEL.Item"];

  total(kind: (typeof KINDS)[number]): number {
    return sum(this.inForce(this.modifiers).map((row) => (row.kind === kind ? row.value : 0)));
  }

  /** Its rows, in the form in which the rules read whatever lasts. */
  get rowsAsBoon(): Boon {
    const { id, name } = this;
    const numbers = (["defense", "resistance", "speed"] as const).map((kind) => [kind, this.total(kind)] as const);
    const terms = (["check", "damage"] as const).map(
      (kind) => [kind, this.total(kind) && String(this.total(kind))] as const,
    );
    const parts = Object.fromEntries<string | number>([...numbers, ...terms].filter(([, value]) => value));
    return { id, name, lasts: "open", turns: 1, until: null, ...parts };
  }

  override get endsAt(): number | null {
    return this.boon ? this.boon.until : super.endsAt;
  }

  override get timekeeper(): Actor | undefined {
    return this.boon ? undefined : super.timekeeper;
  }

  /** An active rune goes with the rune itself. */
  override get isActive(): boolean {
    return super.isActive && (this.boon?.rune === undefined || Boolean(this.parent.actor?.items.has(this.boon.id)));
  }

  override get lengthText(): Text {
    return this.boon && !this.hasRunOut ? boonLength(this.boon) : super.lengthText;
  }

  override get checkText(): Text {
    const { stat, difficulty } = this.check;
    return stat && i18nText("KERNEL.Effect.endedBy", { check: statName(stat), difficulty });
  }

  protected override describeModifiers(): { text: Text; from: number }[] {
    const own = KINDS.flatMap((kind) => {
      const given = valueAt(this.boon, kind);
      const value = typeof given === "number" ? signed(given) : `+${withTildes(oneLine(given))}`;
      return given ? { text: i18nText(`TI.Modifier.Amount.${kind}`, { value }), from: 1 } : [];
    });
    return [...own, ...this.modifiers.map(({ kind, value, from }) => ({ text: rowText(kind, value), from }))];
  }

  protected override get isHarmful(): boolean {
    const hurts = this.ticks.some(({ kind }) => isOneOf(DAMAGE_KINDS, kind));
    return (
      super.isHarmful || hurts || Boolean(this.boon?.holds?.condition) || this.modifiers.some(({ value }) => value < 0)
    );
  }

  override shows(path: string): boolean {
    if (path === "check.difficulty") return Boolean(this.check.stat);
    return super.shows(path) && !(this.boon && fieldOfPath(path) === "duration");
  }
}

export const titanEffectOf = (raw: unknown): TitanEffectModel =>
  modelOf(TitanEffectModel, raw, i18nText("KERNEL.Wanted.effect"));

/** The item that stands for one of an actor's boons. */
export const boonItem = (boon: Boon, { items }: Actor): ItemData =>
  completeItem({
    name: boon.name,
    type: "titanEffect",
    img: boon.img ?? items.get(boon.id)?.img,
    system: { boon, startedAt: now() },
  });
