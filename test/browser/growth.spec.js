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

test("a race's modifiers count, and bad choices change nothing", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { tm, refusal } = bench;
    const actor = await Actor.create({ name: "A", type: "character" });
    const race = await Item.create({
      name: "Golem",
      type: "race",
      system: { modifiers: [{ kind: "armor", value: 2 }] },
    });
    const before = JSON.stringify(actor);
    const costly = await bench.fromPack("equipment", "Titanbone Harness");
    const refused = [];
    for (const choices of [{ stats: { power: 7 } }, { skills: { juggling: 1 } }, { equipment: [costly, costly] }])
      refused.push(await refusal(tm.create(actor, choices)));
    const isUntouched = JSON.stringify(actor) === before;
    await tm.create(actor, { race, stats: { " POWER ": "+4" } });
    return [refused.join("\n"), isUntouched, actor.system.ar.total, actor.system.gold, await refusal(tm.create(actor))];
  });
  expect(told).toEqual([
    expect.stringMatching(/^Power.*\n.*juggling.*\nGold/),
    true,
    2,
    800,
    expect.stringContaining("already"),
  ]);
});

for (const [gameId, type, name] of [
  ["terraMagia", "character", "Mira Quickvine"],
  ["magitech", "magitechCharacter", "Dax Morrow"],
  ["terrin", "terrinCharacter", "Doctor Amaranth"],
])
  test(`${gameId}: a player takes a ready-made character, and can undo it`, async ({ gm, join }) => {
    if (gameId !== "terraMagia") await gm.play(gameId);
    const uuid = await blankFor(gm, type);
    const player = await join("player1");
    const sheet = await player.sheet(uuid);
    await press(sheet, "Take a ready-made one");
    await press(player.dialog, new RegExp(`^${name}`));
    await player.confirm();
    const shown = (id) => [fromUuidSync(id).name, fromUuidSync(id).items.size > 0];
    await gm.sees(shown, uuid).toEqual([name, true]);
    await press(player.card, "Undo");
    await gm.sees(shown, uuid).toEqual(["Blank", false]);
    await expect(sheet.getByRole("button", { name: "Build a character" })).toBeVisible();
  });

for (const [gameId, type, typed, made] of [
  ["magitech", "magitechCharacter", {}, ({ skills }) => Object.values(skills).filter(({ mastery }) => mastery).length],
  [
    "terrin",
    "terrinCharacter",
    { "High concept": "Spy" },
    ({ skills }) => Object.values(skills).filter(({ rating }) => rating === 4).length,
  ],
])
  test(`${gameId}: the builder's suggestions make a player a legal character, which can be undone`, async ({
    gm,
    join,
  }) => {
    await gm.play(gameId);
    const uuid = await blankFor(gm, type);
    const player = await join("player1");
    await press(await player.sheet(uuid), "Build a character");
    await player.fill(typed);
    for (let step = 0; step < 5; step++) await player.confirm();
    const count = () => gm.run((id) => fromUuidSync(id).toObject().system, uuid).then(made);
    await expect.poll(count).toBe(1);
    await press(player.card, "Undo");
    await expect.poll(count).toBe(0);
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
