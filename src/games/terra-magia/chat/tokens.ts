/** What the buttons that spend Terra Tokens share. */
import { type Press, requireUnlapsed } from "../../../kernel/chat/index.ts";
import { modelsOf } from "../../../kernel/data/index.ts";
import { bareState, type Bearer } from "../../../kernel/engine/index.ts";
import { type ActorRef, i18nText, type Text } from "../../../kernel/rules/index.ts";
import type { Transaction } from "../../../kernel/transactions/index.ts";
import { actorAt, requireOwner } from "../../../kernel/utils/index.ts";
import { creatureAt, CreatureModel } from "../data/actor/creature.ts";
import { tableExceptions } from "../data/settings.ts";
import { spendTokens } from "../rules/tokens.ts";

/** Refuses unless the presser can spend this many of a roller's tokens on their roll on this card. */
export function requireTokens(press: Press<unknown>, who: ActorRef, cost: number): void {
  const creature = creatureAt(who);
  requireOwner(creature.parent, press.user);
  requireUnlapsed(press, who);
  spendTokens(creature.state(), cost);
}

export const payTokens = (transaction: Transaction, who: ActorRef, cost: number): void =>
  transaction.apply(creatureAt(who), (state) => spendTokens(state, cost));

export const rerollLabel = (cost: number): Text => i18nText("TM.Tokens.reroll", { cost });

/** The rules that set a roller's prices. One who has been deleted has the table's. */
export const rulesOfRoller = ({ uuid }: ActorRef): Bearer =>
  modelsOf(CreatureModel, [actorAt(uuid)])[0]?.state() ?? bareState(tableExceptions());
