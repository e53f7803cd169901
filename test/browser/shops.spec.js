/** Shops, containers and the stash. */
import { expect, press, test } from "./support/table.js";

const makePlaces = (gm) =>
  gm.run(async () => {
    const goods = (name, price, quantity) => ({ name, type: "gear", system: { price, quantity } });
    const items = [goods("Rope", 15, 6), goods("Lamp", 41, 1)];
    await Actor.create({ name: "Stall", type: "shop", system: { markup: 110, buyback: 50 }, items });
    const system = { locked: true, gold: 30 };
    const chest = await Actor.create({ name: "Chest", type: "container", system, items: [goods("Gem", 101, 2)] });
    const [{ x, y }] = bench.tokens("Kaede");
    await bench.place(chest, { x: x - 100, y });
  });

test("a player loots a chest once it is unlocked, sells and buys in one basket, and stashes the rest", async ({
  gm,
  join,
}) => {
  await makePlaces(gm);
  const player = await join("player1");
  const sheet = await player.sheet("Kaede", "Inventory");
  await press(sheet, "Loot");
  await expect(player.dialog).toContainText("Chest is locked");
  await expect(player.dialog).not.toContainText("Gem");
  await gm.fill({ Locked: false }, await gm.sheet("Chest"));
  await expect(player.dialog).toContainText("Gem");
  await player.fill({ Everything: "Kaede" });
  await expect(player.dialog.getByRole("combobox").locator(":checked")).toHaveText(["Kaede", "Kaede", "Kaede"]);
  await player.confirm();
  await gm.sees(() => [bench.actor("Kaede").system.gold, bench.actor("Chest").items.size]).toEqual([430, 0]);

  await press(sheet, "Shop");
  await expect(player.notice).toContainText(/no shop/i);
  await press(await gm.sheet("Stall"), "Open the shop");
  await press(sheet, "Shop");
  await player.fill({ Rope: 7 });
  await expect(player.dialog.getByRole("alert")).toContainText("only 6 left");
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

test("a dropped table fills a chest, which a player opens from its token, and they identify their share", async ({
  gm,
  join,
}) => {
  await makePlaces(gm);
  const chest = await gm.sheet("Chest");
  await gm.fill({ Locked: false }, chest);
  await gm.dice("d8:2");
  await gm.drop("Compendium.terra-magia.tables.RollTable.relics0000000000", chest);
  await gm.confirm();
  await expect(chest).toContainText("Unidentified: Cinder Glaive");

  const player = await join("player1");
  await player.token("Chest").getByRole("button", { name: "Chest", exact: true }).dispatchEvent("dblclick");
  await player.dialog.getByRole("combobox", { name: "Unidentified weapon" }).selectOption({ label: "Kaede" });
  await player.confirm();
  const sheet = await player.sheet("Kaede", "Inventory");
  await expect(sheet).toContainText("Unidentified weapon");
  await expect(player.page.locator("body")).not.toContainText("Cinder");
  await player.dice("d20:20");
  await press(sheet, "Identify: Unidentified weapon");
  await player.confirm();
  await expect(player.card).toContainText("turns out to be Cinder Glaive");
  await gm.sees(() => [bench.actor("Chest").system.gold, bench.actor("Chest").items.size]).toEqual([30, 1]);
});
