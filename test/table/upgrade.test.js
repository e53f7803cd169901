/** Worlds that any release stored open whole, and their old cards go on working. */
import { cardOf, sheetOf } from "./support/drawn.js";
import { expect, storedWorld, test } from "./support/fixtures.js";
import { said } from "./support/matchers.js";

const byId = (list) => Object.fromEntries(list.map((one) => [one._id, one]));
const format = () => game.settings.get("terra-magia", "format");

async function migrated(table) {
  const gm = await table.join("gm");
  expect(await gm.run(format)).toBe(3);
  return gm;
}

async function expectSheetsToDraw(gm, uuids) {
  for (const uuid of uuids) expect(await (await sheetOf(gm, uuid)).text(), uuid).not.toMatch(/^$|undefined|NaN/);
}

/** Format 2 renames some keys in cards, and the labels of fields have moved in the language file. */
function withNewNames(data) {
  const aim = "blows" in data ? "attackRoll" : "purpose";
  const keys = { blows: "attacks", blow: "attack", answers: "targetRolls", aim };
  const prefixes = { Field: "Actor", ItemField: "Item", SceneField: "Scene" };
  return JSON.parse(
    JSON.stringify(data)
      .replace("TI.Create.title", "KERNEL.Builder.made")
      .replace(/"(blows|blow|answers|aim)":/g, (_, key) => `"${keys[key]}":`)
      .replace(
        /\.(\w*Field)\.([\w.]+?)(\.label)?"/g,
        (_, prefix, path) => `.${prefixes[prefix]}.FIELDS.${path}.label"`,
      ),
  );
}

/** A spell's range and area were text. */
function withReachRead(documents) {
  const read = { "": null, Touch: 1, "10 m": 10, "15 m": 15, "20 m": 20 };
  const areas = { "": { shape: "" }, "4 m radius": { shape: "burst", size: 4 } };
  return JSON.parse(JSON.stringify(documents), (key, value) =>
    typeof value === "string" && key === "range"
      ? read[value]
      : typeof value === "string" && key === "area"
        ? areas[value]
        : value,
  );
}

/** Format 3 keeps these in an effect's sources, in effect items, or on the encounter. */
function withoutMovedFields(documents) {
  const moved = ["caster", "casting", "isKept", "summoned", "started", "ended", "boon", "boons", "log", "enGuardeUsed"];
  return JSON.parse(JSON.stringify(documents), (key, value) => (moved.includes(key) ? undefined : value));
}

/** Every value that was stored is still there. A card's own data has moved up out of `card`. */
function expectWhole(opened, { settings, messages, ...documents }) {
  for (const [field, list] of Object.entries(documents))
    expect(byId(opened[field]), field).toMatchObject(byId(withoutMovedFields(withReachRead(list))));
  expect(opened.settings).toEqual(expect.arrayContaining(settings.filter(({ key }) => key !== "terra-magia.format")));
  for (const { system, ...message } of messages) {
    const { rows = [], img, ...data } = withoutMovedFields(withNewNames(system.card?.data ?? {}));
    // The time that a delivery was due is now on its undo record.
    delete data.dueAt;
    const expected = {
      ...data,
      ...(img && { img }),
      ...(rows.length && {
        rows: rows.map((row) => ("applied" in row ? { ...row, applied: Boolean(row.applied) } : row)),
      }),
    };
    expect(byId(opened.messages)[message._id]).toMatchObject({ ...message, _stats: {}, system: expected });
    expect(byId(opened.messages)[message._id].system.card).toBeUndefined();
  }
  expect(opened.messages).toHaveLength(messages.length);
}

for (const core of [13, 14])
  test(`v${core}: a format 1 world opens whole, draws in every game, and is migrated once`, async ({ open }) => {
    const stored = storedWorld("format-1");
    const gm = await migrated(open(stored, { core }));
    expectWhole(gm.table.dump(), stored);
    await expectSheetsToDraw(
      gm,
      await gm.run(() => [...game.actors, ...canvas.scene.tokens.map(({ actor }) => actor)].map(({ uuid }) => uuid)),
    );
    const told = await gm.run(async () => {
      const blank = (await Promise.all(game.messages.map(bench.textOf))).filter((text) =>
        /^$|game card|undefined/.test(text),
      );
      const wounded = ["Goblin", "Wolf Spider", "Void Raider"].map((name) =>
        [bench.tokens(name)[0].actor, bench.actor(name)].map(({ system }) => system.hp.value),
      );
      await bench.api.undo(
        game.messages.find(({ system }) => system.records[0]?.changes[0]?.uuid?.startsWith("Scene")),
      );
      await bench.actor("Ilse").update({ "system.tokens": 0 });
      return [blank, wounded, bench.tokens("Goblin")[0].actor.system.hp.value];
    });
    expect(told).toEqual([
      [],
      [
        [3, 5],
        [11, 15],
        [6, 10],
      ],
      5,
    ]);
    const before = gm.table.dump();
    // Each load claims the writer's place anew.
    delete before.settings;
    for (let reload = 0; reload < 2; reload++) await gm.reload();
    expect(gm.table.dump()).toMatchObject(before);
  });

test("a format 2 world opens whole, draws in every game, and its cards can be undone", async ({ open }) => {
  const { settings, ...documents } = storedWorld("format-2");
  const gm = await migrated(open({ settings, ...documents }));
  const opened = gm.table.dump();
  for (const [field, list] of Object.entries(withoutMovedFields(documents)))
    expect(byId(opened[field]), field).toMatchObject(byId(list));
  await expectSheetsToDraw(gm, await gm.run(() => game.actors.map(({ uuid }) => uuid)));
  const told = await gm.run(async () => {
    const garbled = (await Promise.all(game.messages.map(bench.textOf))).filter((text) =>
      /^$|game card|undefined/.test(text),
    );
    const [purchase, hit] = game.messages.contents.slice(-2);
    const now = () => [bench.actor("Ilse").system.vp.value, Boolean(bench.item("Ilse", "Trauma Patch"))];
    const before = now();
    for (const card of [purchase, hit]) await bench.api.undo(card);
    return [garbled, before, now()];
  });
  expect(told).toEqual([[], [7, true], [10, false]]);
});

test("a migration that is cut off at any write leaves a world that reads whole, and the next load finishes it", async ({
  open,
}) => {
  const stored = storedWorld("format-1");
  const shown = () =>
    JSON.stringify(
      [game.actors, game.messages, canvas.scene.tokens.map(({ actor }) => actor)].map((all) =>
        [...all]
          .map((one) => [
            one.id,
            one.system.data ?? one.system.toObject(),
            one.system.records?.map(({ sections }) => sections),
            one.items?.map((item) => item.toObject()),
          ])
          .sort(),
      ),
    );
  const table = open(stored);
  /** Each load is cut off one write later than the last. A closed tab still holds what it had read. */
  async function load(writes) {
    const tab = table.open("gm");
    tab.closeAfter(writes, "write", { crashes: true });
    await table.quiet();
    return tab;
  }
  let gm = await load(0);
  const whole = await gm.run(shown);
  let cuts = 0;
  while (!gm.isOpen) {
    expect(JSON.parse(await gm.run(shown)), `cut at write ${cuts}`).toEqual(JSON.parse(whole));
    gm = await load(++cuts);
  }
  expect(JSON.parse(await gm.run(shown))).toEqual(JSON.parse(whole));
  expect([cuts > 10, await gm.run(format)]).toEqual([true, 3]);
  expectWhole(gm.table.dump(), stored);
});

test("old cards still apply and undo, and keep a hidden token's name from the players", async ({ open }) => {
  const stored = storedWorld("format-1-applied");
  const gm = await migrated(open(stored));
  expectWhole(gm.table.dump(), stored);
  const told = await gm.run(async () => {
    const { api, health } = bench;
    const first = (type, title) =>
      game.messages.find((card) => card.type === type && (!title || card.system.title === title));
    const goblins = () =>
      canvas.scene.tokens
        .filter(({ actorId }) => actorId === bench.actor("Goblin").id)
        .map(({ actor }) => health(actor));
    const seen = { blasted: goblins() };
    await api.press(first("strike", "Flame Burst"), "undo", "all");
    seen.reopened = [goblins(), bench.actor("Zephyrine").system.mp.value];
    await api.press(first("strike", "Scrap Shiv"), "apply", "all");
    seen.kaede = health(bench.actor("Kaede"));
    await api.undo(first("titanDeed"));
    seen.spider = [
      bench.actor("Wolf Spider").system.hp.value,
      bench.actor("Wren").system.mp.value,
      bench.item("Wren", "Shadow Knife").system.mostTargets,
    ];
    await api.undo(first("magitechAttack"));
    await api.undo(first("terrinExchange"));
    await api.undo(game.messages.find(({ system }) => system.icon === "cart-shopping"));
    await bench.tokens("Lurker")[0].delete();
    return {
      ...seen,
      rest: [
        bench.actor("Void Raider").system.hp.value,
        bench.actor("Maren Vell").system.invokes,
        bench.actor("Tarun").system.gold,
      ],
    };
  });
  expect(told).toEqual({
    blasted: [
      [5, 1],
      [5, 1],
      [5, 1],
    ],
    reopened: [
      [
        [5, 4],
        [5, 4],
        [5, 4],
      ],
      9,
    ],
    kaede: [13, 12],
    spider: [15, 20, 1],
    rest: [10, [], 400],
  });
  expect(await (await gm.table.join("player1")).run(() => bench.chat())).not.toContain("Lurker");
});

test("an actor with text in a number field stays visible, is named to the GM, and can be mended", async ({ open }) => {
  const stored = storedWorld("format-1-applied");
  const ilse = stored.actors.find(({ name }) => name === "Ilse");
  ilse.system.gold = "a purse full";
  const gm = await migrated(open(stored));
  expect(await cardOf(gm).text()).toMatch('Ilse: Gold holds "a purse full"');
  expect(byId(gm.table.dump().actors)[ilse._id].system).toEqual(ilse.system);
  const sheet = await sheetOf(gm, "Ilse");
  expect(await sheet.text()).toMatch("a purse full");
  await sheet.press("Inventory");
  await sheet.type("Gold", "12");
  expect(await sheet.text()).not.toMatch("a purse full");
});

test("format 1's running spells and Titan Mage's lasting effects arrive whole", async ({ open }) => {
  const stored = storedWorld("format-1-applied");
  const [kaede, zephyrine, wren] = ["Kaede", "Zephyrine", "Wren"].map((name) =>
    stored.actors.find((one) => one.name === name),
  );
  const time = Number(stored.settings.find(({ key }) => key === "core.time")?.value ?? 0);
  const boon = (_id, name, system) => ({
    _id,
    name,
    type: "boon",
    system: { modifiers: [{ kind: "armor", value: 1 }], caster: `Actor.${zephyrine._id}`, ...system },
  });
  kaede.items.push(
    boon("timed00000000000", "Stone Skin", { endsAt: time + 12, casting: "" }),
    boon("held000000000000", "Force Ward", { endsAt: null, casting: "ward" }),
  );
  zephyrine.system.sustained = [{ id: "ward", name: "Force Ward" }];
  wren.system.boons = [
    { id: "veil", name: "Armor of the Veil", lasts: "combat", turns: 1, until: time + 3600, resistance: 2 },
  ];
  const gm = await migrated(open(stored));
  expect(await gm.run(() => bench.actor("Wren").effects.map(({ name }) => name))).toEqual(["Armor of the Veil"]);

  const saved = gm.table.dump().actors;
  expect(saved.find(({ name }) => name === "Kaede").items.filter(({ type }) => type === "effect")).toHaveLength(2);
  expect(saved.find(({ name }) => name === "Wren").system.boons).toBeUndefined();
  const numbers = () => [bench.actor("Kaede").system.ar.total, bench.actor("Wren").system.resistance.total];
  expect(await gm.run(numbers)).toEqual([4, 2]);
  expect(await gm.run(() => bench.actor("Wren").system.boons)).toEqual([{ id: "veil", name: "Armor of the Veil" }]);
  expect(await (await sheetOf(gm, "Kaede")).texts(".tm-trouble")).toEqual([
    said("2 rounds left"),
    said("While it is sustained"),
  ]);
  await gm.run(() => game.time.advance(3600).then(bench.idle));
  await gm.run(() => bench.tm.stopSustaining(bench.actor("Zephyrine"), "ward"));
  expect(await gm.run(numbers)).toEqual([2, 0]);
});
