/** The statuses on a token's HUD, beside modules that add their own and under one that translates. */
import { exampleWorld, expect, test, worldOf } from "./support/fixtures.js";

const statusIds = () => CONFIG.statusEffects.map(({ id }) => id);

test("v14 keeps statuses by id, empties them before an assignment, and cannot list an id twice", async ({ gm }) => {
  const seen = await gm.run(() => {
    CONFIG.statusEffects.soaked = { id: "soaked", name: "Soaked" };
    const found = [
      CONFIG.statusEffects.at(-1).name,
      CONFIG.statusEffects.dead.id,
      Object.keys(CONFIG.statusEffects).at(-1),
    ];
    const same = CONFIG.statusEffects;
    CONFIG.statusEffects = same;
    return [...found, CONFIG.statusEffects.length];
  });
  expect(seen).toEqual(["Soaked", "dead", "soaked", 0]);
  const twice = () => CONFIG.statusEffects.push({ id: "wet" }, { id: "wet" }) && Object.values(CONFIG.statusEffects);
  await expect(gm.run(twice)).rejects.toThrow("duplicate entries");
});

test.for([13, 14])("v%i: a module's statuses stay, whenever it adds them", async (core, { open }) => {
  const table = open(exampleWorld(), { core });
  table.onSystemLoaded = ({ globals: { CONFIG, Hooks } }) => {
    const add = (id) => CONFIG.statusEffects.push({ id, name: id, img: "" });
    add("onLoad");
    for (const hook of ["init", "setup", "ready"]) Hooks.on(hook, () => add(hook));
    Hooks.on("init", () => add("effect-soaked"));
  };
  const gm = await table.join("gm");
  const nameOfSoaked = () => CONFIG.statusEffects.filter(({ id }) => id === "effect-soaked").map(({ name }) => name);
  const before = await gm.run(statusIds);
  expect(before).toEqual(expect.arrayContaining(["onLoad", "init", "setup", "ready", "dead", "effect-burning"]));
  expect(before).not.toContain("sleep");

  await gm.run(() => Item.create({ name: "Soaked", type: "effect" }));
  expect(await gm.run(nameOfSoaked)).toEqual(["Soaked"]);
  await gm.run(() => game.items.getName("Soaked").delete());
  expect(await gm.run(nameOfSoaked)).toEqual(["effect-soaked"]);
  expect((await gm.run(statusIds)).sort()).toEqual(before.sort());
});

test("a player's HUD follows who may see a compendium", async ({ gm, join }) => {
  const player = await join("player1");
  for (const [level, isOffered] of [
    ["NONE", false],
    ["OBSERVER", true],
  ]) {
    await gm.run((PLAYER) => game.packs.get("terra-magia.conditions").configure({ ownership: { PLAYER } }), level);
    expect((await player.run(statusIds)).includes("effect-burning")).toBe(isOffered);
  }
});

/** Does to a tab's compendiums what Babele does once the world is ready. */
async function translate(language) {
  for (const pack of game.packs.filter(({ documentName }) => documentName === "Item"))
    for (const entry of pack.index.filter(({ type }) => /effect/i.test(type))) {
      const [originalName, name] = [entry.name, `${language} ${[...entry.name].reverse().join("")}`];
      (await pack.getDocument(entry._id)).updateSource({ name, flags: { babele: { originalName } } });
      Object.assign(entry, { name, originalName });
    }
  Hooks.callAll("babele.ready");
}

const CONDITIONS = [
  ["terraMagia", "character", "blind", "dednilB"],
  ["terraMagia", "character", "effect-burning", "gninruB"],
  ["magitech", "magitechCharacter", "prone", "enorP"],
  ["titanMage", "titanCharacter", "invisible", "elbisivnI"],
];

test.for(CONDITIONS)("%s, %s: %s keeps its id and its rules in each user's language", async (row, { open }) => {
  const [gameId, type, id, word] = row;
  const table = open(worldOf(gameId));
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const before = await player.run(statusIds);
  await gm.run(translate, "fr");
  await player.run(translate, "de");
  expect((await player.run(statusIds)).sort()).toEqual(before.sort());
  expect(await player.run((key) => CONFIG.statusEffects[key].name, id)).toBe(`de ${word}`);

  await gm.run((kind) => Actor.create({ name: "Hero", type: kind, ownership: { default: 3 } }), type);
  const toggle = async (key) => {
    await bench.actor("Hero").toggleStatusEffect(key);
    return [bench.actor("Hero").items.map(({ name }) => name), [...bench.actor("Hero").statuses]];
  };
  expect(await player.run(toggle, id)).toEqual([[`fr ${word}`], [id]]);
  expect(await player.run(toggle, id)).toEqual([[], []]);
});

test("a link finds a translated effect by either name", async ({ gm }) => {
  await gm.run(translate, "fr");
  const find = (words) => source("kernel/table/effects/statuses.ts").takeEffect(words)[0]?.name;
  expect([await gm.run(find, ["burning"]), await gm.run(find, ["fr", "gninrub"])]).toEqual(Array(2).fill("fr gninruB"));
});

test("a translated effect that is duplicated or renamed is an effect of its own", async ({ gm }) => {
  await gm.run(translate, "fr");
  const added = async () => (await gm.run(statusIds)).filter((id) => /gninrub|gel|burning/.test(id)).sort();
  await gm.run(async () => Item.create(game.items.fromCompendium(await bench.fromPack("conditions", "fr gninruB"))));
  expect(await added()).toEqual(["effect-burning"]);
  await gm.run(() =>
    game.items.getName("fr gninruB").clone({ name: "fr gninruB (Copy)" }, { save: true, addSource: true }),
  );
  expect(await added()).toEqual(["effect-burning", "effect-frgninrubcopy"]);
  await gm.run(() => game.items.getName("fr gninruB").update({ name: "Givre" }));
  await gm.run(() => game.items.getName("Givre").update({ name: "Gel" }));
  expect(await added()).toEqual(["effect-burning", "effect-frgninrubcopy", "effect-gel"]);
});
