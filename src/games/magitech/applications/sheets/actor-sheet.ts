import { inputFor, ownerActions } from "../../../../kernel/applications/index.ts";
import { type ItemModel, type ModelOf, plain, sharesOfMaximum, sharesOfStat } from "../../../../kernel/data/index.ts";
import { hasRules } from "../../../../kernel/engine/index.ts";
import { i18nText, slug } from "../../../../kernel/rules/index.ts";
import {
  type ActionPips,
  actorParts,
  barView,
  type FigureContext,
  figureView,
  type HeaderContext,
  INVENTORY_TAB,
  NOTES_TAB,
  type Part,
  PLAY_TABS,
  STAT_BLOCK_OPTIONS,
  type StatBlockContext,
  type StatContext,
  statView,
  SystemActorSheet,
  tab,
  traitLine,
  turnPips,
} from "../../../../kernel/sheets/index.ts";
import { iconPath, localize, templatePath } from "../../../../kernel/utils/index.ts";
import { awardLuck } from "../../actions/luck.ts";
import { markActions } from "../../actions/roll.ts";
import type { MagitechActorModel } from "../../data/actor.ts";
import {
  AbilityModel,
  CatalystModel,
  FlawModel,
  GearModel,
  PerkModel,
  RollableModel,
  SpellModel,
  TraitModel,
  WeaponModel,
} from "../../data/item.ts";
import { type Attribute, ATTRIBUTES, DEFENSES, POOLS, SKILLS } from "../../rules/character.ts";
import { defenseRows, modifiersOn } from "../../rules/creature.ts";
import { askToSpendXp } from "../dialogs/index.ts";
import { readyItems, workOut } from "./uses.ts";

/** The item types that each tab lists. */
const LISTS: Record<string, Record<string, ModelOf<ItemModel>>> = {
  inventory: { magitechWeapon: WeaponModel, magitechGear: GearModel },
  magic: { magitechCatalyst: CatalystModel, magitechSpell: SpellModel },
  traits: { magitechAbility: AbilityModel, magitechPerk: PerkModel, magitechFlaw: FlawModel },
};

export class MagitechActorSheet extends SystemActorSheet<MagitechActorModel> {
  static override DEFAULT_OPTIONS: object = {
    actions: ownerActions<MagitechActorSheet>({
      spend() {
        return markActions(this.model, 1);
      },
      regain() {
        return markActions(this.model, -1);
      },
      xp() {
        return askToSpendXp(this.model);
      },
      luck() {
        return awardLuck(this.model);
      },
    }),
  };

  static override PARTS = actorParts({
    play: "magitech/play",
    build: "magitech/build",
    inventory: "kernel/item-lists",
    magic: "kernel/item-lists",
    traits: "kernel/item-lists",
  });

  static override TABS = {
    primary: {
      tabs: [
        ...PLAY_TABS,
        INVENTORY_TAB,
        tab("magic", "MC.Sheet.magic", "wand-sparkles"),
        tab("traits", "MC.Sheet.traits", "clover"),
        NOTES_TAB,
      ],
    },
  };

  protected headerContext(): HeaderContext {
    const { model } = this;
    const creature = plain(model);
    const mayGrow = model.kind.isCharacter && (!model.isBlank || model.xp > 0);
    const parts = (base: number, bonus: number, shares: Part[]): Part[] => {
      const added = [...(bonus ? [{ name: i18nText("KERNEL.Sheet.effects"), value: bonus }] : []), ...shares];
      return added.length ? [{ name: i18nText("MC.Sheet.typed"), value: base }, ...added] : [];
    };
    const figure = (key: string, { value, bonus, total }: MagitechActorModel["armor"], shares: Part[]): FigureContext =>
      figureView(key, total, parts(value, bonus, shares));
    return {
      about: [model.race, model.archetype, model.path, mayGrow ? localize("MC.Tag.xp", { xp: model.xp }) : ""].filter(
        Boolean,
      ),
      growth: mayGrow && { action: "xp", icon: "star", text: "MC.Sheet.spendXp", isDue: false },
      bars: POOLS.map((key) =>
        barView(
          key,
          i18nText(`MC.Sheet.${key}`),
          model[key].value,
          model[key].max,
          parts(model[key].base, model[key].bonus, sharesOfMaximum(model, key)),
        ),
      ),
      figures: [
        ...DEFENSES.map((key) => figure(`MC.Defense.${key}`, model.defenses[key], defenseRows(creature, key))),
        figure("MC.Actor.FIELDS.armor.value.label", model.armor, modifiersOn(creature, "armor")),
      ],
      counts: [inputFor(model, "luck")],
      statuses: model.hp.value
        ? []
        : [
            {
              key: "down",
              name: localize("MC.Sheet.down"),
              detail: "",
              img: iconPath("harm/knocked-out-stars"),
              tint: "harm",
            },
          ],
    };
  }

  #playView(): StatBlockContext & { isCharacter: boolean; actions: ActionPips[]; aspects: string[] } {
    const { model } = this;

    const skills = Object.entries(model.skills)
      .filter(([, { rank }]) => rank)
      .map(([key, { rank, mastery }]) => {
        const name = localize(`MC.Skill.${key}`);
        return { key, name, amount: String(rank), mastery, drag: this.shortcut(`skill:${key}`, name) };
      });
    const attribute = (key: Attribute): StatContext =>
      statView(
        key,
        i18nText(`MC.Attribute.${key}`),
        { ...model.attributes[key], value: model.attributes[key].value + model.attributes[key].racial },
        this.shortcut,
        sharesOfStat(model, key),
      );
    return {
      isCharacter: model.kind.isCharacter,
      actions: turnPips(model),
      stats: ATTRIBUTES.map(attribute),
      skills: skills.sort((a, b) => a.name.localeCompare(b.name)),
      aspects: model.aspects,
      uses: this.uses(
        readyItems(model).filter((item) => this.canUse(item)),
        workOut,
      ),
      traits: model
        .itemsOf(TraitModel)
        .filter((item) => (item instanceof CatalystModel ? hasRules(item) : !this.canUse(item)))
        .map(traitLine),
    };
  }

  #buildView(): object {
    const { model } = this;
    return {
      isFoe: !model.kind.isCharacter,
      attributes: ATTRIBUTES,
      defenses: DEFENSES,
      skills: SKILLS.map((key) => ({
        rank: inputFor(model, `skills.${key}.rank`),
        mastery: inputFor(model, `skills.${key}.mastery`),
      })),
    };
  }

  protected tabContext(id: string): object {
    if (id === "play") return this.#playView();
    if (id === "build") return this.#buildView();
    return this.lists(...Object.entries(LISTS[id] ?? {}).map(([type, kind]) => this.listOf(type, kind)));
  }

  protected canUse(item: ItemModel): boolean {
    return (
      item instanceof FlawModel ||
      item instanceof SpellModel ||
      (item instanceof RollableModel && Boolean(item.skill || item.attribute))
    );
  }

  protected override itemWarnings(item: ItemModel): string[] {
    const lacks =
      item instanceof SpellModel &&
      item.aspect &&
      this.model.kind.isCharacter &&
      !this.model.aspects.some((aspect) => slug(aspect) === slug(item.aspect));
    return lacks ? [localize("MC.Sheet.noAspect", { aspect: item.aspect })] : [];
  }
}

export class MagitechFoeSheet extends MagitechActorSheet {
  static override DEFAULT_OPTIONS: object = STAT_BLOCK_OPTIONS;

  static override PARTS = { ...MagitechActorSheet.PARTS, play: { template: templatePath("magitech/stat-block") } };
}
