/** How the kernel's effects hurt, heal, end and are stored in Titan Mage. */
import { actorsInWorld, type EffectModel } from "../../../kernel/data/index.ts";
import { isOneOf, same, valueAt } from "../../../kernel/rules/index.ts";
import { applyRule } from "../../../kernel/table/index.ts";
import type { DocumentChanges, Transaction, Transition } from "../../../kernel/transactions/index.ts";
import { creatureOf, ownerOf, TitanActorModel } from "../data/actor/creature.ts";
import { guardOf } from "../data/actor/figures.ts";
import { boonItem, TitanEffectModel, titanEffectOf } from "../data/item/lasting-effect.ts";
import { DAMAGE_KINDS, hitOf } from "../rules/damage.ts";
import { type Intent, ruleFor } from "../rules/intents.ts";
import { type Boon, endBoons, type State } from "../rules/state.ts";

export function tick(transaction: Transaction, actor: Actor, kind: string, amount: number): Promise<void> {
  const creature = creatureOf(actor);
  const intent: Intent = isOneOf(DAMAGE_KINDS, kind)
    ? { kind: "hit", hit: hitOf(kind, amount, 0), guard: guardOf(creature), isAttack: false }
    : { kind: "heal", [kind]: amount };
  return applyRule(transaction, creature, ruleFor(intent));
}

/** A boon ends by the rules, so that the condition that it holds goes with it. */
export function endBoon(transaction: Transaction, effect: EffectModel): boolean {
  const isIt = ({ id }: Boon): boolean => id === titanEffectOf(effect).boon?.id;
  const isGoverned = transaction.state(ownerOf(effect)).boons.some(isIt);
  if (isGoverned) transaction.apply(ownerOf(effect), (state) => endBoons(state, isIt));
  return isGoverned;
}

/** Makes the actor's effect items agree with the boons of a state. One whose time is up is left to end on its own card. */
function writeBoons(documents: DocumentChanges, creature: TitanActorModel, boons: Boon[]): void {
  const { parent } = creature;
  const items = creature.itemsOf(TitanEffectModel);
  const uuidOf = ({ id }: Boon): string | undefined => items.find(({ boon }) => boon?.id === id)?.parent.uuid;
  const ended = items.filter(
    ({ boon, hasRunOut, isKept }) => boon && (isKept || !hasRunOut) && !boons.some(({ id }) => id === boon.id),
  );
  for (const item of ended) documents.putWithoutUndo(item.parent.uuid, null);
  for (const boon of boons) {
    const [uuid, _id] = [uuidOf(boon), foundry.utils.randomID()];
    // An update merges, and would keep what a second casting leaves out, so a boon that differs by more than its count is made anew.
    const held = uuid && (valueAt(documents.get(uuid), "system.boon") as Boon | undefined);
    if (held && same({ ...held, turns: boon.turns }, boon))
      documents.editWithoutUndo(uuid, { "system.boon.turns": boon.turns });
    else {
      if (uuid) documents.putWithoutUndo(uuid, null);
      documents.putWithoutUndo(`${parent.uuid}.Item.${_id}`, { ...boonItem(boon, parent), _id });
    }
  }
  if (creature.unsavedBoons.length) documents.editWithoutUndo(parent.uuid, { "system.boons": [] });
}

export function storeAsItems(
  documents: DocumentChanges,
  creature: TitanActorModel,
  { before, after }: Transition<State>,
): void {
  if (!same(before.boons, after.boons)) writeBoons(documents, creature, after.boons);
}

/** Makes items of the boons that format 1 stored on its actors. */
export function saveOldBoons(transaction: Transaction): void {
  for (const creature of actorsInWorld(TitanActorModel).filter(({ unsavedBoons }) => unsavedBoons.length))
    writeBoons(transaction.documents, creature, creature.state().boons);
}
