/** Ranges, areas and movement, on the sandbox's map. */
import { expect, press, SHIFT, test } from "./support/table.js";

const regionsOf = (seat) => seat.page.locator(".regions .region");

/** Runs in the page. It leaves eight goblins in a huddle, with Tarun among them. */
async function huddle() {
  await canvas.scene.deleteEmbeddedDocuments(
    "Token",
    bench.tokens("Goblin").map(({ id }) => id),
  );
  for (const index of [0, 1, 2, 3, 5, 6, 7, 8])
    await bench.place(bench.actor("Goblin"), bench.space(10 + (index % 3), 4 + Math.floor(index / 3)));
  await bench.tokens("Tarun")[0].update(bench.space(11, 5));
}

test("a blast on eight goblins takes three clicks from the sheet, and its shape stays until it is applied", async ({
  gm,
  join,
}) => {
  const player = await join("player2");
  await gm.run(huddle);
  await gm.run(() =>
    bench
      .tokens("Tarun")[0]
      .update(bench.space(3, 7))
      .then(() => {}),
  );
  await player.dice("d6:3,3");
  await gm.dice("d20:1 d4:1 ".repeat(8));
  await press(await player.sheet("Zephyrine"), /^Flame Burst/);
  await expect(player.dialog).toContainText("Caught: 8");
  await player.confirm();
  await expect(regionsOf(player)).toHaveCount(1);
  await press(gm.card, "Apply All");
  await gm.sees(() => bench.tokens("Goblin").map(({ actor }) => actor.system.hp.value)).toEqual(Array(8).fill(3));
  await expect(regionsOf(player)).toHaveCount(0);
  await expect(gm.page.locator(".floating").last()).toHaveText("−4 VP\n−2 HP");
  await expect(player.page.locator(".floating", { hasText: "HP" })).toHaveCount(0);

  await gm.page.evaluate(() => document.activeElement.blur());
  await gm.page.keyboard.press("Shift+Y");
  await gm.sees(() => bench.tokens("Goblin").map(({ actor }) => actor.system.hp.value)).toEqual(Array(8).fill(5));
  await expect(regionsOf(gm)).toHaveCount(1);
  await gm.page.keyboard.press("y");
  await gm.sees(() => bench.tokens("Goblin").map(({ actor }) => actor.system.hp.value)).toEqual(Array(8).fill(3));
});

for (const core of [13, 14])
  test(`v${core}: an ally is marked and can be left out, and a hidden token is caught unseen`, async ({ join }) => {
    const [gm, player] = [await join("gm", `core=${core}`), await join("player2", `core=${core}`)];
    await gm.run(huddle);
    await gm.run(() =>
      bench
        .tokens("Goblin")[0]
        .update({ hidden: true, name: "Lurker" })
        .then(() => {}),
    );
    await player.target("Goblin");
    await press(await player.sheet("Zephyrine"), /^Flame Burst/);
    await expect(player.dialog).toContainText("Caught: 8");
    await expect(player.dialog).not.toContainText("Lurker");
    await expect(player.dialog.getByRole("button", { name: "Place it on the map" })).toHaveCount(core - 13);
    await player.fill({ "Tarun (ally)": false });
    await player.confirm();
    await expect(gm.card).toContainText("Lurker");
    expect(await gm.run(() => bench.last.system.rows.map(({ who }) => who.name).sort())).toEqual([
      ...Array(7).fill("Goblin"),
      "Lurker",
    ]);
    expect(await player.run(() => bench.chat())).not.toMatch(/Lurker|Someone/);
    await expect(regionsOf(gm)).toHaveCount(1);
    await gm.run(() => bench.api.undo(bench.last).then(() => {}));
    await expect(regionsOf(gm)).toHaveCount(0);
  });

test("on v14 an area is placed freely, and giving that up leaves the dialog as it was", async ({ gm }) => {
  await press(await gm.sheet("Zephyrine"), /^Flame Burst/);
  await press(gm.dialog, "Place it on the map");
  await expect(gm.page.locator(".placing .region")).toBeVisible();
  await gm.page.keyboard.press("Escape");
  await expect(gm.dialog).toContainText("Caught: 3");
  await press(gm.dialog, "Place it on the map");
  const { x, y, width } = await gm.token("Ilse").boundingBox();
  await gm.page.mouse.click(x + width / 2, y + width * 4.5);
  await expect(gm.dialog.getByRole("checkbox", { name: /ally/ })).toHaveCount(2);
  await expect(gm.dialog).toContainText("Caught: 2");
});

test("with no canvas a blast still takes targets, and a macro still aims it", async ({ join }) => {
  const gm = await join("gm", "canvas=off");
  await press(await gm.sheet("Zephyrine"), /^Flame Burst/, SHIFT);
  await expect(gm.card).toContainText("Flame Burst");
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
  await gm.target("Goblin");
  await press(await gm.sheet("Kaede"), /^Arc Blade/);
  await expect(gm.dialog.locator(".tm-caution")).toHaveText("Goblin is 6 m away, and the range is 1 m.");
  await gm.run(() =>
    bench
      .tokens("Kaede")[0]
      .update(bench.space(8, 5))
      .then(() => {}),
  );
  await expect(gm.dialog).toContainText("Goblin: 1 m");
  await gm.run(() => canvas.scene.update({ grid: { distance: 5, units: "ft" } }).then(() => {}));
  await gm.confirm();
  await gm.closeAll();
  expect(await gm.run(() => bench.api.distance(bench.actor("Kaede"), bench.actor("Ilse")))).toBe(10.67);

  await gm.run(async () => {
    await game.settings.set("terra-magia", "facing", true);
    await bench.give(bench.tokens("Goblin")[0].actor, "injuries", "Damaged Eye", { side: "right" });
  });
  await press(await gm.sheet("Ilse"), /^Coil Pistol/);
  await expect(gm.dialog.getByRole("checkbox", { name: /Damaged Eye/ })).toBeChecked();
  await gm.closeAll();
  await gm.run(() =>
    bench
      .tokens("Goblin")[0]
      .update({ rotation: 180 })
      .then(() => {}),
  );
  await press(await gm.sheet("Ilse"), /^Coil Pistol/);
  await expect(gm.dialog.getByRole("checkbox", { name: /Damaged Eye/ })).not.toBeChecked();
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
  await expect(regionsOf(gm)).toHaveCount(1);
  await gm.drag("Kaede", 2, 0);
  await gm.sees(vp).toBe(12);
  await gm.drag("Kaede", -1, 0);
  await gm.sees(() => bench.tokens("Kaede")[0].x).toBe(400);
  await gm.drag("Kaede", 2, 0);
  await gm.run(() =>
    bench
      .idle()
      .then(() => game.combat.nextTurn())
      .then(bench.idle),
  );
  expect(await gm.run(vp)).toBe(10);
  for (let turn = 0; turn < 3; turn++) await gm.run(() => game.combat.nextTurn().then(bench.idle));
  await expect(regionsOf(gm)).toHaveCount(0);
  expect(await gm.run(vp)).toBe(8);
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
  await expect(await gm.sheet(uuid)).toContainText("Line of sight; one room");
});

for (const core of [13, 14])
  test(`v${core}: a Titan Mage round is played by moving tokens`, async ({ join }) => {
    const gm = await (await join("gm", `core=${core}`)).play("titanMage");
    await gm.run(async () => {
      await canvas.scene.deleteEmbeddedDocuments(
        "Token",
        canvas.scene.tokens.map(({ id }) => id),
      );
      const tokens = [];
      for (const [name, kind, row] of [
        ["Wren", "mercenary", 2],
        ["Sly", "assassin", 6],
      ]) {
        const hero = await Actor.create({ name, type: "titanCharacter", ownership: bench.ownedBy("Player 1") });
        await bench.titan.create(hero, { class: kind, magic: "whisperer", stats: ["power", "reflex"] });
        tokens.push(await bench.place(hero, bench.space(2, row)));
      }
      const spider = await Actor.create((await bench.fromPack("titan-foes", "Wolf Spider")).toObject());
      await bench.fight(...tokens, await bench.place(spider, bench.space(8, 4)));
    });
    const player = await join("player1", `core=${core}`);
    const tracker = await player.sidebar("Combat");
    const pips = (name) => tracker.locator(".combatant", { hasText: name }).locator(".tm-spent");
    const colours = () =>
      player.page.locator(".ruler rect").evaluateAll((spaces) => spaces.map((space) => space.getAttribute("fill")));
    const [green, yellow] = ["#3ecf7a", "#f2d04b"];

    // Five across and two down is 6 tiles, since the second diagonal costs 2.
    await player.drag("Wren", 5, 2, async () => expect(await colours()).toEqual(Array(5).fill(green)));
    await expect(pips("Wren")).toHaveCount(1);
    await player.target("Wolf Spider");
    await press(await player.sheet("Wren"), /^Engage/, SHIFT);
    await expect(pips("Wren")).toHaveCount(2);
    await expect(tracker.locator(".combatant", { hasText: "Wren" })).toContainText("Engage (Wolf Spider)");
    await expect(tracker.locator(".combatant", { hasText: "Wolf Spider" }).last().locator(".tm-action")).toHaveCount(0);
    await player.closeAll();
    await press(tracker, "Next turn");

    await player.drag("Sly", 7, -1, async () => expect((await colours()).slice(-2)).toEqual([green, yellow]));
    await expect(pips("Sly")).toHaveCount(2);
    await player.page.keyboard.press("Control+z");
    await expect(pips("Sly")).toHaveCount(0);
    await player.drag("Sly", 5, -1);
    await expect(pips("Sly")).toHaveCount(1);
    await player.dice("d4:2,1 d20:20");
    await press(await player.sheet("Sly"), /^Short Sword/, SHIFT);
    await player.sees(() => bench.buttonsOn(bench.last)).toContain("feintStrike");
    await player.closeAll();
    await press(tracker, "Next turn");

    await gm.select("Wolf Spider");
    await gm.sees(() => game.combat.combatant.name).toBe("Wolf Spider");
    await gm.page.keyboard.press("ArrowRight");
    await player.sidebar("Chat");
    await expect(player.card).toContainText("Wolf Spider breaks away");
    await player.dice("d4:4,1 d20:20");
    await press(player.card, "Free attack", SHIFT);
    await press(gm.card, "Apply");
    await gm
      .sees(() => [bench.tokens("Wolf Spider")[0].actor.system.hp.value, bench.actor("Wren").system.boons.length])
      .toEqual([12, 0]);
    // Nobody stands next to the spider now, so there is no opening for a feint.
    expect(
      await gm.run(
        async () =>
          (await bench.titan.attack(bench.item("Sly", "Short Sword"), { targets: bench.tokens("Wolf Spider") })).system
            .rerolls,
      ),
    ).toEqual([]);
  });
