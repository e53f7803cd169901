import {
  EffectModel,
  modelOf,
  ruleTags,
  tally,
  ticksField,
  TIER_FIELD,
  withFields,
} from "../../../../kernel/data/index.ts";
import type { EffectSource } from "../../../../kernel/engine/index.ts";
import {
  choice,
  commaList,
  flag,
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
  text,
  type Text,
  word,
} from "../../../../kernel/rules/index.ts";
import { DIFFICULTIES, statName, STATS } from "../../rules/character.ts";
import { DAMAGE_KINDS } from "../../rules/damage.ts";
import type { Block } from "../../rules/equipment.ts";
import { CONDITIONS, ENDINGS } from "../../rules/state.ts";
import { EFFECT_CLAUSES } from "./clauses.ts";
import { describeModifier, MODIFIER_FIELDS, RULE_FIELDS, RULE_WORDS } from "./rule-words.ts";
import { titanFormula } from "./usage.ts";

const FIELDS = {
  ...RULE_FIELDS,
  modifiers: list(group({ ...MODIFIER_FIELDS, ...TIER_FIELD })),
  ticks: ticksField(labelsOf([...DAMAGE_KINDS, "hp", "mp"], "TI.Tick")),
  check: group({ stat: choice(["", ...STATS], "TI.Stat"), difficulty: integer(0, LIMITS.stat, DIFFICULTIES.tough) }),
  origin: text(),
  endsOn: choice(ENDINGS, "TI.EndsOn"),
  rune: optionalInteger(0, LIMITS.pool),
  perUse: RULE_FIELDS.modifiers,
  upkeep: tally(),
  turnMp: tally(),
  weapon: titanFormula(),
  negates: flag(),
  block: nullable(shape<Block>({ effect: word(), defense: number(), speed: number() })),
  bound: list(text()),
  engaged: text(),
  condition: choice(["", ...CONDITIONS], "TI.Condition"),
};

export class TitanEffectModel extends withFields(EffectModel, FIELDS) {
  static override LOCALIZATION_PREFIXES = ["TI.Effect", "KERNEL.Item"];
  static override ruleWords = RULE_WORDS;
  static override clauses = EFFECT_CLAUSES;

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
    return ruleTags(this, this.inForce(this.modifiers), describeModifier);
  }

  protected override get isHarmful(): boolean {
    const hurts = this.ticks.some(({ kind }) => isOneOf(DAMAGE_KINDS, kind));
    return (
      super.isHarmful ||
      hurts ||
      Boolean(this.condition) ||
      this.modifiers.some(({ kind, value }) => (kind === "cost" ? value > 0 : value < 0))
    );
  }
}

export const titanEffectOf = (raw: unknown): TitanEffectModel =>
  modelOf(TitanEffectModel, raw, i18nText("KERNEL.Wanted.effect"));
