/** Lasting companions and mounts, which are linked actors of their own. */
import { gameOf } from "../../config/index.ts";
import { ActorModel, effectsOn, modelsOf, unsavedItem } from "../../data/index.ts";
import { i18nText, publicLine, refuse, valueAt } from "../../rules/index.ts";
import { defineAction, report, type Transaction } from "../../transactions/index.ts";
import { actorAt, localize, nameAt, requireGM, requireOwner } from "../../utils/index.ts";
import { applyEffect, effectModelOf } from "./giving.ts";

export const companionsKeptBy = ({ companions }: ActorModel): ActorModel[] =>
  modelsOf(ActorModel, companions.map(actorAt));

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
  if (isCopied)
    transaction.documents.put(uuid, {
      ...(actor.pack ? game.actors.fromCompendium(actor) : actor.toObject()),
      name: actor.name,
      _id,
    });
  if (transaction.user.isGM)
    transaction.documents.edit(uuid, {
      ownership: { ...(!isCopied && actor.ownership), ...keeper.parent.ownership },
      "prototypeToken.actorLink": true,
      "prototypeToken.disposition": keeper.parent.prototypeToken.disposition,
    });
  setCompanions(transaction, keeper, [...keeper.companions, uuid]);
  transaction.tell(keeper, publicLine("KERNEL.Companion.joins", { name: actor.name }));
  return report(i18nText("KERNEL.Companion.title"), "paw");
});

/** The companion's own actor stays. */
export const removeCompanion = defineAction("removeCompanion", (transaction, keeper: ActorModel, uuid: string) => {
  setCompanions(
    transaction,
    keeper,
    keeper.companions.filter((one) => one !== uuid),
  );
  transaction.tell(keeper, publicLine("KERNEL.Companion.leaves", { name: nameAt(uuid) }));
  return report(i18nText("KERNEL.Companion.title"), "paw");
});

/** A rider moves at the mount's speed, until they end the effect. */
export function ride(rider: ActorModel, mount: ActorModel): Promise<unknown> {
  const name = localize("KERNEL.Companion.riding");
  const held = effectsOn(rider).find((effect) => effect.name === name);
  const own = (rider.movement ?? 0) - Number(valueAt(held, "modifiers.0.value") ?? 0);
  const system = { modifiers: [{ kind: "speed", value: (mount.movement ?? 0) - own }] };
  const type = gameOf(rider.parent)?.effects?.type ?? "";
  return applyEffect([rider], effectModelOf(unsavedItem({ name, type, img: mount.parent.img, system })));
}
