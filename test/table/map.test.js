/** Ranges, areas and movement. */
import { huddle, spiderFight } from "../support/maps.js";
import { cardOf, dialogOf, sheetOf, SHIFT, textsOf } from "./support/drawn.js";
import { exampleWorld, expect, test, worldOf } from "./support/fixtures.js";
import { move, target } from "./support/playing.js";

const regionsOf = (seat) => seat.run(() => canvas.scene.regions.size);

test.for([13, 14])(
  "v%i: an ally is marked and can be left out, and a hidden token is caught unseen",
  async (core, { open }) => {
    const table = open(exampleWorld(), { core });
    const [gm, player] = [await table.join("gm"), await table.join("player2")];
    await gm.run(() => bench.byHand());
    await gm.run(huddle);
    await gm.run(() => bench.tokens("Goblin")[0].update({ hidden: true, name: "Lurker" }));
    await target(player, "Goblin");
    await (await sheetOf(player, "Zephyrine")).press(/^Flame Burst/);
    const shown = await dialogOf(player).text();
    expect(shown).toContain("Caught: 8");
    expect(shown).not.toContain("Lurker");
    expect(shown.includes("Place it on the map")).toBe(core === 14);
    await player.fill({ "Tarun (ally)": false });
    await player.confirm();
    expect(await cardOf(gm).text()).toContain("Lurker");
    expect(await gm.run(() => bench.last.system.rows.map(({ who }) => who.name).sort())).toEqual([
      ...Array(7).fill("Goblin"),
      "Lurker",
    ]);
    expect(await player.run(() => bench.chat())).not.toMatch(/Lurker|Someone/);
    expect(await regionsOf(gm)).toBe(1);
    await gm.run(() => bench.api.undo(bench.last));
    expect(await regionsOf(gm)).toBe(0);
  },
);

test("with no canvas a blast still takes targets, and a macro still aims it", async ({ join }) => {
  const gm = await join("gm", { canvas: "off" });
  await (await sheetOf(gm, "Zephyrine")).press(/^Flame Burst/, SHIFT);
  expect(await cardOf(gm).text()).toContain("Flame Burst");
  // Nothing is aimed for the user, who cannot see where it would land.
  expect(await gm.run(() => bench.last.system.rows)).toEqual([]);
  const caught = await gm.run(
    async () =>
      (await bench.tm.use(bench.item("Zephyrine", "Flame Burst"), { at: game.scenes.active.tokens.getName("Goblin") }))
        .system.rows.length,
  );
  expect(caught).toBe(3);
});

test("a dialog gives distances and warns without forbidding, in the scene's units, and facing finds the blind side", async ({
  gm,
}) => {
  await target(gm, "Goblin");
  await (await sheetOf(gm, "Kaede")).press(/^Arc Blade/);
  expect(await dialogOf(gm).texts(".tm-caution")).toEqual(["Goblin is 6 m away, and the range is 1 m."]);
  expect(gm.dialog.view.problem).toBeUndefined();
  await move(gm, "Kaede", 5, 0);
  expect(await dialogOf(gm).text()).toContain("Goblin: 1 m");
  await gm.run(() => canvas.scene.update({ grid: { distance: 5, units: "ft" } }));
  await gm.dialog.close();
  expect(await gm.run(() => bench.api.distance(bench.actor("Kaede"), bench.actor("Ilse")))).toBe(10.67);

  await gm.run(async () => {
    await game.settings.set("terra-magia", "facing", true);
    await bench.give(bench.tokens("Goblin")[0].actor, "injuries", "Damaged Eye", { side: "right" });
  });
  async function isBlindSide() {
    await (await sheetOf(gm, "Ilse")).press(/^Coil Pistol/);
    const { checked } = gm.dialog.view.inputs.find(({ label }) => label.includes("Damaged Eye"));
    await gm.dialog.close();
    return checked;
  }
  expect(await isBlindSide()).toBe(true);
  await gm.run(() => bench.tokens("Goblin")[0].update({ rotation: 180 }));
  expect(await isBlindSide()).toBe(false);
});

test("a lasting area catches whoever enters it or starts a turn in it, once a turn, and then ends", async ({ gm }) => {
  const vp = () => bench.actor("Kaede").system.vp.value;
  await gm.run(async () => {
    const system = { damage: "2", area: { shape: "square", size: 3, rounds: 2 } };
    const [spell] = await bench
      .actor("Ilse")
      .createEmbeddedDocuments("Item", [{ name: "Embers", type: "spell", system }]);
    await bench.fight(...bench.tokens("Ilse"), ...bench.tokens("Kaede"));
    await bench.tm.use(spell, { at: { x: 650, y: 550 } });
  });
  expect(await regionsOf(gm)).toBe(1);
  await move(gm, "Kaede", 2, 0);
  expect(await gm.run(vp)).toBe(12);
  await move(gm, "Kaede", -1, 0);
  await move(gm, "Kaede", 2, 0);
  expect(await gm.run(vp)).toBe(12);
  await gm.run(() => game.combat.nextTurn());
  expect(await gm.run(vp)).toBe(10);
  for (let turn = 0; turn < 3; turn++) await gm.run(() => game.combat.nextTurn());
  expect([await regionsOf(gm), await gm.run(vp)]).toEqual([0, 8]);
});

test("a range and an area that were typed as text become numbers, and other words are kept and shown", async ({
  gm,
}) => {
  const [read, uuid] = await gm.run(async () => {
    const spells = await Item.create(
      [
        ["15 m", "4 m radius"],
        ["Line of sight", "one room"],
      ].map(([range, area]) => ({ name: "Old", type: "spell", system: { range, area } })),
    );
    return [spells.map(({ system: { range, area } }) => [range, area.shape, area.size]), spells[1].uuid];
  });
  expect(read).toEqual([
    [15, "burst", 4],
    [null, "", 3],
  ]);
  expect(await (await sheetOf(gm, uuid)).text()).toContain("Line of sight; one room");
});

/** Runs in the tab. What the system adds to a combatant's row of the tracker. */
async function trackerRow(name) {
  const { id } = game.combat.combatants.find((one) => one.name === name);
  const innerHTML = `<li data-combatant-id="${id}"><div class="token-name"></div></li>`;
  const tracker = Object.assign(document.createElement("ol"), { innerHTML });
  Hooks.callAll("renderCombatTracker", { viewed: game.combat }, tracker);
  return tracker;
}

test.for([13, 14])("v%i: a Titan Mage round is played by moving tokens", async (core, { open }) => {
  const table = open(worldOf("titanMage"), { core });
  const gm = await table.join("gm");
  await gm.run(spiderFight);
  const player = await table.join("player1");
  const spent = async (name) => textsOf(await player.run(trackerRow, name), ".tm-spent").length;
  const nextTurn = () => player.run(() => game.combat.nextTurn());

  // Five across and two down is 6 tiles, since the second diagonal costs 2.
  await move(player, "Wren", 5, 2);
  expect(await spent("Wren")).toBe(1);
  await target(player, "Wolf Spider");
  await (await sheetOf(player, "Wren")).press(/^Engage/, SHIFT);
  expect(await spent("Wren")).toBe(2);
  expect((await player.run(trackerRow, "Wren")).textContent).toContain("Engage (Wolf Spider)");
  expect(textsOf(await player.run(trackerRow, "Wolf Spider"), ".tm-action")).toEqual([]);
  await nextTurn();

  await move(player, "Sly", 7, -1);
  expect(await spent("Sly")).toBe(2);
  await move(player, "Sly", -7, 1, "undo");
  expect(await spent("Sly")).toBe(0);
  await move(player, "Sly", 5, -1);
  expect(await spent("Sly")).toBe(1);
  player.dice("d4:2,1 d20:20");
  await (await sheetOf(player, "Sly")).press(/^Short Sword/, SHIFT);
  expect(await player.run(() => bench.buttonsOn(bench.last))).toContain("feintStrike");
  await nextTurn();

  await move(gm, "Wolf Spider", 1, 0, "keyboard");
  expect(await cardOf(player).text()).toContain("Wolf Spider breaks away");
  player.dice("d4:4,1 d20:20");
  await cardOf(player).press("Free attack", SHIFT);
  expect(
    await gm.run(() => [bench.tokens("Wolf Spider")[0].actor.system.hp.value, bench.actor("Wren").system.boons.length]),
  ).toEqual([11, 0]);
  // Nobody stands next to the spider now, so there is no opening for a feint.
  await gm.run(() => bench.titan.attack(bench.item("Sly", "Short Sword"), { targets: bench.tokens("Wolf Spider") }));
  expect(await gm.run(() => bench.buttonsOn(bench.last))).not.toContain("feintStrike");
});
