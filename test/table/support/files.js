/** What every tab in this process loads, read once. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../../tools/paths.js";

export const CACHE = path.join(ROOT, ".cache");

/** A function of one text or number that works each answer out once. */
export function remembering(work) {
  const known = new Map();
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key);
}

export const readText = remembering((file) => readFileSync(path.resolve(ROOT, file), "utf8"));

const readBuilt = remembering(() => JSON.parse(readText(path.join(CACHE, "setup.json"))));

/** A tab cleans a compendium's document in place, so it gets its own copy of each, embedded ones too. */
function ownCopy(source) {
  const copy = { ...source };
  for (const list of ["items", "effects", "pages", "results"]) if (copy[list]) copy[list] = copy[list].map(ownCopy);
  return copy;
}

/** The built system's manifest and compendiums. */
export function readSetup() {
  const { manifest, model, packs } = readBuilt();
  const copies = Object.entries(packs).map(([id, sources]) => [id, sources.map(ownCopy)]);
  return { manifest: { ...manifest }, model, packs: Object.fromEntries(copies) };
}
