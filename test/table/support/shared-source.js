import { exampleWorld } from "./fixtures.js";
import { Table } from "./table.js";

let opening;

/** The `source` of one tab that all files share, for code that needs Foundry only to load and changes nothing. */
export const sharedSource = async () => (await (opening ??= new Table(exampleWorld()).join("gm"))).globals.source;
