/** Export Data and Import Data, for a document in the sidebar. */
import { saveDataToFile } from "../ui/dom.js";

/** These say where a document is in its own world, so they neither leave with it nor come with a file. */
const LOCAL = ["_id", "folder", "sort", "ownership"];

const withoutLocal = (data) => Object.fromEntries(Object.entries(data).filter(([key]) => !LOCAL.includes(key)));

export function exportToJSON(document) {
  const data = withoutLocal(document.toObject());
  data._stats.exportSource = {
    worldId: game.world.id,
    uuid: document.uuid,
    coreVersion: game.version,
    systemId: game.system.id,
    systemVersion: game.system.version,
  };
  const name = ["fvtt", document.documentName, document.name.slugify(), document.id].join("-");
  saveDataToFile(JSON.stringify(data, null, 2), "application/json", `${name}.json`);
}

/** The file is migrated and checked as a whole document, and then replaces what was there in one update. */
export async function importFromJSON(document, json) {
  const read = new document.constructor(withoutLocal(JSON.parse(json)));
  await document.update(withoutLocal(read.toObject()), { diff: false, recursive: false });
  return document;
}
