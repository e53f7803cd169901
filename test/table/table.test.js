/** The table in Node itself: that tabs are apart, that time is virtual, and that a run repeats. */
import { STAGES } from "../support/stages.js";
import { expect, test, worldOf } from "./support/fixtures.js";

test("each tab has a game of its own, and hears the others' writes", async ({ gm, join }) => {
  const player = await join("player1", { lag: 80 });
  await player.run(() => bench.tm.damage(bench.actor("Kaede"), 3));
  const read = () => [game.user.name, bench.actor("Kaede").system.vp.max - bench.actor("Kaede").system.vp.value];
  expect([await gm.run(read), await player.run(read)]).toEqual([
    ["Gamemaster", 3],
    ["Player 1", 3],
  ]);
});

test("a dialog is answered by its labels", async ({ gm }) => {
  const before = await gm.run(() => bench.actor("Kaede").system.gold);
  await gm.start(() => bench.api.useTool("split"));
  await gm.fill({ Amount: 40 });
  await gm.confirm();
  expect(await gm.run(() => bench.actor("Kaede").system.gold)).toBe(before + 10);
});

test.for(Object.keys(STAGES))("%s: the same seed gives the same world, to the byte", async (gameId, { open }) => {
  const start = worldOf(gameId);
  async function play(seed) {
    const table = open(start, { seed, core: 13 });
    const [gm, player] = [await table.join("gm", { lag: 30 }), await table.join("player1", { lag: 90 })];
    await gm.run(STAGES[gameId]);
    return JSON.stringify(table.dump()) + (await player.run(() => bench.chat()));
  }
  const first = await play(1);
  expect(await play(1)).toBe(first);
  expect(await play(2)).not.toBe(first);
});
