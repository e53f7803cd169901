/** Invokes and Empower Artifact, which come after the dice are seen. */
import { type Form, prompt } from "../../../kernel/applications/index.ts";
import { button, cardOf, ChatCard, type Press, requireUnlapsed } from "../../../kernel/chat/index.ts";
import { eachOnce, modelsOf } from "../../../kernel/data/index.ts";
import { previewOf } from "../../../kernel/dialogs/index.ts";
import { showDice } from "../../../kernel/dice/index.ts";
import {
  changed,
  i18nText,
  passes,
  publicLine,
  readInteger,
  recordOf,
  refuse,
  signed,
  type Text,
} from "../../../kernel/rules/index.ts";
import type { Transaction } from "../../../kernel/transactions/index.ts";
import {
  actorAt,
  actorRef,
  isReadBy,
  localize,
  localizeText,
  nameOf,
  owns,
  ownsRef,
  requireOwner,
} from "../../../kernel/utils/index.ts";
import { moveFate } from "../actions/fate-points.ts";
import { knownAspects } from "../actions/roll.ts";
import { type Aspect, characterAt, characterOf, TerrinActorModel } from "../data/actor/character.ts";
import { charactersInScene, currentScene, findScene } from "../data/actor/scene.ts";
import type { Exchange, Side } from "../data/message.ts";
import { rollFateDice } from "../dice/fate-roll.ts";
import { EXACT_ESSENCE, requireEssence } from "../rules/essence.ts";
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

/** The target of a private roll answers it without reading it. */
export function requireOpen({ resolved, actor, defender, target }: Exchange, user: User): void {
  if (resolved) refuse("TE.Refused.resolved");
  const unread = [target && ownsRef(user, target) ? null : actor, defender].some(
    (side) => side && !isReadBy(user, side.audience),
  );
  if (unread && !user.isGM) refuse("KERNEL.Refused.hiddenCard");
}

/** An exchange can be changed for as long as either of its rolls can. */
function requireStillOpen(press: Press<Exchange>): void {
  const { actor, defender } = press.data;
  requireOpen(press.data, press.user);
  if (!defender || !passes(() => requireUnlapsed(press, defender.who))) requireUnlapsed(press, actor.who);
}

const inExchange = ({ actor, defender, target }: Exchange): TerrinActorModel[] =>
  modelsOf(
    TerrinActorModel,
    [actor.who, defender?.who, target].map((who) => who && actorAt(who.uuid)),
  );

const npcsFirst = (a: TerrinActorModel, b: TerrinActorModel): number =>
  Number(a.parent.hasPlayerOwner) - Number(b.parent.hasPlayerOwner);

/** Whom this user could invoke as, those in the exchange first. */
const invokers = ({ data, user }: Press<Exchange>): TerrinActorModel[] =>
  eachOnce([...inExchange(data).sort(npcsFirst), ...charactersInScene()].filter(({ parent }) => owns(user, parent)));

const isAgainst = ({ actor, target }: Exchange, { parent }: TerrinActorModel): boolean =>
  target?.uuid === parent.uuid || parent.hasPlayerOwner !== actorAt(actor.who.uuid)?.hasPlayerOwner;

/** An infusion that this roll has used up can still be paid for on it. */
const payable = ({ data, user }: Press<Exchange>, by: TerrinActorModel): Aspect[] => [
  ...new Map(
    [...data.invoked, ...knownAspects(by, user, [...inExchange(data), ...charactersInScene()])].map((aspect) => [
      aspect.key,
      aspect,
    ]),
  ).values(),
];

const sideOf = (data: Exchange, by: TerrinActorModel): SideKey | undefined =>
  SIDES.find((side) => data[side]?.who.uuid === by.parent.uuid);

function withSide(data: Exchange, key: SideKey, change: (side: Side) => Partial<Side>): Exchange {
  const side = data[key] ?? refuse("KERNEL.Refused.rowClosed");
  return { ...data, [key]: { ...side, ...change(side) } };
}

/** Each of an exchange's two rolls can pay for an aspect once. */
const paidListFor = (data: Exchange, by: TerrinActorModel, benefit: Invoking["benefit"]): "paid" | "paidAgainst" =>
  (benefit === "reroll" ? sideOf(data, by) : benefit) === "actor" ? "paid" : "paidAgainst";

/** Pays for an invoke, and returns the aspect's name and the exchange with that on record. */
function payInvoke(
  transaction: Transaction,
  press: Press<Exchange>,
  by: TerrinActorModel,
  { key, isFree, benefit }: Invoking,
): { name: Text; data: Exchange } {
  const { data } = press;
  if (isFree) {
    const { name, kind } = by.invokes.find((held) => held.key === key) ?? refuse("TE.Refused.noInvoke");
    transaction.apply(by, (state) => spendInvoke(state, key));
    transaction.addFacts(by, publicLine("TE.Fact.invokesFree", { name }));
    return { name, data: kind === "boost" ? data : { ...data, invoked: [...data.invoked, { key, name, owner: "" }] } };
  }
  const { name, owner } = payable(press, by).find((aspect) => aspect.key === key) ?? refuse("TE.Refused.noAspect");
  const list = paidListFor(data, by, benefit);
  requireUnpaid(data[list], key, localizeText(name));
  transaction.addFacts(by, publicLine("TE.Fact.invokesPaid", { name }));
  moveFate(transaction, by);
  const [attachedTo] = modelsOf(TerrinActorModel, owner === by.parent.uuid ? [] : [actorAt(owner)]);
  if (attachedTo?.kind.isCharacter) {
    transaction.allow(attachedTo);
    transaction.apply(attachedTo, (state) => changed(state, { owed: state.owed + 1 }, publicLine("TE.Fact.owed")));
  }
  return { name, data: { ...data, [list]: [...data[list], key] } };
}

function askBenefit(form: Form, data: Exchange, by: TerrinActorModel): Invoking["benefit"] {
  const own = sideOf(data, by);
  const benefits: Partial<Record<Invoking["benefit"], string>> = {
    ...recordOf(
      SIDES.filter((side) => data[side]),
      (side) => localize("TE.Card.plusTwo", { name: data[side]?.who ?? "" }),
    ),
    ...(own && { reroll: localize("TE.Card.reroll") }),
    ...(!data.defender && { opposition: localize("TE.Card.opposition") }),
  };
  const usual = own ?? (!isAgainst(data, by) ? "actor" : data.defender ? "defender" : "opposition");
  return form.select(
    `benefit.${by.parent.uuid}`,
    i18nText("TE.Card.benefit"),
    benefits as Record<Invoking["benefit"], string>,
    usual,
    { wide: true },
  );
}

/** The free invokes that someone holds, and then the aspects that they could still pay for. */
function waysToInvoke(
  press: Press<Exchange>,
  by: TerrinActorModel,
  paid: string[],
): (Pick<Invoking, "key" | "isFree"> & { id: string; label: string })[] {
  const free = by.invokes.map(({ key, name, count, kind }) => ({
    id: `free ${key}`,
    key,
    isFree: true,
    label: localize(`TE.Card.${kind === "boost" || kind === "infusion" ? kind : "free"}`, { name, count }),
  }));
  const bought = payable(press, by)
    .filter(({ key }) => !paid.includes(key))
    .map(({ key, name, owner }) => {
      const bearer = owner === by.parent.uuid ? undefined : actorAt(owner);
      return {
        id: key,
        key,
        isFree: false,
        label: bearer
          ? localize("TE.Card.paidOn", { name, bearer: actorRef(bearer) })
          : localize("TE.Card.paid", { name }),
      };
    });
  return [...free, ...bought];
}

function askInvoking(form: Form, press: Press<Exchange>): Invoking {
  const { data } = press;
  const by = form.pick(
    "by",
    i18nText("KERNEL.Party.who"),
    invokers(press),
    nameOf,
    i18nText("KERNEL.Refused.nobodySelected"),
  );
  const benefit = askBenefit(form, data, by);
  const ways = waysToInvoke(press, by, data[paidListFor(data, by, benefit)]);
  const { key, isFree } = form.pick(
    `aspect.${by.parent.uuid}`,
    i18nText("TE.Roll.aspect"),
    ways,
    ({ label }) => label,
    i18nText("TE.Refused.noAspect"),
  );
  const invoking = { by: by.parent.uuid, key, isFree, benefit };
  previewOf(form, (transaction) => payInvoke(transaction, press, by, invoking));
  return invoking;
}

const invoke = button<Exchange, Invoking & { faces?: number[] }>({
  isForTargets: true,
  check(press) {
    requireStillOpen(press);
    if (!invokers(press).length) refuse("KERNEL.Refused.nobodySelected");
  },
  async ask(press, skip) {
    const question = {
      title: i18nText("TE.Card.invoke"),
      icon: "quote-left",
      confirm: i18nText("TE.Card.invoke"),
      skip,
    };
    const invoking = await prompt(question, (form) =>
      askInvoking(form, cardOf(ChatCard<Exchange>, press.message).pressedBy(press.user, press.key)),
    );
    if (invoking?.benefit !== "reroll") return invoking;
    const { audience, who } =
      (invoking.by === press.data.actor.who.uuid
        ? press.data.actor
        : cardOf(ChatCard<Exchange>, press.message).data.defender) ?? refuse("KERNEL.Refused.notYourRoll");
    const { roll: thrown, faces } = await rollFateDice(0, audience);
    await showDice([thrown], audience, who);
    return { ...invoking, faces };
  },
  run(transaction, press, { faces = [], ...invoking }) {
    const by = characterOf(actorAt(invoking.by));
    requireOwner(by.parent, press.user);
    const { name, data } = payInvoke(transaction, press, by, invoking);
    if (invoking.benefit === "opposition" && !data.defender) return { ...data, raised: data.raised + INVOKE_BONUS };
    if (invoking.benefit !== "reroll")
      return withSide(data, invoking.benefit === "actor" ? "actor" : "defender", ({ bonuses }) => ({
        bonuses: [...bonuses, { name, value: INVOKE_BONUS }],
      }));
    return withSide(data, sideOf(data, by) ?? refuse("KERNEL.Refused.notYourRoll"), (side) => ({
      faces: side.faces.map((_, index) => readInteger(faces[index], i18nText("KERNEL.whichDie"), { min: -1, max: 1 })),
    }));
  },
});

function enchanterOn(press: Press<Exchange>): { side: SideKey; enchanter: TerrinActorModel } {
  const { data, key, user } = press;
  const side = SIDES.find((one) => one === key) ?? "actor";
  const { who, empowered } = data[side] ?? refuse("KERNEL.Refused.rowClosed");
  const enchanter = characterAt(who);
  requireStillOpen(press);
  requireOwner(enchanter.parent, user);
  requireMagic(enchanter, "enchanting");
  if (empowered) refuse("TE.Refused.empowered");
  if (!enchanter.usableArtifacts.length) refuse("TE.Refused.noArtifact");
  requireEssence(findScene()?.essence ?? 0);
  return { side, enchanter };
}

/** It gives the Essence rating and no +2, for a fate point or a free invoke on the Essence. */
const empower = button<Exchange, boolean>({
  isForTargets: true,
  check: (press) => void enchanterOn(press),
  async ask(press, skip) {
    if (!invokesOn(enchanterOn(press).enchanter.state(), RESONANCE)) return false;
    return prompt(
      { title: i18nText("TE.Benefit.empower"), icon: "gem", confirm: i18nText("TE.Benefit.empower"), skip },
      (form) => form.check("resonance", i18nText("TE.Card.withResonance"), true),
    );
  },
  run(transaction, press, withResonance) {
    const { side, enchanter } = enchanterOn(press);
    const bonus = { name: i18nText("TE.Benefit.empower"), value: currentScene().essence };
    transaction.relyOn(currentScene(), EXACT_ESSENCE);
    transaction.addFacts(enchanter, publicLine("TE.Fact.empowers", { value: signed(bonus.value) }));
    if (withResonance) transaction.apply(enchanter, (state) => spendInvoke(state, RESONANCE));
    else moveFate(transaction, enchanter);
    return withSide(press.data, side, ({ bonuses }) => ({ empowered: true, bonuses: [...bonuses, bonus] }));
  },
});

export const invokingButtons = { invoke, empower };
