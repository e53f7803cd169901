/** Invokes and Empower Artifact, which come after the dice are seen. */
import { say, words } from "../../../kernel/language.ts";
import { showDice } from "../../../kernel/modules/dice-so-nice.ts";
import { EVERYONE, isReadBy } from "../../../kernel/outcomes/audience.ts";
import { button, type Press } from "../../../kernel/outcomes/card-kind.ts";
import { amend } from "../../../kernel/outcomes/cards.ts";
import type { Transaction } from "../../../kernel/outcomes/transaction.ts";
import { previewOf } from "../../../kernel/outcomes/preview.ts";
import { actorAt, nameOf, owns, requireOwner, actorRef } from "../../../kernel/outcomes/who.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { changed, news, phrase, signed, type Text } from "../../../kernel/rules/text.ts";
import { recordOf } from "../../../kernel/rules/values.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { prompt } from "../../../kernel/sheets/prompt.ts";
import { distinct, modelsOf } from "../../../kernel/table/selection.ts";
import { moveFate } from "../actions/fate-points.ts";
import { knownAspects } from "../actions/roll.ts";
import type { Exchange, Side } from "../models/cards.ts";
import { type Aspect, Persona, personaAt, personaOf } from "../models/persona.ts";
import { castOfScene, currentStage, findStage } from "../models/stage.ts";
import { throwFate } from "../rolls/fate-roll.ts";
import { requireEssence } from "../rules/essence.ts";
import { INVOKE_BONUS, requireUnpaid } from "../rules/fate.ts";
import { requireMagic } from "../rules/magic.ts";
import { invokesOn, RESONANCE, spendInvoke } from "../rules/state.ts";

const SIDES = ["actor", "defender"] as const;
type SideKey = (typeof SIDES)[number];

interface Invoking {
  by: string;
  key: string;
  isFree: boolean;
  benefit: SideKey | "reroll" | "opposition";
}

export function requireOpen({ resolved, actor, defender }: Exchange, user: User): void {
  if (resolved) refuse("TE.Refused.resolved");
  if (!user.isGM && ![actor, defender].every((side) => !side || isReadBy(user, side.audience)))
    refuse("KERNEL.Refused.hiddenCard");
}

const inExchange = ({ actor, defender, target }: Exchange): Persona[] =>
  modelsOf(
    Persona,
    [actor.who, defender?.who, target].map((who) => who && actorAt(who.uuid)),
  );

const npcsFirst = (a: Persona, b: Persona): number => Number(a.parent.hasPlayerOwner) - Number(b.parent.hasPlayerOwner);

/** Whom this user could invoke as, those in the exchange first. */
const invokers = ({ data, user }: Press<Exchange>): Persona[] =>
  distinct([...inExchange(data).sort(npcsFirst), ...castOfScene()].filter(({ parent }) => owns(user, parent)));

const isAgainst = ({ actor, target }: Exchange, { parent }: Persona): boolean =>
  target?.uuid === parent.uuid || parent.hasPlayerOwner !== actorAt(actor.who.uuid)?.hasPlayerOwner;

/** An infusion that this roll has used up can still be paid for on it. */
const payable = ({ data, user }: Press<Exchange>, by: Persona): Aspect[] => [
  ...new Map(
    [...data.invoked, ...knownAspects(by, user, [...inExchange(data), ...castOfScene()])].map((aspect) => [
      aspect.key,
      aspect,
    ]),
  ).values(),
];

const sideOf = (data: Exchange, by: Persona): SideKey | undefined =>
  SIDES.find((side) => data[side]?.who.uuid === by.parent.uuid);

function withSide(data: Exchange, key: SideKey, change: (side: Side) => Partial<Side>): Exchange {
  const side = data[key] ?? refuse("KERNEL.Refused.rowClosed");
  return { ...data, [key]: { ...side, ...change(side) } };
}

/** Pays for an invoke, and returns the aspect's name and the exchange with that on record. */
function payInvoke(
  transaction: Transaction,
  press: Press<Exchange>,
  by: Persona,
  { key, isFree }: Invoking,
): { name: Text; data: Exchange } {
  const { data } = press;
  if (isFree) {
    const { name, kind } = by.invokes.find((held) => held.key === key) ?? refuse("TE.Refused.noInvoke");
    transaction.apply(by, (state) => spendInvoke(state, key));
    transaction.tell(by, news("TE.Fact.invokesFree", { name }));
    return { name, data: kind === "boost" ? data : { ...data, invoked: [...data.invoked, { key, name, owner: "" }] } };
  }
  const { name, owner } = payable(press, by).find((aspect) => aspect.key === key) ?? refuse("TE.Refused.noAspect");
  requireUnpaid(data.paid, key, say(name));
  transaction.tell(by, news("TE.Fact.invokesPaid", { name }));
  moveFate(transaction, by);
  const [attachedTo] = modelsOf(Persona, owner === by.parent.uuid ? [] : [actorAt(owner)]);
  if (attachedTo?.kind.isCharacter)
    transaction.apply(attachedTo, (state) => changed(state, { owed: state.owed + 1 }, news("TE.Fact.owed")));
  return { name, data: { ...data, paid: [...data.paid, key] } };
}

function askInvoking(form: Form, press: Press<Exchange>): Invoking {
  const { data } = press;
  const by = form.pick(
    "by",
    phrase("KERNEL.Party.who"),
    invokers(press),
    nameOf,
    phrase("KERNEL.Refused.nobodySelected"),
  );
  const ways = [
    ...by.invokes.map(({ key, name, count }) => ({ key, isFree: true, label: words("TE.Card.free", { name, count }) })),
    ...payable(press, by)
      .filter(({ key }) => !data.paid.includes(key))
      .map(({ key, name, owner }) => {
        const bearer = owner === by.parent.uuid ? undefined : actorAt(owner);
        const label = words(bearer ? "TE.Card.paidOn" : "TE.Card.paid", {
          name,
          bearer: bearer ? actorRef(bearer).name : "",
        });
        return { key, isFree: false, label };
      }),
  ];
  const { key, isFree } = form.pick(
    `aspect.${by.parent.uuid}`,
    phrase("TE.Roll.aspect"),
    ways,
    ({ label }) => label,
    phrase("TE.Refused.noAspect"),
  );
  const own = sideOf(data, by);
  const benefits: Partial<Record<Invoking["benefit"], string>> = {
    ...recordOf(
      SIDES.filter((side) => data[side]),
      (side) => words("TE.Card.plusTwo", { name: data[side]?.who.name ?? "" }),
    ),
    ...(own && { reroll: words("TE.Card.reroll") }),
    ...(!data.defender && { opposition: words("TE.Card.opposition") }),
  };
  const invoking = {
    by: by.parent.uuid,
    key,
    isFree,
    benefit: form.select(
      `benefit.${by.parent.uuid}`,
      phrase("TE.Card.benefit"),
      benefits as Record<Invoking["benefit"], string>,
      own ?? (!isAgainst(data, by) ? "actor" : data.defender ? "defender" : "opposition"),
      { wide: true },
    ),
  };
  previewOf(form, (transaction) => payInvoke(transaction, press, by, invoking));
  return invoking;
}

const invoke = button<Exchange, Invoking>({
  check(press) {
    requireOpen(press.data, press.user);
    if (!invokers(press).length) refuse("KERNEL.Refused.nobodySelected");
  },
  ask: (press, skip) =>
    prompt({ title: phrase("TE.Card.invoke"), icon: "quote-left", confirm: phrase("TE.Card.invoke"), skip }, (form) =>
      askInvoking(form, press),
    ),
  run: (press, invoking) =>
    amend(press, async (transaction) => {
      const by = personaOf(actorAt(invoking.by));
      requireOwner(by.parent, press.user);
      const { name, data } = payInvoke(transaction, press, by, invoking);
      if (invoking.benefit === "opposition" && !data.defender) return { ...data, raised: data.raised + INVOKE_BONUS };
      if (invoking.benefit !== "reroll")
        return withSide(data, invoking.benefit === "actor" ? "actor" : "defender", ({ bonuses }) => ({
          bonuses: [...bonuses, { name, value: INVOKE_BONUS }],
        }));
      const own = sideOf(data, by) ?? refuse("KERNEL.Refused.notYourRoll");
      const audience = data[own]?.audience ?? EVERYONE;
      const { roll: thrown, faces } = await throwFate(0, audience);
      await showDice([thrown], audience);
      return withSide(data, own, () => ({ faces }));
    }),
});

function enchanterOn({ data, key, user }: Press<Exchange>): { side: SideKey; enchanter: Persona } {
  const side = SIDES.find((one) => one === key) ?? "actor";
  const { who, empowered } = data[side] ?? refuse("KERNEL.Refused.rowClosed");
  const enchanter = personaAt(who);
  requireOpen(data, user);
  requireOwner(enchanter.parent, user);
  requireMagic(enchanter, "enchanting");
  if (empowered) refuse("TE.Refused.empowered");
  if (!enchanter.usableArtifacts.length) refuse("TE.Refused.noArtifact");
  requireEssence(findStage()?.essence ?? 0);
  return { side, enchanter };
}

/** It gives the Essence rating and no +2, for a fate point or a free invoke on the Essence. */
const empower = button<Exchange, boolean>({
  check: (press) => void enchanterOn(press),
  async ask(press, skip) {
    if (!invokesOn(enchanterOn(press).enchanter.state(), RESONANCE)) return false;
    return prompt(
      { title: phrase("TE.Benefit.empower"), icon: "gem", confirm: phrase("TE.Benefit.empower"), skip },
      (form) => form.check("resonance", phrase("TE.Card.withResonance"), true),
    );
  },
  run: (press, withResonance) =>
    amend(press, (transaction) => {
      const { side, enchanter } = enchanterOn(press);
      const bonus = { name: phrase("TE.Benefit.empower"), value: currentStage().essence };
      transaction.tell(enchanter, news("TE.Fact.empowers", { value: signed(bonus.value) }));
      if (withResonance) transaction.apply(enchanter, (state) => spendInvoke(state, RESONANCE));
      else moveFate(transaction, enchanter);
      return withSide(press.data, side, ({ bonuses }) => ({ empowered: true, bonuses: [...bonuses, bonus] }));
    }),
});

export const invokingButtons = { invoke, empower };
