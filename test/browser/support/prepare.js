/** Runs once before the browser's tests, and leaves what every worker serves. */
import { writeFile } from "node:fs/promises";
import { setup as buildTable } from "../../table/support/build.js";
import { readSetup } from "../../table/support/files.js";
import { bundle } from "./bundle.js";
import { PREPARED, readExample } from "./server.js";
import { storedWorlds } from "./worlds.js";

export default async function prepare() {
  const [scripts] = await Promise.all([bundle(), buildTable()]);
  const setup = { ...readSetup(), world: readExample() };
  await writeFile(PREPARED, JSON.stringify({ scripts, setup, worlds: await storedWorlds(setup.packs, setup.world) }));
}
