/** Bundles the sandbox's core and the system for tabs that run in Node. The compendiums come from `npm run build`. */
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { build } from "vite";
import { diceParser, readSystem } from "../../../sandbox/serve.js";
import { DIST, ROOT } from "../../../tools/paths.js";
import { CACHE } from "./files.js";

/** The modules that a browser gets from the sandbox's server, or has no use for here. */
const SUPPLIED = [
  [/dice-parser\.js$/, diceParser],
  [/purify\.es\.mjs$/, () => "export default globalThis.DOMPurify;"],
  [/\.scss$/, () => ""],
];

const supplied = {
  name: "supplied",
  enforce: "pre",
  resolveId(name) {
    const index = SUPPLIED.findIndex(([pattern]) => pattern.test(name));
    return index < 0 ? undefined : `\0supplied${index}`;
  },
  load: (id) => SUPPLIED[/^\0supplied(\d)$/.exec(id)?.[1]]?.[1](),
};

const bundle = (name, entry) =>
  build({
    root: ROOT,
    configFile: false,
    logLevel: "error",
    plugins: [supplied],
    build: {
      target: "es2023",
      outDir: CACHE,
      emptyOutDir: false,
      minify: false,
      lib: { entry: path.join(import.meta.dirname, entry), formats: ["iife"], name, fileName: () => `${name}.js` },
      rolldownOptions: { output: { keepNames: true, comments: false } },
    },
  });

export async function setup() {
  await mkdir(CACHE, { recursive: true });
  await Promise.all([
    bundle("core", "in-tab/core.js"),
    bundle("system", "in-tab/system.js"),
    readSystem(DIST).then((found) => writeFile(path.join(CACHE, "setup.json"), JSON.stringify(found))),
  ]);
}
