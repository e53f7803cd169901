/**
 * Gives each tab its own globals, as the variables of one call of a function that holds all its code. Separate `vm`
 * contexts would do the same, but each would have to warm up again.
 */
import path from "node:path";
import { compileFunction } from "node:vm";
import { CACHE, readText, remembering } from "./files.js";

/** The globals that the sandbox and the tests' helpers set. */
const NAMES =
  `game foundry CONFIG CONST Hooks ui canvas Roll Collection fromUuid fromUuidSync getDocumentClass _del _replace
  Actor Item ActiveEffect TokenDocument Combat Combatant ChatMessage Folder JournalEntry JournalEntryPage Macro RollTable
  PIXI RegionDocument Scene Setting User bench source`.split(/\s+/);

const compile = remembering((given) => {
  const names = [...given.split(","), ...NAMES];
  const accessors = names.map((name) => `get ${name}() { return ${name}; }, set ${name}(value) { ${name} = value; }`);
  const script = (name) => `() => { ${readText(path.join(CACHE, `${name}.js`))}\nreturn ${name}; }`;
  const code = `"use strict"; let ${NAMES}; const globalThis = { ${accessors} }, window = globalThis;
    return { globals: globalThis, evaluate: (code) => eval(code), core: ${script("core")}, system: ${script("system")} };`;
  return compileFunction(code, given.split(","), { filename: "tab" });
});

/** `core()` and `system()` run the two bundles, and `evaluate(code)` anything else. */
export const newScope = (window) => compile(Object.keys(window).join())(...Object.values(window));
