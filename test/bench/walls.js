/** What walls cost, as there come to be ten times as many. */
import { growth } from "./rows.js";

/** Runs in the page. The scene is 60 by 60 spaces, with a caster and twenty targets near its middle. */
async function layWalls(count) {
  let seed = 1;
  const below = (most) => (seed = (seed * 16807) % 2147483647) % most;
  const walls = Array.from({ length: count }, (_, index) => {
    const x = 100 * below(60);
    const y = 100 * below(60);
    const length = 100 * (1 + below(3));
    return { c: index % 2 ? [x, y, x + length, y] : [x, y, x, y + length], door: index ? 0 : 1 };
  });
  const scene = await Scene.create({ name: "Maze", width: 6000, height: 6000, padding: 0 });
  await scene.activate();
  await scene.createEmbeddedDocuments("Wall", walls);
  const target = await Actor.create({ name: "Target", type: "npc" });
  for (let index = 0; index < 20; index++)
    await bench.place(target, bench.space(26 + 2 * (index % 5), 27 + 2 * Math.floor(index / 5)));
  const system = { damage: "1", area: { shape: "burst", size: 12 } };
  const caster = await Actor.create({
    name: `Caster ${count}`,
    type: "npc",
    items: [{ name: "Blast", type: "spell", system }],
  });
  await bench.place(caster, bench.space(29, 30));
}

/** Runs in the page. A door is used first, so the walls are read and filed again. */
async function blast(count) {
  const [door] = canvas.scene.walls;
  await door.update({ ds: 1 - door.ds });
  const card = await bench.tm.use(bench.item(`Caster ${count}`, "Blast"), { at: { x: 3050, y: 3050 } });
  await bench.settled();
  await card.delete();
  await bench.settled();
}

export async function walling(gm, meter) {
  const times = [];
  for (const count of [50, 500, 5_000]) {
    await gm.run(layWalls, count);
    times.push(await meter.time(blast, count, 2));
  }
  return [
    growth("A door and a blast, 50 → 500 walls", times.slice(0, 2), 12),
    growth("A door and a blast, 500 → 5,000 walls", times.slice(1), 12),
  ];
}
