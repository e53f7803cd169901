import {
  actorParts,
  type Control,
  control,
  type HeaderContext,
  INVENTORY_TAB,
  NOTES_TAB,
  PLAY_TABS,
  SystemActorSheet,
  tab,
} from "../../../../kernel/applications/sheets/index.ts";
import type { ItemModel } from "../../../../kernel/data/index.ts";
import { recordOf } from "../../../../kernel/rules/index.ts";
import { localize, localizeText } from "../../../../kernel/utils/index.ts";
import { oddsOfDeath } from "../../actions/dying.ts";
import { isUsable } from "../../actions/plan-attack.ts";
import type { CreatureModel } from "../../data/actor/creature.ts";
import { CraftableModel } from "../../data/item/base.ts";
import { BlueprintModel, ProjectModel } from "../../data/item/crafting.ts";
import { ArmorModel, GearModel, ModModel, WeaponModel } from "../../data/item/equipment.ts";
import { BoonModel, InjuryModel, PerkModel, SpellModel } from "../../data/item/traits.ts";
import { unmetNeeds } from "../../rules/perks.ts";
import { STATS } from "../../rules/stats.ts";
import { askForBlueprint } from "../dialogs/crafting.ts";
import { CREATURE_ACTIONS, lifeTools } from "./actions.ts";
import { buildView, headerView, statViews, troubleViews, turnView } from "./contexts.ts";
import { lifeView } from "./life-track.ts";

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
    return headerView(this.model);
  }

  protected isBlank(): boolean {
    return STATS.every((stat) => !this.model.stats[stat].value);
  }

  protected tabContext(id: string): object {
    const list = this.listOf.bind(this);
    switch (id) {
      case "play":
        return this.#playView();
      case "build":
        return buildView(this.model);
      case "inventory":
        return {
          currencies: ["gold"],
          lists: this.lists(
            list("weapon", WeaponModel),
            list("armor", ArmorModel),
            list("gear", GearModel),
            list("mod", ModModel),
          ),
        };
      case "abilities":
        return { lists: this.lists(list("spell", SpellModel), list("perk", PerkModel), list("injury", InjuryModel)) };
      default:
        return {
          projects: this.#projects(),
          lists: this.lists({ ...list("blueprint", BlueprintModel), canAdd: false }),
        };
    }
  }

  #playView(): object {
    const { model } = this;
    const ready = [
      ...model.itemsOf(WeaponModel).filter(({ equipped }) => equipped),
      ...model.itemsOf(SpellModel),
      ...model.itemsOf(PerkModel),
      ...model.itemsOf(GearModel),
    ].filter(isUsable);
    const wrong = [
      { type: "injury", items: model.itemsOf(InjuryModel), canAdd: false },
      { type: "boon", items: model.itemsOf(BoonModel).filter(({ isLive }) => isLive), canAdd: false },
    ];
    return {
      ...troubleViews(model),
      life:
        model.life.state !== "alive" && lifeView(model.state(), model.life.state === "dying" ? oddsOfDeath(model) : []),
      lifeTools: lifeTools(model),
      ...turnView(model),
      stats: statViews(model, this.shortcut),
      troubles: this.lists(...wrong.filter(({ items }) => items.length)),
      lists: this.lists({ type: "ready", items: ready, canAdd: false, brief: true }),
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
    const arm = (item instanceof WeaponModel || item instanceof GearModel) && item.twoHanded && model.armInjury;
    return arm ? [localize("TM.Sheet.barredBy", { name: arm.name })] : [];
  }

  /** An item dropped on the crafting tab is wanted for its blueprint. */
  protected override dropped(item: ItemModel, skipDialog: boolean): Promise<unknown> {
    return this.tabGroups.primary === "crafting" && item instanceof CraftableModel && this.isEditable
      ? askForBlueprint(this.model, item)
      : super.dropped(item, skipDialog);
  }
}

export class NpcSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 600, height: 560 } };

  protected override hasTab(id: string): boolean {
    return id !== "crafting" && super.hasTab(id);
  }
}
