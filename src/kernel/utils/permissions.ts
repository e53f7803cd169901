import { type ActorRef, refuse } from "../rules/index.ts";
import { actorAt, actorRef } from "./actor-ref.ts";
import { showsAllies } from "./settings.ts";

export const owns = (user: User, actor: Actor | undefined): boolean =>
  user.isGM || Boolean(actor?.testUserPermission(user, "OWNER"));

export const ownsRef = (user: User, who: ActorRef): boolean => owns(user, actorAt(who.uuid));

/** Whether the user plays anyone who could step in on someone else's card. */
export function requireAnyActor(user: User): void {
  if (!user.isGM && !game.actors.some((actor) => actor.testUserPermission(user, "OWNER")))
    refuse("KERNEL.Refused.nobodySelected");
}

/** The user is always named, because an action is ruled on the GM's client for whoever asked. */
export function requireOwner(actor: Actor, user: User): void {
  if (actor.pack) refuse("KERNEL.Refused.inCompendium", { name: actor.name });
  if (!owns(user, actor)) refuse("KERNEL.Refused.notOwner", { name: actorRef(actor) });
}

export function requireGM(user: User): void {
  if (!user.isGM) refuse("KERNEL.Refused.gmOnly");
}

/** Refuses to act on someone who is neither this user's own nor a fellow player's. */
export function requireCompanion(actor: Actor, user: User): void {
  if (!actor.hasPlayerOwner) requireOwner(actor, user);
}

/** The active GM, unless that is an assistant who may not change settings, and so cannot claim to be the writer. */
export function writingGM(): User | null {
  const gm = game.users.activeGM;
  return gm?.can("SETTINGS_MODIFY") ? gm : null;
}

/** Refuses where this client cannot make a change by itself and no GM is there to make it. */
export function requireWriter(canWriteAlone: boolean): void {
  if (!canWriteAlone && !writingGM()) refuse("KERNEL.Refused.noGM");
}

/** With no GM online each tab writes for itself, so two players who own one actor would overwrite each other. */
export function requireSoleWriter(actor: Actor): void {
  const other =
    !writingGM() && game.users.find((user) => user.active && !user.isSelf && !user.isGM && owns(user, actor));
  if (other) refuse("KERNEL.Refused.sharedWithoutGM", { name: actorRef(actor), user: other.name });
}

/** The writer can read everything, so it copies an item for a user only if they could look at it themselves. */
export function requireVisible(item: Item, user: User): void {
  const isAnAllys = Boolean(item.actor?.hasPlayerOwner) && showsAllies.get();
  if (item.id && !isAnAllys && !item.testUserPermission(user, "OBSERVER")) refuse("KERNEL.Refused.notVisible");
}
