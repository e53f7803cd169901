import { expect, press, test } from "./support/table.js";

test("the GM drags in foes, sees the odds follow each change, and puts them in the fight", async ({ gm }) => {
  await gm.run(() => bench.api.useTool("party"));
  const before = await gm.run(() => JSON.stringify(game.data));
  const window = gm.page.locator(".tm-party");
  const wins = async () => {
    await gm.run(() => bench.settled());
    return parseFloat(await window.locator("[aria-busy=false] [data-tone=good] b").textContent());
  };
  await gm.drop(await gm.run(async () => (await bench.fromPack("foes", "Storm Adept")).uuid), window);
  const one = await wins();
  for (let more = 0; more < 2; more++) await press(window, /One more/);
  const three = await wins();
  expect(three).toBeLessThan(one);
  await window.getByText("How the forecast plays").click();
  await expect(window.getByText(/It leaves out movement/)).toBeVisible();
  expect(await gm.run(() => JSON.stringify(game.data))).toBe(before);

  await gm.run(() => bench.tm.setLife(bench.actor("Kaede"), "dead").then(() => {}));
  expect(await wins()).toBeLessThan(three);
  await expect(window.getByText(/It leaves out movement/)).toBeVisible();

  for (let again = 0; again < 2; again++)
    await press(window, "Put them in the fight").then(() => gm.run(() => bench.idle()));
  expect(await gm.run(() => game.combat.combatants.map(({ name }) => name).sort())).toEqual([
    "Ilse",
    ...[1, 2, 3].map((number) => `Storm Adept (${number})`),
    "Tarun",
    "Zephyrine",
  ]);
  expect(await gm.run(() => new Set(canvas.scene.tokens.map(({ x, y }) => `${x} ${y}`)).size)).toBe(10);
  await press(window, "Take the scene’s foes");
  await expect(window.locator(".tm-forecast .tm-item")).toHaveText([/Goblin\s*3/, /Storm Adept\s*3/]);
});
