import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tools/browser.js";
import { serveExample } from "../browser/support/server.js";
import { Seat } from "../browser/support/table.js";
import { BUDGETS } from "./budgets.js";
import { meterFor } from "./meter.js";

const [address, browser] = await Promise.all([serveExample(), chromium.launch(launchOptions)]);
console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}\n`);
const wanted = process.argv.slice(2);
for (const measure of BUDGETS.filter(({ name }) => !wanted.length || wanted.includes(name))) {
  const context = await browser.newContext();
  const gm = await Seat.join(context, address, "gm");
  for (const [what, figure, budget, holds] of await measure(gm, await meterFor(gm)))
    console.log(`${holds ? "holds" : "OVER "}  ${what.padEnd(44)} ${figure.padEnd(36)} budget ${budget}`);
  await context.close();
}
await browser.close();
process.exit();
