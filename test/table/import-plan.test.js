/** How the importer reads a table, and what it plans to write. */
import { describe, expect, test } from "vitest";
import { withValueAt } from "../../src/kernel/rules/values.ts";
import { sharedSource } from "./support/shared-source.js";

const source = await sharedSource();
const { isNothing } = source("kernel/features/import/nothing.ts");
const { planImport } = source("kernel/features/import/plan.ts");
const { linesIn } = source("kernel/features/import/delimited.ts");
const { readTable } = source("kernel/features/import/table.ts");

const column = (heading, path) => ({ path, names: [heading], read: (cell) => cell, show: (value) => value ?? "" });
const FOES = {
  documentName: "Actor",
  type: "npc",
  columns: [
    column("Name", "name"),
    column("HP", "system.hp"),
    column("Notes", "system.notes"),
    column("Weapon", "item.name"),
    column("Damage", "item.system.damage"),
  ],
  slots: [{ prefix: "item", mark: "weapon", blank: { name: "Attack", type: "weapon", img: "sword.svg", system: {} } }],
};

const read = (text, answers) => readTable(linesIn(text), FOES, answers);

let ids = 0;
function plan(text, documents = [], options = {}) {
  const world = { documents, folders: [], isTaken: () => false, newId: () => `id${ids++}` };
  const { reports, writes } = planImport(FOES, read(text), { folder: "Foes", ...options }, world);
  return { reports, ...writes() };
}

const imported = (text) => plan(text).created[1].data;
const edit = (document, values) =>
  Object.entries(values).reduce((data, [path, value]) => withValueAt(data, path, value), document);
const foe = (_id, name, more) => ({ _id, name, type: "npc", system: { hp: "6" }, ...more });
const targets = ({ edited }) => edited.map(({ uuid }) => uuid.split(".").at(-1));

/** All that release 0.1.0 stored. */
const OLD_MARK = { flags: { "terra-magia": { imported: "bandit" } } };

describe("a table", () => {
  test.each([
    ['Name\tNotes\nMaul\t"Heavy" and dull\nAxe\tA 6" blade', ['"Heavy" and dull', 'A 6" blade']],
    ['Name,Notes\nMaul,"Heavy" and "dull"\nAxe,"Sharp, ""very""\nso"', ['"Heavy" and "dull"', 'Sharp, "very"\nso']],
  ])("keeps the quotes that are part of a cell in %j", (text, notes) => {
    expect(read(text).rows.map(({ values }) => values["system.notes"])).toEqual(notes);
  });

  test("marks a quote that is not closed, and reads the rows after it", () => {
    expect(read('Name,Notes\nMaul,"Heavy\nAxe,"Sharp, very"').rows).toMatchObject([
      { state: "marked", problem: { kind: "openQuote" } },
      { state: "ready", line: { number: 3 }, values: { "system.notes": "Sharp, very" } },
    ]);
  });

  test("reads thousands of rows whose quotes are all stray", () => {
    const rows = Array.from({ length: 4000 }, (_, index) => `"Big" wolf ${index}\t6\n`);
    const last = read(`Name\tHP\n${rows.join("\n")}`).rows.at(-1);
    expect(last).toMatchObject({ name: '"Big" wolf 3999', state: "ready", line: { number: 8000 } });
  });

  test("sets section rows aside, unless they are asked for", () => {
    const text = "Name,HP\nBeasts,\nWolf,6\nPeople\nBandit,8\nGhost,";
    const ready = (...given) => read(...given).rows.flatMap(({ name, state }) => (state === "ready" ? name : []));
    expect(ready(text)).toEqual(["Wolf", "Bandit", "Ghost"]);
    expect(ready(text, { rows: { 2: true } })).toEqual(["Beasts", "Wolf", "Bandit", "Ghost"]);
    expect(ready("Name,HP\nWolf,\nBandit,")).toEqual(["Wolf", "Bandit"]);
  });

  test("sets comments aside", () => {
    const { rows } = read("# name,hp\n# hp: low,high\n#1 Fan,6");
    expect(rows).toMatchObject([
      { aside: "comment", state: "skipped" },
      { name: "#1 Fan", state: "ready" },
    ]);
  });

  test("passes over a lost character in what it does not import", () => {
    expect(read("Caf\uFFFD\nName,Page\nWolf,\uFFFD").rows).toMatchObject([{ name: "Wolf", state: "ready" }]);
  });

  test("knows a cell with no value", () => {
    expect(["$ -", " $-   ", "- €", "—", "N/A", "-1", "$1"].filter(isNothing)).toEqual([
      "$ -",
      " $-   ",
      "- €",
      "—",
      "N/A",
    ]);
  });
});

describe("the document that a row updates", () => {
  const ROW = "Name,HP\nBandit,8";
  const bandit = imported("Name,HP\nBandit,6");
  const king = { ...bandit, _id: "king", name: "Bandit King" };

  test("is the original, renamed or not, and never its copy", () => {
    expect(targets(plan(ROW, [king, bandit]))).toEqual([bandit._id]);
    expect(
      targets(
        plan(ROW, [
          { ...king, name: "Bandit" },
          { ...bandit, name: "Thief" },
        ]),
      ),
    ).toEqual([bandit._id]);
    expect(targets(plan(ROW, [king], { takesDoubtful: true }))).toEqual([]);
  });

  test("is the original under the old mark too", () => {
    const original = foe("original", "Bandit", { ...OLD_MARK, _stats: { createdTime: 1 } });
    const copies = [
      foe("king", "Bandit King", OLD_MARK),
      foe("twin", "Bandit", { ...OLD_MARK, _stats: { createdTime: 2 } }),
      foe("duplicate", "Bandit", { ...OLD_MARK, _stats: { duplicateSource: "Actor.original" } }),
    ];
    for (const copy of copies) expect(targets(plan(ROW, [copy, original]))).toEqual(["original"]);
  });

  test("is a renamed one with the old mark only on the GM's word", () => {
    const documents = [foe("thief", "Thief", OLD_MARK)];
    expect(plan(ROW, documents)).toMatchObject({ edited: [], reports: [{ doubtful: "Thief" }] });
    expect(targets(plan(ROW, documents, { takesDoubtful: true }))).toEqual(["thief"]);
  });

  test("is one made by hand with that name and type", () => {
    const result = plan(ROW, [foe("hero", "Bandit", { type: "character" }), foe("mine", " BANDIT")]);
    expect([targets(result), result.created]).toEqual([["mine"], []]);
  });

  test("serves one row only", () => {
    const { reports } = plan("Name,HP\nBandit,8\nThief,9", [{ ...bandit, name: "Thief" }]);
    expect(reports.map(({ updates }) => updates)).toEqual([undefined, "Thief"]);
  });
});

describe("a plan", () => {
  test("is plain JSON, in which a new document names its new folder", () => {
    const result = plan("Name,HP,Damage\nWolf,6,1d8");
    const [folder, wolf] = result.created;
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
    expect(folder).toMatchObject({ documentName: "Folder", data: { name: "Foes", type: "Actor" } });
    expect(wolf.data).toMatchObject({
      folder: folder.data._id,
      items: [{ name: "Attack", img: "sword.svg", system: { damage: "1d8" } }],
    });
  });

  test("writes nothing for the same rows again, or for an empty cell", () => {
    const text = "Name,HP,Notes,Weapon\nWolf,6,,Bite";
    expect(plan(text, [edit(imported(text), { "system.notes": "Mine" })])).toMatchObject({ created: [], edited: [] });
  });

  test.each([
    ["6", {}, undefined, "kept"],
    ["6", { replacesEdits: true }, "6", "replaced"],
    ["8", {}, "8", "replaced"],
  ])("given %s and %j for a 6 that was edited to 60, writes %s", (cell, options, written, byHand) => {
    const wolf = edit(imported("Name,HP\nWolf,6"), { "system.hp": "60" });
    const { edited, reports } = plan(`Name,HP\nWolf,${cell}`, [wolf], options);
    expect(edited[0]?.values["system.hp"]).toBe(written);
    expect(reports[0].changes).toEqual([{ label: "HP", from: "60", to: cell, byHand }]);
  });

  test("raises what players may see, and never lowers it", () => {
    const documents = [0, 3].map((level) => foe(`at${level}`, `At ${level}`, { ownership: { default: level } }));
    const { edited } = plan("Name\nAt 0\nAt 3", documents, { ownership: 2 });
    expect(edited.map(({ values }) => values["ownership.default"])).toEqual([2, undefined]);
  });

  test("updates the weapon that it gave, and adds one beside a weapon made by hand", () => {
    const wolf = imported("Name,Weapon\nWolf,Bite");
    const [bite] = wolf.items;
    const copy = { ...bite, _id: "copy", name: "Great bite" };
    const row = "Name,Weapon\nWolf,Claw";
    expect(targets(plan(row, [{ ...wolf, items: [copy, bite] }]))).toEqual([bite._id]);
    expect(plan(row, [{ ...wolf, items: [copy] }])).toMatchObject({
      edited: [],
      created: [{ documentName: "Item", parent: `Actor.${wolf._id}`, data: { name: "Claw" } }],
    });
  });
});
