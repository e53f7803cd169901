/** Finds room on a scene for new tokens. It loads on first use, so the folder's index leaves it out. */
import { range, refuse } from "../rules/index.ts";
import { createIn } from "../utils/index.ts";
import type { Position } from "./map.ts";

/** How many spaces away a free place is looked for. */
const REACH = 20;

export function middleOf({ dimensions }: Scene): Position {
  return { x: dimensions.sceneX + dimensions.sceneWidth / 2, y: dimensions.sceneY + dimensions.sceneHeight / 2 };
}

function freePlace(scene: Scene, near: Position, { width, height }: { width: number; height: number }): Position {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const steps = range(2 * REACH + 1).map((index) => index - REACH);
  const isFree = ({ x, y }: Position): boolean => {
    const [right, bottom] = [x + width * size, y + height * size];
    const overlaps = (other: TokenDocument): boolean =>
      x < other.x + other.width * size && other.x < right && y < other.y + other.height * size && other.y < bottom;
    const isOnScene = x >= sceneX && y >= sceneY && right <= sceneX + sceneWidth && bottom <= sceneY + sceneHeight;
    return isOnScene && !scene.tokens.some(overlaps);
  };
  const place = steps
    .flatMap((across) => steps.map((down) => [across, down] as const))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .map(([across, down]) => ({
      x: (Math.round(near.x / size) + across) * size,
      y: (Math.round(near.y / size) + down) * size,
    }))
    .find(isFree);
  return place ?? refuse("KERNEL.Refused.noRoomOnScene");
}

/** Puts an actor's token on the free place that is nearest to a point. */
export async function placeToken(scene: Scene, actor: Actor, near: Position, data: object): Promise<TokenDocument> {
  const token = await actor.getTokenDocument({ ...data, ...freePlace(scene, near, actor.prototypeToken) });
  return (await createIn(scene, "Token", [token.toObject()]))[0] as TokenDocument;
}
