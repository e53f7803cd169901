import { EffectModel, modelOf, ruleTags, ticksField, TIER_FIELD, withFields } from "../../../../kernel/data/index.ts";
import {
  choice,
  group,
  i18nText,
  integer,
  isOneOf,
  labelsOf,
  LIMITS,
  list,
  openChoice,
  type Text,
} from "../../../../kernel/rules/index.ts";
import { THRESHOLDS } from "../../rules/check.ts";
import { DAMAGE_TYPES } from "../../rules/damage-types.ts";
import { creatureRules } from "../../rules/engine.ts";
import { hinders } from "../../rules/modifiers.ts";
import { POOLS } from "../../rules/state.ts";
import { skillName, skillOptions } from "../settings.ts";
import { describeModifier } from "./describe.ts";
import { MODIFIER_FIELDS } from "./fields.ts";
import { RULE_FIELDS, RULE_WORDS } from "./rule-words.ts";
import { EFFECT_CLAUSES } from "./use-clauses.ts";

/** What can happen to an effect's bearer each turn: damage of a type, damage straight to HP, or a pool's return. */
export const TICK_KINDS = ["damage", ...DAMAGE_TYPES, "direct", ...POOLS] as const;

const FIELDS = {
  modifiers: list(group({ ...MODIFIER_FIELDS, ...TIER_FIELD })),
  ...RULE_FIELDS,
  ticks: ticksField(labelsOf(TICK_KINDS, "TM.Tick")),
  check: group({ skill: openChoice(skillOptions), threshold: integer(0, LIMITS.pool, THRESHOLDS.average) }),
  /** The kind of ailment that it is, if a target may roll to resist it as one. */
  resisted: choice(["", "physical", "mental"], "TM.Resisted"),
};

export class TerraEffectModel extends withFields(EffectModel, FIELDS) {
  static override LOCALIZATION_PREFIXES = ["TM.Effect", "KERNEL.Item", "TM.Item"];

  static override ruleWords = RULE_WORDS;
  static override clauses = EFFECT_CLAUSES;
  /** Severities add up, as those of the book's ailments do. */
  static override severitiesAddUp = creatureRules.severitiesAddUp;

  override get checkText(): Text {
    const { skill, threshold } = this.check;
    return skill && i18nText("KERNEL.Effect.endedBy", { check: skillName(skill), difficulty: threshold });
  }

  protected override describeRules(): Text[] {
    return ruleTags(this, this.inForce(this.modifiers), describeModifier);
  }

  protected override get isHarmful(): boolean {
    const hurts = this.ticks.some(({ kind }) => !isOneOf(POOLS, kind));
    return super.isHarmful || hurts || this.modifiers.slice(0, 1).some(hinders);
  }
}

export const terraEffectOf = (raw: unknown): TerraEffectModel =>
  modelOf(TerraEffectModel, raw, i18nText("KERNEL.Wanted.effect"));
