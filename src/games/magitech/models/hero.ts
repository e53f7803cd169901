import { say } from "../../../kernel/language.ts";
import { ActorModel, modelOf, type Summary } from "../../../kernel/models/actor-model.ts";
import { withFields } from "../../../kernel/models/fields.ts";
import type { ItemModel } from "../../../kernel/models/item-model.ts";
import { bonusField, poolField, statField, tally } from "../../../kernel/models/shared-fields.ts";
import { plain } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { poolValue } from "../../../kernel/rules/pools.ts";
import { choice, count, flag, group, type Spec, text, whole } from "../../../kernel/rules/spec.ts";
import { type ActorRef, phrase, type Text } from "../../../kernel/rules/text.ts";
import { recordOfTurn } from "../../../kernel/rules/turns.ts";
import { clamp, recordOf } from "../../../kernel/rules/values.ts";
import { requireActor } from "../../../kernel/utils/actor-ref.ts";
import { latestTurnOf } from "../../../kernel/utils/encounters.ts";
import {
  ATTRIBUTES,
  DEFENSES,
  MAX_RATING,
  poolName,
  POOLS,
  SKILLS,
  type State,
  USUAL_ATTRIBUTE,
} from "../rules/character.ts";
import { UNDO_POLICY } from "../rules/intents.ts";
import { Catalyst } from "./items.ts";

const pool = (base: number) => poolField({ base: whole(0, LIMITS.pool, base) });

const FIELDS = {
  race: text(),
  archetype: text(),
  path: text(),
  attributes: group(
    recordOf(
      ATTRIBUTES,
      () =>
        group({
          value: whole(0, MAX_RATING, 2),
          racial: whole(0, LIMITS.stat),
          bonus: bonusField(LIMITS.stat),
        }) as Spec<{ value: number; racial: number; bonus: number; total: number }>,
    ),
  ),
  skills: group(
    recordOf(SKILLS, (key) =>
      group({
        rank: whole(0, MAX_RATING),
        mastery: flag(),
        attribute: choice(["", ...ATTRIBUTES], "MC.Attribute", USUAL_ATTRIBUTE[key]),
      }),
    ),
  ),
  defenses: group(recordOf(DEFENSES, () => statField(LIMITS.stat, 1))),
  armor: statField(LIMITS.stat),
  initiative: statField(LIMITS.stat),
  actions: whole(1, 9, 2),
  hp: pool(10),
  spellPool: pool(0),
  luck: count(LIMITS.stat),
  xp: count(LIMITS.pool),
  turn: group({ combat: text(), round: tally(), spent: tally() }),
};

export const DOWN = "magitechDown";

export class Hero extends withFields(ActorModel, FIELDS) {
  static override labels = "MC.Field";
  static override isCharacter = true;
  static override icon = "astronaut-helmet";
  static override bars = [...POOLS];
  static override undoPolicy = UNDO_POLICY;

  override prepareDerivedData(): void {
    for (const one of Object.values(this.attributes))
      one.total = clamp(one.value + one.racial + one.bonus, 0, LIMITS.stat);
    for (const one of [...Object.values(this.defenses), this.armor, this.initiative])
      one.total = clamp(one.value + one.bonus, 0, LIMITS.stat);
    for (const key of POOLS) {
      this[key].max = clamp(this[key].base + this[key].bonus, key === "hp" ? 1 : 0, LIMITS.pool);
      this[key].value = poolValue(this[key].value, this[key].max);
    }
  }

  override labelAt(path: string): Text {
    const [root = "", key = "", field = ""] = path.split(".");
    const family = ({ attributes: "Attribute", skills: "Skill", defenses: "Defense" } as Record<string, string>)[root];
    if (!family) return super.labelAt(path);
    const name = phrase(`MC.${family}.${key}`);
    return field === "racial" || field === "mastery" ? phrase(`MC.Field.${field}`, { name }) : name;
  }

  /** Those of the Catalysts that they have taken magic from. */
  get aspects(): string[] {
    return [
      ...new Map(
        this.itemsOf(Catalyst)
          .flatMap((catalyst) => catalyst.tags())
          .map((aspect) => [plain(aspect), aspect]),
      ).values(),
    ];
  }

  override state(): State {
    const { luck, xp } = this;
    const { attributes, defenses, skills } = structuredClone(this.stored) as unknown as State;
    const turn = recordOfTurn(this.turn, { combat: "", round: 0, spent: 0 }, latestTurnOf(this.parent));
    return {
      ...recordOf(POOLS, (key) => ({ value: this[key].value, max: this[key].max })),
      attributes,
      defenses,
      skills,
      luck,
      xp,
      turn,
    };
  }

  override isShown(path: string): boolean {
    return path === "luck" || path === "xp" || super.isShown(path);
  }

  override statusIcons(): Record<string, boolean> {
    return { [DOWN]: !this.hp.value };
  }

  /** Initiative before its die. */
  override tieBreakers(): number[] {
    return [this.attributes.agility.total + this.initiative.total];
  }

  override summary(): Summary {
    return {
      bars: POOLS.map((key) => ({ key, label: say(poolName(key)), value: this[key].value, max: this[key].max })),
      troubles: this.hp.value ? [] : [phrase("MC.Sheet.down")],
      notes: [phrase("MC.Tag.luck", { luck: this.luck }), phrase("MC.Tag.xp", { xp: this.xp })],
    };
  }
}

export class Foe extends Hero {
  static override isCharacter = false;
  static override icon = "alien-skull";
}

export const heroOf = (value: unknown): Hero => modelOf(Hero, value, phrase("MC.Wanted.actor"));

export const heroAt = (who: ActorRef): Hero => heroOf(requireActor(who));

export const ownerOf = (item: ItemModel): Hero => modelOf(Hero, item.parent.actor, phrase("KERNEL.Wanted.owned"));
