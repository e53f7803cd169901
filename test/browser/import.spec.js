import { workbookOf } from "../support/workbook.js";
import { expect, press, test } from "./support/table.js";

async function openImporter(gm, kind) {
  await press(await gm.sidebar("Items"), "Import a spreadsheet");
  await gm.fill({ "The rows are": kind });
}

const open = (gm, name, buffer) => gm.dialog.getByLabel("Open an Excel").setInputFiles({ name, mimeType: "", buffer });

async function confirm(gm, counts) {
  await gm.confirm();
  await expect(gm.notice).toContainText(counts);
}

test("a template is downloaded, opened as a file, previewed and imported", async ({ gm }) => {
  await openImporter(gm, "Armor");
  const [download] = await Promise.all([gm.page.waitForEvent("download"), press(gm.dialog, "Download the template")]);
  await gm.dialog.getByLabel("Open an Excel").setInputFiles(await download.path());
  await expect(gm.dialog.locator("tbody tr")).toHaveText([/Example coat.*New/s]);
  await confirm(gm, "1 created");
});

test("a workbook is mended in the grid, by pointer and by keyboard", async ({ gm }) => {
  await openImporter(gm, "Weapon");
  await open(gm, "Book.XLSX", Buffer.from("not a workbook"));
  await expect(gm.notice).toContainText(".xlsx");
  const Arms = {
    1: ["Arms of the realm"],
    2: ["Weapon", "Dmg", "Range (ft)", "Worth"],
    3: ["Club", "1d4 bludgeoning", 5, 0.1],
    4: ["Sling", "1d4 bludgeoning", 150, 2],
    5: ["Pike", { xml: 's="1"><v>46065</v>' }, 10, 5],
    6: ["Net", { xml: 't="e"><v>#N/A</v>' }, 15, 1],
  };
  await open(gm, "Book.XLSX", workbookOf({ "Read me": { 1: ["Notes"] }, Arms }));
  await gm.fill({ Sheet: "Read me" });
  await expect(gm.dialog).not.toContainText("Sling");
  await gm.fill({ Sheet: "Arms", "“Worth” is": "Price", "“bludgeoning”, in 2 rows, is": "Crushing" });
  const submit = gm.dialog.locator("[type=submit]");
  await expect(submit).toHaveText("Import 1 of 4");
  await press(gm.dialog, "Round it up");
  await expect(gm.dialog.getByRole("group", { name: "The list" })).toBeFocused();

  const cell = (name) => gm.dialog.getByRole("textbox", { name });
  await cell("Dmg, row 5").fill("oops");
  await gm.page.keyboard.press("Escape");
  await expect(cell("Dmg, row 5")).toHaveValue("12 Feb 2026");
  await cell("Dmg, row 5").fill("2d6");
  await gm.page.keyboard.press("Enter");
  await expect(cell("Dmg, row 6")).toBeFocused();
  await expect(submit).toHaveText("Import 3 of 4");
  await press(gm.dialog, "Skip the row");
  await confirm(gm, "3 created, 0 updated, 0 unchanged, 1 left out");
  const made = await gm.run(() =>
    game.items.map(({ name, system }) => [name, system.damage, system.damageType, system.range, system.price]),
  );
  expect(made).toEqual([
    ["Club", "1d4", "crushing", 1.5, 1],
    ["Sling", "1d4", "crushing", 45.7, 2],
    ["Pike", "2d6", "", 3, 5],
  ]);
});

test("a text file is read by its byte order mark, or else as the GM says that it was saved", async ({ gm }) => {
  await openImporter(gm, "Gear");
  const text = "Name\tPrice\r\nCafé\t2\r\n";
  await open(gm, "unicode.txt", Buffer.from(`\uFEFF${text}`, "utf16le"));
  await expect(gm.dialog.locator("tbody tr")).toHaveText([/Café.*New/s]);
  await open(gm, "western.csv", Buffer.from(text, "latin1"));
  await expect(gm.dialog.locator("tbody tr")).toHaveText([/A character was lost/]);
  await gm.fill({ "The file was saved as": "Windows, Western" });
  await expect(gm.dialog.locator("tbody tr")).toHaveText([/Café.*New/s]);
  await confirm(gm, "1 created");
});
