/** The sandbox's core: stored data, the clock and dice. */
import { exampleWorld, expect, test } from "./support/fixtures.js";

/** A module that renames `coins` to `gold`, and lets `vp.left` stand for `vp.value`. */
function renameFields({ Hooks, CONFIG }) {
  Hooks.on("i18nInit", () => {
    for (const Model of Object.values(CONFIG.Actor.dataModels))
      Model.migrateData = ({ coins, ...system }) => {
        if (system.vp?.left) system.vp.value = system.vp.left;
        return coins === undefined ? system : { ...system, gold: coins };
      };
  });
}

for (const core of [13, 14])
  test(`v${core}: old data is migrated on load and saved only on request, and invalid data is set aside`, async ({
    open,
  }) => {
    const table = open(exampleWorld(), { core });
    await table.join("gm");
    const named = (list, wanted) => list.find(({ name }) => name === wanted);
    const world = table.dump();
    const [kaede, ilse] = ["Kaede", "Ilse"].map((name) => named(world.actors, name));
    kaede.system.coins = 7;
    kaede.items[0].type = "unheardOf";
    ilse.system.life = { state: "plenty" };
    named(world.scenes[0].tokens, "Goblin").delta = { system: { vp: { left: 2 } } };
    const reopened = open(world, { core });
    reopened.onSystemLoaded = ({ globals }) => renameFields(globals);
    const gm = await reopened.join("gm");
    expect(reopened.errors.splice(0).sort()).toEqual([
      expect.stringContaining(`Failed to initialize Actor [${ilse._id}]: system.life.state`),
      expect.stringContaining(`Failed to initialize Item [${kaede.items[0]._id}] in Actor [${kaede._id}]`),
    ]);
    expect(
      await gm.run(() => [
        bench.actor("Kaede").system.gold,
        bench.tokens("Goblin")[0].actor.system.vp.value,
        [...game.actors.invalidDocumentIds, ...bench.actor("Kaede").items.invalidDocumentIds],
      ]),
    ).toEqual([7, 2, [ilse._id, kaede.items[0]._id]]);
    expect(named(reopened.dump().actors, "Kaede").system.coins).toBe(7);
    expect(named(reopened.dump().actors, "Ilse")).toEqual(ilse);
    expect(
      await gm.run(
        ([actorId, itemId]) => {
          const [actor, item] = [game.actors.getInvalid(actorId), bench.actor("Kaede").items.getInvalid(itemId)];
          return [actor.name, actor.items.size, actor.toObject().system.life.state, item.type, item.parent.name];
        },
        [ilse._id, kaede.items[0]._id],
      ),
    ).toEqual(["Ilse", ilse.items.length, "plenty", "unheardOf", "Kaede"]);

    await gm.run(async (id) => {
      const actor = bench.actor("Kaede");
      const { system } = actor.toObject();
      if (game.release.generation < 14) await actor.update({ system }, { diff: false, recursive: false });
      else await actor.update({ system: globalThis._replace(system) }, { diff: false });
      await bench.actor("Tarun").update({ "system.coins": 9 });
      await game.actors.getInvalid(id).update({ "system.gold": 3, "system.life.state": "alive" }, { diff: false });
    }, ilse._id);
    const { actors } = reopened.dump();
    const saved = ["Kaede", "Tarun", "Ilse"].map((name) => named(actors, name).system);
    expect(saved.map(({ gold, coins }) => coins ?? `${gold} gold`)).toEqual(["7 gold", "9 gold", "3 gold"]);
    expect(await gm.run(() => [bench.actor("Ilse").system.gold, game.actors.invalidDocumentIds.size])).toEqual([3, 0]);
  });

test("the clock passes its options on", async ({ gm }) => {
  const heard = await gm.run(async () => {
    const calls = [];
    Hooks.on("updateWorldTime", (time, delta, { reason }, userId) =>
      calls.push([delta, reason, userId === game.userId]),
    );
    await game.time.advance(60, { reason: "wait" });
    await game.time.advance(-60, { reason: "undo" });
    return calls;
  });
  expect(heard).toEqual([
    [60, "wait", true],
    [-60, "undo", true],
  ]);
});

test("dice can be forced to their lowest or highest", async ({ gm }) => {
  const total = async (options) => (await new Roll("2d6 + 4df + 1").evaluate(options)).total;
  expect([await gm.run(total, { minimize: true }), await gm.run(total, { maximize: true })]).toEqual([-1, 17]);
});
