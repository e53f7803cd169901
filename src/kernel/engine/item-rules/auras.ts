/** An aura is worked out from where creatures stand, so it is never stored. */
import type { Nearby } from "./conditions.ts";
import type { Aura } from "./rows.ts";

/** Whether something that goes by disposition, and stops at walls, gets to someone. */
export const reaches = (whom: Aura["affects"], size: number, { side, distance, isBehindWall }: Nearby): boolean =>
  distance <= size && (whom === "all" || side === (whom === "allies" ? "ally" : "foe")) && !isBehindWall;

/** The UUIDs of the effects that reach a creature. `bearer` is as that creature finds it, and gives nothing while down. */
export const effectsFrom = (bearer: Nearby, auras: readonly Aura[]): string[] =>
  auras.flatMap(({ affects, size, effect }) => (effect && bearer.isUp && reaches(affects, size, bearer) ? effect : []));
