import { expect, test } from "./support/table.js";

/** Tabs forward until a control has the focus, and presses Enter on it. */
async function tabTo({ page }, control) {
  await expect(control).toBeVisible();
  // Finding a control by its role is slow, so it is found once, when nothing is left to draw.
  await page.evaluate(() => bench.settled());
  const found = await control.elementHandle();
  for (let presses = 0; !(await found.evaluate((element) => element.matches(":focus"))); presses++) {
    expect(presses, "Tab never reached it").toBeLessThan(200);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

const named = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" }).first();

test("a whole turn by keyboard: target, attack with an advantage, reroll, spend an action and end the turn", async ({
  gm,
  join,
}) => {
  await gm.run(() => bench.byHand());
  const player = await join("player1");
  const { page } = player;
  await gm.run(async () => {
    await bench.tm.awardTokens(bench.actor("Kaede"), 2);
    await bench.fight(...bench.tokens("Kaede"), bench.tokens("Goblin")[0]);
  });
  await tabTo(player, named(page, "Target Goblin"));
  await tabTo(player, named(page, "Open Kaede"));
  const sheet = page.locator(".tm-sheet");
  await tabTo(player, named(sheet, /^Arc Blade/));

  await expect(named(player.dialog, "Roll")).toBeFocused();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("1");
  await expect(player.dialog).toContainText("d20 + 6 + 1d4");
  await player.dice("d20:1 d4:1 d8:3 d20:18");
  await page.keyboard.press("Enter");
  await expect(player.card).toContainText("Miss");
  await expect(named(sheet, /^Arc Blade/)).toBeFocused();

  await tabTo(player, named(player.card, /^Reroll \(/));
  await expect(player.card).toContainText("Hit");
  await tabTo(gm, named(gm.card, "Apply"));
  await expect(gm.token("Goblin").getByLabel("Goblin hp")).toHaveValue("3");

  await tabTo(player, named(sheet, /Minor action/));
  await expect(sheet.locator(".tm-spent")).toHaveCount(2);
  await tabTo(player, named(page, "Combat"));
  await tabTo(player, named(page, "Next turn"));
  await gm.sees(() => game.combat.combatant.name).toBe("Goblin");
});
