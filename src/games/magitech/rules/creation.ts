import {
  i18nText,
  recordOf,
  refuse,
  requireBudget,
  requireDistinctNames,
  sum,
  within,
} from "../../../kernel/rules/index.ts";
import { type Attribute, ATTRIBUTES, MAX_RATING } from "./character.ts";

/** What a new character may have. */
export const START = {
  attribute: 2,
  attributePoints: 5,
  generousPoints: 7,
  skillPoints: 5,
  skillCap: 3,
  flaws: 3,
} as const;

/** The book's weapons are not public, so these are ours. A range is in metres. */
export const STARTING_WEAPONS = {
  sidearm: { skill: "ranged", defense: "dodge", damage: 4, range: 20 },
  blade: { skill: "melee", defense: "dodge", damage: 4, range: 1 },
  maul: { skill: "melee", defense: "brace", damage: 4, range: 1 },
} as const;
export type StartingWeapon = keyof typeof STARTING_WEAPONS;

export interface NewCharacter {
  attributes: Record<Attribute, number>;
  /** The GM allows 7 points in place of 5. */
  isGenerous: boolean;
  skills: Record<string, number>;
  /** The ranks that the archetype gives, as the book lists them. */
  archetypeRanks: number;
  mastery: string;
  flaws: string[];
  perks: string[];
}

export const BUDGETS = recordOf(["attributes", "skills"], (key) => i18nText(`MC.Create.Budget.${key}`));

export const attributeBudget = ({
  attributes,
  isGenerous,
}: Pick<NewCharacter, "attributes" | "isGenerous">): [spent: number, allowed: number] => [
  sum(Object.values(attributes)) - START.attribute * ATTRIBUTES.length,
  isGenerous ? START.generousPoints : START.attributePoints,
];

export const skillBudget = ({
  skills,
  archetypeRanks,
}: Pick<NewCharacter, "skills" | "archetypeRanks">): [spent: number, allowed: number] => [
  sum(Object.values(skills)),
  START.skillPoints + archetypeRanks,
];

export function requireMastery({ skills, mastery }: Pick<NewCharacter, "skills" | "mastery">): void {
  if (!skills[mastery]) refuse("MC.Refused.mastery");
}

/** There is a Perk for each Flaw at most, and none is taken twice. */
export function requireTraits({ flaws, perks }: Pick<NewCharacter, "flaws" | "perks">): void {
  requireBudget(i18nText("MC.List.magitechFlaw.heading"), flaws.length, START.flaws);
  if (perks.length > flaws.length) refuse("MC.Refused.perks");
  for (const names of [flaws, perks]) requireDistinctNames(names, "KERNEL.Refused.alreadyKnown");
}

export function requireLegal(character: NewCharacter): void {
  requireBudget(BUDGETS.attributes, ...attributeBudget(character));
  requireBudget(BUDGETS.skills, ...skillBudget(character));
  for (const key of ATTRIBUTES)
    within(character.attributes[key], i18nText(`MC.Attribute.${key}`), { min: START.attribute, max: MAX_RATING });
  for (const [key, rank] of Object.entries(character.skills))
    within(rank, i18nText(`MC.Skill.${key}`), { min: 0, max: START.skillCap });
  requireMastery(character);
  requireTraits(character);
}
