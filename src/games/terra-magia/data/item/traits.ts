import { type Captioned, type ItemSummary, withFields } from "../../../../kernel/data/index.ts";
import type { RuleSource } from "../../../../kernel/engine/index.ts";
import {
  choice,
  flag,
  group,
  i18nText,
  integer,
  LIMITS,
  openChoice,
  present,
  sentence,
  text,
  type Text,
} from "../../../../kernel/rules/index.ts";
import { ailmentName } from "../../rules/ailments.ts";
import { THRESHOLDS } from "../../rules/check.ts";
import { INJURIES } from "../../rules/injury.ts";
import { RESTS } from "../../rules/rest.ts";
import { STATS } from "../../rules/stats.ts";
import { skillName, skillOptions } from "../settings.ts";
import { TraitModel } from "./base.ts";
import { describeUsage, joinSummaries, summarizeUsage } from "./describe.ts";
import { AILMENT_FIELDS, modifiers, type StoredUsage, USE_FIELDS, USE_PATHS } from "./fields.ts";
import { RULE_CLAUSES } from "./rule-words.ts";
import { PERK_CLAUSES, TRAP_CLAUSES, USE_CLAUSES } from "./use-clauses.ts";

const INJURY_FIELDS = {
  key: choice(["", ...INJURIES], "TM.Injury"),
  modifiers: modifiers(-1),
  mental: flag(),
  /** Whether a prosthetic or a tool can make up for it, and whether one does. */
  allowsProsthetic: flag(),
  prosthetic: flag(),
  blocksTwoHanded: flag(),
  /** The blind side of a Damaged Eye. */
  side: choice(["left", "right"], "TM.Side"),
  reminder: text(),
  action: USE_FIELDS.action,
  skill: openChoice(skillOptions),
  threshold: integer(0, LIMITS.pool, THRESHOLDS.average),
  ...AILMENT_FIELDS,
};

export class InjuryModel extends withFields(TraitModel, INJURY_FIELDS) {
  static override icon = "harm/bandage-roll";

  override get isActive(): boolean {
    return this.hinders;
  }

  get hinders(): boolean {
    return !this.prosthetic;
  }

  /** A second copy of an injury is kept, but its dice count once. */
  override ruleSources(): RuleSource[] {
    return [this.sourceFrom(this, this.key || this.name)];
  }

  override shows(path: string): boolean {
    if (path === "side") return this.key === "eye";
    if (path === "prosthetic") return this.allowsProsthetic || this.prosthetic;
    return super.shows(path) && (Boolean(this.ailment) || !["severity", "skill", "threshold"].includes(path));
  }

  override summary(): ItemSummary {
    if (!this.hinders) return { tint: "", facts: [], sentences: [i18nText("TM.About.prosthetic")] };
    const { ailment, threshold, severity } = this;
    const sentences = present<Text>([
      this.blocksTwoHanded && i18nText("TM.About.noTwoHands"),
      ailment &&
        i18nText("TM.About.trigger", {
          skill: skillName(this.skill),
          threshold,
          label: ailmentName(ailment),
          severity,
        }),
      this.reminder,
    ]);
    return joinSummaries(super.summary(), { tint: "harm", sentences });
  }

  override tags(): Text[] {
    if (!this.hinders) return [this.label("prosthetic")];
    const trigger =
      this.ailment &&
      i18nText("TM.Tag.trigger", {
        skill: skillName(this.skill),
        threshold: this.threshold,
        label: ailmentName(this.ailment),
        severity: this.severity,
      });
    return [...super.tags(), this.blocksTwoHanded ? this.label("blocksTwoHanded") : "", trigger, this.reminder].filter(
      Boolean,
    );
  }
}

/** The book names the races, and its traits for them are not public. A GM can give one modifiers. */
export class RaceModel extends TraitModel {
  static override icon = "three-friends";
  static override isLearned = true;
}

const PERK_FIELDS = {
  archetype: text(),
  tier: integer(1, 3),
  rank: integer(1, 3),
  series: text(),
  needs: group({
    stat: choice(["", ...STATS], "TM.Stat"),
    second: choice(["", ...STATS], "TM.Stat"),
    minimum: integer(0, 2 * LIMITS.stat),
  }),
  active: flag(),
  uses: group({
    max: integer(0, LIMITS.stat),
    spent: integer(0, LIMITS.stat),
    rest: choice(RESTS, "TM.Rest.Kind", "full"),
  }),
  ...USE_FIELDS,
};

export class PerkModel extends withFields(TraitModel, PERK_FIELDS) {
  static override icon = "medal";
  static override clauses = [...PERK_CLAUSES, ...RULE_CLAUSES];
  static override browsedFields = ["archetype", "tier"];
  static override isLearned = true;
  static override importedFields = [
    "archetype",
    "tier",
    "rank",
    "series",
    "needs.stat",
    "needs.second",
    "needs.minimum",
    "uses.max",
    "uses.spent",
    "uses.rest",
    "active",
    ...USE_PATHS,
  ];

  get usage(): StoredUsage {
    return this;
  }

  get isUsable(): boolean {
    return this.active || this.uses.max > 0;
  }

  override shows(path: string): boolean {
    return super.shows(path) && (Boolean(this.needs.stat) || !["needs.second", "needs.minimum"].includes(path));
  }

  /** How many uses are left, where they are counted. */
  get usesText(): Text {
    const { max, spent, rest } = this.uses;
    return max
      ? i18nText("TM.Tag.uses", { left: Math.max(0, max - spent), max, rest: i18nText(`TM.Rest.Kind.${rest}`) })
      : "";
  }

  override summary(): ItemSummary {
    const own = joinSummaries(super.summary(), {
      facts: this.archetype
        ? [
            { value: this.archetype, label: this.label("archetype") },
            { value: this.tier, label: this.label("tier") },
          ]
        : [],
      sentences: this.uses.max ? [sentence(this.usesText)] : [],
    });
    return this.isUsable ? joinSummaries(summarizeUsage(this), own) : own;
  }

  override tags(): Text[] {
    const uses = this.usesText;
    return [
      this.archetype && i18nText("TM.Tag.archetype", { archetype: this.archetype, tier: this.tier }),
      uses,
      ...super.tags(),
      ...(this.isUsable ? describeUsage(this) : []),
    ].filter(Boolean);
  }
}

/** Something that a creature can do and that is no spell, such as a breath or a sweep of its tail. */
export class AbilityModel extends withFields(TraitModel, {
  ...USE_FIELDS,
  action: { ...USE_FIELDS.action, initial: "major" } as typeof USE_FIELDS.action,
}) {
  static override icon = "harm/flat-paw-print";
  static override browsedFields = ["damageType"];
  static override isLearned = true;
  static override isWielded = true;
  static override clauses = [...USE_CLAUSES, ...RULE_CLAUSES];
  static override importedFields = USE_PATHS;

  get usage(): StoredUsage {
    return this;
  }

  override summary(): ItemSummary {
    return summarizeUsage(this);
  }

  override tags(): Text[] {
    return [...describeUsage(this), ...super.tags()];
  }
}

export class SpellModel extends withFields(AbilityModel, {
  school: text(),
  /** A range or an area that the numbers cannot express, such as "Line of sight". */
  reachNote: text(),
}) {
  static override icon = "magic/magic-swirl";
  static override browsedFields = ["school", "mp", "damageType"];
  static override importedFields = ["school", ...USE_PATHS];

  override summary(): ItemSummary {
    const facts = (["reachNote", "school"] as const).map(
      (key) => this[key] && { value: this[key], label: this.label(key) },
    );
    return joinSummaries(super.summary(), { facts: present<Captioned>(facts) });
  }

  override tags(): Text[] {
    return [...super.tags(), this.school, this.reachNote].filter(Boolean);
  }
}

/** A trap or a hazard. Nobody holds it: the GM springs it from the sidebar, a compendium or a link. */
export class TrapModel extends withFields(TraitModel, {
  bonus: integer(-LIMITS.stat, LIMITS.stat, 4),
  ...USE_FIELDS,
  roll: choice(["", "attack"], "TM.RollKind"),
}) {
  static override icon = "harm/wolf-trap";
  static override isWielded = true;
  static override clauses = [...TRAP_CLAUSES, ...RULE_CLAUSES];
  static override browsedFields = ["damageType"];

  get usage(): StoredUsage {
    return this;
  }

  override summary(): ItemSummary {
    return summarizeUsage(this);
  }

  override tags(): Text[] {
    return describeUsage(this);
  }
}
