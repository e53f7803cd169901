/** The world is more than the map in view, and a turn happens once. */
import { cardOf, logOf } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { leave } from "./support/playing.js";

test("the clock reaches a token on a scene that nobody is looking at", async ({ gm }) => {
  await gm.run(async () => {
    await bench.actor("Goblin").update({ "system.deathStages": true });
    await bench.tm.setLife(bench.tokens("Goblin")[0].actor, "borrowed");
    await (await Scene.create({ name: "Cellar" })).view();
    await game.time.advance(3600);
  });
  expect(await cardOf(gm).text()).toMatch("Goblin");
  expect(await gm.run(() => bench.last.type)).toBe("vigil");
});

test("a late Engagement and spent tokens leave the turn and the order as they were", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(async () => {
    await bench.fight(...bench.tokens("Goblin"));
    await game.combat.updateEmbeddedDocuments(
      "Combatant",
      game.combat.combatants.map(({ id }) => ({ _id: id, initiative: 5 })),
    );
    await TokenDocument.createCombatants(bench.tokens("Kaede"));
    await game.combat.nextTurn();
  });
  const order = () => [
    game.combat.combatant.id,
    game.combat.turns.map(({ id }) => id).filter((id) => game.combat.combatants.get(id).name === "Goblin"),
  ];
  const before = await gm.run(order);
  await player.run(
    () => (bench.dice("d20:20"), game.combat.rollInitiative([game.combat.combatants.getName("Kaede").id])),
  );
  await gm.run(() => game.combat.turns.at(-1).actor.update({ "system.tokens": 9 }).then(bench.idle));
  expect([await gm.run(order), await player.run(order)]).toEqual([before, before]);
});

test("the dying check once a round as a fight begins, and turns with no GM are offered to the one who returns", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  const early = await gm.run(async () => {
    const tarun = bench.actor("Tarun");
    await bench.tm.setLife(tarun, "dying");
    await bench.fight(...bench.tokens("Kaede"), ...bench.tokens("Tarun")).then(bench.idle);
    return bench.refusal(bench.tm.deathCheck(tarun));
  });
  expect(early).toMatch("No death check is due");
  await leave(gm);
  await player.run(() => game.combat.nextTurn());
  const second = await join("gm2");
  expect(await cardOf(second).text()).toMatch("Tarun");
  await cardOf(second).press("Apply them now");
  expect(await cardOf(player).text()).toMatch(/Dying/);
  await second.run(() =>
    game.combat
      .previousTurn()
      .then(() => game.combat.nextTurn())
      .then(bench.idle),
  );
  expect(await second.run(() => game.messages.filter(({ type }) => type === "dying").length)).toBe(1);
  player.dice("d20:1");
  await player.run(() => bench.tm.deathCheck(bench.actor("Tarun")));
  expect((await logOf(player)).split("\n").find((text) => text.includes("Dying"))).toMatch("Stage 1");
});

test("one GM with two tabs carries out a request once, and a batch update keeps its actors apart", async ({
  gm,
  join,
}) => {
  const [, player] = [await join("gm"), await join("player1")];
  await player.run(() =>
    bench.api
      .transfer(bench.actor("Kaede"), bench.actor("Ilse"), { items: { [bench.item("Kaede", "Stim Shot").id]: 1 } })
      .then(bench.idle),
  );
  expect((await logOf(gm)).match(/Gets 1 × Stim Shot/g)).toHaveLength(1);
  const told = await gm.run(async () => {
    const pair = ["Kaede", "Tarun"].map(bench.actor);
    const earlier = game.messages.size;
    await Actor.updateDocuments(pair.map(({ id }) => ({ _id: id, "system.hp.value": 0 }))).then(bench.idle);
    for (const card of game.messages.contents.slice(earlier)) await bench.api.undo(card);
    return [["Kaede", "Ilse"].map((name) => bench.item(name, "Stim Shot").system.quantity), pair.map(bench.health)];
  });
  expect(told).toEqual([
    [1, 1],
    [
      [13, 14],
      [12, 12],
    ],
  ]);
});

test("an Apply All whose tab closes part way is finished once by the next GM, who is told", async ({ gm, join }) => {
  const second = await join("gm2");
  await gm.run(async () => {
    const [rockfall] = await bench
      .actor("Ilse")
      .createEmbeddedDocuments("Item", [{ name: "Rockfall", type: "spell", system: { damage: "3" } }]);
    await bench.tm.use(rockfall, { targets: bench.tokens("Goblin") });
  });
  gm.closeAfter(2);
  await gm.run(() => bench.api.press(bench.last, "apply", "all"));
  expect(gm.isOpen).toBe(false);
  expect(second.notice).toMatch("Rockfall");
  expect(await cardOf(second).texts(".tm-applied .tm-unseen")).toEqual(Array(3).fill("Applied"));
  expect(await second.run(() => bench.tokens("Goblin").map(({ actor }) => bench.health(actor)))).toEqual(
    Array(3).fill([5, 1]),
  );
  await cardOf(second).press("Undo for every target");
  expect(await second.run(() => bench.tokens("Goblin").map(({ actor }) => bench.health(actor)))).toEqual(
    Array(3).fill([5, 4]),
  );
});
