/** Carries a card's rows onto their targets. */
import { say } from "../../../kernel/language.ts";
import type { ActorRef } from "../../../kernel/models/card-model.ts";
import { audienceFor } from "../../../kernel/outcomes/audience.ts";
import { transact } from "../../../kernel/outcomes/cards.ts";
import type { Transaction } from "../../../kernel/outcomes/transaction.ts";
import { actorAt, owns, ownsRef, actorRef } from "../../../kernel/outcomes/who.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, type Text } from "../../../kernel/rules/text.ts";
import { sum } from "../../../kernel/rules/values.ts";
import { everyone, modelsOf } from "../../../kernel/table/selection.ts";
import { Adventurer, adventurerAt } from "../models/adventurer.ts";
import type { Blow, DeedData, Row } from "../models/cards.ts";
import { guardOf } from "../models/figures.ts";
import { Weapon } from "../models/items.ts";
import { hitFrom, throwDice, throwFormula } from "../rolls/rolls.ts";
import { part } from "../rules/character.ts";
import { type Guard, hitOf, type Mode } from "../rules/damage.ts";
import { readFormula } from "../rules/formula.ts";
import { addCondition, cleanse, heal, revive, setHp, takeHit } from "../rules/health.ts";
import { addBoon, type Boon, CONDITIONS, endBoons, type State } from "../rules/state.ts";
import { grantAction } from "../rules/turn.ts";
import { type Rule, settle } from "./harm.ts";

export const bareDeed = (who: ActorRef | null, title: Text, rest: Partial<DeedData> = {}): DeedData => ({
  who,
  title,
  img: null,
  text: "",
  blows: [],
  rows: [],
  rerolls: [],
  gate: null,
  healing: null,
  condition: null,
  special: "",
  boon: null,
  ...rest,
});

export const rowFor = (target: Adventurer, rest: Partial<Row> = {}): Row => ({
  who: actorRef(target.parent),
  applied: null,
  distracted: false,
  runes: [],
  ...rest,
});

export function isDistracted(attacker: string, target: Adventurer): boolean {
  return everyone(Adventurer).some(
    (ally) =>
      ally.parent.uuid !== attacker &&
      ally.liveBoons.some(({ engaged }) => engaged === target.parent.uuid) &&
      ally.has("distractedStrike"),
  );
}

/** Several attacks all land on one target, or go one to each. */
export function rowsFor({ who, blows, rows }: DeedData, targets: Adventurer[]): Row[] {
  const isDealt = blows.length > 1 && targets.length > 1;
  if (blows.length > 1 && (rows.length || (isDealt && targets.length !== blows.length)))
    refuse("TI.Refused.blows", { count: blows.length });
  return targets.map((target, index) =>
    rowFor(target, { distracted: who !== null && isDistracted(who.uuid, target), ...(isDealt && { blow: index }) }),
  );
}

/** Whether any of those who vouch for a card, by writing it or pressing its button, owns the actor. */
const isVouchedFor = ({ parent }: Adventurer, vouchers: User[]): boolean =>
  parent.isOwner && vouchers.some((user) => owns(user, parent));

export const blowsOn = ({ blows }: DeedData, row: Row): Blow[] =>
  row.mana ? [] : blows.filter((_, index) => (row.blow ?? index) === index);

export function hasEffect(deed: DeedData): boolean {
  return (
    deed.gate?.passed !== false &&
    Boolean(deed.blows.length || deed.healing !== null || deed.condition || deed.special || deed.boon)
  );
}

/** The target's guard as this card meets it: with the runes that were paid for, and what earlier blows left of Spirited Defense. */
export function guardAgainst(target: Adventurer, row: Row, state: State): Guard {
  const guard = guardOf(target);
  const runes = state.boons.filter(({ id }) => row.runes.includes(id));
  const fromRunes = (key: "defense" | "resistance"): number => sum(runes.map((rune) => rune[key] ?? 0));
  return {
    ...guard,
    defense: state.conditions.paralyzed ? 0 : guard.defense + fromRunes("defense"),
    resistance: guard.resistance - target.spirited + state.spirited + fromRunes("resistance"),
  };
}

export const isNegated = ({ blows, condition }: DeedData, { boons }: State): boolean =>
  Boolean(blows.length || condition) && boons.some(({ trick }) => trick === "negate");

/** Damage dealt back is only announced where the attacker cannot be written to. */
async function strikeBack(
  transaction: Transaction,
  target: Adventurer,
  attacker: Adventurer,
  lost: number,
  vouchers: User[],
): Promise<void> {
  for (const boon of transaction
    .state(target)
    .boons.filter(({ thorns, trick }) => thorns ?? (trick === "reflect" && lost))) {
    const hit = boon.thorns ? hitOf("pure", await throwFormula(transaction, boon.thorns), 0) : hitOf("magic", lost, 0);
    transaction.tell(attacker, news("TI.Fact.struckBack", { name: boon.name, amount: hit.pure + hit.magic }));
    if (!boon.thorns) transaction.apply(target, (state) => endBoons(state, ({ id }) => id === boon.id));
    if (isVouchedFor(attacker, vouchers))
      await settle(transaction, attacker, (state) => takeHit(state, hit, guardOf(attacker), false));
  }
}

async function landBlows(transaction: Transaction, deed: DeedData, row: Row, blows: Blow[], vouchers: User[]): Promise<void> {
  const target = adventurerAt(row.who);
  const [attacker] = modelsOf(Adventurer, [deed.who && actorAt(deed.who.uuid)]);
  if (blows.length) transaction.tell(target, news("KERNEL.Fact.struck"));
  for (const [index, blow] of blows.entries()) {
    const before = transaction.state(target);
    if (index && before.life.state === "dead") return;
    const hit = hitFrom(blow, row.distracted);
    await settle(
      transaction,
      target,
      (state) => takeHit(state, hit, guardAgainst(target, row, state), Boolean(deed.who)),
      Boolean(deed.who),
    );
    const after = transaction.state(target);
    if (attacker) await strikeBack(transaction, target, attacker, before.hp.value - after.hp.value, vouchers);
    const killed = before.life.state !== "dead" && after.life.state === "dead";
    if (killed && hit.isWeapon && attacker && isVouchedFor(attacker, vouchers))
      transaction.apply(attacker, (state) => grantAction(state, "rapidStrike"));
  }
}

function disarm(transaction: Transaction, target: Adventurer): void {
  const weapon = target.inHand.find((item) => item instanceof Weapon && !item.natural);
  if (weapon) transaction.editItem(target, weapon, { equipped: false });
  transaction.tell(target, news(weapon ? "TI.Fact.disarmed" : "TI.Fact.unarmed", { name: weapon?.name ?? "" }));
}

const SPECIALS: Partial<Record<DeedData["special"], Rule>> = {
  revive,
  cleanse: (state) =>
    cleanse(
      state,
      CONDITIONS.filter((key) => key !== "fallen" && key !== "grappled"),
    ),
  halveHp: (state) => setHp(state, part(state.hp.max, 2)),
};

function holdOf({ who, title, condition }: DeedData): Boon | null {
  if (!who || condition?.round === undefined) return null;
  const holds = { condition: condition.key, caster: who.uuid, round: condition.round };
  return { id: `${who.uuid}.${condition.key}`, name: say(title), lasts: "combat", turns: 1, until: null, holds };
}

export async function applyRow(transaction: Transaction, deed: DeedData, row: Row, vouchers: User[]): Promise<void> {
  const target = adventurerAt(row.who);
  const { healing, condition, special, boon } = deed;
  if (row.mana) return transaction.apply(target, (state) => heal(state, { mp: row.mana }));
  const negated = isNegated(deed, transaction.state(target));
  const blows = blowsOn(deed, row).slice(Number(negated));
  if (negated) transaction.apply(target, (state) => endBoons(state, ({ trick }) => trick === "negate"));
  if (negated && !blows.length) return;
  await landBlows(transaction, deed, row, blows, vouchers);
  if (transaction.state(target).life.state === "dead") return;
  if (special === "disarm") disarm(transaction, target);
  const rules = [
    SPECIALS[special],
    healing !== null && ((state: State) => heal(state, { hp: healing })),
    condition && ((state: State) => addCondition(state, condition.key, condition.level)),
    ...[boon, holdOf(deed)].map((one) => one && ((state: State) => addBoon(state, one))),
  ];
  for (const rule of rules) if (rule) await settle(transaction, target, rule);
}

/** Applies, on the card itself, the rows that leave nothing to decide. */
export async function applyAtOnce(transaction: Transaction, deed: DeedData, isSettled: (row: Row) => boolean): Promise<void> {
  for (const row of deed.rows.filter(isSettled)) {
    await applyRow(transaction, deed, row, [game.user]);
    row.applied = "here";
  }
}

export type Hazard = { damage: string; kind: Mode } | { healing: string } | Pick<DeedData, "condition">;

/** Damage, healing or a condition that comes from no item: a link in a journal, or a plain chat roll. */
export function postHazard(
  title: Text,
  hazard: Hazard,
  targets: Adventurer[],
  { audience = audienceFor(), atOnce = false } = {},
): Promise<ChatMessage> {
  return transact(async (transaction) => {
    const data = bareDeed(null, title, {
      rows: targets.map((target) => rowFor(target)),
      condition: "condition" in hazard ? hazard.condition : null,
    });
    if ("healing" in hazard) data.healing = await throwFormula(transaction, hazard.healing);
    if ("damage" in hazard) {
      const split = readFormula(hazard.damage);
      data.blows.push({ ...split, mode: hazard.kind, faces: (await throwDice(transaction, split)).faces, crit: null });
    }
    await applyAtOnce(transaction, data, ({ who }) => atOnce && ownsRef(game.user, who));
    return { type: "titanDeed", data, audience };
  });
}
