import { expect, press, SHIFT, test } from "./support/table.js";

test.use({ game: "magitech" });

test.beforeEach(async ({ gm }) => {
  await gm.run(async () => {
    await bench.enter("magitech-examples", "Sable Okoro", "Player 1");
    await bench.enter("magitech-examples", "Void Raider");
  });
});

test("a scene by clicks: a roll with favor, Luck from a Flaw, a spell, Luck on defense and XP", async ({
  gm,
  join,
}) => {
  await gm.run(() => bench.byHand());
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

test("a rule is made by clicks on a weapon, and counts in its dialog and on its card", async ({ gm, join }) => {
  const player = await join("player1");
  const form = await player.sheet(await player.run(() => bench.item("Sable Okoro", "Sidearm").uuid));
  await press(form, "Edit");
  await press(form, /^An Edge adds 3/);
  await expect(form.getByRole("group", { name: /^An Edge adds 3/ })).toBeVisible();
  await player.closeAll();

  await player.target("Void Raider");
  await press(await player.sheet("Sable Okoro"), /^Sidearm/);
  await player.fill({ "Spend 1 Luck": true });
  await expect(player.dialog).toContainText("Sidearm: An Edge adds 3 to the successes");
  await player.dice(`d6:${Array(12).fill(1)}`);
  await player.confirm();
  await expect(gm.card).toContainText(/3\s*Successes.*Hit/s);
});
