import { withFields } from "../../../kernel/models/fields.ts";
import { ItemModel } from "../../../kernel/models/item-model.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { choice, flag, group, list, openChoice, text, whole } from "../../../kernel/rules/spec.ts";
import { phrase, signed, type Text } from "../../../kernel/rules/text.ts";
import { ESSENCE, preparationsFor } from "../rules/essence.ts";
import { type Action, ACTIONS, INVOKE_BONUS, onLadder } from "../rules/fate.ts";
import type { Magic } from "../rules/state.ts";
import { skillName, skillNames } from "./skills.ts";

export class Extra extends ItemModel {
  static override labels = "TE.ItemField";
}

const BONUS_FIELDS = {
  skill: openChoice(() => ({ "": "KERNEL.any", ...skillNames() })),
  action: choice(["", ...ACTIONS], "TE.Action"),
  bonus: whole(0, LIMITS.stat, INVOKE_BONUS),
};

/** Its bonus is offered on the rolls that it fits. With a bonus of 0 it is only its text. */
export class Edge extends withFields(Extra, BONUS_FIELDS) {
  fits(skill: string, action: Action): boolean {
    return this.bonus > 0 && (!this.skill || this.skill === skill) && (!this.action || this.action === action);
  }

  override tags(): Text[] {
    return this.bonus
      ? [
          signed(this.bonus),
          this.skill && skillName(this.skill),
          this.action && phrase(`TE.Action.${this.action}`),
        ].filter(Boolean)
      : [];
  }
}

export class Stunt extends withFields(Edge, { free: flag() }) {
  static override icon = "medal";
  static override form = { "TYPES.Item.terrinStunt": ["bonus", "skill", "action", "free"] };
}

export class Artifact extends withFields(Edge, {
  function: text(),
  limitation: text(),
  whereabouts: choice(["carried", "seen", "away"], "TE.Whereabouts"),
}) {
  static override icon = "gem-pendant";
  static override form = {
    "TYPES.Item.terrinArtifact": ["function", "limitation", "whereabouts"],
    "TYPES.Item.terrinStunt": ["bonus", "skill", "action"],
  };

  /** An Enchanter who is also a Seer need only see it. */
  isUsableBy({ enchanting, seeing }: Record<Magic, boolean>): boolean {
    return this.whereabouts === "carried" || (this.whereabouts === "seen" && enchanting && seeing);
  }

  override tags(): Text[] {
    return [
      this.function,
      this.limitation,
      ...super.tags(),
      this.whereabouts === "carried" ? "" : phrase(`TE.Whereabouts.${this.whereabouts}`),
    ].filter(Boolean);
  }
}

export class Manifestation extends Extra {
  static override icon = "fire-spell-cast";
}

export class Power extends withFields(Extra, { essence: whole(0, ESSENCE.max), requirement: text() }) {
  static override icon = "third-eye";
  static override form = { "TYPES.Item.terrinPower": ["essence", "requirement"] };

  override tags(): Text[] {
    return [this.essence ? phrase("TE.Tag.essence", { rating: onLadder(this.essence) }) : "", this.requirement].filter(
      Boolean,
    );
  }
}

export class Recipe extends withFields(Extra, { function: text(), components: text() }) {
  static override icon = "fizzing-flask";
  static override form = { "TYPES.Item.terrinFormula": ["function", "components"] };

  override tags(): Text[] {
    return [this.function, this.components].filter(Boolean);
  }
}

export class Ritual extends withFields(Extra, {
  rating: whole(ESSENCE.min, ESSENCE.max),
  preparations: list(group({ id: text(), text: text() })),
}) {
  static override icon = "pentacle";
  static override form = { "TYPES.Item.terrinRitual": ["rating", "preparations"] };

  override shows(path: string): boolean {
    return !path.endsWith(".id");
  }

  override tags(): Text[] {
    const [held, needed] = [this.preparations.length, preparationsFor(this.rating)];
    return [
      onLadder(this.rating),
      phrase("TE.Tag.prepared", { track: "●".repeat(held).padEnd(needed, "○"), held, needed }),
    ];
  }
}
