import { action } from "../../../kernel/hooks.ts";
import type { ActorRef } from "../../../kernel/models/card-model.ts";
import { audienceFor, EVERYONE } from "../../../kernel/outcomes/audience.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import type { Transaction } from "../../../kernel/outcomes/transaction.ts";
import { requireWriter, sharedStep } from "../../../kernel/outcomes/requests.ts";
import { isUnknownToPlayers, requireGM, requireOwner, actorRef } from "../../../kernel/outcomes/who.ts";
import { oneLine, readOptions, readWords, tidy } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import type { Compel } from "../models/cards.ts";
import { type Persona, personaAt, personaOf } from "../models/persona.ts";
import { writableStage } from "../models/stage.ts";
import * as harm from "../rules/harm.ts";
import { changeFate, gainInvokes, spendInvoke } from "../rules/state.ts";
import { findAspect, knownAspects } from "./roll.ts";

/** Spends a point, or moves the points by some other amount. An NPC's are the GM's points for the scene. */
export function moveFate(transaction: Transaction, persona: Persona, by = -1): void {
  if (persona.kind.isCharacter) transaction.apply(persona, (state) => changeFate(state, by));
  else transaction.apply(writableStage(), (state) => changeFate(state, by));
}

export const declare = action("terrinDeclare", (actor: unknown, detail: unknown) =>
  transact((transaction) => {
    const persona = personaOf(actor);
    transaction.tell(
      persona,
      news("KERNEL.Fact.text", {
        text: readWords(detail, phrase("TE.Sheet.declare")),
      }),
    );
    moveFate(transaction, persona);
    return report(phrase("TE.Sheet.declare"), "feather", { speaker: actorRef(persona.parent) });
  }),
);

/** The GM compels for free. A player pays to compel someone else, and names their own character as `by`. */
export const compel = action("terrinCompel", (actor: unknown, options: unknown) =>
  transact((transaction) => {
    const victim = personaOf(actor);
    const { aspect, text, by } = readOptions(options, ["aspect", "text", "by"]);
    const proposer = by ? personaOf(by) : undefined;
    if (proposer) requireOwner(proposer.parent);
    else requireGM();
    if (proposer && proposer !== victim) moveFate(transaction, proposer);
    const found =
      findAspect(knownAspects(proposer ?? victim, game.user, [victim]), aspect) ?? refuse("TE.Refused.noAspect");
    const data: Compel = { who: actorRef(victim.parent), aspect: found.name, text: oneLine(text), answered: false };
    return {
      type: "terrinCompel",
      data,
      speaker: proposer && actorRef(proposer.parent),
      audience: isUnknownToPlayers(victim.parent) ? audienceFor("gm") : EVERYONE,
    };
  }),
);

export const concede = action("terrinConcede", (actor: unknown) =>
  transact((transaction) => {
    const persona = personaOf(actor);
    moveFate(transaction, persona, harm.concessionPoints(persona));
    transaction.apply(persona, harm.concede);
    return report(phrase("TE.Sheet.concede"), "flag", { speaker: actorRef(persona.parent) });
  }),
);

const handOver = sharedStep("terrin.pass", (transaction, { from, to, key }: { from: ActorRef; to: ActorRef; key: string }, user) => {
  const [giver, taker] = [personaAt(from), personaAt(to)];
  requireOwner(giver.parent, user);
  requireWriter(taker.parent.isOwner);
  const held = findAspect(giver.invokes, key) ?? refuse("TE.Refused.noInvoke");
  if (giver === taker) refuse("KERNEL.Refused.self");
  transaction.apply(giver, (state) => spendInvoke(state, held.key));
  transaction.apply(taker, (state) =>
    gainInvokes(state, { ...held, count: 1, kind: held.kind === "infusion" ? "lasting" : held.kind }),
  );
  return report(phrase("TE.Sheet.pass"), "right-left", { speaker: from });
});

export const passInvoke = action("terrinPassInvoke", (giver: unknown, taker: unknown, aspect: unknown) =>
  handOver({ from: actorRef(personaOf(giver).parent), to: actorRef(personaOf(taker).parent), key: tidy(aspect) }),
);
