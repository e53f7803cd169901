/** The action bar by keyboard, with no canvas, and in a narrow window. */
import { expect, press, test } from "./support/table.js";

const barOf = ({ page }) => page.getByRole("toolbar", { name: "Action bar" });

/** Runs in the GM's page. A goblin stands beside Kaede, who has the first turn. */
async function begin() {
  const [goblin] = bench.tokens("Goblin");
  await goblin.update(bench.space(4, 5));
  await goblin.actor.setFlag("terra-magia", "standingOrder", "take");
  await goblin.actor.update({ "system.hp": { base: 50, value: 50 }, "system.vp.value": 0 });
  await bench.fight(...bench.tokens("Kaede"), goblin);
}

const goblinsHp = () => bench.tokens("Goblin")[0].actor.system.hp.value;

test("a turn and a defence by keyboard, which leaves the digits and the map alone", async ({ gm, join }) => {
  const player = await join("player1");
  const { keyboard } = player.page;
  const bar = barOf(player);
  await gm.run(begin);
  await player.run(() => void bench.tokens("Kaede")[0].object.control());
  await expect(bar).toContainText("Your turn");
  await keyboard.press("b");
  await expect(bar.getByRole("button", { name: /^Goblin 1 m/ })).toBeFocused();
  await player.dice("d20:19 d8:2 d20:19 d8:2");
  await keyboard.press("Enter");
  await gm.sees(goblinsHp).toBe(45);
  await player.run(() => bench.idle());
  await keyboard.press("Space");
  await gm.sees(goblinsHp).toBe(40);

  await keyboard.press("End");
  await keyboard.press("ArrowLeft");
  await expect(bar.getByRole("button", { name: "End turn" })).toBeFocused();
  expect(await player.run(() => bench.tokens("Kaede")[0].x)).toBe(300);
  await expect(bar.locator("[tabindex='0']")).toHaveText([/Goblin/, /./, /End turn/]);
  await keyboard.press("Enter");

  await gm.dice("d20:19 d6:3");
  await press(barOf(gm), /^Kaede/);
  await expect(bar).toContainText("Goblin hits Kaede with Scrap Shiv.");
  await keyboard.press("Escape");
  await keyboard.press("b");
  await expect(bar.getByRole("button", { name: /^Block/ })).toBeFocused();
  await player.dice("d20:1 d4:1,1");
  await keyboard.press("Enter");
  await gm.sees(() => bench.actor("Kaede").system.vp.value).toBe(11);

  await keyboard.press("Escape");
  await keyboard.press("Shift+B");
  await expect(bar).toHaveCount(0);
  await expect(barOf(gm)).toBeVisible();
  await keyboard.press("Shift+B");
  await expect(bar).toBeVisible();
});

test("with no canvas, in a window 390 px wide, a player attacks and the GM plays a suggested turn", async ({
  join,
}) => {
  const gm = await join("gm", "canvas=off");
  const player = await join("player1", "canvas=off");
  await gm.run(begin);
  for (const { page } of [gm, player]) await page.setViewportSize({ width: 390, height: 700 });

  /** Nothing is off the screen, but for what scrolls, and the hotbar is clear. */
  async function expectToFit(seat) {
    await seat.run(() => ui.sidebar.collapse());
    const faults = await barOf(seat).evaluate((bar) => {
      const { left, right, top, bottom } = bar.getBoundingClientRect();
      const fixed = bar.querySelectorAll(":is(button, select, p):not(.tm-bar-targets *, .tm-bar-actions *)");
      const cut = [...fixed].filter((one) => one.getBoundingClientRect().right > right + 1);
      const isInside = left >= 0 && top >= 0 && right <= innerWidth;
      const isClear = bottom <= document.querySelector("#hotbar").getBoundingClientRect().top;
      return [...cut.map(({ outerHTML }) => outerHTML), ...(isInside && isClear ? [] : ["misplaced"])];
    });
    expect(faults).toEqual([]);
  }

  await expect(barOf(player)).toContainText("Your turn");
  await expectToFit(player);
  await player.dice("d20:19 d8:2");
  await press(barOf(player), /^Goblin 1 m/);
  await gm.sees(goblinsHp).toBe(45);
  await player.run(() => ui.sidebar.collapse());
  await press(barOf(player), "End turn");

  await expect(barOf(gm)).toContainText(/Scrap Shiv on \w+/);
  await expectToFit(gm);
  await gm.dice("d20:19 d6:1 d20:1 d6:1 d20:1 d6:1");
  await press(barOf(gm), "Play this turn");
  await expect(barOf(player)).toContainText("Take it");
  await expectToFit(player);
  await press(barOf(player), "Take it");
  await gm.sees(() => bench.api.waiting().length).toBe(0);
});
