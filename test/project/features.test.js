import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { FEATURES } from "../../src/games/titan-mage/rules/features.ts";
import { ROOT } from "../../tools/paths.js";

it("has an item in the compendiums for each of Titan Mage's features that has a rule", () => {
  const folder = path.join(ROOT, "packs/titan-mage");
  const keys = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".yaml"))
    .flatMap((file) => [...readFileSync(path.join(folder, file), "utf8").matchAll(/^ *key: (\w+)$/gm)])
    .map(([, key]) => key);
  expect(keys).toEqual(expect.arrayContaining([...FEATURES]));
});
