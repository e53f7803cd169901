import type { Commands } from "../../../kernel/commands.ts";
import { say, words } from "../../../kernel/language.ts";
import type { ItemModel } from "../../../kernel/models/item-model.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { SystemActorSheet, type Tab } from "../../../kernel/sheets/actor-sheet.ts";
import { inputFor } from "../../../kernel/sheets/input.ts";
import { type Control, control } from "../../../kernel/sheets/item-rows.ts";
import { confirmThen } from "../../../kernel/sheets/prompt.ts";
import { figureView, groupsView } from "../../../kernel/sheets/views.ts";
import { concede } from "../actions/fate-points.ts";
import { giveUpInvoke } from "../actions/invokes.ts";
import { lastNight } from "../actions/magic.ts";
import { Artifact, Edge, Manifestation, Power, Recipe, Ritual, Stunt } from "../models/items.ts";
import type { Persona } from "../models/persona.ts";
import { skillNames } from "../models/skills.ts";
import { onLadder } from "../rules/fate.ts";
import { boxesFor, concessionPoints, slotsOf } from "../rules/harm.ts";
import { ASPECTS, BOXES, MAGICS, PRIMARIES, type Track, TRACKS } from "../rules/state.ts";
import { askForMagic, askToChannel, askToLearnFormula } from "./magic-dialogs.ts";
import { openScene } from "./scene-window.ts";
import { askToCompel, askToDeclare, askToPass, askToTakeHit, askToTreat } from "./story-dialogs.ts";

export class PersonaSheet extends SystemActorSheet<Persona> {
  static override DEFAULT_OPTIONS = { ...SystemActorSheet.DEFAULT_OPTIONS, position: { width: 740, height: 700 } };

  protected header(): object {
    const { model } = this;
    const { refresh, slots, used } = model.budget();
    const costs = [
      { name: phrase("TE.Sheet.magic"), value: -PRIMARIES.filter((magic) => model.magics[magic]).length },
      { name: phrase("TE.Sheet.extraStunts"), value: Math.min(0, slots - used) },
      { name: phrase("KERNEL.Sheet.effects"), value: model.refresh.bonus },
    ];
    const parts = [
      { name: model.labelAt("refresh.base"), value: model.refresh.base },
      ...costs.filter(({ value }) => value),
    ];
    const about = [
      model.aspects.concept,
      ...MAGICS.filter((magic) => model.magics[magic]).map((magic) => words(`TE.Magic.${magic}`)),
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
    const box = (track: Track, key: string, index: number): object => ({
      ...inputFor(model, `stress.${track}.${key}`),
      value: index + 1,
      label: words("TE.Fact.stress", { box: index + 1, track: phrase(`TE.Track.${track}`) }),
    });
    return {
      out: state.out,
      overspent: model.kind.isCharacter && model.budget().refresh < 1,
      aspects: ASPECTS.filter((key) => state.aspects[key]).map((key) => ({
        label: key === "concept" || key === "trouble" ? words(`TE.Field.aspects.${key}`) : "",
        text: state.aspects[key],
      })),
      rungs: ratings.map((rating) => ({
        label: say(onLadder(rating)),
        skills: skills.filter((skill) => skill.rating === rating),
      })),
      tracks: TRACKS.map((track) => ({
        label: words(`TE.Track.${track}`),
        boxes: BOXES.slice(0, boxesFor(state.toughness[track])).map((key, index) => box(track, key, index)),
      })),
      slots: slotsOf(state).map((slot) => ({
        ...inputFor(model, `consequences.${slot}.text`),
        ...(state.consequences[slot].recovery && {
          label: words("TE.Sheet.recovering", { slot: phrase(`TE.Slot.${slot}`) }),
        }),
      })),
      invokes: state.invokes.map(({ key, name, count, kind }) => ({
        key,
        name: say(name),
        text: words(`TE.Held.${kind}`, { count }),
      })),
    };
  }

  #magicView(): object {
    const { magics } = this.model;
    const lists = [
      [magics.sorcery, this.listOf("terrinManifestation", Manifestation)],
      [magics.seeing, this.listOf("terrinPower", Power)],
      [magics.alchemy, this.listOf("terrinFormula", Recipe)],
      [magics.ritual, this.listOf("terrinRitual", Ritual)],
    ] as const;
    return {
      magics,
      hasNone: !Object.values(magics).some(Boolean),
      lists: this.lists(...lists.filter(([has, { items }]) => has || items.length).map(([, list]) => list)),
    };
  }

  protected tabs(): Tab[] {
    const { model } = this;
    const build = (): object =>
      groupsView(model, {
        "TE.Field.aspects.label": ASPECTS.map((key) => `aspects.${key}`),
        "TE.Sheet.pyramid": Object.keys(skillNames()).map((key) => `skills.${key}.rating`),
        "TE.Sheet.other": [
          "refresh.base",
          "extremeUsed",
          "lastNightUsed",
          ...(game.user.isGM ? MAGICS.map((magic) => `magics.${magic}`) : []),
        ],
      });
    const stunts = (): object => ({
      lists: this.lists(
        { ...this.listOf("terrinStunt", Stunt), note: words("TE.Sheet.slots", { ...model.budget() }) },
        this.listOf("terrinArtifact", Artifact),
      ),
    });
    return [
      this.playTab("terrin/play", () => this.#playView(), build),
      { id: "stunts", label: "TE.Sheet.stunts", icon: "star", template: "kernel/lists", view: stunts },
      {
        id: "magic",
        label: "TE.Sheet.magic",
        icon: "wand-sparkles",
        template: "terrin/magic",
        view: () => this.#magicView(),
      },
    ];
  }

  protected canUse(item: ItemModel): boolean {
    return !(item instanceof Edge);
  }

  protected override itemControls(item: ItemModel): Control[] {
    return item instanceof Recipe && !this.model.lastNightUsed
      ? [control("lastNight", "TE.Benefit.lastNight", "moon")]
      : [];
  }

  protected override commands(): Commands {
    const { model, actor } = this;
    return {
      ...super.commands(),
      scene: openScene,
      hit: () => askToTakeHit(model),
      treat: () => askToTreat(model),
      compel: () => askToCompel(model),
      declare: () => askToDeclare(model),
      concede: ({ skip }) =>
        confirmThen(
          phrase("TE.Sheet.concede"),
          phrase("TE.Sheet.concedeWarning", { points: concessionPoints(model) }),
          () => concede(actor),
          skip,
        ),
      pass: ({ key }) => askToPass(model, key),
      discard: ({ key }) => giveUpInvoke(model, key),

      takeMagic: () => askForMagic(model),
      channel: () => askToChannel(model),
      learnFormula: () => askToLearnFormula(model),
      lastNight: ({ key }) => lastNight(this.item(key).parent),
    };
  }
}
