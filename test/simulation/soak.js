/** `npm run soak`: the long simulation. */
import { parseArgs } from "node:util";
import { setup } from "../table/support/build.js";
import { playAll, seedsFor } from "./pool.js";

const USAGE = "Usage: npm run soak -- [seed] [--actions 500000] [--only <a history's seed>]";
const REPORT_EVERY = 50;

function stop(cause) {
  console.error(`${cause}\n${USAGE}`);
  process.exit(2);
}

function readOptions() {
  const options = { seed: { type: "string" }, actions: { type: "string" }, only: { type: "string" } };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    return { seed: positionals[0] ?? "1", actions: "500000", ...values };
  } catch (error) {
    return stop(error.message);
  }
}

function wholeNumber(name, text, least) {
  const digits = text.replace(/[,_\s]/g, "");
  return /^\d{1,10}$/.test(digits) && Number(digits) >= least
    ? Number(digits)
    : stop(`The ${name} must be a whole number from ${least}, not "${text}".`);
}

const { seed, actions, only } = readOptions();
const seeds = only
  ? [wholeNumber("seed", only, 0)]
  : seedsFor(wholeNumber("seed", seed, 0), wholeNumber("number of actions", actions, 1));
const started = performance.now();
const progress = (totals) =>
  `${totals.actions.toLocaleString("en")} actions in ${totals.histories} histories, ${totals.stories.length} failed, ${Math.round((performance.now() - started) / 1_000)} s`;

await setup();
const totals = await playAll(seeds, {
  onHistory({ story }, soFar) {
    if (story) console.log(`\n${story}\n`);
    if (soFar.histories % REPORT_EVERY === 0) console.log(progress(soFar));
  },
});
console.log(progress(totals));
console.table(totals.outcomes);
process.exitCode = totals.stories.length ? 1 : 0;
