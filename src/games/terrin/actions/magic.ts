import { action } from "../../../kernel/hooks.ts";
import { named, words } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import type { ActorRef } from "../../../kernel/models/card-model.ts";
import { EVERYONE } from "../../../kernel/outcomes/audience.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import { enactRule } from "../../../kernel/outcomes/enact.ts";
import type { Transaction } from "../../../kernel/outcomes/transaction.ts";
import { sharedStep } from "../../../kernel/outcomes/requests.ts";
import { requireOwner, actorRef } from "../../../kernel/outcomes/who.ts";
import { readOnScale } from "../../../kernel/rolls/scale.ts";
import { plain, readChoice, readOptions, readWords, within } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { changed, news, phrase } from "../../../kernel/rules/text.ts";
import { isOneOf } from "../../../kernel/rules/values.ts";
import { Recipe, Ritual } from "../models/items.ts";
import { ownerOf, type Persona, personaAt, personaOf } from "../models/persona.ts";
import { skillNames } from "../models/skills.ts";
import { currentStage } from "../models/stage.ts";
import { DIFFICULTY } from "../rolls/fate-roll.ts";
import { requireCastable } from "../rules/essence.ts";
import { LADDER } from "../rules/fate.ts";
import { fillSlot } from "../rules/harm.ts";
import { beginBrewing, madeLastNight, requireMagic, requireRefresh } from "../rules/magic.ts";
import { changeFate, type Magic, MAGICS, PRIMARIES, type Slot, SLOT_VALUES, SLOTS } from "../rules/state.ts";
import { newHeld } from "./resolve.ts";
import { aimFor, draftExchange } from "./roll.ts";
import { changeSources } from "./scene.ts";

/** What each magic puts on the sheet: the type of each item, and the language key of its name. */
const BENEFITS: Record<Magic, [type: string, name: string][]> = {
  sorcery: [
    ["terrinStunt", "channel"],
    ["terrinStunt", "resonance"],
    ["terrinManifestation", "manifestation"],
    ["terrinManifestation", "manifestation"],
  ],
  seeing: [
    ["terrinPower", "hypersensitivity"],
    ["terrinPower", "redirection"],
    ["terrinPower", "power"],
  ],
  enchanting: [
    ["terrinStunt", "empower"],
    ["terrinArtifact", "artifact"],
  ],
  alchemy: [
    ["terrinStunt", "lastNight"],
    ["terrinFormula", "formula"],
    ["terrinFormula", "formula"],
    ["terrinFormula", "formula"],
  ],
  ritual: [],
};

/** On a scratch transaction it is the dialog's preview. `aspect` is the one that pays for a secondary magic. */
export function initiate(transaction: Transaction, persona: Persona, magic: Magic, aspect: unknown): void {
  const name = phrase(`TE.Magic.${magic}`);
  const isPrimary = isOneOf(PRIMARIES, magic);
  if (persona.magics[magic]) refuse("TE.Refused.hasMagic", { magic: name });
  if (isPrimary && persona.inPlay && !game.user.isGM) refuse("TE.Refused.primaryInPlay");
  const paying = isPrimary
    ? ""
    : (Object.entries(persona.aspects).find(
        ([key, text]) => text && (key === aspect || plain(text) === plain(aspect)),
      )?.[1] ?? refuse("TE.Refused.needsAspect"));
  const magics = { ...persona.magics, [magic]: true };
  const budget = persona.budget({ magics, artifacts: Number(magic === "enchanting") });
  if (persona.kind.isCharacter) requireRefresh(budget);
  const told = news(isPrimary ? "TE.Fact.paysRefresh" : "TE.Fact.paysAspect", { magic: name, text: paying, ...budget });
  transaction.apply(persona, (state) =>
    changeFate({ ...state, magics }, state.inPlay ? 0 : Math.min(0, Math.max(0, budget.refresh) - state.fate)),
  );
  transaction.tell(persona, told);
  for (const [type, key] of BENEFITS[magic]) {
    const system = {
      description: `<p>${words(`TE.BenefitAbout.${key}`)}</p>`,
      ...(type === "terrinStunt" && { free: true, bonus: 0 }),
    };
    transaction.createItem(persona, { type, name: words(`TE.Benefit.${key}`), system });
    transaction.tell(persona, phrase("TE.Fact.gains", { name: phrase(`TE.Benefit.${key}`) }));
  }
}

export const takeMagic = action("terrinTakeMagic", (actor: unknown, magic: unknown, options?: unknown) =>
  transact((transaction) => {
    const persona = personaOf(actor);
    initiate(
      transaction,
      persona,
      readChoice(magic, phrase("TE.Sheet.magic"), named(MAGICS, "TE.Magic")),
      readOptions(options, ["aspect"]).aspect,
    );
    return report(phrase("TE.Sheet.takeMagic"), "wand-sparkles", { speaker: actorRef(persona.parent) });
  }),
);

const drain = sharedStep("terrin.channel", (transaction, { who, slot }: { who: ActorRef; slot: Slot }, user) => {
  const sorcerer = personaAt(who);
  requireOwner(sorcerer.parent, user);
  requireMagic(sorcerer, "sorcery");
  transaction.apply(sorcerer, (state) => fillSlot(state, slot, { text: words("TE.Roll.drained"), drained: true }));
  const source = {
    id: foundry.utils.randomID(),
    name: phrase("TE.Scene.channelledBy", { name: who.name }),
    rating: SLOT_VALUES[slot],
    isTime: false,
    isChannelled: true,
  };
  changeSources(transaction, (sources) => [...sources, source], [sorcerer]);
  return report(phrase("TE.Benefit.channel"), "fire", { speaker: who, audience: EVERYONE });
});

export const channel = action("terrinChannel", (actor: unknown, slot: unknown) =>
  drain({
    who: actorRef(personaOf(actor).parent),
    slot: readChoice(slot, phrase("TE.Sheet.consequences"), named(SLOTS, "TE.Slot")),
  }),
);

const CRAFT_OPTIONS = ["modifier", "helpers", "stunts", "difficulty"] as const;

const recipeOf = (value: unknown): Recipe => modelOf(Recipe, value, phrase("TYPES.Item.terrinFormula"));
const ritualOf = (value: unknown): Ritual => modelOf(Ritual, value, phrase("TYPES.Item.terrinRitual"));

function atLeastOf(raw: unknown, least: number): number {
  return within(readOnScale(raw, DIFFICULTY) ?? least, DIFFICULTY.label, { min: least, max: DIFFICULTY.max });
}

export const brew = action("terrinBrew", (item: unknown, options?: unknown) =>
  transact((transaction) => {
    const recipe = recipeOf(item);
    const given = readOptions(options, CRAFT_OPTIONS);
    transaction.apply(ownerOf(recipe), (state) => beginBrewing(state, currentStage().sources));
    return draftExchange(
      ownerOf(recipe),
      { ...given, difficulty: given.difficulty ?? LADDER.fair, skill: "juryRig", action: "advantage" },
      { heading: recipe.name, aim: { kind: "brew", name: recipe.function || recipe.name } },
    );
  }),
);

export const lastNight = action("terrinLastNight", (item: unknown) => {
  const recipe = recipeOf(item);
  return enactRule(ownerOf(recipe), phrase("TE.Benefit.lastNight"), "flask", (state) =>
    madeLastNight(state, newHeld(recipe.function || recipe.name, "boost")),
  );
});

export const learnFormula = action("terrinLearnFormula", (actor: unknown, name: unknown, options?: unknown) =>
  transact(() => {
    const alchemist = personaOf(actor);
    const given = readOptions(options, ["skill", ...CRAFT_OPTIONS]);
    const aim = {
      kind: "learn" as const,
      name: readWords(name, phrase("KERNEL.name")),
    };
    requireMagic(alchemist, "alchemy");
    return draftExchange(
      alchemist,
      { skill: "juryRig", ...given, difficulty: atLeastOf(given.difficulty, LADDER.great) },
      { heading: aim.name, aim },
    );
  }),
);

export const prepareRitual = action("terrinPrepareRitual", (item: unknown, options: unknown) =>
  transact(() => {
    const ritual = ritualOf(item);
    const given = readOptions(options, ["aspect", "skill", ...CRAFT_OPTIONS]);
    const name = readWords(given.aspect, phrase("TE.Roll.aspect"));
    requireMagic(ownerOf(ritual), "ritual");
    return draftExchange(
      ownerOf(ritual),
      { ...given, action: "advantage", difficulty: atLeastOf(given.difficulty, ritual.rating) },
      { heading: ritual.name, aim: { kind: "prepare", ritual: ritual.id, name } },
    );
  }),
);

/** With an `action` it is opposed, and is rolled with the ritual's rating in place of a skill. */
export const castRitual = action("terrinCastRitual", (item: unknown, options?: unknown) =>
  transact((transaction) => {
    const ritual = ritualOf(item);
    const { name, rating, preparations } = ritual;
    const caster = ownerOf(ritual);
    const given = readOptions(options, ["action", "aspect", "difficulty", "target"]);
    requireMagic(caster, "ritual");
    requireCastable(rating, preparations.length, currentStage().essence);
    transaction.editItem(caster, ritual, { preparations: [] });
    transaction.apply(caster, (state) =>
      changed(
        state,
        { invokes: state.invokes.filter(({ key }) => !preparations.some(({ id }) => id === key)) },
        news("TE.Fact.casts", { name }),
      ),
    );
    if (!given.action) return report(name, "hat-wizard", { speaker: actorRef(caster.parent) });
    return draftExchange(
      caster,
      { ...given, skill: Object.keys(skillNames())[0] },
      { heading: name, aim: aimFor(caster, given), rating: { name, value: rating } },
    );
  }),
);
