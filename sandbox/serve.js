import { existsSync } from "node:fs";
import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import peggy from "peggy";
import sirv from "sirv";
import { mergeObject } from "./common/objects.js";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const beside = (name) => path.dirname(createRequire(import.meta.url).resolve(name));
const readJson = async (file) => JSON.parse(await readFile(file, "utf8"));

/** An older system declares its types, and what each starts with, in `template.json`. */
async function readModel(system, manifest) {
  const file = path.join(system, "template.json");
  const model = {};
  for (const [name, { types = [], templates, ...own }] of Object.entries(existsSync(file) ? await readJson(file) : {}))
    for (const type of types) {
      const { templates: used = [], ...data } = own[type] ?? {};
      (model[name] ??= {})[type] = [...used.map((id) => templates[id]), data].reduce(mergeObject, {});
      ((manifest.documentTypes ??= {})[name] ??= {})[type] ??= {};
    }
  return model;
}

/** Reads a compiled pack from a copy, since opening a LevelDB locks it and writes to it. */
async function readPack(folder) {
  if (!existsSync(folder)) {
    console.warn(`The compendium ${folder} has not been built, and is served empty.`);
    return [];
  }
  const scratch = await mkdtemp(path.join(tmpdir(), "sandbox-pack-"));
  try {
    const [db, out] = [path.join(scratch, "db"), path.join(scratch, "out")];
    await cp(folder, db, { recursive: true });
    await extractPack(db, out);
    return await Promise.all((await readdir(out)).map((name) => readJson(path.join(out, name))));
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** What a tab needs to know of a built system folder before it loads any of its files. */
export async function readSystem(system) {
  const manifest = await readJson(path.join(system, "system.json"));
  const packs = Object.fromEntries(
    await Promise.all(
      (manifest.packs ?? []).map(async (pack) => [
        `${manifest.id}.${pack.name}`,
        await readPack(path.join(system, pack.path)),
      ]),
    ),
  );
  const model = await readModel(system, manifest);
  return { manifest, model, packs };
}

/** The source of the module that parses dice formulas. */
export const diceParser = async () =>
  peggy.generate(await readFile(path.join(HERE, "client/dice/formula.peggy"), "utf8"), {
    output: "source",
    format: "es",
  });

/** Answers a tab's requests for a built system folder, which `readSystem` has read as `setup`. */
export async function responder(system, setup) {
  const generated = {
    "/setup.json": ["application/json", JSON.stringify(setup)],
    "/dice-parser.js": ["text/javascript", await diceParser()],
  };
  const mounts = Object.entries({
    [`/systems/${setup.manifest.id}`]: system,
    "/lib/handlebars": beside("handlebars/dist/handlebars.min.js"),
    "/lib/dompurify": beside("dompurify"),
    "/lib/idb-keyval": beside("idb-keyval"),
    "/lib/fontawesome": beside("@fortawesome/fontawesome-free/package.json"),
    "": HERE,
  }).map(([prefix, folder]) => [prefix, sirv(folder, { dev: true })]);

  return (request, response) => {
    // Foundry's own art is not ours to serve, so one picture stands for all of it.
    if (/^\/(icons|ui)\//.test(request.url)) request.url = "/placeholder.svg";
    const [type, body] = generated[request.url] ?? [];
    if (body) return response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(body);
    const [prefix, send] = mounts.find(([start]) => request.url.startsWith(`${start}/`)) ?? mounts.at(-1);
    request.url = request.url.slice(prefix.length);
    return send(request, response);
  };
}

/** Listens on loopback, and resolves to the address. */
export async function listen(port, respond) {
  const server = createServer(respond);
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  return `http://127.0.0.1:${server.address().port}/`;
}

/**
 * Serves a built system folder, and resolves to its address. A profile that has no world gets `stored`, or else the
 * example that `world` describes.
 */
export const serve = async ({ system, port, world = {}, stored }) =>
  listen(port, await responder(system, { ...(await readSystem(system)), world, stored }));
