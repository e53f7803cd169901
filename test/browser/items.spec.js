import { expect, press, SHIFT, test } from "./support/table.js";

test("a dialog follows the targets, and comes to the front", async ({ gm }) => {
  const sheet = await gm.sheet("Kaede");
  await gm.run(() => bench.target(bench.tokens("Goblin")[0]));
  await press(sheet, /^Arc Blade/);
  await gm.run(() => bench.target(...bench.tokens("Ilse")));
  await expect(gm.dialog).toContainText("Ilse");
  await gm.run(() => bench.actor("Kaede").sheet.bringToFront());
  await press(sheet, /^Arc Blade/);
  await press(gm.dialog, "Cancel");
  await expect(gm.dialog).toHaveCount(0);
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

test.describe(() => {
  test.use({ world: "unopened" });

  test("a new world's welcome card opens the sidebar", async ({ join }) => {
    const gm = await join("gm", "sidebar=collapsed");
    await expect(gm.card).toBeVisible();
  });
});
