/** Writes release/terra-magia.zip and release/system.json. With GITHUB_REPOSITORY set, the manifest gets its addresses. */
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { zipSync } from "fflate";
import { build } from "./build/index.js";
import { DIST, ROOT, SYSTEM_ID } from "./paths.js";

function addresses(version) {
  const {
    GITHUB_REPOSITORY: repository,
    GITHUB_SERVER_URL: server = "https://github.com",
    GITHUB_REF_TYPE: kind,
    GITHUB_REF_NAME: name,
  } = process.env;
  if (!repository) return {};
  if (kind === "tag" && name !== `v${version}`)
    throw new Error(`The tag ${name} does not match version ${version} in package.json.`);
  const url = `${server}/${repository}`;
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${version}/${SYSTEM_ID}.zip`,
  };
}

const manifest = await build();
const stamped = Buffer.from(JSON.stringify({ ...manifest, ...addresses(manifest.version) }, null, 2));
const files = (await readdir(DIST, { recursive: true, withFileTypes: true }))
  .filter((entry) => entry.isFile())
  .map((entry) => path.join(entry.parentPath, entry.name));
const contents = await Promise.all(
  files.map(async (file) => [path.relative(DIST, file).replaceAll(path.sep, "/"), await readFile(file)]),
);

const release = path.join(ROOT, "release");
await rm(release, { recursive: true, force: true });
await mkdir(release);
await writeFile(path.join(release, "system.json"), stamped);
await writeFile(
  path.join(release, `${SYSTEM_ID}.zip`),
  zipSync({ ...Object.fromEntries(contents), "system.json": stamped }),
);
console.log(`Wrote release/${SYSTEM_ID}.zip and release/system.json`);
