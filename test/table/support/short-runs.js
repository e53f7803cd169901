/** Runs in the tab. An open encounter plays a thousand fights for each list, which a test of anything else need not wait for. */
export function shortenRuns() {
  source("kernel/features/forecast/run.ts").USUAL_RUN.fights = 5;
}
