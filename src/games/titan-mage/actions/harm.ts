/** What follows from losing HP: wounds, deaths, and the soul pieces that deaths give. */
import { copyOf, itemFromPack, packId } from "../../../kernel/documents/packs.ts";
import type { ItemData } from "../../../kernel/documents/writes.ts";
import { action } from "../../../kernel/hooks.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import type { Transaction } from "../../../kernel/outcomes/transaction.ts";
import { requireOwner, actorRef } from "../../../kernel/outcomes/who.ts";
import { rollDie } from "../../../kernel/rolls/dice.ts";
import { changed, news, phrase, type Text } from "../../../kernel/rules/text.ts";
import { combatantOf } from "../../../kernel/table/encounter.ts";
import { distinct, modelsOf } from "../../../kernel/table/selection.ts";
import { Adventurer, adventurerOf } from "../models/adventurer.ts";
import { WoundItem } from "../models/items.ts";
import { part } from "../rules/character.ts";
import { die, setHp, type Wound, woundIsDue, woundKills, WOUNDS } from "../rules/health.ts";
import { harvest } from "../rules/magic.ts";
import type { Result, State } from "../rules/state.ts";

export type Rule = (state: State) => Result;

const WOUND_IDS: Record<Wound, string> = {
  lucky: "luckySave",
  head: "headTrauma",
  scars: "gnarlyScars",
  arm: "damagedArm",
  leg: "damagedLeg",
  death: "death",
};

function harvestDeath(transaction: Transaction, dead: Adventurer): void {
  const fighters = modelsOf(
    Adventurer,
    combatantOf(dead.parent)?.parent.combatants.contents.map(({ actor }) => actor) ?? [],
  );
  for (const harvester of distinct(fighters.filter(({ magic, parent }) => magic === "harvester" && parent.isOwner))) {
    if (transaction.state(harvester).life.state !== "dead")
      transaction.apply(harvester, (state) => harvest(state, harvester.limits, state.isFoe === dead.kind.isCharacter));
  }
}

export function applyAndHarvest(transaction: Transaction, adventurer: Adventurer, rule: Rule): void {
  const wasDead = transaction.state(adventurer).life.state === "dead";
  transaction.apply(adventurer, rule);
  if (!wasDead && transaction.state(adventurer).life.state === "dead") harvestDeath(transaction, adventurer);
}

/** A Damaged Arm keeps hold of one one-handed item at most. */
function emptyHands(transaction: Transaction, adventurer: Adventurer): void {
  const kept = adventurer.inHand.find(({ hands }) => hands === 1);
  for (const item of adventurer.inHand.filter(({ id }) => id !== kept?.id))
    transaction.editItem(adventurer, item, { equipped: false });
}

function inflict(transaction: Transaction, adventurer: Adventurer, wound: ItemData): void {
  const { key, oneHanded, halvesHp } = wound.system as Pick<WoundItem, "key" | "oneHanded" | "halvesHp">;
  const held = [
    ...adventurer.itemsOf(WoundItem),
    ...transaction.created(adventurer).map(({ system }) => system as Partial<WoundItem>),
  ].map((one) => one.key ?? "");
  if (woundKills(key, held)) return applyAndHarvest(transaction, adventurer, die);
  if (key !== "lucky") transaction.createItem(adventurer, wound);
  if (oneHanded) emptyHands(transaction, adventurer);
  // On record, the lower maximum goes back with the HP when this is undone.
  if (halvesHp)
    transaction.apply(adventurer, (state) =>
      changed(state, { hp: { value: Math.min(state.hp.value, part(state.hp.max, 2)), max: part(state.hp.max, 2) } }),
    );
}

async function rollWound(transaction: Transaction, adventurer: Adventurer): Promise<void> {
  const { roll, face } = await rollDie(WOUNDS.length);
  transaction.rolls.push(roll);
  const wound = await itemFromPack("titan-wounds", packId(WOUND_IDS[WOUNDS[face - 1] ?? "lucky"]));
  transaction.tell(adventurer, news("TI.Fact.woundRoll", { roll: face, name: wound.name }));
  inflict(transaction, adventurer, wound);
}

/** Applies a rule, and whatever wound or harvest it brings. */
export async function settle(transaction: Transaction, adventurer: Adventurer, rule: Rule, wasAttack = false): Promise<void> {
  const before = transaction.state(adventurer);
  applyAndHarvest(transaction, adventurer, rule);
  if (woundIsDue(before, transaction.state(adventurer), wasAttack)) await rollWound(transaction, adventurer);
}

export function enact(adventurer: Adventurer, title: Text, icon: string, rule: Rule): Promise<ChatMessage> {
  return transact(async (transaction) => {
    requireOwner(adventurer.parent);
    await settle(transaction, adventurer, rule);
    return report(title, icon, { speaker: actorRef(adventurer.parent) });
  });
}

/** Inflicts the wound that is given, or rolls for one. */
export const wound = action("titanWound", (actor: unknown, given?: unknown) =>
  transact(async (transaction) => {
    const adventurer = adventurerOf(actor);
    requireOwner(adventurer.parent);
    const item = given === undefined ? undefined : modelOf(WoundItem, given, phrase("TYPES.Item.titanWound"));
    if (item) transaction.tell(adventurer, news("TI.Fact.wounded", { name: item.name }));
    if (item) inflict(transaction, adventurer, copyOf(item.parent));
    else await rollWound(transaction, adventurer);
    return report(phrase("TYPES.Item.titanWound"), "user-injured", { speaker: actorRef(adventurer.parent) });
  }),
);

/** A plain update has changed the life state. Its wound, its harvest and its card follow here. */
export const afterPlainUpdate = (actor: Actor, before: State): Promise<ChatMessage> =>
  transact(async (transaction) => {
    const adventurer = adventurerOf(actor);
    const after = adventurer.state();
    transaction.recall(adventurer, { ...after, hp: { ...after.hp, value: before.hp.value }, life: before.life });
    transaction.tell(adventurer, ...setHp(before, after.hp.value).facts);
    if (after.life.state === "dead") harvestDeath(transaction, adventurer);
    if (woundIsDue(before, after, false)) await rollWound(transaction, adventurer);
    return report(phrase(`TI.Life.${after.life.state}`), "heart-pulse", { speaker: actorRef(actor) });
  });
