/** Free invokes come with an aspect, and go when it does. */
import { actorsInWorld, modelsOf } from "../../../kernel/data/index.ts";
import {
  changed,
  i18nText,
  isOneOf,
  listOf,
  publicLine,
  refuse,
  type Text,
  valueAt,
} from "../../../kernel/rules/index.ts";
import { applyRuleAndPost } from "../../../kernel/table/index.ts";
import { defineAction, definePublicAction, report, Transaction } from "../../../kernel/transactions/index.ts";
import { actorAt, actorRef, isRuled, notifyOnError, requireOwner } from "../../../kernel/utils/index.ts";
import { TerrinActorModel } from "../data/actor/character.ts";
import { RitualModel } from "../data/item.ts";
import { ruleFor } from "../rules/intents.ts";
import { type FreeInvokes, SLOTS, spendInvoke } from "../rules/state.ts";
import { findAspect } from "./roll.ts";

export const newInvokes = (
  name: Text,
  kind: FreeInvokes["kind"],
  count = 1,
  key: string = foundry.utils.randomID(),
): FreeInvokes => ({
  key,
  name,
  kind,
  count,
});

export const grant = (transaction: Transaction, character: TerrinActorModel, held: FreeInvokes): void =>
  transaction.apply(character, ruleFor({ kind: "gain", held }));

/** Takes some free invokes from whoever holds them. With no GM online, that is as far as this user can write. */
export function dropInvokes(transaction: Transaction, isGone: (held: FreeInvokes) => boolean): void {
  for (const holder of actorsInWorld(TerrinActorModel).filter(
    (one) => one.parent.isOwner && transaction.state(one).invokes.some(isGone),
  )) {
    transaction.allow(holder);
    transaction.apply(holder, (state) => changed(state, { invokes: state.invokes.filter((held) => !isGone(held)) }));
  }
}

function hasLostItsAspect(transaction: Transaction, { key, ritual }: FreeInvokes): boolean {
  if (ritual)
    return !listOf(valueAt(transaction.documents.get(ritual), "system.preparations")).some(
      (one) => valueAt(one, "id") === key,
    );
  const [uuid = "", part] = key.split(":");
  if (part === undefined) return false;
  const [bearer] = modelsOf(TerrinActorModel, [actorAt(uuid)]);
  return !bearer || (isOneOf(SLOTS, part) && !transaction.state(bearer).consequences[part].text);
}

/** Ends the free invokes on a consequence that has healed, a bearer who is gone, or a preparation that is no more. */
export const dropLostInvokes = (transaction: Transaction): void =>
  dropInvokes(transaction, (held) => hasLostItsAspect(transaction, held));

const sweep = defineAction("terrin.dropLostInvokes", dropLostInvokes);

/** A consequence can be cleared, and a ritual deleted, by hand. */
export function onChangedByHand(document: Actor | Item, ...rest: unknown[]): void {
  const isOurs = document.system instanceof TerrinActorModel || document.system instanceof RitualModel;
  if (!isOurs || rest.at(-1) !== game.user.id || isRuled(Object(rest.at(-2)) as object)) return;
  const trial = new Transaction();
  dropLostInvokes(trial);
  if (trial.close().length) void notifyOnError(sweep);
}

export const giveUpInvoke = defineAction(
  "terrin.giveUpInvoke",
  (transaction, character: TerrinActorModel, key: string) =>
    applyRuleAndPost(transaction, character, i18nText("TE.Sheet.invokes"), "xmark", (state) => ({
      ...spendInvoke(state, key),
      facts: [publicLine("TE.Fact.discards", { name: state.invokes.find((held) => held.key === key)?.name ?? "" })],
    })),
);

export const passInvoke = definePublicAction(
  "terrinPassInvoke",
  (transaction, giver: TerrinActorModel, taker: TerrinActorModel, aspect: string) => {
    requireOwner(giver.parent, transaction.user);
    const held = findAspect(giver.invokes, aspect) ?? refuse("TE.Refused.noInvoke");
    if (giver === taker) refuse("KERNEL.Refused.self");
    transaction.allow(taker);
    transaction.apply(giver, (state) => spendInvoke(state, held.key));
    grant(transaction, taker, { ...held, count: 1, kind: held.kind === "infusion" ? "lasting" : held.kind });
    return report(i18nText("TE.Sheet.pass"), "right-left", { speaker: actorRef(giver.parent) });
  },
);
