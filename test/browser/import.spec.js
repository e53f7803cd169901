import { strToU8, zipSync } from "fflate";
import { expect, press, test } from "./support/table.js";

async function importText(gm, kind, text) {
  await press(await gm.sidebar("Items"), "Import a spreadsheet");
  await gm.fill({ "The rows are": kind, "Or paste the cells here": text });
}

async function confirm(gm, counts) {
  await gm.confirm();
  await expect(gm.notice).toContainText(counts);
}

test("a template is downloaded, opened as a file, previewed and imported", async ({ gm }) => {
  await importText(gm, "Armor", "");
  const [download] = await Promise.all([gm.page.waitForEvent("download"), press(gm.dialog, "Download the template")]);
  await gm.dialog.getByLabel("Open an Excel").setInputFiles(await download.path());
  await expect(gm.dialog.locator("tbody tr")).toHaveText([/Example coat.*New/]);
  await confirm(gm, "1 created");
  await importText(gm, "Armor", "Name\nTotal\nTotal");
  await expect(gm.dialog.getByRole("alert")).toContainText("Row 2 is named");
});

/** A workbook as Excel lays one out, with shared strings, a formula's stored result, and a gap in a row. */
function workbook() {
  const strings = ["Notes", "Grimoire", "Spell Name", "Dmg", "Mana", "Café Flambé", "2d6", "Spark"];
  const text = (cell, index) => `<c r="${cell}" t="s"><v>${index}</v></c>`;
  const sheet = (...rows) =>
    `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>${rows
      .map((cells, index) => `<row r="${index + 1}">${cells}</row>`)
      .join("")}</sheetData></worksheet>`;
  const kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${kinds}"><sheets><sheet name="Read me" sheetId="1" r:id="rId1"/><sheet name="Spells" sheetId="2" r:id="rId2"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${[1, 2].map((id) => `<Relationship Id="rId${id}" Type="${kinds}/worksheet" Target="worksheets/sheet${id}.xml"/>`).join("")}<Relationship Id="rId3" Type="${kinds}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((one) => `<si><t>${one}</t></si>`).join("")}</sst>`,
    "xl/worksheets/sheet1.xml": sheet(text("A1", 0)),
    "xl/worksheets/sheet2.xml": sheet(
      text("A1", 1),
      text("A2", 2) + text("B2", 3) + text("C2", 4),
      `${text("A3", 5)}${text("B3", 6)}<c r="C3"><f>1+2</f><v>3</v></c>`,
      `${text("A4", 7)}<c r="C4"><v>1</v></c>`,
    ),
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))));
}

test("a workbook imports from the sheet that is chosen, with a column mapped by hand", async ({ gm }) => {
  await importText(gm, "Spell", "");
  const open = (buffer) =>
    gm.dialog.getByLabel("Open an Excel").setInputFiles({ name: "Book.XLSX", mimeType: "", buffer });
  await open(Buffer.from("not a workbook"));
  await expect(gm.notice).toContainText(".xlsx");
  await open(workbook());
  await press(gm.dialog, "Read the sheet “Spells”");
  await gm.fill({ "“Mana” is": "MP cost" });
  await confirm(gm, "2 created");
  expect(await gm.run(() => game.items.map(({ name, system }) => [name, system.damage, system.mp]))).toEqual([
    ["Café Flambé", "2d6", 3],
    ["Spark", "", 1],
  ]);
});
