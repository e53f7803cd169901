/** Unidentified items: what a player is shown, and how the truth comes out. */
import { STAGES } from "../support/stages.js";
import { barOf } from "./support/bar.js";
import { cardOf, dialogOf, logOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test, worldOf } from "./support/fixtures.js";
import { target } from "./support/playing.js";

/** Each part of the truth has a word or a number that nothing else has. */
const TRUTH = /Titanfang|Forged|fang\.webp|7,?531|Venomsac|Grimoire/;
const RULES = /\b(37|83%|1d10)|Glancing hits/i;

/** Kaede wields Titanfang, which passes for a humming axe. */
const giveAxe = (gm) =>
  gm.run(async () => {
    const system = {
      ...{ price: 7531, description: "<p>Forged below.</p>", source: "Grimoire", damage: "1d10", equipped: true },
      modifiers: [{ kind: "damage", formula: "37", type: "fire" }],
      exceptions: [{ rule: "glancingPercent", value: 83 }],
      triggers: [{ on: "hits", ask: true, then: [{ do: "heal", to: "self", pool: "vp", formula: "37" }] }],
      mod: { name: "Venomsac", price: 400, modifiers: [{ kind: "bonus", value: 1 }] },
    };
    const effects = [{ name: "Titanfang's might", img: "fang.webp" }];
    const data = { name: "Titanfang", type: "weapon", img: "fang.webp", system, effects };
    const [axe] = await bench.actor("Kaede").createEmbeddedDocuments("Item", [data]);
    await bench.api.disguise(axe, { name: "A humming axe", description: "It hums.", price: "30" });
    return axe.uuid;
  });

const faceOf = (gm, uuid) =>
  gm.run((uuid) => {
    const { name, img, system } = fromUuidSync(uuid);
    return [name, img, system.description, system.price];
  }, uuid);

const FALSE_FACE = ["A humming axe", expect.stringMatching(/broadsword/), "<p>It hums.</p>", 30];
const TRUE_FACE = ["Titanfang", "fang.webp", "<p>Forged below.</p>", 7531];

const tooltipOf = (tab, uuid) =>
  tab.run((uuid) => JSON.stringify(source("kernel/applications/cards.ts").itemCard(fromUuidSync(uuid).system)), uuid);

test("a player reads nothing of an unidentified weapon, wherever they look", async ({ gm, join }) => {
  const uuid = await giveAxe(gm);
  await gm.run(async () => {
    await Actor.create({ name: "Stall", type: "shop", system: { open: true } });
    await bench.fight(...bench.tokens("Kaede"), bench.tokens("Goblin")[0]);
  });
  const player = await join("player1");
  const seen = [await tooltipOf(player, uuid), await (await sheetOf(player, uuid)).text(), await barOf(player).text()];
  for (const tab of ["Notes", "Inventory", "Play"]) seen.push(await (await sheetOf(player, "Kaede", tab)).text());
  await target(player, "Goblin");
  await (await sheetOf(player, "Kaede")).press(/^A humming axe/);
  seen.push(await dialogOf(player).text());
  await player.dialog.close();
  await (await sheetOf(player, "Kaede", "Inventory")).press("Shop");
  seen.push(await dialogOf(player).text());
  expect(seen.at(-1)).toContain("A humming axeEquipped · Unidentified · 15 Gold");
  await (await sheetOf(gm, uuid)).press("Show in chat");
  seen.push(await logOf(player));
  for (const text of seen) expect(text).not.toMatch(new RegExp(`${TRUTH.source}|${RULES.source}`, "i"));
  expect(seen.filter((text) => text.includes("A humming axe"))).toHaveLength(seen.length - 1);
  expect(await (await sheetOf(player, uuid)).html()).not.toMatch(TRUTH);
  expect(await (await sheetOf(gm, uuid)).text()).toMatch(/A humming axe.*Titanfang.*7,531.*Forged below.*83%.*It hums/);
});

test("what an unidentified charm adds is in no dialog's odds, and is in the roll", async ({ gm, join }) => {
  const player = await join("player1");
  await target(player, "Goblin");
  async function dialogs() {
    const texts = [];
    for (const button of [/^Arc Blade/, /^Stamina/]) {
      await (await sheetOf(player, "Kaede")).press(button);
      texts.push(await dialogOf(player).text());
      await player.dialog.close();
    }
    return texts;
  }
  const roll = async () => (await bench.tm.check(bench.actor("Kaede"), { stat: "logic" })).total;
  const before = await dialogs();
  await gm.run(async () => {
    const modifiers = [
      { kind: "bonus", value: 7 },
      { kind: "damage", formula: "37" },
    ];
    const data = { name: "Charm", type: "gear", system: { equipped: true, modifiers } };
    await bench.api.disguise((await bench.actor("Kaede").createEmbeddedDocuments("Item", [data]))[0]);
  });
  expect(await dialogs()).toEqual(before);
  player.dice("d20:10");
  expect(await player.run(roll)).toBe(10 + 2 + 7);
});

test("an undo that the disguise stands in the way of does not name the GM's card", async ({ gm, join }) => {
  const player = await join("player1");
  const bought = await player.run(async () => {
    return (await bench.api.buy(bench.actor("Kaede"), await bench.fromPack("equipment", "Tar Bomb"))).id;
  });
  await gm.run(() => bench.api.disguise(bench.item("Kaede", "Tar Bomb")).then(() => {}));
  const cause = await player.run((id) => bench.refusal(bench.api.undo(game.messages.get(id))), bought);
  expect(cause).toContain("Unidentified gear");
  expect(cause).not.toContain("Tar Bomb");
});

test("its rules work under the false name, and a question does not spell its rule out", async ({ gm, join }) => {
  const uuid = await giveAxe(gm);
  const player = await join("player1");
  await gm.run(() =>
    bench
      .tokens("Goblin")[0]
      .actor.update({ "system.hp": { base: 99, value: 99 } })
      .then(() => {}),
  );
  player.dice("d20:19 d10:1");
  const attack = (uuid) =>
    void bench.tm.attack(fromUuidSync(uuid), { targets: [bench.tokens("Goblin")[0]], settle: true });
  await player.run(attack, uuid);
  if ((await cardOf(gm).buttons()).includes("Apply")) await cardOf(gm).press("Apply");
  expect(await gm.run(() => bench.tokens("Goblin")[0].actor.system.hp.value)).toBeLessThan(70);
  expect(await cardOf(player).text()).toMatch(/A humming axe.*37.*what it does is not known/);
  expect(await cardOf(player).html()).not.toMatch(TRUTH);
  expect(await cardOf(player).text()).not.toMatch(/83%|When /);
  expect(await cardOf(gm).text()).toMatch(/When .* 37 VP/);
});

test("a player can neither edit, craft with, export nor reveal it", async ({ gm, join }) => {
  const uuid = await giveAxe(gm);
  const player = await join("player1");
  expect(await (await sheetOf(player, uuid)).buttons()).toEqual(["Identify", "Show in chat"]);
  const causes = await player.run(async (uuid) => {
    const axe = fromUuidSync(uuid);
    const warnings = [];
    ui.notifications.warn = (text) => warnings.push(text);
    await axe.update({ "system.truth": null });
    await axe.update({ name: "Mine" });
    axe.exportToJSON();
    axe.actor.exportToJSON();
    const tries = [
      () => bench.api.reveal(axe),
      () =>
        source("kernel/transactions/index.ts")
          .saveValue(axe.system, "truth.difficulty", "0")
          .catch(source("kernel/transactions/index.ts").rethrowReadable),
      () => bench.tm.salvage(axe),
      () => bench.tm.buyBlueprint(axe.actor, axe),
      () => bench.tm.drawBlueprint(axe.actor, axe),
    ];
    for (const work of tries) warnings.push(await bench.refusal(work()));
    return warnings;
  }, uuid);
  const [first, gms] = ["A humming axe has to be identified first.", "Only the GM can do that."];
  expect(causes).toEqual([
    first,
    first,
    ...Array(2).fill(expect.stringMatching("only the GM can export")),
    gms,
    gms,
    first,
    first,
    first,
  ]);
  expect(await faceOf(gm, uuid)).toEqual(FALSE_FACE);
});

test("it stacks only with others that are the same on both faces", async ({ gm }) => {
  const stacks = await gm.run(async () => {
    const chest = await Actor.create({ name: "Chest", type: "container" });
    const vial = (name) => ({ name, type: "gear", system: { price: 10 } });
    const items = await Item.create([vial("Vial"), vial("Cure"), vial("Cure"), vial("Poison")]);
    for (const item of items.slice(1)) await bench.api.disguise(item, { name: "Vial" });
    for (const item of items) await bench.api.fill(chest, [item]);
    return chest.items.map(({ name, system }) => [name, system.trueName, system.quantity]);
  });
  expect(stacks).toEqual([
    ["Vial", "Vial", 1],
    ["Vial", "Cure", 2],
    ["Vial", "Poison", 1],
  ]);
});

test("the GM reveals it with one press, and Undo hides it again", async ({ gm, join }) => {
  const uuid = await giveAxe(gm);
  const player = await join("player1");
  const sheet = await sheetOf(gm, "Kaede", "Inventory");
  expect(await sheet.text()).toContain("Unidentified: Titanfang");
  await sheet.press("Reveal: A humming axe");
  expect(await faceOf(gm, uuid)).toEqual(TRUE_FACE);
  expect(await cardOf(player).text()).toContain("A humming axe turns out to be Titanfang");
  expect(await tooltipOf(player, uuid)).toMatch(RULES);
  await cardOf(gm).press("Undo");
  expect(await faceOf(gm, uuid)).toEqual(FALSE_FACE);
  expect(await tooltipOf(player, uuid)).not.toMatch(RULES);
  await cardOf(gm, -2).press("Undo");
  expect(await faceOf(gm, uuid)).toEqual(TRUE_FACE);
});

test("the GM disguises an item from its sheet, and is told which effect will keep its own name", async ({ gm }) => {
  const uuid = await gm.run(async () => (await bench.give(bench.actor("Kaede"), "equipment", "Tar Bomb")).uuid);
  await (await sheetOf(gm, uuid)).press("Make unidentified");
  expect(await dialogOf(gm).text()).toContain("It can give or summon Slowed.");
  await gm.fill({ Name: " " });
  expect(gm.dialog.view.problem).toBe("Name cannot be empty.");
  await gm.fill({ Name: "A sticky jar", Price: "1,000", Description: "<b>Black</b>" });
  await gm.confirm();
  expect(await faceOf(gm, uuid)).toEqual([
    "A sticky jar",
    expect.stringMatching(/knapsack/),
    "<p>&lt;b&gt;Black&lt;/b&gt;</p>",
    1000,
  ]);
});

test("each holder has one try to identify it, and only the GM undoes that", async ({ gm, join }) => {
  const uuid = await giveAxe(gm);
  const player = await join("player1");
  const sheet = await sheetOf(player, "Kaede", "Inventory");
  player.dice("d20:1");
  await sheet.press("Identify: A humming axe", SHIFT);
  expect(await cardOf(player).text()).toMatch(/Identify A humming axe: .*Investigation.*Learns nothing/);
  expect(await cardOf(player).buttons()).toEqual([]);
  expect(await player.run((uuid) => bench.refusal(bench.api.identify(fromUuidSync(uuid))), uuid)).toMatch(
    "Kaede has already tried",
  );
  await cardOf(gm).press("Undo");
  player.dice("d20:20");
  await sheet.press("Identify: A humming axe");
  await player.confirm();
  expect(await faceOf(gm, uuid)).toEqual(TRUE_FACE);
  await cardOf(gm).press("Undo");
  expect(await faceOf(gm, uuid)).toEqual(FALSE_FACE);
});

test("in Titan Mage an unknown potion works under its false name, and an alchemist knows it", async ({ open }) => {
  const table = open(worldOf("titanMage"));
  const gm = await table.join("gm");
  const [hero] = await gm.run(STAGES.titanMage);
  const uuid = await gm.run(async (uuid) => {
    const actor = (await fromUuidSync(uuid).update({ ownership: bench.ownedBy("Player 1") })) ?? fromUuidSync(uuid);
    await actor.deleteEmbeddedDocuments(
      "Item",
      actor.itemTypes.titanPotion.map(({ id }) => id),
    );
    const potion = await bench.give(actor, "titan-equipment", "Clover Potion", { quantity: 2 });
    await bench.api.disguise(potion, { difficulty: 20 });
    return potion.uuid;
  }, hero.uuid);
  const player = await table.join("player1");
  const sheet = await sheetOf(player, hero.uuid);
  await gm.run(async (uuid) => {
    const weapon = fromUuidSync(uuid).itemTypes.titanWeapon.find(({ system }) => system.equipped);
    await bench.api.disguise(weapon);
  }, hero.uuid);
  await sheet.press(/^Unidentified weapon/);
  expect(await dialogOf(player).text()).toMatch(/^\D*what it does is not known\D*$/);
  await player.dialog.close();
  await sheet.press(/^Unidentified potion/);
  expect(await dialogOf(player).text()).toMatch(
    /^Unidentified potion It is unidentified, so what it does is not known\. Cancel/,
  );
  await player.confirm();
  if ((await cardOf(gm).buttons()).includes("Apply")) await cardOf(gm).press("Apply");
  expect((await sheet.html()) + (await cardOf(player).html())).not.toMatch(/clover/i);
  expect(await sheet.part(".tm-statuses").text()).toContain("Unidentified potion");
  await gm.run((uuid) => bench.give(fromUuidSync(uuid), "titan-features", "Alchemy").then(() => {}), hero.uuid);
  player.dice("d12:1");
  await (await sheetOf(player, uuid)).press("Identify", SHIFT);
  expect((await faceOf(gm, uuid))[0]).toBe("Clover Potion");
});
