/** Writes out only the icons that the code and the packs name. */
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { DIST, ROOT } from "../paths.js";

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
const USES = { src: /(?:iconPath\(|static (?:override )?icon = )"([\w-]+)"/g, packs: /\bicon: ([\w-]+)/g };
const STAGES = [1, 2, 3, 4, 5];

const tile = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512" color="#e8f1f4"><rect width="512" height="512" rx="72" fill="#22303c"/>${body}</svg>`;

/** The death track as five bars that fill from the left. */
const stageIcon = (stage) =>
  STAGES.map(
    (bar) =>
      `<rect x="${bar * 88 - 44}" y="${400 - bar * 64}" width="72" height="${40 + bar * 64}" rx="12" fill="${bar <= stage ? "#ff6b6b" : "#4a5a68"}"/>`,
  ).join("");

async function namesIn(folder, pattern) {
  const files = (await readdir(path.join(ROOT, folder), { recursive: true })).filter((file) =>
    /\.(ts|yaml)$/.test(file),
  );
  const texts = await Promise.all(files.map((file) => readFile(path.join(ROOT, folder, file), "utf8")));
  return texts.flatMap((text) => [...text.matchAll(pattern)].map(([, name]) => name));
}

export async function writeIcons() {
  const names = [...new Set((await Promise.all(Object.entries(USES).map((use) => namesIn(...use)))).flat())];
  const unknown = names.filter((name) => !icons[name]);
  if (unknown.length) throw new Error(`game-icons has no ${unknown.join(", ")}`);
  const drawn = [
    ...names.map((name) => [name, `<g transform="translate(51 51) scale(.8)">${icons[name].body}</g>`]),
    ...STAGES.map((stage) => [`stage-${stage}`, stageIcon(stage)]),
  ];
  await mkdir(path.join(DIST, "icons"), { recursive: true });
  await Promise.all(drawn.map(([name, body]) => writeFile(path.join(DIST, "icons", `${name}.svg`), tile(body))));
}
