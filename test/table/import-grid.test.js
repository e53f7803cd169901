/** How the import's grid reads a list as people have it, and what a GM can do about each problem. */
import fc from "fast-check";
import { workbookOf } from "../support/workbook.js";
import { expect, test, worldOf } from "./support/fixtures.js";
import { openImporter } from "./support/importer.js";

const stored = (gm, ...fields) =>
  gm.run((keys) => game.items.map(({ name, system }) => [name, ...keys.map((key) => system[key])]), fields);
const cellsOf = async (importer) => (await importer.rows()).map((row) => row.replace(/ \| [^|]*$/, ""));

test("a length is in its heading's unit unless it names its own, and the unit can be chosen", async ({ gm }) => {
  const importer = await openImporter(gm, "Weapon", "Name,Range (ft)\nSling,150\nBow,30 m");
  expect(await importer.headings()).toEqual(["Name", "Range, in feet"]);
  expect(await importer.rows()).toEqual(["Sling | 45.7 m | New", "Bow | 30 m | New"]);
  for (const heading of ["range_ft", "Range in feet", "RangeFt", "Range [ft.]"]) {
    await importer.paste(`Name,${heading}\nSling,150`);
    expect(await cellsOf(importer)).toEqual(["Sling | 45.7 m"]);
  }
  await importer.paste("Name,Reach (hexes)\nSling,150");
  await importer.fill({ "“Reach (hexes)” is": "Range, in metres" });
  await importer.fill({ "“hexes”, in 1 row, is": "2" });
  expect(await cellsOf(importer)).toEqual(["Sling | 300 m"]);
  await importer.fill({ "“Reach (hexes)” is": "Range, in yards" });
  await importer.confirm();
  expect(await stored(gm, "range")).toEqual([["Sling", 137.2]]);
});

test("a word that is not known is asked about once, wherever it stands", async ({ gm }) => {
  const rows = ["Club,1d4 bludgeoning,", "Mace,1d6,Bludgeoning", "Brand,1d8 + STR (slashing) + 1d4 fire damage,"];
  const importer = await openImporter(gm, "Weapon", ["Name,Damage,Damage type", ...rows].join("\n"));
  await importer.fill({ "Damage, row 4": "1d8 (slashing) + 1d4 fire damage + STR" });
  expect(await importer.questions()).toEqual(["“bludgeoning”, in 2 rows, is", "“STR”, in 1 row, is"]);
  expect(await importer.button()).toBe("Import 0 of 3");
  await importer.fill({ "“bludgeoning”, in 2 rows, is": "Crushing", "“STR”, in 1 row, is": "Power" });
  await importer.confirm();
  expect(await stored(gm, "damage", "damageType")).toEqual([
    ["Club", "1d4", "crushing"],
    ["Mace", "1d6", "crushing"],
    ["Brand", "1d8 + 1d4[fire] + Power", "slashing"],
  ]);
});

test("prices that are not whole are shown together, to round, retype or skip", async ({ gm }) => {
  const prices = ["0.1", "187.5", "1 sp", "1E+02", "110.00000000000001", "2.5", "2 gp 30 sp"];
  const importer = await openImporter(
    gm,
    "Gear",
    `Name,Price\n${prices.map((one, row) => `Thing ${row},${one}`).join("\n")}`,
  );
  await importer.fill({ "“sp”, in 2 rows, is": "1/10" });
  expect((await cellsOf(importer)).map((row) => row.slice(10))).toEqual([
    "[0.1]",
    "[187.5]",
    "[1 sp]",
    "[2.5]",
    "100",
    "110",
    "5",
  ]);
  await importer.fill({ "Price, row 3": "190", "Import row 7": false });
  await importer.mend("Round all 2 up");
  expect(await importer.text()).toContain("Price: 2 cells are rounded up.");
  await importer.mend("Take that back");
  expect(await importer.button()).toBe("Import 4 of 7");
  await importer.mend("Round all 2 up");
  expect(await importer.confirm()).toBe("Imported: 6 created, 0 updated, 0 unchanged, 1 left out.");
  expect((await stored(gm, "price")).map(([, price]) => price)).toEqual([1, 190, 1, 100, 110, 5]);
});

test("no cell is read as something else until the GM has said so", async ({ gm }) => {
  const importer = await openImporter(gm, "Weapon");
  const cases = [
    ["Price (sp)", "50", "Say below what “sp” is"],
    ["Price", "1.200", "could be thousands", "Read it as thousands", "1200"],
    ["Price", "0,125", "no fractions", "Round it up", "1"],
    ["Price", "10 to 20", "not a number", "Keep its first value", "10"],
    ["Price", "1,500+", "not a number", "Keep its first value", "1500"],
    ["Price", "#N/A", "has an error", "Leave it empty", ""],
    ["AP", "120", "from 0 to 99", "Use the limit", "99"],
    ["AP", "½", "no fractions", "Round it", "1"],
    ["Range (ft)", "80/320", "not a number", "Keep its first value", "24.4 m"],
    ["Range", "0–2", "not a number", "Keep its last value", "2 m"],
    ["Damage", "2-12", "is a range", "Use those dice", "2d6"],
    ["Damage", "3-6", "is a range", "Use those dice", "1d4 + 2"],
    ["Damage", "1d6/1d8", "two values", "Keep its first value", "1d6"],
    ["Damage", "7 (2d6)", "cannot be read", "Keep its first value", "2d6"],
    ["Damage", "2/12/2026", "saved as a date"],
    ["Damage", "12-Feb", "saved as a date"],
    ["Damage", "1d6/(1d2-1)", "divide by zero"],
    ["Damage", "1d", "The formula"],
    ["Other fields", '{"system.price":-1}', "must be from 0"],
    ["Other fields", '{"effects":[1]}', "not as an export wrote it"],
  ];
  for (const [heading, cell, cause, remedy, mended] of cases) {
    await importer.paste("");
    await importer.paste(`Name\t${heading}\nAxe\t${cell}`);
    const [row] = await importer.rows();
    expect(row).toMatch(/^Axe \| \[.+] \|/);
    expect(row).toContain(cause);
    if (!remedy) continue;
    await importer.mend(remedy);
    expect(await importer.rows()).toEqual([`Axe | ${mended} | New`]);
  }
  expect(await stored(gm)).toEqual([]);
});

test("the dice for a range give just that range", async ({ gm }) => {
  const { diceFor } = gm.globals.source("kernel/features/import/formulas.ts");
  const range = fc.property(fc.nat(50), fc.integer({ min: 1, max: 200 }), (low, more) => {
    const [, count, sides, bonus] = /^(\d+)d(\d+)(.*)$/.exec(diceFor(low, low + more).replaceAll(" ", "")).map(Number);
    expect([count + bonus, count * sides + bonus]).toEqual([low, low + more]);
  });
  fc.assert(range, { seed: 1 });
});

test("a list with no headings keeps its first entry, and any row can be made the headings", async ({ gm }) => {
  const importer = await openImporter(gm, "Weapon", "Club,1d4,2\nWeapon,1d6,10");
  expect(await importer.rows()).toEqual(["Club | 1d4 | 2 | New", "Weapon | 1d6 | 10 | New"]);
  expect(await importer.headings()).toEqual(["Name", "Damage", "Left out"]);
  await importer.paste("Club\nSling");
  expect(await cellsOf(importer)).toEqual(["Club", "Sling"]);
  await importer.paste("Mes armes\nNom;Dégâts\nMasse;1d6");
  expect(await cellsOf(importer)).toEqual(["Masse | 1d6"]);
  expect(await importer.text()).toContain("Left out above the headings: Mes armes");
  await importer.fill({ Headings: "The list has none" });
  expect(await importer.rows()).toHaveLength(3);
});

test("cells under an empty heading are a column, and what has no field can go into the description", async ({ gm }) => {
  const importer = await openImporter(gm, "Weapon", "Name,,Weight,Notes,n,die,Range\nAxe,12,4 lb.,<b>Keen,2,d6,Sight");
  expect(await importer.text()).toContain("These columns are left out: B, Weight, n, die.");
  await importer.fill({
    "“B” is": "Price",
    "“n” is": "Damage: number of dice",
    "“die” is": "Damage: sides of the dice",
  });
  await importer.mend("Add it to the description");
  await importer.mend("Move it to the description");
  await importer.confirm();
  expect(await stored(gm, "price", "damage", "description")).toEqual([
    ["Axe", 12, "2d6", "<p>&lt;b&gt;Keen</p><p>Weight: 4 lb.</p><p>Range: Sight</p>"],
  ]);
});

test("rows with problems are all marked at once, and the rest are ready", async ({ gm }) => {
  const rows = ["Axe,1", ",2", " AXE,3", "Caf\uFFFD,4", "Pike,1,200", "Name,Price", "Maul,6", "Total,16"];
  const importer = await openImporter(gm, "Weapon", ["Name,Price", ...rows].join("\n"));
  await importer.mend("Import the row");
  expect(await importer.rows()).toEqual(
    [
      /^\[AXE].*Row 2 has this name too/,
      /^\[Caf.].*A character was lost/,
      /^Pike.*more cells than there are headings/,
      /^\[].*has no name/,
      /^Name.*repeats the headings/,
      /^Total.*looks like a sum/,
      /^Axe.*New/,
      /^Maul.*New/,
    ].map((row) => expect.stringMatching(row)),
  );
  expect(await importer.button()).toBe("Import 2 of 8");
  await importer.mend("Number it");
  await importer.fill({ "Name, row 3": "Dart", "Name, row 5": "Café", "Price, row 6": "1,200", "C, row 6": "" });
  await importer.confirm();
  expect((await stored(gm, "price")).join(" ")).toBe("Axe,1 Dart,2 AXE (2),3 Café,4 Pike,1200 Maul,6");
});

test("a foe's lists ask about their words too, and its speed can be in feet", async ({ gm }) => {
  const text =
    "Monster\tSize\tSpeed\tSkills\tResistances\nImp\tTiny\t30 ft., fly 60 ft.\tStealth +5\tcold, immune fire";
  const importer = await openImporter(gm, "NPC", text);
  await importer.fill({
    "“Tiny”, in 1 row, is": "Small",
    "“Stealth”, in 1 row, is": "Sneak",
    "“cold”, in 1 row, is": "Left out",
  });
  for (const remedy of ["Keep its first value", "Round it", "Use the limit"]) await importer.mend(remedy);
  await importer.confirm();
  expect(await gm.run(() => bench.actor("Imp").system.toObject())).toMatchObject({
    size: "small",
    speed: { base: 9 },
    skills: { sneak: { rank: 3 } },
    resistances: [{ kind: "immune", type: "fire" }],
  });
});

test("a workbook's dates, errors and formulas with no result are marked, and a far stray cell is one more row", async ({
  gm,
}) => {
  const importer = await openImporter(gm, "Weapon");
  const rows = {
    1: ["Name", "Damage", "Price", "Notes"],
    2: ["Pike", { xml: 's="1"><v>46065</v>' }, { xml: 's="4"><v>110.00000000000001</v>' }, "Long"],
    3: ["Axe", { xml: 's="2"><v>46065</v>' }, { xml: 't="e"><f>A9</f><v>#N/A</v>' }],
    4: ["Maul", "2d6", { xml: "><f>C2*2</f>" }, { xml: 's="3"><v>0.25</v>' }],
    5: [{ xml: 't="inlineStr"><is><r><t>Sl</t></r><r><t>ing</t></r></is>' }, 4, { xml: "><f>1+2</f><v>3</v>" }],
    1048576: Object.assign([], { 25: "x" }),
  };
  await importer.openWorkbook(
    workbookOf(
      { Empty: {}, Cover: { 1: ["Read me"] }, Arms: rows },
      '<mergeCells><mergeCell ref="D2:D3"/></mergeCells>',
    ),
  );
  expect(await cellsOf(importer)).toEqual([
    "Pike | [12 Feb 2026] | 110 | Long | ",
    "Axe | [12 Feb 2026] | [#N/A] | Long | ",
    "Maul | 2d6 | [=C2*2] | 25% | ",
    "[] |  |  |  | x",
    "Sling | 4 | 3 |  | ",
  ]);
  expect((await importer.rows())[0]).toContain("This was saved as a date. Skip the row");
});

test("a long list has pages, with its problems first and a count of those out of sight", async ({ gm }) => {
  const rows = Array.from({ length: 3000 }, (_, row) => `Axe ${row},${row % 50 === 49 ? "0.5" : "1"}`);
  const importer = await openImporter(gm, "Weapon", ["Name,Price", ...rows].join("\n"));
  expect(await importer.all("[aria-invalid=true]")).toHaveLength(50);
  expect(await importer.text()).toContain("1 to 50 of 3,000 rows. 10 rows with problems are on other pages.");
  await importer.fill({ "Price, row 51": "2" });
  expect((await importer.rows())[0]).toBe("Axe 49 | 2 | New");
  await importer.press("Next");
  expect(await importer.all("[aria-invalid=true]")).toHaveLength(10);
  await importer.press("Show problems first");
  expect((await cellsOf(importer))[0]).toBe("Axe 99 | [0.5]");
  expect(await importer.button()).toBe("Import 2,941 of 3,000");
});

test("a list of more than 5,000 rows is imported in parts, with the same answers, and a macro is refused it", async ({
  gm,
}) => {
  const text = `Name,Price\nAxe,0.5\n${"Axe,1\n".repeat(4999)}Maul,1.5\nAxe,9`;
  const refusal = await gm.run((list) => bench.api.importList("weapon", list).catch(({ message }) => message), text);
  expect(refusal).toBe("There are 5,002 rows, and the limit is 5,000.");
  const importer = await openImporter(gm, "Weapon", text);
  expect(await importer.text()).toContain("imported in 2 parts");
  await importer.fill({ Part: "Rows 5002 to 5003" });
  await importer.mend("Round it up");
  await importer.fill({ Part: "Rows 2 to 5001" });
  await importer.confirm();
  expect(await importer.rows()).toEqual([expect.stringContaining("Row 2 has this name too"), "Maul | 2 | New"]);
  await importer.confirm();
  expect((await stored(gm, "price")).join(" ")).toBe("Axe,1 Maul,2");
});

test("a list that cannot be taken names the cause, and changes nothing", async ({ gm }) => {
  const importer = await openImporter(gm, "Weapon");
  const cases = [
    ["Name,Price", "no rows"],
    ["Price,AP\n1,1", "which column holds the names"],
    [`Name\n${"a\n".repeat(1_000_000)}`, "limit is 25,000"],
    ["N\0a\0m\0e\0", "not UTF-8"],

    [`Name\nAxe${",x".repeat(200)}`, "limit is 200"],
  ];
  for (const [text, cause] of cases) {
    await importer.paste(text);
    expect(await importer.problem()).toContain(cause);
    await importer.confirm();
  }
  await importer.openWorkbook(Buffer.from("no workbook"));
  expect(gm.notice).toContain("cannot be read");
  expect(await stored(gm)).toEqual([]);
});

test.for(["titanMage", "magitech", "terrin"])(
  "each kind of %s imports with a column added to its description, and its export changes nothing",
  async (game, { open }) => {
    const gm = await open(worldOf(game)).join("gm");
    const kinds = await (await openImporter(gm)).texts("[name=kind] option");
    for (const kind of kinds) {
      const importer = await openImporter(gm, kind, "Name,Page\nThing,12");
      await importer.mend("Add it to the description");
      expect(await importer.confirm()).toContain("1 created");
      const again = await openImporter(gm, kind);
      await again.paste(await again.download(/^Export/));
      expect(await again.confirm()).toMatch(/0 created, 0 updated, \d+ unchanged\.$/);
    }
    expect(await stored(gm, "description")).toEqual(kinds.map(() => ["Thing", "<p>Page: 12</p>"]));
  },
);
