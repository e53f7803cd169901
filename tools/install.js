import { existsSync } from "node:fs";
import { cp, lstat, mkdir, readdir, readFile, rm, symlink } from "node:fs/promises";
import path from "node:path";
import { DIST, SYSTEM_ID } from "./paths.js";

/** People give the user data folder, its `Data`, or its `systems`. */
function systemsFolder(folder) {
  if (!existsSync(folder)) throw new Error(`${folder} does not exist.`);
  if (path.basename(folder) === "systems") return folder;
  const isData =
    path.basename(folder) === "Data" || ["systems", "worlds"].some((name) => existsSync(path.join(folder, name)));
  if (existsSync(path.join(folder, "Data"))) return path.join(folder, "Data", "systems");
  if (isData) return path.join(folder, "systems");
  throw new Error(
    `${folder} is not a Foundry data folder: it has no Data folder. Foundry shows the path under Configuration, as User Data Path.`,
  );
}

/** Removes an earlier install or link, and refuses to remove anything else. */
async function clearPlace(dataFolder) {
  const target = path.join(systemsFolder(dataFolder), SYSTEM_ID);
  const found = await lstat(target).catch(() => null);
  if (found && !found.isSymbolicLink() && (await readdir(target)).length) {
    const manifest = await readFile(path.join(target, "system.json"), "utf8").catch(() => "{}");
    if (JSON.parse(manifest).id !== SYSTEM_ID || existsSync(path.join(target, ".git")))
      throw new Error(`${target} holds something other than an installed copy of this system. Move it away first.`);
  }
  await rm(target, { recursive: true, force: true });
  await mkdir(path.dirname(target), { recursive: true });
  return target;
}

export async function install(dataFolder) {
  const target = await clearPlace(dataFolder);
  await cp(DIST, target, { recursive: true });
  return target;
}

export async function link(dataFolder) {
  const target = await clearPlace(dataFolder);
  await symlink(DIST, target, "junction");
  return target;
}
