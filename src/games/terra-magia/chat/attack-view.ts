import {
  APPLY,
  type AttackCardView,
  type Card,
  cardButtons,
  faceViews,
  type Offer,
  offered,
  type RowView,
  rowViews,
  successOrFailure,
  type Tone,
  unfold,
  type Wanted,
} from "../../../kernel/chat/index.ts";
import { actorModelOf } from "../../../kernel/data/index.ts";
import { spoken } from "../../../kernel/dice/index.ts";
import { i18nText, inOrder, type Text } from "../../../kernel/rules/index.ts";
import { Transaction } from "../../../kernel/transactions/index.ts";
import { actorAt, knowsDice, localize, localizeText, mayRead, observes } from "../../../kernel/utils/index.ts";
import { attackOf, healingOf, hitOn } from "../actions/apply-hit.ts";
import { CreatureModel } from "../data/actor/creature.ts";
import { damageText, describeModifier } from "../data/item/describe.ts";
import { type Attack, type Row, type StrikeData, TARGET_ROLLS } from "../data/message.ts";
import { skillName } from "../data/settings.ts";
import { amountTotal } from "../dice/damage-roll.ts";
import { diceView, verdictOf } from "../dice/dice-view.ts";
import { ailmentName } from "../rules/ailments.ts";
import { checkTotal } from "../rules/check.ts";
import { heal, takeDamage } from "../rules/damage.ts";
import { type Hit, thresholdFor, totalFor } from "../rules/hit.ts";
import { poolName, unchanged } from "../rules/state.ts";
import { rerollCost } from "../rules/tokens.ts";
import { attackRerollCost } from "./attacker-buttons.ts";
import { rerollable } from "./target-rolls.ts";
import { rerollLabel } from "./tokens.ts";

function attackView(
  card: Card<StrikeData>,
  offer: Offer,
  { who, name, attackRoll, damage, healing, ailment }: Attack,
  index: number,
): AttackCardView["attacks"][number] {
  const faces = faceViews([...(damage?.faces ?? []), ...(healing?.faces ?? [])]);
  const formulas = [
    damage && { name: i18nText("TM.Strike.damage"), amount: spoken(damage.formula) },
    healing && { name: i18nText("TM.Strike.healing"), amount: spoken(healing.formula) },
  ].filter((one) => one !== null);
  const numbers = [
    attackRoll && { value: checkTotal(attackRoll.dice), label: localize(`TM.RollKind.${attackRoll.kind}`) },
    damage && {
      value: amountTotal(damage),
      label: localize(damage.type ? `TM.DamageType.${damage.type}` : "TM.Strike.damage"),
    },
    healing && { value: amountTotal(healing), label: localizeText(poolName(healing.pool)) },
    ailment && { value: ailment.severity, label: localizeText(ailmentName(ailment.key)) },
  ].filter((one) => one !== null);
  const dice = [...(attackRoll ? diceView(attackRoll.dice, attackRoll.discarded) : []), ...faces];
  return {
    name:
      card.data.attacks.length > 1
        ? localize("TM.Strike.attacker", { number: index + 1, name: who, weapon: name })
        : "",
    numbers,
    unfolded:
      dice.length > 0 && (!name || knowsDice(who)) && unfold(dice, [...(attackRoll?.reasons ?? []), ...formulas]),
    buttons: offered(
      offer,
      index,
      ["rerollAim", rerollLabel(attackRerollCost(card, index)), "gem"],
      ["rerollDamage", i18nText("TM.Tokens.rerollDamage", { cost: rerollCost(false) }), "gem"],
    ),
  };
}

function verdictFor({ attackRoll }: Attack, { result, lands }: Hit): { verdict: Text; tone: Tone } {
  if (result !== "miss" && !lands) return { verdict: i18nText("TM.Result.unaffected"), tone: "bad" };
  if (attackRoll?.kind === "attack")
    return {
      verdict: i18nText(`TM.Result.${result}`),
      tone: ({ hit: "good", glancing: "even", miss: "bad" } as const)[result],
    };
  return attackRoll ? successOrFailure(lands) : { verdict: "", tone: "even" };
}

const targetRollLines = ({ targetRolls }: Row): Text[] =>
  TARGET_ROLLS.flatMap((rollKind) => targetRolls[rollKind] ?? []).map((thrown) =>
    i18nText("TM.Strike.answer", {
      name: thrown.title,
      total: checkTotal(thrown.dice),
      ...verdictOf(thrown.dice, thrown.threshold),
    }),
  );

/** Armor, degrees and pools, for those who may observe the target. `trial` holds what the rows above would leave. */
function workings(
  strike: StrikeData,
  row: Row,
  target: CreatureModel | undefined,
  hit: Hit,
  trial?: Transaction,
): Text[] {
  const attack = attackOf(strike, row);
  const { attackRoll, damage, healing, ailment, who } = attack;
  const lines: Text[] = [];
  if (attackRoll) {
    const against = {
      total: totalFor(attackRoll, row.extraDice),
      threshold: thresholdFor(attackRoll, row.armor),
      ar: row.armor,
      ap: attackRoll.penetration,
    };
    lines.push(
      i18nText(
        attackRoll.kind === "attack" && knowsDice(who) ? "TM.Strike.againstArmor" : "TM.Strike.against",
        against,
      ),
    );
  }
  lines.push(...targetRollLines(row));
  if (!hit.lands || row.applied) return lines;
  if (damage) lines.push(...hit.facts, i18nText("TM.Fact.takes", { damage: damageText(hit.damage, damage.type) }));
  if (target && trial) {
    const { state, facts } = inOrder(
      trial.state(target),
      (next) => (damage && hit.damage ? takeDamage(next, hit.damage, damage) : unchanged(next)),
      (next) => (healing ? heal(next, healingOf(attack, row)) : unchanged(next)),
    );
    trial.apply(target, () => unchanged(state));
    lines.push(...facts);
  }
  if (ailment) lines.push(i18nText("TM.Tag.ailment", { label: ailmentName(ailment.key), severity: hit.severity }));
  return [...lines, ...(strike.boon?.modifiers.map(describeModifier) ?? [])];
}

const targetRollOffers = ({ save }: StrikeData, all = false): Wanted[] =>
  (["block", "dodge", "save", "resist"] as const).map((name) => {
    const label =
      name === "resist" ? i18nText("TM.Ail.resist") : skillName(name === "save" ? (save?.skill ?? "") : name);
    return [
      name,
      all ? i18nText("TM.Strike.all", { label }) : label,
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
  const target = model instanceof CreatureModel ? model : undefined;
  const hit = hitOn(strike, row, target);
  const name =
    strike.attacks.length > 1
      ? localize("TM.Strike.attackerOn", { number: row.attack + 1, name: row.who })
      : localizeText(row.who);
  const targetRolls = Object.values(row.targetRolls);
  // The verdict would give away a roll that this viewer may not read, and so would the buttons that follow from it.
  if (!targetRolls.every(({ audience }) => mayRead(audience)))
    return { name, verdict: localize("TM.Result.hidden"), tone: "even", lines: [], outcome: [], buttons: [] };
  const { verdict, tone } = verdictFor(attackOf(strike, row), hit);
  return {
    name,
    verdict: localizeText(verdict),
    tone,
    ownLines: targetRollLines(row).map(localizeText),
    lines: (observes(row.who)
      ? workings(strike, row, target, hit, trial)
      : targetRolls.map(({ title }) => i18nText("TM.Strike.tries", { name: title }))
    ).map(localizeText),
    buttons: offered(
      offer,
      index,
      ...targetRollOffers(strike),
      ["rerollAnswer", rerollLabel(rerollable(row)?.cost ?? 0), "gem"],
      ["halve", "½", "", { title: localize("TM.Strike.halve"), pressed: row.scale < 1 }],
      ["double", "×2", "", { title: localize("TM.Strike.double"), pressed: row.scale > 1 }],
      ["adjust", "±", "", { title: localize("TM.Strike.adjust") }],
      APPLY,
    ),
  };
}

export function strikeView(card: Card<StrikeData>, offer: Offer): AttackCardView {
  const { title, img, text, attacks } = card.data;
  // While an Apply is being written, its targets may have taken the hit already.
  const trial = card.isPending ? undefined : new Transaction();
  const rows = rowViews(card, offer, (row, index) => rowView(card.data, offer, row, index, trial));
  return {
    game: "terraMagia",
    heading: localizeText(title),
    img,
    text: attacks.every(({ who }) => knowsDice(who)) ? text : "",
    attacks: attacks.map((attack, index) => attackView(card, offer, attack, index)),
    rows,
    buttons: [
      ...cardButtons(card.data, offer, rows, ...targetRollOffers(card.data, true)),
      ...offered(offer, "", ["threshold", i18nText("TM.Check.threshold"), "bullseye"]),
    ],
  };
}
