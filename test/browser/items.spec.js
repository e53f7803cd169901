/** An item is its whole self, and a dialog does what it showed. */
import { expect, press, SHIFT, test } from "./support/table.js";

const POWER = { name: "Might", changes: [{ key: "system.stats.power.bonus", mode: 2, value: "1" }] };

test("items stack only with their like, and give their effects exactly when they give their other benefits", async ({
  gm,
}) => {
  const told = await gm.run(async (effect) => {
    const [kaede, ilse] = ["Kaede", "Ilse"].map(bench.actor);
    const [ring] = await kaede.createEmbeddedDocuments("Item", [{ name: "Ring", type: "gear", effects: [effect] }]);
    await ilse.createEmbeddedDocuments("Item", [{ name: "Ring", type: "gear" }]);
    await bench.api.transfer(kaede, ilse, { items: { [ring.id]: 1 } });
    const power = async (data) => {
      const [item] = await kaede.createEmbeddedDocuments("Item", [{ name: "Thing", effects: [effect], ...data }]);
      const { total } = kaede.system.stats.power;
      await item.delete();
      return total;
    };
    return {
      rings: ilse.items.filter(({ name }) => name === "Ring").map(({ effects }) => effects.size),
      power: [
        await power({ type: "gear", system: { equipped: true } }),
        await power({ type: "gear", system: { equipped: true, quantity: 0 } }),
        await power({ type: "armor", system: { equipped: true } }),
        await power({ type: "mod" }),
      ],
    };
  }, POWER);
  expect(told).toEqual({ rings: [0, 1], power: [7, 6, 6, 6] });

  const sheet = await gm.sheet("Tarun");
  const [gel, spell, plate] = await gm.run(() =>
    Promise.all(
      ["Healing Gel", "Dread", "Furnace Plate"].map(async (name) => (await bench.fromPack("examples", name)).uuid),
    ),
  );
  for (const uuid of [gel, gel, spell, plate, spell]) {
    await gm.drop(uuid, sheet.locator(".tm-head"), { shiftKey: true });
    await gm.run(() => bench.idle());
  }
  await expect(gm.notice).toContainText("know Dread already");
  await gm.closeAll();
  const plateSheet = await gm.sheet(await gm.run(() => bench.item("Tarun", "Furnace Plate").uuid));
  await press(plateSheet, "Edit");
  await gm.fill({ Equipped: true }, plateSheet);
  await gm
    .sees(() => {
      const { itemTypes } = bench.actor("Tarun");
      return [
        bench.item("Tarun", "Healing Gel").system.quantity,
        itemTypes.spell.length,
        itemTypes.armor.filter(({ system }) => system.equipped).map(({ name }) => name),
      ];
    })
    .toEqual([2, 1, ["Furnace Plate"]]);
});

test("an effect with a status is listed, a sidebar NPC keeps what is dragged from it, and other modules hear a drop", async ({
  gm,
}) => {
  const shiv = await gm.run(async (effect) => {
    await bench.actor("Kaede").createEmbeddedDocuments("ActiveEffect", [{ ...effect, statuses: ["invisible"] }]);
    return bench.item("Goblin", "Scrap Shiv").uuid;
  }, POWER);
  const sheet = await gm.sheet("Kaede", "Notes");
  await expect(sheet).toContainText("Might");
  await gm.drop(shiv, sheet.locator(".tm-head"), { shiftKey: true });
  await gm.sees(() => ["Kaede", "Goblin"].map((name) => Boolean(bench.item(name, "Scrap Shiv")))).toEqual([true, true]);
  await gm.closeAll();
  await gm.run(() => void Hooks.on("dropCanvasData", () => void (bench.isHeard = true)));
  await gm.drop(shiv, gm.token("Ilse"), { shiftKey: true });
  await gm.sees(() => bench.isHeard).toBe(true);
});

test("a dialog follows the world, keeps a choice by what it is, and comes to the front", async ({ gm }) => {
  const sheet = await gm.sheet("Kaede");
  await gm.run(() => bench.target(bench.tokens("Goblin")[0]));
  await press(sheet, /^Arc Blade/);
  await gm.run(() => bench.target(...bench.tokens("Ilse")));
  await expect(gm.dialog).toContainText("Ilse");
  await gm.run(() => bench.actor("Kaede").sheet.bringToFront());
  await press(sheet, /^Arc Blade/);
  await press(gm.dialog, "Cancel");

  await gm.run(async () => {
    for (const [index, token] of bench.tokens("Goblin").entries())
      await bench.tm.damage((await token.update({ name: `Body ${index}` })).actor, 50);
  });
  await press(sheet, "Inventory");
  await press(sheet, "Loot");
  await expect(gm.dialog).toContainText(/Body 0.*Body 1.*Body 2/s);
  await gm.run(async () => {
    await bench.tokens("Body 0")[0].delete();
    await bench.tokens("Body 1")[0].actor.update({ "system.gold": 5 });
  });
  await expect(gm.dialog.getByRole("textbox", { name: "Gold" }).first()).toHaveValue("5");
  await gm.run(() => bench.tm.setLife(bench.tokens("Body 1")[0].actor, "alive").then(() => {}));
  await expect(gm.dialog).not.toContainText("Body 1");
  await gm.confirm();
  await gm.sees(() => bench.actor("Kaede").system.gold).toBe(412);
  await gm.run(() => void bench.api.useTool("split"));
  await gm.fill({ Amount: 1 });
  await expect(gm.dialog.getByRole("alert")).toContainText("from 4");
});

test("a group attack takes only allies, and names who attacks whom", async ({ gm }) => {
  const uuid = await gm.run(() => {
    for (const token of [...bench.tokens("Goblin").slice(0, 2), ...bench.tokens("Kaede")])
      token.object.control({ releaseOthers: false });
    bench.target(...bench.tokens("Kaede"));
    return bench.tokens("Goblin")[0].actor.uuid;
  });
  await press(await gm.sheet(uuid), /^Scrap Shiv/);
  await expect(gm.dialog.getByText("Goblin attacks Kaede with Scrap Shiv")).toHaveCount(2);
  await gm.confirm();
  await gm.sees(() => bench.last.system.attacks?.map(({ who }) => who.name)).toEqual(["Goblin", "Goblin"]);
});

test("a roll's modifiers follow a new threshold and a new target, and small things say what they did", async ({
  gm,
}) => {
  const told = await gm.run(async () => {
    const { tm, api } = bench;
    const [kaede, ilse, tarun, zephyrine] = ["Kaede", "Ilse", "Tarun", "Zephyrine"].map(bench.actor);
    await ilse.createEmbeddedDocuments("Item", [
      { name: "Exposed", type: "perk", system: { modifiers: [{ kind: "incoming", value: 2 }] } },
    ]);
    const attack = await tm.use(bench.item(kaede, "Arc Blade"), { targets: [tarun] });
    bench.target(...bench.tokens("Ilse"));
    await api.press(attack, "addTargets");
    await tm.use(bench.item(zephyrine, "Force Ward"), { targets: [zephyrine] });
    await tm.damage(zephyrine, 8);
    await zephyrine.update({ "system.ailments.exhaustion": 40 }).then(bench.idle);
    await tarun.update({ "system.hp.base": 0 });
    await tarun.update({ "system.hp.base": null });
    await ilse.createEmbeddedDocuments("Item", [
      { name: "Blank", type: "project", system: { readyAt: 1 } },
      { name: "Smudged", type: "blueprint", system: { product: {} } },
    ]);
    await tm.buyBlueprint(ilse, await bench.fromPack("examples", "Serrated Knife"));
    bench.dice("d20:20");
    const { card } = await tm.craft(ilse.itemTypes.blueprint.at(-1));
    const buttons = await bench.buttonsOn(card);
    await tm.passTime({ hours: 2 }).then(bench.idle);
    await tarun.update({ "system.age": 0 });
    const hp = tarun.system.hp.value;
    await tm.setLife(tarun, "dead");
    bench.dice("d20:2");
    await kaede.update({ "system.gold": 100_000 });
    const revival = await bench.textOf(await tm.revive(tarun, { payer: kaede }));
    await kaede.createEmbeddedDocuments("Item", [
      { name: "Clumsy", type: "perk", system: { modifiers: [{ kind: "threshold", value: 3 }] } },
    ]);
    bench.dice("d20:10");
    await tm.check(kaede, { stat: "power", threshold: 10 });
    return {
      extraDice: attack.system.rows.map((row) => row.extraDice),
      sustained: zephyrine.system.sustained,
      hp,
      opposable: buttons.includes("oppose"),
      knife: bench.item(ilse, "Serrated Knife").type,
      ages: revival.includes("Age 0"),
    };
  });
  expect(told).toEqual({ extraDice: [0, 2], sustained: [], hp: 12, opposable: false, knife: "weapon", ages: false });
  await press(gm.card, "Threshold");
  await gm.fill({ Threshold: 15 });
  await gm.confirm();
  await expect(gm.card).toContainText("Failure");
  await expect(await gm.sheet("Ilse", "Crafting")).toContainText("Smudged");
});

test("Foundry's habits: hotkeys after a click, links on a read-only sheet, editors, and a collapsed sidebar", async ({
  gm,
  join,
}) => {
  const player = await join("player1", "sidebar=collapsed");
  await gm.run(() =>
    bench
      .actor("Ilse")
      .update({ "system.biography": "<p>[[/check power]]</p>", "ownership.default": 2 })
      .then(() => {}),
  );
  const sheet = await player.sheet("Kaede");
  await sheet.locator("prose-mirror").evaluate((editor) => (bench.inside = editor.firstElementChild));
  for (const tab of ["Inventory", "Notes", "Edit", "Done"]) await press(sheet.locator(".tm-tabs"), tab);
  expect(await player.run(() => [game.keyboard.hasFocus, bench.inside.isConnected])).toEqual([false, true]);
  await player.closeAll();
  await press(await player.sheet("Ilse", "Notes"), "Power", SHIFT);
  await player.sees(() => [bench.last.type, ui.sidebar.expanded]).toEqual(["check", false]);
  await gm.run(() =>
    bench.tm.attack(bench.item("Goblin", "Scrap Shiv"), { targets: [bench.actor("Kaede")] }).then(() => {}),
  );
  await expect(player.card).toBeVisible();
  expect(await gm.run(() => bench.last.export())).toMatch(/Scrap Shiv[^]*Kaede/);
});

test("the welcome card opens the sidebar, and each player gets their character back when the game returns", async ({
  join,
}) => {
  const gm = await join("gm", "sidebar=collapsed");
  await expect(gm.card).toBeVisible();
  const played = () => game.users.getName("Player 1").character?.name;
  const first = await gm.run(played);
  await gm.play("terrin");
  await gm.run(() => bench.idle().then(() => bench.api.press(game.messages.contents[0], "characters")));
  expect(await gm.run(played)).toBe("Player 1's character");
  await gm.play("terraMagia");
  await gm.sees(played).toBe(first);
});
