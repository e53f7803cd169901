import { isOneOf, present, refuse, requireDistinctNames } from "../../../kernel/rules/index.ts";
import type { Action } from "./fate.ts";
import { type Budget, budgetOf } from "./magic.ts";
import { type Magic, MAGICS, PRIMARIES, type State } from "./state.ts";

/** The ratings of a new character's ten skills: one Great, two Good, three Fair and four Average. */
export const PYRAMID = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

/** Something of a magic that its player makes up. */
export interface Chosen {
  name: string;
  does: string;
}

/** What each magic leaves to the player, and how many. An Alchemist starts with up to three formulae. */
export const CHOSEN_BENEFITS: Partial<Record<Magic, { key: string; least: number; most: number }>> = {
  sorcery: { key: "manifestation", least: 2, most: 2 },
  seeing: { key: "power", least: 1, most: 1 },
  enchanting: { key: "artifact", least: 1, most: 1 },
  alchemy: { key: "formula", least: 0, most: 3 },
};

export function requireChosen(magic: Magic, chosen: readonly Chosen[]): void {
  const benefit = CHOSEN_BENEFITS[magic];
  const names = chosen.map(({ name }) => name);
  if (benefit && (names.length < benefit.least || names.includes(""))) refuse(`TE.Chosen.${benefit.key}.missing`);
  requireDistinctNames(names, "KERNEL.Refused.alreadyKnown");
}

export interface NewCharacter {
  aspects: State["aspects"];
  /** In the order of the pyramid. */
  skills: string[];
  magics: State["magics"];
  chosen: Record<Magic, Chosen[]>;
  stunts: { name: string; skill: string; action: Action }[];
}

/** An Enchanter's first artifact comes with the magic. */
export const startingBudget = (base: number, { magics, stunts }: Pick<NewCharacter, "magics" | "stunts">): Budget =>
  budgetOf(base, magics, stunts.length, Number(magics.enchanting));

/** Each secondary magic is paid for with an aspect. */
export function requireAspects({ aspects, magics }: Pick<NewCharacter, "aspects" | "magics">): void {
  const secondaries = MAGICS.filter((magic) => magics[magic] && !isOneOf(PRIMARIES, magic));
  if (present(Object.values(aspects)).length < secondaries.length) refuse("TE.Refused.needsAspect");
}
