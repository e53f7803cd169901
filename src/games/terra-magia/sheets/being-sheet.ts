import type { Commands } from "../../../kernel/commands.ts";
import type { Tool } from "../../../kernel/games.ts";
import { say, words } from "../../../kernel/language.ts";
import type { ItemModel } from "../../../kernel/models/item-model.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { isOneOf, recordOf } from "../../../kernel/rules/values.ts";
import { INVENTORY, SystemActorSheet, type Tab } from "../../../kernel/sheets/actor-sheet.ts";
import { type Control, control } from "../../../kernel/sheets/item-rows.ts";
import { joinCombat } from "../../../kernel/table/encounter.ts";
import { companionsOf, knownActors } from "../../../kernel/table/selection.ts";
import { madeOf } from "../actions/blueprints.ts";
import { callForDeathCheck, oddsOfDeath } from "../actions/dying.ts";
import { finishProject } from "../actions/projects.ts";
import { isUsable } from "../actions/strike-plan.ts";
import { regainAction, spendAction, stopSustaining } from "../actions/turns.ts";
import { Being } from "../models/being.ts";
import { ArmorModel, GearModel, ModModel, WeaponModel } from "../models/equipment.ts";
import { MadeModel } from "../models/item.ts";
import { BoonModel, InjuryModel, PerkModel, SpellModel } from "../models/traits.ts";
import { BlueprintModel, ProjectModel } from "../models/workshop.ts";
import { unmetNeeds } from "../rules/perks.ts";
import { timeToRevive } from "../rules/revival.ts";
import { STATS } from "../rules/stats.ts";
import { ACTIONS } from "../rules/turn.ts";
import { buildView, headerView, statViews, troubleViews } from "./being-views.ts";
import { askToAfflict, askToRevive, askToSwap, askToTreat } from "./care-dialogs.ts";
import { askForBlueprint, askToBuyMaterials, askToFit, askToSalvage } from "./crafting-dialogs.ts";
import { askToAid, askToSetLife, dyingTools } from "./dying-dialogs.ts";
import { lifeView } from "./life-view.ts";
import { askToRest, askToSpendTokens } from "./rest-dialogs.ts";

export class CharacterSheet extends SystemActorSheet<Being> {
  protected header(): object {
    return headerView(this.model);
  }

  protected isBlank(): boolean {
    return STATS.every((stat) => !this.model.stats[stat].value);
  }

  protected tabs(): Tab[] {
    const list = this.listOf.bind(this);
    return [
      this.playTab(
        "terra-magia/play",
        () => this.#playView(),
        () => buildView(this.model),
        "terra-magia/build",
      ),
      {
        ...INVENTORY,
        view: () => ({
          purses: ["gold"],
          lists: this.lists(
            list("weapon", WeaponModel),
            list("armor", ArmorModel),
            list("gear", GearModel),
            list("mod", ModModel),
          ),
        }),
      },
      {
        id: "abilities",
        label: "TM.Sheet.abilities",
        icon: "wand-sparkles",
        template: "kernel/lists",
        view: () => ({
          lists: this.lists(list("spell", SpellModel), list("perk", PerkModel), list("injury", InjuryModel)),
        }),
      },
      {
        id: "crafting",
        label: "TM.Sheet.crafting",
        icon: "hammer",
        template: "terra-magia/crafting",
        view: () => ({
          projects: this.#projects(),
          lists: this.lists({ ...list("blueprint", BlueprintModel), canAdd: false }),
        }),
      },
    ];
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
      lifeTools: this.#lifeTools(),
      stats: statViews(model, this.shortcut),
      troubles: this.lists(...wrong.filter(({ items }) => items.length)),
      lists: this.lists({ type: "ready", items: ready, canAdd: false, brief: true }),
    };
  }

  #lifeTools(): Tool[] {
    const { model, actor } = this;
    const tools = dyingTools(model, !game.user.isGM);
    if (model.life.state === "dying" && game.user.isGM)
      tools.push({ label: words("TM.Dying.call"), icon: "bullhorn", use: () => callForDeathCheck(actor) });
    if (model.isFallen && timeToRevive(model.state()) >= 0)
      tools.push({ label: words("TM.Revive.confirm"), icon: "ankh", use: () => askToRevive(model) });
    return tools;
  }

  #projects(): object[] {
    return this.model.itemsOf(ProjectModel).map((project) => ({
      id: project.id,
      name: project.name,
      percent: project.percentDone,
      left: project.tags().map(say).join(),
      finish:
        (game.user.isGM || !project.secondsLeft) &&
        words(project.secondsLeft ? "TM.Craft.finishNow" : "TM.Craft.collect"),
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
    if (!(item instanceof MadeModel)) return [];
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
      ).map(say);
    const arm = (item instanceof WeaponModel || item instanceof GearModel) && item.twoHanded && model.lameArm;
    return arm ? [words("TM.Sheet.barredBy", { name: arm.name })] : [];
  }

  /** An item dropped on the crafting tab is wanted for its blueprint. */
  protected override dropped(item: ItemModel, skipDialog: boolean): Promise<unknown> {
    return this.activeTab === "crafting" && item instanceof MadeModel && this.isEditable
      ? askForBlueprint(this.model, item)
      : super.dropped(item, skipDialog);
  }

  protected override commands(): Commands {
    const { model, actor } = this;
    const injury = (id: string): InjuryModel =>
      model.itemsOf(InjuryModel).find((one) => one.id === id) ?? refuse("KERNEL.Refused.gone", { name: id });
    const companions = (): Being[] =>
      knownActors(Being).filter(({ parent, isFallen }) => !isFallen && (parent.hasPlayerOwner || parent.isOwner));
    return {
      ...super.commands(),
      tool: ({ key, skip }) => this.#lifeTools()[Number(key)]?.use(skip),
      spend: ({ key }) => spendAction(actor, key),
      regain: ({ key }) => isOneOf(ACTIONS, key) && regainAction(model, key),
      engage: () => joinCombat([actor, ...companionsOf(Being, model).map(({ parent }) => parent)]),
      rest: ({ skip }) => askToRest(model, skip),
      tokens: () => askToSpendTokens(model),
      aid: ({ skip }) => askToAid(model, skip),
      afflict: () => askToAfflict(model),
      setLife: () => askToSetLife(model),
      stopSustaining: ({ key }) => stopSustaining(actor, key),
      treat: ({ key }) =>
        askToTreat(
          model,
          key ? injury(key) : undefined,
          companions().flatMap((one) => one.itemsOf(InjuryModel)),
        ),
      swap: ({ key }) => askToSwap(injury(key)),
      salvage: ({ key }) => askToSalvage(madeOf(this.item(key))),
      fit: ({ key }) =>
        model
          .itemsOf(ModModel)
          .filter(({ id }) => id === key)
          .map(askToFit)[0],
      blueprint: () => askForBlueprint(model),
      materials: () => askToBuyMaterials(model),
      finish: ({ key }) => finishProject(this.item(key).parent),
    };
  }
}

export class NpcSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { ...CharacterSheet.DEFAULT_OPTIONS, position: { width: 600, height: 560 } };

  protected override tabs(): Tab[] {
    return super.tabs().filter(({ id }) => id !== "crafting");
  }
}
