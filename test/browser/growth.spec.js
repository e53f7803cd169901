/** New characters and levels. */
import { expect, press, test } from "./support/table.js";

const blankFor = (gm, type) =>
  gm.run(
    async (one) => (await Actor.create({ name: "Blank", type: one, ownership: bench.ownedBy("Player 1") })).uuid,
    type,
  );

test("a player builds a character in under twenty clicks, across a reload, and levels up", async ({ gm, join }) => {
  const uuid = await blankFor(gm, "character");
  const player = await join("player1");
  const stored = () => gm.run((id) => JSON.stringify(fromUuidSync(id)), uuid);
  const before = await stored();
  let clicks = 0;
  const click = (within, name) => (clicks++, press(within, name));

  await click(await player.sheet(uuid), "Build a character");
  for (const name of [/^Vanara/, "Next", /^Scout/, "Raise Power"]) await click(player.dialog, name);
  await expect(player.dialog.getByRole("alert")).toContainText("Stat points");
  await click(player.dialog, "Lower Swiftness");
  await player.page.reload().then(() => player.ready());
  const sheet = await player.sheet(uuid);
  await click(sheet, "Build a character");
  await expect(player.dialog.getByRole("textbox", { name: "Swiftness" })).toHaveValue("5");
  for (let step = 0; step < 4; step++) await click(player.dialog, "Next");
  await player.fill({ Name: " <b>Nia</b> " });
  expect(await stored()).toBe(before);
  await click(player.dialog, "Create");
  expect(clicks).toBeLessThan(20);
  await expect(sheet).toContainText(/<b>Nia<\/b>.*Vanara/s);
  const numbers = () =>
    gm.run((id) => {
      const { system, itemTypes } = fromUuidSync(id);
      const stats = Object.values(system.stats).reduce((total, { value }) => total + value, 0);
      const picks = itemTypes.perk.length + itemTypes.spell.length;
      return [system.level, system.xp, stats, picks, system.vp.value - 2 * system.stats.endurance.value];
    }, uuid);
  expect(await numbers()).toEqual([1, 0, 22, 3, 4]);

  await expect(sheet.getByRole("button", { name: "Level up" })).toHaveCount(0);
  await gm.run(() => void bench.api.useTool("xp"));
  await gm.dialog.getByRole("textbox").fill("+120");
  await gm.confirm();
  await press(sheet, "Level up");
  for (const name of ["Raise Endurance", "Next", "Raise Medicine", "Next"]) await press(player.dialog, name);
  await expect(player.dialog.getByRole("button", { name: /^Juggernaut/ })).toContainText(/level/i);
  await expect(player.dialog.getByRole("alert")).toContainText("still have something to spend");
  await press(player.dialog, /^Hard to Kill/);
  await player.confirm();
  await expect.poll(numbers).toEqual([2, 20, 23, 4, 6]);
  await press(player.card, "Undo");
  await expect.poll(numbers).toEqual([1, 120, 22, 3, 4]);
});

test("the browser filters by type, searches, adds to a sheet, and hides from a player what is the GM's", async ({
  gm,
  join,
}) => {
  await gm.run(() =>
    Item.createDocuments([
      { name: "Ember Secret", type: "spell" },
      { name: "Ember Gift", type: "spell", ownership: { default: 2 } },
    ]).then(() => {}),
  );
  const player = await join("player1");
  const sheet = await player.sheet("Kaede", "Abilities");
  await press(sheet, "Browse: Spells");
  const browser = player.page.locator(".tm-browser");
  await player.fill({ Search: " EMBER " }, browser);
  await expect(browser.locator(".tm-item b")).toHaveText(["Ember Dart", "Ember Gift"]);
  await press(browser, /Add.*Ember Dart/);
  await gm.sees(() => Boolean(bench.item("Kaede", "Ember Dart"))).toBe(true);
  await player.run(() => bench.api.useTool("browser"));
  await player.fill({ Search: "pacemaker" }, browser);
  await expect(browser).toContainText("0 found");

  await press(await gm.sidebar("Actors"), "Browse foes");
  await gm.fill({ Level: "7" }, gm.page.locator(".tm-browser"));
  await expect(gm.page.locator(".tm-browser .tm-item b")).toHaveText(["The Waking Hand"]);
});
