/** Carries a card's rows onto their targets. */
import { applyRows, indexesOf } from "../../../kernel/chat/index.ts";
import { modelsOf } from "../../../kernel/data/index.ts";
import { publicLine } from "../../../kernel/rules/index.ts";
import { applyRule, giveEffect, halved } from "../../../kernel/table/index.ts";
import type { Transaction } from "../../../kernel/transactions/index.ts";
import { actorAt, localizeText, owns } from "../../../kernel/utils/index.ts";
import { creatureAt, TitanActorModel } from "../data/actor/creature.ts";
import { guardOf } from "../data/actor/figures.ts";
import { WeaponModel } from "../data/item/items.ts";
import type { Row, UseData } from "../data/message.ts";
import { ruledTotal } from "../dice/rolls.ts";
import { halvedHit, hitOf } from "../rules/damage.ts";
import { hasDied, revive } from "../rules/health.ts";
import { ruleFor } from "../rules/intents.ts";
import { addBoon, type Boon, endBoons, type State } from "../rules/state.ts";
import { grantAction } from "../rules/turn.ts";
import { rollSave } from "./check.ts";
import { hitsOn, isNegated } from "./targets.ts";

/** A card's author could have named any attacker, so one is changed only if they or the presser own it. */
const isVouchedFor = ({ parent }: TitanActorModel, vouchers: User[]): boolean =>
  parent.isOwner && vouchers.some((user) => owns(user, parent));

/** Damage dealt back is only announced where the attacker cannot be written to. */
async function strikeBack(
  transaction: Transaction,
  target: TitanActorModel,
  attacker: TitanActorModel,
  lost: number,
  vouchers: User[],
): Promise<void> {
  for (const boon of transaction
    .state(target)
    .boons.filter(({ thorns, trick }) => thorns ?? (trick === "reflect" && lost))) {
    const hit = boon.thorns ? hitOf("pure", await ruledTotal(transaction, boon.thorns), 0) : hitOf("magic", lost, 0);
    transaction.addFacts(attacker, publicLine("TI.Fact.struckBack", { name: boon.name, amount: hit.pure + hit.magic }));
    if (!boon.thorns) transaction.apply(target, (state) => endBoons(state, ({ id }) => id === boon.id));
    if (isVouchedFor(attacker, vouchers))
      await applyRule(transaction, attacker, ruleFor({ kind: "hit", hit, guard: guardOf(attacker), isAttack: false }));
  }
}

async function landHits(
  transaction: Transaction,
  { who }: UseData,
  target: TitanActorModel,
  hits: ReturnType<typeof hitsOn>,
  vouchers: User[],
): Promise<void> {
  const [attacker] = modelsOf(TitanActorModel, [who && actorAt(who.uuid)]);
  if (hits.length) transaction.addFacts(target, publicLine("KERNEL.Fact.struck"));
  for (const [index, intent] of hits.entries()) {
    const before = transaction.state(target);
    if (index && before.life.state === "dead") return;
    await applyRule(transaction, target, ruleFor(intent));
    const after = transaction.state(target);
    if (!attacker) continue;
    if (isVouchedFor(attacker, vouchers)) transaction.allow(attacker);
    await strikeBack(transaction, target, attacker, before.hp.value - after.hp.value, vouchers);
    if (hasDied(before, after) && intent.hit.isWeapon && isVouchedFor(attacker, vouchers))
      transaction.apply(attacker, (state) => grantAction(state, "rapidStrike"));
  }
}

function disarm(transaction: Transaction, target: TitanActorModel): void {
  const weapon = target.inHand.find((item) => item instanceof WeaponModel && !item.natural);
  if (weapon) transaction.editItem(target, weapon, { equipped: false });
  transaction.addFacts(
    target,
    publicLine(weapon ? "TI.Fact.disarmed" : "TI.Fact.unarmed", { name: weapon?.name ?? "" }),
  );
}

/** What keeps a condition going until its caster's next turn, or for some turns. */
function holdOf({ who, title, img, condition }: UseData): Boon | null {
  const { key, round, turns } = condition ?? {};
  if (!who || (round === undefined && !turns)) return null;
  const holds = { condition: key, caster: turns ? "" : who.uuid, round: round ?? 0 };
  return {
    id: `${who.uuid}.${key ?? ""}`,
    name: localizeText(title),
    img,
    lasts: turns ? "turns" : "combat",
    turns: turns ?? 1,
    until: null,
    holds,
  };
}

/** `vouchers` are the card's author and whoever pressed its button. */
export async function applyHit(transaction: Transaction, useData: UseData, row: Row, vouchers: User[]): Promise<void> {
  const target = creatureAt(row.who);
  const { healing, condition, special, boon } = useData;
  if (row.mana) return transaction.apply(target, ruleFor({ kind: "heal", mp: row.mana }));
  const hits = hitsOn(useData, row, target, transaction.state(target));
  if (isNegated(useData, transaction.state(target))) {
    transaction.apply(target, (state) => endBoons(state, ({ trick }) => trick === "negate"));
    if (!hits.length) return;
  }
  const saved = useData.save !== undefined && (await rollSave(transaction, target, useData.save));
  if (saved && !useData.save?.halves) return;
  await landHits(
    transaction,
    useData,
    target,
    saved ? hits.map((one) => ({ ...one, hit: halvedHit(one.hit) })) : hits,
    vouchers,
  );
  if (transaction.state(target).life.state === "dead") return;
  const { inflicts = [] } = useData;
  for (const effect of saved ? halved(inflicts) : inflicts)
    giveEffect(transaction, target, effect, { caster: useData.who?.uuid });
  if (saved) return;
  if (special === "disarm") disarm(transaction, target);
  const rules = [
    special === "revive" && revive,
    (special === "cleanse" || special === "halveHp") && ruleFor({ kind: special }),
    healing !== null && ruleFor({ kind: "heal", hp: healing }),
    condition && ruleFor({ kind: "condition", condition: condition.key, level: condition.level }),
    ...[boon && { img: useData.img, ...boon }, holdOf(useData)].map(
      (one) => one && ((state: State) => addBoon(state, one)),
    ),
  ];
  for (const rule of rules) if (rule) await applyRule(transaction, target, rule);
}

/** Applies the rows that leave nothing to decide, as their card is posted. */
export const applyAtOnce = (
  transaction: Transaction,
  useData: UseData,
  isSettled: (row: Row) => boolean,
): Promise<UseData> =>
  applyRows(transaction, useData, indexesOf(useData.rows, isSettled), (row) =>
    applyHit(transaction, useData, row, [transaction.user]),
  );
