import { randomID } from "../common/objects.js";
import { emptyWorld } from "../common/world.js";

export const USERS = {
  gm: { _id: "gamemaster000001", name: "Gamemaster", role: 4 },
  gm2: { _id: "gamemaster000002", name: "Second GM", role: 4 },
  player1: { _id: "player0000000001", name: "Player 1", role: 1 },
  player2: { _id: "player0000000002", name: "Player 2", role: 1 },
};

/** Each of `example.actors` names a compendium actor, the user who plays it, and how many tokens it has. */
export function newWorld(packs, example) {
  const users = structuredClone(USERS);
  const actors = [];
  const tokens = [];
  for (const { pack, id, player, count = 1 } of example.actors ?? []) {
    const actor = {
      ...structuredClone(packs[pack].find(({ _id }) => _id === id)),
      folder: null,
      ownership: player ? { default: 1, [users[player]._id]: 3 } : { default: 0 },
    };
    if (player) users[player].character ??= id;
    actors.push(actor);
    tokens.push(
      ...Array.from({ length: count }, () => ({
        name: actor.name,
        ...actor.prototypeToken,
        _id: randomID(),
        actorId: id,
        delta: {},
      })),
    );
  }
  const scenes = [{ _id: randomID(), name: "Table", active: true, tokens }];
  return { ...emptyWorld(), users: Object.values(users), actors, scenes };
}
