import { readLine } from "../../../kernel/data/index.ts";
import {
  EVERYONE,
  i18nText,
  isOneOf,
  publicLine,
  refuse,
  slug,
  type Text,
  within,
} from "../../../kernel/rules/index.ts";
import { applyRuleAndPost } from "../../../kernel/table/index.ts";
import {
  action,
  definePublicAction,
  defineRoll,
  type Draft,
  postCard,
  report,
  Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, isUnknownToPlayers, type ItemData, localize, requireOwner } from "../../../kernel/utils/index.ts";
import { ownerOf, type TerrinActorModel } from "../data/actor/character.ts";
import { currentScene } from "../data/actor/scene.ts";
import type { FormulaModel, RitualModel } from "../data/item.ts";
import { DIFFICULTY } from "../dice/fate-roll.ts";
import { type Chosen, CHOSEN_BENEFITS, requireChosen } from "../rules/creation.ts";
import { enoughEssence, requireCastable, TIMES_OF_POWER } from "../rules/essence.ts";
import { LADDER } from "../rules/fate.ts";
import { fillSlot } from "../rules/harm.ts";
import { beginBrewing, madeLastNight, requireMagic, requireRefresh } from "../rules/magic.ts";
import { changeFate, type Magic, PRIMARIES, type Slot, SLOT_VALUES } from "../rules/state.ts";
import { dropInvokes, dropLostInvokes, newInvokes } from "./invokes.ts";
import { type Bonuses, type Contest, draftExchange, NO_BONUSES, purposeOf } from "./roll.ts";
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

interface MagicOptions {
  /** The one that pays for a secondary magic. */
  aspect?: string | undefined;
  /** Without these, as from a macro, the magic's entries are left for the player to name. */
  chosen?: Chosen[];
}

/** On a scratch transaction it is the dialog's preview. */
export function gainMagic(
  transaction: Transaction,
  character: TerrinActorModel,
  magic: Magic,
  { aspect, chosen }: MagicOptions,
): void {
  const name = i18nText(`TE.Magic.${magic}`);
  const isPrimary = isOneOf(PRIMARIES, magic);
  if (character.magics[magic]) refuse("TE.Refused.hasMagic", { magic: name });
  if (isPrimary && character.inPlay && !transaction.user.isGM) refuse("TE.Refused.primaryInPlay");
  const paying = isPrimary
    ? ""
    : (Object.entries(character.aspects).find(
        ([key, text]) => text && (key === aspect || slug(text) === slug(aspect)),
      )?.[1] ?? refuse("TE.Refused.needsAspect"));
  const magics = { ...character.magics, [magic]: true };
  const budget = character.budget({ magics, artifacts: Number(magic === "enchanting") });
  if (character.kind.isCharacter) requireRefresh(budget);
  const told = publicLine(isPrimary ? "TE.Fact.paysRefresh" : "TE.Fact.paysAspect", {
    magic: name,
    text: paying,
    ...budget,
  });
  transaction.apply(character, (state) =>
    changeFate({ ...state, magics }, state.inPlay ? 0 : Math.min(0, Math.max(0, budget.refresh) - state.fate)),
  );
  transaction.addFacts(character, told);
  gainBenefits(transaction, character, magic, chosen);
}

const paragraph = (text: string): string => (text ? `<p>${Handlebars.escapeExpression(text)}</p>` : "");

function namedBenefit(type: string, key: string, chosen: Chosen): ItemData {
  const label = i18nText(`TE.Benefit.${key}`);
  const does = readLine(chosen.does, label);
  const about = paragraph(localize(`TE.BenefitAbout.Named.${key}`));
  const hasFunction = ["terrinArtifact", "terrinFormula"].includes(type);
  const system = hasFunction ? { function: does, description: about } : { description: paragraph(does) + about };
  return { type, name: readLine(chosen.name, label), system };
}

export function gainBenefits(
  transaction: Transaction,
  character: TerrinActorModel,
  magic: Magic,
  chosen?: Chosen[],
): void {
  if (chosen) requireChosen(magic, chosen);
  const unused = [...(chosen ?? [])];
  const gain = (item: ItemData, name: Text = item.name): void => {
    transaction.createItem(character, item);
    transaction.addFacts(character, i18nText("TE.Fact.gains", { name }));
  };
  for (const [type, key] of BENEFITS[magic]) {
    if (chosen && key === CHOSEN_BENEFITS[magic]?.key) {
      const next = unused.shift();
      if (next) gain(namedBenefit(type, key, next));
      continue;
    }
    const system = {
      description: `<p>${localize(`TE.BenefitAbout.${key}`)}</p>`,
      ...(type === "terrinStunt" && { free: true, bonus: 0 }),
    };
    gain({ type, name: localize(`TE.Benefit.${key}`), system }, i18nText(`TE.Benefit.${key}`));
  }
}

export const takeMagic = definePublicAction(
  "terrinTakeMagic",
  (transaction, character: TerrinActorModel, magic: Magic, options: MagicOptions) => {
    requireOwner(character.parent, transaction.user);
    gainMagic(transaction, character, magic, options);
    return report(i18nText("TE.Sheet.takeMagic"), "wand-sparkles", { speaker: actorRef(character.parent) });
  },
);

export const channel = definePublicAction("terrinChannel", (transaction, sorcerer: TerrinActorModel, slot: Slot) => {
  requireOwner(sorcerer.parent, transaction.user);
  requireMagic(sorcerer, "sorcery");
  dropLostInvokes(transaction);
  transaction.apply(sorcerer, (state) => fillSlot(state, slot, { text: localize("TE.Roll.drained"), drained: true }));
  // Everyone reads the scene's sources, so one who has not appeared is not named there.
  const who = { ...actorRef(sorcerer.parent), ...(isUnknownToPlayers(sorcerer.parent) && { hidden: true }) };
  const source = {
    id: foundry.utils.randomID(),
    name: i18nText("TE.Scene.channelledBy", { name: who }),
    rating: SLOT_VALUES[slot],
    isTime: false,
    isChannelled: true,
  };
  changeSources(transaction, (sources) => [...sources, source], [sorcerer]);
  return report(i18nText("TE.Benefit.channel"), "fire", { speaker: who, audience: EVERYONE });
});

type CraftOptions = Bonuses & { difficulty: number | null };

const atLeastOf = (difficulty: number | null, least: number): number =>
  within(difficulty ?? least, DIFFICULTY.label, { min: least, max: DIFFICULTY.max });

const postBrew = defineRoll("terrin.brew", (transaction, alchemyFormula: FormulaModel, draft: Draft) => {
  transaction.relyOn(currentScene(), TIMES_OF_POWER);
  transaction.apply(ownerOf(alchemyFormula), (state) => beginBrewing(state, currentScene().sources));
  return draft;
});

export const brew = action("terrinBrew", async (alchemyFormula: FormulaModel, given: CraftOptions) => {
  beginBrewing(ownerOf(alchemyFormula).state(), currentScene().sources);
  const draft = await draftExchange(
    ownerOf(alchemyFormula),
    { ...given, difficulty: given.difficulty ?? LADDER.fair, skill: "juryRig", action: "advantage" },
    { heading: alchemyFormula.name, purpose: { kind: "brew", name: alchemyFormula.function || alchemyFormula.name } },
  );
  return postBrew(alchemyFormula, draft);
});

export const lastNight = definePublicAction("terrinLastNight", (transaction, alchemyFormula: FormulaModel) => {
  return applyRuleAndPost(transaction, ownerOf(alchemyFormula), i18nText("TE.Benefit.lastNight"), "flask", (state) =>
    madeLastNight(state, newInvokes(alchemyFormula.function || alchemyFormula.name, "boost")),
  );
});

export const learnFormula = action(
  "terrinLearnFormula",
  async (alchemist: TerrinActorModel, name: string, given: CraftOptions & { skill: string }) => {
    const purpose = { kind: "learn" as const, name };
    requireMagic(alchemist, "alchemy");
    return postCard(
      await draftExchange(
        alchemist,
        { ...given, action: "overcome", difficulty: atLeastOf(given.difficulty, LADDER.great) },
        { heading: purpose.name, purpose },
      ),
    );
  },
);

export const prepareRitual = action(
  "terrinPrepareRitual",
  async (ritual: RitualModel, { aspect: name, ...given }: CraftOptions & { aspect: string; skill: string }) => {
    requireMagic(ownerOf(ritual), "ritual");
    return postCard(
      await draftExchange(
        ownerOf(ritual),
        { ...given, action: "advantage", difficulty: atLeastOf(given.difficulty, ritual.rating) },
        { heading: ritual.name, purpose: { kind: "prepare", ritual: ritual.id, name } },
      ),
    );
  },
);

function spendPreparations(transaction: Transaction, ritual: RitualModel): void {
  const { name, rating, preparations } = ritual;
  const caster = ownerOf(ritual);
  requireOwner(caster.parent, transaction.user);
  requireMagic(caster, "ritual");
  requireCastable(rating, preparations.length, currentScene().essence);
  transaction.relyOn(currentScene(), enoughEssence(rating));
  transaction.editItem(caster, ritual, { preparations: [] });
  transaction.addFacts(caster, publicLine("TE.Fact.casts", { name }));
  dropInvokes(transaction, ({ key }) => preparations.some(({ id }) => id === key));
}

const postCasting = defineRoll("terrin.castRitual", (transaction, ritual: RitualModel, draft: Draft) => {
  spendPreparations(transaction, ritual);
  return draft;
});

/** With an `action` it is opposed, and is rolled with the ritual's rating in place of a skill. */
export const castRitual = action(
  "terrinCastRitual",
  async (
    ritual: RitualModel,
    given: Partial<Pick<Contest, "action" | "difficulty" | "target">> & { aspect?: string },
  ) => {
    const { name, rating } = ritual;
    const caster = ownerOf(ritual);
    const { action: opposed, difficulty = null, target } = given;
    spendPreparations(new Transaction(), ritual);
    const draft = opposed
      ? await draftExchange(
          caster,
          { ...NO_BONUSES, action: opposed, difficulty, target, skill: "" },
          { heading: name, purpose: purposeOf(caster, given), rating: { name, value: rating } },
        )
      : report(name, "hat-wizard", { speaker: actorRef(caster.parent) });
    return postCasting(ritual, draft);
  },
);
