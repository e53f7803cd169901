/** The world is more than the map in view, and a turn happens once. */
import { expect, press, test } from "./support/table.js";

test("the clock reaches a token on a scene that nobody is looking at", async ({ gm }) => {
  await gm.run(async () => {
    await bench.actor("Goblin").update({ "system.deathStages": true });
    await bench.tm.setLife(bench.tokens("Goblin")[0].actor, "borrowed");
    await (await Scene.create({ name: "Cellar" })).view();
    await game.time.advance(3600);
  });
  await expect(gm.card).toContainText("Goblin");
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
    () => (
      bench.dice("d20:20"),
      game.combat.rollInitiative([game.combat.combatants.getName("Kaede").id]).then(() => {})
    ),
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
  expect(early).not.toBe("done");
  await gm.page.close();
  await player.sees(() => game.users.activeGM).toBe(null);
  await player.run(() => game.combat.nextTurn().then(() => {}));
  const second = await join("gm2");
  await expect(second.card).toContainText("Tarun");
  await second.card.locator("[data-button=run]").click();
  await expect(player.card).toContainText(/Dying/);
  await second.run(() =>
    game.combat
      .previousTurn()
      .then(() => game.combat.nextTurn())
      .then(bench.idle),
  );
  expect(await second.run(() => game.messages.filter(({ type }) => type === "dying").length)).toBe(1);
  await player.dice("d20:1");
  await player.run(() => bench.tm.deathCheck(bench.actor("Tarun")).then(() => {}));
  await expect(player.cards.filter({ hasText: /Dying/ }).first()).toContainText("Stage 1");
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
    const card = await bench.tm.use(rockfall, { targets: bench.tokens("Goblin") });
    const cutting = bench.cutOff(2);
    void bench.api.press(card, "apply", "all");
    await cutting.then(bench.settled);
  });
  await gm.page.close();
  await expect(second.notice).toContainText("Rockfall");
  await expect(second.card.getByText("Applied")).toHaveCount(3);
  expect(await second.run(() => bench.tokens("Goblin").map(({ actor }) => bench.health(actor)))).toEqual(
    Array(3).fill([5, 1]),
  );
  await press(second.card, "Undo for every target");
  await second
    .sees(() => bench.tokens("Goblin").map(({ actor }) => bench.health(actor)))
    .toEqual(Array(3).fill([5, 4]));
});
