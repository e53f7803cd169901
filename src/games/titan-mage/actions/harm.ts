/** What follows from losing HP: wounds, deaths, and the soul pieces that deaths give. */
import { copyOf, itemFromPack, packId } from "../../../kernel/documents/packs.ts";
import type { ItemData } from "../../../kernel/documents/writes.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { changed, news, phrase, type Rule, type Text } from "../../../kernel/rules/text.ts";
import { eachOnce, modelsOf } from "../../../kernel/table/selection.ts";
import { macroAction } from "../../../kernel/transactions/actions.ts";
import { type Draft, report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { combatantOf } from "../../../kernel/utils/encounters.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import { Adventurer, adventurerOf } from "../models/adventurer.ts";
import { WoundItem } from "../models/items.ts";
import { part } from "../rules/character.ts";
import { hasDied, setHp, type Wound, woundIsDue, woundKills, WOUNDS } from "../rules/health.ts";
import { intend, isAttack } from "../rules/intents.ts";
import { harvest } from "../rules/magic.ts";
import type { State } from "../rules/state.ts";

const WOUND_IDS: Record<Wound, string> = {
  lucky: "luckySave",
  head: "headTrauma",
  scars: "gnarlyScars",
  arm: "damagedArm",
  leg: "damagedLeg",
  death: "death",
};

const fightersWith = ({ parent }: Adventurer): Adventurer[] =>
  modelsOf(Adventurer, combatantOf(parent)?.parent.combatants.contents.map(({ actor }) => actor) ?? []);

function harvestDeath(transaction: Transaction, dead: Adventurer, fighters = fightersWith(dead)): void {
  // With no GM online, another player's Harvester cannot be written to.
  for (const harvester of eachOnce(fighters.filter(({ magic, parent }) => magic === "harvester" && parent.isOwner))) {
    const before = transaction.state(harvester);
    const gain = harvest(before, harvester.limits, before.isFoe === dead.kind.isCharacter);
    if (before.life.state === "dead" || !gain.facts.length) continue;
    transaction.markConsequence(dead);
    transaction.allow(harvester);
    transaction.apply(harvester, () => gain);
  }
}

/** `fighters` are those of an encounter that has just been deleted. */
export function applyAndHarvest(
  transaction: Transaction,
  adventurer: Adventurer,
  rule: Rule<State>,
  fighters?: Adventurer[],
): void {
  const before = transaction.state(adventurer);
  transaction.apply(adventurer, rule);
  if (hasDied(before, transaction.state(adventurer))) harvestDeath(transaction, adventurer, fighters);
}

/** A Damaged Arm keeps hold of one one-handed item at most. */
function emptyHands(transaction: Transaction, adventurer: Adventurer): void {
  const kept = adventurer.inHand.find(({ hands }) => hands === 1);
  for (const item of adventurer.inHand.filter(({ id }) => id !== kept?.id))
    transaction.editItem(adventurer, item, { equipped: false });
}

function inflict(transaction: Transaction, adventurer: Adventurer, wound: ItemData): void {
  const { key, oneHanded, halvesHp } = wound.system as Pick<WoundItem, "key" | "oneHanded" | "halvesHp">;
  const held = transaction.itemsOf(adventurer, WoundItem);
  if (
    woundKills(
      key,
      held.map((one) => one.key),
    )
  ) {
    for (const first of held.filter((one) => one.key === key)) transaction.relyOnItem(first);
    return applyAndHarvest(transaction, adventurer, intend({ kind: "life", life: "dead" }));
  }

  if (key !== "lucky") transaction.createItem(adventurer, wound);
  if (oneHanded) emptyHands(transaction, adventurer);
  // On record, the lower maximum goes back with the HP when this is undone.
  if (halvesHp)
    transaction.apply(adventurer, (state) =>
      changed(state, { hp: { value: Math.min(state.hp.value, part(state.hp.max, 2)), max: part(state.hp.max, 2) } }),
    );
}

async function rollWound(transaction: Transaction, adventurer: Adventurer): Promise<void> {
  transaction.markConsequence(adventurer);
  const face = await transaction.rollDie(adventurer, WOUNDS.length);
  const wound = await itemFromPack("titan-wounds", packId(WOUND_IDS[WOUNDS[face - 1] ?? "lucky"]));
  transaction.tell(adventurer, news("TI.Fact.woundRoll", { roll: face, name: wound.name }));
  inflict(transaction, adventurer, wound);
}

/** Applies a rule, and whatever wound or harvest it brings. */
export async function applyRule(transaction: Transaction, adventurer: Adventurer, rule: Rule<State>): Promise<void> {
  const before = transaction.state(adventurer);
  applyAndHarvest(transaction, adventurer, rule);
  if (woundIsDue(before, transaction.state(adventurer), isAttack(rule.intent)))
    await rollWound(transaction, adventurer);
}

/** One rule on one of the requester's actors, and the card that reports it. */
export async function applyRuleAndReport(
  transaction: Transaction,
  adventurer: Adventurer,
  title: Text,
  icon: string,
  rule: Rule<State>,
): Promise<Draft> {
  requireOwner(adventurer.parent, transaction.user);
  await applyRule(transaction, adventurer, rule);
  return report(title, icon, { speaker: actorRef(adventurer.parent) });
}

/** Inflicts the wound that is given, or rolls for one. */
export const wound = macroAction("titanWound", async (transaction, actor: unknown, given?: unknown) => {
  const adventurer = adventurerOf(actor);
  requireOwner(adventurer.parent, transaction.user);
  const item = given === undefined ? undefined : modelOf(WoundItem, given, phrase("TYPES.Item.titanWound"));
  if (item) transaction.tell(adventurer, news("TI.Fact.wounded", { name: item.name }));
  if (item) inflict(transaction, adventurer, copyOf(item.parent));
  else await rollWound(transaction, adventurer);
  return report(phrase("TYPES.Item.titanWound"), "user-injured", { speaker: actorRef(adventurer.parent) });
});

/** A plain update has changed the life state. Its wound, its harvest and its card follow here. */
export async function afterPlainUpdate(
  transaction: Transaction,
  adventurer: Adventurer,
  before: State,
  after: State,
): Promise<Draft> {
  transaction.tell(adventurer, ...setHp(before, after.hp.value).facts);
  if (hasDied(before, after)) harvestDeath(transaction, adventurer);
  if (woundIsDue(before, after, false)) await rollWound(transaction, adventurer);
  return report(phrase(`TI.Life.${after.life.state}`), "heart-pulse", { speaker: actorRef(adventurer.parent) });
}
