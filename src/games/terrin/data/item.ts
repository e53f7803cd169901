import { ItemModel, type ItemSummary, withFields } from "../../../kernel/data/index.ts";
import {
  choice,
  flag,
  group,
  i18nText,
  integer,
  LIMITS,
  list,
  openChoice,
  signed,
  type Text,
  text,
} from "../../../kernel/rules/index.ts";
import { ESSENCE, preparationsFor } from "../rules/essence.ts";
import { type Action, ACTIONS, INVOKE_BONUS, onLadder } from "../rules/fate.ts";
import type { Magic } from "../rules/state.ts";
import { skillName, skillNames } from "./skills.ts";

export class TerrinItemModel extends ItemModel {
  static override LOCALIZATION_PREFIXES = ["TE.Item", "KERNEL.Item"];
}

/** A sentence for each of some text fields that is filled in. */
const labelledTexts = <Key extends string>(item: ItemModel & Record<Key, string>, ...keys: Key[]): Text[] =>
  keys
    .filter((key) => item[key])
    .map((key) => i18nText("KERNEL.Item.labelled", { label: item.labelAt(key), text: item[key] }));

const BONUS_FIELDS = {
  skill: openChoice(() => ({ "": "KERNEL.any", ...skillNames() })),
  action: choice(["", ...ACTIONS], "TE.Action"),
  bonus: integer(0, LIMITS.stat, INVOKE_BONUS),
};

/** Its bonus is offered on the rolls that it fits. With a bonus of 0 it is only its text. */
export class BonusItemModel extends withFields(TerrinItemModel, BONUS_FIELDS) {
  fits(skill: string, action: Action): boolean {
    return this.bonus > 0 && (!this.skill || this.skill === skill) && (!this.action || this.action === action);
  }

  override summary(): ItemSummary {
    const skill = this.skill ? skillName(this.skill) : i18nText("TE.About.anyRoll");
    const what = this.action
      ? i18nText("TE.About.skillAction", { skill, action: i18nText(`TE.Action.${this.action}`) })
      : skill;
    return {
      tint: "",
      facts: [],
      sentences: this.bonus ? [i18nText("TE.About.bonus", { bonus: signed(this.bonus), what })] : [],
    };
  }

  override tags(): Text[] {
    return this.bonus
      ? [
          signed(this.bonus),
          this.skill && skillName(this.skill),
          this.action && i18nText(`TE.Action.${this.action}`),
        ].filter(Boolean)
      : [];
  }
}

export class StuntModel extends withFields(BonusItemModel, { free: flag() }) {
  static override icon = "medal";
  static override importedFields = ["bonus", "skill", "action", "free"];
}

export class ArtifactModel extends withFields(BonusItemModel, {
  function: text(),
  limitation: text(),
  whereabouts: choice(["carried", "seen", "away"], "TE.Whereabouts"),
}) {
  static override icon = "gem-pendant";
  static override importedFields = ["function", "limitation", "whereabouts", "bonus", "skill", "action"];

  /** An Enchanter who is also a Seer need only see it. */
  isUsableBy({ enchanting, seeing }: Record<Magic, boolean>): boolean {
    return this.whereabouts === "carried" || (this.whereabouts === "seen" && enchanting && seeing);
  }

  override summary(): ItemSummary {
    const facts = [{ value: i18nText(`TE.Whereabouts.${this.whereabouts}`), label: this.label("whereabouts") }];
    return {
      tint: "magic",
      facts,
      sentences: [...labelledTexts(this, "function", "limitation"), ...super.summary().sentences],
    };
  }

  override tags(): Text[] {
    return [
      this.function,
      this.limitation,
      ...super.tags(),
      this.whereabouts === "carried" ? "" : i18nText(`TE.Whereabouts.${this.whereabouts}`),
    ].filter(Boolean);
  }
}

export class ManifestationModel extends TerrinItemModel {
  static override icon = "magic/fire-spell-cast";
}

export class PowerModel extends withFields(TerrinItemModel, { essence: integer(0, ESSENCE.max), requirement: text() }) {
  static override icon = "magic/third-eye";
  static override importedFields = ["essence", "requirement"];

  override tags(): Text[] {
    return [
      this.essence ? i18nText("TE.Tag.essence", { rating: onLadder(this.essence) }) : "",
      this.requirement,
    ].filter(Boolean);
  }
}

export class FormulaModel extends withFields(TerrinItemModel, { function: text(), components: text() }) {
  static override icon = "potion/fizzing-flask";
  static override importedFields = ["function", "components"];

  override summary(): ItemSummary {
    return { tint: "magic", facts: [], sentences: labelledTexts(this, "function", "components") };
  }

  override tags(): Text[] {
    return [this.function, this.components].filter(Boolean);
  }
}

export class RitualModel extends withFields(TerrinItemModel, {
  rating: integer(ESSENCE.min, ESSENCE.max),
  preparations: list(group({ id: text(), text: text() })),
}) {
  static override icon = "magic/pentacle";
  static override importedFields = ["rating"];

  override shows(path: string): boolean {
    return !path.endsWith(".id");
  }

  override tags(): Text[] {
    const held = this.preparations.length;
    const needed = preparationsFor(this.rating);
    return [
      onLadder(this.rating),
      i18nText("TE.Tag.prepared", { track: "●".repeat(held).padEnd(needed, "○"), held, needed }),
    ];
  }
}
