import { audienceOnCard, canRead, mayRead } from "../../../kernel/chat/audience.ts";
import { button, type CardKind, type Offer } from "../../../kernel/chat/card-kind.ts";
import { difficultyButton } from "../../../kernel/chat/difficulty-button.ts";
import { type DieView, offered, type StrikeView, unfold } from "../../../kernel/chat/views.ts";
import { showDice } from "../../../kernel/compatibility/dice-so-nice.ts";
import { nameOf, say, words } from "../../../kernel/language.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase, signed } from "../../../kernel/rules/text.ts";
import { prompt, ROLL } from "../../../kernel/sheets/prompt.ts";
import { modelsOf, playing } from "../../../kernel/table/selection.ts";
import { actorAt, knowsDice, requireActor } from "../../../kernel/utils/actor-ref.ts";
import { ownsRef, requireAnyActor, requireOwner } from "../../../kernel/utils/permissions.ts";
import { absorbHit, readAbsorbing, resolveExchange, type Resolving } from "../actions/resolve.ts";
import { type Exchange, ExchangeCardModel, type Side } from "../data/message.ts";
import { Persona, personaAt } from "../models/persona.ts";
import { findStage } from "../models/stage.ts";
import {
  type Attempt,
  bonusesFor,
  degreeView,
  DIFFICULTY,
  faceSign,
  oppositionOf,
  resultOf,
  shiftsOf,
  sideTotal,
  throwSide,
} from "../rolls/fate-roll.ts";
import { degreeOf, LADDER, onLadder } from "../rules/fate.ts";
import type { Absorbing } from "../rules/harm.ts";
import { infusionInvokes, infusionsOf, mustDiscard } from "../rules/magic.ts";
import { askBonuses, askDifficulty, askSkill } from "../sheets/roll-dialog.ts";
import { askAbsorbing } from "../sheets/story-dialogs.ts";
import { invokingButtons, requireOpen } from "./invoking.ts";

/** The target defends. With none, anyone may oppose. */
const defend = button<Exchange, Side>({
  isForTargets: true,
  check({ data, user }) {
    requireOpen(data, user);
    if (data.defender || !["plain", "aspect"].includes(data.aim.kind)) refuse("KERNEL.Refused.rowClosed");
    if (data.target) requireOwner(requireActor(data.target), user);
    else if (!user.isGM && ownsRef(user, data.actor.who)) refuse("TE.Refused.againstSelf");
    else requireAnyActor(user);
  },
  async ask({ data, message }, skip) {
    const persona = data.target ? personaAt(data.target) : playing(Persona)[0];
    if (persona.parent.uuid === data.actor.who.uuid) refuse("TE.Refused.againstSelf");
    const attempt = await prompt({ ...ROLL, title: nameOf(persona), skip }, (form): Attempt => {
      const skill = askSkill(form, findStage()?.conflict === "mental" ? "will" : "athletics");
      // The odds of stopping a private attack would give its roll away.
      const toBeat = canRead(message) ? sideTotal(data.actor) : null;
      return { skill, action: "defend", ...askBonuses(form, persona, skill, "defend", toBeat) };
    });
    if (!attempt) return null;
    const { roll: thrown, side } = await throwSide(persona, bonusesFor(persona, attempt), audienceOnCard());
    await showDice([thrown], side.audience, side.who);
    return side;
  },
  run(transaction, press, defender) {
    requireOwner(requireActor(defender.who), press.user);
    if (press.data.target && press.data.target.uuid !== defender.who.uuid) refuse("KERNEL.Refused.notYourRoll");
    const { raised } = press.data;
    const bonuses = [...defender.bonuses, ...(raised ? [{ name: phrase("TE.Card.raised"), value: raised }] : [])];
    // A player who steps in can make a roll harder, and never easier.
    const floor = press.user.isGM || press.data.target ? null : oppositionOf(press.data);
    transaction.markRolled(defender.who);
    return { ...press.data, raised: 0, defender: { ...defender, bonuses }, ...(floor !== null && { floor }) };
  },
});

/** A roll against someone is the GM's to close, since the other side may still want to invoke. */
const resolve = button<Exchange, Resolving>({
  check({ data, user }) {
    requireOpen(data, user);
    requireOwner(requireActor(data.actor.who), user);
    const opponent = data.defender?.who ?? data.target;
    if (opponent && !ownsRef(user, opponent)) refuse("KERNEL.Refused.notOwner", { name: opponent });
    if (shiftsOf(data) === null) refuse("TE.Refused.unopposed");
  },
  ask({ data }, skip) {
    const [shifts, state] = [shiftsOf(data) ?? 0, personaAt(data.actor.who).state()];
    const mayTrade = data.action === "attack" && degreeOf(shifts) === "style";
    const choices =
      data.aim.kind === "brew" && infusionInvokes(shifts) && mustDiscard(state)
        ? [...infusionsOf(state), { key: "new", name: data.aim.name }]
        : [];
    return prompt(
      {
        title: data.heading,
        icon: "check",
        confirm: phrase("TE.Card.resolve"),
        skip: skip || !(mayTrade || choices.length),
      },
      (form) => ({
        tradesForBoost: mayTrade && form.check("trade", phrase("TE.Card.trade")),
        discard: choices.length
          ? form.pick("discard", phrase("TE.Card.discard"), choices, ({ name }) => say(name), "").key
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

const victimOf = ({ defender, target, hit }: Exchange): Persona =>
  personaAt((hit ? (defender?.who ?? target) : null) ?? refuse("KERNEL.Refused.rowClosed"));

const absorbButton = button<Exchange, { absorbing: Absorbing | null }>({
  isForTargets: true,
  check: ({ data, user }) => requireOwner(victimOf(data).parent, user),
  ask: ({ data }, skip) =>
    prompt(
      { title: phrase("TE.Card.hit", { hit: data.hit }), icon: "burst", confirm: phrase("TE.Card.absorb"), skip },
      (form) => ({ absorbing: askAbsorbing(form, victimOf(data), data.hit) }),
    ),
  run(transaction, press, { absorbing }) {
    absorbHit(
      transaction,
      victimOf(press.data),
      press.data.hit,
      readAbsorbing(absorbing),
      modelsOf(Persona, [actorAt(press.data.actor.who.uuid)])[0],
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

function sideView(side: Side, name: string, offer: Offer, key: string): StrikeView["blows"][number] {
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
    numbers: [{ value: signed(sideTotal(side)), label: rung ? words(`TE.Ladder.${rung}`) : "" }],
    unfolded:
      knowsDice(side.who) &&
      unfold(
        dice,
        side.bonuses.map((bonus) => ({ name: bonus.name, amount: signed(bonus.value) })),
      ),
    buttons: offered(offer, key, ["empower", phrase("TE.Benefit.empower"), "gem"]),
  };
}

function outcomeRow(data: Exchange, offer: Offer): StrikeView["rows"][number] {
  const isHidden = data.defender !== null && !mayRead(data.defender.audience);
  const [shifts, opposition] = [isHidden ? null : shiftsOf(data), oppositionOf(data)];
  const { verdict, tone } = degreeView(shifts);
  const meaning =
    data.aim.kind === "brew" ? "brew" : data.aim.kind === "aspect" && data.aim.key ? "existing" : data.action;
  const opponent = data.defender?.who ?? data.target;
  const against = opponent ?? (opposition === null ? "" : onLadder(opposition));
  const hasLanded = data.resolved && data.action === "attack" && (shifts ?? 0) > 0;
  const toAbsorb = hasLanded && data.hit > 0 ? [words("TE.Card.toAbsorb", { hit: data.hit })] : [];
  const lines = [
    data.floor !== undefined && words("TE.Card.floor", { rung: onLadder(data.floor) }),
    shifts !== null && !(hasLanded && opponent) && words(`TE.Meaning.${meaning}.${degreeOf(shifts)}`, { shifts }),
    hasLanded && !opponent && words("TE.Card.noVictim"),
    ...toAbsorb,
  ].filter((line) => line !== false);
  return {
    who: opponent,
    ownLines: toAbsorb,
    name: against ? words("TE.Card.against", { rung: against }) : words("TE.Card.unopposed"),
    verdict: say(verdict),
    tone,
    applied: data.resolved && !data.hit && !isHidden,
    lines,
    buttons: offered(
      offer,
      "",
      ["defend", phrase(data.target ? "TE.Action.defend" : "TE.Card.oppose"), "shield-halved"],
      ["invoke", phrase("TE.Card.invoke"), "quote-left"],
      ["difficulty", DIFFICULTY.label, "bullseye"],
      ["resolve", phrase("TE.Card.resolve"), "check", { primary: true }],
      ["absorb", phrase("TE.Card.absorb"), "burst", { primary: true }],
    ),
  };
}

export const exchangeCard: CardKind<Exchange> = {
  model: ExchangeCardModel,
  template: "kernel/strike",
  targets: ({ target }) => (target ? [target] : []),
  buttons: { ...invokingButtons, defend, resolve, absorb: absorbButton, difficulty },
  result: (data) => resultOf(data.defender && !mayRead(data.defender.audience) ? { ...data, defender: null } : data),
  watches: ({ resolved, actor, defender }) =>
    resolved ? [] : [findStage()?.parent.uuid ?? "", actor.who.uuid, defender?.who.uuid ?? ""],
  view({ data }, offer): StrikeView {
    const { actor, defender, aim } = data;
    const caption = ({ who, title }: Side): string => words("KERNEL.Sheet.control", { label: who, name: title });
    return {
      game: "terrin",
      heading: say(data.heading),

      text:
        "name" in aim
          ? words("KERNEL.Sheet.control", { label: phrase(`TE.Action.${data.action}`), name: aim.name })
          : words(`TE.Action.${data.action}`),
      blows: [
        sideView(actor, defender ? caption(actor) : "", offer, "actor"),
        ...(defender ? [sideView(defender, caption(defender), offer, "defender")] : []),
      ],
      rows: [outcomeRow(data, offer)],
      buttons: [],
    };
  },
};
