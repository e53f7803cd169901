/** What drawing the templates, in `test/table/templates.test.js`, does not check. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../../tools/paths.js";

const filesIn = (folder, ending) =>
  readdirSync(path.join(ROOT, folder), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => [file.replaceAll(path.sep, "/"), readFileSync(path.join(ROOT, folder, file), "utf8")]);

const templates = filesIn("templates", ".hbs");
const source = filesIn("src", ".ts")
  .map(([, text]) => text.replace(/\/\*\*.*?\*\/|\/\/ .*?\n/gs, ""))
  .join("\n");
const markup = templates.map(([, text]) => text).join("\n");

it("includes only partials that exist, even in a branch that is seldom drawn", () => {
  const included = [...markup.matchAll(/> tm\/([\w/-]+)/g)].map(([, name]) => `${name}.hbs`);
  expect(included.length).toBeGreaterThan(100);
  expect(included.filter((name) => !templates.some(([file]) => file === name))).toEqual([]);
});

it("names only actions that some application has", () => {
  const named = [...markup.matchAll(/action="(\w+)"/g)].map(([, name]) => name);
  const isHandled = (name) =>
    new RegExp(`^ +(async )?${name}(\\(.*\\) \\{$|: )|action === "${name}"`, "m").test(source);
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter((name) => !["tab", "close"].includes(name) && !isHandled(name))).toEqual([]);
});
