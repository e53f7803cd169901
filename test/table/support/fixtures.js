import { test as base, expect } from "vitest";
import { checkedWorld } from "../../../sandbox/common/stored.js";
import { newWorld } from "../../../sandbox/server/new-world.js";
import { testExample } from "../../support/example.js";
import { readSetup, readText } from "./files.js";
import { Table } from "./table.js";

/** The world of `npm start`, without its fight. It has yet to be opened by a GM. */
export const exampleWorld = () => newWorld(readSetup().packs, testExample());

/** The example world, set to play one of the four games. */
export function worldOf(gameId) {
  const world = exampleWorld();
  world.settings.push({ _id: "chosenGame000000", key: "terra-magia.game", value: JSON.stringify(gameId) });
  return world;
}

/** One of `test/worlds/`, with the lists that it lacks, as the sandbox restores it. */
export const storedWorld = (name) => checkedWorld(JSON.parse(readText(`test/worlds/${name}.json`)));

/**
 * `table` holds the example world, `gm` is a tab at it, and `join(user, options)` opens another. `open(world, options)`
 * lays a further table. Any error in any tab fails the test, unless the test takes it out of that table's `errors`.
 */
export const test = base.extend({
  async open({}, use) {
    const tables = [];
    await use((world, options) => tables[tables.push(new Table(world, options)) - 1]);
    expect(tables.flatMap(({ errors }) => errors)).toEqual([]);
  },
  table: ({ open }, use) => use(open(exampleWorld())),
  join: ({ table }, use) => use((user, options) => table.join(user, options)),
  gm: async ({ join }, use) => use(await join("gm")),
});

export { expect };
