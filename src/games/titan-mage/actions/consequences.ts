/** What follows from losing HP: wounds, deaths, and the soul pieces that deaths give. */
import { copyFor, eachOnce, modelsOf } from "../../../kernel/data/index.ts";
import { changed, i18nText, publicLine, type Rule } from "../../../kernel/rules/index.ts";
import { definePublicAction, report, type Transaction, type Transition } from "../../../kernel/transactions/index.ts";
import {
  actorRef,
  combatantOf,
  type ItemData,
  itemFromPack,
  packId,
  requireOwner,
} from "../../../kernel/utils/index.ts";
import { TitanActorModel } from "../data/actor/creature.ts";
import { WoundModel } from "../data/item/items.ts";
import { part } from "../rules/character.ts";
import { hasDied, type Wound, woundIsDue, woundKills, WOUNDS } from "../rules/health.ts";
import { isAttack, ruleFor } from "../rules/intents.ts";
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

export const fightersWith = ({ parent }: TitanActorModel): TitanActorModel[] =>
  modelsOf(TitanActorModel, combatantOf(parent)?.parent.combatants.contents.map(({ actor }) => actor) ?? []);

function harvestDeath(transaction: Transaction, dead: TitanActorModel, fighters = fightersWith(dead)): void {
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
  creature: TitanActorModel,
  rule: Rule<State>,
  fighters?: TitanActorModel[],
): void {
  const before = transaction.state(creature);
  transaction.apply(creature, rule);
  if (hasDied(before, transaction.state(creature))) harvestDeath(transaction, creature, fighters);
}

/** A Damaged Arm keeps hold of one one-handed item at most. */
function emptyHands(transaction: Transaction, creature: TitanActorModel): void {
  const kept = creature.inHand.find(({ hands }) => hands === 1);
  for (const item of creature.inHand.filter(({ id }) => id !== kept?.id))
    transaction.editItem(creature, item, { equipped: false });
}

function inflict(transaction: Transaction, creature: TitanActorModel, wound: ItemData): void {
  const { key, oneHanded, halvesHp } = wound.system as Pick<WoundModel, "key" | "oneHanded" | "halvesHp">;
  const held = transaction.itemsOf(creature, WoundModel);
  if (
    woundKills(
      key,
      held.map((one) => one.key),
    )
  ) {
    for (const first of held.filter((one) => one.key === key)) transaction.relyOnItem(first);
    return applyAndHarvest(transaction, creature, ruleFor({ kind: "life", life: "dead" }));
  }

  if (key !== "lucky") transaction.createItem(creature, wound);
  if (oneHanded) emptyHands(transaction, creature);
  // On record, the lower maximum goes back with the HP when this is undone.
  if (halvesHp)
    transaction.apply(creature, (state) =>
      changed(state, { hp: { value: Math.min(state.hp.value, part(state.hp.max, 2)), max: part(state.hp.max, 2) } }),
    );
}

async function rollWound(transaction: Transaction, creature: TitanActorModel): Promise<void> {
  transaction.markConsequence(creature);
  const face = await transaction.rollDie(creature, WOUNDS.length);
  const wound = await itemFromPack("titan-wounds", packId(WOUND_IDS[WOUNDS[face - 1] ?? "lucky"]));
  transaction.addFacts(creature, publicLine("TI.Fact.woundRoll", { roll: face, name: wound.name }));
  inflict(transaction, creature, wound);
}

/** Inflicts the wound that is given, or rolls for one. */
export const wound = definePublicAction(
  "titanWound",
  async (transaction, creature: TitanActorModel, item?: WoundModel) => {
    requireOwner(creature.parent, transaction.user);

    if (item) transaction.addFacts(creature, publicLine("TI.Fact.wounded", { name: item.name }));
    if (item) inflict(transaction, creature, copyFor(transaction.user, item, creature.parent));
    else await rollWound(transaction, creature);
    return report(i18nText("TYPES.Item.titanWound"), "user-injured", { speaker: actorRef(creature.parent) });
  },
);

/** Adds the harvest that a death gives, and the wound that comes with going down. */
export async function addConsequences(
  transaction: Transaction,
  creature: TitanActorModel,
  { before, after, intent }: Transition<State>,
): Promise<void> {
  if (hasDied(before, after)) harvestDeath(transaction, creature);
  if (woundIsDue(before, after, isAttack(intent))) await rollWound(transaction, creature);
}
