import { expect, press, test, type } from "./support/table.js";

const TORSO = "Compendium.terra-magia.injuries.Item.torso00000000000";

test("an effect's bonus is never saved as the stored value", async ({ gm }) => {
  const paths = ["stats.power.bonus", "hp.bonus", "vp.bonus", "mp.bonus", "ar.bonus"];
  const stored = () => gm.run(() => ({ ...bench.actor("Kaede").toObject().system, biography: "" }));
  const before = await stored();
  await gm.run(
    (keys) =>
      bench
        .actor("Kaede")
        .createEmbeddedDocuments("ActiveEffect", [
          { name: "Might", changes: keys.map((key) => ({ key: `system.${key}`, mode: 2, value: "1" })) },
        ])
        .then(() => {}),
    paths,
  );
  const sheet = await gm.sheet("Kaede");
  await expect(sheet.locator(".tm-stat-head").first()).toContainText(/7\s*Power/);
  for (const word of ["one", "two", "three"]) {
    await press(sheet, "Notes");
    await press(sheet.locator("prose-mirror"), "Edit");
    await gm.page.keyboard.type(word);
    await press(sheet, "Save");
    await gm.sees(() => bench.actor("Kaede").system.biography).toContain(word);
    await press(sheet.locator(".tm-tabs"), "Edit");
    await expect(sheet.getByLabel("Power")).toHaveValue("6");
    await press(sheet, "Done");
  }
  expect(await stored()).toEqual(before);
  await press(sheet, "Notes");
  await press(sheet, "Delete: Might", { modifiers: ["Shift"] });
  await gm.sees(() => bench.actor("Kaede").system.stats.power.total).toBe(6);
});

test("unsaved notes and half a number survive the GM's damage", async ({ gm, join }) => {
  const player = await join("player1");
  const hurt = () => gm.run(() => bench.tm.damage(bench.actor("Kaede"), 2).then(() => {}));
  const sheet = await player.sheet("Kaede", "Notes");
  await press(sheet.locator("prose-mirror"), "Edit");
  await player.page.keyboard.type("half a ");
  await hurt();
  await expect(sheet.getByLabel("VP", { exact: true })).toHaveValue("12");
  await player.page.keyboard.type("thought");
  await press(sheet, "Save");
  await player.sees(() => bench.actor("Kaede").system.biography).toMatch(/half a.{1,6}thought/);

  await press(sheet, "Inventory");
  await sheet.getByLabel("Gold").fill("12");
  await hurt();
  await expect(sheet.getByLabel("VP", { exact: true })).toHaveValue("10");
  await player.page.keyboard.type("34\n");
  await player.sees(() => [bench.actor("Kaede").system.gold, bench.actor("Kaede").system.vp.value]).toEqual([1234, 10]);
});

test("a field shows what was stored: a signed entry's result, or the old value where it cannot be read", async ({
  gm,
}) => {
  const field = (await gm.sheet("Kaede")).getByLabel("VP", { exact: true });
  await type(field, "-3");
  await expect(field).toHaveValue("11");
  await type(field, "abc");
  await expect(gm.notice).toContainText("not a number");
  await expect(field).toHaveValue("11");
});

test("an item dropped on its own sheet stays one, and one from a compendium arrives once", async ({ gm }) => {
  const sheet = await gm.sheet("Kaede", "Inventory");
  const count = await gm.run(() => bench.actor("Kaede").items.size);
  await sheet.getByText("Breaching Maul").dragTo(sheet.getByText("Arc Blade"));
  await gm.run(async () => {
    for (let time = 0; time < 5; time++) await bench.actor("Kaede").sheet.render();
  });
  await gm.drop(TORSO, sheet.locator(".tm-head"));
  await gm.sees(() => bench.actor("Kaede").items.size).toBe(count + 1);
  await expect(sheet.locator(".tm-item").first()).toContainText("Breaching Maul");
});

test("markup and inline rolls in a name stay text everywhere", async ({ gm }) => {
  const name = '<img src=x onerror="window.ran=1">[[1d6]]{{name}}';
  await gm.run(async (text) => {
    const actor = bench.actor("Kaede");
    await actor.update({ name: text, "system.race": text });
    await bench.item(actor, "Arc Blade").update({ name: text });
    await bench.give(actor, "injuries", "Damaged Torso").then((injury) => injury.update({ name: text }));
    await bench.tm.check(actor, { skill: "stamina" });
    await bench.tm.attack(bench.item(actor, text), { targets: [actor] });
    await bench.api.useTool("party");
  }, name);
  const sheet = await gm.sheet(name);
  await press(sheet, /^Stamina/);
  for (const place of [sheet, gm.dialog, gm.card, gm.page.locator(".tm-party")])
    await expect(place).toContainText(name);
  await press(gm.dialog, "Cancel");
  await type(sheet.getByLabel("HP", { exact: true }), "<img src=x>");
  await expect(gm.notice).toContainText("<img src=x>");
  await expect(gm.page.locator("img[src=x]")).toHaveCount(0);
});

test("closing a spell's dialog in any way costs nothing", async ({ gm }) => {
  const sheet = await gm.sheet("Zephyrine");
  const before = await gm.run(() => JSON.stringify(game.data));
  for (const close of [
    () => press(gm.dialog, "Cancel"),
    () => press(gm.page.getByRole("dialog"), "Close"),
    () => gm.page.keyboard.press("Escape"),
  ]) {
    await press(sheet, /^Spark Bolt/);
    await expect(gm.dialog).toContainText("MP 14 → 12");
    await close();
    await expect(gm.dialog).toHaveCount(0);
  }
  expect(await gm.run(() => JSON.stringify(game.data))).toBe(before);
});
