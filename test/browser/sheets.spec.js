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

test("a signed entry moves a pool or a count, and a bare one sets it", async ({ gm }) => {
  await gm.run(() =>
    bench
      .actor("Kaede")
      .update({ system: { vp: { base: 20, value: 10 } } })
      .then(() => {}),
  );
  const sheet = await gm.sheet("Kaede", "Inventory");
  for (const [label, text, shown] of [
    ["VP", "+5", "15"],
    ["VP", "-3", "12"],
    ["VP", "4", "4"],
    ["Gold", "+10,000", "10400"],
    ["Gold", " −400", "10000"],
    ["VP", "-6", "0"],
  ]) {
    await type(sheet.getByLabel(label, { exact: true }), text);
    await expect(sheet.getByLabel(label, { exact: true })).toHaveValue(shown);
  }
  await expect(sheet.getByLabel("HP", { exact: true })).toHaveValue("11");
});

test("a number that cannot be read keeps the old value and says why", async ({ gm }) => {
  const sheet = await gm.sheet("Kaede", "Inventory");
  for (const [label, old] of [
    ["HP", "13"],
    ["Quantity: Stim Shot", "2"],
  ]) {
    const field = sheet.getByLabel(label, { exact: true });
    for (const [text, cause] of [
      ["5.5", "not a whole number"],
      ["5,5", "not a whole number"],
      ["", "cannot be empty"],
      ["abc", "not a number"],
      ["10000", "must be from"],
    ]) {
      await type(field, text);
      await expect(gm.notice).toContainText(cause);
      await expect(field).toHaveValue(old);
    }
    await type(field, "\u200b7");
    await expect(field).toHaveValue("7");
  }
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

test("a player cannot drop on an actor that is not theirs, and sees none of its numbers", async ({ join }) => {
  const player = await join("player1");
  const sheet = await player.sheet("Ilse");
  await expect(sheet).toContainText("field medic");
  await expect(sheet).not.toContainText(/HP|Logic/);
  await player.drop(TORSO, player.token("Goblin"));
  await expect(player.notice).toContainText("You do not own Goblin");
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

test("a bad macro call names its cause and changes nothing", async ({ gm }) => {
  const [messages, unchanged] = await gm.run(async () => {
    const { tm, refusal } = bench;
    const actor = bench.actor("Kaede");
    const before = JSON.stringify(game.data);
    const calls = [
      () => tm.check(actor, { skill: "swimming" }),
      () => tm.check(actor, {}),
      () => tm.check(actor, { stat: "power", treshold: 5 }),
      () => tm.check(actor, { stat: "power", advantage: 100 }),
      () => tm.check(null, { stat: "power" }),
      () => tm.damage(actor, -1),
      () => tm.damage(actor, 10_000),
      () => tm.damage(actor, 1, { type: "cold" }),
      () => tm.heal(actor, { hp: "lots" }),
      () => tm.attack(bench.item(actor, "Arc Blade"), { targets: Array(101).fill(actor) }),
      () => tm.deathCheck(actor),
      () => tm.rest([actor], "long"),
      () => tm.undo("card"),
    ];
    const causes = [];
    for (const call of calls) causes.push(await refusal(call()));
    return [causes, before === JSON.stringify(game.data)];
  });
  const causes = [
    '"swimming"',
    "a stat or a skill",
    '"treshold"',
    "100 dice",
    "character or NPC",
    "0 to 9,999",
    "0 to 9,999",
    '"cold"',
    '"lots"',
    "100 targets",
    "not dying",
    '"long"',
    "chat cards",
  ];
  expect(messages).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  expect(unchanged).toBe(true);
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

test("the dialog and the roll agree when the d4s cancel or go below none", async ({ gm }) => {
  const sheet = await gm.sheet("Kaede");
  for (const [disadvantage, shown, rolled] of [
    [3, "d20 + 5", "1d20 + 5"],
    [4, "d20 + 5 − 1d4", "1d20 + 5 - 1d4"],
  ]) {
    await press(sheet, /^Poise/);
    await gm.fill({ Advantage: 2, Disadvantage: disadvantage });
    await expect(gm.dialog.locator("figcaption span")).toHaveText(shown);
    await gm.confirm();
    await gm.sees(() => bench.last.rolls[0]?.formula).toBe(rolled);
  }
});
