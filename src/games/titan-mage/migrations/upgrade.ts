/** The parts of Titan Mage's migration that need more than one document. */
import type { WorldUpgrade } from "../../../kernel/config/index.ts";
import { actorModelOf, completeItem, modelsOf, plain } from "../../../kernel/data/index.ts";
import type { Effect } from "../../../kernel/engine/index.ts";
import { heldEffectOf } from "../../../kernel/migrations/index.ts";
import { type Change, digest, isRecord, recordsIn, same, withoutValueAt } from "../../../kernel/rules/index.ts";
import { actorAt, createIn, flagOf, type ItemData, now, packId, RULED } from "../../../kernel/utils/index.ts";
import { TitanActorModel } from "../data/actor/creature.ts";
import { TitanEffectModel } from "../data/item/effect.ts";
import { gearOf } from "../rules/creature.ts";
import { OLD_BOONS, type OldBoon } from "./boons.ts";
import { enGuardeFirings } from "./item-rules.ts";

const itemWith = (actor: Actor, { id }: OldBoon): TitanEffectModel | undefined =>
  actorModelOf(actor)
    ?.itemsOf(TitanEffectModel)
    .find(({ origin }) => origin === id);

/** Its id follows from the boon's, so that making it is safe to repeat. */
const itemFor = (actor: Actor, boon: OldBoon): ItemData => ({
  _id: itemWith(actor, boon)?.id ?? packId(`boon${digest(boon.id)}`),
  name: boon.name,
  type: "titanEffect",
  img: boon.img ?? actor.items.get(boon.id)?.img,
  system: { boon, startedAt: itemWith(actor, boon)?.startedAt ?? now() },
});

/** A change to the list of boons becomes one to each effect that it gave or ended. */
function asEffects(actor: Actor, { from, to }: Change): Change[] {
  const [before = [], after = []] = [from, to].map((list) => recordsIn(list) as unknown as OldBoon[]);
  return [...new Map([...before, ...after].map((boon) => [boon.id, boon])).values()].flatMap((boon) => {
    const [was, is] = [before, after].map((list) => list.find(({ id }) => id === boon.id));
    const effectOf = (one: OldBoon | undefined): Effect | null => heldEffectOf(one ? itemFor(actor, one) : null, actor);
    return same(was, is)
      ? []
      : { path: `effects.${itemFor(actor, boon)._id ?? ""}`, from: effectOf(was), to: effectOf(is) };
  });
}

/** A change to En Guarde's flag becomes one to the count of its trigger. */
function asFirings(actor: Actor, { from, to }: Change): Change {
  const firings = enGuardeFirings(actor.items.map((item) => item.toObject()));
  return { path: "triggered", from: from ? firings : [], to: to ? firings : [] };
}

function asCurrent(actor: Actor, change: Change): Change | Change[] {
  if (change.path === "boons") return asEffects(actor, change);
  return change.path === "enGuardeUsed" ? asFirings(actor, change) : change;
}

export const upgrade: WorldUpgrade = {
  actor(actor) {
    const boons = recordsIn(flagOf(actor, OLD_BOONS)) as unknown as OldBoon[];
    const missing = boons.filter((boon) => !itemWith(actor, boon)).map((boon) => completeItem(itemFor(actor, boon)));
    return createIn(actor, "Item", missing, { ...RULED, keepId: true });
  },

  /** A hit kept its target's whole guard. Their effects now count by themselves, so it keeps only their gear. */
  change(change) {
    const [model] = modelsOf(TitanActorModel, [change.kind === "state" ? actorAt(change.uuid) : undefined]);
    if (change.kind !== "state" || !model) return change;
    const changes = change.changes.flatMap((one) => asCurrent(model.parent, one));
    const isOldHit = isRecord(change.intent) && "guard" in change.intent;
    const intent = isOldHit
      ? { ...withoutValueAt(change.intent as object, "guard"), gear: gearOf(plain(model)) }
      : change.intent;
    const wasSpared = isRecord(intent) && change.changes.some(({ path, to }) => path === "enGuardeUsed" && to);
    return { ...change, changes, intent: wasSpared ? { ...intent, spares: true } : intent };
  },
};
