/** Ranges, areas and movement, on the sandbox's map. */
import { huddle, spiderFight } from "../support/maps.js";
import { expect, press, SHIFT, test } from "./support/table.js";

const regionsOf = (seat) => seat.page.locator(".regions .region");

test("a blast on eight goblins takes three clicks from the sheet, and its shape stays until it is applied", async ({
  gm,
  join,
}) => {
  await gm.run(() => bench.byHand());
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

test.describe(() => {
  test.use({ game: "titanMage" });

  test("a Titan Mage round is played by dragging tokens, with a coloured ruler and the tracker's pips", async ({
    gm,
    join,
  }) => {
    await gm.run(spiderFight);
    const player = await join("player1");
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
    await player.closeAll();
    await press(tracker, "Next turn");

    await player.drag("Sly", 7, -1, async () => expect((await colours()).slice(-2)).toEqual([green, yellow]));
    await expect(pips("Sly")).toHaveCount(2);
    await player.page.keyboard.press("Control+z");
    await expect(pips("Sly")).toHaveCount(0);
    await press(tracker, "Next turn");

    await gm.select("Wolf Spider");
    await gm.sees(() => game.combat.combatant.name).toBe("Wolf Spider");
    await gm.page.keyboard.press("ArrowRight");
    await player.sidebar("Chat");
    await expect(player.card).toContainText("Wolf Spider breaks away");
  });
});
