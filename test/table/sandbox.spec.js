import { expect, test } from "./support/table.js";

test("a slow tab's comings and goings are heard in order with its writes, and what it had not sent dies with it", async ({
  gm,
  join,
}) => {
  await gm.run(() => {
    bench.heard = [];
    Hooks.on("userConnected", (user, connected) => bench.heard.push([user.name, connected, user.active]));
    Hooks.on("createChatMessage", ({ content }) => bench.heard.push(content));
  });
  const slow = await join("player1", "lag=400");
  await expect(slow.page.getByRole("link", { name: "Player 2" })).toHaveAttribute("href", "?user=player2&lag=400");
  const took = await slow.run(async () => {
    const start = performance.now();
    await Promise.all(["one", "two"].map((content) => ChatMessage.create({ content })));
    return performance.now() - start;
  });
  expect(took).toBeGreaterThan(790);
  await Promise.all([
    slow.page.waitForEvent("close"),
    slow.run(() => {
      void ChatMessage.create({ content: "lost" });
      setTimeout(() => close(), 20);
    }),
  ]);
  await gm.sees(() => bench.heard).toEqual([["Player 1", true, true], "one", "two", ["Player 1", false, false]]);
});

for (const core of [13, 14])
  test(`v${core}: old data is migrated on load and saved only on request, and invalid data is set aside`, async ({
    join,
    context,
    errors,
  }) => {
    // A module that renames `coins` to `gold`, and lets `vp.left` stand for `vp.value`.
    await context.addInitScript(() => {
      const listen = (Hooks) =>
        Hooks.on("i18nInit", () => {
          for (const Model of Object.values(CONFIG.Actor.dataModels))
            Model.migrateData = ({ coins, ...system }) => {
              if (system.vp?.left) system.vp.value = system.vp.left;
              return coins === undefined ? system : { ...system, gold: coins };
            };
        });
      let hooks;
      Object.defineProperty(window, "Hooks", { get: () => hooks, set: (value) => listen((hooks = value)) });
    });
    const gm = await join("gm", `core=${core}`);
    const dump = () => gm.run(async () => (await import("/client/connection.js")).ask("dump"));
    const named = (list, wanted) => list.find(({ name }) => name === wanted);
    const world = await dump();
    const [kaede, ilse] = ["Kaede", "Ilse"].map((name) => named(world.actors, name));
    kaede.system.coins = 7;
    kaede.items[0].type = "unheardOf";
    ilse.system.gold = "plenty";
    named(world.scenes[0].tokens, "Goblin").delta = { system: { vp: { left: 2 } } };
    await gm.restore(world);
    expect(errors.splice(0).sort()).toEqual([
      expect.stringContaining(`Failed to initialize Actor [${ilse._id}]: system.gold: must be a number`),
      expect.stringContaining(`Failed to initialize Item [${kaede.items[0]._id}] in Actor [${kaede._id}]`),
    ]);
    expect(
      await gm.run(() => [
        bench.actor("Kaede").system.gold,
        bench.tokens("Goblin")[0].actor.system.vp.value,
        [...game.actors.invalidDocumentIds, ...bench.actor("Kaede").items.invalidDocumentIds],
      ]),
    ).toEqual([7, 2, [ilse._id, kaede.items[0]._id]]);
    expect(named((await dump()).actors, "Kaede").system.coins).toBe(7);
    expect(named((await dump()).actors, "Ilse")).toEqual(ilse);

    await gm.run(async (id) => {
      const actor = bench.actor("Kaede");
      await actor.update({ system: actor.toObject().system }, { diff: false, recursive: false, render: false });
      await bench.actor("Tarun").update({ "system.coins": 9 });
      await game.actors.getInvalid(id).update({ "system.gold": 3 }, { diff: false });
    }, ilse._id);
    const { actors } = await dump();
    const saved = ["Kaede", "Tarun", "Ilse"].map((name) => named(actors, name).system);
    expect(saved.map(({ gold, coins }) => coins ?? `${gold} gold`)).toEqual(["7 gold", "9 gold", "3 gold"]);
    expect(await gm.run(() => [bench.actor("Ilse").system.gold, game.actors.invalidDocumentIds.size])).toEqual([3, 0]);
  });
