/** Walls and doors: what they stop, and what is said of them. */
import { describe } from "vitest";
import { spiderFight } from "../support/maps.js";
import { test } from "./support/arena.js";
import { dialogOf, sheetOf } from "./support/drawn.js";
import { exampleWorld, expect, worldOf } from "./support/fixtures.js";
import { target } from "./support/playing.js";

/** `play` runs in the GM's tab, and resolves to what happens. */
const holds = (rule, right, play) => test(rule, async ({ arena }) => expect(await arena.gm.run(play)).toEqual(right));

/** Runs in a tab. A wall stands between two columns, across the whole scene. */
const wallAt = async ([column, more]) =>
  (await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [column * 100, 0, column * 100, 3000], ...more }]))[0].id;

describe("a target behind a wall", () => {
  test("gets a warning that follows the door, and calls a secret door a wall", async ({ arena: { gm, player } }) => {
    await gm.run(wallAt, [11, { door: 2 }]);
    await target(player, "Brute");
    await (await sheetOf(player, "Hero")).press(/^Sword/);
    expect(await dialogOf(player).texts(".tm-caution")).toEqual(["Brute is behind a wall."]);
    expect(await dialogOf(player).text()).not.toMatch(/door/i);
    expect(player.dialog.view.problem).toBeUndefined();
    await gm.run(() => canvas.scene.walls.contents[0].update({ ds: 1 }));
    expect(await dialogOf(player).texts(".tm-caution")).toEqual([]);
  });

  test("gets one as the centre of an area too", async ({ arena: { gm, player } }) => {
    await gm.run(wallAt, [13]);
    await gm.run(() =>
      bench.add("Hero", "Blast", "spell", { damage: "2", range: 20, area: { shape: "burst", size: 9 } }),
    );
    await target(player, "Imp");
    await (await sheetOf(player, "Hero")).press(/^Blast/);
    expect(await dialogOf(player).texts(".tm-caution")).toEqual(["The centre is behind a wall."]);
    expect(await dialogOf(player).text()).toContain("Caught: 1");
  });

  test("is no neighbour in Titan Mage", async ({ open }) => {
    const gm = await open(worldOf("titanMage")).join("gm");
    await gm.run(spiderFight);
    await gm.run(() => bench.tokens("Wolf Spider")[0].update(bench.space(3, 2)));
    const neighbours = () => source("kernel/data/index.ts").neighboursOf(bench.tokens("Wren")[0]).length;
    expect(await gm.run(neighbours)).toBe(1);
    await gm.run(wallAt, [3]);
    expect(await gm.run(neighbours)).toBe(0);
  });

  holds("is not so from another scene, and can be seen through glass", [true, true, false, false], async () => {
    const { hasLineOfSight, isBehindWall } = source("kernel/data/index.ts");
    const [hero] = bench.tokens("Hero");
    const [imp] = bench.tokens("Imp");
    const look = (token) => [
      isBehindWall(hero.actor.system, { model: token.actor.system, token }),
      hasLineOfSight(hero, token),
    ];
    await (await bench.wall(13))[0].update({ sight: 0 });
    const other = await Scene.create({ name: "Elsewhere" });
    return [...look(imp), ...look((await other.createEmbeddedDocuments("Token", [imp.toObject()]))[0])];
  });
});

describe("an area", () => {
  holds("stops at a wall, and so does its shape", [["Brute"], 1300], async () => {
    await bench.wall(13);
    const spell = await bench.add("Hero", "Lance", "spell", { damage: "2", area: { shape: "cone", size: 9 } });
    const card = await bench.tm.use(spell, { at: bench.tokens("Imp")[0] });
    await bench.idle();
    const { points } = canvas.scene.regions.contents[0].shapes[0];
    return [card.system.rows.map(({ who }) => who.name), Math.max(...points.filter((_, index) => index % 2 === 0))];
  });

  holds("that is put on a wall lies on its user's side", ["Brute"], async () => {
    await bench.wall(13);
    const spell = await bench.add("Hero", "Blast", "spell", { damage: "2", area: { shape: "burst", size: 2.5 } });
    await bench.walk("Hero", 8, 4);
    return (await bench.tm.use(spell, { at: { x: 1300, y: 1050 } })).system.rows.map(({ who }) => who.name);
  });

  test("that lasts spares those behind a shut door, and spreads when a player opens it", async ({
    arena: { gm, player },
  }) => {
    const look = () => [bench.hp("Imp")[0], Math.max(...canvas.scene.regions.contents[0].shapes[0].points)];
    await gm.run(wallAt, [14, { door: 1 }]);
    await gm.run(async () => {
      const system = { damage: "2", area: { shape: "square", size: 5, rounds: 3 } };
      await bench.begin();
      await bench.tm.use(await bench.add("Hero", "Embers", "spell", system), { at: { x: 1350, y: 1050 } });
      await bench.walk("Imp", 17);
      await bench.walk("Imp", 14);
    });
    expect(await gm.run(look)).toEqual([20, 1400]);
    await player.run(() => canvas.scene.walls.contents[0].update({ ds: 1 }));
    await gm.run(() => bench.walk("Imp", 17).then(() => bench.walk("Imp", 14)));
    expect(await gm.run(look)).toEqual([18, 1600]);
  });
});

describe.for([13, 14])("on v%i", (core) => {
  /** Runs in a tab. Kaede stands in column 3, and the first goblin in column 9. */
  const isWalledOff = () =>
    source("kernel/data/index.ts").isWallBetween(bench.tokens("Kaede")[0], bench.tokens("Goblin")[0]);

  test("every tab reads a wall afresh when it or the grid changes, with or without a canvas", async ({ open }) => {
    const table = open(exampleWorld(), { core });
    const gm = await table.join("gm");
    const player = await table.join("player1", { canvas: "off" });
    const seen = [await player.run(isWalledOff)];
    const id = await gm.run(wallAt, [6]);
    for (const change of [{}, { door: 1, ds: 1 }, { ds: 2 }, { dir: 1 }, { dir: 2 }, { move: 0 }, { move: 20 }]) {
      await gm.run((patch) => canvas.scene.updateEmbeddedDocuments("Wall", [patch]), { _id: id, ...change });
      seen.push(await player.run(isWalledOff));
    }
    await gm.run(() => canvas.scene.update({ "grid.size": 50 }));
    seen.push(await player.run(isWalledOff));
    await gm.run((gone) => canvas.scene.deleteEmbeddedDocuments("Wall", [gone]), id);
    seen.push(await player.run(isWalledOff));
    expect(seen).toEqual([false, true, false, true, false, true, false, true, true, false]);
  });

  test("a wall stops a move short, and an undo puts a pushed token back through a door that has been shut", async ({
    open,
  }) => {
    const gm = await open(exampleWorld(), { core }).join("gm");
    const places = await gm.run(async () => {
      const [kaede] = bench.tokens("Kaede");
      const [goblin] = bench.tokens("Goblin");
      const [door] = await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [600, 0, 600, 900], door: 1 }]);
      await kaede.move(bench.space(8, 5));
      const seen = [kaede.x];
      await door.update({ c: [1000, 0, 1000, 900], ds: 1 });
      await kaede.move(bench.space(8, 4));
      const triggers = [{ on: "hits", then: [{ do: "push", to: "other", formula: "2" }] }];
      await kaede.actor.createEmbeddedDocuments("Item", [{ name: "Shove", type: "perk", system: { triggers } }]);
      await goblin.actor.update({ "system.vp": { base: 99, value: 99 } });
      bench.dice("d20:19");
      await bench.tm.attack(bench.item("Kaede", "Arc Blade"), { targets: [goblin] });
      const card = bench.last;
      await bench.api.press(card, "apply").then(bench.idle);
      seen.push(goblin.x);
      await door.update({ ds: 0 });
      await bench.api.undo(card);
      return [...seen, goblin.x];
    });
    expect(places).toEqual([549, 1100, 900]);
  });
});

holds("a summon appears on its summoner's side of a wall", [14, 10], async () => {
  await bench.wall(16);
  const pet = await Actor.create({ name: "Pet", type: "npc", system: { summonable: true } });
  await bench.tm.use(await bench.add("Imp", "Call", "spell", { summons: pet.uuid }), { targets: [] });
  await bench.idle();
  const { x, y } = canvas.scene.tokens.find(({ name }) => name.startsWith("Pet"));
  return [x / 100, y / 100];
});

test("on v14 a wall counts only on its own levels", async ({ arena: { gm } }) => {
  const onLevels = async (levels) => {
    const [wall] = await bench.wall(11);
    await wall.update({ levels });
    const isSo = source("kernel/data/index.ts").isWallBetween(bench.tokens("Hero")[0], bench.tokens("Brute")[0]);
    return wall.delete().then(() => isSo);
  };
  expect(await gm.run(onLevels, ["upstairs00000000"])).toBe(false);
  expect(await gm.run(onLevels, ["upstairs00000000", "defaultLevel0000"])).toBe(true);
});

test("a player may open a door, and may not unlock, move or remove one", async ({ arena: { gm, player }, table }) => {
  await gm.run(wallAt, [12, { door: 1 }]);
  const tryTo = (patch) => {
    const [door] = canvas.scene.walls;
    return bench.refusal(patch ? door.update(patch) : door.delete());
  };
  expect(await player.run(tryTo, { ds: 1 })).toBe("done");
  for (const patch of [{ ds: 2 }, { c: [0, 0, 1, 1] }, null])
    expect(await player.run(tryTo, patch)).toContain("lacks permission");
  await gm.run(tryTo, { ds: 2 });
  expect(await player.run(tryTo, { ds: 1 })).toContain("lacks permission");
  table.errors.splice(0, Infinity, ...table.errors.filter((error) => !String(error).includes("lacks permission")));
});

test("on each of the adventure's maps everyone can be reached from the entrance, and the example's Dig has the same walls", async ({
  open,
}) => {
  const gm = await open(exampleWorld()).join("gm");
  const { unreached, dig, example } = await gm.run(async () => {
    const { Pathfinder } = source("kernel/rules/index.ts");
    const { terrainOf } = source("kernel/data/index.ts");
    const { sceneFrom } = source("kernel/features/adventure/scenes.ts");
    const { readAdventure } = source("kernel/features/adventure/import.ts");
    const { scenes } = await readAdventure(source("kernel/config/games.ts").activeGame().adventure);
    const linesOf = ({ walls }) => walls.map(({ c, door }) => [...c, door]);
    const found = { unreached: [], example: linesOf(canvas.scene) };
    for (const plan of scenes) {
      const scene = await Scene.create(sceneFrom(plan, () => bench.actor("Goblin")));
      const finder = new Pathfinder(terrainOf(scene, "metres"));
      const start = { x: plan.entrance[0], y: plan.entrance[1], z: 0, width: 1, height: 1 };
      for (const [x, y] of plan.tokens.flatMap(({ at }) => at))
        if (!scene.walls.size || !finder.routeTo(start, { x, y })) found.unreached.push([plan.id, x, y]);
      if (plan.id === "theDig") found.dig = linesOf(scene);
    }
    return found;
  });
  expect(unreached).toEqual([]);
  expect(example).toEqual(dig);
});

describe("a plan's marks", () => {
  const show = () => {
    const { showPlanMarks } = source("kernel/canvas/plan-marks.ts");
    showPlanMarks(
      [{ token: bench.tokens("Imp")[0], path: [bench.space(12, 10)], targets: bench.tokens("Hero"), areas: [] }],
      () => {},
    );
    return canvas.controls.children.length;
  };

  test("are drawn once for a GM, never for a player, and go with the scene", async ({ arena: { gm, player } }) => {
    expect([await gm.run(show), await gm.run(show), await player.run(show)]).toEqual([1, 1, 0]);
    await gm.run(() => game.scenes.getName("The Dig").view());
    expect(await gm.run(() => canvas.controls.children.length)).toBe(0);
  });

  test("that cannot be drawn are logged, and leave nothing behind", async ({ arena: { gm }, table }) => {
    await gm.run(() => {
      PIXI.Graphics.prototype.drawCircle = () => {
        throw new Error("No circles today");
      };
    });
    expect(await gm.run(show)).toBe(0);
    expect(table.errors.splice(0)).toEqual([expect.stringContaining("No circles today")]);
  });
});
