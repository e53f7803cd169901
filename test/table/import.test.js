/** What an import writes, and what an export keeps. */
import Papa from "papaparse";
import { cardOf } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { exportOf, importText, openImporter } from "./support/importer.js";

const KINDS = ["Weapon", "Armor", "Gear", "Mod", "Perk", "Spell", "Ability", "NPC"];

const expectRows = async (importer, rows) =>
  expect(await importer.rows()).toEqual(rows.map((row) => expect.stringMatching(row)));

const emptySidebar = (gm) =>
  gm.run(async () => {
    await Item.deleteDocuments(game.items.map(({ id }) => id));
    await Actor.deleteDocuments(game.actors.filter(({ type }) => type === "npc").map(({ id }) => id));
  });

const prices = (gm) => gm.run(() => game.items.map(({ name, system }) => `${name} ${system.price}`).sort());

/** An export after someone has worked on its rows in a spreadsheet. */
const reworked = (file, change) => Papa.unparse(change(Papa.parse(file, { header: true }).data));

test("every import template imports, twice, without a duplicate", async ({ gm }) => {
  for (const kind of KINDS) {
    const importer = await openImporter(gm, kind);
    const file = await importer.download("Download the template");
    await importer.paste(file);
    expect(await importer.headings()).not.toContain("Left out");
    expect(await importer.confirm()).toBe("Imported: 1 created, 0 updated.");
    expect(await importText(gm, kind, file)).toContain("0 created, 0 updated, 1 unchanged");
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
    expect(await gm.run(() => bench.actor("Wolf")?.items.map(({ name }) => name))).toEqual([row.slice(-4)]);
  }
  expect(await gm.run(() => bench.actor("Wolf").system.skills)).toMatchObject({
    dodge: { rank: 2 },
    sneak: { rank: 0 },
  });
});

test("rules are imported and exported as their sentences, and one that cannot be read is marked", async ({ gm }) => {
  const importer = await openImporter(gm, "Ability", "Name\tRules\nGore\twhen it hits, sneeze");
  await expectRows(importer, [/\[when it hits, sneeze].*from “sneeze” on/]);
  await importer.fill({ "Rules, row 2": "when it hits push the target 2m; its AP gains +1" });
  expect(await importer.confirm()).toContain("1 created");
  const { data } = Papa.parse(await exportOf(gm, "Ability"), { header: true });
  expect(data[0].Rules).toBe("Its AP gains 1. When it hits, push the target 2 m.");
});

test("a Markdown table imports without its fence and rule, and a name keeps its signs", async ({ gm }) => {
  const name = "Pike № 2 — 👩‍🎨";
  await importText(gm, "Weapon", ["```", "| Name | Price |", "|---|--:|", `| ${name} | $1,200 |`, "```"].join("\n"));
  expect(await gm.run(() => game.items.map((item) => [item.name, item.system.price]))).toEqual([[name, 1200]]);
});

test("a foe's copy is left alone, and its damage is kept without a weapon's name", async ({ gm }) => {
  expect(await importText(gm, "NPC", "Name,HP,Damage\nBandit,6,1d8\nMerchant,4,-")).toContain("2 created");
  await gm.run(async () => {
    const king = await Actor.create({ ...bench.actor("Bandit").toObject(), name: "Bandit King" });
    await king.update({ "system.hp.base": 60 });
  });
  const importer = await openImporter(gm, "NPC", "Name,HP,Damage\nBandit,8,1d10\nMerchant,,1d4");
  await expectRows(importer, [/Bandit.*6 → 8.*1d8 → 1d10/, /Merchant.*Gains Attack/]);
  expect(await importer.confirm()).toContain("0 created, 2 updated");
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
  expect(await importText(gm, "Weapon", rows("$ -"))).toContain("1 created, 1 updated, 0 unchanged, 1 left out");
  await gm.run(async () => {
    const typed = { description: "<p>Mine</p>", ap: 3, modifiers: [{ kind: "damage", value: 2 }] };
    await game.items.getName("Axe").update({ system: typed });
  });

  let importer = await openImporter(gm, "Weapon", rows("30 gp"));
  await importer.fill({ "Players can see these items, and so buy them": true });
  await expectRows(importer, [
    /Melee weapons.*section/,
    /Axe.*keeps your edit, 3, in place of 1 ?Players come/,
    /maul.*Maul.*Price: 0 → 30 ?Players come/,
  ]);
  expect(await importer.confirm()).toContain("0 created, 2 updated");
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

  importer = await openImporter(gm, "Weapon", rows("30 gp"));
  await importer.fill({ "Replace what I have changed by hand": true });
  await importer.mend("Import the row");
  await expectRows(importer, [/Melee weapons.*New/, /Axe.*3 → 1 \(replaces your edit\)/, /Unchanged/]);
  expect(await importer.confirm()).toContain("1 created, 1 updated, 1 unchanged");
  expect(await gm.run(() => game.items.getName("Axe").system.ap)).toBe(1);
});

test("an import is undone from its card, with what it made and what it changed", async ({ gm }) => {
  await gm.run(() => Item.create({ name: "Maul", type: "weapon", system: { price: 5 } }));
  expect(await importText(gm, "Weapon", "Name,Price\nAxe,10\nMaul,30")).toContain("1 created, 1 updated");
  await cardOf(gm).press("Undo");
  expect(await gm.run(() => [game.items.map(({ name, system }) => [name, system.price]), game.folders.size])).toEqual([
    [["Maul", 5]],
    0,
  ]);
});

test("an undone import leaves no record, so what it had replaced is not taken for an edit", async ({ gm }) => {
  await gm.run(() => Actor.create({ name: "Ogre", type: "npc" }));
  for (let times = 0; times < 2; times++) {
    expect(await importText(gm, "NPC", "Name,Level\nOgre,4")).toContain("1 updated");
    await cardOf(gm).press("Undo");
    expect(await gm.run(() => bench.actor("Ogre").system.level)).toBe(1);
  }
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
    const truth = { name: "Titanfang", description: "<p>Old</p>", price: 900, difficulty: null, triedBy: ["Actor.x"] };
    await Item.create({ name: "A humming axe", type: "weapon", system: { truth } });
  });
  const listed = () =>
    gm.run(() => {
      const brief = ({ name, type, img, _source: { system, prototypeToken }, items }) => ({
        ...{ name, type, img, prototypeToken, system: { ...system, sleptAt: null } },
        items: items?.map(brief).sort((a, b) => a.name.localeCompare(b.name)),
      });
      const all = [...game.items, ...game.actors.filter(({ type }) => type === "npc")];
      // A skill with no rank may or may not be stored.
      const json = JSON.stringify(all.map(brief), (_key, value) => (value?.rank === 0 ? undefined : value));
      return Object.fromEntries(JSON.parse(json).map((one) => [`${one.type} ${one.name}`, one]));
    });
  const before = await listed();
  const files = {};
  for (const kind of KINDS) {
    files[kind] = await exportOf(gm, kind);
    const cells = Papa.parse(files[kind]).data.flat();
    expect(cells.filter((cell) => /^[=+@-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  }
  const cards = gm.globals.game.messages.size;
  for (const [kind, file] of Object.entries(files))
    expect(await importText(gm, kind, file)).toMatch(/^Imported: 0 created, 0 updated, \d+ unchanged\.$/);
  expect(gm.globals.game.messages.size).toBe(cards);

  await emptySidebar(gm);
  for (const [kind, file] of Object.entries(files)) await importText(gm, kind, file);
  expect(await listed()).toEqual(before);
});

const BOOK = "Name,Price\nAxe,10\nMaul,20\nPike,30";

test.for([
  ["whole", (file) => file, false],
  [
    "without its last column",
    (file) => reworked(file, (rows) => rows.map((row) => ({ ...row, "Other fields": "" }))),
    false,
  ],
  ["into an empty sidebar", (file) => file, true],
])(
  "a renamed and an edited entry outlast an export that is imported %s, and the book again",
  async ([, saved, empties], { gm }) => {
    await importText(gm, "Weapon", BOOK);
    await gm.run(async () => {
      await game.items.getName("Axe").update({ name: "Old Faithful" });
      await game.items.getName("Maul").update({ "system.price": 25 });
    });
    const file = saved(await exportOf(gm, "Weapon"));
    if (empties) await emptySidebar(gm);
    expect(await importText(gm, "Weapon", file)).toContain(empties ? "3 created" : "0 created, 0 updated, 3 unchanged");
    expect(await importText(gm, "Weapon", BOOK)).toContain("0 created, 0 updated, 3 unchanged");
    expect(await prices(gm)).toEqual(["Maul 25", "Old Faithful 10", "Pike 30"]);
    await importText(gm, "Weapon", BOOK.replace("Axe,10", "Axe,11"));
    expect(await prices(gm)).toEqual(["Maul 25", "Old Faithful 11", "Pike 30"]);
  },
);

test("an export's rows can be renamed, edited and copied, and namesakes stay apart", async ({ gm }) => {
  await importText(gm, "Weapon", BOOK);
  await gm.run(() => Item.create({ name: "Pike", type: "weapon", system: { price: 31 } }));
  const file = reworked(await exportOf(gm, "Weapon"), ([axe, maul, ...pikes]) => [
    { ...axe, Name: "Hatchet" },
    { ...maul, Name: "Great Maul", Price: "50" },
    { ...maul, Price: "21" },
    ...pikes.toReversed(),
  ]);
  expect(await importText(gm, "Weapon", file)).toContain("1 created, 2 updated, 2 unchanged");
  await importText(gm, "Weapon", BOOK);
  expect(await prices(gm)).toEqual(["Great Maul 50", "Hatchet 10", "Maul 21", "Pike 30", "Pike 31"]);
});

test("Size sizes a foe's token, when it is made and when the cell changes", async ({ gm }) => {
  const width = () => gm.run(() => ["width", "height"].map((side) => bench.actor("Ogre").prototypeToken[side]));
  await importText(gm, "NPC", "Name,Size\nOgre,Large");
  expect(await width()).toEqual([2, 2]);
  const file = reworked(await exportOf(gm, "NPC"), (rows) =>
    rows.map((row) => (row.Name === "Ogre" ? { ...row, Size: "huge" } : row)),
  );
  await importText(gm, "NPC", file);
  expect(await width()).toEqual([3, 3]);
  await cardOf(gm).press("Undo");
  expect(await width()).toEqual([2, 2]);
});

test("a Spells cell is the whole list, but for what no cell could name", async ({ gm }) => {
  await importText(gm, "Spell", "Name,Damage\nZap,1d4\nFizz,1d6");
  const after = async (cell) => {
    await importText(gm, "NPC", `Name,Level,Spells\nHag,2,${cell}`);
    return gm.run(() =>
      bench
        .actor("Hag")
        .items.map(({ name }) => name)
        .sort(),
    );
  };
  expect(await after("Zap; Fizz")).toEqual(["Fizz", "Zap"]);
  await gm.run(() => Item.create({ name: "Cackle", type: "ability" }, { parent: bench.actor("Hag") }));
  expect(await after("Fizz")).toEqual(["Cackle", "Fizz"]);
  expect(await after("")).toEqual(["Cackle", "Fizz"]);
  await gm.run(() => Item.create(game.items.getName("Zap").toObject(), { parent: bench.actor("Hag") }));
  expect(await after("Fizz")).toEqual(["Cackle", "Fizz", "Zap"]);
  expect(await after("-")).toEqual(["Cackle"]);
  await cardOf(gm).press("Undo");
  expect(await gm.run(() => bench.actor("Hag").items.size)).toBe(3);
});

test("a foe's token follows its new picture", async ({ gm }) => {
  for (const picture of ["old.webp", "new.webp"]) await importText(gm, "NPC", `Name,Picture\nOgre,${picture}`);
  expect(await gm.run(() => bench.actor("Ogre").prototypeToken.texture.src)).toBe("new.webp");
});

test("an export keeps active effects and token settings", async ({ gm }) => {
  await gm.run(async () => {
    const effects = (name) => [{ name, img: "icons/svg/aura.svg", disabled: true }];
    await Item.create({ name: "Charm", type: "gear", effects: effects("Lucky") });
    await Actor.create({
      ...{ name: "Wisp", type: "npc", effects: effects("Glowing"), system: { size: "large" } },
      prototypeToken: { name: "A light", width: 1, lockRotation: false, disposition: 0, texture: { src: "wisp.webp" } },
      items: ["weapon", "gear"].map((type) => ({ name: type, type, effects: effects(`On its ${type}`) })),
    });
  });
  const kept = () =>
    gm.run(() => {
      const wisp = bench.actor("Wisp");
      const holders = [game.items.getName("Charm"), wisp, ...wisp.items];
      const effects = holders.flatMap((one) => one.effects.map(({ name, disabled }) => [one.name, name, disabled]));
      return { id: wisp.id, effects, token: wisp.toObject().prototypeToken };
    });
  const before = await kept();
  expect(before.effects).toHaveLength(4);
  const files = { Gear: await exportOf(gm, "Gear"), NPC: await exportOf(gm, "NPC") };
  await emptySidebar(gm);
  for (const [kind, file] of Object.entries(files)) await importText(gm, kind, file);
  expect(await kept()).toEqual(before);
  await gm.run(() => game.items.getName("Charm").effects.contents[0].delete());
  expect(await importText(gm, "Gear", files.Gear)).toContain("1 updated");
  expect(await kept()).toEqual(before);
});

test("an export of ten times the entries looks at them at most twelve times as often", async ({ gm }) => {
  const looks = (count) =>
    gm.run(async (length) => {
      const [kind] = await source("kernel/features/import/review.ts").importKinds();
      const data = new Item({ name: "Axe", type: "weapon" }).toObject();
      let reads = 0;
      const watched = (_, index) =>
        new Proxy(
          { ...data, _id: `${index}`, name: `Axe ${1000 + index}` },
          { get: (one, key) => (reads++, one[key]) },
        );
      foundry.utils.saveDataToFile = () => {};
      source("kernel/features/import/export.ts").exportList(kind, Array.from({ length }, watched));
      return reads;
    }, count);
  expect((await looks(300)) / (await looks(30))).toBeLessThan(12);
});

test("nothing is imported that the grid has not shown", async ({ gm }) => {
  const importer = await openImporter(gm, "Weapon", "Name,Price\nAxe,10");
  await gm.run(() => Item.create({ name: "Axe", type: "weapon", system: { price: 5 } }));
  expect(await importer.confirm()).toContain("The sidebar has changed");
  expect(await prices(gm)).toEqual(["Axe 5"]);
  await expectRows(importer, [/5 → 10/]);
  expect(await importer.confirm()).toContain("1 updated");
});

test("a macro gives the answers that the grid would ask for, and is told of every problem", async ({ gm, join }) => {
  const text = "Weapon,Hurts,Reach,Cost\nClub,1d4 bludgeoning,5,1 sp\nPike,12-Feb,10,5\nNet,special,,1";
  const run = (tab, options) =>
    tab.run((given) => bench.api.importList("weapon", ...given).catch(({ message }) => message), [text, options]);
  const answers = {
    columns: { Hurts: "Damage", C: "Range" },
    units: { Reach: "ft" },
    words: { bludgeoning: "Crushing", sp: 0.1 },
    remedies: { Cost: "roundUp" },
  };
  expect(await run(gm, answers)).toMatch(/2 problems\. Row 3: This was saved as a date\. Row 4: “special”/);
  expect(await run(gm, { columns: { Weight: "Price" } })).toBe("The list has no column for “Weight”.");
  expect(await run(await join("player1"), answers)).toBe("Only the GM can do that.");
  expect(await prices(gm)).toEqual([]);
  const counts = await run(gm, { ...answers, cells: { B3: "2d6" }, skip: [4] });
  expect(counts).toEqual({ created: 2, updated: 0, unchanged: 0, skipped: 1 });
  expect(await gm.run(() => game.items.map(({ system }) => system.toObject()))).toMatchObject([
    { damage: "1d4", damageType: "crushing", range: 1.5, price: 1 },
    { damage: "2d6", range: 3, price: 5 },
  ]);
});
