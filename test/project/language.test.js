import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../../tools/paths.js";

const read = (file) => readFileSync(path.join(ROOT, file), "utf8");
const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : flatten(value, `${prefix}${key}.`),
  );

const keys = flatten(JSON.parse(read("lang/en.json"))).filter((key) => !key.startsWith("TYPES."));
const code = ["src", "templates"]
  .flatMap((folder) => readdirSync(path.join(ROOT, folder), { recursive: true }).map((file) => path.join(folder, file)))
  .filter((file) => /\.(ts|hbs)$/.test(file))
  .map(read)
  // A migration names the old key of a line that it renames.
  .map((text) => text.replace(/^ *"[\w.]+": (?="KERNEL)/gm, ""))
  .join("\n");

/** Each key that the code names, as a pattern for it and the keys beneath it. `${…}` stands for anything. */
const patterns = [
  ...code.matchAll(/["'`]((?:KERNEL|TM|TI|MC|TE|\$\{(?:[\w().]*\.)?language\})\.(?:[\w.]|\$\{[^}]*\})+)["'`]/g),
].map(
  ([, named]) => new RegExp(`^${named.replace(/\$\{[^}]*\}|\./g, (part) => (part === "." ? "\\." : ".*"))}(\\.|$)`),
);

it("has words for every key that the code names", () => {
  expect(patterns.length).toBeGreaterThan(500);
  expect(patterns.filter((pattern) => !keys.some((key) => pattern.test(key)))).toEqual([]);
});

it("has no words that the code never asks for", () => {
  expect(keys.filter((key) => !patterns.some((pattern) => pattern.test(key)))).toEqual([]);
});
