import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const FOUNDRY = [
  "game",
  "foundry",
  "CONFIG",
  "CONST",
  "Hooks",
  "ui",
  "canvas",
  "Handlebars",
  "Roll",
  "fromUuid",
  "fromUuidSync",
  "Actor",
  "Item",
  "ChatMessage",
  "Combat",
  "Macro",
  "Scene",
  "TokenDocument",
];
const foundryGlobals = Object.fromEntries(FOUNDRY.map((name) => [name, "readonly"]));

/** A game's rooms, from the inside out. Each may import only those before it. */
const ROOMS = ["rules", "models", "data", "rolls", "actions", "sheets", "cards"];
const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { "no-restricted-imports": ["error", { patterns: patterns.map(([regex, message]) => ({ regex, message })) }] },
});

const OTHER_GAMES = [
  `/(games|${readdirSync(new URL("src/games", import.meta.url)).join("|")}|sandbox)/`,
  "A game imports only itself and the kernel, and the kernel imports no game.",
];
const PURE = ["kernel/(?!rules/)", "Rules import only other rules."];
const outerRooms = (index) => [
  `^\\.\\./(${[...ROOMS.slice(index + 1), "index"].join("|")})\\b`,
  `Imports point one way: ${ROOMS.toReversed().join(" → ")}.`,
];

export default defineConfig(
  { ignores: ["dist", "release", "test-results"] },
  js.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/no-meaningless-void-operator": "off",
      // It takes every Foundry document for a look-alike, since the typings build their classes from mixins.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  forbid("src/**/*.ts", OTHER_GAMES),
  { files: ["src/main.ts"], rules: { "no-restricted-imports": "off" } },
  forbid("src/kernel/rules/*.ts", ["^(?!\\./)", PURE[1]]),
  ROOMS.map((room, index) =>
    forbid(`src/games/*/${room}/*.ts`, OTHER_GAMES, outerRooms(index), ...(index ? [] : [PURE])),
  ),
  { files: ["*.js", "tools/**", "sandbox/serve.js", "test/**"], languageOptions: { globals: globals.node } },
  {
    files: ["sandbox/**", "test/**", "tools/screenshots.js"],
    languageOptions: { globals: { ...globals.browser, ...foundryGlobals } },
  },
  {
    files: ["test/**", "tools/screenshots.js"],
    languageOptions: { globals: { bench: "readonly" } },
    rules: { "no-empty-pattern": "off" },
  },
);
