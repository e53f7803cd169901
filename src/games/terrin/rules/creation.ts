import { isOneOf, present, refuse } from "../../../kernel/rules/index.ts";
import type { Action } from "./fate.ts";
import { type Budget, budgetOf } from "./magic.ts";
import { MAGICS, PRIMARIES, type State } from "./state.ts";

/** The ratings of a new character's ten skills: one Great, two Good, three Fair and four Average. */
export const PYRAMID = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

export interface NewCharacter {
  aspects: State["aspects"];
  /** In the order of the pyramid. */
  skills: string[];
  magics: State["magics"];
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
