import type { ItemModel } from "../../../../kernel/data/index.ts";
import {
  actorParts,
  type Control,
  control,
  type HeaderContext,
  NOTES_TAB,
  PLAY_TABS,
  STAT_BLOCK_OPTIONS,
  SystemActorSheet,
  tab,
} from "../../../../kernel/sheets/index.ts";
import { localize, templatePath } from "../../../../kernel/utils/index.ts";
import type { TerrinActorModel } from "../../data/actor/character.ts";
import {
  ArtifactModel,
  BonusItemModel,
  FormulaModel,
  ManifestationModel,
  PowerModel,
  RitualModel,
  StuntModel,
} from "../../data/item.ts";
import { skillNames } from "../../data/skills.ts";
import { ASPECTS, MAGICS } from "../../rules/state.ts";
import { TERRIN_ACTIONS } from "./actions.ts";
import { headerContext, playContext } from "./contexts.ts";

export class TerrinActorSheet extends SystemActorSheet<TerrinActorModel> {
  static override DEFAULT_OPTIONS: object = { actions: TERRIN_ACTIONS };

  static override PARTS = actorParts({
    play: "terrin/play",
    build: "terrin/build",
    stunts: "kernel/item-lists",
    magic: "terrin/magic",
  });

  static override TABS = {
    primary: {
      tabs: [
        ...PLAY_TABS,
        tab("stunts", "TE.Sheet.stunts", "star"),
        tab("magic", "TE.Sheet.magic", "wand-sparkles"),
        NOTES_TAB,
      ],
    },
  };

  protected headerContext(): HeaderContext {
    return headerContext(this.model);
  }

  #magicView(): object {
    const { magics } = this.model;
    const lists = [
      [magics.sorcery, this.listOf("terrinManifestation", ManifestationModel)],
      [magics.seeing, this.listOf("terrinPower", PowerModel)],
      [magics.alchemy, this.listOf("terrinFormula", FormulaModel)],
      [magics.ritual, this.listOf("terrinRitual", RitualModel)],
    ] as const;
    return {
      magics,
      hasNone: !Object.values(magics).some(Boolean),
      ...this.lists(...lists.filter(([has, { items }]) => has || items.length).map(([, list]) => list)),
    };
  }

  protected tabContext(id: string): object {
    switch (id) {
      case "play":
        return playContext(this.model, this.shortcut);
      case "build":
        return { aspects: ASPECTS, skills: Object.keys(skillNames()), magics: MAGICS };
      case "stunts": {
        const note = localize("TE.Sheet.slots", { ...this.model.budget() });
        const stunts = { ...this.listOf("terrinStunt", StuntModel), note };
        return this.lists(stunts, this.listOf("terrinArtifact", ArtifactModel));
      }
      default:
        return this.#magicView();
    }
  }

  protected canUse(item: ItemModel): boolean {
    return !(item instanceof BonusItemModel);
  }

  protected override itemControls(item: ItemModel): Control[] {
    return item instanceof FormulaModel && !this.model.lastNightUsed
      ? [control("lastNight", "TE.Benefit.lastNight", "moon")]
      : [];
  }
}

export class TerrinNpcSheet extends TerrinActorSheet {
  static override DEFAULT_OPTIONS: object = STAT_BLOCK_OPTIONS;

  static override PARTS = { ...TerrinActorSheet.PARTS, play: { template: templatePath("terrin/stat-block") } };
}
