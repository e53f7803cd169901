import type { Who } from "../models/card-model.ts";
import { refuse } from "../rules/refusal.ts";

/** The actor's tokens on the scene in view and on the players' scene, since the GM may be looking elsewhere. */
function tokensOf(actor: Actor): TokenDocument[] {
  if (actor.token) return [actor.token];
  const onActive = game.scenes
    .find(({ active }) => active)
    ?.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id);
  return [...actor.getActiveTokens(true, true), ...(onActive ?? [])];
}

export function whoIs(actor: Actor): Who {
  if (actor.hasPlayerOwner && !actor.isToken) return { uuid: actor.uuid, name: actor.name };
  const token = tokensOf(actor)[0] ?? actor.prototypeToken;
  return { uuid: actor.uuid, name: token.name || actor.name };
}

export const nameOf = ({ parent }: { parent: Actor }): string => whoIs(parent).name;

export function actorAt(uuid: string): Actor | undefined {
  try {
    const found: unknown = foundry.utils.fromUuidSync(uuid);
    return found instanceof Actor ? found : undefined;
  } catch {
    // Foundry throws for an unlinked token's actor once that token has been linked.
    return undefined;
  }
}

export const requireActor = ({ uuid, name }: Who): Actor => actorAt(uuid) ?? refuse("KERNEL.Refused.gone", { name });

export const owns = (user: User, actor: Actor | undefined): boolean =>
  user.isGM || Boolean(actor?.testUserPermission(user, "OWNER"));

/** Whether the user plays anyone who could step in on someone else's card. */
export function requireAnyActor(user: User): void {
  if (!user.isGM && !game.actors.some((actor) => actor.testUserPermission(user, "OWNER")))
    refuse("KERNEL.Refused.nobodySelected");
}

export const ownsWho = (user: User, who: Who): boolean => owns(user, actorAt(who.uuid));

export function requireOwner(actor: Actor, user: User = game.user): void {
  if (actor.pack) refuse("KERNEL.Refused.inCompendium", { name: actor.name });
  if (!owns(user, actor)) refuse("KERNEL.Refused.notOwner", { name: whoIs(actor).name });
}

export function requireGM(user: User = game.user): void {
  if (!user.isGM) refuse("KERNEL.Refused.gmOnly");
}

/** Whether this viewer may read the actor's numbers. */
export const observes = (who: Who): boolean =>
  game.user.isGM || Boolean(actorAt(who.uuid)?.testUserPermission(game.user, "OBSERVER"));

/** The parts of a player character's roll are open to all. An NPC's would give its stats away. */
export const knowsDice = (who: Who): boolean => observes(who) || Boolean(actorAt(who.uuid)?.hasPlayerOwner);

/** Refuses to act on someone who is neither this user's own nor a fellow player's. */
export function requireCompanion(actor: Actor, user: User): void {
  if (!actor.hasPlayerOwner) requireOwner(actor, user);
}

/** Whether its token is hidden from this viewer, who then sees no row about it. */
export function isUnseen(who: Who): boolean {
  const actor = actorAt(who.uuid);
  return actor !== undefined && !observes(who) && isOffstage(actor) && tokensOf(actor).length > 0;
}

/** Whether the players have no way to know that the actor is in the story: it is nobody's, and no token shows it. */
export function isOffstage(actor: Actor): boolean {
  return !actor.hasPlayerOwner && tokensOf(actor).every((token) => token.hidden);
}
