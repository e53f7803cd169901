import { dataOf } from "../../../kernel/documents/writes.ts";
import { action } from "../../../kernel/hooks.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { report, transact, writeQuietly } from "../../../kernel/outcomes/cards.ts";
import { actorRef } from "../../../kernel/outcomes/who.ts";
import { readFlag } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { inOrder, phrase } from "../../../kernel/rules/text.ts";
import { recordOfTurn } from "../../../kernel/rules/turns.ts";
import { sum } from "../../../kernel/rules/values.ts";
import { latestTurnOf, setInitiatives } from "../../../kernel/table/encounter.ts";
import { everyone, modelsOf } from "../../../kernel/table/selection.ts";
import { Adventurer, adventurerOf, ownerOf } from "../models/adventurer.ts";
import { ArmorItem, Equipment, Held, Shield } from "../models/items.ts";
import { throwFormula } from "../rolls/rolls.ts";
import { requireHands, unmetStats } from "../rules/equipment.ts";
import { type Boon, endBoons } from "../rules/state.ts";
import * as rules from "../rules/turn.ts";
import { enact, type Rule } from "./harm.ts";

/** Turn order is by Reflex, with no roll. */
export const orderByReflex = (combatants: Combatant[]): Promise<void> =>
  setInitiatives(combatants.map((combatant) => [combatant, adventurerOf(combatant.actor).stats.reflex.total]));

/** Ends the conditions that were to last until this turn of their caster's. */
async function releaseHolds(caster: Actor, round: number): Promise<void> {
  const isOver = ({ holds }: Boon): boolean => holds?.caster === caster.uuid && holds.round < round;
  const held = everyone(Adventurer).filter(({ boons }) => boons.some(isOver));
  if (!held.length) return;
  await transact((transaction) => {
    for (const adventurer of held) transaction.apply(adventurer, (state) => endBoons(state, isOver));
    return report(phrase("TI.Turn.start"), "hourglass-start", { speaker: actorRef(caster) });
  });
}

export async function startTurn(actor: Actor): Promise<void> {
  const adventurer = adventurerOf(actor);
  const { turn, boons } = adventurer.state();
  await releaseHolds(actor, turn.round);
  if (turn.started || !boons.some(({ lasts }) => lasts === "turn" || lasts === "turns")) return;
  const potions = boons.flatMap(({ mana }) => mana ?? []);
  // A shield that is lowered is not worth a card.
  if (!potions.length) return writeQuietly((transaction) => transaction.apply(adventurer, (state) => rules.startTurn(state, 0)));
  await transact(async (transaction) => {
    const mana = await throwFormula(transaction, potions.join(" + "));
    transaction.apply(adventurer, (state) => rules.startTurn(state, mana));
    return report(phrase("TI.Turn.start"), "hourglass-start", { speaker: actorRef(actor) });
  });
}

export async function endTurn(actor: Actor, round: number): Promise<void> {
  const adventurer = adventurerOf(actor);
  const turn = recordOfTurn(adventurer.turn, rules.NEW_TURN, { combat: latestTurnOf(actor)?.combat ?? "", round });
  const rule: Rule = (state) => rules.endTurn({ ...state, turn });
  if (!turn.ended && turn.round === round && rule(adventurer.state()).facts.length)
    await enact(adventurer, phrase("TI.Turn.end"), "hourglass-end", rule);
}

export async function endCombat(actors: Actor[]): Promise<void> {
  const touched = modelsOf(Adventurer, actors).filter((adventurer) => rules.endFight(adventurer.state()).facts.length);
  if (!touched.length) return;
  await transact((transaction) => {
    for (const adventurer of touched) transaction.apply(adventurer, rules.endFight);
    return report(phrase("TI.Turn.fightEnds"), "flag");
  });
}

/** Swapping what is held takes a minor action, unless with Quick Draw. */
export const equip = action("titanEquip", (wanted: unknown, equipped: unknown = true) =>
  writeQuietly((transaction) => {
    const item = modelOf(Equipment, wanted, phrase("TI.Wanted.equipment"));
    const owner = ownerOf(item);
    const isOn = readFlag(equipped, item.labelAt("equipped"));
    if (isOn === item.equipped) return;
    const [unmet] = unmetStats(item.requires, owner.scope);
    if (isOn && unmet && owner.kind.isCharacter) refuse("TI.Refused.requires", { name: item.name, unmet });
    if (isOn && item instanceof Held && owner.kind.isCharacter)
      requireHands(item.name, item.hands, sum(owner.inHand.map(({ hands }) => hands)), owner.hasDamagedArm);
    if (!isOn && item instanceof Shield && item.strapped && owner.state().turn.combat)
      refuse("TI.Refused.strapped", { name: item.name });
    if (isOn && item instanceof ArmorItem && owner.armor) transaction.editItem(owner, owner.armor, { equipped: false });
    // Two daggers are held one to a hand, so one leaves the stack.
    if (isOn && item.quantity > 1)
      transaction.createItem(owner, { ...dataOf(item.parent), system: { ...item.stored, quantity: item.quantity - 1 } });
    transaction.editItem(owner, item, { equipped: isOn, ...(isOn && { quantity: 1 }) });
    if (!isOn) transaction.apply(owner, (state) => endBoons(state, ({ id, block }) => block && id === item.id));
    // Stowing one thing and drawing another is one exchange.
    const isFree = !(item instanceof Held) || owner.has("quickDraw") || rules.timesUsed(owner.state(), "swap") > 0;
    if (!isFree)
      transaction.apply(owner, (state) =>
        inOrder(
          state,
          (next) => rules.spendAction(next, "minor"),
          (next) => rules.markUsed(next, "swap"),
        ),
      );
  }),
);
