import { games } from "../config/index.ts";
import { recordOf } from "../rules/index.ts";

/** Tells Babele where this system keeps its texts, so that a translation needs no mapping of its own. */
export function mapForBabele(babele: { registerMapping(mapping: object): void }): void {
  const texts = ["description", ...games().flatMap(({ modulePaths }) => modulePaths?.texts ?? [])];
  babele.registerMapping({
    Item: recordOf(texts, (path) => `system.${path}`),
    Actor: { description: "system.biography" },
  });
}
