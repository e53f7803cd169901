import { expect, press, test } from "./support/table.js";

test("the self-check passes under the table's own rules, and leaves the world as it found it", async ({ gm }) => {
  await gm.run(async () => {
    const recovery = game.settings.get("terra-magia", "recovery");
    await game.settings.set("terra-magia", "recovery", { ...recovery, quick: { ...recovery.quick, vp: 25 } });
  });
  const before = await gm.run(() => JSON.stringify(game.data));
  await press(await gm.sidebar("Settings"), "Self-check");
  await press(gm.page.locator("dialog"), "Yes");
  await expect(gm.dialog.locator("textarea")).toHaveValue(/^(\d+) of \1 passed\nterra-magia/, { timeout: 45_000 });
  expect(await gm.run(() => JSON.stringify(game.data))).toBe(before);
});

test("the self-check reports what fails", async ({ gm }) => {
  const report = await gm.run(() => {
    Hooks.on("terra-magia.preRest", () => false);
    return bench.api.selfCheck();
  });
  expect(report.split("\n")[1]).toBe("FAIL terraMagia: skills, rest and crafting: A module or macro cancelled this.");
});
