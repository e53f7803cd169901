import { EffectModel, modelOf, ticksField, TIER_FIELD, withFields } from "../../../kernel/data/index.ts";
import {
  choice,
  group,
  i18nText,
  integer,
  isOneOf,
  labelsOf,
  LIMITS,
  list,
  sum,
  type Text,
  valueAt,
} from "../../../kernel/rules/index.ts";
import { ATTRIBUTES, POOLS } from "../rules/character.ts";
import { DIFFICULTIES } from "../rules/pool.ts";
import { describeModifier, type Modifier, MODIFIER_FIELDS, ROLL_KINDS } from "./item.ts";

const STANDING_KINDS = ["defense", "armor", "actions"] as const;

const FIELDS = {
  modifiers: list(
    group({ ...MODIFIER_FIELDS, kind: choice([...ROLL_KINDS, ...STANDING_KINDS], "MC.Modifier"), ...TIER_FIELD }),
  ),
  ticks: ticksField(labelsOf(["damage", ...POOLS], "MC.Tick")),
  check: group({
    attribute: choice(["", ...ATTRIBUTES], "MC.Attribute"),
    difficulty: integer(0, LIMITS.stat, DIFFICULTIES.moderate),
  }),
};

export class MagitechEffectModel extends withFields(EffectModel, FIELDS) {
  static override LOCALIZATION_PREFIXES = ["MC.Effect", "KERNEL.Item", "MC.Item"];

  /** Those of its rows that change a roll now. */
  get rollModifiers(): Modifier[] {
    return this.inForce(this.modifiers).flatMap((row) =>
      isOneOf(ROLL_KINDS, row.kind) ? { ...row, kind: row.kind } : [],
    );
  }

  total(kind: (typeof STANDING_KINDS)[number]): number {
    return sum(this.inForce(this.modifiers).map((row) => (row.kind === kind ? row.value : 0)));
  }

  override get checkText(): Text {
    const { attribute, difficulty } = this.check;
    return attribute && i18nText("KERNEL.Effect.endedBy", { check: i18nText(`MC.Attribute.${attribute}`), difficulty });
  }

  protected override describeModifiers(): { text: Text; from: number }[] {
    return this.modifiers.map((row) => ({ text: describeModifier(row), from: row.from }));
  }

  protected override get isHarmful(): boolean {
    const hinders = this.modifiers.some(({ kind, value }) => (kind === "difficulty" ? value > 0 : value < 0));
    return super.isHarmful || hinders || this.ticks.some(({ kind }) => kind === "damage");
  }

  override shows(path: string): boolean {
    const [, row = "", field] = /^(modifiers\.\d+)\.(value|skill|situational)$/.exec(path) ?? [];
    const kind = valueAt(this, `${row}.kind`);
    if (field) return field === "value" ? !isOneOf(["edge", "nullifies"], kind) : isOneOf(ROLL_KINDS, kind);
    return super.shows(path) && (path !== "check.difficulty" || Boolean(this.check.attribute));
  }
}

export const magitechEffectOf = (raw: unknown): MagitechEffectModel =>
  modelOf(MagitechEffectModel, raw, i18nText("KERNEL.Wanted.effect"));
