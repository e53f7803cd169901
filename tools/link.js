import { watch } from "node:fs";
import path from "node:path";
import { build, buildCode } from "./build/index.js";
import { link } from "./install.js";
import { ROOT } from "./paths.js";

const [folder] = process.argv.slice(2);
try {
  if (!folder) throw new Error("Usage: npm run link -- <Foundry data folder>");
  await build();
  console.log(
    `Linked at ${await link(path.resolve(process.env.INIT_CWD ?? ".", folder))}. Rebuilding on change; Ctrl+C stops it.`,
  );
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

// Packs are left alone, since a running Foundry holds their files open.
let timer;
let building = Promise.resolve();
const rebuild = () =>
  (building = building.then(buildCode).then(
    () => console.log("Rebuilt."),
    (error) => console.error(error.message),
  ));
for (const source of ["src", "styles", "templates", "lang"]) {
  watch(path.join(ROOT, source), { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(rebuild, 100);
  });
}
