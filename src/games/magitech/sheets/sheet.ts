import type { Commands } from "../../../kernel/commands.ts";
import { words } from "../../../kernel/language.ts";
import type { ModelOf } from "../../../kernel/models/actor-model.ts";
import type { ItemModel } from "../../../kernel/models/item-model.ts";
import { plain } from "../../../kernel/rules/entry.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { INVENTORY, SystemActorSheet, type Tab } from "../../../kernel/sheets/actor-sheet.ts";
import { inputFor } from "../../../kernel/sheets/input.ts";
import { actionPips, barView, figureView, groupsView, type Part, statView } from "../../../kernel/sheets/views.ts";
import { joinCombat } from "../../../kernel/table/encounter.ts";
import { companionsOf } from "../../../kernel/table/selection.ts";
import { awardLuck, markActions } from "../actions/bookkeeping.ts";
import { Hero } from "../models/hero.ts";
import { Ability, Catalyst, Deed, Flaw, Gear, Perk, Spell, Weapon } from "../models/items.ts";
import { type Attribute, ATTRIBUTES, DEFENSES, POOLS, SKILLS } from "../rules/character.ts";
import { askToSpendXp } from "./dialogs.ts";

export class HeroSheet extends SystemActorSheet<Hero> {
  protected header(): object {
    const { model } = this;
    const parts = (base: number, bonus: number): Part[] =>
      bonus
        ? [
            { name: phrase("MC.Sheet.typed"), value: base },
            { name: phrase("KERNEL.Sheet.effects"), value: bonus },
          ]
        : [];
    const figure = (key: string, { value, bonus, total }: Hero["armor"]): object =>
      figureView(key, total, parts(value, bonus));
    return {
      about: [model.race, model.archetype, model.path].filter(Boolean),
      bars: POOLS.map((key) =>
        barView(
          key,
          phrase(`MC.Sheet.${key}`),
          model[key].value,
          model[key].max,
          parts(model[key].base, model[key].bonus),
        ),
      ),
      figures: [
        ...DEFENSES.map((key) => figure(`MC.Defense.${key}`, model.defenses[key])),
        figure("MC.Field.armor.value", model.armor),
      ],
      counts: [inputFor(model, "luck")],
    };
  }

  protected isBlank(): boolean {
    return Object.values(this.model.skills).every(({ rank }) => !rank);
  }

  #playView(): object {
    const { model } = this;
    const { turn } = model.state();
    const skills = Object.entries(model.skills)
      .filter(([, { rank }]) => rank)
      .map(([key, { rank, mastery }]) => {
        const name = words(`MC.Skill.${key}`);
        return { key, name, rank, mastery, drag: this.shortcut(`skill:${key}`, name) };
      });
    const attribute = (key: Attribute): object =>
      statView(
        key,
        phrase(`MC.Attribute.${key}`),
        { ...model.attributes[key], value: model.attributes[key].value + model.attributes[key].racial },
        this.shortcut,
      );
    return {
      down: !model.hp.value,
      actions: turn.combat ? actionPips("action", model.actions, turn.spent, "MC") : [],
      stats: ATTRIBUTES.map(attribute),
      skills: skills.sort((a, b) => a.name.localeCompare(b.name)),
      aspects: model.aspects,
      lists: this.lists({
        type: "ready",
        items: [...model.itemsOf(Deed), ...model.itemsOf(Flaw)].filter((item) => this.canUse(item)),
        canAdd: false,
        brief: true,
      }),
    };
  }

  #buildView(): object {
    const { model } = this;
    const fields = groupsView(model, {
      "": ["race", "archetype", "path"],
      "MC.Sheet.attributes": ATTRIBUTES.map((key) => `attributes.${key}.value`),
      "MC.Sheet.combat": [
        "hp.base",
        "spellPool.base",
        "armor.value",
        ...DEFENSES.map((key) => `defenses.${key}.value`),
        "initiative.value",
        "actions",
        "xp",
      ],
      "MC.Sheet.racial": ATTRIBUTES.map((key) => `attributes.${key}.racial`),
    });
    return {
      ...fields,
      skills: SKILLS.map((key) => ({
        rank: inputFor(model, `skills.${key}.rank`),
        mastery: inputFor(model, `skills.${key}.mastery`),
      })),
    };
  }

  protected tabs(): Tab[] {
    const lists = (kinds: Record<string, ModelOf<ItemModel>>) => (): object => ({
      lists: this.lists(...Object.entries(kinds).map(([type, kind]) => this.listOf(type, kind))),
    });
    return [
      this.playTab(
        "magitech/play",
        () => this.#playView(),
        () => this.#buildView(),
        "magitech/build",
      ),
      { ...INVENTORY, template: "kernel/lists", view: lists({ magitechWeapon: Weapon, magitechGear: Gear }) },
      {
        id: "magic",
        label: "MC.Sheet.magic",
        icon: "wand-sparkles",
        template: "kernel/lists",
        view: lists({ magitechCatalyst: Catalyst, magitechSpell: Spell }),
      },
      {
        id: "traits",
        label: "MC.Sheet.traits",
        icon: "clover",
        template: "kernel/lists",
        view: lists({ magitechAbility: Ability, magitechPerk: Perk, magitechFlaw: Flaw }),
      },
    ];
  }

  protected canUse(item: ItemModel): boolean {
    return (
      item instanceof Flaw || item instanceof Spell || (item instanceof Deed && Boolean(item.skill || item.attribute))
    );
  }

  protected override itemWarnings(item: ItemModel): string[] {
    const lacks =
      item instanceof Spell &&
      item.aspect &&
      this.model.kind.isCharacter &&
      !this.model.aspects.some((aspect) => plain(aspect) === plain(item.aspect));
    return lacks ? [words("MC.Sheet.noAspect", { aspect: item.aspect })] : [];
  }

  protected override commands(): Commands {
    const { model, actor } = this;

    return {
      ...super.commands(),
      spend: () => markActions(model, 1),
      regain: () => markActions(model, -1),
      join: () => joinCombat([actor, ...companionsOf(Hero, model).map(({ parent }) => parent)]),
      xp: () => askToSpendXp(model),
      luck: () => awardLuck(actor),
    };
  }
}
