/** Moves a token as a user would, for a turn that the GM plays with one press. */
import type { Position } from "../../data/index.ts";
import { valueAt } from "../../rules/index.ts";
import { moveSettled } from "./movement.ts";

const PAUSE_MS = 50;
const PATIENCE_MS = 10_000;

interface Movable {
  move(waypoints: Position[], options: object): Promise<boolean>;
}

/** On v13 `move` resolves at the first checkpoint, such as a region's edge, while the rest is still to come. */
async function arrived(token: TokenDocument): Promise<void> {
  for (let waited = 0; waited < PATIENCE_MS && valueAt(token, "movement.state") === "pending"; waited += PAUSE_MS)
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}

/**
 * Walks a token through some places, in pixels, and resolves to where it ended, since Foundry may stop it short. By then
 * the move has met its areas, left its reaches and been paid for. It waits for the writer, so no action may call it.
 */
export async function walkToken(token: TokenDocument, waypoints: readonly Position[]): Promise<Required<Position>> {
  const path = waypoints.map(({ x, y, elevation = token._source.elevation }) => ({
    x: Math.round(x),
    y: Math.round(y),
    elevation,
  }));
  if (path.length) await (token as unknown as Movable).move(path, { autoRotate: true });
  await arrived(token);
  await moveSettled(token);
  const { x, y, elevation } = token._source;
  return { x, y, elevation };
}
