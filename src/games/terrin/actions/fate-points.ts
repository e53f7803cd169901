import { EVERYONE, i18nText, oneLine, publicLine, readWords, refuse } from "../../../kernel/rules/index.ts";
import { applyRuleAndPost } from "../../../kernel/table/index.ts";
import { definePublicAction, report, type Transaction } from "../../../kernel/transactions/index.ts";
import {
  actorRef,
  audienceFor,
  isUnknownToPlayers,
  owns,
  requireGM,
  requireOwner,
} from "../../../kernel/utils/index.ts";
import type { TerrinActorModel } from "../data/actor/character.ts";
import { currentScene } from "../data/actor/scene.ts";
import type { Compel } from "../data/message.ts";
import { changeFate } from "../rules/state.ts";
import { findAspect, knownAspects } from "./roll.ts";
import * as harm from "../rules/harm.ts";

/** Spends a point, or moves the points by some other amount. An NPC's are the GM's points for the scene. */
export function moveFate(transaction: Transaction, character: TerrinActorModel, by = -1): void {
  if (character.kind.isCharacter) return transaction.apply(character, (state) => changeFate(state, by));
  if (owns(transaction.user, character.parent)) transaction.allow(currentScene());
  transaction.apply(currentScene(), (state) => changeFate(state, by));
}

export const readDetail = (raw: unknown): string => readWords(raw, i18nText("TE.Roll.detail"));

export const declare = definePublicAction(
  "terrinDeclare",
  (transaction, character: TerrinActorModel, detail: string) => {
    requireOwner(character.parent, transaction.user);
    transaction.addFacts(character, publicLine("KERNEL.Fact.text", { text: detail }));
    moveFate(transaction, character);
    return report(i18nText("TE.Sheet.declare"), "feather", { speaker: actorRef(character.parent) });
  },
);

/** The GM compels for free. A player pays to compel someone else, and names their own character as `by`. */
export const compel = definePublicAction(
  "terrinCompel",
  (
    transaction,
    victim: TerrinActorModel,
    { aspect, text, by: proposer }: { aspect: string; text: string; by: TerrinActorModel | undefined },
  ) => {
    const { user } = transaction;
    if (proposer) requireOwner(proposer.parent, user);
    else requireGM(user);
    if (proposer && proposer !== victim) moveFate(transaction, proposer);
    const found = findAspect(knownAspects(proposer ?? victim, user, [victim]), aspect) ?? refuse("TE.Refused.noAspect");
    const data: Compel = { who: actorRef(victim.parent), aspect: found.name, text: oneLine(text), answered: false };
    return {
      type: "terrinCompel",
      data,
      speaker: proposer && actorRef(proposer.parent),
      audience: isUnknownToPlayers(victim.parent) ? audienceFor("gm", user) : EVERYONE,
    };
  },
);

export const concede = definePublicAction("terrinConcede", (transaction, character: TerrinActorModel) => {
  moveFate(transaction, character, harm.concessionPoints(character));
  return applyRuleAndPost(transaction, character, i18nText("TE.Sheet.concede"), "flag", harm.concede);
});
