import { readFileSync } from "node:fs";

/** The world of `npm start`, as it is shipped. */
export const shippedExample = () =>
  JSON.parse(readFileSync(new URL("../../tools/example-world.json", import.meta.url), "utf8"));

/** The maximum VP and MP that the tests count from, whatever the formulas would give. */
const POOLS = {
  kaede00000000000: [14, 4],
  ilse000000000000: [10, 8],
  tarun00000000000: [12, 4],
  zephyrine0000000: [8, 14],
};

/** The same world for the tests. Its pools are typed, and its goblins share one name, which is the harder case. */
export function testExample({ hasFight = false } = {}) {
  const example = shippedExample();
  for (const actor of example.actors) {
    const [vp, mp] = POOLS[actor.id] ?? [];
    if (vp) actor.system = { vp: { base: vp }, mp: { base: mp } };
    else actor.token = { name: "Goblin" };
    if (!hasFight) delete actor.initiative;
  }
  return example;
}
