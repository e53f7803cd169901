/** Handlebars draws nothing for a name that it does not know, so the templates' names are checked against the source. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Handlebars from "handlebars";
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

const FOUNDRY_NAMES = [
  "localize",
  "concat",
  "checked",
  "cssClass",
  "each",
  "unless",
  "eq",
  "ne",
  "not",
  "and",
  "or",
  "root",
  "index",
];

it("reads only names that the source or a partial's caller gives", () => {
  const known = new Set([...source.match(/\w+/g), ...markup.match(/\w+(?==)/g), ...FOUNDRY_NAMES]);
  const unknown = templates.flatMap(([file, text]) => {
    const names = [];
    const visitor = new Handlebars.Visitor();
    visitor.PathExpression = ({ original, parts }) =>
      void (/^tm\/|partial-block/.test(original) || names.push(...parts));
    visitor.accept(Handlebars.parse(text));
    return names.filter((name) => !known.has(name)).map((name) => `${file}: ${name}`);
  });
  expect(unknown).toEqual([]);
});

it("includes only partials that exist", () => {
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
