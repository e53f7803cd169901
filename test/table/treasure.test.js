/** Awards with dice, filling chests and shops, and sharing out loot. */
import { cardOf, dialogOf, logOf, newestWindow, partyOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test, worldOf } from "./support/fixtures.js";

const PARTY = ["Kaede", "Ilse", "Tarun", "Zephyrine"];

const purses = (gm) => gm.run((names) => names.map((name) => bench.actor(name).system.gold), PARTY);

const contents = (gm, name) =>
  gm.run((name) => {
    const { items, system } = bench.actor(name);
    return { gold: system.gold, ...Object.fromEntries(items.map((item) => [item.name, item.system.quantity])) };
  }, name);

/** A chest beside Kaede, a shop, and a table whose third result draws twice from another. */
const prepare = (gm) =>
  gm.run(async () => {
    const [{ x, y }] = bench.tokens("Kaede");
    await bench.place(await Actor.create({ name: "Chest", type: "container" }), { x: x - 100, y });
    await Actor.create({ name: "Stall", type: "shop", system: { open: true } });
    const [rope, gem] = await Item.create(
      ["Rope", "Gem"].map((name) => ({ name, type: "gear", system: { price: 20 } })),
    );
    const make = (name, results) =>
      foundry.documents.RollTable.create({
        name,
        formula: `1d${results.length}`,
        results: results.map((result, index) => ({ range: [index + 1, index + 1], ...result })),
      });
    const of = ({ name, uuid }, description = "") => ({ type: "document", name, documentUuid: uuid, description });
    const gems = await make("Gems", [of(gem), of(gem, "<p>3</p>")]);
    const table = await make("Cache", [
      of(rope, "<p>[[1d6]]</p>"),
      { name: "2d6x100 gp" },
      of(gems, "2"),
      { name: "A map of the sewers" },
    ]);
    return table.uuid;
  });

test.for(["4d6 × 10", "4d6*10", "4D6 x 10"])(
  "a dialog, a link and a macro award %s, and show the roll",
  async (typed, { gm }) => {
    const ways = [
      async () => {
        await (await partyOf(gm)).press("Split money");
        await gm.fill({ Amount: typed });
        expect(await dialogOf(gm).text()).toContain("between 40 and 240");
        await gm.confirm();
      },
      () => gm.run(async (typed) => (await bench.link(`award ${typed} gold`, { shiftKey: true }))(), typed),
      () => gm.run((typed) => void bench.api.award(bench.api.party(), typed), typed),
    ];
    for (const [index, award] of ways.entries()) {
      gm.dice("d6:3,5,2,4");
      await award();
      expect(await cardOf(gm).text()).toMatch(/140 split: 35 each.*4d6 × 10 rolled 3, 5, 2, 4, which comes to 140/);
      expect(await purses(gm)).toEqual(Array(4).fill(400 + 35 * (index + 1)));
    }
    await cardOf(gm).press("Undo");
    expect(await purses(gm)).toEqual(Array(4).fill(470));
  },
);

test("an award of dice for each is rolled once, and a bad one or a player's changes nothing", async ({ gm, join }) => {
  gm.dice("d6:1,2");
  await gm.run(() => void bench.api.award(bench.api.party(), "2d6x100", { of: "Gold", each: true }));
  const tryTo = (amount, options) => bench.refusal(bench.api.award(bench.api.party(), amount, options));
  expect(await gm.run(tryTo, "2d6 ×")).toMatch("ends too soon");
  expect(await gm.run(tryTo, "1d4 - 6")).toMatch("must be from 1");
  expect(await gm.run((amount) => bench.refusal(bench.api.award(bench.api.party(), amount, { of: "hp" })), 9)).toMatch(
    "is not one of",
  );
  expect(await (await join("player1")).run(tryTo, "2d6")).toMatch("Only the GM");
  expect(await purses(gm)).toEqual(Array(4).fill(700));
});

test("XP can be awarded with dice", async ({ gm }) => {
  await (await partyOf(gm)).press("Award XP");
  await gm.fill({ XP: "2d6 x 5" });
  gm.dice("d6:2,5");
  await gm.confirm();
  expect(await cardOf(gm).text()).toMatch(/35 XP each.*rolled 2, 5/);
  expect(await gm.run(() => bench.api.party().map(({ system }) => system.xp))).toEqual([35, 35, 35, 35]);
});

test("one filling takes 200 different things, and refuses more", async ({ gm }) => {
  await prepare(gm);
  const outcomes = await gm.run(async () => {
    const items = await Item.create(
      Array.from({ length: 201 }, (_, index) => ({ name: `No. ${index}`, type: "gear" })),
    );
    const fill = (some) => bench.refusal(bench.api.fill(bench.actor("Stall"), some));
    return [await fill(items), await fill(items.slice(1)), bench.actor("Stall").items.size];
  });
  expect(outcomes).toEqual([expect.stringMatching("201 different things.*at most 200"), "done", 200]);
});

test("a table that is dropped on a chest fills it in secret, and Undo takes it all back", async ({ gm, join }) => {
  const player = await join("player1");
  const table = await prepare(gm);
  const sheet = await sheetOf(gm, "Chest");
  gm.dice("d4:1 d6:5");
  await sheet.drop(table, SHIFT);
  await sheet.drop(table);
  await gm.fill({ Draws: " 4 " });
  gm.dice("d4:1 d6:2 d4:2 d6:1,2 d4:3 d2:1,2 d4:4");
  await gm.confirm();
  expect(await contents(gm, "Chest")).toEqual({ gold: 300, Rope: 7, Gem: 4 });
  expect(await cardOf(gm).text()).toMatch(/Chest is filled.*A map of the sewers/);
  expect(await logOf(player)).not.toMatch(/Rope|filled|sewers/);
  await cardOf(gm).press("Undo");
  expect(await contents(gm, "Chest")).toEqual({ gold: 0, Rope: 5 });
});

test("a faulty table fills nothing, whatever the dice show, and the refusal names the result", async ({ gm, join }) => {
  const table = await prepare(gm);
  const fill = ([table, options]) => bench.refusal(bench.api.fill(bench.actor("Chest"), table, options));
  expect(await (await join("player1")).run(fill, [table, {}])).toMatch("Only the GM");
  expect(await gm.run(fill, [table, { draws: 101 }])).toMatch("from 1 to 100");
  expect(await gm.run(fill, ["Compendium.terra-magia.tables.RollTable.injuries00000000", {}])).toMatch(
    /Damaged Eye.*Only goods/,
  );
  expect(await gm.run(fill, ["Compendium.terra-magia.tables.RollTable.revival000000000", {}])).toMatch(
    "no goods or money",
  );
  expect(await gm.run(fill, ["Compendium.terra-magia.titan-tables.RollTable.arms000000000000", {}])).toMatch(
    "another game",
  );
  await gm.run(() =>
    game.items
      .getName("Gem")
      .delete()
      .then(() => {}),
  );
  gm.dice("d4:1");
  expect(await gm.run(fill, [table, {}])).toBe("Gems, at “Gem”: What it names no longer exists.");
  expect(await contents(gm, "Chest")).toEqual({ gold: 0 });
});

test.for([
  ["terraMagia", "container", "shop", ["Arms and armor", "Field supplies", "Strongbox", "Titan relics"]],
  [
    "titanMage",
    "titanContainer",
    "titanShop",
    ["Dungeon hoard", "Dungeon supplies", "Smithy stock", "Strange potions"],
  ],
])(
  "%s offers its own tables, every result gives something, and a shop knows its wares",
  async ([id, chest, shop, names], { open }) => {
    const gm = await open(worldOf(id)).join("gm");
    await gm.run((types) => Actor.create(types.map((type) => ({ name: type, type }))).then(() => {}), [chest, shop]);
    await gm.run(() => bench.seed(7));
    for (const place of [chest, shop])
      for (const name of names) {
        await (await sheetOf(gm, place)).press("Fill from a table");
        expect(gm.dialog.view.inputs[0].options.map(({ label }) => label)).toEqual(names);
        await gm.fill({ "Roll table": name, Draws: 40 });
        await gm.confirm();
        expect(await cardOf(gm).text()).toMatch(/is filled(?!.*for you to add).*Gets/);
      }
    const hasUnidentified = (name) => bench.actor(name).items.some(({ system }) => system.isUnidentified);
    expect([await gm.run(hasUnidentified, chest), await gm.run(hasUnidentified, shop)]).toEqual([true, false]);
  },
);

test("all that the browser has found fills a shop in one step", async ({ gm }) => {
  await prepare(gm);
  await (await sheetOf(gm, "Stall")).press("Browse: Armor");
  const browser = newestWindow(gm);
  const found = await browser.texts(".tm-item b");
  await browser.press(`Add all ${found.length} to Stall`);
  expect(
    Object.keys(await contents(gm, "Stall"))
      .filter((key) => key !== "gold")
      .sort(),
  ).toEqual(found.sort());
  await cardOf(gm).press("Undo");
  expect(await gm.run(() => bench.actor("Stall").items.size)).toBe(0);
});

const stock = (gm, name) =>
  gm.run(async (name) => {
    const goods = (name, quantity) => ({ name, type: "gear", system: { price: 20, quantity } });
    await bench.actor(name).createEmbeddedDocuments("Item", [goods("Gem", 5), goods("Lamp", 1)]);
    if (name === "Chest") await bench.actor(name).update({ "system.gold": 102 });
  }, name);

const doubleClick = (player, name) => player.start((name) => bench.actor(name).sheet.render({ force: true }), name);

test("a player opens a chest from its token, takes nothing by default, and shares it out", async ({ gm, join }) => {
  await prepare(gm);
  await stock(gm, "Chest");
  const player = await join("player1");
  const rights = () => [bench.actor("Chest").testUserPermission(game.user, "LIMITED"), bench.actor("Chest").visible];
  expect(await player.run(rights)).toEqual([true, false]);
  await doubleClick(player, "Chest");
  expect(player.dialog.view.problem).toBe("Nothing is chosen.");
  await player.fill({ Everything: "Share evenly", Lamp: "Leave it" });
  await player.confirm();
  expect((await purses(gm)).sort()).toEqual([425, 425, 426, 426]);
  const gems = await gm.run((names) => names.map((name) => bench.item(name, "Gem").system.quantity), PARTY);
  expect(gems.sort()).toEqual([1, 1, 1, 2]);
  expect(await contents(gm, "Chest")).toEqual({ gold: 0, Lamp: 1 });
  await cardOf(gm).press("Undo");
  expect(await contents(gm, "Chest")).toEqual({ gold: 102, Gem: 5, Lamp: 1 });
});

test("a chest that is far away or locked says so, and shows nothing of what is in it", async ({ gm, join }) => {
  await prepare(gm);
  await stock(gm, "Chest");
  await gm.run(() =>
    bench
      .tokens("Chest")[0]
      .update({ x: bench.tokens("Kaede")[0].x + 1000 })
      .then(() => {}),
  );
  const player = await join("player1");
  const share = () => {
    const [to, from] = ["Kaede", "Chest"].map((name) => bench.actor(name).system);
    const { shareLoot } = source("kernel/features/trade/loot.ts");
    return shareLoot(to, [{ from, to, goods: { counts: { gold: 1 } } }]).catch(source("kernel/utils/index.ts").causeOf);
  };
  expect(await player.run(share)).toMatch(/Kaede is \d+ m from Chest, and has to stand next to it/);
  await (await sheetOf(player, "Kaede", "Inventory")).press("Loot");
  expect(await dialogOf(player).text()).toMatch(/^Kaede is \d+ m from Chest(?!.*Gem)/);
  await gm.run(() =>
    bench
      .actor("Chest")
      .update({ "system.locked": true })
      .then(() => {}),
  );
  expect(await dialogOf(player).text()).toMatch(/^Chest is locked(?!.*Gem)/);
  expect(await contents(gm, "Chest")).toEqual({ gold: 102, Gem: 5, Lamp: 1 });
});

test("a shop shows its keeper, and marks what the customer has equipped", async ({ gm, join }) => {
  await prepare(gm);
  const sheet = await sheetOf(gm, "Stall");
  await sheet.drop(await gm.run(() => bench.actor("Goblin").uuid));
  await sheet.type("Greeting", "<b>Shinies</b> only.");
  const player = await join("player1");
  await (await sheetOf(player, "Kaede", "Inventory")).press("Shop");
  const [keeper] = await dialogOf(player).all(".tm-keeper img");
  expect(keeper.getAttribute("src")).toBe(await gm.run(() => bench.actor("Goblin").img));
  expect(await dialogOf(player).text()).toMatch(/^Goblin <b>Shinies<\/b> only\..*Arc BladeEquipped.*Stim Shot\d/);
  const blade = player.dialog.view.inputs.find(({ label }) => label === "Arc Blade");
  await player.dialog.answer(blade.name, "1");
  expect(await dialogOf(player).text()).toContain("You are selling Arc Blade, which you have equipped.");
});

test("whoever loses the race for a last item keeps the rest of their basket", async ({ gm, join }) => {
  await prepare(gm);
  await stock(gm, "Stall");
  const players = [await join("player1", { lag: 3 }), await join("player2", { lag: 30 })];
  for (const [index, player] of players.entries()) {
    await (await sheetOf(player, PARTY[index], "Inventory")).press("Shop");
    await player.fill({ Gem: 2, Lamp: 1 });
  }
  await Promise.all(players.map((player) => player.confirm()));
  const [, loser] = players;
  expect(loser.dialog.view.problem).toBe("Lamp is sold out.");
  await loser.fill({ Lamp: 0 });
  await loser.confirm();
  expect((await purses(gm)).slice(0, 2)).toEqual([340, 360]);
});
