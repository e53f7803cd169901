import { expect, press, SHIFT, test } from "./support/table.js";

test.beforeEach(async ({ gm }) => {
  await gm.play("magitech");
  await gm.run(async () => {
    await bench.enter("magitech-examples", "Sable Okoro", "Player 1");
    await bench.enter("magitech-examples", "Void Raider");
  });
});

test("a scene by clicks: a roll with favor, Luck from a Flaw, a spell, Luck on defense and XP", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  const sheet = await player.sheet("Sable Okoro");
  await press(sheet, /^Piloting/);
  await press(player.dialog, "3");
  await expect(player.dialog).toContainText(/42\.9%.*7d6, 5 or more/s);
  await expect(player.dialog.getByLabel("Favor dice")).toHaveCount(0);
  await player.dice("d6:6,5,4,4,3,2,1");
  await player.confirm();
  await expect(player.card).toContainText(/2\s*Failure/);
  await gm.dice("d6:5");
  await press(gm.card, "Favor die");
  await expect(player.card).toContainText(/3\s*Success/);
  await expect(player.card.locator(".tm-die")).toHaveCount(8);

  await press(sheet, /^Never Backs Down/);
  await expect(player.card.getByRole("button")).toHaveCount(0);
  await press(gm.card, "Award Luck");
  await expect(sheet.getByLabel("Luck")).toHaveValue("2");

  await player.target("Void Raider");
  await player.dice("d6:6,6,5,5,1");
  await press(sheet, /^Ember Lance/, SHIFT);
  await expect(gm.card).toContainText(/3 \+ 2 extra − 2 Armor = 3 damage.*The target catches fire/s);
  await expect(player.card).toContainText(/Hit.*The target catches fire/s);
  await expect(player.card).not.toContainText(/extra|Armor/);
  await press(gm.card, "Apply");
  await expect(gm.token("Void Raider").getByLabel("Void Raider hp")).toHaveValue("7");
  await expect(sheet.getByLabel("Spell Pool")).toHaveValue("4");

  // Worked example 9.
  await gm.target("Sable Okoro");
  await gm.dice("d6:6,6,5,2,1");
  await player.dice("d6:6,5,5,5,1");
  await gm.onToken("Void Raider", "Open Void Raider");
  await press(gm.page, /^Boarding Axe/, SHIFT);
  await press(player.card, "Force a reroll (1 Luck)");
  await expect(player.card).toContainText(/4 Successes.*Hit/s);
  await press(player.card, "Avoid (1 Luck)");
  await expect(gm.card).toContainText("Avoided");
  await expect(gm.card.getByRole("button", { name: "Apply" })).toHaveCount(0);
  await expect(sheet.getByLabel("Luck")).toHaveValue("0");

  await gm.run(() => void bench.api.useTool("xp"));
  await gm.fill({ XP: 9 });
  await gm.confirm();
  await expect(sheet).toContainText("9 XP");
  await press(sheet, "Spend XP");
  await player.fill({ Raise: "Piloting" });
  await player.confirm();
  await expect(player.card).toContainText(/Piloting 3 → 4.*XP 9 → 0/s);
});

test("Luck rerolls or clears penalties, a new skill asks for its attribute, and the dialog's pool is the roll's", async ({
  gm,
}) => {
  const sheet = await gm.sheet("Sable Okoro");
  await press(sheet, "Fortitude");
  await gm.fill({ Skill: "Athletics", Attribute: "Fortitude", "Fewer dice": 3, "More dice": 2 });
  await expect(gm.dialog).toContainText("1d6, 5 or more");
  await gm.fill({ "Spend 1 Luck": true });
  await expect(gm.dialog).toContainText("4d6, 5 or more");
  await gm.dice("d6:5,1,1,1");
  await gm.confirm();
  await expect(gm.card).toContainText(/3\s*Success/);
  await press(gm.card, "Nullify Edge");
  await expect(gm.card).toContainText(/1\s*Failure/);
  await press(gm.card, "Undo");
  await expect(gm.card).toContainText("Undone");
  const told = await gm.run(async () => {
    const { magitech, refusal, api } = bench;
    const hero = bench.actor("Sable Okoro");
    const unpaired = await refusal(magitech.check(hero, { skill: "hacking" }));
    bench.dice("d6:5,5 d6:6,1");
    await magitech.check(hero, { skill: "athletics", difficulty: 2 });
    await api.press(bench.last, "reroll");
    await hero.update({ "system.spellPool.value": 1 });
    return [
      unpaired,
      await refusal(api.press(bench.last, "reroll")),
      await refusal(magitech.use(bench.item(hero, "Ember Lance"))),
      await refusal(magitech.awardLuck(bench.actor("Void Raider"))),
    ];
  });
  expect(told).toEqual(
    ["no attribute", "no Luck", "1 of the 2", "no Flaw"].map((cause) => expect.stringContaining(cause)),
  );
  await expect(gm.card).toContainText(/1\s*Failure/);
});

test("initiative ties go to the higher value before the die, and 0 HP marks a token as down", async ({ gm }) => {
  await gm.run(async () => {
    await TokenDocument.createCombatants([...bench.tokens("Void Raider"), ...bench.tokens("Sable Okoro")]);
    bench.dice("d6:5,1");
    await game.combat.rollAll();
    await bench.tokens("Void Raider")[0].actor.update({ "system.hp.value": 0 });
  });
  expect(await gm.run(() => game.combat.turns.map(({ name, initiative }) => [name, initiative]))).toEqual([
    ["Sable Okoro", 7],
    ["Void Raider", 7],
  ]);
  await expect(gm.token("Void Raider").getByAltText("Down")).toBeVisible();
});

test("a late favor die pays off leftover penalties first, and a negative DT is not read as a positive one", async ({
  gm,
}) => {
  const told = await gm.run(async () => {
    const hero = bench.actor("Sable Okoro");
    const { card } = await bench.magitech.check(hero, { attribute: "fortitude", penalty: 3 });
    const dice = () => bench.api.press(card, "favor").then(() => card.system.faces.length);
    return [
      await dice(),
      await dice(),
      await bench.refusal(bench.magitech.check(hero, { skill: "ranged", difficulty: -2 })),
    ];
  });
  expect(told).toEqual([0, 1, expect.stringContaining("-2")]);
  await press(await gm.sheet("Sable Okoro"), /^Piloting/);
  await gm.fill({ Skill: "Hacking" });
  await expect(gm.dialog.getByRole("alert")).toContainText("no attribute of its own");
});

test("Add targets never turns on the attacker, and an earlier hit is undone under a later heal", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { magitech, api, refusal } = bench;
    const hero = bench.actor("Sable Okoro");
    bench.tokens("Sable Okoro")[0].object.control();
    const card = await magitech.use(bench.item(hero, "Sidearm"), { targets: [] });
    const hit = await magitech.damage(hero, 5);
    await magitech.heal(hero, { hp: 2 });
    await api.undo(hit);
    return [await refusal(api.press(card, "addTargets")), hero.system.hp.max - hero.system.hp.value];
  });
  expect(told).toEqual(["Target a token first.", 0]);
});
