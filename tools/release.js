import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { zipSync } from "fflate";
import { DIST, SYSTEM_ID } from "./paths.js";

/** The manifest's addresses, from a GitHub workflow's environment. Anywhere else there are none. */
export function addresses(version, environment) {
  const {
    GITHUB_REPOSITORY: repository,
    GITHUB_SERVER_URL: server = "https://github.com",
    GITHUB_REF_TYPE: kind,
    GITHUB_REF_NAME: name,
  } = environment;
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

/** The built system, with this manifest in place of its own. */
export async function zipOf(manifest) {
  const files = (await readdir(DIST, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
  const contents = await Promise.all(
    files.map(async (file) => [path.relative(DIST, file).replaceAll(path.sep, "/"), await readFile(file)]),
  );
  return zipSync({ ...Object.fromEntries(contents), "system.json": manifest });
}
