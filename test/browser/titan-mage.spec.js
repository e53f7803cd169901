import { expect, press, SHIFT, test, type } from "./support/table.js";

test.use({ game: "titanMage" });

test("by clicks: create a character, fight a foe from the compendium, take a wound, a respite and a level", async ({
  gm,
  join,
}) => {
  await gm.run(() => bench.byHand());
  const player = await join("player1");
  await press(gm.card, "Make a character for each player");
  await press(await player.sidebar("Actors"), "Player 1's character");
  await player.sidebar("Chat");
  const sheet = player.page.locator(".tm-sheet");
  await press(sheet, "Build a character");
  await press(player.dialog, /^Mercenary/);
  await player.confirm();
  await player.fill({ "Second stat to raise by 1": "Power" });
  await expect(player.dialog.getByRole("alert")).toContainText("two different stats");
  await player.fill({ "Second stat to raise by 1": "Focus" });
  await player.confirm();
  for (const spell of [/^Light Spears/, /^Levitate/]) await press(player.dialog, spell);
  await player.confirm();
  await player.fill({ Name: "Wren" });
  await player.confirm();
  await expect(sheet).toContainText(/Wren.*Mercenary.*Ancient Whisperer.*Short Sword.*Engage/s);
  await expect(sheet.getByLabel("HP", { exact: true })).toHaveValue("21");

  await press(await gm.sidebar("Compendiums"), "Foes");
  await press(gm.page, "Import Wolf Spider");
  await gm.closeAll();
  for (const name of ["Wren", "Wolf Spider"]) await press(await gm.sidebar("Actors"), `Place a token of ${name}`);
  await gm.select("Wren");
  await gm.select("Wolf Spider (1)", SHIFT);
  const tracker = await gm.sidebar("Combat");
  for (const name of ["Add selected", "Roll all", "Begin combat"]) await press(tracker, name);
  await expect(tracker.locator("li")).toHaveText([/Wolf Spider \(1\)\s*1/, /Wren\s*0/]);
  await gm.sidebar("Chat");

  await player.target("Wolf Spider (1)");
  await press(sheet, /^Light Spears/);
  await player.dice("d8:3,4");
  await player.confirm();
  await press(gm.card, "Apply");
  await expect(gm.token("Wolf Spider (1)").getByLabel("Wolf Spider (1) hp")).toHaveValue("8");

  await type(sheet.getByLabel("HP", { exact: true }), "4");
  await gm.target("Wren");
  await gm.onToken("Wolf Spider (1)", "Open Wolf Spider (1)");
  await gm.dice("d4:4,1 d20:1 d6:3");
  await press(gm.page.getByRole("form", { name: /Wolf Spider/ }), /^Bite/, SHIFT);
  await expect(player.card).toContainText(/Critical.*Takes 5 damage/s);
  await press(player.card, "Apply");
  await expect(player.card).toContainText("Wound roll 3: Gnarly Scars");
  await expect(sheet.locator("[data-pool=hp]")).toContainText("/ 11");
  await expect(player.token("Wren").getByAltText("Incapacitated")).toBeVisible();
  await press(await gm.sidebar("Combat"), "End combat");
  await expect(player.card).toContainText(/The fight ends.*Is up/s);

  await press(sheet, "Respite");
  await player.dice("d6:5");
  await press(player.card, "Roll a die");
  await press(player.card, "5 to HP");
  await expect(sheet.getByLabel("HP", { exact: true })).toHaveValue("5");
  await expect(player.card.getByRole("button", { name: "Roll a die" })).toHaveCount(0);

  await press(sheet, "Town");
  await press(sheet, "Add coins");
  await player.fill({ Pearls: 4 });
  await player.confirm();
  await press(sheet, "Level up");
  await player.confirm();
  await expect(sheet).toContainText("Level 2");
  expect(
    await player.run(() => [
      bench.actor("Wren").system.shells,
      bench.actor("Wren").system.hp.value,
      bench.actor("Wren").system.hp.max,
    ]),
  ).toEqual([100, 8, 14]);
});

test("by clicks: a rule on a weapon and one for the table both count on a player's attack", async ({ gm, join }) => {
  await gm.run(() => bench.byHand());
  const player = await join("player1");
  const sword = await gm.run(async () => {
    const system = { class: "bereft", stats: { presence: { value: 5 } } };
    const hero = await Actor.create({
      name: "Wren",
      type: "titanCharacter",
      system,
      ownership: bench.ownedBy("Player 1"),
    });
    await bench.place(hero);
    await bench.place(await Actor.create({ name: "Ogre", type: "titanFoe", system: { hp: { base: 30 } } }));
    void new (game.settings.menus.get("terra-magia.titanRulesMenu").type)().render();
    return (await bench.give(hero, "titan-equipment", "Short Sword", { equipped: true, damage: "2" })).uuid;
  });
  await gm.fill({ "A critical hit multiplies physical damage by 2": 4 });
  await gm.confirm();
  const editor = await gm.sheet(sword);
  await press(editor, "Edit");
  await editor.getByText("Start from an example").click();
  await press(editor, /When it hits with a critical hit/);
  await expect(editor.getByRole("group", { name: /give the target Bleed/ })).toBeVisible();
  await gm.closeAll();

  await player.target("Ogre");
  await player.dice("d20:5");
  await press(await player.sheet("Wren"), /^Short Sword/, SHIFT);
  await press(gm.card, "Apply");
  await expect(player.card).toContainText("Short Sword: Gains Bleed");
  await gm.sees(() => bench.tokens("Ogre")[0].actor.system.hp.value).toBe(22);
});

test("the sidebar offers only this game's types and compendiums", async ({ gm }) => {
  await expect(await gm.sidebar("Compendiums")).not.toContainText(/Injuries|Terrin/);
  await press(await gm.sidebar("Actors"), "Create Actor");
  await expect(gm.page.getByRole("option", { name: /^(Character|Foe|NPC)$/ })).toHaveText(["Character", "Foe"]);
});

test("the book's dice notation works in chat, and leaves Foundry's own alone", async ({ gm }) => {
  await gm.run(async () => {
    const system = { class: "bereft", stats: { reflex: { value: 5 } } };
    const hero = await Actor.create({ name: "Wren", type: "titanCharacter", system });
    (await bench.place(hero)).object.control();
  });
  await gm.dice("d4:1 d6:6 d6:3");
  await type(gm.page.getByLabel("Chat message"), "/r ~(d4,d6) + Reflex/2");
  await expect(gm.card.locator(".dice-total")).toHaveText("8");
  await type(gm.page.getByLabel("Chat message"), "/r 1d6[extra]");
  await expect(gm.card.locator(".dice-total")).toHaveText("3");
});
