import { inputFor } from "../../../../kernel/applications/api/index.ts";
import {
  actorParts,
  type Control,
  control,
  figureView,
  type HeaderContext,
  NOTES_TAB,
  PLAY_TABS,
  SystemActorSheet,
  tab,
} from "../../../../kernel/applications/sheets/index.ts";
import type { ItemModel } from "../../../../kernel/data/index.ts";
import { i18nText } from "../../../../kernel/rules/index.ts";
import { localize, localizeText } from "../../../../kernel/utils/index.ts";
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
import { onLadder } from "../../rules/fate.ts";
import { boxesFor, slotsOf } from "../../rules/harm.ts";
import { ASPECTS, BOXES, MAGICS, PRIMARIES, type Track, TRACKS } from "../../rules/state.ts";
import { TERRIN_ACTIONS } from "./actions.ts";

export class TerrinActorSheet extends SystemActorSheet<TerrinActorModel> {
  static override DEFAULT_OPTIONS: object = { position: { width: 740, height: 700 }, actions: TERRIN_ACTIONS };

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
    const { model } = this;
    const { refresh, slots, used } = model.budget();
    const costs = [
      { name: i18nText("TE.Sheet.magic"), value: -PRIMARIES.filter((magic) => model.magics[magic]).length },
      { name: i18nText("TE.Sheet.extraStunts"), value: Math.min(0, slots - used) },
      { name: i18nText("KERNEL.Sheet.effects"), value: model.refresh.bonus },
    ];
    const parts = [
      { name: model.label("refresh.base"), value: model.refresh.base },
      ...costs.filter(({ value }) => value),
    ];
    const about = [
      model.aspects.concept,
      ...MAGICS.filter((magic) => model.magics[magic]).map((magic) => localize(`TE.Magic.${magic}`)),
    ].filter(Boolean);
    return model.kind.isCharacter
      ? {
          about,
          figures: [figureView("TE.Sheet.refresh", Math.max(1, refresh), parts)],
          counts: [inputFor(model, "fate")],
        }
      : { about };
  }

  protected isBlank(): boolean {
    return !this.model.aspects.concept && !Object.keys(this.model.skills).length;
  }

  #playView(): object {
    const { model } = this;
    const state = model.state();
    const skills = Object.entries(skillNames()).map(([key, name]) => ({
      key,
      name,
      rating: model.rating(key),
      drag: this.shortcut(`skill:${key}`, name),
    }));
    const ratings = [...new Set(skills.map(({ rating }) => rating))].sort((a, b) => b - a);
    const box = (track: Track, key: (typeof BOXES)[number], index: number): object => ({
      ...inputFor(model, `stress.${track}.${key}`),
      value: index + 1,
      label: localize("TE.Fact.stress", { box: index + 1, track: i18nText(`TE.Track.${track}`) }),
    });
    return {
      out: state.out,
      overspent: model.kind.isCharacter && model.budget().refresh < 1,
      aspects: ASPECTS.filter((key) => state.aspects[key]).map((key) => ({
        label: key === "concept" || key === "trouble" ? localize(`TE.Actor.FIELDS.aspects.${key}.label`) : "",
        text: state.aspects[key],
      })),
      rungs: ratings.map((rating) => ({
        label: localizeText(onLadder(rating)),
        skills: skills.filter((skill) => skill.rating === rating),
      })),
      tracks: TRACKS.map((track) => ({
        label: localize(`TE.Track.${track}`),
        boxes: BOXES.slice(0, boxesFor(state.toughness[track])).map((key, index) => box(track, key, index)),
      })),
      slots: slotsOf(state).map((slot) => ({
        ...inputFor(model, `consequences.${slot}.text`),
        ...(state.consequences[slot].recovery && {
          label: localize("TE.Sheet.recovering", { slot: i18nText(`TE.Slot.${slot}`) }),
        }),
      })),
      invokes: state.invokes.map(({ key, name, count, kind }) => ({
        key,
        name: localizeText(name),
        text: localize(`TE.Held.${kind}`, { count }),
      })),
    };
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
      lists: this.lists(...lists.filter(([has, { items }]) => has || items.length).map(([, list]) => list)),
    };
  }

  protected tabContext(id: string): object {
    switch (id) {
      case "play":
        return this.#playView();
      case "build":
        return { aspects: ASPECTS, skills: Object.keys(skillNames()), magics: MAGICS };
      case "stunts": {
        const note = localize("TE.Sheet.slots", { ...this.model.budget() });
        const stunts = { ...this.listOf("terrinStunt", StuntModel), note };
        return { lists: this.lists(stunts, this.listOf("terrinArtifact", ArtifactModel)) };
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
