import { prompt, ROLL } from "../../../kernel/applications/index.ts";
import { playing } from "../../../kernel/canvas/index.ts";
import {
  type AttackCardView,
  button,
  ChatCard,
  type CheckResult,
  type DieView,
  difficultyButton,
  type Offer,
  offered,
  unfold,
} from "../../../kernel/chat/index.ts";
import { modelsOf, withFields } from "../../../kernel/data/index.ts";
import { showDice } from "../../../kernel/dice/index.ts";
import { type ActorRef, i18nText, refuse, signed } from "../../../kernel/rules/index.ts";
import {
  actorAt,
  audienceOnCard,
  canRead,
  knowsDice,
  localize,
  localizeText,
  mayRead,
  nameOf,
  ownsRef,
  requireActor,
  requireAnyActor,
  requireCompanion,
  requireOwner,
} from "../../../kernel/utils/index.ts";
import { absorbHit, readAbsorbing, resolveExchange, type Resolving } from "../actions/resolve.ts";
import { askAbsorbing } from "../applications/dialogs/absorbing.ts";
import { askBonuses, askDifficulty, askSkill } from "../applications/dialogs/roll.ts";
import { characterAt, TerrinActorModel } from "../data/actor/character.ts";
import { findScene } from "../data/actor/scene.ts";
import { type Exchange, EXCHANGE_FIELDS, type Side } from "../data/message.ts";
import {
  type Attempt,
  bonusesFor,
  degreeView,
  DIFFICULTY,
  faceSign,
  oppositionOf,
  resultOf,
  rollSide,
  shiftsOf,
  sideTotal,
} from "../dice/fate-roll.ts";
import { degreeOf, LADDER, onLadder } from "../rules/fate.ts";
import type { Absorbing } from "../rules/harm.ts";
import { infusionInvokes, infusionsOf, mustDiscard } from "../rules/magic.ts";
import { invokingButtons, requireOpen } from "./invoking.ts";

/** The target defends. With none, anyone may oppose. */
const defend = button<Exchange, Side>({
  isAwaited: ({ data }) => Boolean(data.target),
  isQuick: true,
  isForTargets: true,
  check({ data, user }) {
    requireOpen(data, user);
    if (data.defender || !["plain", "aspect"].includes(data.purpose.kind)) refuse("KERNEL.Refused.rowClosed");
    if (data.target) requireOwner(requireActor(data.target), user);
    else if (!user.isGM && ownsRef(user, data.actor.who)) refuse("TE.Refused.againstSelf");
    else requireAnyActor(user);
  },
  async ask({ data, message }, skip) {
    const character = data.target ? characterAt(data.target) : playing(TerrinActorModel)[0];
    if (character.parent.uuid === data.actor.who.uuid) refuse("TE.Refused.againstSelf");
    const attempt = await prompt({ ...ROLL, title: nameOf(character), skip }, (form): Attempt => {
      const skill = askSkill(form, findScene()?.conflict === "mental" ? "will" : "athletics");
      // The odds of stopping a private attack would give its roll away.
      const toBeat = canRead(message) ? sideTotal(data.actor) : null;
      return { skill, action: "defend", ...askBonuses(form, character, skill, "defend", toBeat) };
    });
    if (!attempt) return null;
    const { roll: thrown, side } = await rollSide(character, bonusesFor(character, attempt), audienceOnCard());
    await showDice([thrown], side.audience, side.who);
    return side;
  },
  run(transaction, press, defender) {
    requireOwner(requireActor(defender.who), press.user);
    if (press.data.target && press.data.target.uuid !== defender.who.uuid) refuse("KERNEL.Refused.notYourRoll");
    const { raised } = press.data;
    const bonuses = [...defender.bonuses, ...(raised ? [{ name: i18nText("TE.Card.raised"), value: raised }] : [])];
    // A player who steps in can make a roll harder, and never easier.
    const floor = press.user.isGM || press.data.target ? null : oppositionOf(press.data);
    transaction.markRolled(defender.who);
    return { ...press.data, raised: 0, defender: { ...defender, bonuses }, ...(floor !== null && { floor }) };
  },
});

/** A roll against someone is the GM's to close, since the other side may still want to invoke. */
const resolve = button<Exchange, Resolving>({
  isAwaited: () => true,
  check({ data, user }) {
    requireOpen(data, user);
    requireOwner(requireActor(data.actor.who), user);
    const opponent = data.defender?.who ?? data.target;
    if (opponent && !ownsRef(user, opponent)) refuse("KERNEL.Refused.notOwner", { name: opponent });
    if (data.purpose.kind === "treat") requireCompanion(requireActor(data.purpose.patient), user);
    if (shiftsOf(data) === null) refuse("TE.Refused.unopposed");
  },
  ask({ data }, skip) {
    const shifts = shiftsOf(data) ?? 0;
    const state = characterAt(data.actor.who).state();
    const mayTrade = data.action === "attack" && degreeOf(shifts) === "style";
    const choices =
      data.purpose.kind === "brew" && infusionInvokes(shifts) && mustDiscard(state)
        ? [...infusionsOf(state), { key: "new", name: data.purpose.name }]
        : [];
    return prompt(
      {
        title: data.heading,
        icon: "check",
        confirm: i18nText("TE.Card.resolve"),
        skip: skip || !(mayTrade || choices.length),
      },
      (form) => ({
        tradesForBoost: mayTrade && form.check("trade", i18nText("TE.Card.trade")),
        discard: choices.length
          ? form.pick("discard", i18nText("TE.Card.discard"), choices, ({ name }) => localizeText(name), "").key
          : "",
      }),
    );
  },
  run: (transaction, { data, user }, resolving) => ({
    ...data,
    resolved: true,
    hit: resolveExchange(transaction, data, resolving, user),
  }),
});

const victimOf = ({ defender, target, hit }: Exchange): TerrinActorModel =>
  characterAt((hit ? (defender?.who ?? target) : null) ?? refuse("KERNEL.Refused.rowClosed"));

const absorbButton = button<Exchange, { absorbing: Absorbing | null }>({
  isAwaited: () => true,
  isForTargets: true,
  check: ({ data, user }) => requireOwner(victimOf(data).parent, user),
  ask: ({ data }, skip) =>
    prompt(
      { title: i18nText("TE.Card.hit", { hit: data.hit }), icon: "burst", confirm: i18nText("TE.Card.absorb"), skip },
      (form) => ({ absorbing: askAbsorbing(form, victimOf(data), data.hit) }),
    ),
  run(transaction, press, { absorbing }) {
    absorbHit(
      transaction,
      victimOf(press.data),
      press.data.hit,
      readAbsorbing(absorbing),
      modelsOf(TerrinActorModel, [actorAt(press.data.actor.who.uuid)])[0],
    );
    return { ...press.data, hit: 0 };
  },
});

const difficulty = difficultyButton<Exchange>(
  DIFFICULTY,
  ({ resolved, defender }) => {
    if (resolved || defender) refuse("TE.Refused.resolved");
  },
  (form, current) => askDifficulty(form, current ?? LADDER.fair),
);

function sideView(side: Side, name: string, offer: Offer, key: string): AttackCardView["attacks"][number] {
  if (!mayRead(side.audience)) return { name, numbers: [{ value: "?", label: "" }], buttons: [] };
  const dice = side.faces.map((face): DieView => ({
    face: faceSign(face),
    sides: "f",
    mark: face > 0 ? "good" : face ? "bad" : undefined,
  }));
  const rung = Object.entries(LADDER).find(([, value]) => value === sideTotal(side))?.[0];
  return {
    who: side.who,
    name,
    numbers: [{ value: signed(sideTotal(side)), label: rung ? localize(`TE.Ladder.${rung}`) : "" }],
    unfolded:
      knowsDice(side.who) &&
      unfold(
        dice,
        side.bonuses.map((bonus) => ({ name: bonus.name, amount: signed(bonus.value) })),
      ),
    buttons: offered(offer, key, ["empower", i18nText("TE.Benefit.empower"), "gem"]),
  };
}

function outcomeRow(data: Exchange, offer: Offer): AttackCardView["rows"][number] {
  const isHidden = data.defender !== null && !mayRead(data.defender.audience);
  const shifts = isHidden ? null : shiftsOf(data);
  const opposition = oppositionOf(data);
  const { verdict, tone } = degreeView(shifts);
  const meaning =
    data.purpose.kind === "brew"
      ? "brew"
      : data.purpose.kind === "aspect" && data.purpose.key
        ? "existing"
        : data.action;
  const opponent = data.defender?.who ?? data.target;
  const against = opponent ?? (opposition === null ? "" : onLadder(opposition));
  const hasLanded = data.resolved && data.action === "attack" && (shifts ?? 0) > 0;
  const toAbsorb = hasLanded && data.hit > 0 ? [localize("TE.Card.toAbsorb", { hit: data.hit })] : [];
  const lines = [
    data.floor !== undefined && localize("TE.Card.floor", { rung: onLadder(data.floor) }),
    shifts !== null && !(hasLanded && opponent) && localize(`TE.Meaning.${meaning}.${degreeOf(shifts)}`, { shifts }),
    hasLanded && !opponent && localize("TE.Card.noVictim"),
    ...toAbsorb,
  ].filter((line) => line !== false);
  return {
    who: opponent,
    isOpen: true,
    ownLines: toAbsorb,
    name: against ? localize("TE.Card.against", { rung: against }) : localize("TE.Card.unopposed"),
    verdict: localizeText(verdict),
    tone,
    applied: data.resolved && !data.hit && !isHidden,
    lines,
    buttons: offered(
      offer,
      "",
      ["defend", i18nText(data.target ? "TE.Action.defend" : "TE.Card.oppose"), "shield-halved"],
      ["invoke", i18nText("TE.Card.invoke"), "quote-left"],
      ["difficulty", DIFFICULTY.label, "bullseye"],
      ["resolve", i18nText("TE.Card.resolve"), "check", { primary: true }],
      ["absorb", i18nText("TE.Card.absorb"), "burst", { primary: true }],
    ),
  };
}

export class ExchangeCard extends withFields(ChatCard<Exchange>, EXCHANGE_FIELDS) {
  static override template = "kernel/attack-card";
  static override buttons = { ...invokingButtons, defend, resolve, absorb: absorbButton, difficulty };

  override aimedAt(): ActorRef[] {
    const { target } = this.data;
    return target ? [target] : [];
  }

  override checkResult(): CheckResult {
    const { data } = this;
    return resultOf(data.defender && !mayRead(data.defender.audience) ? { ...data, defender: null } : data);
  }

  override watches(): string[] {
    const { resolved, actor, defender } = this.data;
    return resolved ? [] : [findScene()?.parent.uuid ?? "", actor.who.uuid, defender?.who.uuid ?? ""];
  }

  override view(offer: Offer): AttackCardView {
    const { data } = this;
    const { actor, defender, purpose } = data;
    const caption = ({ who, title }: Side): string => localize("KERNEL.Sheet.control", { label: who, name: title });
    return {
      game: "terrin",
      who: actor.who,
      text: "",
      heading: localizeText(data.heading),
      subheading:
        "name" in purpose
          ? localize("KERNEL.Sheet.control", { label: i18nText(`TE.Action.${data.action}`), name: purpose.name })
          : localize(`TE.Action.${data.action}`),
      attacks: [
        sideView(actor, defender ? caption(actor) : "", offer, "actor"),
        ...(defender ? [sideView(defender, caption(defender), offer, "defender")] : []),
      ],
      rows: [outcomeRow(data, offer)],
      buttons: [],
    };
  }
}
