import { asTarget, type ItemModel, plain } from "../../../../kernel/data/index.ts";
import { recordOf } from "../../../../kernel/rules/index.ts";
import {
  actorParts,
  type Control,
  control,
  type HeaderContext,
  INVENTORY_TAB,
  NOTES_TAB,
  PLAY_TABS,
  STAT_BLOCK_OPTIONS,
  type StatBlockContext,
  SystemActorSheet,
  tab,
  traitLine,
  turnPips,
} from "../../../../kernel/sheets/index.ts";
import { localize, localizeText, templatePath } from "../../../../kernel/utils/index.ts";
import { oddsOfDeath } from "../../actions/dying.ts";
import type { CreatureModel } from "../../data/actor/creature.ts";
import { CraftableModel } from "../../data/item/base.ts";
import { BlueprintModel, ProjectModel } from "../../data/item/crafting.ts";
import { describeModifier } from "../../data/item/describe.ts";
import { ArmorModel, GearModel, ModModel, WeaponModel } from "../../data/item/equipment.ts";
import { AbilityModel, InjuryModel, PerkModel, RaceModel, SpellModel, TrapModel } from "../../data/item/traits.ts";
import { isUsable } from "../../data/item/usable.ts";
import { growth } from "../../data/settings.ts";
import { armInjuryIn, modifiersOn } from "../../rules/creature.ts";
import { hasEarnedLevel } from "../../rules/growth.ts";
import { TYPE_KINDS } from "../../rules/modifiers.ts";
import { unmetNeeds } from "../../rules/perks.ts";
import { STATS } from "../../rules/stats.ts";
import { askForBlueprint, askToSpringTrap } from "../dialogs/index.ts";
import { CREATURE_ACTIONS, lifeTools } from "./actions.ts";
import { buildView, headerView, revivalLines, statViews } from "./contexts.ts";
import { lifeView } from "./life-track.ts";
import { readyItems, workOut } from "./uses.ts";

export class CharacterSheet extends SystemActorSheet<CreatureModel> {
  static override DEFAULT_OPTIONS: object = { actions: CREATURE_ACTIONS };

  static override PARTS = actorParts({
    play: "terra-magia/play",
    build: "terra-magia/build",
    inventory: "kernel/inventory",
    abilities: "kernel/item-lists",
    crafting: "terra-magia/crafting",
  });

  static override TABS = {
    primary: {
      tabs: [
        ...PLAY_TABS,
        INVENTORY_TAB,
        tab("abilities", "TM.Sheet.abilities", "wand-sparkles"),
        tab("crafting", "TM.Sheet.crafting", "hammer"),
        NOTES_TAB,
      ],
    },
  };

  protected headerContext(): HeaderContext {
    const { model } = this;
    const isDue = model.kind.isCharacter && !model.isBlank && hasEarnedLevel(model, growth.get());
    // The GM can grant a level that has not been earned.
    const isOffered = isDue || (model.kind.isCharacter && this.editing && game.user.isGM);
    return {
      ...headerView(model),
      growth: isOffered && { action: "levelUp", icon: "angles-up", text: "TM.Growth.levelUp", isDue },
    };
  }

  protected tabContext(id: string): object {
    const list = this.listOf.bind(this);
    switch (id) {
      case "play":
        return this.playContext();
      case "build":
        return buildView(this.model);
      case "inventory":
        return {
          currencies: ["gold"],
          ...this.lists(
            list("weapon", WeaponModel),
            list("armor", ArmorModel),
            list("gear", GearModel),
            list("mod", ModModel),
          ),
        };
      case "abilities":
        return this.lists(
          list("spell", SpellModel),
          { type: "ability", items: this.model.itemsOf(AbilityModel).filter((one) => !(one instanceof SpellModel)) },
          list("perk", PerkModel),
          list("race", RaceModel),
          list("injury", InjuryModel),
        );
      default:
        return {
          projects: this.#projects(),
          ...this.lists({ ...list("blueprint", BlueprintModel), canAdd: false }),
        };
    }
  }

  protected playContext() {
    const { model } = this;
    return {
      isCharacter: model.kind.isCharacter,
      actions: turnPips(model),
      life:
        model.life.state !== "alive" && lifeView(model.state(), model.life.state === "dying" ? oddsOfDeath(model) : []),
      lifeTools: lifeTools(model),
      uses: this.uses(readyItems(model), workOut),
      stats: statViews(model, this.shortcut),
      revivals: revivalLines(model),
    };
  }

  #projects(): object[] {
    return this.model.itemsOf(ProjectModel).map((project) => ({
      id: project.id,
      name: project.name,
      percent: project.percentDone,
      left: project.tags().map(localizeText).join(),
      finish:
        (game.user.isGM || !project.secondsLeft) &&
        localize(project.secondsLeft ? "TM.Craft.finishNow" : "TM.Craft.collect"),
    }));
  }

  protected canUse(item: ItemModel): boolean {
    return (
      isUsable(item) ||
      item instanceof BlueprintModel ||
      (item instanceof InjuryModel && Boolean(item.ailment || item.action))
    );
  }

  protected override itemControls(item: ItemModel): Control[] {
    if (item instanceof InjuryModel)
      return [
        control("treat", "TM.Treat.title", "notes-medical"),
        ...(game.user.isGM ? [control("swap", "TM.Treat.swap", "right-left")] : []),
      ];
    if (!(item instanceof CraftableModel)) return [];
    return [
      ...(item instanceof ModModel ? [control("fit", "TM.Craft.fit", "screwdriver-wrench")] : []),
      control("salvage", "TM.Craft.salvage", "recycle"),
    ];
  }

  protected override itemWarnings(item: ItemModel): string[] {
    const { model } = this;
    if (item instanceof PerkModel)
      return unmetNeeds(
        item,
        recordOf(STATS, (stat) => model.stats[stat].total),
        model.itemsOf(PerkModel),
      ).map(localizeText);
    const arm =
      (item instanceof WeaponModel || item instanceof GearModel) && item.twoHanded && armInjuryIn(plain(model).items);
    return arm ? [localize("TM.Sheet.barredBy", { name: arm.name })] : [];
  }

  /** A trap is sprung on whoever it is dropped on. */
  override receive(item: ItemModel, skipDialog: boolean): Promise<unknown> {
    return item instanceof TrapModel
      ? askToSpringTrap(item, skipDialog, [asTarget(this.model)])
      : super.receive(item, skipDialog);
  }

  /** An item dropped on the crafting tab is wanted for its blueprint. */
  protected override dropped(item: ItemModel, skipDialog: boolean): Promise<unknown> {
    return this.tabGroups.primary === "crafting" && item instanceof CraftableModel && this.isEditable
      ? askForBlueprint(this.model, item)
      : super.dropped(item, skipDialog);
  }
}

export class NpcSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: object = STAT_BLOCK_OPTIONS;

  static override PARTS = { ...CharacterSheet.PARTS, play: { template: templatePath("terra-magia/stat-block") } };

  protected override hasTab(id: string): boolean {
    return id !== "crafting" && super.hasTab(id);
  }

  protected override playContext(): ReturnType<CharacterSheet["playContext"]> & StatBlockContext {
    const context = super.playContext();
    const { model } = this;
    const resistances = [...model.traits().resistances, ...modifiersOn(plain(model), TYPE_KINDS)].map(describeModifier);
    const defences = {
      label: localize("TM.Sheet.defences"),
      text: [...new Set(resistances.map(localizeText))].join(", "),
    };
    return {
      ...context,
      skills: context.stats.flatMap(({ skills }) => skills),
      traits: [
        ...(defences.text ? [defences] : []),
        ...model
          .itemsOf(PerkModel)
          .filter(({ isUsable }) => !isUsable)
          .map(traitLine),
      ],
    };
  }
}
