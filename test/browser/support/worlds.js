/** The worlds that the browser's tests start from, played into being on the table in Node. */
import { newWorld } from "../../../sandbox/server/new-world.js";
import { STAGES } from "../../support/stages.js";
import { Table } from "../../table/support/table.js";
import { translate } from "./translation.js";

/** The world as the GM's tab leaves it. */
function closed(table) {
  if (table.errors.length) throw new Error(table.errors.join("\n"));
  const world = table.dump();
  // The next tab would wait for an answer from this one, as it does after a crash.
  world.settings = world.settings.filter(({ key }) => key !== "terra-magia.writer");
  // The table's clock is not the browser's, and a new card must come after these.
  for (const [index, message] of world.messages.entries())
    message.timestamp = Date.now() - world.messages.length + index;
  return world;
}

/** For each game: `unopened`, which no GM has seen; `opened`, which is set up; and the tour's `staged`, whose `cast` is its actors' UUIDs. */
export async function storedWorlds(packs, example) {
  const worlds = {};
  for (const [gameId, stage] of Object.entries(STAGES)) {
    const unopened = newWorld(packs, example);
    if (gameId !== "terraMagia")
      unopened.settings.push({ _id: "chosenGame000000", key: "terra-magia.game", value: JSON.stringify(gameId) });
    const table = new Table(unopened);
    const gm = await table.join("gm");
    const opened = closed(table);
    // Some words are stored in the language of whoever acts, so the stage is played in the tour's.
    const { i18n } = gm.globals.game;
    i18n.translations = JSON.parse(JSON.stringify(i18n.translations), translate);
    await gm.run(() => bench.seed(7));
    const cast = (await gm.run(stage)).map(({ uuid }) => uuid);
    worlds[gameId] = { unopened, opened, staged: closed(table), cast };
  }
  return worlds;
}
