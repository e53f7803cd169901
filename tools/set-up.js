/** Installs the dependencies if they are missing or out of date, so that a fresh clone needs no other command. */
import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./paths.js";

const changed = (file) => statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json"))
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { cwd: ROOT, stdio: "inherit" });
