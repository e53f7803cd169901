/** What a round costs: a hit that settles, a turn, and the action bar's redraw. */
import { growth } from "./rows.js";

/** Runs in the page. Kaede stands beside a goblin that outlasts the measure. */
async function beginFight() {
  const [goblin] = bench.tokens("Goblin");
  await goblin.update(bench.space(4, 5));
  await goblin.actor.update({ "system.hp": { base: 9_000, value: 9_000 } });
  await bench.fight(...bench.tokens("Kaede"), ...bench.tokens("Ilse"), goblin);
}

function addHelpers() {
  bench.hit = () => {
    bench.dice("d20:19 d8:1 d20:1");
    return bench.tm.attack(bench.item("Kaede", "Arc Blade"), { targets: bench.tokens("Goblin")[0], settle: true });
  };
  bench.drawn = () => new Promise((resolve) => setTimeout(resolve, 40));
}

/** The world with so many actors and scenes, and ten messages of the past for each. */
function enlarged(world, count) {
  const copies = (pattern, number, letter, rest) =>
    Array.from({ length: number }, (_, index) => ({ ...pattern, _id: String(index).padStart(16, letter), ...rest }));
  const card = world.messages.at(-1);
  const old = { system: { ...card.system, fight: "ended", log: "", loggedAt: 0 } };
  return {
    ...world,
    actors: [...world.actors, ...copies(world.actors.at(-1), count, "a")],
    scenes: [...world.scenes, ...copies(world.scenes[0], count / 10, "s", { active: false })],
    messages: [...copies(card, 10 * count, "m", old), ...world.messages],
  };
}

export async function playing(gm, meter) {
  await gm.run(beginFight);
  await gm.run(addHelpers);
  const { trips, bytes } = await gm.run(async () => {
    const counted = bench.countTrips();
    const { card } = await bench.hit();
    return { trips: counted.count, bytes: JSON.stringify(card).length };
  });
  const world = await gm.dump();
  const times = { hit: [], turn: [], bar: [] };
  for (const count of [30, 300]) {
    await gm.restore(enlarged(world, count));
    await gm.run(addHelpers);
    times.bar.push(await meter.time(() => (Hooks.callAll("sightRefresh"), bench.drawn()), null, 10));
    times.turn.push(await meter.time(() => game.combat.nextTurn().then(bench.drawn), null, 6));
    times.hit.push(await meter.time(() => bench.hit().then(bench.drawn), null, 4));
  }
  return [
    ["The writer's trips for a hit that settles", String(trips), "4, and the request", trips <= 4],
    ["Chat for a settled attack, with a defence", `${(bytes / 1000).toFixed(1)} kB`, "2.5 kB", bytes <= 2_500],
    growth("A hit, 30 → 300 actors", times.hit, 1.5),
    growth("A turn, 30 → 300 actors", times.turn, 1.5),
    growth("The bar's redraw, 30 → 300 actors", times.bar, 1.5),
  ];
}
