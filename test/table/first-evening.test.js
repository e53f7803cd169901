import { cardOf, dialogOf, sheetOf, SHIFT } from "./support/drawn.js";
import { exampleWorld, expect, test } from "./support/fixtures.js";
import { dropOnToken } from "./support/playing.js";

test.for([13, 14])(
  "v%i: an injury dropped from the compendium changes the player's next roll, and survives a reload",
  async (core, { open }) => {
    const table = open(exampleWorld(), { core });
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const rollStamina = async (dice, formula) => {
      await (await sheetOf(player, "Kaede")).press(/^Stamina/);
      for (const name of ["Hard", "Raise Advantage"]) await dialogOf(player).press(name);
      expect(await dialogOf(player).text()).toContain(formula);
      player.dice(dice);
      await player.confirm();
      return cardOf(player).text();
    };
    expect(await rollStamina("d20:9 d4:3,1,4", "d20 + 5 + 3d4")).toMatch(/22\s*Success.*By 2 degrees, against 20/);
    await dropOnToken(gm, await gm.run(async () => (await bench.fromPack("injuries", "Damaged Torso")).uuid), "Kaede");
    expect(await rollStamina("d20:9 d4:3,1", "d20 + 5 + 2d4")).toMatch(/18\s*Failure.*Damaged Torso/);

    gm.close();
    await player.reload();
    expect(await player.run(() => game.messages.filter(({ visible }) => visible).length)).toBe(2);
    expect(await (await sheetOf(player, "Kaede")).text()).toContain("Damaged Torso");
    expect(await player.run(() => [bench.last.rolls[0].constructor.name, bench.last.rolls[0].degrees])).toEqual([
      "CheckRoll",
      2,
    ]);
  },
);

test.for([13, 14])("v%i: a plain roll's menu applies it as damage", async (core, { open }) => {
  const gm = await open(exampleWorld(), { core }).join("gm");
  const vp = () => gm.run(() => bench.actor("Kaede").system.vp.value);
  gm.dice("d6:4,5");
  const [entries, card] = await gm.run(async () => {
    bench.tokens("Kaede")[0].object.control();
    const menu = [];
    Hooks.callAll("getChatMessageContextOptions", ui.chat, menu);
    return [menu, { dataset: { messageId: (await new Roll("2d6").toMessage()).id } }];
  });
  const entry = entries.find(
    (one) => gm.globals.game.i18n.localize(core < 14 ? one.name : one.label) === "Apply as damage",
  );
  expect((core < 14 ? entry.condition : entry.visible)(card)).toBe(true);
  await gm.start(
    (choose) => choose(),
    () => (core < 14 ? entry.callback(card) : entry.onClick({}, card)),
  );
  await gm.confirm();
  expect(await vp()).toBe(5);
  await cardOf(gm).press("Undo");
  expect(await vp()).toBe(14);
});

test("worked examples 1 to 4 hold through the API", async ({ gm }) => {
  const results = await gm.run(async () => {
    const roll = async (stat, rank, dice, options) => {
      const actor = await Actor.create({
        name: "A",
        type: "character",
        system: { stats: { power: { value: stat } }, skills: { block: { rank } } },
      });
      bench.dice(dice);
      const { total, success, degrees } = await bench.tm.check(actor, { skill: " BLOCK", ...options });
      return [total, success, degrees];
    };
    return [
      await roll(4, 2, "d20:9 d4:3,1", { threshold: "average" }),
      await roll(4, 1, "d20:11", { threshold: 15, disadvantage: 1 }),
      await roll(3, 1, "d20:8 d4:2,4", { threshold: "10", disadvantage: "+3" }),
      [0, 1, -1].map((dice) => bench.tm.odds({ bonus: 4, dice, threshold: 15 })),
    ];
  });
  expect(results).toEqual([
    [17, true, 2],
    [15, true, 0],
    [5, false, 5],
    [0.5, 0.625, 0.375],
  ]);
});

test("a new character gets a linked, friendly, sighted token, and a new foe does not", async ({ gm }) => {
  const tokens = await gm.run(async () =>
    (await Actor.create(["character", "npc"].map((type) => ({ name: "New", type })))).map(({ prototypeToken: one }) => [
      one.actorLink,
      one.disposition,
      one.sight.enabled,
      one.bar1.attribute,
      one.bar2.attribute,
    ]),
  );
  expect(tokens).toEqual([
    [true, 1, true, "vp", "hp"],
    [false, -1, false, "vp", "hp"],
  ]);
});

test("the GM sets a threshold afterwards, and another actor opposes the card", async ({ gm, join }) => {
  const player = await join("player1");
  player.dice("d20:12 d4:1,1");
  await (await sheetOf(player, "Kaede")).press(/^Athletics/, SHIFT);
  expect(await cardOf(player).texts(".tm-result")).toEqual(["20"]);
  expect(await cardOf(player).buttons()).not.toContain("Threshold");
  await cardOf(gm).press("Threshold");
  await gm.confirm();
  expect(await cardOf(player).text()).toMatch(/Success.*By 5 degrees/);

  await gm.run(() => bench.tokens("Goblin")[0].object.control());
  await cardOf(gm).press("Oppose");
  gm.dice("d20:19");
  await gm.confirm();
  expect(await cardOf(player).text()).toContain("Goblin wins against Kaede.");
  await cardOf(gm, -2).press("Threshold");
  await dialogOf(gm).press("Easy");
  await gm.confirm();
  expect(await cardOf(player).text()).toContain("Kaede wins against Goblin.");
});

test("the welcome card makes a character for each player who has none", async ({ gm }) => {
  await gm.run(() => Actor.deleteDocuments([bench.actor("Ilse").id, bench.actor("Zephyrine").id]));
  await cardOf(gm).press("Make a character for each player");
  expect(await gm.run(() => game.users.filter(({ isGM }) => !isGM).map(({ character }) => character?.name))).toEqual([
    "Kaede",
    "Player 2's character",
  ]);
});
