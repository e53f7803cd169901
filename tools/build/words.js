import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../paths.js";

/** A null takes a key away. */
function merge(words, draft) {
  for (const [key, value] of Object.entries(draft)) {
    if (value === null) delete words[key];
    else
      words[key] = typeof value === "object" ? merge(typeof words[key] === "object" ? words[key] : {}, value) : value;
  }
  return words;
}

/** `lang/en.json`, with each draft such as `lang/en.import.json` laid over it. */
export const readWords = () =>
  ["en.json", ...readdirSync(path.join(ROOT, "lang")).filter((name) => /^en\.\w+\.json$/.test(name))]
    .map((name) => JSON.parse(readFileSync(path.join(ROOT, "lang", name), "utf8")))
    .reduce(merge);
