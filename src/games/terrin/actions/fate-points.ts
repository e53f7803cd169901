import { audienceFor, EVERYONE } from "../../../kernel/chat/audience.ts";
import { oneLine, readOptions, readWords } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { applyAndReport, macroAction } from "../../../kernel/transactions/actions.ts";
import { report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef, isUnknownToPlayers } from "../../../kernel/utils/actor-ref.ts";
import { requireGM, requireOwner } from "../../../kernel/utils/permissions.ts";
import type { Compel } from "../data/message.ts";
import { type Persona, personaOf } from "../models/persona.ts";
import { currentStage } from "../models/stage.ts";
import * as harm from "../rules/harm.ts";
import { changeFate } from "../rules/state.ts";
import { findAspect, knownAspects } from "./roll.ts";

/** Spends a point, or moves the points by some other amount. An NPC's are the GM's points for the scene. */
export function moveFate(transaction: Transaction, persona: Persona, by = -1): void {
  if (persona.kind.isCharacter) transaction.apply(persona, (state) => changeFate(state, by));
  else transaction.apply(currentStage(), (state) => changeFate(state, by));
}

export const readDetail = (raw: unknown): string => readWords(raw, phrase("TE.Roll.detail"));

export const declare = macroAction("terrinDeclare", (transaction, actor: unknown, detail: unknown) => {
  const persona = personaOf(actor);
  requireOwner(persona.parent, transaction.user);
  transaction.tell(persona, news("KERNEL.Fact.text", { text: readDetail(detail) }));
  moveFate(transaction, persona);
  return report(phrase("TE.Sheet.declare"), "feather", { speaker: actorRef(persona.parent) });
});

/** The GM compels for free. A player pays to compel someone else, and names their own character as `by`. */
export const compel = macroAction("terrinCompel", (transaction, actor: unknown, options: unknown) => {
  const { user } = transaction;
  const victim = personaOf(actor);
  const { aspect, text, by } = readOptions(options, ["aspect", "text", "by"]);
  const proposer = by ? personaOf(by) : undefined;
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
});

export const concede = macroAction("terrinConcede", (transaction, actor: unknown) => {
  const persona = personaOf(actor);
  moveFate(transaction, persona, harm.concessionPoints(persona));
  return applyAndReport(transaction, persona, phrase("TE.Sheet.concede"), "flag", harm.concede);
});
