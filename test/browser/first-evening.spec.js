import { expect, press, test, type } from "./support/table.js";

for (const core of [13, 14]) {
  test(`v${core}: an injury dragged from the compendium changes the player's next roll, and survives a reload`, async ({
    join,
  }) => {
    const [gm, player] = [await join("gm", `core=${core}`), await join("player1", `core=${core}`)];
    await player.token("Kaede").getByRole("button", { name: "Kaede", exact: true }).dblclick();
    const rollStamina = async (dice, formula) => {
      await press(player.page, /^Stamina/);
      await press(player.dialog, "Hard");
      await press(player.dialog, "Raise Advantage");
      await expect(player.dialog).toContainText(formula);
      await player.dice(dice);
      await player.confirm();
    };
    await rollStamina("d20:9 d4:3,1,4", "d20 + 5 + 3d4");
    await expect(player.card).toContainText(/22\s*Success.*By 2 degrees, against 20/s);

    await press(await gm.sidebar("Compendiums"), "Injuries");
    await gm.page.getByRole("button", { name: "Damaged Torso" }).dragTo(gm.token("Kaede"));
    await expect(player.page.locator(".tm-sheet")).toContainText("Damaged Torso");
    await rollStamina("d20:9 d4:3,1", "d20 + 5 + 2d4");
    await expect(player.card).toContainText(/18\s*Failure/);
    await player.card.getByText("Details").click();
    await expect(player.card.getByText("Damaged Torso")).toBeVisible();

    await gm.page.close();
    await player.page.reload();
    await player.ready();
    await expect(player.cards).toHaveCount(2);
    await expect(await player.sheet("Kaede")).toContainText("Damaged Torso");
    expect(await player.run(() => [bench.last.rolls[0].constructor.name, bench.last.rolls[0].degrees])).toEqual([
      "CheckRoll",
      2,
    ]);
  });

  test(`v${core}: a plain roll's menu applies it as damage`, async ({ join }) => {
    const gm = await join("gm", `core=${core}`);
    await gm.select("Kaede");
    await gm.dice("d6:4,5");
    await type(gm.page.getByLabel("Chat message"), "/r 2d6");
    await gm.card.locator(".dice-formula").click({ button: "right" });
    await press(gm.page, "Apply as damage");
    await gm.confirm();
    await gm.sees(() => bench.actor("Kaede").system.vp.value).toBe(5);
    await press(gm.card, "Undo");
    await gm.sees(() => bench.actor("Kaede").system.vp.value).toBe(14);
  });
}

test("worked examples 1 to 4 hold through the API", async ({ gm }) => {
  const results = await gm.run(async () => {
    const roll = async (stat, rank, dice, options) => {
      const actor = await Actor.create({
        name: "A",
        type: "character",
        system: { stats: { power: { value: stat } }, skills: { block: { rank } } },
      });
      bench.dice(dice);
      const { total, success, degrees } = await bench.tm.check(actor, { skill: " BLOCK", ...options });
      return [total, success, degrees];
    };
    return [
      await roll(4, 2, "d20:9 d4:3,1", { threshold: "average" }),
      await roll(4, 1, "d20:11", { threshold: 15, disadvantage: 1 }),
      await roll(3, 1, "d20:8 d4:2,4", { threshold: "10", disadvantage: "+3" }),
      [0, 1, -1].map((dice) => bench.tm.odds({ bonus: 4, dice, threshold: 15 })),
    ];
  });
  expect(results).toEqual([
    [17, true, 2],
    [15, true, 0],
    [5, false, 5],
    [0.5, 0.625, 0.375],
  ]);
});

test("a new character is typed in by keyboard, and gets a linked, friendly, sighted token", async ({ gm }) => {
  await press(await gm.sidebar("Actors"), "Create Actor");
  await type(gm.page.getByLabel("Name", { exact: true }), "Nia");
  await press(gm.page, "Type it in from paper");
  await gm.page.locator(".tm-sheet").getByLabel("Race").focus();
  for (const text of ["Anzu", "27", "2", "3", "4", "5", "6", "7", "8", "1", "0", "2"]) {
    await gm.page.keyboard.type(text);
    await gm.page.keyboard.press("Tab");
  }
  await gm
    .sees(() => {
      const { race, age, level, stats, skills, hp } = bench.actor("Nia").system;
      return [
        race,
        age,
        level,
        Object.values(stats).map(({ value }) => value),
        skills.athletics.rank,
        skills.block.rank,
        hp.value,
        hp.max,
      ];
    })
    .toEqual(["Anzu", 27, 2, [3, 4, 5, 6, 7, 8], 1, 2, 10, 10]);
  await expect(gm.page.getByLabel("Gymnastics")).toBeFocused();
  const tokens = await gm.run(async () =>
    [bench.actor("Nia"), await Actor.create({ name: "Rat", type: "npc" })].map(({ prototypeToken: one }) => [
      one.actorLink,
      one.disposition,
      one.sight.enabled,
      one.bar1.attribute,
      one.bar2.attribute,
    ]),
  );
  expect(tokens).toEqual([
    [true, 1, true, "vp", "hp"],
    [false, -1, false, "vp", "hp"],
  ]);
});

test("the GM sets a threshold afterwards, and another actor opposes the card", async ({ gm, join }) => {
  const player = await join("player1");
  await player.dice("d20:12 d4:1,1");
  await press(await player.sheet("Kaede"), /^Athletics/, { modifiers: ["Shift"] });
  await expect(player.card.locator(".tm-result")).toHaveText("20");
  await expect(player.card.getByRole("button", { name: "Threshold" })).toHaveCount(0);
  await press(gm.card, "Threshold");
  await gm.confirm();
  await expect(player.card).toContainText(/Success.*By 5 degrees/s);

  await gm.select("Goblin");
  await press(gm.card, "Oppose");
  await gm.dice("d20:19");
  await gm.confirm();
  await expect(player.card).toContainText("Goblin wins against Kaede.");
  await gm.run(
    () =>
      void bench.api.press(
        game.messages.find(({ rolls }) => rolls.length),
        "threshold",
        "",
        false,
      ),
  );
  await press(gm.dialog, "Easy");
  await gm.confirm();
  await expect(player.card).toContainText("Kaede wins against Goblin.");
});

test("a GM makes an injury of their own, and the roller can switch it", async ({ gm }) => {
  const sheet = await gm.sheet("Kaede", "Abilities");
  await press(sheet, "Add: Injury");
  const item = gm.page.locator(".tm-item-sheet");
  await type(item.getByLabel("Name", { exact: true }), "Burnt Hands");
  await press(item, "Add a modifier");
  await gm.fill({ "On skill": "Athletics", When: "Unless unticked in the roll's dialog" }, item);
  await type(item.getByLabel("By", { exact: true }), "-3");
  await expect(item).toContainText("−3 d4, Athletics, usually");
  await gm.closeAll();
  await press(await gm.sheet("Kaede", "Play"), /^Athletics/);
  await expect(gm.dialog).toContainText("d20 + 6 − 1d4");
  await gm.fill({ "Burnt Hands": false });
  await expect(gm.dialog).toContainText("d20 + 6 + 2d4");
});

test("the world's formulas and skills reach the sheets", async ({ gm }) => {
  await gm.run(async () => {
    await game.settings.set("terra-magia", "vpFormula", "");
    await bench.actor("Kaede").update({ "system.vp.base": null });
  });
  const sheet = await gm.sheet("Kaede");
  await expect(sheet).toContainText("Not set");
  await press(gm.card, "Set your table's rules");
  await gm.fill({ "Maximum VP": "endurance + luck" });
  await expect(gm.dialog.getByRole("alert")).toContainText('unknown word "luck"');
  await gm.fill({ "Maximum VP": " 2×ENDURANCE + level/2" });
  await gm.confirm();
  await expect(sheet.locator("[data-pool=vp]")).toContainText("/ 11");

  await press(await gm.sidebar("Settings"), "Skills");
  await gm.fill({ "New skill": "Arcane Lore", Stamina: "Grit" });
  await gm.confirm();
  await expect(sheet.getByRole("button", { name: /^Arcane Lore/ })).toBeVisible();
  await expect(sheet.getByRole("button", { name: /^Grit: rank 2/ })).toBeVisible();
});

test("a skill and a weapon go to the hotbar", async ({ join }) => {
  const player = await join("player1");
  const sheet = await player.sheet("Kaede");
  await player.page.setViewportSize({ width: 1366, height: 900 });
  await sheet.getByRole("button", { name: /^Stamina/ }).dragTo(player.page.locator("[data-slot='1']"));
  await sheet.getByRole("button", { name: /^Arc Blade/ }).dragTo(player.page.locator("[data-slot='2']"));
  await player.closeAll();
  await press(player.page, "Stamina", { modifiers: ["Shift"] });
  await expect(player.card).toContainText("Endurance + Stamina");
  await press(player.page, "Arc Blade", { modifiers: ["Shift"] });
  await expect(player.card).toContainText("Slashing");
});

test("the welcome card makes a character for each player who has none", async ({ gm }) => {
  await gm.run(() => Actor.deleteDocuments([bench.actor("Ilse").id, bench.actor("Zephyrine").id]).then(() => {}));
  await press(gm.card, "Make a character for each player");
  await gm
    .sees(() => game.users.filter(({ isGM }) => !isGM).map(({ character }) => character?.name))
    .toEqual(["Kaede", "Player 2's character"]);
});

test("with the canvas off, sheets open, roll, rest and answer a request", async ({ join }) => {
  const [gm, player] = [await join("gm", "canvas=off"), await join("player1", "canvas=off")];
  const sheet = await player.sheet("Kaede");
  for (const name of [/^Stamina/, /^Arc Blade/, "Rest"]) await press(sheet, name, { modifiers: ["Shift"] });
  await expect(player.cards).toHaveCount(3);
  await gm.run(() => void bench.api.useTool("request"));
  await gm.confirm();
  await press(player.card, "Roll for Kaede", { modifiers: ["Shift"] });
  await expect(gm.card).toContainText(/Success|Failure/);
});
