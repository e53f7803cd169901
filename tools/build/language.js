import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { mergeObject } from "../../sandbox/common/objects.js";
import { ROOT } from "../paths.js";

const FOLDER = path.join(ROOT, "lang");

/** Every English string, from the files that hold them. */
export function readEnglish() {
  const english = {};
  for (const file of readdirSync(FOLDER).filter((name) => name.startsWith("en.")))
    mergeObject(english, JSON.parse(readFileSync(path.join(FOLDER, file), "utf8")));
  return english;
}
