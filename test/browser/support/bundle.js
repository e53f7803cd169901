/** The sandbox and the system's templates in a few files, where `npm start` serves over two hundred. */
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import Handlebars from "handlebars";
import { build } from "vite";
import { diceParser } from "../../../sandbox/serve.js";
import { DIST, ROOT, SYSTEM_ID } from "../../../tools/paths.js";

const SANDBOX = path.join(ROOT, "sandbox");
/** What the sandbox's server supplies under these addresses. */
const LIBRARIES = [
  [/lib\/dompurify\//, "dompurify"],
  [/lib\/idb-keyval\//, "idb-keyval"],
];

const supplied = {
  name: "supplied",
  enforce: "pre",
  resolveId(name, importer) {
    if (name.endsWith("dice-parser.js")) return "\0dice-parser";
    const [, library] = LIBRARIES.find(([address]) => address.test(name)) ?? [];
    return library && this.resolve(library, importer);
  },
  load: (id) => (id === "\0dice-parser" ? diceParser() : undefined),
};

async function script(entry) {
  const [{ output }] = await build({
    root: ROOT,
    configFile: false,
    logLevel: "error",
    plugins: [supplied],
    build: {
      target: "es2023",
      write: false,
      minify: false,
      dynamicImportVarsOptions: { exclude: [/./] },
      lib: { entry, formats: ["es"] },
      rolldownOptions: { output: { keepNames: true, comments: false } },
    },
  });
  return output[0].code;
}

/** A script that hands the sandbox each template, already compiled, where it would fetch and compile one. */
async function templates() {
  const folder = path.join(DIST, "templates");
  const entries = [];
  for (const file of (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(".hbs"))) {
    const compiled = Handlebars.precompile(await readFile(path.join(folder, file), "utf8"), { preventIndent: true });
    entries.push(`"systems/${SYSTEM_ID}/templates/${file.replaceAll(path.sep, "/")}": () => (${compiled})`);
  }
  function install(ready) {
    const [{ fetch }, { compile }] = [window, Handlebars];
    // A template's address stands for its text.
    window.fetch = async (url, ...rest) => (url in ready ? { ok: true, text: async () => url } : fetch(url, ...rest));
    Handlebars.compile = (text, options) => {
      if (!(text in ready)) return compile(text, options);
      let template;
      return (...inputs) => (template ??= Handlebars.template(ready[text]()))(...inputs);
    };
  }
  return `(${install})({${entries}});`;
}

/** The text of each file that stands in for one of the sandbox's, by its address. */
export async function bundle() {
  const handlebars = fileURLToPath(new URL("../../../node_modules/handlebars/dist/handlebars.min.js", import.meta.url));
  return {
    "/client/boot.js": await script(fileURLToPath(new URL("bundle-entry.js", import.meta.url))),
    "/client/connection.js": 'export { ask } from "./boot.js";',
    "/client/canvas/grid.js": 'export { freeSpace } from "../boot.js";',
    "/server/worker.js": await script(path.join(SANDBOX, "server/worker.js")),
    "/lib/handlebars/handlebars.min.js": `${await readFile(handlebars, "utf8")}\n${await templates()}`,
  };
}
