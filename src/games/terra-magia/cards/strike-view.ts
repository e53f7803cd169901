import { mayRead } from "../../../kernel/chat/audience.ts";
import type { Card, Offer } from "../../../kernel/chat/card-kind.ts";
import { APPLY, cardButtons, rowViews } from "../../../kernel/chat/rows.ts";
import {
  faceViews,
  offered,
  type RowView,
  type StrikeView,
  successOrFailure,
  type Tone,
  unfold,
  type Wanted,
} from "../../../kernel/chat/views.ts";
import { say, words } from "../../../kernel/language.ts";
import { actorModelOf } from "../../../kernel/models/actor-model.ts";
import { spoken } from "../../../kernel/rolls/dice.ts";
import { inOrder, phrase, type Text } from "../../../kernel/rules/text.ts";
import { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorAt, knowsDice, observes } from "../../../kernel/utils/actor-ref.ts";
import { blowOf, healingOf, impactOf } from "../actions/impact.ts";
import { ANSWERS, type Blow, type Row, type StrikeData } from "../data/message.ts";
import { Being } from "../models/being.ts";
import { damageText, describeModifier } from "../models/describe.ts";
import { skillName } from "../models/settings.ts";
import { amountTotal } from "../rolls/damage-roll.ts";
import { diceView, verdictOf } from "../rolls/dice-view.ts";
import { ailmentName } from "../rules/ailments.ts";
import { checkTotal } from "../rules/check.ts";
import { heal, takeDamage } from "../rules/damage.ts";
import { poolName, unchanged } from "../rules/state.ts";
import { type Impact, thresholdFor, totalFor } from "../rules/strike.ts";
import { rerollCost } from "../rules/tokens.ts";
import { rerollable } from "./strike-answers.ts";
import { aimRerollCost } from "./strike-blows.ts";
import { rerollLabel } from "./tokens.ts";

function blowView(
  card: Card<StrikeData>,
  offer: Offer,
  { who, name, aim, damage, healing, ailment }: Blow,
  index: number,
): StrikeView["blows"][number] {
  const faces = faceViews([...(damage?.faces ?? []), ...(healing?.faces ?? [])]);
  const formulas = [
    damage && { name: phrase("TM.Strike.damage"), amount: spoken(damage.formula) },
    healing && { name: phrase("TM.Strike.healing"), amount: spoken(healing.formula) },
  ].filter((one) => one !== null);
  const numbers = [
    aim && { value: checkTotal(aim.dice), label: words(`TM.RollKind.${aim.kind}`) },
    damage && {
      value: amountTotal(damage),
      label: words(damage.type ? `TM.DamageType.${damage.type}` : "TM.Strike.damage"),
    },
    healing && { value: amountTotal(healing), label: say(poolName(healing.pool)) },
    ailment && { value: ailment.severity, label: say(ailmentName(ailment.key)) },
  ].filter((one) => one !== null);
  const dice = [...(aim ? diceView(aim.dice, aim.discarded) : []), ...faces];
  return {
    name: card.data.blows.length > 1 ? words("TM.Strike.attacker", { number: index + 1, name: who, weapon: name }) : "",
    numbers,
    unfolded: dice.length > 0 && (!name || knowsDice(who)) && unfold(dice, [...(aim?.reasons ?? []), ...formulas]),
    buttons: offered(
      offer,
      index,
      ["rerollAim", rerollLabel(aimRerollCost(card, index)), "gem"],
      ["rerollDamage", phrase("TM.Tokens.rerollDamage", { cost: rerollCost(false) }), "gem"],
    ),
  };
}

function verdictFor({ aim }: Blow, { result, lands }: Impact): { verdict: Text; tone: Tone } {
  if (result !== "miss" && !lands) return { verdict: phrase("TM.Result.unaffected"), tone: "bad" };
  if (aim?.kind === "attack")
    return {
      verdict: phrase(`TM.Result.${result}`),
      tone: ({ hit: "good", glancing: "even", miss: "bad" } as const)[result],
    };
  return aim ? successOrFailure(lands) : { verdict: "", tone: "even" };
}

const answerLines = ({ answers }: Row): Text[] =>
  ANSWERS.flatMap((answer) => answers[answer] ?? []).map((thrown) =>
    phrase("TM.Strike.answer", {
      name: thrown.title,
      total: checkTotal(thrown.dice),
      ...verdictOf(thrown.dice, thrown.threshold),
    }),
  );

/** Armor, degrees and pools, for those who may observe the target. `trial` holds what the rows above would leave. */
function workings(
  strike: StrikeData,
  row: Row,
  target: Being | undefined,
  impact: Impact,
  trial?: Transaction,
): Text[] {
  const blow = blowOf(strike, row);
  const { aim, damage, healing, ailment, who } = blow;
  const lines: Text[] = [];
  if (aim) {
    const against = {
      total: totalFor(aim, row.extraDice),
      threshold: thresholdFor(aim, row.armor),
      ar: row.armor,
      ap: aim.penetration,
    };
    lines.push(
      phrase(aim.kind === "attack" && knowsDice(who) ? "TM.Strike.againstArmor" : "TM.Strike.against", against),
    );
  }
  lines.push(...answerLines(row));
  if (!impact.lands || row.applied) return lines;
  if (damage) lines.push(...impact.facts, phrase("TM.Fact.takes", { damage: damageText(impact.damage, damage.type) }));
  if (target && trial) {
    const { state, facts } = inOrder(
      trial.state(target),
      (next) => (damage && impact.damage ? takeDamage(next, impact.damage, damage) : unchanged(next)),
      (next) => (healing ? heal(next, healingOf(blow, row)) : unchanged(next)),
    );
    trial.apply(target, () => unchanged(state));
    lines.push(...facts);
  }
  if (ailment) lines.push(phrase("TM.Tag.ailment", { label: ailmentName(ailment.key), severity: impact.severity }));
  return [...lines, ...(strike.boon?.modifiers.map(describeModifier) ?? [])];
}

const answerOffers = ({ save }: StrikeData, all = false): Wanted[] =>
  (["block", "dodge", "save", "resist"] as const).map((name) => {
    const label = name === "resist" ? phrase("TM.Ail.resist") : skillName(name === "save" ? (save?.skill ?? "") : name);
    return [
      name,
      all ? phrase("TM.Strike.all", { label }) : label,
      { block: "shield-halved", dodge: "person-running", save: "dice-d20", resist: "shield-virus" }[name],
    ];
  });

function rowView(
  strike: StrikeData,
  offer: Offer,
  row: Row,
  index: number,
  trial?: Transaction,
): Omit<RowView, "who" | "applied"> {
  const model = actorModelOf(actorAt(row.who.uuid));
  const target = model instanceof Being ? model : undefined;
  const impact = impactOf(strike, row, target);
  const name =
    strike.blows.length > 1 ? words("TM.Strike.attackerOn", { number: row.blow + 1, name: row.who }) : say(row.who);
  const answers = Object.values(row.answers);
  // The verdict would give away a roll that this viewer may not read, and so would the buttons that follow from it.
  if (!answers.every(({ audience }) => mayRead(audience)))
    return { name, verdict: words("TM.Result.hidden"), tone: "even", lines: [], outcome: [], buttons: [] };
  const { verdict, tone } = verdictFor(blowOf(strike, row), impact);
  return {
    name,
    verdict: say(verdict),
    tone,
    ownLines: answerLines(row).map(say),
    lines: (observes(row.who)
      ? workings(strike, row, target, impact, trial)
      : answers.map(({ title }) => phrase("TM.Strike.tries", { name: title }))
    ).map(say),
    buttons: offered(
      offer,
      index,
      ...answerOffers(strike),
      ["rerollAnswer", rerollLabel(rerollable(row)?.cost ?? 0), "gem"],
      ["halve", "½", "", { title: words("TM.Strike.halve"), pressed: row.scale < 1 }],
      ["double", "×2", "", { title: words("TM.Strike.double"), pressed: row.scale > 1 }],
      ["adjust", "±", "", { title: words("TM.Strike.adjust") }],
      APPLY,
    ),
  };
}

export function strikeView(card: Card<StrikeData>, offer: Offer): StrikeView {
  const { title, img, text, blows } = card.data;
  // While an Apply is being written, its targets may have taken the hit already.
  const trial = card.isPending ? undefined : new Transaction();
  const rows = rowViews(card, offer, (row, index) => rowView(card.data, offer, row, index, trial));
  return {
    game: "terraMagia",
    heading: say(title),
    img,
    text: blows.every(({ who }) => knowsDice(who)) ? text : "",
    blows: blows.map((blow, index) => blowView(card, offer, blow, index)),
    rows,
    buttons: [
      ...cardButtons(card.data, offer, rows, ...answerOffers(card.data, true)),
      ...offered(offer, "", ["threshold", phrase("TM.Check.threshold"), "bullseye"]),
    ],
  };
}
