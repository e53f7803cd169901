import { readFile } from "node:fs/promises";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { expect, press, test } from "./support/table.js";

async function importText(gm, kind, text) {
  await press(await gm.sidebar("Items"), "Import a spreadsheet");
  await gm.fill({ "The rows are": kind, "Or paste the cells here": text });
}

async function confirm(gm, counts) {
  await gm.confirm();
  await expect(gm.notice).toContainText(counts);
}

test("every import template imports, twice, without a duplicate", async ({ gm }) => {
  for (const kind of ["Weapon", "Armor", "Gear", "Mod", "Perk", "Spell", "NPC"]) {
    await importText(gm, kind, "");
    const [download] = await Promise.all([gm.page.waitForEvent("download"), press(gm.dialog, "Download the template")]);
    await gm.dialog.getByLabel("Open an Excel").setInputFiles(await download.path());
    await expect(gm.dialog).not.toContainText("not understood");
    await gm.confirm();
    await expect(gm.notice).toContainText("1 created");
    await importText(gm, kind, await readFile(await download.path(), "utf8"));
    await gm.confirm();
    await expect(gm.notice).toContainText("0 created, 1 updated");
  }
  const made = await gm.run(() => [
    game.items.size,
    game.items.getName("Example coat").system.modifiers.map(({ kind, skill, type }) => [kind, skill || type]),
    bench.actor("Example foe").items.size,
    bench.actor("Example foe").system.skills.sneak.rank,
  ]);
  expect(made).toEqual([
    6,
    [
      ["resist", "fire"],
      ["dice", "sneak"],
    ],
    1,
    2,
  ]);
});

test("importing a foe again replaces its skills and its weapon", async ({ gm }) => {
  for (const row of ["Wolf,Dodge 1; Sneak 2,Bite", "Wolf,Dodge 2,Claw"]) {
    await importText(gm, "NPC", `Name,Skills,Weapon\n${row}`);
    await gm.confirm();
    await gm.sees(() => bench.actor("Wolf")?.items.map(({ name }) => name)).toEqual([row.slice(-4)]);
  }
  expect(await gm.run(() => bench.actor("Wolf").system.skills)).toMatchObject({
    dodge: { rank: 2 },
    sneak: { rank: 0 },
  });
});

test("a Markdown table imports without its fence and rule, and a name keeps its signs", async ({ gm }) => {
  const name = "Pike № 2 — 👩‍🎨";
  await importText(gm, "Weapon", ["```", "| Name | Price |", "|---|--:|", `| ${name} | $1,200 |`, "```"].join("\n"));
  await gm.confirm();
  await gm.sees(() => game.items.map((item) => [item.name, item.system.price])).toEqual([[name, 1200]]);
});

test("an import that cannot be read names the row and the cause", async ({ gm }) => {
  await importText(gm, "Weapon", "");
  const cases = [
    ["Name,Damage\nAxe,1d8\nClub,1d", "Row 3: The formula"],
    ["Name,Price\nAxe,1,200", "Row 2: It has more cells"],
    ["Name\nAxe\n AXE", "Row 3 repeats"],
    ["Name,Price\nAxe,1\nTotal,1", "Row 3 is named"],
    ["Name,Damage\nAxe,2-12", 'Row 2: "2-12" looks like a range'],
    ["Name,Damage\nAxe,1d6/(1d2-1)", "Row 2: The formula can divide by zero"],
    ["Name,Price\nAxe,1\nCaf\uFFFD,2", "Row 3: Name has a character that was lost"],
    ["Weapon,Price\nAxe,1", "the heading Name"],
    [`Name\n${Array.from({ length: 5001 }, (_, row) => `Axe ${row}`).join("\n")}`, "limit is 5,000"],
  ];
  for (const [text, cause] of cases) {
    await gm.dialog
      .locator("textarea")
      .evaluate(
        (area, value) => Object.assign(area, { value }).dispatchEvent(new Event("input", { bubbles: true })),
        text,
      );
    await expect(gm.dialog.getByRole("alert")).toContainText(cause);
  }
});

test("a foe's copy is left alone, and its damage is kept without a weapon's name", async ({ gm }) => {
  await importText(gm, "NPC", "Name,HP,Damage\nBandit,6,1d8\nMerchant,4,-");
  await confirm(gm, "2 created");
  await gm.run(async () => {
    const king = await Actor.create({ ...bench.actor("Bandit").toObject(), name: "Bandit King" });
    await king.update({ "system.hp.base": 60 });
  });
  await importText(gm, "NPC", "Name,HP,Damage\nBandit,8,1d10\nMerchant,,1d4");
  await expect(gm.dialog.locator("tbody tr")).toHaveText([/Bandit.*6 → 8/, /Bandit.*1d8 → 1d10/, /Merchant.*Attack/]);
  await confirm(gm, "0 created, 2 updated");
  const foes = await gm.run(() =>
    ["Bandit", "Bandit King", "Merchant"]
      .map((name) => bench.actor(name))
      .map(({ system, items }) => [system.hp.base, ...items.map((item) => [item.name, item.system.damage, item.img])]),
  );
  const picture = "systems/terra-magia/icons/broadsword.svg";
  expect(foes).toEqual([
    [8, ["Attack", "1d10", picture]],
    [60, ["Attack", "1d8", picture]],
    [4, ["Attack", "1d4", picture]],
  ]);
});

test("a second import shows its changes, and keeps what the GM has typed", async ({ gm }) => {
  await gm.run(() => void Item.create({ name: "Maul", type: "weapon", system: { price: 5, ap: 2 } }));
  const rows = (price) =>
    `Name\tPrice\tAP\tModifiers\tDescription\nMelee weapons\nAxe\t1,200.00\t1\t\t\nmaul\t${price}\t\t\t"Heavy" and dull`;
  await importText(gm, "Weapon", rows("$ -"));
  await expect(gm.dialog).toContainText("section headings, and are otherwise left out: Melee weapons");
  await confirm(gm, "1 created, 1 updated");
  await gm.run(async () => {
    const typed = { description: "<p>Mine</p>", ap: 3, modifiers: [{ kind: "damage", value: 2 }] };
    await game.items.getName("Axe").update({ system: typed });
  });

  await importText(gm, "Weapon", rows("30 gp"));
  await gm.fill({ "Players can see": true });
  await expect(gm.dialog.locator("tbody tr")).toHaveText([
    /Axe.*Keeps your edit, 3, in place of 1/,
    /Axe.*No → Yes/,
    /Maul.*Price.*0 → 30/,
    /Maul.*No → Yes/,
  ]);
  await confirm(gm, "0 created, 2 updated");
  const items = await gm.run(() => game.items.map((item) => ({ ...item.toObject(), folder: item.folder?.name })));
  const ownership = { default: 2 };
  expect(items).toMatchObject([
    { name: "Maul", ownership, system: { price: 30, ap: 2, description: expect.stringMatching(/Heavy.* and dull/) } },
    {
      name: "Axe",
      ownership,
      folder: "Imported: Weapon",
      system: { price: 1200, ap: 3, description: "<p>Mine</p>", modifiers: [{ kind: "damage", value: 2 }] },
    },
  ]);

  await importText(gm, "Weapon", rows("30 gp"));
  await gm.fill({ "Replace what I have changed by hand": true, "Import the rows that hold only a name": true });
  await expect(gm.dialog.locator("tbody tr")).toHaveText([/Axe.*3 → 1 \(replaces your edit\)/, /Melee weapons.*New/]);
  await confirm(gm, "1 created, 2 updated");
  expect(await gm.run(() => game.items.getName("Axe").system.ap)).toBe(1);
});

test("an import is undone from its card, with what it made and what it changed", async ({ gm }) => {
  await gm.run(() => Item.create({ name: "Maul", type: "weapon", system: { price: 5 } }).then(() => {}));
  await importText(gm, "Weapon", "Name,Price\nAxe,10\nMaul,30");
  await confirm(gm, "1 created, 1 updated");
  await gm.sidebar("Chat");
  await press(gm.card, "Undo");
  await gm
    .sees(() => [game.items.map(({ name, system }) => [name, system.price]), game.folders.size])
    .toEqual([[["Maul", 5]], 0]);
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

test("the whole starter library exports and imports back unchanged, and no cell is a spreadsheet's formula", async ({
  gm,
}) => {
  await gm.run(async () => {
    for (const name of ["equipment", "perks", "spells", "foes"]) {
      const pack = game.packs.get(`terra-magia.${name}`);
      await pack.documentClass.createDocuments((await pack.getDocuments()).map((one) => one.toObject()));
    }
    await Item.create({ name: "=SUM(A1)", type: "gear", system: { description: "<p>@cmd, “quoted”</p>" } });
  });
  const listed = () =>
    gm.run(() => {
      const brief = ({ name, type, img, _source: { system }, items }) => ({
        ...{ name, type, img, system: { ...system, sleptAt: null } },
        items: items?.map(brief).sort((a, b) => a.name.localeCompare(b.name)),
      });
      const all = [...game.items, ...game.actors.filter(({ type }) => type === "npc")];
      // A skill with no rank may or may not be stored.
      const json = JSON.stringify(all.map(brief), (_key, value) => (value?.rank === 0 ? undefined : value));
      return Object.fromEntries(JSON.parse(json).map((one) => [`${one.type} ${one.name}`, one]));
    });
  const before = await listed();
  const files = {};
  await importText(gm, "Weapon", "");
  for (const kind of ["Weapon", "Armor", "Gear", "Mod", "Perk", "Spell", "NPC"]) {
    await gm.fill({ "The rows are": kind });
    const [download] = await Promise.all([gm.page.waitForEvent("download"), press(gm.dialog, /^Export/)]);
    files[kind] = await download.path();
    const cells = Papa.parse(await readFile(files[kind], "utf8")).data.flat();
    expect(cells.filter((cell) => /^[=+@-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  }
  await press(gm.dialog, "Cancel");
  await gm.run(async () => {
    await Item.deleteDocuments(game.items.map(({ id }) => id));
    await Actor.deleteDocuments(game.actors.filter(({ type }) => type === "npc").map(({ id }) => id));
  });
  for (const [kind, file] of Object.entries(files)) {
    await importText(gm, kind, "");
    await gm.dialog.getByLabel("Open an Excel").setInputFiles(file);
    await gm.confirm();
    await gm.run(() => bench.idle());
  }
  expect(await listed()).toEqual(before);
});
