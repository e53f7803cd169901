import { emptyWorld } from "../../../sandbox/common/world.js";
import { USERS } from "../../../sandbox/server/new-world.js";
import { randomRules, RULE_BEARERS, ruleVocabulary } from "../../support/random-rules.js";
import { Table } from "../../table/support/table.js";
import { CASTS } from "./casts.js";
import { furnish } from "./furnish.js";
import * as secrets from "./secrets.js";

const built = new Map();

/** A game's world as JSON, and the items of its compendiums as an actor would store them. */
async function build(gameId, core) {
  const settings = [{ _id: "chosenGame000000", key: "terra-magia.game", value: JSON.stringify(gameId) }];
  const table = new Table({ ...emptyWorld(), users: Object.values(USERS), settings }, { core, seed: "furnishing" });
  const gm = await table.join("gm");
  await gm.run(
    (work) => work(),
    () => furnish(gm.globals, CASTS[gameId], secrets),
  );
  const library = await gm.run(
    async (packs) =>
      (await Promise.all(packs.map((name) => game.packs.get(`terra-magia.${name}`).getDocuments())))
        .flat()
        .map((item) => item.toObject()),
    CASTS[gameId].library ?? [],
  );
  const words = await gm.run(ruleVocabulary, RULE_BEARERS[gameId] ?? "");
  // An item as an actor would store it, with every field filled in.
  const stored = (data) => JSON.parse(JSON.stringify(new gm.globals.Item.implementation(data).toObject()));
  if (table.errors.length) throw new Error(table.errors.join("\n"));
  return { json: JSON.stringify(table.server.world), library, words, stored, now: table.clock.now };
}

/** A wall with a door in it runs between the characters and their foes, and a few more stand about. */
function someWalls(random) {
  const lines = [
    { c: [400, 0, 400, 300] },
    { c: [400, 300, 400, 400], door: 1, ds: random.pick([0, 1]) },
    { c: [400, 400, 400, 500], door: 2 },
    { c: [500, 400, 800, 400], dir: random.pick([0, 1, 2]) },
    { c: [100, 600, 450, 750], sight: 0 },
  ];
  const usual = { light: 20, move: 20, sight: 20, sound: 20, dir: 0, door: 0, ds: 0 };
  return random.some(lines, 4).map((wall, index) => ({ _id: `wall${index}`.padEnd(16, "x"), ...usual, ...wall }));
}

/** Each history has other things in its characters' hands. Most give everyone random rules, half have walls, and some have no stash yet, or a player with no character. */
export async function newWorld(gameId, core, random) {
  const key = `${gameId} ${core}`;
  if (!built.has(key)) built.set(key, await build(gameId, core));
  const { json, library, words, stored, now } = built.get(key);
  const world = JSON.parse(json);
  for (const { items } of world.actors.filter(
    ({ type, items }) => type === CASTS[gameId].types.character && items.length,
  ))
    items.push(...random.some(library, 4).filter(({ name }) => !items.some((held) => held.name === name)));
  if (words && random.chance(0.6))
    for (const [index, actor] of world.actors.filter(({ system, items }) => "hp" in system && items.length).entries()) {
      // What a foe's rule is called is a secret, unless players can come to own that foe.
      const isKept = !Object.values(actor.ownership).includes(3) && !actor.system.summonable;
      const name = isKept ? `${secrets.SECRET} Trick` : "Knack";
      const _id = `rules${index}`.padEnd(16, "x");
      actor.items.push(stored({ _id, name, type: RULE_BEARERS[gameId], system: randomRules(random, words) }));
    }
  if (random.chance(0.2)) world.actors = world.actors.filter(({ system }) => !system.isStash);
  if (random.chance(0.4)) world.users.findLast(({ character }) => character).character = null;
  if (random.chance(0.5)) for (const scene of world.scenes) scene.walls = someWalls(random);
  return { world, now };
}
