import { cp, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build as bundle } from "vite";
import { DIST, ROOT, SYSTEM_ID } from "../paths.js";
import { copyFonts } from "./fonts.js";
import { writeIcons } from "./icons.js";
import { checkManifest } from "./manifest.js";
import { buildPacks } from "./packs.js";

/** Foundry finds a Roll's class, and a sheet's, by its name. */
const CLASS_NAMES = { class: true, function: false };

const readJson = async (file) => JSON.parse(await readFile(path.join(ROOT, file), "utf8"));
const copy = (names) =>
  Promise.all(names.map((name) => cp(path.join(ROOT, name), path.join(DIST, name), { recursive: true })));

/** A module lies in one script, so the part of fflate that only workbooks need would otherwise load at start. */
const ownCopyForWorkbooks = {
  name: "own-copy-for-workbooks",
  enforce: "pre",
  async resolveId(name, importer) {
    if (name === "fflate" && importer.endsWith("/workbook.ts"))
      return `${(await this.resolve(name, importer)).id}?workbooks`;
  },
};

export async function buildCode() {
  await bundle({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    plugins: [ownCopyForWorkbooks],
    build: {
      target: "es2023",
      // These have `light-dark()`, which would otherwise be rewritten into something that ignores Foundry's themes.
      cssTarget: ["chrome123", "firefox128", "safari17.5"],
      sourcemap: true,
      emptyOutDir: false,
      lib: { entry: "src/main.ts", formats: ["es"], fileName: () => `${SYSTEM_ID}.mjs`, cssFileName: SYSTEM_ID },

      minify: false,
      cssMinify: true,
      rolldownOptions: {
        // These do nothing as they load, so one that only a late script uses can go with it.
        treeshake: { moduleSideEffects: [{ test: /src\/.*\/(rules|engine|dialogs)\//, sideEffects: false }] },
        output: {
          // Whatever loads at start is one file, which the files that load on first use import in turn.
          codeSplitting: {
            groups: [{ name: "system", tags: ["$initial"], test: (id) => !id.endsWith("src/main.ts") }],
          },
          comments: false,
          chunkFileNames: "scripts/[name]-[hash].mjs",
          minify: { mangle: { keepNames: CLASS_NAMES }, compress: { keepNames: CLASS_NAMES } },
        },
      },
    },
  });
  await copy(["templates", "lang"]);
  await cp(path.join(ROOT, "assets/maps"), path.join(DIST, "maps"), { recursive: true });
  await writeIcons();
  await copyFonts();
}

export async function build() {
  const manifest = { ...(await readJson("system.json")), version: (await readJson("package.json")).version };
  await rm(DIST, { recursive: true, force: true });
  await buildCode();
  await copy(["LICENSE", "CREDITS.md", "CHANGELOG.md"]);
  await buildPacks(manifest);
  await cp(path.join(ROOT, "packs/titan-mage/LICENSE.md"), path.join(DIST, "packs/TITAN-MAGE-LICENSE.md"));
  await writeFile(path.join(DIST, "system.json"), JSON.stringify(manifest, null, 2));
  checkManifest(manifest, await readJson("lang/en.json"));
  return manifest;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await build();
