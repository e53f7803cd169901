/** Finds room on a scene for new tokens. */
import { type Position, wallsOn } from "../data/index.ts";
import { numberAt, oneLine, type Point, range, refuse, valueAt } from "../rules/index.ts";
import type { Transaction } from "../transactions/index.ts";

/** How many spaces away a free place is looked for. */
const REACH = 20;

export function middleOf({ dimensions }: Scene): Position {
  return { x: dimensions.sceneX + dimensions.sceneWidth / 2, y: dimensions.sceneY + dimensions.sceneHeight / 2 };
}

/** The steps to every space within reach, nearest first. Of those as near, the one to the right is first. */
const STEPS = range((2 * REACH + 1) ** 2)
  .map((index) => [REACH - (index % (2 * REACH + 1)), REACH - Math.floor(index / (2 * REACH + 1))] as const)
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b) || Math.abs(a[1]) - Math.abs(b[1]));

function freePlace(scene: Scene, others: object[], near: Position, token: object): Position {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const boundsOf = (one: object): Record<"x" | "y" | "right" | "bottom", number> => {
    const x = numberAt(one, "x");
    const y = numberAt(one, "y");
    return { x, y, right: x + (numberAt(one, "width") || 1) * size, bottom: y + (numberAt(one, "height") || 1) * size };
  };
  const boundsAt = (place: Position): ReturnType<typeof boundsOf> =>
    boundsOf({ width: valueAt(token, "width"), height: valueAt(token, "height"), ...place });
  const taken = others.map(boundsOf);
  const isFree = (place: Position): boolean => {
    const { x, y, right, bottom } = boundsAt(place);
    const isOnScene = x >= sceneX && y >= sceneY && right <= sceneX + sceneWidth && bottom <= sceneY + sceneHeight;
    return (
      isOnScene && !taken.some((other) => x < other.right && other.x < right && y < other.bottom && other.y < bottom)
    );
  };
  const places = STEPS.map(([across, down]) => ({
    x: (Math.round(near.x / size) + across) * size,
    y: (Math.round(near.y / size) + down) * size,
  }));
  const walls = wallsOn(scene, { _source: token });
  const spaceAt = ({ x, y }: Position): Point => ({ x: x / size + 0.5, y: y / size + 0.5, z: 0 });
  const isOnThisSide = (place: Position): boolean => {
    const { right, bottom } = boundsAt(place);
    const corners = [place.x, Math.max(place.x, right - size)].flatMap((x) =>
      [place.y, Math.max(place.y, bottom - size)].map((y) => spaceAt({ x, y })),
    );
    return !corners.some((corner) => walls.stopsStep(spaceAt(near), corner));
  };
  // Only a full room puts a token on the far side of a wall.
  return (
    places.find((place) => isFree(place) && isOnThisSide(place)) ??
    places.find(isFree) ??
    refuse("KERNEL.Refused.noRoomOnScene")
  );
}

/** A scene's tokens, with this action's changes so far. */
const tokensOn = ({ documents }: Transaction, scene: Scene): object[] => [
  ...scene.tokens.contents.map(({ _source }) => _source),
  ...documents.createdIn(`${scene.uuid}.Token`),
];

/** Adds a token to an action, on the free place that is nearest to a point. Returns the UUID that it will have. */
export function putToken(transaction: Transaction, scene: Scene, near: Position, token: object): string {
  const _id = foundry.utils.randomID();
  const uuid = `${scene.uuid}.Token.${_id}`;
  transaction.documents.put(uuid, { ...token, ...freePlace(scene, tokensOn(transaction, scene), near, token), _id });
  return uuid;
}

/** The data of an actor's next token. Foundry numbers one by those that are saved, so it would give several the same number. */
export async function nextToken(transaction: Transaction, scene: Scene, actor: Actor, data: object): Promise<object> {
  const token = { ...(await actor.getTokenDocument()).toObject(), actorId: actor.id, ...data };
  const { name, appendNumber } = actor.prototypeToken;
  if (!appendNumber || token.actorLink) return token;
  const names = tokensOn(transaction, scene).map((other) => oneLine(valueAt(other, "name")));
  const numbered = range(names.length + 1).map((index) => `${name} (${index + 1})`);
  return { ...token, name: numbered.find((one) => !names.includes(one)) };
}
