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

/** Only cards that a release has stored name these. */
const ON_OLD_CARDS = [
  "KERNEL.Turn.fightEnds",
  "MC.Fact.earnsLuck",
  "MC.Fact.Luck.avoid",
  "MC.Fact.Luck.edge",
  "MC.Fact.Luck.force",
  "MC.Fact.Luck.reroll",
  "MC.Roll.edgeDoes",
  "MC.Roll.masteryFaces",
  "TI.Actor.FIELDS.boons.label",
  "TI.Fact.enGuarde",
  "TI.Fact.flourishStrike",
  "TI.Fact.gains",
  "TI.Fact.rapidStrike",
  "TI.Fact.spirited",
  "TI.Fact.struckBack",
  "TI.Fact.turnsLeft.one",
  "TI.Fact.turnsLeft.other",
  "TI.Turn.end",
  "TI.Turn.fightEnds",
  "TI.Turn.movement",
  "TI.Turn.start",
];

it("has no words that neither the code nor an old card asks for", () => {
  // A part of a sentence can have a name for its menu, under its own key with "Name" after it.
  const isAskedFor = (key) =>
    ON_OLD_CARDS.includes(key) ||
    patterns.some((pattern) => pattern.test(key.replace(/Name$/, "")) || pattern.test(key));
  expect(keys.filter((key) => !isAskedFor(key))).toEqual([]);
  expect(keys).toEqual(expect.arrayContaining(ON_OLD_CARDS));
});
