import { Editor } from "./support/editor.js";
import { expect, press, test, type } from "./support/table.js";

test("an injury dragged from the compendium changes the player's next roll", async ({ gm, join }) => {
  const player = await join("player1");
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
});

test("a plain roll's menu applies it as damage", async ({ gm }) => {
  await gm.select("Kaede");
  await gm.dice("d6:4,5");
  await type(gm.page.getByLabel("Chat message"), "/r 2d6");
  await gm.card.locator(".dice-formula").click({ button: "right" });
  await press(gm.page, "Apply as damage");
  await gm.confirm();
  await gm.sees(() => bench.actor("Kaede").system.vp.value).toBe(5);
});

test("a new character is typed in by keyboard", async ({ gm }) => {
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
});

test("a GM makes an injury of their own, and the roller can switch it", async ({ gm }) => {
  const sheet = await gm.sheet("Kaede", "Abilities");
  await press(sheet, "Add: Injury");
  const item = gm.page.locator(".tm-item-sheet");
  await type(item.getByLabel("Name", { exact: true }), "Burnt Hands");
  const editor = new Editor(item);
  await editor.add("My rolls have");
  await editor.word("1", "-3");
  await editor.more("in one skill");
  await editor.more("when the roller says so");
  await editor.word("only if ticked in the roll’s dialog", "unless unticked in the roll’s dialog");
  expect(await editor.sentences()).toEqual([
    "My rolls have 3 disadvantages in Athletics, unless unticked in the roll’s dialog.",
  ]);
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
