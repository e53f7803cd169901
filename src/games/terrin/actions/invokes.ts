/** Free invokes come with an aspect, and go when it does. */
import { isRuled } from "../../../kernel/documents/writes.ts";
import { attempt } from "../../../kernel/language.ts";
import { tidy } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { changed, news, phrase, type Text } from "../../../kernel/rules/text.ts";
import { isOneOf, listOf, valueAt } from "../../../kernel/rules/values.ts";
import { everyone, modelsOf } from "../../../kernel/table/selection.ts";
import { applyAndReport, defineAction, macroAction } from "../../../kernel/transactions/actions.ts";
import { report, Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorAt, actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import { Ritual } from "../models/items.ts";
import { Persona, personaOf } from "../models/persona.ts";
import { intend } from "../rules/intents.ts";
import { type Held, SLOTS, spendInvoke } from "../rules/state.ts";
import { findAspect } from "./roll.ts";

export const newHeld = (name: Text, kind: Held["kind"], count = 1, key: string = foundry.utils.randomID()): Held => ({
  key,
  name,
  kind,
  count,
});

export const grant = (transaction: Transaction, persona: Persona, held: Held): void =>
  transaction.apply(persona, intend({ kind: "gain", held }));

/** Takes some free invokes from whoever holds them. With no GM online, that is as far as this user can write. */
export function dropInvokes(transaction: Transaction, isGone: (held: Held) => boolean): void {
  for (const holder of everyone(Persona).filter(
    (one) => one.parent.isOwner && transaction.state(one).invokes.some(isGone),
  )) {
    transaction.allow(holder);
    transaction.apply(holder, (state) => changed(state, { invokes: state.invokes.filter((held) => !isGone(held)) }));
  }
}

function hasLostItsAspect(transaction: Transaction, { key, ritual }: Held): boolean {
  if (ritual)
    return !listOf(valueAt(transaction.documents.get(ritual), "system.preparations")).some(
      (one) => valueAt(one, "id") === key,
    );
  const [uuid = "", part] = key.split(":");
  if (part === undefined) return false;
  const [bearer] = modelsOf(Persona, [actorAt(uuid)]);
  return !bearer || (isOneOf(SLOTS, part) && !transaction.state(bearer).consequences[part].text);
}

/** Ends the free invokes on a consequence that has healed, a bearer who is gone, or a preparation that is no more. */
export const dropLostInvokes = (transaction: Transaction): void =>
  dropInvokes(transaction, (held) => hasLostItsAspect(transaction, held));

const sweep = defineAction("terrin.dropLostInvokes", dropLostInvokes);

/** A consequence can be cleared, and a ritual deleted, by hand. */
export function onChangedByHand(document: Actor | Item, ...rest: unknown[]): void {
  const isOurs = document.system instanceof Persona || document.system instanceof Ritual;
  if (!isOurs || rest.at(-1) !== game.user.id || isRuled(Object(rest.at(-2)) as object)) return;
  const trial = new Transaction();
  dropLostInvokes(trial);
  if (trial.close().length) void attempt(sweep);
}

export const giveUpInvoke = defineAction("terrin.giveUpInvoke", (transaction, persona: Persona, key: string) =>
  applyAndReport(transaction, persona, phrase("TE.Sheet.invokes"), "xmark", (state) => ({
    ...spendInvoke(state, key),
    facts: [news("TE.Fact.discards", { name: state.invokes.find((held) => held.key === key)?.name ?? "" })],
  })),
);

export const passInvoke = macroAction(
  "terrinPassInvoke",
  (transaction, from: unknown, to: unknown, aspect: unknown) => {
    const [giver, taker] = [personaOf(from), personaOf(to)];
    requireOwner(giver.parent, transaction.user);
    const held = findAspect(giver.invokes, tidy(aspect)) ?? refuse("TE.Refused.noInvoke");
    if (giver === taker) refuse("KERNEL.Refused.self");
    transaction.allow(taker);
    transaction.apply(giver, (state) => spendInvoke(state, held.key));
    grant(transaction, taker, { ...held, count: 1, kind: held.kind === "infusion" ? "lasting" : held.kind });
    return report(phrase("TE.Sheet.pass"), "right-left", { speaker: actorRef(giver.parent) });
  },
);
