/** What a forecast and a suggested turn cost. */
import { ms } from "./rows.js";

/** Runs in the page. The party and eight foes of two kinds stand about 12 spaces apart, among 500 walls on 60 by 60 spaces. */
async function layMaze() {
  let seed = 1;
  const below = (most) => (seed = (seed * 16807) % 2147483647) % most;
  const walls = Array.from({ length: 500 }, (_, index) => {
    const x = 100 * below(60);
    const y = 100 * below(60);
    const length = 100 * (1 + below(2));
    return { c: index % 2 ? [x, y, x + length, y] : [x, y, x, y + length] };
  });
  const grid = { size: 100, distance: 1, units: "m" };
  const scene = await Scene.create({ name: "Maze", width: 6000, height: 6000, padding: 0, grid, walls });
  await scene.activate();
  const party = game.actors.filter(({ type }) => type === "character");
  for (const [index, actor] of party.entries()) await bench.place(actor, bench.space(24 + (index % 2), 26 + 2 * index));
  const caster = await Actor.create((await bench.fromPack("foes", "Storm Adept")).toObject());
  bench.foes = [];
  for (let index = 0; index < 8; index++) {
    const at = bench.space(34 + 2 * (index % 3), 23 + 2 * index);
    bench.foes.push(await bench.place(index < 6 ? bench.actor("Goblin") : caster, at));
  }
}

/** Runs in the page, and is timed by the clock. */
async function timeForecast(isOnScene) {
  const start = performance.now();
  let last = start;
  let longest = 0;
  const ticking = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  await bench.tm.forecast(
    isOnScene ? { foes: bench.foes, scene: canvas.scene } : { foes: Array(8).fill(bench.actor("Goblin")) },
  );
  clearInterval(ticking);
  return { time: performance.now() - start, longest };
}

/** Runs in the page. A fight costs more the more foes it has, so one search ends at a few and the other at many. */
async function timeBalances() {
  const lists = {
    "a few strong foes": ["Storm Adept", "Loader Frame", "Pit Bruiser"],
    "a crowd": ["Claim Jumper", "Hedge Sparker"],
  };
  const times = [];
  for (const [name, names] of Object.entries(lists)) {
    const foes = await Promise.all(names.map((one) => bench.fromPack("foes", one)));
    const start = performance.now();
    await bench.tm.balance({ foes, win: "hard" });
    times.push([name, performance.now() - start]);
  }
  return times;
}

export async function forecasting(gm) {
  const runs = [];
  while (runs.length < 5) runs.push(await gm.run(timeForecast, false));
  const time = runs.map((run) => run.time).sort((a, b) => a - b)[2];
  const searches = await gm.run(timeBalances);
  await gm.run(layMaze);
  const walled = await gm.run(timeForecast, true);
  const stall = Math.max(...[...runs, walled].map((run) => run.longest));
  return [
    ["A forecast of 1,000 fights, 4 against 8", ms(time), "1,000 ms", time < 1_000],
    ["The same on a scene with 500 walls", ms(walled.time), "10,000 ms", walled.time < 10_000],
    ...searches.map(([name, spent]) => [`Balancing ${name}`, ms(spent), "5,000 ms", spent < 5_000]),
    ["The longest stall in six forecasts", ms(stall), "50 ms", stall < 50],
  ];
}

export async function suggesting(gm, meter) {
  await gm.run(layMaze);
  const time = await meter.time(() => bench.tm.suggestTurn(bench.foes), null, 5);
  return [["Suggesting a turn for 8 foes among 500 walls", ms(time), "100 ms", time < 100]];
}
