const OURS = /\/systems\/|\/lib\/handlebars\//;
const SANDBOX = /\/client\/|\/common\//;

/** Measures one tab through Chromium's own profiler and counters. */
export async function meterFor(seat) {
  const session = await seat.page.context().newCDPSession(seat.page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 500 });
  return {
    /** Milliseconds for each run of `work` in the median of five batches, counting the samples whose innermost script is the system or a template. */
    async time(work, input, runs) {
      const repeat = (count) =>
        seat.run(
          `(async () => { for (let run = 0; run < ${count}; run++) await (${work})(${JSON.stringify(input)}, run); })()`,
        );
      const batches = [];
      await repeat(runs);
      while (batches.length < 5) {
        await session.send("Profiler.start");
        await repeat(runs);
        batches.push(ourMicroseconds((await session.send("Profiler.stop")).profile) / 1000 / runs);
      }
      return batches.sort((a, b) => a - b)[2];
    },
    async retained() {
      for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
      return session.send("Memory.getDOMCounters");
    },
  };
}

function ourMicroseconds({ nodes, samples, timeDeltas }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const mark = (node, inherited) => {
    const { url } = node.callFrame;
    node.isOurs = OURS.test(url) || (inherited && !SANDBOX.test(url));
    for (const child of node.children ?? []) mark(byId.get(child), node.isOurs);
  };
  mark(nodes[0], false);
  return samples.reduce((total, id, index) => total + (byId.get(id).isOurs ? (timeDeltas[index + 1] ?? 0) : 0), 0);
}
