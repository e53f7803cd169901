/** A dialog has one loud button, says each thing once, and does not scold before anything is typed. */
import { expect, press, test } from "./support/table.js";

const colourOf = (locator, property = "color") =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);

test("the attack dialog fills only its main button, and gives the target and the odds once", async ({ gm }) => {
  await gm.target("Goblin");
  await press(await gm.sheet("Kaede"), /^Arc Blade/);
  await expect(gm.dialog.getByRole("button", { name: "Average" })).toHaveAttribute("aria-pressed", "true");
  const loud = await colourOf(gm.dialog.locator("[type=submit]"), "backgroundColor");
  const filled = await gm.dialog
    .getByRole("button")
    .evaluateAll(
      (buttons, fill) => buttons.filter((one) => getComputedStyle(one).backgroundColor === fill).length,
      loud,
    );
  const text = await gm.dialog.innerText();
  expect([filled, text.match(/Goblin/g).length, text.match(/\d%/g).length]).toEqual([1, 1, 1]);
});

test("what a dialog still needs is a hint until something is typed or pressed", async ({ gm }) => {
  await gm.run(() =>
    bench
      .actor("Kaede")
      .update({ "system.tokens": 0 })
      .then(() => {}),
  );
  await press(await gm.sheet("Kaede"), "Tokens");
  const problem = gm.dialog.getByRole("alert");
  await expect(problem).not.toBeEmpty();
  expect(await colourOf(problem, "backgroundColor")).toBe("rgba(0, 0, 0, 0)");
  await gm.dialog.locator("[type=submit]").click({ force: true });
  await expect.poll(() => colourOf(problem, "backgroundColor")).not.toBe("rgba(0, 0, 0, 0)");
});

test("a bar of HP is the colour of healing when it is full, and of harm when it is nearly empty", async ({ gm }) => {
  const sheet = await gm.sheet("Kaede");
  const isGreen = () =>
    sheet.locator("[data-pool=hp] .tm-track span").evaluate((bar) => {
      const paint = new OffscreenCanvas(1, 1).getContext("2d");
      paint.fillStyle = getComputedStyle(bar).backgroundColor;
      paint.fillRect(0, 0, 1, 1);
      const [red, green] = paint.getImageData(0, 0, 1, 1).data;
      return green > red;
    });
  expect(await isGreen()).toBe(true);
  await gm.run(() =>
    bench
      .actor("Kaede")
      .update({ "system.hp.value": 1 })
      .then(() => {}),
  );
  await expect.poll(isGreen).toBe(false);
});

test("Enter in a search box does not confirm, and a refused action leaves the same window open", async ({ gm }) => {
  await gm.run(() => Actor.create({ name: "Blank", type: "character" }).then(() => {}));
  await press(await gm.sheet("Blank"), "Build a character");
  await press(gm.dialog, "Equipment");
  await gm.dialog.getByLabel("Search").fill("knife");
  await gm.dialog.getByLabel("Search").press("Enter");
  await gm.run(() => bench.settled());
  await expect(gm.dialog.getByRole("button", { name: "Equipment" })).toHaveAttribute("aria-pressed", "true");
  await press(gm.dialog, "Name");
  await gm.fill({ Name: "Nia" });
  await gm.run(() => bench.tm.create(bench.actor("Blank")).then(() => {}));
  const form = await gm.dialog.elementHandle();
  await gm.confirm();
  await expect(gm.dialog.getByRole("alert")).toContainText("already");
  await expect(gm.dialog.getByRole("textbox", { name: "Name" })).toHaveValue("Nia");
  expect(await form.evaluate(({ isConnected }) => isConnected)).toBe(true);
});
