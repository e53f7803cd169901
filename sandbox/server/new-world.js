import { mergeObject, randomID } from "../common/objects.js";
import { emptyWorld } from "../common/world.js";

export const USERS = {
  gm: { _id: "gamemaster000001", name: "Gamemaster", role: 4 },
  gm2: { _id: "gamemaster000002", name: "Second GM", role: 4 },
  player1: { _id: "player0000000001", name: "Player 1", role: 1 },
  player2: { _id: "player0000000002", name: "Player 2", role: 1 },
};

/** Everyone who can log in. A world gets its assistant when one first joins, so a stored world need not have one. */
export const LOGINS = { ...USERS, assistant: { _id: "assistant0000001", name: "Assistant", role: 3 } };

/**
 * Each of `example.actors` names a compendium actor, the user who plays it, the space of each of its tokens, and its
 * initiative and its combatants' flags if it is in the fight. Its `system` and `token` are laid over the actor's
 * and its tokens'. `example.scene` is the scene that they stand on.
 */
export function newWorld(packs, example) {
  const users = structuredClone(USERS);
  const actors = [];
  const scene = { _id: randomID(), name: "Table", active: true, ...example.scene, tokens: [] };
  const combatants = [];
  for (const { pack, id, player, at, initiative, flags = {}, system = {}, token: changes } of example.actors ?? []) {
    const actor = {
      ...structuredClone(packs[pack].find(({ _id }) => _id === id)),
      folder: null,
      ownership: player ? { default: 1, [users[player]._id]: 3 } : { default: 0 },
    };
    mergeObject(actor.system, system);
    if (player) users[player].character ??= id;
    actors.push(actor);
    for (const [index, [column, row]] of at.entries()) {
      const [x, y] = [column, row].map((spaces) => spaces * scene.grid.size);
      const { name = actor.name, appendNumber } = actor.prototypeToken;
      const own = { name: appendNumber ? `${name} (${index + 1})` : name, ...changes };
      const token = { ...actor.prototypeToken, ...own, _id: randomID(), actorId: id, x, y, delta: {} };
      scene.tokens.push(token);
      if (initiative)
        combatants.push({
          // Equal initiatives go by id, so these act in the order in which they are listed.
          _id: `combatant${String(combatants.length).padStart(7, "0")}`,
          actorId: id,
          tokenId: token._id,
          sceneId: scene._id,
          initiative,
          flags: structuredClone(flags),
        });
    }
  }
  const combats = combatants.length ? [{ _id: randomID(), active: true, scene: scene._id, combatants }] : [];
  return { ...emptyWorld(), users: Object.values(users), actors, scenes: [scene], combats };
}
