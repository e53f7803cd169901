/** Placing foes, bringing the party and importing the adventure each happen whole and once, and undo whole. */
import { cardOf, cardWith, sheetOf } from "./support/drawn.js";
import { expect, test, worldOf } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { shortenRuns } from "./support/short-runs.js";

const IMPORT = "Import the starter adventure";

/** Runs in the tab. */
const contents = () => ({
  sidebar: [game.actors, game.journal, game.folders].map((all) => all.map(({ name }) => name).sort()),
  scenes: game.scenes
    .map(({ name, tokens }) => [name, tokens.map((one) => `${one.name} ${Boolean(one.actor)}`).sort()])
    .sort(),
  fights: game.combats.map(({ combatants }) => combatants.map(({ name }) => name).sort()),
});

/** Makes an encounter of two of a foe, from a compendium or else the sidebar, with some treasure. */
const listFoes = (name, pack) => async (gm) => {
  await gm.run(shortenRuns);
  await gm.run(
    async ([pack, name]) => {
      const { uuid, type } = pack ? await bench.fromPack(pack, name) : bench.actor(name);
      const system = { foes: [{ uuid, name, count: 2 }], money: "50" };
      if (!bench.actor("Den"))
        await Actor.create({ name: "Den", type: type === "npc" ? "encounter" : "titanEncounter", system });
    },
    [pack, name],
  );
  const sheet = await sheetOf(gm, "Den", "Notes");
  return () => sheet.press("Put it on the map");
};

/** Each gets a GM as far as the last click, and resolves to that click. */
const PLACINGS = [
  ["placing foes", "terraMagia", listFoes("Storm Adept", "foes")],
  ["placing Titan Mage's foes", "titanMage", listFoes("Wolf Spider", "titan-foes")],
  ["bringing the party", "terraMagia", async (gm) => () => gm.run(async () => (await bench.link("scene Camp"))())],
  ["importing the adventure", "terraMagia", (gm) => cardWith(gm, IMPORT).then((card) => () => card.press(IMPORT))],
];

async function seated(open, gameId) {
  const gm = await open(worldOf(gameId)).join("gm");
  await gm.run(async () => {
    await Scene.create({ name: "Camp", width: 2000, height: 2000 });
    const [hero, ...others] = bench.api.party();
    await Actor.deleteDocuments(others.map(({ id }) => id));
    if (hero?.type === "character") await hero.update({ system: { hp: { value: 1 }, vp: { value: 0 } } });
    else
      await Actor.create({
        name: "Wren",
        type: "titanCharacter",
        system: { hp: { value: 1 } },
        ownership: bench.ownedBy("Player 1"),
      });
  });
  return gm;
}

test.for(PLACINGS)("%s is finished after a tab closes at any write", async ([, gameId, prepare], { open }) => {
  const gm = await seated(open, gameId);
  const [stored, before] = [gm.table.dump(), await gm.run(contents)];
  const place = await prepare(gm);
  const sent = gm.sent.length;
  await place();
  const writes = gm.sent.slice(sent).filter((kind) => kind === "write").length;
  const whole = await gm.run(contents);
  expect(whole).not.toEqual(before);

  for (let count = 1; count < writes; count++) {
    const cut = await open(stored, { seed: 2, now: gm.table.clock.now }).join("gm");
    const click = await prepare(cut);
    cut.closeAfter(count);
    await click();
    await cut.reload();
    expect(await cut.run(contents), `after write ${count}`).toEqual(whole);
  }
});

test.for(PLACINGS)("%s undoes whole", async ([, gameId, prepare], { open }) => {
  const gm = await seated(open, gameId);
  const place = await prepare(gm);
  const before = await gm.run(contents);
  await place();
  expect(await gm.run(() => bench.refusal(bench.api.undo(bench.last)))).toBe("done");
  expect(await gm.run(contents)).toEqual(before);
});

test.for(PLACINGS)("%s happens once for two GMs", async ([, gameId, prepare], { open }) => {
  const [alone, gm] = [await seated(open, gameId), await seated(open, gameId)];
  await (
    await prepare(alone)
  )();
  const clicks = [await prepare(gm), await prepare(await gm.table.join("gm2", { lag: 30 }))];
  await Promise.all(clicks.map((click) => click()));
  expect(await gm.run(contents)).toEqual(await alone.run(contents));
});

const EDITS = {
  "a page": () => game.journal.getName("A Notice in Ribmarket").pages.contents[0].update({ "text.content": "Mine" }),
  "a new page": () =>
    game.journal.getName("A Notice in Ribmarket").createEmbeddedDocuments("JournalEntryPage", [{ name: "Mine" }]),
  "a scene's token": () => game.scenes.getName("2. The Dig").tokens.contents[0].update({ x: 0 }),
  "a token's own gold": () =>
    game.scenes
      .getName("2. The Dig")
      .tokens.find(({ actorLink }) => !actorLink)
      .actor.update({ "system.gold": 777 }),
};

test.for(Object.keys(EDITS))("the adventure is not undone once the GM has changed %s", async (edit, { gm }) => {
  await cardOf(gm).press(IMPORT);
  await gm.run(EDITS[edit]);
  const before = await gm.run(contents);
  const name = edit.includes("page") ? "A Notice in Ribmarket" : "2. The Dig";
  expect(await gm.run(() => bench.refusal(bench.api.undo(bench.last)))).toEqual(said(`${name} has been changed`));
  expect(await gm.run(contents)).toEqual(before);
});

test("placed foes are not undone once the GM has given one of them something", async ({ open }) => {
  const gm = await seated(open, "terraMagia");
  await (
    await listFoes("Goblin")(gm)
  )();
  const answer = await gm.run(async () => {
    await canvas.scene.tokens.contents.at(-2).actor.createEmbeddedDocuments("Item", [{ name: "Map", type: "gear" }]);
    return bench.refusal(bench.api.undo(bench.last));
  });
  expect(answer).toMatch(/Goblin.* has been changed/);
});
