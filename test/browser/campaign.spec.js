import { expect, press, test } from "./support/table.js";

const HOUR = 3600;

async function openParty(gm) {
  await press(await gm.sidebar("Actors"), "Party");
  await gm.sidebar("Chat");
  return gm.page.locator(".tm-party");
}

async function importText(gm, kind, text) {
  await press(await gm.sidebar("Items"), "Import a spreadsheet");
  await gm.fill({ "The rows are": kind, "Or paste the cells here": text });
}

test("between fights by clicks: import, salvage, buy a blueprint, craft, pass the days, equip, rest in armor", async ({
  gm,
}) => {
  await importText(gm, "Armor", 'Armor of the realm\n\nNAME;ar;Price;Item level\n;;;\nStorm Coat;3;"1,200 gold";2\n');
  await expect(gm.dialog).toContainText("1 new");
  await gm.confirm();
  await expect(gm.page.locator("#items")).toContainText(/Imported: Armor\s*Storm Coat/);
  await gm.sidebar("Chat");

  const sheet = await gm.sheet("Kaede", "Inventory");
  await sheet.getByLabel("Gold").fill("1000");
  await press(sheet, "Salvage: Breaching Maul");
  await expect(gm.dialog).toContainText("is destroyed");
  await gm.dice("d20:17");
  await gm.confirm();
  await expect(gm.card).toContainText("Premium materials 0 → 110");

  await press(sheet, "Crafting");
  await press(sheet, "Get a blueprint");
  await gm.fill({ "Blueprint of": "Storm Coat (Armor, 1,200 gold)" });
  await gm.confirm();
  await press(sheet, /^Blueprint: Storm Coat/);
  await gm.dialog.getByRole("checkbox", { name: /490 gold/ }).uncheck();
  await expect(gm.dialog.getByRole("alert")).toContainText("needs 600 in materials");
  await press(gm.dialog, "Cancel");
  await press(sheet, "Buy materials");
  await gm.fill({ "Value in gold": 500 });
  await gm.confirm();
  await expect(sheet.getByLabel("Average materials")).toHaveValue("500");
  await press(sheet, /^Blueprint: Storm Coat/);
  await expect(gm.dialog).toContainText(/20%.*Uses 500 in Average materials.*Uses 100 in Premium.*Takes 5 days/s);
  await gm.dice("d20:19");
  await gm.confirm();
  await expect(sheet).toContainText("3 days left");

  const party = await openParty(gm);
  for (const [days, percent] of [[1, "33"], [2]]) {
    await press(party, "Pass time");
    await gm.fill({ Days: days });
    await gm.confirm();
    if (percent) await expect(sheet.getByRole("progressbar")).toHaveAttribute("aria-valuenow", percent);
  }
  await expect(gm.card).toContainText("Finishes Storm Coat");
  await gm.sheet("Kaede", "Inventory");
  await press(sheet, "Equipped: Storm Coat");
  await expect(sheet.locator(".tm-figure").first()).toContainText(/3\s*Armor/);
  await expect(sheet.getByLabel("Equipped: Composite Vest")).toHaveAttribute("aria-pressed", "false");

  await sheet.getByLabel("VP", { exact: true }).fill("1");
  await press(sheet, "Play");
  await press(sheet, "Rest");
  await gm.fill({ Length: "Full Rest (8 hours)" });
  await gm.dice("d20:2");
  await gm.confirm();
  await expect(gm.card).toContainText(/sleeps badly in armor.*VP 1 → 8/s);
  expect(
    await gm.run(() => [
      bench.actor("Kaede").system.gold,
      bench.actor("Kaede").system.materials,
      bench.actor("Kaede").itemTypes.armor.length,
      game.time.worldTime,
    ]),
  ).toEqual([200, { poor: 0, average: 0, premium: 10 }, 2, 72 * HOUR]);
});
