/** A token that still has its character's name or picture follows a change to it, whoever makes that change and however. */
import { actorModelOf } from "../data/index.ts";
import { valueAt } from "../rules/index.ts";
import { isWriter } from "../transactions/index.ts";
import { flagOf, flagPath, notifyOnError, type Patch, update, writeAll, writingGM } from "../utils/index.ts";

/** Where each is on an actor, and on a token. */
const LOOKS = [
  { own: "name", path: "name" },
  { own: "img", path: "texture.src" },
] as const;

/** An update's options carry what each actor was called and how it looked, since only the writer changes tokens. */
const NOTE = "terraMagiaLooks";
/** With no GM online the actor keeps the same, until one comes. */
const FORMER_LOOKS = "formerLooks";

function notesIn(options: object): unknown[] {
  const notes = valueAt(options, NOTE);
  return Array.isArray(notes) ? notes : [];
}

/** A foe's token may be a disguise, so the players never learn from it what the GM has typed. */
const isFollowed = (actor: Actor): boolean => actorModelOf(actor)?.kind.isCharacter === true && !actor.pack;

/** Adds the prototype token to an actor's update, and notes what its placed tokens may still have. */
export function noteNewLooks(actor: Actor, changes: object, options: object): void {
  const changed = LOOKS.filter(({ own }) => (valueAt(changes, own) ?? actor[own]) !== actor[own]);
  // An update that replaces whole fields, as Import Data does, must not be given part of one.
  const mayAdd = !actor.isToken && valueAt(options, "recursive") !== false;
  for (const { own, path } of mayAdd ? changed : []) {
    const prototype = `prototypeToken.${path}`;
    if (valueAt(actor, prototype) === actor[own] && valueAt(changes, prototype) === undefined)
      foundry.utils.setProperty(changes, prototype, valueAt(changes, own));
  }
  if (!changed.length || !isFollowed(actor)) return;
  const former = { actor: actor.uuid, name: actor.name, img: actor.img };
  if (writingGM()) Object.assign(options, { [NOTE]: [...notesIn(options), former] });
  else if (mayAdd && !flagOf(actor, FORMER_LOOKS)) foundry.utils.setProperty(changes, flagPath(FORMER_LOOKS), former);
}

/** The new values are the actor's own, so a forged note can give a token nothing else. */
function patchFor(token: TokenDocument, actor: Actor, former: unknown): Patch {
  const followed = LOOKS.filter(({ own, path }) => {
    const held = valueAt(token, `_source.${path}`);
    // An unlinked token's actor may have a name of its own.
    const isSame = token.actor === actor || (!actor.isToken && token.actor?.[own] === actor[own]);
    return isSame && held === valueAt(former, own) && held !== actor[own];
  });
  return Object.fromEntries(followed.map(({ own, path }) => [path, actor[own]]));
}

async function updateTokens(actor: Actor, former: unknown): Promise<void> {
  for (const scene of isFollowed(actor) ? game.scenes : []) {
    const patches = scene.tokens
      .filter(({ actorId }) => actorId === actor.id)
      .map((token) => ({ _id: token.id, ...patchFor(token, actor, former) }))
      .filter((patch) => Object.keys(patch).length > 1);
    if (patches.length) await writeAll("update", "Token", patches, { parent: scene });
  }
}

/** One change waits for the last, since it looks for the name that that one gave. */
let following = Promise.resolve();

export function followNewLooks(actor: Actor, options: object): void {
  const former = notesIn(options).find((note) => valueAt(note, "actor") === actor.uuid);
  if (former && isWriter()) following = following.then(() => notifyOnError(() => updateTokens(actor, former)));
}

/** Follows the changes that were made while no GM was online. */
export async function followMissedLooks(): Promise<void> {
  for (const actor of game.actors.filter((one) => Boolean(flagOf(one, FORMER_LOOKS))))
    await notifyOnError(async () => {
      await updateTokens(actor, flagOf(actor, FORMER_LOOKS));
      await update(actor, { [flagPath(FORMER_LOOKS)]: null });
    });
}
