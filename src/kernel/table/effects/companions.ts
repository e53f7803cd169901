/** Lasting companions and mounts, which are linked actors of their own. */
import { gameOf } from "../../config/index.ts";
import { ActorModel, effectsOn, mayHave, modelsOf, unsavedItem } from "../../data/index.ts";
import type { EffectRules } from "../../engine/index.ts";
import { i18nText, publicLine, refuse } from "../../rules/index.ts";
import { defineAction, report, type Transaction } from "../../transactions/index.ts";
import {
  actorAt,
  actorRef,
  dataOf,
  handedOver,
  type ItemData,
  localize,
  observes,
  requireGM,
  requireOwner,
} from "../../utils/index.ts";
import { applyEffect, endEffect } from "./giving.ts";
import { effectModelOf } from "./patterns.ts";

/** A player can write any UUID into their list, so one counts only while whoever plays its keeper can see it. */
export const companionsKeptBy = ({ companions, parent }: ActorModel): ActorModel[] =>
  modelsOf(ActorModel, companions.map(actorAt)).filter(
    (companion) => !parent.hasPlayerOwner || companion.parent.hasPlayerOwner || observes(actorRef(companion.parent)),
  );

function setCompanions(transaction: Transaction, { parent }: ActorModel, uuids: string[]): void {
  transaction.documents.edit(parent.uuid, { "system.companions": uuids });
}

/** A pattern for tokens, or a compendium's actor, is copied, so that the companion has wounds of its own. */
export const addCompanion = defineAction("addCompanion", (transaction, keeper: ActorModel, companion: ActorModel) => {
  const { parent: actor } = companion;
  requireOwner(keeper.parent, transaction.user);
  if (gameOf(actor) !== gameOf(keeper.parent) || companion.kind.isInternal)
    refuse("KERNEL.Refused.otherGame", { name: actor.name });
  if (companion.kind.isCharacter || companion.kind.isPlace || keeper.kind.isPlace || actor === keeper.parent)
    refuse("KERNEL.Refused.notACompanion");
  if (keeper.companions.includes(actor.uuid)) refuse("KERNEL.Refused.alreadyCompanion", { name: actor.name });
  const isCopied = Boolean(actor.pack) || actor.isToken || !actor.prototypeToken.actorLink;
  const _id = foundry.utils.randomID();
  const uuid = isCopied ? `Actor.${_id}` : actor.uuid;
  if (isCopied) requireGM(transaction.user);
  else requireOwner(actor, transaction.user);
  const handed = (item: Item): ItemData => handedOver(dataOf(item), item, keeper.parent);
  if (isCopied) {
    const source = actor.pack ? game.actors.fromCompendium(actor) : actor.toObject();
    const copy = { ...source, _id, items: actor.items.map(handed) };
    transaction.documents.put(uuid, copy);
  } else for (const item of actor.items) transaction.documents.put(item.uuid, handed(item));
  if (transaction.user.isGM)
    transaction.documents.edit(uuid, {
      ownership: { ...(!isCopied && actor.ownership), ...keeper.parent.ownership },
      "prototypeToken.actorLink": true,
      "prototypeToken.disposition": keeper.parent.prototypeToken.disposition,
    });
  setCompanions(transaction, keeper, [...keeper.companions, uuid]);
  transaction.addFacts(keeper, publicLine("KERNEL.Companion.joins", { name: actor.prototypeToken.name || actor.name }));
  return report(i18nText("KERNEL.Companion.title"), "paw");
});

/** The companion's own actor stays. */
export const removeCompanion = defineAction("removeCompanion", (transaction, keeper: ActorModel, uuid: string) => {
  const actor = actorAt(uuid);
  setCompanions(
    transaction,
    keeper,
    keeper.companions.filter((one) => one !== uuid),
  );
  transaction.addFacts(
    keeper,
    publicLine("KERNEL.Companion.leaves", { name: actor ? actorRef(actor) : i18nText("KERNEL.missing") }),
  );
  return report(i18nText("KERNEL.Companion.title"), "paw");
});

/** A rider moves at the mount's speed, until they end the effect. */
export async function ride(rider: ActorModel, mount: ActorModel): Promise<unknown> {
  if (!companionsKeptBy(rider).includes(mount)) refuse("KERNEL.Refused.notACompanion");
  const name = localize("KERNEL.Companion.riding");
  const held = effectsOn(rider).find((effect) => effect.name === name);
  const own = (rider.movement ?? 0) - (mayHave<EffectRules>(held).modifiers?.[0]?.value ?? 0);
  const system = { modifiers: [{ kind: "speed", value: (mount.movement ?? 0) - own }] };
  const type = gameOf(rider.parent)?.effects?.type ?? "";
  if (held) await endEffect(held);
  return applyEffect([rider], effectModelOf(unsavedItem({ name, type, img: mount.parent.img, system })));
}
