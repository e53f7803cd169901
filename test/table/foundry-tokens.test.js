/** Foundry shows no name on a token, turns it as it moves and puts it at elevation 0, unless it is told otherwise. */
import { STAGES } from "../support/stages.js";
import { readSetup } from "./support/files.js";
import { exampleWorld, expect, storedWorld, test } from "./support/fixtures.js";

const NAMED_AND_UPRIGHT = { displayName: 30, lockRotation: true };
const lookOf = ({ displayName, lockRotation }) => ({ displayName, lockRotation });

test("every new actor and every actor in a compendium has a token that is named and upright", async ({ gm }) => {
  const made = await gm.run(async (gameIds) => {
    const types = gameIds.flatMap((id) => bench.typesOf("Actor", id));
    const actors = await Actor.create(types.map((type) => ({ name: type, type })));
    return actors.map(({ prototypeToken }) => prototypeToken);
  }, Object.keys(STAGES));
  const shipped = Object.values(readSetup().packs).flatMap((pack) => pack.flatMap((one) => one.prototypeToken ?? []));
  expect([made.length > 8, shipped.length > 50]).toEqual([true, true]);
  for (const token of [...made, ...shipped]) expect(lookOf(token)).toEqual(NAMED_AND_UPRIGHT);
});

test("a copy keeps the token settings that its GM chose", async ({ gm }) => {
  const chosen = { displayName: 0, lockRotation: false };
  const copy = await gm.run(
    (prototypeToken) => bench.actor("Goblin").clone({ prototypeToken }, { save: true }),
    chosen,
  );
  expect(lookOf(copy.prototypeToken)).toEqual(chosen);
});

for (const core of [13, 14])
  test.for(["format-1", "format-2"])(
    `v${core}: the tokens of a %s world get their names once`,
    async (name, { open }) => {
      const world = storedWorld(name);
      const [topDown, labelled] = world.scenes[0].tokens;
      topDown.texture.src = "art/from-above.webp";
      labelled.displayName = 40;
      const packed = { ...world.actors[0], _id: "packed0000000000" };
      (world.compendiums ??= []).push({
        _id: "cast000000000000",
        name: "cast",
        label: "Cast",
        type: "Actor",
        actors: [packed],
      });
      const table = open(world, { core });
      const gm = await table.join("gm");

      const { actors, scenes, compendiums } = table.dump();
      const [first, second, ...placed] = scenes.flatMap(({ tokens }) => tokens);
      const prototypes = [...actors, ...compendiums.at(-1).actors].map(({ prototypeToken }) => prototypeToken);
      for (const token of [...placed, ...prototypes]) expect(lookOf(token)).toEqual(NAMED_AND_UPRIGHT);
      expect([first.displayName, Boolean(first.lockRotation)]).toEqual([30, false]);
      expect(lookOf(second)).toEqual({ displayName: 40, lockRotation: true });

      const chosen = { displayName: 0, lockRotation: false };
      await gm.run(async (look) => {
        await bench.actor("Goblin").update({ prototypeToken: look });
        await bench.tokens("Goblin")[0].update(look);
      }, chosen);
      await gm.reload();
      const after = await gm.run(() => [bench.actor("Goblin").prototypeToken, bench.tokens("Goblin")[0]]);
      expect(after.map(lookOf)).toEqual([chosen, chosen]);
    },
  );

test("a move turns a locked token's facing, lists each space, and is taken back as a teleport", async ({ gm }) => {
  const { moves, rotation, place } = await gm.run(async () => {
    const [token] = bench.tokens("Kaede");
    await bench.fight(token);
    const heard = [];
    Hooks.on("moveToken", (_token, movement) => heard.push(movement));
    await token.move(bench.space(6, 5), { autoRotate: true });
    await token.move(bench.space(6, 6));
    await token.revertRecordedMovement(heard[0].id);
    return { moves: heard, rotation: token.rotation, place: [token.x, token.y, token.movementHistory] };
  });
  const stepsOf = ({ passed }) => passed.waypoints.map(({ action, intermediate }) => (intermediate ? "by" : action));
  expect(moves.map(stepsOf)).toEqual([["by", "by", "walk"], ["walk"], ["displace"]]);
  expect(new Set(moves.map(({ id }) => id)).size).toBe(3);
  expect([rotation, place]).toEqual([270, [300, 500, []]]);
});

test.for([13, 14])("v%i: a summon appears at its summoner's height", async (core, { open }) => {
  const gm = await open(exampleWorld(), { core }).join("gm");
  const summoned = await gm.run(async () => {
    await bench.tokens("Ilse")[0].update({ elevation: 12 });
    const spell = await bench.give(bench.actor("Ilse"), "spells", "Call Hound");
    bench.dice("d20:20");
    await bench.tm.use(spell);
    return canvas.scene.tokens.contents.at(-1).toObject();
  });
  expect(summoned).toMatchObject({ name: "Scrap Hound", elevation: 12 });
});

test("on v14 the party is put on the floor of a scene's first level, and foes on the floor of the party's", async ({
  gm,
}) => {
  const { party, foe } = await gm.run(async () => {
    const levels = [
      { _id: "cellar0000000000", name: "Cellar", elevation: { bottom: -10, top: 0 } },
      { _id: "attic00000000000", name: "Attic", elevation: { bottom: 10, top: 20 } },
    ];
    const scene = await Scene.create({ name: "House", levels, initialLevel: levels[1]._id });
    (await bench.link("scene House"))();
    await bench.settled();
    const placed = scene.tokens.map(({ level, elevation }) => ({ level, elevation }));
    const flier = await scene.tokens.contents[0].update({ level: levels[0]._id, elevation: -4 });
    return { party: placed, foe: source("kernel/utils/versions.ts").levelFor(scene, flier) };
  });
  expect(party).toEqual(Array(4).fill({ level: "attic00000000000", elevation: 10 }));
  expect(foe).toEqual({ level: "cellar0000000000", elevation: -10 });
});
