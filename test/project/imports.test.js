import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../../tools/paths.js";

const source = path.join(ROOT, "src");

/** What each file imports at its top, types included. */
const imports = new Map(
  readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => {
      const named = readFileSync(path.join(source, file), "utf8").matchAll(/^(?:import|export) [^;]*?"(\.[^"]+)";$/gm);
      return [file, [...named].map(([, other]) => path.join(path.dirname(file), other))];
    }),
);

function circleIn(graph) {
  const cleared = new Set();
  const from = (file, trail) => {
    if (trail.includes(file)) return [...trail.slice(trail.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    cleared.add(file);
    return graph.get(file)?.reduce((found, next) => found ?? from(next, [...trail, file]), undefined);
  };
  return [...graph.keys()].reduce((found, file) => found ?? from(file, []), undefined);
}

it("has no files that import each other in a circle", () => {
  expect([...imports.values()].flat().length).toBeGreaterThan(1_000);
  expect(circleIn(imports)).toBeUndefined();
  expect(circleIn(new Map([...imports, [path.join("kernel", "rules", "values.ts"), ["main.ts"]]]))).toContain(
    "main.ts",
  );
});
