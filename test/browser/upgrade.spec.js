/** Worlds that any release stored open whole, and their old cards go on working. */
import { readFileSync } from "node:fs";
import { expect, press, test } from "./support/table.js";

const read = (name) => JSON.parse(readFileSync(new URL(`../worlds/${name}.json`, import.meta.url), "utf8"));
const byId = (list) => Object.fromEntries(list.map((one) => [one._id, one]));
const format = () => game.settings.get("terra-magia", "format");

async function open(gm, world) {
  await gm.restore(world);
  await gm.sees(format).toBe(2);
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

/** Every value that was stored is still there. A card's own data has moved up out of `card`. */
function expectWhole(opened, { settings, messages, ...documents }) {
  for (const [field, list] of Object.entries(documents))
    expect(byId(opened[field]), field).toMatchObject(byId(withReachRead(list)));
  expect(opened.settings).toEqual(expect.arrayContaining(settings.filter(({ key }) => key !== "terra-magia.format")));
  for (const { system, ...message } of messages) {
    const { rows = [], img, ...data } = withNewNames(system.card?.data ?? {});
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
  test(`v${core}: a format 1 world opens whole, draws in every game, and is migrated once`, async ({ join }) => {
    const gm = await join("gm", `core=${core}`);
    const stored = read("format-1");
    await open(gm, stored);
    expectWhole(await gm.dump(), stored);
    const told = await gm.run(async () => {
      for (const actor of [...game.actors, ...canvas.scene.tokens.map((token) => token.actor)])
        await actor.sheet.render({ force: true }).then((sheet) => sheet.close());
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
    const before = await gm.dump();
    // Each load claims the writer's place anew.
    delete before.settings;
    for (let reload = 0; reload < 2; reload++) await gm.page.reload().then(() => gm.ready());
    await gm.run(() => bench.idle());
    expect(await gm.dump()).toMatchObject(before);
  });

test("a format 2 world opens unchanged, draws in every game, and its cards can be undone", async ({ gm }) => {
  const { settings, ...documents } = read("format-2");
  await open(gm, { settings, ...documents });
  await gm.run(() => bench.idle());
  const opened = await gm.dump();
  for (const [field, list] of Object.entries(documents)) expect(byId(opened[field]), field).toMatchObject(byId(list));
  const told = await gm.run(async () => {
    for (const actor of game.actors) await actor.sheet.render({ force: true }).then((sheet) => sheet.close());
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
  gm,
}) => {
  test.slow();
  const stored = read("format-1");
  await gm.page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => sessionStorage.cut && bench.cutOff(Number(sessionStorage.cut))),
  );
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
  await gm.run(() => void (sessionStorage.cut = 0));
  await gm.restore(stored);
  const whole = await gm.run(shown);
  let cuts = 0;
  while (await gm.run(() => Promise.race([bench.cutting, bench.idle().then(() => false)]))) {
    expect(await gm.run(shown), `cut at write ${cuts}`).toBe(whole);
    await gm.run((next) => void (sessionStorage.cut = next), ++cuts);
    await gm.page.reload().then(() => gm.ready());
  }
  expect([cuts > 10, await gm.run(format)]).toEqual([true, 2]);
  await gm.run(() => bench.spare());
  expectWhole(await gm.dump(), stored);
});

test("old cards still apply and undo, and keep a hidden token's name from the players", async ({ gm, join }) => {
  const stored = read("format-1-applied");
  await open(gm, stored);
  expectWhole(await gm.dump(), stored);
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
  expect(await (await join("player1")).run(() => bench.chat())).not.toContain("Lurker");
});

test("an actor with text in a number field stays visible, is named to the GM, and can be mended", async ({ gm }) => {
  const stored = read("format-1-applied");
  const ilse = stored.actors.find(({ name }) => name === "Ilse");
  ilse.system.gold = "a purse full";
  await open(gm, stored);
  await expect(gm.card).toContainText('Ilse: Gold holds "a purse full"');
  expect(byId((await gm.dump()).actors)[ilse._id].system).toEqual(ilse.system);
  const sheet = await gm.sheet("Ilse");
  await expect(sheet).toContainText("a purse full");
  await press(sheet, "Inventory");
  await gm.fill({ Gold: 12 }, sheet);
  await gm.page.keyboard.press("Enter");
  await expect(sheet).not.toContainText("a purse full");
});
