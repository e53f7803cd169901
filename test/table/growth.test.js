/** New characters. */
import { cardOf, dialogOf, sheetOf } from "./support/drawn.js";
import { expect, test, worldOf } from "./support/fixtures.js";

/** A player at a game, and their blank character as the GM has it. */
async function withBlank(table, type) {
  const gm = await table.join("gm");
  const blank = await gm.run(
    (one) => Actor.create({ name: "Blank", type: one, ownership: bench.ownedBy("Player 1") }),
    type,
  );
  return [await table.join("player1"), blank];
}

test("a race's modifiers count, and bad choices change nothing", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { tm, refusal } = bench;
    const actor = await Actor.create({ name: "A", type: "character" });
    const race = await Item.create({
      name: "Golem",
      type: "race",
      system: { modifiers: [{ kind: "armor", value: 2 }] },
    });
    const before = JSON.stringify(actor);
    const costly = await bench.fromPack("equipment", "Titanbone Harness");
    const refused = [];
    for (const choices of [{ stats: { power: 7 } }, { skills: { juggling: 1 } }, { equipment: [costly, costly] }])
      refused.push(await refusal(tm.create(actor, choices)));
    const isUntouched = JSON.stringify(actor) === before;
    await tm.create(actor, { race, stats: { " POWER ": "+4" } });
    return [refused.join("\n"), isUntouched, actor.system.ar.total, actor.system.gold, await refusal(tm.create(actor))];
  });
  expect(told).toEqual([
    expect.stringMatching(/^Power.*\n.*juggling.*\nGold/),
    true,
    2,
    800,
    expect.stringContaining("already"),
  ]);
});

test.for([
  ["terraMagia", "character", "Mira Quickvine"],
  ["magitech", "magitechCharacter", "Dax Morrow"],
  ["terrin", "terrinCharacter", "Doctor Amaranth"],
])("%s: a player takes a ready-made character, and can undo it", async ([gameId, type, name], { open }) => {
  const [player, actor] = await withBlank(open(worldOf(gameId)), type);
  await (await sheetOf(player, actor.uuid)).press("Take a ready-made one");
  await dialogOf(player).press(new RegExp(`^${name}`));
  await player.confirm();
  expect([actor.name, actor.items.size > 0]).toEqual([name, true]);
  await cardOf(player).press("Undo");
  expect([actor.name, actor.items.size]).toEqual(["Blank", 0]);
  expect(await (await sheetOf(player, actor.uuid)).text()).toContain("Build a character");
});

test.for([
  ["magitech", "magitechCharacter", {}, ({ mastery }) => mastery],
  ["terrin", "terrinCharacter", { "High concept": "Spy" }, ({ rating }) => rating === 4],
])(
  "%s: the builder's suggestions make a player a legal character, which can be undone",
  async ([gameId, type, typed, isBest], { open }) => {
    const [player, actor] = await withBlank(open(worldOf(gameId)), type);
    const best = () => Object.values(actor.toObject().system.skills).filter(isBest);
    await (await sheetOf(player, actor.uuid)).press("Build a character");
    await player.fill(typed);
    while (player.dialog) await player.confirm();
    expect(best()).toHaveLength(1);
    await cardOf(player).press("Undo");
    expect(best()).toHaveLength(0);
  },
);
