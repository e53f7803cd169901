/** What a character's or an NPC's sheet shows. */
import { type Input, inputFor } from "../../../../kernel/applications/index.ts";
import { i18nText, present, signed } from "../../../../kernel/rules/index.ts";
import {
  control,
  figureView,
  type HeaderContext,
  type StatBlockContext,
  type StatusContext,
  traitLine,
} from "../../../../kernel/sheets/index.ts";
import { iconPath, localize, localizeText } from "../../../../kernel/utils/index.ts";
import type { TerrinActorModel } from "../../data/actor/character.ts";
import { BonusItemModel } from "../../data/item.ts";
import { skillNames } from "../../data/skills.ts";
import { onLadder } from "../../rules/fate.ts";
import { boxesFor, slotsOf } from "../../rules/harm.ts";
import { ASPECTS, BOXES, MAGICS, PRIMARIES, type Slot, SLOTS, type State, TRACKS } from "../../rules/state.ts";

const stressTracks = (character: TerrinActorModel, { toughness }: State): HeaderContext["tracks"] =>
  TRACKS.map((track) => ({
    label: localize(`TE.Track.${track}`),
    boxes: BOXES.slice(0, boxesFor(toughness[track])).map((key, index) => ({
      ...inputFor(character, `stress.${track}.${key}`),
      value: String(index + 1),
      label: localize("TE.Fact.stress", { box: index + 1, track: i18nText(`TE.Track.${track}`) }),
    })),
  }));

const slotLabel = ({ consequences }: State, slot: Slot): string =>
  consequences[slot].recovery
    ? localize("TE.Sheet.recovering", { slot: i18nText(`TE.Slot.${slot}`) })
    : localize(`TE.Slot.${slot}`);

const INVOKE_ICONS = {
  scene: iconPath("terrin/scroll-quill"),
  lasting: iconPath("terrin/scroll-quill"),
  boost: iconPath("electricity/thunder-struck"),
  essence: iconPath("magic/sparkles"),
  infusion: iconPath("magic/fizzing-flask"),
};

const statusesOf = (state: State): StatusContext[] => [
  ...(state.out
    ? [
        {
          key: "out",
          name: localize("TE.Actor.FIELDS.out.label"),
          detail: "",
          img: iconPath("harm/knocked-out-stars"),
          tint: "harm",
        },
      ]
    : []),
  ...SLOTS.filter((slot) => state.consequences[slot].text).map((slot) => ({
    key: slot,
    name: state.consequences[slot].text,
    detail: slotLabel(state, slot),
    img: iconPath("harm/bandage-roll"),
    tint: "harm",
  })),
  ...state.invokes.map(({ key, name, count, kind }) => ({
    key,
    name: localizeText(name),
    detail: localize(`TE.Held.${kind}`, { count }),
    img: INVOKE_ICONS[kind],
    tint: "",
    controls: [control("pass", "TE.Sheet.pass", "right-left"), control("discard", "TE.Sheet.discard", "xmark")],
  })),
];

export function headerContext(character: TerrinActorModel): HeaderContext {
  const { refresh, slots, used } = character.budget();
  const state = character.state();
  const costs = [
    { name: i18nText("TE.Sheet.magic"), value: -PRIMARIES.filter((magic) => character.magics[magic]).length },
    { name: i18nText("TE.Sheet.extraStunts"), value: Math.min(0, slots - used) },
    { name: i18nText("KERNEL.Sheet.effects"), value: character.refresh.bonus },
  ];
  const parts = [
    { name: character.label("refresh.base"), value: character.refresh.base },
    ...costs.filter(({ value }) => value),
  ];
  const magics = MAGICS.filter((magic) => character.magics[magic]).map((magic) => localize(`TE.Magic.${magic}`));
  return {
    about: present([character.aspects.concept, ...magics]),
    tracks: stressTracks(character, state),
    statuses: statusesOf(state),
    ...(character.kind.isCharacter && {
      figures: [figureView("TE.Sheet.refresh", Math.max(1, refresh), parts)],
      counts: [{ ...inputFor(character, "fate"), short: localize("TE.Sheet.fate") }],
    }),
  };
}

interface PlayContext extends StatBlockContext {
  overspent: boolean;
  aspects: { label: string; text: string }[];
  rungs: { label: string; skills: StatBlockContext["skills"] }[];
  slots: Input[];
}

export function playContext(
  character: TerrinActorModel,
  shortcut: (roll: string, name: string) => string,
): PlayContext {
  const state = character.state();
  const skills = Object.entries(skillNames())
    .map(([key, name]) => ({ key, name, rating: character.rating(key), drag: shortcut(`skill:${key}`, name) }))
    .map((skill) => ({ ...skill, amount: signed(skill.rating) }))
    .sort((a, b) => b.rating - a.rating);
  const aspects = ASPECTS.filter((key) => state.aspects[key]).map((key) => ({
    label: key === "concept" || key === "trouble" ? localize(`TE.Actor.FIELDS.aspects.${key}.label`) : "",
    text: state.aspects[key],
  }));
  const aspectLine = {
    label: localize("TE.Actor.FIELDS.aspects.label"),
    text: aspects.map(({ text }) => text).join(" · "),
  };
  return {
    overspent: character.kind.isCharacter && character.budget().refresh < 1,
    aspects,
    rungs: [...Map.groupBy(skills, ({ rating }) => rating)].map(([rating, own]) => ({
      label: localizeText(onLadder(rating)),
      skills: own,
    })),
    slots: slotsOf(state).map((slot) => ({
      ...inputFor(character, `consequences.${slot}.text`),
      label: slotLabel(state, slot),
    })),
    stats: [],
    // Anything that an NPC has no rating in is rolled from one that they have, by choosing it in the dialog.
    skills: skills.filter(({ rating }, index) => rating || !index),
    traits: [...(aspects.length ? [aspectLine] : []), ...character.itemsOf(BonusItemModel).map(traitLine)],
    uses: [],
  };
}
