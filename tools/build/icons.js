/** Writes out only the icons that are in use: by the code, by the packs, or by worlds from earlier releases. */
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { DIST, ROOT } from "../paths.js";
import { drawIcon, FURTHER_STAGES } from "./icon-art.js";

const USE = /(?:iconPath\(|static (?:override )?icon = )"([\w/-]+)"/g;

export const iconsIn = (code) => [...code.matchAll(USE)].map(([, icon]) => icon);

async function iconsInSource() {
  const files = (await readdir(path.join(ROOT, "src"), { recursive: true })).filter((file) => file.endsWith(".ts"));
  const texts = await Promise.all(files.map((file) => readFile(path.join(ROOT, "src", file), "utf8")));
  return texts.flatMap(iconsIn);
}

/** Stored worlds point at these paths, so a name never leaves the list. */
export const releasedIcons = async () =>
  (await readFile(new URL("released-icons.txt", import.meta.url), "utf8")).trim().split(/\s+/);

export async function saveIcon(icon, svg) {
  const file = path.join(DIST, "icons", `${icon}.svg`);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, svg);
}

/** The packs save their own icons as they are compiled, since a tint depends on its document. */
export async function writeIcons() {
  const icons = new Set([
    ...(await iconsInSource()),
    ...(await releasedIcons()),
    ...FURTHER_STAGES.map((stage) => `stage-${stage}`),
  ]);
  for (const icon of icons) await saveIcon(icon, drawIcon(icon));
}
