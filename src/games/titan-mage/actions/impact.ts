/** Carries a card's rows onto their targets. */
import { applyRows, indexesOf } from "../../../kernel/chat/rows.ts";
import { say } from "../../../kernel/language.ts";
import { news } from "../../../kernel/rules/text.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorAt } from "../../../kernel/utils/actor-ref.ts";
import { owns } from "../../../kernel/utils/permissions.ts";
import type { DeedData, Row } from "../data/message.ts";
import { Adventurer, adventurerAt } from "../models/adventurer.ts";
import { guardOf } from "../models/figures.ts";
import { Weapon } from "../models/items.ts";
import { ruledTotal } from "../rolls/rolls.ts";
import { hitOf } from "../rules/damage.ts";
import { hasDied, revive } from "../rules/health.ts";
import { intend } from "../rules/intents.ts";
import { addBoon, type Boon, endBoons, type State } from "../rules/state.ts";
import { grantAction } from "../rules/turn.ts";
import { applyRule } from "./harm.ts";
import { hitsOn, isNegated } from "./rows.ts";

/** A card's author could have named any attacker, so one is changed only if they or the presser own it. */
const isVouchedFor = ({ parent }: Adventurer, vouchers: User[]): boolean =>
  parent.isOwner && vouchers.some((user) => owns(user, parent));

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
    const hit = boon.thorns ? hitOf("pure", await ruledTotal(transaction, boon.thorns), 0) : hitOf("magic", lost, 0);
    transaction.tell(attacker, news("TI.Fact.struckBack", { name: boon.name, amount: hit.pure + hit.magic }));
    if (!boon.thorns) transaction.apply(target, (state) => endBoons(state, ({ id }) => id === boon.id));
    if (isVouchedFor(attacker, vouchers))
      await applyRule(transaction, attacker, intend({ kind: "hit", hit, guard: guardOf(attacker), isAttack: false }));
  }
}

async function landHits(
  transaction: Transaction,
  { who }: DeedData,
  target: Adventurer,
  hits: ReturnType<typeof hitsOn>,
  vouchers: User[],
): Promise<void> {
  const [attacker] = modelsOf(Adventurer, [who && actorAt(who.uuid)]);
  if (hits.length) transaction.tell(target, news("KERNEL.Fact.struck"));
  for (const [index, intent] of hits.entries()) {
    const before = transaction.state(target);
    if (index && before.life.state === "dead") return;
    await applyRule(transaction, target, intend(intent));
    const after = transaction.state(target);
    if (!attacker) continue;
    await strikeBack(transaction, target, attacker, before.hp.value - after.hp.value, vouchers);
    if (hasDied(before, after) && intent.hit.isWeapon && isVouchedFor(attacker, vouchers))
      transaction.apply(attacker, (state) => grantAction(state, "rapidStrike"));
  }
}

function disarm(transaction: Transaction, target: Adventurer): void {
  const weapon = target.inHand.find((item) => item instanceof Weapon && !item.natural);
  if (weapon) transaction.editItem(target, weapon, { equipped: false });
  transaction.tell(target, news(weapon ? "TI.Fact.disarmed" : "TI.Fact.unarmed", { name: weapon?.name ?? "" }));
}

function holdOf({ who, title, condition }: DeedData): Boon | null {
  if (!who || condition?.round === undefined) return null;
  const holds = { condition: condition.key, caster: who.uuid, round: condition.round };
  return { id: `${who.uuid}.${condition.key}`, name: say(title), lasts: "combat", turns: 1, until: null, holds };
}

/** `vouchers` are the card's author and whoever pressed its button. */
export async function applyRow(transaction: Transaction, deed: DeedData, row: Row, vouchers: User[]): Promise<void> {
  const target = adventurerAt(row.who);
  const { healing, condition, special, boon } = deed;
  if (row.mana) return transaction.apply(target, intend({ kind: "heal", mp: row.mana }));
  const hits = hitsOn(deed, row, target, transaction.state(target));
  if (isNegated(deed, transaction.state(target))) {
    transaction.apply(target, (state) => endBoons(state, ({ trick }) => trick === "negate"));
    if (!hits.length) return;
  }
  await landHits(transaction, deed, target, hits, vouchers);
  if (transaction.state(target).life.state === "dead") return;
  if (special === "disarm") disarm(transaction, target);
  const rules = [
    special === "revive" && revive,
    (special === "cleanse" || special === "halveHp") && intend({ kind: special }),
    healing !== null && intend({ kind: "heal", hp: healing }),
    condition && intend({ kind: "condition", condition: condition.key, level: condition.level }),
    ...[boon, holdOf(deed)].map((one) => one && ((state: State) => addBoon(state, one))),
  ];
  for (const rule of rules) if (rule) await applyRule(transaction, target, rule);
}

/** Applies the rows that leave nothing to decide, as their card is posted. */
export const applyAtOnce = (
  transaction: Transaction,
  deed: DeedData,
  isSettled: (row: Row) => boolean,
): Promise<DeedData> =>
  applyRows(transaction, deed, indexesOf(deed.rows, isSettled), (row) =>
    applyRow(transaction, deed, row, [transaction.user]),
  );
