/** Shops, containers and the stash. */
import { expect, press, test } from "./support/table.js";

const makePlaces = (gm) =>
  gm.run(async () => {
    const goods = (name, price, quantity) => ({ name, type: "gear", system: { price, quantity } });
    const items = [goods("Rope", 15, 6), goods("Lamp", 41, 1)];
    await Actor.create({ name: "Stall", type: "shop", system: { markup: 110, buyback: 50 }, items });
    const system = { locked: true, gold: 30 };
    await bench.place(await Actor.create({ name: "Chest", type: "container", system, items: [goods("Gem", 101, 2)] }));
  });

test("a player loots a chest once it is unlocked, sells and buys in one basket, and stashes the rest", async ({
  gm,
  join,
}) => {
  await makePlaces(gm);
  const player = await join("player1");
  const sheet = await player.sheet("Kaede", "Inventory");
  await press(sheet, "Loot");
  await expect(player.dialog).toContainText(/Chest.*Locked/s);
  await expect(player.dialog).not.toContainText("Gem");
  await gm.fill({ Locked: false }, await gm.sheet("Chest"));
  await expect(player.dialog).toContainText("Gem");
  await player.confirm();
  await gm.sees(() => [bench.actor("Kaede").system.gold, bench.actor("Chest").items.size]).toEqual([430, 0]);

  await press(sheet, "Shop");
  await expect(player.notice).toContainText(/no shop/i);
  await press(await gm.sheet("Stall"), "Open the shop");
  await press(sheet, "Shop");
  await player.fill({ Rope: 7 });
  await expect(player.dialog.getByRole("alert")).toContainText("from 0 to 6");
  await player.fill({ Rope: " +2", Gem: 1 });
  await player.confirm();
  const holdings = () => [
    bench.actor("Kaede").system.gold,
    ...bench.actor("Stall").items.map(({ system }) => system.quantity),
  ];
  // Prices round up: 16.5 for a rope, and 50.5 for the gem.
  await gm.sees(holdings).toEqual([430 - 2 * 17 + 51, 4, 1, 1]);
  await press(gm.card, "Undo");
  await gm.sees(holdings).toEqual([430, 6, 1]);

  await player.closeAll();
  await player.run(() => bench.api.useTool("party"));
  await press(player.page, "Party stash");
  await player.fill({ Character: "Kaede", Gem: 2 });
  await expect(player.dialog).not.toContainText("Terra Tokens");
  await player.confirm();
  await expect(player.page.locator(".tm-party")).toContainText(/Party stash\s*Gem × 2/);
});

test("with free items turned off, a player pays for what they take from a compendium", async ({ gm, join }) => {
  await gm.run(() => game.settings.set("terra-magia", "freeItems", false).then(() => {}));
  const player = await join("player1");
  const uuid = await player.run(async () => (await bench.fromPack("equipment", "Trauma Patch")).uuid);
  await player.drop(uuid, (await player.sheet("Kaede")).locator(".tm-root"), { shiftKey: true });
  await gm
    .sees(() => [bench.actor("Kaede").system.gold, bench.item("Kaede", "Trauma Patch")?.name])
    .toEqual([340, "Trauma Patch"]);
});

/** Runs in a player's page. Resolves to what they have paid the shop, by the trades that were reported done. */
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
  const players = [await join("player1", "lag=3"), await join("player2", "lag=7")];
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
  expect(one.done + two.done).toBeGreaterThan(30);
  expect(await totals()).toEqual([gold - 46 - one.paid - two.paid, ...goods]);
});
