/** An encounter's sheet: its list of foes, and its way onto the map. */
import { cardOf, newestWindow, partyOf, sheetOf } from "./support/drawn.js";
import { expect, test, worldOf } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { shortenRuns } from "./support/short-runs.js";

const PLACE = "Put it on the map";

/** The party is one hero, who soon falls. */
async function prepare(gm, system = {}, name = "Ossuary") {
  await gm.run(shortenRuns);
  await gm.run(
    async ([name, { foes = [], ...rest }]) => {
      const [hero, ...others] = bench.api.party();
      await Actor.deleteDocuments(others.map(({ id }) => id));
      await hero.update({ system: { hp: { value: 1 }, vp: { value: 0 }, tokens: 0 } });
      const rows = [];
      for (const [foe, count] of foes)
        rows.push({ uuid: (bench.actor(foe) ?? (await bench.fromPack("foes", foe))).uuid, name: foe, count });
      await Actor.create({ name, type: "encounter", system: { ...rest, foes: rows } });
    },
    [name, system],
  );
  return sheetOf(gm, name);
}

const emptyScene = async () => {
  const scene = await Scene.create({ name: "Crypt", width: 2000, height: 2000, padding: 0 });
  await scene.activate().then(bench.idle);
  await bench.place(bench.api.party()[0], bench.space(3, 3));
};
const onTheMap = () => canvas.scene.tokens.map(({ name }) => name).sort();
const inTheTracker = () => game.combat.combatants.map(({ name }) => name).sort();
const counts = () => bench.actor("Ossuary").system.foes.map(({ count }) => count);

test("lowering and raising a count keeps the scene's own token, and adds none", async ({ gm }) => {
  const sheet = await prepare(gm);
  const before = await gm.run(() => canvas.scene.tokens.map(({ id }) => id));
  await sheet.press("Take the scene’s foes");
  await sheet.press("One fewer: Goblin");
  expect(await sheet.text()).toContain("One token is no longer counted");
  await sheet.press("One more: Goblin");
  await sheet.press(PLACE);
  expect(await gm.run(() => canvas.scene.tokens.map(({ id }) => id))).toEqual(before);
  expect((await gm.run(inTheTracker)).filter((name) => name.startsWith("Goblin"))).toHaveLength(3);
});

test("a token that is no longer counted leaves the map, unless it has something of its own", async ({ gm }) => {
  await gm.run(emptyScene);
  const sheet = await prepare(gm, { foes: [["Scrap Hound", 3]] });
  await sheet.press(PLACE);
  await gm.run(() => bench.tokens("Scrap Hound (2)")[0].actor.update({ "system.gold": 7 }));
  for (let times = 0; times < 2; times++) await sheet.press("One fewer: Scrap Hound");
  await sheet.press(PLACE);
  expect(await gm.run(onTheMap)).toEqual([expect.any(String), "Scrap Hound (1)", "Scrap Hound (2)"]);
  expect(await gm.run(inTheTracker)).toEqual([expect.any(String), "Scrap Hound (1)"]);
});

test.for([13, 14])("v%i: the fight on the map is the one that was forecast on that scene", async (core, { open }) => {
  const gm = await open(worldOf("terraMagia"), { core }).join("gm");
  await gm.run(emptyScene);
  await gm.run(() => canvas.scene.createEmbeddedDocuments("Wall", [{ c: [600, 0, 600, 700] }]));
  const sheet = await prepare(gm, {
    foes: [
      ["Loader Frame", 1],
      ["Goblin", 2],
    ],
  });
  const planned = await gm.run(async () => {
    const { EncounterPanel } = source("kernel/features/encounter/panel.ts");
    const subject = { encounter: bench.actor("Ossuary").system, party: bench.api.party().map(({ system }) => system) };
    const plan = await new EncounterPanel(() => {}).planOf({ ...subject, members: [], scene: canvas.scene });
    const { setup } = source("kernel/features/encounter/planner.ts").fightOf({ ...plan, scene: canvas.scene });
    return setup.battlefield.foes.map(({ footprint: { x, y, width } }) => [x * 100, y * 100, width]);
  });
  await sheet.press(PLACE);
  const placed = await gm.run(() => canvas.scene.tokens.contents.slice(1).map(({ x, y, width }) => [x, y, width]));
  expect(placed).toEqual(planned);
  expect(new Set(placed.map(String)).size).toBe(3);
});

test("a hidden encounter shows a player nothing until the GM shows it", async ({ gm, join }) => {
  await gm.run(emptyScene);
  const player = await join("player1");
  const sheet = await prepare(gm, { foes: [["Scrap Hound", 2]], hidden: true, money: "4d6 × 10" });
  const seen = () => [
    canvas.scene.tokens.filter(({ hidden }) => !hidden).length,
    game.combat?.combatants.filter(({ hidden }) => !hidden).length ?? 1,
    game.messages.filter(({ visible }) => visible).length,
  ];
  const before = await player.run(seen);
  await sheet.press(PLACE);
  expect(await player.run(seen)).toEqual(before);
  await sheet.press("Show the foes");
  expect(await player.run(seen)).toEqual([3, 3, before[2]]);
  await sheet.press("Show the chest");
  expect(await player.run(() => bench.tokens("Chest").map(({ hidden }) => hidden))).toEqual([false]);
  expect(await player.run(() => bench.chat())).not.toContain("Ossuary");
});

test("a player who is given an encounter sees no foe, no odds and no button", async ({ gm, join }) => {
  await prepare(gm, { foes: [["Scrap Hound", 2]], money: "777" });
  await gm.run(() => bench.actor("Ossuary").update({ "ownership.default": 3 }));
  const player = await join("player1");
  expect(await (await sheetOf(player, "Ossuary")).html()).not.toMatch(/Scrap Hound|777|wins|Put it on the map/);
  expect(await (await partyOf(player)).text()).not.toMatch(/ncounter|Ossuary/);
  const setting = { party: [], members: [] };
  const forged = (rest) =>
    bench.refusal(
      source("kernel/features/encounter/actions.ts")
        .placeOrSay({ ...rest, encounter: bench.actor("Ossuary").system, scene: canvas.scene })
        .catch(source("kernel/transactions/index.ts").rethrowReadable),
    );
  expect(await player.run(forged, setting)).toMatch("GM");
});

test("the treasure is rolled once, into one chest, with its items stacked", async ({ gm }) => {
  await gm.run(emptyScene);
  const sheet = await prepare(gm, { foes: [["Goblin", 1]] });
  const table = await gm.run(async () => {
    const patch = await bench.fromPack("equipment", "Trauma Patch");
    await bench.actor("Ossuary").createEmbeddedDocuments("Item", [game.items.fromCompendium(patch)]);
    const results = [{ type: "document", documentUuid: patch.uuid, name: patch.name, range: [1, 4] }];
    return (await foundry.documents.RollTable.create({ name: "Patches", formula: "1d4", results })).uuid;
  });
  for (let times = 0; times < 2; times++) await sheet.drop(table);
  await sheet.type(/^Gold/, " 2D6x100 Gold ");
  gm.dice("d6:3,4");
  for (let times = 0; times < 2; times++) await sheet.press(PLACE);
  expect(gm.notices.at(-1).text).toContain("on the map and in the tracker already");
  const chests = () =>
    bench.tokens("Chest").map(({ actor }) => [actor.system.gold, actor.items.map((one) => one.system.quantity)]);
  expect(await gm.run(chests)).toEqual([[700, [3]]]);
  expect(await cardOf(gm).text()).toMatch(/700 Gold.*Trauma Patch/);
});

test("three rooms on one map are three fights, and one that is under way gets reinforcements", async ({ gm }) => {
  await gm.run(emptyScene);
  for (const name of ["Gate", "Hall", "Vault"]) await (await prepare(gm, { foes: [["Goblin", 2]] }, name)).press(PLACE);
  const fights = () => game.combats.map(({ active, combatants }) => [active, combatants.size]);
  expect(await gm.run(fights)).toEqual([
    [false, 3],
    [false, 3],
    [true, 3],
  ]);
  await (await sheetOf(gm, "Gate")).press(PLACE);
  await gm.run(() => game.combats.contents[0].startCombat());
  await (await sheetOf(gm, "Hall")).press(PLACE);
  expect(await gm.run(fights)).toEqual([
    [true, 5],
    [false, 1],
    [false, 3],
  ]);
});

test("the fallen are not replaced, until all have fallen and it is played again", async ({ gm }) => {
  await gm.run(emptyScene);
  const sheet = await prepare(gm, { foes: [["Scrap Hound", 2]] });
  const kill = (name) => bench.tm.setLife(bench.tokens(name)[0].actor, "dead");
  await sheet.press(PLACE);
  await gm.run(kill, "Scrap Hound (1)");
  await sheet.press(PLACE);
  expect(await gm.run(onTheMap)).toHaveLength(3);
  expect(await sheet.text()).toContain("1 on the map · 1 fallen");
  await gm.run(kill, "Scrap Hound (2)");
  await sheet.press(PLACE);
  expect(await gm.run(onTheMap)).toHaveLength(5);
  expect(await sheet.text()).not.toMatch(/\d fallen/);
});

test("what cannot be a foe is refused with its cause, and changes nothing", async ({ gm }) => {
  const sheet = await prepare(gm, { foes: [["Goblin", 50]] });
  const uuids = await gm.run(async () => [
    bench.api.party()[0].uuid,
    (await bench.fromPack("shops", "The Back Stair")).uuid,
    (await bench.fromPack("titan-foes", "Squirrel")).uuid,
    bench.actor("Goblin").uuid,
  ]);
  await gm.run(() => bench.actor("Ossuary").sheet.close());
  const causes = [];
  for (const uuid of uuids) causes.push(await sheet.drop(uuid).then(() => gm.notices.at(-1).text));
  expect(causes.join("\n")).toMatch(/is in the party.*\n.*cannot fight.*\n.*game.*\n.*at most 50/);
  expect(await gm.run(counts)).toEqual([50]);
});

test("money that is no amount, and a foe who has been deleted, name their cause", async ({ gm }) => {
  const sheet = await prepare(gm, { foes: [["Goblin", 1]], money: "10" });
  await sheet.type(/^Gold/, "a few");
  expect(gm.notices.at(-1).text).toContain("a few");
  expect(await gm.run(() => bench.actor("Ossuary").system.money)).toBe("10");
  await gm.run(() => bench.actor("Goblin").delete());
  const before = await gm.run(onTheMap);
  await sheet.press(PLACE);
  expect(gm.notices.at(-1).text).toEqual(said("Goblin has been deleted"));
  expect(await gm.run(onTheMap)).toEqual(before);
});

test("a foe that is dropped on the party window starts an encounter, which goes by its foes until it is named", async ({
  gm,
}) => {
  await prepare(gm);
  const [hound, adept] = await gm.run(() =>
    Promise.all(["Scrap Hound", "Storm Adept"].map(async (name) => (await bench.fromPack("foes", name)).uuid)),
  );
  const party = await partyOf(gm);
  await party.drop(hound);
  const sheet = newestWindow(gm);
  const name = () => game.actors.contents.at(-1).name;
  await sheet.drop(adept);
  expect(await gm.run(name)).toBe("Scrap Hound and Storm Adept");
  await sheet.type("Name", "The Kennel");
  await sheet.press("Take out: Storm Adept");
  expect(await gm.run(name)).toBe("The Kennel");
  expect(await party.text()).toMatch(/The Kennel 1 foe/);
});

test("a row's level is this encounter's alone, reaches its tokens where they stand, and can be undone", async ({
  gm,
}) => {
  await gm.run(emptyScene);
  const sheet = await prepare(gm, { foes: [["Pit Bruiser", 1]] });
  const tokens = () =>
    canvas.scene.tokens.contents.slice(1).map(({ id, actor: { system } }) => [id, system.level, system.hp.value]);
  await sheet.press(PLACE);
  const [[id, , health]] = await gm.run(tokens);
  await sheet.press("A level stronger: Pit Bruiser");
  expect(await sheet.text()).toContain("level 3 (+1)");
  await sheet.press("One more: Pit Bruiser");
  await sheet.press(PLACE);
  const [first, second] = await gm.run(tokens);
  expect([first.slice(0, 2), second.slice(1)]).toEqual([[id, 3], first.slice(1)]);
  expect(first[2]).toBeGreaterThan(health);
  expect(
    await gm.run(() => game.actors.filter(({ name }) => /Bruiser/.test(name)).map(({ system }) => system.level)),
  ).toEqual([2]);

  expect(await gm.run(() => bench.refusal(bench.api.undo(bench.last)))).toBe("done");
  await sheet.press(PLACE);
  await sheet.press("A level weaker: Pit Bruiser");
  await sheet.press("One fewer: Pit Bruiser");
  await sheet.press(PLACE);
  expect(await gm.run(tokens)).toEqual([[id, 2, health]]);
});

test("in a fight that has begun, neither a body that was cleared away nor the last to fall is replaced", async ({
  gm,
}) => {
  await gm.run(emptyScene);
  const sheet = await prepare(gm, { foes: [["Scrap Hound", 2]], money: "5" });
  await sheet.press(PLACE);
  await gm.run(async () => {
    await game.combat.startCombat();
    for (const name of ["Scrap Hound (1)", "Scrap Hound (2)"])
      await bench.tm.setLife(bench.tokens(name)[0].actor, "dead");
    await bench.tokens("Scrap Hound (1)")[0].delete();
  });
  await sheet.press("One more: Scrap Hound");
  await sheet.press(PLACE);
  expect(await gm.run(onTheMap)).toEqual(["Chest", expect.any(String), "Scrap Hound (1)", "Scrap Hound (2)"]);
  await gm.run(() => game.combat.delete());
  expect(await cardOf(gm).text()).toContain("A chest is still hidden. Show it from Ossuary");
});

test("an encounter that is played again keeps a chest that is still hidden, and rolls another for one that was found", async ({
  gm,
}) => {
  await gm.run(emptyScene);
  const sheet = await prepare(gm, { foes: [["Scrap Hound", 1]], money: "5" });
  const again = () => gm.run(() => bench.tokens("Scrap Hound (1)")[0].delete()).then(() => sheet.press(PLACE));
  const chests = () => bench.tokens("Chest").map(({ hidden }) => hidden);
  await sheet.press(PLACE);
  await again();
  expect(await gm.run(chests)).toEqual([true]);
  await sheet.press("Show the chest");
  await again();
  expect(await gm.run(chests)).toEqual([false, true]);
});

test("showing a room's foes makes theirs the fight in the tracker, even where the GM has unhidden their tokens", async ({
  gm,
}) => {
  await gm.run(emptyScene);
  const gate = await prepare(gm, { foes: [["Goblin", 1]], hidden: true }, "Gate");
  await gate.press(PLACE);
  await (await prepare(gm, { foes: [["Scrap Hound", 1]], hidden: true }, "Hall")).press(PLACE);
  await gm.run(() => bench.tokens("Goblin (1)")[0].update({ hidden: false }));
  await gate.press("Show the foes");
  const active = () => game.combats.find(({ active }) => active).combatants.map(({ name, hidden }) => [name, hidden]);
  expect((await gm.run(active)).at(-1)).toEqual(["Goblin (1)", false]);
});

test.for([
  ["squares", 1],
  ["rows of hexagons", 2],
  ["columns of hexagons", 4],
  ["no grid", 0],
])("on %s nobody is placed on another, however large they are and however small the room", async ([, type], { gm }) => {
  await gm.run(emptyScene);
  await gm.run(async (type) => {
    const corners = [
      [200, 200],
      [700, 200],
      [700, 600],
      [200, 600],
    ];
    await canvas.scene.update({ "grid.type": type });
    await canvas.scene.createEmbeddedDocuments(
      "Wall",
      corners.map((from, index) => ({ c: [...from, ...corners[(index + 1) % 4]] })),
    );
  }, type);
  const sheet = await prepare(gm, {
    foes: [
      ["Goblin", 6],
      ["The Waking Hand", 1],
      ["Loader Frame", 2],
    ],
    money: "5",
  });
  await sheet.press(PLACE);
  const nearest = await gm.run(() => {
    const all = canvas.scene.tokens.contents;
    return [
      all.length,
      Math.min(...all.flatMap((a, index) => all.slice(index + 1).map((b) => bench.api.distance(a, b)))),
    ];
  });
  expect(nearest[0]).toBe(11);
  expect(nearest[1]).toBeGreaterThanOrEqual(0.99);
});

test("taking the scene's foes keeps the list, and fills a count before it raises one", async ({ gm }) => {
  const sheet = await prepare(gm, {
    foes: [
      ["Scrap Hound", 2],
      ["Goblin", 1],
    ],
  });
  await sheet.press("Take the scene’s foes");
  expect(await gm.run(counts)).toEqual([2, 3]);
});

test("the adventure's encounter knows its scene's foes, whether it is opened in the sidebar or the compendium", async ({
  gm,
}) => {
  await gm.run(shortenRuns);
  await cardOf(gm).press("Import the starter adventure");
  await gm.run(async () => (await bench.link("scene 2. The Dig"))());
  const before = await gm.run(onTheMap);
  const shelved = await gm.run(() => bench.fromPack("adventure-cast", "Krake's Crew"));
  for (const uuid of [shelved.uuid, "Krake's Crew"]) await (await sheetOf(gm, uuid)).press(PLACE);
  expect(await gm.run(onTheMap)).toEqual(before);
  expect(await gm.run(() => game.combats.map(({ combatants }) => combatants.size))).toEqual([8]);
});

test("an encounter is put on the map from a compendium, and where it is dropped", async ({ gm }) => {
  await gm.run(emptyScene);
  await gm.run(async () => {
    const { uuid } = await bench.fromPack("adventure-cast", "The Gallery Drones");
    const isLeftToFoundry = Hooks.call("dropCanvasData", canvas, { type: "Actor", uuid, x: 1550, y: 1550 });
    if (isLeftToFoundry) throw new Error("The encounter would get a token of its own.");
  });
  const tokens = await gm.run(() =>
    canvas.scene.tokens.contents.slice(1).map(({ x, y }) => Math.hypot(x - 1500, y - 1500)),
  );
  expect(tokens).toHaveLength(6);
  expect(tokens[0]).toBe(0);
  expect(Math.max(...tokens)).toBeLessThan(300);
});

test("a challenge that these foes cannot reach says so, and one that has drifted says that", async ({ gm }) => {
  const sheet = await prepare(gm, { foes: [["Storm Adept", 3]] });
  await sheet.press(/^Easy/);
  expect(await gm.run(counts)).toEqual([1]);
  expect(await sheet.text()).toContain("cannot make it Easy, since even the fewest are too much");
  await gm.run(() => bench.api.party()[0].update({ "system.hp": { base: 900, value: 900 } }));
  await gm.run(() => bench.actor("Ossuary").update({ "system.challenge": "deadly" }));
  await sheet.text();
  expect(await sheet.text()).toContain("not the odds of Deadly tonight");
});
