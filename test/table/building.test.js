/** What the builders leave behind, and how the example characters grow. */
import { newWorld } from "../../sandbox/server/new-world.js";
import { shippedExample } from "../support/example.js";
import { cardOf, dialogOf, sheetOf } from "./support/drawn.js";
import { readSetup } from "./support/files.js";
import { expect, test, worldOf } from "./support/fixtures.js";
import { leave } from "./support/playing.js";

const TYPES = {
  terraMagia: "character",
  titanMage: "titanCharacter",
  magitech: "magitechCharacter",
  terrin: "terrinCharacter",
};

/** A player's blank character, with a token on the map. */
async function withBlank(open, gameId) {
  const table = open(worldOf(gameId));
  const gm = await table.join("gm");
  const actor = await gm.run(async (type) => {
    bench.blank = await Actor.create({ name: "Blank", type, ownership: bench.ownedBy("Player 1") });
    await bench.place(bench.blank);
    return bench.blank;
  }, TYPES[gameId]);
  const player = await table.join("player1");
  return { gm, player, actor, sheet: await sheetOf(player, actor.uuid) };
}

const toStep = (tab, name) => dialogOf(tab).part(".tm-tabs").press(name);
const looksOf = (gm) =>
  gm.run(() =>
    game.scenes.contents
      .flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === bench.blank.id))
      .map(({ name, texture }) => [name, texture.src]),
  );

const NEEDED = {
  async terrin(tab) {
    await tab.fill({ "High concept": "Spy" });
  },
  titanMage: (tab) => tab.fill({ Bereft: true }),
};

test.for(Object.keys(TYPES))("%s: tokens take a built character's name and picture, and Undo", async (id, { open }) => {
  const { gm, player, actor, sheet } = await withBlank(open, id);
  const blank = actor.img;
  await gm.run(async () => {
    const [token] = bench.tokens("Blank");
    await bench.fight(token);
    const tokens = [{}, { name: "The Stranger" }, { texture: { src: "mask.webp" } }];
    const scene = await Scene.create({ name: "Elsewhere" });
    await scene.createEmbeddedDocuments(
      "Token",
      tokens.map((own) => ({ ...token.toObject(), ...own })),
    );
  });
  const before = await looksOf(gm);
  await sheet.press("Build a character");
  await NEEDED[id]?.(player);
  await toStep(player, "Name");
  await player.fill({ Name: "Nia", "Portrait 3": true });
  await player.confirm();
  const { img } = actor;
  expect(img).not.toBe(blank);
  expect(await looksOf(gm)).toEqual([
    ["Nia", img],
    ["Nia", img],
    ["The Stranger", img],
    ["Nia", "mask.webp"],
  ]);
  expect(await gm.run(() => game.combat.combatants.map(({ name }) => name))).toEqual(["Nia"]);
  await gm.run(() => bench.place(bench.blank));
  await cardOf(player).press("Undo");
  expect((await looksOf(gm)).sort()).toEqual([...before, ["Blank", blank]].sort());
  expect([actor.prototypeToken.name, actor.prototypeToken.texture.src]).toEqual(["Blank", blank]);
});

test("tokens follow a player's macro through two quick changes, and a foe's token keeps its name", async ({ open }) => {
  const { gm, player, actor } = await withBlank(open, "terraMagia");
  await player.run(async () => {
    const own = bench.actor("Blank");
    await own.update({ name: "Ada", img: "ada.webp" });
    await own.update({ name: "Bo" });
  });
  expect([await looksOf(gm), actor.prototypeToken.name]).toEqual([[["Bo", "ada.webp"]], "Bo"]);
  await gm.run(() => bench.actor("Goblin").update({ name: "Assassin" }));
  expect(await gm.run(() => bench.tokens("Goblin").length)).toBe(3);
});

test("tokens catch up with a character that was renamed while no GM was online", async ({ open }) => {
  const { gm, player } = await withBlank(open, "terraMagia");
  await leave(gm);
  await player.run(async () => {
    const own = bench.actor("Blank");
    await own.update({ name: "Ada" });
    await own.update({ name: "Bo", img: "bo.webp" });
  });
  await gm.reload();
  expect(await gm.run(() => bench.tokens("Bo").map(({ texture }) => texture.src))).toEqual(["bo.webp"]);
  await gm.run(() => bench.tokens("Bo")[0].update({ name: "Blank" }));
  await gm.reload();
  expect(await gm.run(() => bench.tokens("Blank").length)).toBe(1);
});

test("an unlinked token of a character follows its own actor, and leaves the others", async ({ open }) => {
  const { gm } = await withBlank(open, "terraMagia");
  await gm.run(async () => {
    const token = await bench.place(bench.blank, { actorLink: false });
    await token.actor.update({ name: "Twin" });
  });
  expect((await looksOf(gm)).map(([name]) => name)).toEqual(["Blank", "Twin"]);
});

test("a list that is cut short says so, and shows the rest on a press", async ({ open }) => {
  const { player, sheet } = await withBlank(open, "terraMagia");
  await sheet.press("Build a character");
  await toStep(player, "Equipment");
  const dialog = dialogOf(player);
  const [, count] = (await dialog.text()).match(/Showing 30 of (\d+)/);
  await dialog.press("Show more");
  expect(await dialog.all(".tm-choice")).toHaveLength(Number(count));
  expect(await dialog.text()).not.toMatch(/Show(ing| more)/);
  await player.fill({ Search: "zzz" });
  expect(await dialog.text()).toContain("Nothing here has that in its name.");
});

test("Terrin's builder gives a magic's entries the names that were typed, and no others", async ({ open }) => {
  const { player, actor, sheet } = await withBlank(open, "terrin");
  await sheet.press("Build a character");
  await player.fill({ "High concept": "Spy" });
  await toStep(player, "Magic");
  await player.fill({ Sorcery: true, Alchemy: true, "Manifestation 1": " Water " });
  expect(player.dialog.view.problem).toBe("Name your two manifestations.");
  expect(player.dialog.view.isTouched).toBe(false);
  await player.fill({ "Manifestation 2": "water" });
  expect(player.dialog.view.problem).toMatch(/water/i);
  await player.fill({ "Manifestation 2": "x".repeat(201) });
  expect(player.dialog.view.problem).toBe("Manifestation 2 can have at most 200 characters.");
  await player.fill({ "Manifestation 2": "Ash", "What manifestation 2 does": "<b>Chokes</b>" });
  await player.fill({ "Formula 2": "Fog", "The Function of formula 2": "A Grey Cloud" });
  while (player.dialog) await player.confirm();
  const { terrinManifestation, terrinFormula } = actor.itemTypes;
  expect(terrinManifestation.map(({ name }) => name)).toEqual(["Water", "Ash"]);
  expect(terrinManifestation[1].system.description).toContain("&lt;b&gt;Chokes");
  expect(terrinFormula.map(({ name, system }) => [name, system.function])).toEqual([["Fog", "A Grey Cloud"]]);
});

test("a magic that is taken on the sheet asks for its names too", async ({ open }) => {
  const { player, actor } = await withBlank(open, "terrin");
  await (await sheetOf(player, actor.uuid, "Magic")).press("Take a magic");
  await player.fill({ Magic: "Enchanting" });
  expect(player.dialog.view.problem).toBe("Name your artifact.");
  await player.fill({ "Your artifact": "Compass" });
  await player.confirm();
  expect(actor.itemTypes.terrinArtifact.map(({ name }) => name)).toEqual(["Compass"]);
});

test.for([
  [{}, "Sidearm", "ranged"],
  [{ "Shock Maul": true, "What you call it": "Doorknocker" }, "Doorknocker", "melee"],
])("Magitech's builder gives a weapon that can be rolled: %j", async ([answers, name, skill], { open }) => {
  const { gm, player, actor, sheet } = await withBlank(open, "magitech");
  await sheet.press("Build a character");
  await toStep(player, "Weapon");
  await player.fill(answers);
  while (player.dialog) await player.confirm();
  const [weapon] = actor.itemTypes.magitechWeapon;
  expect(weapon).toMatchObject({ name, system: { skill, damage: 4, description: expect.stringContaining("ours") } });
  await (await sheetOf(gm, actor.uuid)).press(new RegExp(`^${name}`), { shiftKey: true });
  expect([await cardOf(gm).text(), gm.notices]).toEqual([expect.stringMatching(`${name}.*Success.*4 Base damage`), []]);
});

test.for([
  ["terraMagia", "Level up", (actor) => bench.tm.create(actor).then(() => bench.tm.awardLevel(actor))],
  [
    "titanMage",
    "Level up",
    (actor) => bench.api.titanMage.create(actor, { class: "bereft", stats: ["power", "reflex"] }),
  ],
  ["magitech", "Spend XP", (actor) => actor.update({ "system.skills.ranged.rank": 1, "system.xp": 9 })],
])("%s: %s is on every tab, once", async ([id, name, prepare], { open }) => {
  const { gm, actor, sheet } = await withBlank(open, id);
  expect(await sheet.buttons()).not.toContain(name);
  await gm.run(prepare, actor);
  for (const tab of await sheet.texts(".tm-tab")) {
    await sheet.part(".tm-tabs").press(tab);
    expect([tab, (await sheet.buttons()).filter((one) => one === name)]).toEqual([tab, [name]]);
  }
});

test("the example's goblins are numbered, and its characters' pools follow the formulas", async ({ open }) => {
  const gm = await open(newWorld(readSetup().packs, shippedExample())).join("gm");
  const told = await gm.run(async () => {
    const ilse = bench.actor("Ilse");
    const pools = () => [ilse.system.vp.max, ilse.system.mp.max];
    const before = pools();
    await bench.tm.levelUp(ilse, { stats: { endurance: 1 } });
    const names = game.combat.turns.map(({ name }) => name).filter((name) => name.startsWith("Goblin"));
    return { before, after: pools(), names };
  });
  // A level gives 2 VP and 1 MP, and a point of Endurance 2 VP more.
  expect(told).toEqual({ before: [12, 16], after: [16, 17], names: ["Goblin (1)", "Goblin (2)", "Goblin (3)"] });
});

test("no character in a compendium has a typed maximum that a formula would give", () => {
  const characters = Object.values(readSetup().packs).flatMap((pack) =>
    pack.filter(({ type }) => type === "character"),
  );
  const typed = characters.filter(({ system }) =>
    ["hp", "vp", "mp"].some((pool) => Number.isInteger(system[pool]?.base)),
  );
  expect([characters.length >= 10, typed.map(({ name }) => name)]).toEqual([true, []]);
});
