/** The sandbox's core keeps Foundry's own rules, and the system works under them: roles, ownership and imported data. */
import { STAGES } from "../support/stages.js";
import { expect, storedWorld, test, worldOf } from "./support/fixtures.js";

test("an ownership level must be a level, on an actor and on a token's own changes", async ({ gm, table }) => {
  const before = table.dump();
  await gm.run(async () => {
    const { id } = game.users.getName("Player 1");
    await bench.actor("Kaede").update({ [`ownership.${id}`]: null });
    await bench.actor("Kaede").update({ "ownership.default": 4 });
    await bench.tokens("Goblin")[0].update({ [`delta.ownership.${id}`]: null });
  });
  expect(table.errors.splice(0)).toEqual(Array(3).fill(expect.stringContaining("not a mapping of user ids to levels")));
  expect(table.dump()).toEqual(before);
  await gm.run(() => bench.actor("Kaede").update({ "==ownership": { default: 2 } }));
  expect(await gm.run(() => bench.actor("Kaede").ownership)).toEqual({ default: 2 });
});

test("a type changes only together with the whole of its system data", async ({ gm, table }) => {
  await gm.run(() => bench.item("Kaede", "Arc Blade").update({ type: "armor" }));
  expect(table.errors.splice(0)).toEqual([expect.stringContaining("only if its system data is replaced whole")]);
  await gm.run(() => bench.item("Kaede", "Arc Blade").update({ type: "armor", "==system": {} }));
  expect(await gm.run(() => bench.item("Kaede", "Arc Blade").type)).toBe("armor");
});

test("v14 still has the old roll mode, which warns and does not follow the user's choice", async ({ gm, table }) => {
  await gm.run(() => game.settings.set("core", "messageMode", "blind"));
  expect(await gm.run(() => game.settings.get("core", "rollMode"))).toBe("publicroll");
  expect(table.errors.splice(0)).toEqual([expect.stringContaining("core.rollMode is deprecated")]);
  expect(await gm.run(() => source("kernel/utils/versions.ts").currentRollMode())).toBe("blind");
});

test("a pack's configured ownership decides who sees it and who writes to it", async ({ gm, join }) => {
  const [player, assistant] = [await join("player1"), await join("assistant")];
  const configure = (ownership) => gm.run((given) => game.packs.get("world.loot").configure(given), { ownership });
  const access = async () => [
    game.packs.get("world.loot").visible,
    await bench.refusal(Item.create({ name: "Axe", type: "weapon" }, { pack: "world.loot" })),
  ];
  const lacking = expect.stringContaining("lacks permission to create Item");
  await gm.run(() =>
    foundry.documents.collections.CompendiumCollection.createCompendium({ label: "Loot", type: "Item" }),
  );
  expect([await player.run(access), await assistant.run(access)]).toEqual([
    [true, lacking],
    [true, "done"],
  ]);
  await configure({ PLAYER: "NONE", ASSISTANT: "NONE" });
  expect([await player.run(access), await assistant.run(access)]).toEqual(Array(2).fill([false, lacking]));
  await configure({ PLAYER: "OWNER" });
  expect([await player.run(access), await assistant.run(access)]).toEqual(Array(2).fill([true, "done"]));
});

test("a full GM is the active one before an assistant, who moves the clock and changes no other setting", async ({
  open,
}) => {
  const world = storedWorld("format-2");
  const table = open(world);
  await table.join("gm").then((gm) => gm.close());
  const assistant = await table.join("assistant");
  expect(await assistant.run(() => [game.user.isGM, game.user.isActiveGM])).toEqual([true, true]);
  table.server.world.users.reverse();
  const second = await table.join("gm2");
  for (const tab of [assistant, second]) expect(await tab.run(() => game.users.activeGM.name)).toBe("Second GM");
  const tried = await assistant.run(() =>
    Promise.all(
      [
        game.time.advance(60),
        game.settings.set("terra-magia", "showAllies", false),
        game.settings.set("core", "permissions", { SETTINGS_MODIFY: [3] }),
        game.user.update({ role: 4 }),
      ].map(bench.refusal),
    ),
  );
  expect(tried).toEqual(["done", ...Array(3).fill(expect.stringContaining("Assistant lacks permission"))]);
});

const hurtKaede = () => bench.refusal(bench.tm.damage(bench.actor("Kaede"), 1));
const hurtGoblin = () => bench.refusal(bench.tm.damage(bench.tokens("Goblin")[0].actor, 1));

test("with only an assistant who cannot change settings, everyone still acts on what they own", async ({
  gm,
  join,
}) => {
  gm.close();
  const [assistant, player] = [await join("assistant"), await join("player1")];
  expect([await player.run(hurtKaede), await assistant.run(hurtGoblin)]).toEqual(["done", "done"]);
  const asksForAGM = () => bench.refusal((async () => source("kernel/utils/permissions.ts").requireWriter(false))());
  expect(await player.run(asksForAGM)).toBe("KERNEL.Refused.noGM");
  await join("gm");
  expect([await player.run(hurtKaede), await player.run(asksForAGM)]).toEqual(["done", "done"]);
  expect(await player.run(() => bench.actor("Kaede").system.vp.max - bench.actor("Kaede").system.vp.value)).toBe(2);
});

test("an assistant who may change settings writes for the table", async ({ gm, join }) => {
  await gm.run(() => game.settings.set("core", "permissions", { SETTINGS_MODIFY: [3, 4] }));
  gm.close();
  const [assistant, player] = [await join("assistant"), await join("player1")];
  const before = assistant.sent.length;
  expect(await player.run(hurtKaede)).toBe("done");
  expect(assistant.sent.slice(before)).toContain("write");
  expect(player.sent).not.toContain("write");
});

for (const core of [13, 14])
  test.for(Object.keys(STAGES))(
    `v${core}, %s: Import Data replaces all but a document's place`,
    async (id, { open }) => {
      const gm = await open(worldOf(id), { core }).join("gm");
      await gm.run(STAGES[id]);
      const pairs = await gm.run(async (gameId) => {
        const found = [];
        const content = (one) => ({ ...one.toObject(), _id: 0, _stats: 0, ownership: 0, folder: 0, sort: 0 });
        const types = bench.typesOf("Actor", gameId);
        const actors = game.actors.filter(({ type }) => types.includes(type));
        for (const original of [...actors, ...actors.flatMap(({ items }) => items.contents.slice(0, 2))]) {
          const [type] = bench.typesOf(original.documentName, gameId);
          const blank = await original.constructor.create({ name: "Blank", type, ownership: { default: 2 } });
          await blank.importFromJSON(JSON.stringify(original));
          found.push([content(blank), content(original), blank.ownership]);
        }
        return found;
      }, id);
      expect(pairs.length).toBeGreaterThan(2);
      for (const [imported, original, ownership] of pairs)
        expect([imported, ownership]).toEqual([original, { default: 2 }]);
    },
  );

test("Import Data reads a file of an older release, and a broken one changes nothing", async ({ gm }) => {
  const old = storedWorld("format-1").actors.find(({ name }) => name === "Zephyrine");
  const load = (json) => bench.refusal(bench.actor("Kaede").importFromJSON(json));
  expect(await gm.run(load, JSON.stringify({ ...old, type: "dragon" }))).toContain('"dragon" is not a valid type');
  expect(await gm.run(load, JSON.stringify({ ...old, name: "Kaede" }))).toBe("done");
  expect(await gm.run(() => bench.item("Kaede", "Flame Burst").system.area)).toMatchObject({ shape: "burst", size: 4 });
});
