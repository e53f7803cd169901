/** Shops and containers. */
import { sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";

const makePlaces = (gm) =>
  gm.run(async () => {
    const goods = (name, price, quantity) => ({ name, type: "gear", system: { price, quantity } });
    const items = [goods("Rope", 15, 6), goods("Lamp", 41, 1)];
    await Actor.create({ name: "Stall", type: "shop", system: { markup: 110, buyback: 50 }, items });
    const system = { locked: true, gold: 30 };
    await bench.place(await Actor.create({ name: "Chest", type: "container", system, items: [goods("Gem", 101, 2)] }));
  });

test("with free items turned off, a player pays for what they take from a compendium", async ({ gm, join }) => {
  await gm.run(() => game.settings.set("terra-magia", "freeItems", false));
  const player = await join("player1");
  const uuid = await player.run(async () => (await bench.fromPack("equipment", "Trauma Patch")).uuid);
  await (await sheetOf(player, "Kaede")).drop(uuid, SHIFT);
  expect(await gm.run(() => [bench.actor("Kaede").system.gold, bench.item("Kaede", "Trauma Patch")?.name])).toEqual([
    340,
    "Trauma Patch",
  ]);
});

/** Runs in a player's tab. Resolves to what they have paid the shop, by the trades that were reported done. */
async function tradeAtRandom({ name, seed }) {
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (list) => list[random(list.length || 1)];
  const { api, refusal } = bench;
  const [own, shop, chest] = [name, "Stall", "Chest"].map(bench.actor);
  const goods = (actor) => actor.items.filter((item) => ["Rope", "Lamp", "Gem"].includes(item.name));
  const tally = { paid: 0, done: 0 };
  for (let step = 0; step < 60; step++) {
    const [kind, quantity] = [random(4), 1 + random(2)];
    const item = pick(goods([shop, own, chest, own][kind]));
    if (!item) continue;
    const { price } = item.system;
    const handed = { items: { [item.id]: quantity }, counts: { gold: random(9) } };
    const [work, cost] = [
      [() => api.buy(own, item, { quantity }), Math.ceil((price * 110) / 100)],
      [() => api.sell(item, { to: shop, quantity }), -Math.ceil(price / 2)],
      [() => api.transfer(chest, own, handed), 0],
      [() => api.transfer(own, pick([chest, bench.actor(name === "Kaede" ? "Ilse" : "Kaede")]), handed), 0],
    ][kind];
    if ((await refusal(work())) === "done")
      Object.assign(tally, { paid: tally.paid + cost * quantity, done: tally.done + 1 });
  }
  return tally;
}

test("two players get one last item between them, and their random trades make and lose nothing", async ({
  gm,
  join,
}) => {
  await makePlaces(gm);
  await gm.run(async () => {
    await bench.actor("Stall").update({ "system.open": true });
    await bench.actor("Chest").update({ "system.locked": false });
  });
  const players = [await join("player1", { lag: 3 }), await join("player2", { lag: 7 })];
  const names = ["Kaede", "Ilse"];
  const totals = () =>
    gm.run(() => {
      const all = ["Kaede", "Ilse", "Stall", "Chest"].map(bench.actor);
      const total = (values) => values.reduce((sum, value) => sum + value, 0);
      const stacks = all.flatMap(({ items }) => items.contents);
      const count = (name) => total(stacks.filter((item) => item.name === name).map(({ system }) => system.quantity));
      return [total(all.map(({ system }) => system.gold ?? 0)), ...["Rope", "Lamp", "Gem"].map(count)];
    });
  const [gold, ...goods] = await totals();

  const reach = (name) => bench.refusal(bench.api.buy(bench.actor(name), bench.item("Stall", "Lamp")));
  const answers = await Promise.all(players.map((player, index) => player.run(reach, names[index])));
  expect(answers.sort()).toEqual([expect.stringMatching(/Lamp.*sold out/), "done"]);
  expect(await totals()).toEqual([gold - 46, ...goods]);

  const [one, two] = await Promise.all(
    players.map((player, index) => player.run(tradeAtRandom, { name: names[index], seed: 2027 + index })),
  );
  expect(await totals()).toEqual([gold - 46 - one.paid - two.paid, ...goods]);
  expect(one.done + two.done).toBeGreaterThan(30);
});
