import {
  APPLY,
  type AttackCardView,
  type Card,
  cardButtons,
  faceViews,
  type Offer,
  offered,
  riderNotes,
  riderReasons,
  type RowView,
  rowViews,
  successOrFailure,
  type Tone,
  unfold,
  type Wanted,
} from "../../../kernel/chat/index.ts";
import { actorModelOf, modelsOf, plain } from "../../../kernel/data/index.ts";
import { shownFormula } from "../../../kernel/dice/index.ts";
import { inflictedTitle, madeAt, type Rider, ridersOn, totalOfRiders } from "../../../kernel/engine/index.ts";
import { i18nText, inOrder, present, signed, sum, type Text } from "../../../kernel/rules/index.ts";
import { Transaction } from "../../../kernel/transactions/index.ts";
import { actorAt, knowsDice, localize, localizeText, mayRead, observes } from "../../../kernel/utils/index.ts";
import { CreatureModel } from "../data/actor/creature.ts";
import { saveText } from "../data/item/describe.ts";
import { skillName } from "../data/settings.ts";
import { diceView, verdictOf } from "../dice/dice-view.ts";
import { ailmentName } from "../rules/ailments.ts";
import {
  amountTotal,
  type Attack,
  type AttackData,
  attackOf,
  defenseOf,
  degreesOn,
  degreesToStop,
  effectsOnRow,
  healingOf,
  hitOn,
  landsOn,
  mainType,
  partsOf,
  resultOn,
  ridersOnRow,
  type Row,
  severityOn,
  TARGET_ROLLS,
} from "../rules/attack-card.ts";
import { checkTotal } from "../rules/check.ts";
import type { TerraCreature } from "../rules/creature.ts";
import { damageText, damageTypeName } from "../rules/damage-types.ts";
import { heal } from "../rules/damage.ts";
import { damageOf, takeHit, thresholdFor, totalFor } from "../rules/hit.ts";
import { hinders } from "../rules/modifiers.ts";
import { poolName, unchanged } from "../rules/state.ts";
import { rerollCost } from "../rules/tokens.ts";
import { attackRerollCost } from "./attacker-buttons.ts";
import { rerollable } from "./target-rolls.ts";
import { rerollLabel, rulesOfRoller } from "./tokens.ts";

function attackView(
  card: Card<AttackData>,
  offer: Offer,
  { who, name, attackRoll, damage, healing, ailment }: Attack,
  index: number,
): AttackCardView["attacks"][number] {
  // What goes by a target is told on its row, since it may give the target's numbers away.
  const { riders = [] } = madeAt(card.data, index);
  const faces = faceViews([damage, healing, ...riders].flatMap((amount) => amount?.faces ?? []));
  const formulas = [
    damage && { name: i18nText("TM.Strike.damage"), amount: shownFormula(damage.formula) },
    healing && { name: i18nText("TM.Strike.healing"), amount: shownFormula(healing.formula) },
  ].filter((one) => one !== null);
  const added = [...(damage?.reasons ?? []), ...riderReasons(riders)];
  const amounts = damage ? partsOf(damage, ridersOn(riders, "damage")) : [];
  const numbers = [
    attackRoll && { value: checkTotal(attackRoll.dice), label: localize(`TM.RollKind.${attackRoll.kind}`) },
    ...amounts.map(({ type, amount }) => ({
      value: Number(amount.toFixed(2)),
      label: localizeText(damageTypeName(type)),
      tint: type || "harm",
    })),
    healing && {
      value: amountTotal(healing) + totalOfRiders(ridersOn(riders, "healing")),
      tint: "healing",
      label: localizeText(
        healing.toUser ? i18nText("KERNEL.Heals.toUser", { label: poolName(healing.pool) }) : poolName(healing.pool),
      ),
    },
    ailment && { value: ailment.severity, tint: "harm", label: localizeText(ailmentName(ailment.key)) },
  ].filter((one) => one !== null);
  const dice = [...(attackRoll ? diceView(attackRoll.dice, attackRoll.discarded) : []), ...faces];
  return {
    name: card.data.attacks.length > 1 ? localize("TM.Strike.attacker", { name: who, weapon: name }) : "",
    numbers,
    unfolded:
      dice.length > 0 &&
      (!name || knowsDice(who)) &&
      unfold(dice, [...(attackRoll?.reasons ?? []), ...formulas, ...added]),
    buttons: offered(
      offer,
      index,
      ["rerollAim", rerollLabel(attackRerollCost(card, index)), "gem"],
      ["rerollDamage", i18nText("TM.Tokens.rerollDamage", { cost: rerollCost(false, rulesOfRoller(who)) }), "gem"],
    ),
  };
}

export const attackerOn = (card: AttackData, row: Row): TerraCreature | undefined =>
  modelsOf(CreatureModel, [actorAt(attackOf(card, row).who.uuid)]).map(plain)[0];

/** The rules that count on a row, each with what it adds. */
function notesOn(card: AttackData, row: Row): string[] {
  const { who, name, damage } = attackOf(card, row);
  const user = name ? who : null;
  const riders = landsOn(card, row) ? [...ridersOnRow(card, row, "damage"), ...ridersOnRow(card, row, "healing")] : [];
  const amountOf = (rider: Rider): Text =>
    rider.kind === "healing"
      ? signed(totalOfRiders([rider]))
      : damageText(signed(totalOfRiders([rider])), mainType(rider.formula, damage?.type ?? ""));
  const edges = (row.edges ?? []).filter(({ isSecret }) => knowsDice(who) && (!isSecret || observes(row.who)));
  return [
    ...edges.map((edge) => localize("KERNEL.Rule.line", { rule: edge.name, line: edge.amount })),
    ...riderNotes(riders, user, row.who, amountOf),
  ];
}

function verdictFor(card: AttackData, row: Row): { verdict: Text; tone: Tone } {
  const result = resultOn(card, row);
  const lands = landsOn(card, row);
  const { attackRoll } = attackOf(card, row);
  const { save } = defenseOf(card, row);
  if (save && result !== "miss") {
    if (save.total === undefined) return { verdict: row.applied ? "" : i18nText("TM.Result.toRoll"), tone: "even" };
    const hasSaved = save.total >= save.threshold;
    return {
      verdict: i18nText(hasSaved ? "TM.Result.saved" : "TM.Result.failedSave"),
      tone: hasSaved ? "even" : "good",
    };
  }
  if (result !== "miss" && !lands) return { verdict: i18nText("TM.Result.unaffected"), tone: "bad" };
  if (attackRoll?.kind === "attack")
    return {
      verdict: i18nText(`TM.Result.${result}`),
      tone: ({ hit: "good", glancing: "even", miss: "bad" } as const)[result],
    };
  return attackRoll ? successOrFailure(lands) : { verdict: "", tone: "even" };
}

/** `needed` is what a defence had to reach, which gives the attack's roll away. */
const targetRollLines = ({ targetRolls }: Row, needed = 0): Text[] =>
  TARGET_ROLLS.flatMap((kind) => {
    const rolled = targetRolls[kind];
    if (!rolled) return [];
    const line = { name: rolled.title, total: checkTotal(rolled.dice) };
    return kind === "defence" && line.total < needed
      ? i18nText("TM.Strike.needed", { ...line, needed })
      : i18nText("TM.Strike.answer", { ...line, ...verdictOf(rolled.dice, rolled.threshold) });
  });

/** Armor and the target's own rolls, for those who may observe the target. */
function rowLines(card: AttackData, row: Row): Text[] {
  const { attackRoll, who } = attackOf(card, row);
  const lines: Text[] = [];
  if (attackRoll) {
    const against = {
      total: totalFor(attackRoll, row),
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
  lines.push(...targetRollLines(row, (row.targetRolls.defence?.threshold ?? 0) + degreesToStop(card, row)));
  return lines;
}

/** What applying a row would do. `trial` holds what the rows above would leave. */
function previewLines(card: AttackData, row: Row, target: CreatureModel | undefined, trial?: Transaction): Text[] {
  const { healing, ailment } = attackOf(card, row);
  const lines: Text[] = [];
  if (!landsOn(card, row) || row.applied || row.waits === "fallen") return lines;
  if (target && trial) {
    const hit = hitOn(card, row, plain(target), attackerOn(card, row));
    const { state, facts } = inOrder(
      trial.state(target),
      (next) => (hit ? takeHit(next, hit) : unchanged(next)),
      (next) => (healing && !healing.toUser ? heal(next, healingOf(card, row)) : unchanged(next)),
    );
    trial.apply(target, () => unchanged(state));
    lines.push(...facts);
  }
  if (ailment)
    lines.push(i18nText("TM.Tag.ailment", { label: ailmentName(ailment.key), severity: severityOn(card, row) }));
  return [...lines, ...effectsOnRow(card, row).map(inflictedTitle)];
}

const targetRollOffers = ({ save }: AttackData, all = false): Wanted[] =>
  (["block", "dodge", "save", "resist"] as const).map((name) => {
    const label =
      name === "resist" ? i18nText("TM.Ail.resist") : skillName(name === "save" ? (save?.skill ?? "") : name);
    return [
      name,
      all ? i18nText("TM.Strike.all", { label }) : label,
      { block: "shield-halved", dodge: "person-running", save: "dice-d20", resist: "shield-virus" }[name],
      // A player rolls their own check against a spell. The GM's Apply rolls it for an NPC.
      { isAnswer: true, primary: name === "save" && !all && !game.user.isGM },
    ];
  });

/** What a row comes to. It is not known until the target's check is rolled. */
function amountOf(card: AttackData, row: Row, target: CreatureModel | undefined): string | undefined {
  const attack = attackOf(card, row);
  if (!target || !landsOn(card, row) || (card.save && !row.targetRolls.save && !row.applied)) return undefined;
  const creature = plain(target);
  const hit = hitOn(card, row, creature, attackerOn(card, row));
  if (hit) return String(damageOf(creature.state, hit).amount);
  return attack.healing ? signed(sum(Object.values(healingOf(card, row)))) : undefined;
}

function rowView(
  card: AttackData,
  offer: Offer,
  row: Row,
  index: number,
  trial?: Transaction,
): Omit<RowView, "who" | "applied"> {
  const model = actorModelOf(actorAt(row.who.uuid));
  const target = model instanceof CreatureModel ? model : undefined;
  const name =
    card.attacks.length > 1
      ? localize("KERNEL.Card.attackerOn", { attacker: attackOf(card, row).who, name: row.who })
      : localizeText(row.who);
  const targetRolls = Object.values(row.targetRolls);
  // The verdict would give away a roll that this viewer may not read, and so would the buttons that follow from it.
  if (!targetRolls.every(({ audience }) => mayRead(audience)))
    return { name, verdict: localize("TM.Result.hidden"), tone: "even", lines: [], outcome: [], buttons: [] };
  const { verdict, tone } = verdictFor(card, row);
  const preview = observes(row.who) ? previewLines(card, row, target, trial) : [];
  const isMiss = resultOn(card, row) === "miss" && attackOf(card, row).attackRoll?.kind === "attack";
  const stoppedBy = isMiss && !row.override && row.targetRolls.defence?.title;
  // The degrees give the target's armor away.
  const degrees = observes(row.who) && verdict && !card.save ? degreesOn(card, row) : 0;
  return {
    name,
    verdict: localizeText(verdict),
    degrees: stoppedBy
      ? localize("TM.Result.byDefence", { name: stoppedBy })
      : degrees
        ? localize("TM.Result.byDegrees", { count: degrees })
        : undefined,
    isMiss,
    tone,
    notes: notesOn(card, row),
    amount: observes(row.who) ? amountOf(card, row, target) : undefined,
    preview: preview.map(localizeText),
    ownLines: targetRollLines(row).map(localizeText),
    lines: (observes(row.who)
      ? [...rowLines(card, row), ...preview]
      : targetRolls.map(({ title }) => i18nText("TM.Strike.tries", { name: title }))
    ).map(localizeText),
    buttons: offered(
      offer,
      index,
      ...targetRollOffers(card),
      ["rerollAnswer", rerollLabel(rerollable(row)?.cost ?? 0), "gem"],
      ["halve", "½", "", { title: localize("TM.Strike.halve"), pressed: row.scale < 1 }],
      ["double", "×2", "", { title: localize("TM.Strike.double"), pressed: row.scale > 1 }],
      ["adjust", "±", "", { title: localize("TM.Strike.adjust") }],
      APPLY,
    ),
  };
}

function tintOf({ damage, healing, ailment, effects }: Attack): string {
  if (damage) return damage.type || "harm";
  if (healing) return "healing";
  return effects.some(({ data }) => !data.system.modifiers.length || data.system.modifiers.some(hinders)) ||
    (ailment && ailment.severity > 0)
    ? "harm"
    : "";
}

export function attackCardView(card: Card<AttackData>, offer: Offer): AttackCardView {
  const { title, img, text, attacks } = card.data;
  const [first] = attacks;
  // A foe's threshold is for those whom it is aimed at.
  const knowsSave = !first?.name || knowsDice(first.who) || card.data.rows.some(({ who }) => observes(who));
  const save = knowsSave && card.data.save;
  // While an Apply is being written, its targets may have taken the hit already.
  const trial = card.isPending ? undefined : new Transaction();
  const rows = rowViews(card, offer, (row, index) => rowView(card.data, offer, row, index, trial));
  return {
    game: "terraMagia",
    heading: localizeText(title),
    who: attacks.length === 1 && first?.name ? first.who : null,
    subheading: present<Text>([
      attacks.length > 1 && i18nText("KERNEL.Card.attacks", { count: attacks.length }),
      save &&
        saveText({ saveSkill: save.skill, saveThreshold: save.threshold, saveEffect: save.negates ? "none" : "half" }),
      ...(first?.effects.map(inflictedTitle).filter((name) => name !== title) ?? []),
    ])
      .map(localizeText)
      .join(" · "),
    tint: first && tintOf(first),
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
