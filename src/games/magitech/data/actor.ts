import {
  ActorModel,
  bearerState,
  bonusField,
  deriveTotal,
  type ItemModel,
  mayBeModified,
  modelOf,
  plain,
  poolField,
  sharesOfMaximum,
  statField,
  type Summary,
  tally,
  withFields,
} from "../../../kernel/data/index.ts";
import { totalOfRows } from "../../../kernel/engine/index.ts";
import {
  type ActorRef,
  boundedMaximum,
  choice,
  clamp,
  count,
  flag,
  group,
  i18nText,
  integer,
  LIMITS,
  poolValue,
  recordOf,
  recordOfTurn,
  slug,
  type Spec,
  text,
  type Text,
  valueAt,
} from "../../../kernel/rules/index.ts";
import { latestTurnOf, localizeText, requireActor } from "../../../kernel/utils/index.ts";
import { BOOK } from "../rules/book.ts";
import {
  ATTRIBUTES,
  DEFENSES,
  type MagitechEffect,
  MAX_RATING,
  type Modifier,
  poolName,
  POOLS,
  SKILLS,
  type State,
  USUAL_ATTRIBUTE,
} from "../rules/character.ts";
import {
  actionsAllowed,
  armorOf,
  attributesOf,
  carriedBy,
  defenseOf,
  initiativeOf,
  type MagitechItem,
  type Traits,
} from "../rules/creature.ts";
import { UNDO_POLICY } from "../rules/intents.ts";
import { CatalystModel } from "./item.ts";
import { exceptions } from "./settings.ts";

const pool = (base: number) => poolField({ base: integer(0, LIMITS.pool, base) });

const FIELDS = {
  race: text(),
  archetype: text(),
  path: text(),
  attributes: group(
    recordOf(
      ATTRIBUTES,
      () =>
        group({
          value: integer(0, MAX_RATING, 2),
          racial: integer(0, LIMITS.stat),
          bonus: bonusField(LIMITS.stat),
        }) as Spec<{ value: number; racial: number; bonus: number; total: number }>,
    ),
  ),
  skills: group(
    recordOf(SKILLS, (key) =>
      group({
        rank: integer(0, MAX_RATING),
        mastery: flag(),
        attribute: choice(["", ...ATTRIBUTES], "MC.Attribute", USUAL_ATTRIBUTE[key]),
      }),
    ),
  ),
  defenses: group(recordOf(DEFENSES, () => statField(LIMITS.stat, 1))),
  armor: statField(LIMITS.stat),
  initiative: statField(LIMITS.stat),
  actions: integer(1, 9, 2),
  hp: pool(10),
  spellPool: pool(0),
  luck: count(LIMITS.stat),
  xp: count(LIMITS.pool),
  turn: group({ combat: text(), round: tally(), spent: tally(), gained: tally() }),
};

export const DOWN = "magitechDown";

export class MagitechActorModel extends withFields(ActorModel, FIELDS) {
  static override LOCALIZATION_PREFIXES = ["MC.Actor", "KERNEL.Actor"];
  static override isCharacter = true;
  static override icon = "magitech/astronaut-helmet";
  static override bars = [...POOLS];
  static override healthBars = ["hp"];
  static override undoPolicy = UNDO_POLICY;
  static override ruleBook = BOOK;

  override prepareDerivedData(): void {
    // The turn order reads these often, and before the world is ready, so most actors are spared the rules.
    const isModified = (kind: Modifier["kind"]): boolean =>
      Boolean(valueAt(game, "ready")) && mayBeModified(this, kind);
    for (const key of ATTRIBUTES)
      deriveTotal(
        this.attributes[key],
        () => (isModified("stat") ? attributesOf(plain(this)) : this.traits().attributes)[key],
      );
    deriveTotal(this.initiative, () =>
      isModified("initiative") ? initiativeOf(plain(this)) : this.traits().initiative,
    );
    for (const key of DEFENSES) deriveTotal(this.defenses[key], () => defenseOf(plain(this), key));
    deriveTotal(this.armor, () => armorOf(plain(this)));

    for (const key of POOLS) {
      const raised = totalOfRows(sharesOfMaximum(this, key));
      this[key].max = boundedMaximum(key, this[key].base + this[key].bonus + raised);
      this[key].value = poolValue(this[key].value, this[key].max);
    }
  }

  override labelAt(path: string): Text {
    const [root = "", key = "", field = ""] = path.split(".");
    const family = ({ attributes: "Attribute", skills: "Skill", defenses: "Defense" } as Record<string, string>)[root];
    if (!family) return super.labelAt(path);
    const name = i18nText(`MC.${family}.${key}`);
    return field === "racial" || field === "mastery"
      ? i18nText(`MC.Sheet.${field === "racial" ? "racialBonus" : "masteryOf"}`, { name })
      : name;
  }

  override get isBlank(): boolean {
    return Object.values(this.skills).every(({ rank }) => !rank);
  }

  override traits(): Traits {
    const { attributes, skills, defenses, armor, initiative, actions } = this;
    return {
      attributes: recordOf(ATTRIBUTES, (key) =>
        clamp(attributes[key].value + attributes[key].racial + attributes[key].bonus, 0, LIMITS.stat),
      ),
      skills,
      defenses: recordOf(DEFENSES, (key) => defenses[key].value + defenses[key].bonus),
      armor: armor.value + armor.bonus,
      initiative: clamp(initiative.value + initiative.bonus, 0, LIMITS.stat),
      actions,
    };
  }

  override plainItem(item: ItemModel): MagitechItem {
    return { ...super.plainItem(item), isWielded: item.kind.isWielded };
  }

  override actionsThisTurn(): ReturnType<ActorModel["actionsThisTurn"]> {
    const creature = plain(this);
    const { combat, spent } = creature.state.turn;
    return combat ? [{ kind: "action", allowed: actionsAllowed(creature), spent }] : [];
  }

  /** Those of the Catalysts that they have taken magic from. */
  get aspects(): string[] {
    return [
      ...new Map(
        this.itemsOf(CatalystModel)
          .flatMap((catalyst) => catalyst.aspectList)
          .map((aspect) => [slug(aspect), aspect]),
      ).values(),
    ];
  }

  override state(): State {
    const { luck, xp } = this;
    const { attributes, defenses, skills } = structuredClone(this.stored);
    const turn = recordOfTurn(this.turn, { combat: "", round: 0, spent: 0, gained: 0 }, latestTurnOf(this.parent));
    return {
      ...bearerState<MagitechEffect>(this, carriedBy(plain(this).items), exceptions.get()),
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
      bars: POOLS.map((key) => ({
        key,
        label: localizeText(poolName(key)),
        value: this[key].value,
        max: this[key].max,
      })),
      troubles: this.hp.value ? [] : [i18nText("MC.Sheet.down")],
      notes: [i18nText("MC.Tag.luck", { luck: this.luck }), i18nText("MC.Tag.xp", { xp: this.xp })],
    };
  }
}

export class FoeModel extends MagitechActorModel {
  static override isCharacter = false;
  static override icon = "hooded-figure";
}

export const creatureOf = (value: unknown): MagitechActorModel =>
  modelOf(MagitechActorModel, value, i18nText("MC.Wanted.actor"));

export const creatureAt = (who: ActorRef): MagitechActorModel => creatureOf(requireActor(who));

export const ownerOf = (item: ItemModel): MagitechActorModel =>
  modelOf(MagitechActorModel, item.parent.actor, i18nText("KERNEL.Wanted.owned"));
