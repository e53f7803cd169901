import { EVERYONE } from "../../../kernel/chat/audience.ts";
import { action } from "../../../kernel/hooks.ts";
import { named, words } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { readOnScale } from "../../../kernel/rolls/scale.ts";
import { plain, readChoice, readOptions, readWords, within } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { isOneOf } from "../../../kernel/rules/values.ts";
import { applyAndReport, defineRoll, macroAction, postCard } from "../../../kernel/transactions/actions.ts";
import { type Draft, report, Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef, isUnknownToPlayers } from "../../../kernel/utils/actor-ref.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import { Recipe, Ritual } from "../models/items.ts";
import { ownerOf, type Persona, personaOf } from "../models/persona.ts";
import { skillNames } from "../models/skills.ts";
import { currentStage } from "../models/stage.ts";
import { DIFFICULTY } from "../rolls/fate-roll.ts";
import { requireCastable } from "../rules/essence.ts";
import { LADDER } from "../rules/fate.ts";
import { fillSlot } from "../rules/harm.ts";
import { beginBrewing, madeLastNight, requireMagic, requireRefresh } from "../rules/magic.ts";
import { changeFate, type Magic, MAGICS, PRIMARIES, SLOT_VALUES, SLOTS } from "../rules/state.ts";
import { dropInvokes, dropLostInvokes, newHeld } from "./invokes.ts";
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
  if (isPrimary && persona.inPlay && !transaction.user.isGM) refuse("TE.Refused.primaryInPlay");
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

export const takeMagic = macroAction(
  "terrinTakeMagic",
  (transaction, actor: unknown, magic: unknown, options?: unknown) => {
    const persona = personaOf(actor);
    requireOwner(persona.parent, transaction.user);
    initiate(
      transaction,
      persona,
      readChoice(magic, phrase("TE.Sheet.magic"), named(MAGICS, "TE.Magic")),
      readOptions(options, ["aspect"]).aspect,
    );
    return report(phrase("TE.Sheet.takeMagic"), "wand-sparkles", { speaker: actorRef(persona.parent) });
  },
);

export const channel = macroAction("terrinChannel", (transaction, actor: unknown, wanted: unknown) => {
  const sorcerer = personaOf(actor);
  const slot = readChoice(wanted, phrase("TE.Sheet.consequences"), named(SLOTS, "TE.Slot"));
  requireOwner(sorcerer.parent, transaction.user);
  requireMagic(sorcerer, "sorcery");
  dropLostInvokes(transaction);
  transaction.apply(sorcerer, (state) => fillSlot(state, slot, { text: words("TE.Roll.drained"), drained: true }));
  // Everyone reads the scene's sources, so one who has not appeared is not named there.
  const who = { ...actorRef(sorcerer.parent), ...(isUnknownToPlayers(sorcerer.parent) && { hidden: true }) };
  const source = {
    id: foundry.utils.randomID(),
    name: phrase("TE.Scene.channelledBy", { name: who }),
    rating: SLOT_VALUES[slot],
    isTime: false,
    isChannelled: true,
  };
  changeSources(transaction, (sources) => [...sources, source], [sorcerer]);
  return report(phrase("TE.Benefit.channel"), "fire", { speaker: who, audience: EVERYONE });
});

const CRAFT_OPTIONS = ["modifier", "helpers", "stunts", "difficulty"] as const;

const recipeOf = (value: unknown): Recipe => modelOf(Recipe, value, phrase("TYPES.Item.terrinFormula"));
const ritualOf = (value: unknown): Ritual => modelOf(Ritual, value, phrase("TYPES.Item.terrinRitual"));

function atLeastOf(raw: unknown, least: number): number {
  return within(readOnScale(raw, DIFFICULTY) ?? least, DIFFICULTY.label, { min: least, max: DIFFICULTY.max });
}

const postBrew = defineRoll("terrin.brew", (transaction, recipe: Recipe, draft: Draft) => {
  transaction.apply(ownerOf(recipe), (state) => beginBrewing(state, currentStage().sources));
  return draft;
});

export const brew = action("terrinBrew", async (item: unknown, options?: unknown) => {
  const recipe = recipeOf(item);
  const given = readOptions(options, CRAFT_OPTIONS);
  beginBrewing(ownerOf(recipe).state(), currentStage().sources);
  const draft = await draftExchange(
    ownerOf(recipe),
    { ...given, difficulty: given.difficulty ?? LADDER.fair, skill: "juryRig", action: "advantage" },
    { heading: recipe.name, aim: { kind: "brew", name: recipe.function || recipe.name } },
  );
  return postBrew(recipe, draft);
});

export const lastNight = macroAction("terrinLastNight", (transaction, item: unknown) => {
  const recipe = recipeOf(item);
  return applyAndReport(transaction, ownerOf(recipe), phrase("TE.Benefit.lastNight"), "flask", (state) =>
    madeLastNight(state, newHeld(recipe.function || recipe.name, "boost")),
  );
});

export const learnFormula = action("terrinLearnFormula", async (actor: unknown, name: unknown, options?: unknown) => {
  const alchemist = personaOf(actor);
  const given = readOptions(options, ["skill", ...CRAFT_OPTIONS]);
  const aim = { kind: "learn" as const, name: readWords(name, phrase("KERNEL.name")) };
  requireMagic(alchemist, "alchemy");
  return postCard(
    await draftExchange(
      alchemist,
      { skill: "juryRig", ...given, difficulty: atLeastOf(given.difficulty, LADDER.great) },
      { heading: aim.name, aim },
    ),
  );
});

export const prepareRitual = action("terrinPrepareRitual", async (item: unknown, options: unknown) => {
  const ritual = ritualOf(item);
  const given = readOptions(options, ["aspect", "skill", ...CRAFT_OPTIONS]);
  const name = readWords(given.aspect, phrase("TE.Roll.aspect"));
  requireMagic(ownerOf(ritual), "ritual");
  return postCard(
    await draftExchange(
      ownerOf(ritual),
      { ...given, action: "advantage", difficulty: atLeastOf(given.difficulty, ritual.rating) },
      { heading: ritual.name, aim: { kind: "prepare", ritual: ritual.id, name } },
    ),
  );
});

function spendPreparations(transaction: Transaction, ritual: Ritual): void {
  const { name, rating, preparations } = ritual;
  const caster = ownerOf(ritual);
  requireOwner(caster.parent, transaction.user);
  requireMagic(caster, "ritual");
  requireCastable(rating, preparations.length, currentStage().essence);
  transaction.editItem(caster, ritual, { preparations: [] });
  transaction.tell(caster, news("TE.Fact.casts", { name }));
  dropInvokes(transaction, ({ key }) => preparations.some(({ id }) => id === key));
}

const postCasting = defineRoll("terrin.castRitual", (transaction, ritual: Ritual, draft: Draft) => {
  spendPreparations(transaction, ritual);
  return draft;
});

/** With an `action` it is opposed, and is rolled with the ritual's rating in place of a skill. */
export const castRitual = action("terrinCastRitual", async (item: unknown, options?: unknown) => {
  const ritual = ritualOf(item);
  const { name, rating } = ritual;
  const caster = ownerOf(ritual);
  const given = readOptions(options, ["action", "aspect", "difficulty", "target"]);
  spendPreparations(new Transaction(), ritual);
  const draft = given.action
    ? await draftExchange(
        caster,
        { ...given, skill: Object.keys(skillNames())[0] },
        { heading: name, aim: aimFor(caster, given), rating: { name, value: rating } },
      )
    : report(name, "hat-wizard", { speaker: actorRef(caster.parent) });
  return postCasting(ritual, draft);
});
