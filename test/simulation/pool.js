import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import path from "node:path";
import { ACTIONS_IN_A_HISTORY } from "./history.js";

/** Each run's seed stands for this many histories' seeds, so that no two runs share one. */
const HISTORIES_IN_A_RUN = 100_000;

/** Tabs open all the time and make short-lived data, and every core already has a worker. */
const V8_FLAGS = ["--max-semi-space-size=64", "--single-threaded-gc", "--always-sparkplug"];

export const seedsFor = (seed, actions) =>
  Array.from({ length: Math.ceil(actions / ACTIONS_IN_A_HISTORY) }, (_, index) => seed * HISTORIES_IN_A_RUN + index);

const noTotals = () => ({ histories: 0, actions: 0, outcomes: {}, played: {}, stories: [] });

function addTo(totals, counts) {
  for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
}

/**
 * Plays histories on every core. The totals count the `actions`, their `outcomes` and what was `played`.
 * `stories` tell the histories that failed.
 */
export async function playAll(seeds, { totals = noTotals(), onHistory } = {}) {
  const waiting = [...seeds];
  async function work() {
    const worker = fork(path.join(import.meta.dirname, "worker.js"), { execArgv: V8_FLAGS });
    const crashed = once(worker, "exit").then(() => []);
    for (let seed; (seed = waiting.shift()) !== undefined;) {
      worker.send(seed);
      const [result] = await Promise.race([once(worker, "message"), crashed]);
      if (!result) return void totals.stories.push(`The simulation itself crashed on seed ${seed}.`);
      totals.histories++;
      totals.actions += result.actions;
      addTo(totals.outcomes, result.outcomes);
      addTo(totals.played, result.played);
      if (result.story) totals.stories.push(result.story);
      onHistory?.(result, totals);
    }
    worker.kill();
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), seeds.length) }, work));
  return totals;
}
