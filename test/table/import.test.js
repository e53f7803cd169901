import Papa from "papaparse";
import { cardOf, dialogOf } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";

const KINDS = ["Weapon", "Armor", "Gear", "Mod", "Perk", "Spell", "Ability", "NPC"];

async function importText(gm, kind, text) {
  await gm.start(() => bench.api.useTool("import"));
  await gm.fill({ "The rows are": kind, "Or paste the cells here": text });
}

async function confirm(gm, counts) {
  await gm.confirm();
  expect(gm.notice).toContain(counts);
}

/** Presses a button of the dialog, and returns the file that it saves. */
async function download(gm, button) {
  const files = [];
  gm.globals.foundry.utils.saveDataToFile = (text, type, name) => files.push(new File([text], name, { type }));
  await dialogOf(gm).press(button);
  return files[0];
}

/** Reading a real file takes real time, which the table's clock does not wait for. */
async function openFile(gm, file) {
  const text = await file.text();
  const target = { name: "file", files: [{ name: file.name, size: file.size, text: async () => text }] };
  await gm.run(({ id, target }) => foundry.applications.instances.get(id).element.listeners.input({ target }), {
    id: gm.dialog.id,
    target,
  });
}

const expectRows = async (gm, rows) =>
  expect(await dialogOf(gm).texts("tbody tr")).toEqual(rows.map((row) => expect.stringMatching(row)));

test("every import template imports, twice, without a duplicate", async ({ gm }) => {
  for (const kind of KINDS) {
    await importText(gm, kind, "");
    const file = await download(gm, "Download the template");
    await openFile(gm, file);
    expect(await dialogOf(gm).text()).not.toContain("not understood");
    await confirm(gm, "1 created");
    await importText(gm, kind, await file.text());
    await confirm(gm, "0 created, 1 updated");
  }
  const made = await gm.run(() => [
    game.items.size,
    game.items.getName("Example coat").system.modifiers.map(({ kind, skill, type }) => [kind, skill || type]),
    bench.actor("Example foe").items.size,
    bench.actor("Example foe").system.skills.sneak.rank,
  ]);
  expect(made).toEqual([
    7,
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
    expect(await gm.run(() => bench.actor("Wolf")?.items.map(({ name }) => name))).toEqual([row.slice(-4)]);
  }
  expect(await gm.run(() => bench.actor("Wolf").system.skills)).toMatchObject({
    dodge: { rank: 2 },
    sneak: { rank: 0 },
  });
});

test("rules are imported and exported as their sentences, and one that cannot be read stops it", async ({ gm }) => {
  await importText(gm, "Ability", "Name\tRules\nGore\twhen it hits, sneeze");
  await expect(gm.confirm()).rejects.toThrow(/Row 2.*from “sneeze” on/);
  await gm.fill({ "Or paste the cells here": "Name\tRules\nGore\twhen it hits push the target 2m; its AP gains +1" });
  await confirm(gm, "1 created");
  await importText(gm, "Ability", "");
  const { data } = Papa.parse(await (await download(gm, /^Export/)).text(), { header: true });
  expect(data[0].Rules).toBe("Its AP gains 1. When it hits, push the target 2 m.");
});

test("a Markdown table imports without its fence and rule, and a name keeps its signs", async ({ gm }) => {
  const name = "Pike № 2 — 👩‍🎨";
  await importText(gm, "Weapon", ["```", "| Name | Price |", "|---|--:|", `| ${name} | $1,200 |`, "```"].join("\n"));
  await gm.confirm();
  expect(await gm.run(() => game.items.map((item) => [item.name, item.system.price]))).toEqual([[name, 1200]]);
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
    await gm.fill({ "Or paste the cells here": text });
    expect(gm.dialog.view.problem).toContain(cause);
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
  await expectRows(gm, [/Bandit.*6 → 8/, /Bandit.*1d8 → 1d10/, /Merchant.*Attack/]);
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
  await gm.run(() => Item.create({ name: "Maul", type: "weapon", system: { price: 5, ap: 2 } }));
  const rows = (price) =>
    `Name\tPrice\tAP\tModifiers\tDescription\nMelee weapons\nAxe\t1,200.00\t1\t\t\nmaul\t${price}\t\t\t"Heavy" and dull`;
  await importText(gm, "Weapon", rows("$ -"));
  expect(await dialogOf(gm).text()).toContain("section headings, and are otherwise left out: Melee weapons");
  await confirm(gm, "1 created, 1 updated");
  await gm.run(async () => {
    const typed = { description: "<p>Mine</p>", ap: 3, modifiers: [{ kind: "damage", value: 2 }] };
    await game.items.getName("Axe").update({ system: typed });
  });

  await importText(gm, "Weapon", rows("30 gp"));
  await gm.fill({ "Players can see these items, and so buy them": true });
  await expectRows(gm, [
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
  await expectRows(gm, [/Axe.*3 → 1 \(replaces your edit\)/, /Melee weapons.*New/]);
  await confirm(gm, "1 created, 2 updated");
  expect(await gm.run(() => game.items.getName("Axe").system.ap)).toBe(1);
});

test("an import is undone from its card, with what it made and what it changed", async ({ gm }) => {
  await gm.run(() => Item.create({ name: "Maul", type: "weapon", system: { price: 5 } }));
  await importText(gm, "Weapon", "Name,Price\nAxe,10\nMaul,30");
  await confirm(gm, "1 created, 1 updated");
  await cardOf(gm).press("Undo");
  expect(await gm.run(() => [game.items.map(({ name, system }) => [name, system.price]), game.folders.size])).toEqual([
    [["Maul", 5]],
    0,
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
    await Item.create(bench.actor("The Pacemaker").itemTypes.ability[0].toObject());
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
  for (const kind of KINDS) {
    await gm.fill({ "The rows are": kind });
    files[kind] = await download(gm, /^Export/);
    const cells = Papa.parse(await files[kind].text()).data.flat();
    expect(cells.filter((cell) => /^[=+@-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  }
  await gm.dialog.close();
  await gm.run(async () => {
    await Item.deleteDocuments(game.items.map(({ id }) => id));
    await Actor.deleteDocuments(game.actors.filter(({ type }) => type === "npc").map(({ id }) => id));
  });
  for (const [kind, file] of Object.entries(files)) {
    await importText(gm, kind, "");
    await openFile(gm, file);
    await gm.confirm();
  }
  expect(await listed()).toEqual(before);
});
