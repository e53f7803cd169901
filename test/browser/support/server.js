import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { listen, readSystem, responder } from "../../../sandbox/serve.js";
import { DIST, ROOT, SYSTEM_ID } from "../../../tools/paths.js";
import { testExample } from "../../support/example.js";
import { withWatchedImports } from "./settling.js";

export const PREPARED = path.join(ROOT, ".cache/browser.json");

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** Most tests start a fight of their own, so the example's is left out. */
export const readExample = () => testExample();

/** Answers as the sandbox's own server does, but with the system's imports watched and with any `scripts` in place of files. */
async function responderWith(system, setup, scripts = {}) {
  const folder = path.join(DIST, "scripts");
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".mjs")))
    scripts[`/systems/${SYSTEM_ID}/scripts/${file}`] = withWatchedImports(
      readFileSync(path.join(folder, file), "utf8"),
    );
  const respond = await responder(system, setup);
  return (request, response) =>
    request.url in scripts
      ? response.setHeader("content-type", "text/javascript").end(scripts[request.url])
      : respond(request, response);
}

/** The sandbox file by file, as `npm start` serves it. */
export const serveExample = async () =>
  listen(0, await responderWith(DIST, { ...(await readSystem(DIST)), world: readExample() }));

/** The bundled sandbox. A profile that has no world gets the one that `offer` was last given. */
export async function serveBundle(system = DIST, ownSetup = undefined) {
  const { scripts, worlds, setup } = readJson(PREPARED);
  const respond = await responderWith(system, ownSetup ?? setup, scripts);
  let stored;
  const address = await listen(0, (request, response) => {
    // Only the worker reads the stored world, and it needs nothing else.
    if (stored && request.url === "/setup.json" && request.headers.referer.endsWith("/worker.js"))
      return response.setHeader("content-type", "application/json").end(JSON.stringify({ stored }));
    // Nothing else changes during a run.
    if (request.url !== "/setup.json") response.setHeader("cache-control", "max-age=3600, immutable");
    return respond(request, response);
  });
  return { address, worlds, offer: (world) => (stored = world) };
}
