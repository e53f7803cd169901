/** Blueprints, materials and projects. */
import { cardOf } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { said } from "./support/matchers.js";

test("crafting takes exactly its cost once, and a mod changes its weapon", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { tm, refusal } = bench;
    const actor = bench.actor("Kaede");
    await actor.update({ "system.materials": { poor: 20, average: 40, premium: 0 } });
    await tm.buyBlueprint(actor, await bench.fromPack("examples", "Honed Edge"));
    const [blueprint, blade] = [actor.itemTypes.blueprint[0], bench.item(actor, "Arc Blade")];
    bench.dice("d20:20 d4:1 d20:20 d4:1");
    const twice = await Promise.all([0, 1].map(() => refusal(tm.craft(blueprint, { stat: "logic", onto: blade }))));
    const [project] = actor.itemTypes.project;
    const finished = await Promise.all([0, 1].map(() => refusal(tm.finishProject(project))));
    const second = await refusal(tm.fitMod(await bench.give(actor, "examples", "Smart Sight"), blade));
    bench.dice("d20:10 d8:1");
    const [{ threshold }] = await tm.attack(blade, {
      targets: [await Actor.create({ name: "Wall", type: "npc", system: { ar: { natural: 5 } } })],
    });
    return [twice, finished, second]
      .flat()
      .concat(actor.system.materials, actor.system.gold, threshold, bench.last.rolls[1].total);
  });
  expect(told).toEqual([
    "done",
    said("only one mod"),
    "done",
    said("no longer exists"),
    said("only one mod"),
    { poor: 0, average: 10, premium: 0 },
    375,
    18,
    5,
  ]);
});

test("a failed craft loses half, a reroll replaces that, and undo gives all back", async ({ gm }) => {
  await gm.run(async () => {
    const actor = bench.actor("Ilse");
    await bench.tm.awardTokens(actor);
    bench.dice("d20:20 d4:1 d20:1 d4:1 d20:20");
    await bench.tm.drawBlueprint(actor, bench.item(actor, "Coil Pistol"));
    await bench.tm.craft(actor.itemTypes.blueprint[0], { stat: "Logic", quality: "Average" });
  });
  const workshop = () => [
    bench.actor("Ilse").system.materials.average,
    bench.actor("Ilse").itemTypes.project.length,
    bench.actor("Ilse").system.tokens,
  ];
  expect(await gm.run(workshop)).toEqual([55, 0, 2]);
  await cardOf(gm).press("Reroll (2)");
  expect(await cardOf(gm).text()).toMatch("which takes 30 minutes");
  expect(await gm.run(workshop)).toEqual([10, 1, 0]);
  await cardOf(gm).press("Undo");
  expect(await gm.run(workshop)).toEqual([100, 0, 2]);
});

test("a calendar that moves the clock back and forth delivers a project once", async ({ gm, join }) => {
  const second = await join("gm2");
  await gm.run(async () => {
    const actor = bench.actor("Ilse");
    await bench.tm.buyBlueprint(actor, await bench.fromPack("examples", "Serrated Knife"));
    bench.dice("d20:20");
    await bench.tm.craft(actor.itemTypes.blueprint[0]);
  });
  await second.run(async () => {
    for (const seconds of [3600, -3600, 3600]) await game.time.advance(seconds);
  });
  expect(await cardOf(gm).text()).toMatch("Finishes Serrated Knife");
  await gm.run(() => bench.tm.check(bench.actor("Ilse"), { stat: "logic" }));
  expect(
    await gm.run(() =>
      bench
        .actor("Ilse")
        .items.filter(({ name }) => name === "Serrated Knife")
        .map(({ type }) => type),
    ),
  ).toEqual(["weapon"]);
  expect([...gm.notices, ...second.notices]).toEqual([]);
});
