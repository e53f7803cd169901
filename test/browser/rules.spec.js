import { Editor } from "./support/editor.js";
import { expect, press, SHIFT, test } from "./support/table.js";

test("a GM makes a weapon of six rules by clicks, and its card says the same", async ({ gm }) => {
  const editor = await Editor.open(gm, { name: "Titanfang", type: "weapon" });
  await editor.add("Its rolls have");
  await editor.word("Its rolls", "Its damage");
  await editor.word("1", "1d6");
  await editor.more("of a type");
  await editor.word("Stabbing", "Fire");
  await editor.more("if …");
  await editor.word("Exhaustion", "Prone");

  await editor.add("Glancing hits deal 100%");
  await expect(editor.rule).toContainText("the book says 50%");

  await editor.add("When it hits");
  await editor.more("by … degrees or more");
  await editor.word("regain", "push");
  await editor.more("and …");
  await editor.word("regain", "give");
  await editor.word("Blinded", "Prone");

  await editor.add("When it hits");
  await editor.word("it hits", "it drops a foe");
  await editor.word("1", "damage / 2");
  await editor.word("HP", "VP");
  await editor.more("only so often");

  await editor.add("When it hits");
  await editor.word("it hits", "an ally is hit");
  await editor.more("within …");
  await editor.more("spend a … and");
  await editor.word("regain", "attack");

  await editor.add("Allies within 3 m have");
  await editor.word("Blinded", "Emboldened");

  const rules = [
    "Its damage gains 1d6 Fire if the target is Prone.",
    "Glancing hits deal 100%.",
    "When it hits by 5 degrees or more, push the target 2 m and give the target Prone.",
    "When it drops a foe, regain damage / 2 VP, once a round.",
    "When an ally is hit within 1 m, ask me to spend a Reaction and attack the attacker.",
    "Allies within 3 m have Emboldened.",
  ];
  expect((await editor.sentences()).slice(2)).toEqual(rules);
  await editor.sheet.screenshot({ path: test.info().outputPath("editor.png") });
  await press(editor.sheet, "Done");
  for (const rule of rules) await expect(editor.sheet.locator(".tm-sentences")).toContainText(rule);
});

test("a player makes a perk and a mod, and they work at the table", async ({ gm, join }) => {
  await gm.run(() => bench.byHand());
  const player = await join("player1");
  const perk = await Editor.open(player, { name: "Old Soldier", type: "perk" }, "Kaede");
  const power = await player.run(() => bench.actor("Kaede").system.stats.power.total);
  await perk.add("My rolls have");
  await perk.word("My rolls", "My Power");
  await perk.add("Glancing hits");
  await perk.add("Glancing hits");
  await perk.word("Glancing hits", "Sleeping in armor");
  await perk.add("Glancing hits");
  await perk.word("Glancing hits", "Dying");
  await perk.add("When I hit, regain damage / 2 VP", "Start from an example");
  expect(await perk.sentences()).toEqual([
    "My Power gains 1.",
    "Glancing hits deal 100%.",
    "Sleeping in armor needs no check.",
    "Dying has 6 death stages.",
    "When I hit, regain damage / 2 VP.",
  ]);
  await player.sees(() => bench.actor("Kaede").system.stats.power.total).toBe(power + 1);

  const mod = await Editor.open(gm, { name: "Ember Coil", type: "mod" });
  await mod.add("My damage gains 1d6 Fire.", "Start from an example");
  await Promise.all([gm.closeAll(), player.closeAll()]);
  await gm.run(async () => {
    const { modifiers } = game.items.getName("Ember Coil").toObject().system;
    await bench.item("Kaede", "Arc Blade").update({ system: { damage: "2", mod: { name: "Ember Coil", modifiers } } });
    await bench.actor("Kaede").update({ "system.vp.value": 0 });
  });
  await player.target("Goblin");
  await player.dice("d20:20 d6:4");
  await press(await player.sheet("Kaede"), /^Arc Blade/, SHIFT);
  await expect(player.card).toContainText("Ember Coil: +4 Fire");
  await press(gm.card, "Apply");
  await expect(player.card).toContainText("Old Soldier: regains 3 VP");
});

test("a rule is made by keyboard, and one that cannot be read is refused where it is typed", async ({ gm }) => {
  const editor = await Editor.open(gm, { name: "Knack", type: "perk" });
  const { keyboard } = gm.page;
  await editor.sheet.getByText("Add a rule", { exact: true }).press("Enter");
  await keyboard.press("Escape");
  await expect(editor.sheet.locator("details[open]")).toHaveCount(0);
  await keyboard.press("Enter");
  await editor.sheet.locator("details[open]").getByRole("button", { name: "When I hit, regain 1 HP." }).press("Enter");
  await expect(editor.sheet.getByRole("combobox", { name: "Event" })).toBeFocused();
  await keyboard.press("ArrowDown");
  await expect(editor.rules).toHaveAttribute("aria-label", "When I miss, regain 1 HP.");
  for (const key of ["Tab", "Tab"]) await keyboard.press(key);
  await keyboard.type("1d6 + luck");
  await keyboard.press("Tab");
  await expect(gm.notice).toContainText("luck");
  await expect(editor.sheet.getByRole("combobox", { name: "Amount" })).toHaveValue("1");
  await expect(editor.rules).toHaveAttribute("aria-label", "When I miss, regain 1 HP.");
});

test("a GM changes one of the book's numbers for the table", async ({ gm }) => {
  await gm.run(() => void new (game.settings.menus.get("terra-magia.rulesMenu").type)().render({ force: true }));
  await gm.fill({ "Dying has 5 death stages": 3, "Sleeping in armor needs no check": true });
  await gm.confirm();
  await gm.sees(() => game.settings.get("terra-magia", "exceptions")).toEqual({ deathStages: 3, sleepsInArmor: 1 });
});
