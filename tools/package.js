/** Writes release/terra-magia.zip and release/system.json. */
import { mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build } from "./build/index.js";
import { ROOT, SYSTEM_ID } from "./paths.js";
import { addresses, zipOf } from "./release.js";

const manifest = await build();
const stamped = Buffer.from(JSON.stringify({ ...manifest, ...addresses(manifest.version, process.env) }, null, 2));

const release = path.join(ROOT, "release");
await rm(release, { recursive: true, force: true });
await mkdir(release);
await writeFile(path.join(release, "system.json"), stamped);
await writeFile(path.join(release, `${SYSTEM_ID}.zip`), await zipOf(stamped));
console.log(`Wrote release/${SYSTEM_ID}.zip and release/system.json`);
