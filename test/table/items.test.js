/** An item is its whole self, and a dialog does what it showed. */
import { cardOf, dialogOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { dropOnToken } from "./support/playing.js";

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
});

test("a dropped item joins its stack, a spell is learnt once, and putting on armor takes off the other", async ({
  gm,
}) => {
  const [gel, spell, plate] = await gm.run(() =>
    Promise.all(
      ["Healing Gel", "Dread", "Furnace Plate"].map(async (name) => (await bench.fromPack("examples", name)).uuid),
    ),
  );
  for (const uuid of [gel, gel, spell, plate, spell]) await (await sheetOf(gm, "Tarun")).drop(uuid, SHIFT);
  expect(gm.notice).toContain("know Dread already");
  const { uuid } = await gm.run(() => bench.item("Tarun", "Furnace Plate"));
  await (await sheetOf(gm, uuid)).press("Edit");
  await (await sheetOf(gm, uuid)).type("Equipped", true);
  const { itemTypes, items } = await gm.run(() => bench.actor("Tarun"));
  expect([
    items.getName("Healing Gel").system.quantity,
    itemTypes.spell.length,
    itemTypes.armor.filter(({ system }) => system.equipped).map(({ name }) => name),
  ]).toEqual([2, 1, ["Furnace Plate"]]);
});

test("an effect with a status is listed, a sidebar NPC keeps what is dragged from it, and other modules hear a drop", async ({
  gm,
}) => {
  const shiv = await gm.run(async (effect) => {
    await bench.actor("Kaede").createEmbeddedDocuments("ActiveEffect", [{ ...effect, statuses: ["invisible"] }]);
    return bench.item("Goblin", "Scrap Shiv").uuid;
  }, POWER);
  expect(await (await sheetOf(gm, "Kaede", "Notes")).text()).toContain("Might");
  await (await sheetOf(gm, "Kaede")).drop(shiv, SHIFT);
  expect(await gm.run(() => ["Kaede", "Goblin"].map((name) => Boolean(bench.item(name, "Scrap Shiv"))))).toEqual([
    true,
    true,
  ]);
  await gm.run(() => Hooks.on("dropCanvasData", () => void (bench.isHeard = true)));
  await dropOnToken(gm, shiv, "Ilse");
  expect(await gm.run(() => bench.isHeard)).toBe(true);
});

test("a dialog follows the world, and keeps a choice by what it is", async ({ gm }) => {
  await gm.run(async () => {
    for (const [index, token] of bench.tokens("Goblin").entries())
      await bench.tm.damage((await token.update({ name: `Body ${index}` })).actor, 50);
  });
  await (await sheetOf(gm, "Kaede", "Inventory")).press("Loot");
  expect(await dialogOf(gm).text()).toMatch(/Body 0.*Body 1.*Body 2/);
  await gm.run(async () => {
    await bench.tokens("Body 0")[0].delete();
    await bench.tokens("Body 1")[0].actor.update({ "system.gold": 5 });
  });
  expect(gm.dialog.view.inputs.find(({ label }) => label === "Gold").detail).toBe("17 from Body 1, Body 2");
  await gm.run(() => bench.tm.setLife(bench.tokens("Body 1")[0].actor, "alive"));
  expect(await dialogOf(gm).text()).not.toContain("Body 1");
  await gm.fill({ Gold: "Kaede" });
  await gm.confirm();
  expect(await gm.run(() => bench.actor("Kaede").system.gold)).toBe(412);
  await gm.start(() => bench.api.useTool("split"));
  await gm.fill({ Amount: 1 });
  expect(gm.dialog.view.problem).toContain("from 4");
});

test("a group attack takes only allies, and names who attacks whom", async ({ gm }) => {
  const uuid = await gm.run(() => {
    for (const token of [...bench.tokens("Goblin").slice(0, 2), ...bench.tokens("Kaede"), ...bench.tokens("Tarun")])
      token.object.control({ releaseOthers: false });
    bench.target(...bench.tokens("Kaede"));
    return bench.tokens("Goblin")[0].actor.uuid;
  });
  await (await sheetOf(gm, uuid)).press(/^Scrap Shiv/);
  expect((await dialogOf(gm).text()).match(/Goblin attacks Kaede with Scrap Shiv/g)).toHaveLength(2);
  await gm.confirm();
  expect(await gm.run(() => bench.last.system.attacks.map(({ who }) => who.name))).toEqual(["Goblin", "Goblin"]);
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
  await cardOf(gm).press("Threshold");
  await gm.fill({ Threshold: 15 });
  await gm.confirm();
  expect(await cardOf(gm).text()).toContain("Failure");
  expect(await (await sheetOf(gm, "Ilse", "Crafting")).text()).toContain("Smudged");
});

test("each player gets their character back when the game returns", async ({ gm }) => {
  const play = (gameId) => gm.run((id) => game.settings.set("terra-magia", "game", id), gameId);
  const played = () => game.users.getName("Player 1").character?.name;
  // This is the second of that player's characters, so it is not found by looking for the first.
  await gm.run(() => game.users.getName("Player 1").update({ character: bench.actor("Tarun").id }));
  await play("terrin");
  await cardOf(gm).press("Make a character for each player");
  expect(await gm.run(played)).toBe("Player 1's character");
  await play("terraMagia");
  expect(await gm.run(played)).toBe("Tarun");
});
