import { expect, press, test } from "./support/table.js";

test("the GM drags in foes, sees the odds follow each change, and puts them in the fight", async ({ gm }) => {
  await gm.run(() => bench.api.useTool("encounter"));
  const window = gm.page.locator(".tm-encounter");
  const wins = async () => {
    await gm.run(() => bench.settled());
    return parseFloat(await window.locator("[aria-busy=false] [data-tone=good] b").textContent({ timeout: 30_000 }));
  };
  await gm.drop(await gm.run(async () => (await bench.fromPack("foes", "Storm Adept")).uuid), window);
  const one = await wins();
  for (let more = 0; more < 2; more++) await press(window, /One more/);
  const three = await wins();
  expect(three).toBeLessThan(one);
  await expect(window.locator(".tm-foe")).toContainText("deals 100%");
  await expect(window.getByText(/drops most often/)).toBeVisible();
  await window.getByText("How the forecast plays").click();
  await expect(window.getByText(/It leaves out the party’s retreat/)).toBeVisible();

  await gm.run(() => bench.tm.setLife(bench.actor("Kaede"), "dead").then(() => {}));
  expect(await wins()).toBeLessThan(three);
  await expect(window.getByText(/It leaves out the party’s retreat/)).toBeVisible();

  for (let again = 0; again < 2; again++)
    await press(window, "Put it on the map").then(() => gm.run(() => bench.idle()));
  expect(await gm.run(() => game.combat.combatants.map(({ name }) => name).sort())).toEqual([
    "Ilse",
    ...[1, 2, 3].map((number) => `Storm Adept (${number})`),
    "Tarun",
    "Zephyrine",
  ]);
  expect(await gm.run(() => new Set(canvas.scene.tokens.map(({ x, y }) => `${x} ${y}`)).size)).toBe(10);
  await press(window, "Take the scene’s foes");
  await expect(window.locator(".tm-foe")).toHaveText([/Storm Adept.*3 on the map/s, /Goblin.*3 on the map/s]);
});

test("a forecast on the scene starts everyone where they stand, and follows a door", async ({ gm }) => {
  await gm.run(async () => {
    const scene = await Scene.create({
      name: "Cellar",
      width: 2000,
      height: 1000,
      padding: 0,
      walls: [{ c: [1000, 0, 1000, 1000], door: 1 }],
    });
    await scene.activate().then(bench.idle);
    await bench.place(bench.actor("Kaede"), bench.space(7, 5));
    await bench.place(bench.actor("Goblin"), bench.space(12, 5));
    await bench.api.useTool("encounter");
  });
  const window = gm.page.locator(".tm-encounter");
  const bar = (label) => window.locator("[aria-busy=false] .tm-bar").filter({ hasText: label });
  await press(window, "Take the scene’s foes");
  await expect(window.getByText("The sides start 6 m apart.")).toBeVisible();
  await press(window, "On this scene");
  await expect(window.getByRole("button", { name: "On this scene" })).toHaveAttribute("aria-pressed", "true");
  await expect(window.getByText(/These have no token there.*Tarun/)).toBeVisible();
  await expect(bar("Neither side wins")).toContainText("100%", { timeout: 30_000 });
  await expect(bar("The party wins")).toHaveText(/\s0%/);

  await gm.run(() => canvas.scene.walls.contents[0].update({ ds: 1 }).then(() => {}));
  await expect(bar("The party wins")).toContainText("100%", { timeout: 30_000 });
  await expect(bar("Neither side wins")).toHaveCount(0);
});

test("a foe's sheet offers its manner", async ({ gm }) => {
  const sheet = await gm.sheet("Goblin");
  await press(sheet, "Edit");
  await expect(sheet.getByLabel("Manner").locator("option:checked")).toHaveText("As its attacks suggest");
  await sheet.getByLabel("Manner").selectOption({ label: "Hunts the weakest" });
  await gm.sees(() => bench.actor("Goblin").system.manner).toBe("huntsWeakest");
});
