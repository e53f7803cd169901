import path from "node:path";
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
  "PIXI",
  "Handlebars",
  "Roll",
  "fromUuid",
  "fromUuidSync",
  "Actor",
  "Item",
  "ChatMessage",
  "Combat",
  "JournalEntry",
  "Macro",
  "Scene",
  "TokenDocument",
];
const foundryGlobals = Object.fromEntries(FOUNDRY.map((name) => [name, "readonly"]));

/** The kernel's layers, lowest first. Each may import only those before it, and that holds for types too. */
const KERNEL_LAYERS = [
  "rules",
  "engine",
  "utils",
  "data",
  "dice",
  "transactions",
  "canvas",
  "PIXI",
  "applications",
  "chat",
  "dialogs",
  "config",
  "roll-requests",
  "table",
  "features/trade",
  "features/treasure",
  "features/browser",
  "features/new-character",
  "features/builder",
  "features/forecast",
  "features/foes",
  "features/encounter",
  "features/party",
  "features/suggested-turn",
  "features/fight-end",
  "features/adventure",
  "features/import",
  "features/welcome",
  "sheets",
  "features/action-bar",
  "features/self-check",
  "migrations",
  "documents",
  "compatibility",
  "ui",
];

/** A game's layers, in the same way. Its `api.ts` and `index.ts` stand above them all. */
const GAME_LAYERS = ["rules", "data", "dice", "actions", "applications", "chat"];

const layerOf = (root, layers, file) => {
  const index = layers.findIndex((layer) => file.startsWith(`${root}/${layer}/`));
  return index < 0 ? layers.length : index;
};

/** Why one source file may not import another, if it may not. */
function faultOf(from, to) {
  const [own, other] = [from, to].map((file) => /^src\/(kernel|games\/[^/]+)/.exec(file)?.[0]);
  if (own === other) {
    const layers = own === "src/kernel" ? KERNEL_LAYERS : GAME_LAYERS;
    return (
      layerOf(own, layers, to) > layerOf(own, layers, from) && `Imports point down the layers: ${layers.join(", ")}.`
    );
  }
  if (other !== "src/kernel") return "A game imports only itself and the kernel, and the kernel imports no game.";
  if (from.includes("/rules/") && !/\/(rules|engine)\//.test(to)) return "Rules import only rules and the engine.";
  return !to.endsWith("/index.ts") && "A game imports a kernel folder through its index.";
}

const layersRule = {
  create(context) {
    const inProject = (file) => path.relative(import.meta.dirname, file).replaceAll(path.sep, "/");
    return {
      ":matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration) > Literal[value=/^\\./]"(
        node,
      ) {
        const imported = path.resolve(path.dirname(context.filename), node.value);
        const message = faultOf(inProject(context.filename), inProject(imported));
        if (message) context.report({ node, message });
      },
    };
  },
};

export default defineConfig(
  { ignores: ["dist", "release", "test-results", ".cache"] },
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
  {
    files: ["src/*/**/*.ts"],
    plugins: { project: { rules: { layers: layersRule } } },
    rules: { "project/layers": "error" },
  },
  { files: ["test/**/*.ts"], extends: [ts.configs.recommended] },
  { files: ["*.js", "tools/**", "sandbox/serve.js", "test/**"], languageOptions: { globals: globals.node } },
  {
    files: ["sandbox/**", "test/**", "tools/screenshots.js"],
    languageOptions: { globals: { ...globals.browser, ...foundryGlobals } },
  },
  {
    files: ["test/**", "tools/screenshots.js"],
    languageOptions: { globals: { bench: "readonly", source: "readonly" } },
    rules: { "no-empty-pattern": "off" },
  },
);
