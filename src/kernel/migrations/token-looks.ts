/**
 * Before format 3, tokens had Foundry's defaults: no name, and a portrait that turns as it moves. A GM may choose those
 * too, so this cannot go by shape, and runs once.
 */
import { actorModelOf } from "../data/index.ts";
import { oneLine, valueAt } from "../rules/index.ts";
import { RULED, SYSTEM_ID, updateIn, writeAll } from "../utils/index.ts";

/** Art of a token's own may be drawn from above, so only a portrait or one of our icons is held upright. */
function lookFor(token: unknown, actor: Actor | null): object | undefined {
  if (!actorModelOf(actor)) return undefined;
  const { NONE, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const picture = oneLine(valueAt(token, "texture.src"));
  const isPortrait = picture === actor?.img || picture.startsWith(`systems/${SYSTEM_ID}/icons/`);
  const look = {
    ...(valueAt(token, "displayName") === NONE && { displayName: HOVER }),
    ...(isPortrait && !valueAt(token, "lockRotation") && { lockRotation: true }),
  };
  return Object.keys(look).length ? look : undefined;
}

/** The actors are those of the sidebar, or of one unlocked compendium. */
export async function updatePrototypeLooks(actors: Actor[]): Promise<void> {
  const patches = actors.flatMap((actor) => {
    const prototypeToken = lookFor(actor._source.prototypeToken, actor);
    return prototypeToken ? { _id: actor.id, prototypeToken } : [];
  });
  if (patches.length) await writeAll("update", "Actor", patches, { ...RULED, pack: actors[0]?.pack, render: false });
}

export function updateTokenLooks(scene: Scene): Promise<void> {
  const patches = scene.tokens.contents.flatMap((token) => {
    const look = lookFor(token._source, token.actor);
    return look ? { _id: token.id, ...look } : [];
  });
  return updateIn(scene, "Token", patches);
}
