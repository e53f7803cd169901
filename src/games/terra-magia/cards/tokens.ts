/** What the buttons that spend Terra Tokens share. */
import type { Who } from "../../../kernel/models/card-model.ts";
import type { Audience } from "../../../kernel/outcomes/audience.ts";
import type { Ledger } from "../../../kernel/outcomes/ledger.ts";
import { requireOwner } from "../../../kernel/outcomes/who.ts";
import { rollDie, showDice } from "../../../kernel/rolls/dice.ts";
import { readWhole } from "../../../kernel/rules/entry.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { beingAt } from "../actions/settle.ts";
import { spendTokens } from "../rules/tokens.ts";

export function requireTokens(who: Who, cost: number, user: User): void {
  const being = beingAt(who);
  requireOwner(being.parent, user);
  spendTokens(being.state(), cost);
}

export const payTokens = (ledger: Ledger, who: Who, cost: number): void =>
  ledger.apply(beingAt(who), (state) => spendTokens(state, cost));

export async function rollAgain(sides: number, audience: Audience): Promise<number> {
  const { roll, face } = await rollDie(sides, audience);
  await showDice([roll], audience);
  return face;
}

/** A face that another client rolled. */
export const readFace = (face: unknown, sides: number): number =>
  readWhole(face, phrase("TM.Check.dice"), { min: 1, max: sides });

export const rerollLabel = (cost: number): Text => phrase("TM.Tokens.reroll", { cost });
