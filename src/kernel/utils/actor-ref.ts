/** Finding actors, naming them, and who may know of them. */
import { type ActorRef, refuse } from "../rules/index.ts";
import { showsAllies } from "./settings.ts";

export function documentAt(uuid: string): unknown {
  try {
    return foundry.utils.fromUuidSync(uuid);
  } catch {
    // Foundry throws for an unlinked token's actor once that token has been linked.
    return undefined;
  }
}

export function actorAt(uuid: string): Actor | undefined {
  const found = documentAt(uuid);
  return found instanceof Actor ? found : undefined;
}

export const requireActor = (who: ActorRef): Actor => actorAt(who.uuid) ?? refuse("KERNEL.Refused.gone", { name: who });

/** The actor's tokens on every scene, since the GM may be looking at any. */
export function tokensOf(actor: Actor): TokenDocument[] {
  if (actor.token) return [actor.token];
  return game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id),
  );
}

/** The actors of a sidebar actor's unlinked tokens, which inherit from it. */
export const heirsOf = ({ id, isToken }: Actor): Actor[] =>
  (isToken ? [] : game.scenes.contents)
    .flatMap(({ tokens }) => tokens.filter(({ actorId, actorLink }) => actorId === id && !actorLink))
    .flatMap(({ actor }) => actor ?? []);

const isInPlay = ({ active, id }: Scene): boolean =>
  active || game.users.some((user) => !user.isGM && user.viewedScene === id);

/** The scenes where the players are, whichever the GM is looking at. */
export const scenesInPlay = (): Scene[] => game.scenes.filter(isInPlay);

const isOpenToPlayers = (scene: Scene): boolean =>
  isInPlay(scene) || game.users.some((user) => !user.isGM && scene.testUserPermission(user, "LIMITED"));

const isInSight = ({ hidden, parent }: TokenDocument): boolean => !hidden && parent !== null && isOpenToPlayers(parent);

/** Whether the players have no way to know that the actor is in the story: it is nobody's, and no token shows it. */
export const isUnknownToPlayers = (actor: Actor): boolean => !actor.hasPlayerOwner && !tokensOf(actor).some(isInSight);

/** Records an actor's name, and whether its token is hidden now. */
export function actorRef(actor: Actor): ActorRef {
  const { uuid, hasPlayerOwner } = actor;
  if (hasPlayerOwner && !actor.isToken) return { uuid, name: actor.name };
  const tokens = tokensOf(actor);
  const shown = tokens.find(isInSight);
  const name = (shown ?? tokens[0] ?? actor.prototypeToken).name || actor.name;
  return tokens.length && !shown && !hasPlayerOwner ? { uuid, name, hidden: true } : { uuid, name };
}

/** Whether this viewer may read the actor's numbers. */
export function observes(who: ActorRef): boolean {
  const actor = actorAt(who.uuid);
  const isAlly = Boolean(actor?.hasPlayerOwner) && showsAllies.get();
  return game.user.isGM || isAlly || Boolean(actor?.testUserPermission(game.user, "OBSERVER"));
}

/** The parts of a player character's roll are open to all. An NPC's would give its stats away. */
export const knowsDice = (who: ActorRef): boolean => observes(who) || Boolean(actorAt(who.uuid)?.hasPlayerOwner);

/** The name that this viewer may read, if any. Revealing a hidden token shows it, and deleting one does not. */
export function knownName(who: ActorRef): string | undefined {
  if (!who.hidden || observes(who)) return who.name;
  const actor = actorAt(who.uuid);
  return actor && !isUnknownToPlayers(actor) ? actorRef(actor).name : undefined;
}

/** Whether it is hidden from this viewer, who then sees no row about it. */
export const isUnseen = (who: ActorRef): boolean => knownName(who) === undefined;

/** The picture that this viewer may see of an actor. An NPC's is its token's, which may be a disguise. */
export function portraitOf(who: ActorRef | null | undefined): string | undefined {
  const actor = who && !isUnseen(who) ? actorAt(who.uuid) : undefined;
  if (!actor || actor.hasPlayerOwner) return actor?.img ?? undefined;
  const tokens = tokensOf(actor);
  const shown = (tokens.find(isInSight) ?? tokens[0])?.texture.src;
  return shown ?? (who && observes(who) ? actor.img : undefined) ?? undefined;
}
