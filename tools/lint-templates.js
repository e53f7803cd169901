/** Checks the layout of every template. With `--write`, it first indents them. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./paths.js";
import { indented, layoutFaults } from "./template-layout.js";

const folder = path.join(ROOT, "templates");
for (const name of readdirSync(folder, { recursive: true }).filter((one) => one.endsWith(".hbs"))) {
  const file = path.join(folder, name);
  if (process.argv.includes("--write")) writeFileSync(file, indented(readFileSync(file, "utf8")));
  for (const fault of layoutFaults(readFileSync(file, "utf8"))) {
    console.error(`${path.relative(ROOT, file)}:${fault}`);
    process.exitCode = 1;
  }
}
