import { EffectModel, modelOf, tally, ticksField, TIER_FIELD, withFields } from "../../../../kernel/data/index.ts";
import type { EffectSource } from "../../../../kernel/engine/index.ts";
import {
  choice,
  commaList,
  group,
  i18nText,
  integer,
  isOneOf,
  labelsOf,
  LIMITS,
  list,
  nullable,
  number,
  optionalInteger,
  present,
  shape,
  signed,
  takesAll,
  text,
  type Text,
  word,
} from "../../../../kernel/rules/index.ts";
import { DIFFICULTIES, statName, STATS } from "../../rules/character.ts";
import { DAMAGE_KINDS } from "../../rules/damage.ts";
import type { Block } from "../../rules/equipment.ts";
import { withTildes } from "../../rules/formula.ts";
import { CONDITIONS, ENDINGS, MODIFIER_KINDS, TRICKS } from "../../rules/state.ts";
import { ACTIONS } from "../../rules/turn.ts";
import { titanFormula } from "./usage.ts";

const FIELDS = {
  modifiers: list(
    group({
      kind: choice(MODIFIER_KINDS, "TI.Modifier.Kind"),
      value: integer(-LIMITS.stat, LIMITS.stat, 1),
      formula: titanFormula(),
      ...TIER_FIELD,
    }),
  ),
  ticks: ticksField(labelsOf([...DAMAGE_KINDS, "hp", "mp"], "TI.Tick")),
  check: group({ stat: choice(["", ...STATS], "TI.Stat"), difficulty: integer(0, LIMITS.stat, DIFFICULTIES.tough) }),
  origin: text(),
  endsOn: choice(ENDINGS, "TI.EndsOn"),
  rune: optionalInteger(0, LIMITS.pool),
  upkeep: tally(),
  weapon: titanFormula(),
  thorns: titanFormula(),
  poison: integer(0, LIMITS.stat),
  trick: choice(TRICKS, "TI.Trick"),
  block: nullable(shape<Block>({ effect: word(), defense: number(), speed: number() })),
  engaged: text(),
  condition: choice(["", ...CONDITIONS], "TI.Condition"),
};

function rowText(kind: (typeof MODIFIER_KINDS)[number], value: number): Text {
  if (kind === "speed" && takesAll(value)) return i18nText("KERNEL.Effect.cannotMove");
  return isOneOf(ACTIONS, kind) && takesAll(value)
    ? i18nText("KERNEL.Effect.noActions", { name: i18nText(`TI.Modifier.Kind.${kind}`) })
    : i18nText(`TI.Modifier.Amount.${kind}`, { value: signed(value), count: Math.abs(value) });
}

export class TitanEffectModel extends withFields(EffectModel, FIELDS) {
  static override LOCALIZATION_PREFIXES = ["TI.Effect", "KERNEL.Item"];

  /** An active rune goes with the rune itself. */
  override hasLostCause(source: EffectSource): boolean {
    return super.hasLostCause(source) || (this.rune !== null && !this.parent.actor?.items.has(this.origin));
  }

  override get lengthText(): Text {
    const { endsOn, rune, duration } = this;
    const isHeld = endsOn === "fight" && duration.unit === "rounds";
    const ending = isOneOf(["use", "spell"], endsOn) && i18nText(`TI.LastsLine.${endsOn}`);
    const length = isHeld ? i18nText("TI.LastsLine.held") : commaList(present<Text>([ending, super.lengthText]));
    return rune === null ? length : i18nText("TI.LastsLine.rune", { mp: rune, length });
  }

  override get checkText(): Text {
    const { stat, difficulty } = this.check;
    return stat && i18nText("KERNEL.Effect.endedBy", { check: statName(stat), difficulty });
  }

  protected override describeRules(): Text[] {
    return this.inForce(this.modifiers).map(({ kind, value, formula: dice }) =>
      dice ? i18nText(`TI.Modifier.Amount.${kind}`, { value: `+${withTildes(dice)}` }) : rowText(kind, value),
    );
  }

  protected override get isHarmful(): boolean {
    const hurts = this.ticks.some(({ kind }) => isOneOf(DAMAGE_KINDS, kind));
    return super.isHarmful || hurts || Boolean(this.condition) || this.modifiers.some(({ value }) => value < 0);
  }

  override shows(path: string): boolean {
    if (path === "check.difficulty") return Boolean(this.check.stat);
    const [, index, field] = /^modifiers\.(\d+)\.(formula|value)$/.exec(path) ?? [];
    const row = this.modifiers[Number(index)];
    // A row has a formula only where a potion or a favor gave it one.
    return row ? (field === "formula") === Boolean(row.formula) : super.shows(path);
  }
}

export const titanEffectOf = (raw: unknown): TitanEffectModel =>
  modelOf(TitanEffectModel, raw, i18nText("KERNEL.Wanted.effect"));
