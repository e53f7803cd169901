/** Rows that are defended and applied by themselves. */
import { describe } from "vitest";
import { test } from "./support/arena.js";
import { barOf } from "./support/bar.js";
import { cardOf, cardsOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { target } from "./support/playing.js";
import { hp, order, set, shortenSword, swing, waiting, waits, when } from "./support/settling.js";

describe("a hit on a foe", () => {
  test("is defended and applied after a click, and a macro's waits unless it asks", async ({ arena }) => {
    const { gm, player } = arena;
    await gm.run(() => bench.begin());
    await target(player, "Brute");
    player.dice("d20:16");
    gm.dice("d20:3");
    await (await sheetOf(player, "Hero")).press(/^Sword/, SHIFT);
    expect(await gm.run(() => [...bench.hp("Brute"), bench.one("Brute").system.turn.reaction])).toEqual([16, 1]);
    await player.run(() => bench.attack("Hero", "Brute").then(() => {}));
    expect([await hp(gm, "Brute"), await waiting(gm), await waiting(player)]).toEqual([[16], 1, 0]);
  });

  test("can be stopped by their one Reaction, and the next is not", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.begin());
    gm.dice("d20:20,20");
    await swing(player, "Hero", "Brute");
    expect([await hp(gm, "Brute"), await cardOf(player).texts(".tm-miss .tm-degrees")]).toEqual([[20], ["(Dodge)"]]);
    await swing(player, "Hero", "Brute");
    expect([await hp(gm, "Brute"), await waiting(gm)]).toEqual([[16], 0]);
  });

  test("reaches their pools in three trips from the click", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.begin());
    await order(gm, "Brute", "take");
    await gm.run(() => {
      bench.writes = [];
      for (const name of ["createChatMessage", "updateChatMessage", "updateActor"])
        Hooks.on(name, () => bench.writes.push(name));
    });
    player.sent.length = 0;
    await swing(player, "Hero", "Brute");
    expect([...player.sent, ...(await gm.run(() => bench.writes))]).toEqual([
      ...["emit", "createChatMessage", "updateActor", "updateActor", "updateChatMessage"],
    ]);
  });

  test("is the GM's to undo, and then stays open", async ({ arena: { gm, player } }) => {
    await order(gm, "Brute", "take");
    await swing(player, "Hero", "Brute");
    expect(await cardOf(player).buttons()).not.toContain("Undo for Brute");
    expect(await player.run(() => bench.refusal(bench.api.press(bench.last, "undo", 0)))).not.toBe("done");
    await cardOf(gm).press("Undo for Brute");
    await cardOf(gm).press("Halve");
    expect([await hp(gm, "Brute"), await waits(gm)]).toEqual([[20], ["undone"]]);
    await cardOf(gm).press("Apply");
    expect(await hp(gm, "Brute")).toEqual([18]);
  });

  test("sets off a miss's triggers too", async ({ arena: { gm, player } }) => {
    const then = [{ do: "heal", to: "self", pool: "vp", formula: "2" }];
    await when(gm, "Hero", { on: "misses", then });
    await swing(player, "Hero", "Brute", 2);
    expect(await gm.run(() => bench.vp("Hero"))).toBe(2);
  });
});

describe("a row waits for the GM", () => {
  const isLeft = async (gm, name) => {
    expect([await hp(gm, name), await waiting(gm)]).toEqual([[20], 1]);
    await cardOf(gm).press("Apply");
    expect([await hp(gm, name), await waiting(gm)]).toEqual([[16], 0]);
  };

  test("out of range", async ({ arena: { gm, player } }) => {
    await shortenSword(gm, "Hero");
    await swing(player, "Hero", "Imp");
    expect(await cardOf(player).texts(".tm-waits")).toEqual(["Out of range"]);
    await isLeft(gm, "Imp");
  });

  test("behind a wall", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.wall(11).then(() => {}));
    await swing(player, "Hero", "Brute");
    expect(await waits(gm)).toEqual(["wall"]);
    await isLeft(gm, "Brute");
  });

  for (const mode of ["blind", "self"])
    test(`after a ${mode} roll`, async ({ arena: { gm, player } }) => {
      await player.run((given) => game.settings.set("core", "messageMode", given), mode);
      await swing(player, "Hero", "Brute");
      expect(await hp(gm, "Brute")).toEqual([20]);
    });

  test("where settling is off", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.byHand());
    await swing(player, "Hero", "Brute");
    await isLeft(gm, "Brute");
  });

  test("where none was online", async ({ arena: { gm, player }, join }) => {
    gm.close();
    await player.table.quiet();
    await swing(player, "Hero", "Brute");
    const back = await join("gm");
    expect([await hp(player, "Brute"), await waiting(back)]).toEqual([[20], 1]);
  });

  test("where a player has written to the card, even after the GM has", async ({ arena: { gm, player } }) => {
    await order(gm, "Brute", "take");
    await swing(player, "Hero", "Brute", 2);
    await player.run(async () => {
      const [row] = bench.last.system.rows;
      await bench.last.update({ "system.rows": [{ ...row, override: "hit", waits: "answered" }] });
    });
    await cardOf(gm).press("Halve");
    await cardOf(gm).press("Halve");
    await isLeft(gm, "Brute");
  });
});

describe("a row that a player adds waits for the GM", () => {
  const addTarget = async (player, name) => {
    await player.run((who) => bench.target(...bench.tokens(who)), name);
    await cardOf(player).press("Add targets");
  };

  test("where the card has had that target", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.begin());
    gm.dice("d20:20");
    await swing(player, "Hero", "Brute");
    await cardOf(player).press(/^Remove/);
    await addTarget(player, "Brute");
    expect([await hp(gm, "Brute"), (await waits(gm)).at(-1)]).toEqual([[20], "gm"]);
  });

  test("after the turn of its roll", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.begin());
    await swing(player, "Hero", "Brute");
    await gm.run(async () => {
      bench.card = bench.last;
      for (let turn = 0; turn < 5; turn++) await bench.next();
    });
    await player.run(
      async (id) => {
        bench.target(...bench.tokens("Imp"));
        await bench.api.press(game.messages.get(id), "addTargets");
      },
      await gm.run(() => bench.card.id),
    );
    expect(await gm.run(() => [...bench.hp("Imp"), bench.card.system.rows[1].waits])).toEqual([20, "gm"]);
  });

  test("outside the card's area", async ({ arena: { gm, player } }) => {
    await player.run(async () => {
      const cone = await bench.add("Hero", "Cone", "spell", { damage: "2", area: { shape: "cone", size: 2 } });
      await bench.tm.use(cone, { at: bench.tokens("Brute")[0], settle: true });
    });
    await addTarget(player, "Imp");
    expect([await hp(gm, "Brute", "Imp"), await waits(gm)]).toEqual([
      [18, 20],
      ["applied", "far"],
    ]);
  });
});

describe("a player who is hit", () => {
  test("gets one question with their odds, and one press settles it", async ({ arena: { gm, player, friend } }) => {
    await swing(gm, "Brute", "Hero");
    expect(await cardOf(player).texts(".tm-answers button")).toEqual(["Dodge 20%", "Block 20%", "Take it"]);
    expect([await cardOf(friend).buttons(), await waiting(friend), await waiting(player)]).toEqual([[], 0, 1]);
    player.dice("d20:4");
    await cardOf(player).press("Block 20%");
    expect([await hp(gm, "Hero"), await waiting(gm)]).toEqual([[16], 0]);
  });

  test("has their save and the rider rolled with their defence", async ({ arena: { gm, player } }) => {
    await gm.run(async () => {
      const system = { roll: "attack", damage: "4", ailment: "fear", severity: 3 };
      const save = { saveSkill: "stamina", saveThreshold: 15, saveEffect: "half" };
      const spell = await bench.add("Brute", "Howl", "spell", { ...system, ...save });
      bench.dice("d20:16");
      await bench.tm.use(spell, { targets: bench.tokens("Hero"), settle: true });
    });
    player.dice("d20:1");
    await cardOf(player).press("Dodge 20%");
    expect(await gm.run(() => Object.keys(bench.last.system.rows[0].targetRolls))).toEqual([
      "defence",
      "save",
      "resist",
    ]);
    expect(await waits(gm)).toEqual(["applied"]);
  });

  test("is told no odds of a private attack", async ({ arena: { gm, player } }) => {
    await gm.run(() =>
      bench
        .tokens("Brute")[0]
        .update({ hidden: true })
        .then(() => {}),
    );
    await swing(gm, "Brute", "Hero");
    expect(await cardOf(player).texts(".tm-answers button")).toEqual(["Dodge", "Block", "Take it"]);
    expect(await cardOf(player).html()).not.toMatch(/Brute|Sword/);
  });

  test("can leave a standing order, which answers what is open too", async ({ arena: { gm, player } }) => {
    await swing(gm, "Brute", "Hero");
    await order(player, "Hero", "take");
    expect(await hp(gm, "Hero")).toEqual([16]);
    await order(player, "Hero", "defend");
    await swing(gm, "Brute", "Hero", "16,20");
    expect([await hp(gm, "Hero"), await waiting(gm)]).toEqual([[16], 0]);
  });

  test("takes later hits in order, and the GM can answer for them", async ({ arena: { gm, player } }) => {
    for (const whom of ["Hero", ["Hero", "Friend"]]) await swing(gm, "Brute", whom);
    expect([await waits(gm, -2), await waits(gm)]).toEqual([["answer"], ["queue", "answer"]]);
    expect(await cardOf(player).texts(".tm-answers")).toEqual([]);
    await cardOf(gm, -2).press("Take it");
    expect([await hp(gm, "Hero"), await waits(gm)]).toEqual([[16], ["answer", "answer"]]);
  });

  test("is not struck again once they have fallen, by any one press", async ({ arena: { gm, player } }) => {
    await set(gm, "Hero", { hp: { value: 3 } });
    for (let hit = 0; hit < 3; hit++) await swing(gm, "Brute", "Hero");
    await cardOf(player, -3).press("Take it");
    const stage = () => gm.run(() => bench.one("Hero").system.life.stage);
    expect([await stage(), await waits(gm), await waiting(gm)]).toEqual([1, ["fallen"], 0]);
    expect(await gm.run(() => bench.refusal(bench.api.press(bench.last, "apply", "all")))).toEqual(said("already"));
    await cardOf(gm).press("Apply");
    expect(await stage()).toBe(2);
  });

  test("is not killed by one press of Apply all", async ({ arena: { gm } }) => {
    await set(gm, "Hero", { hp: { value: 3 } });
    await gm.run(async () => {
      const imp = game.actors.getName("Imp");
      await imp.items.getName("Sword").update({ "system.range": 1 });
      for (const row of [11, 12, 13, 14]) await bench.place(imp, bench.space(16, row));
      const swords = canvas.scene.tokens
        .filter(({ actorId }) => actorId === imp.id)
        .map(({ actor }) => actor.items.getName("Sword"));
      bench.dice("d20:16,16,16,16,16");
      await bench.tm.attack(swords, { targets: bench.tokens("Hero"), settle: true });
      await bench.api.press(bench.last, "apply", "all");
    });
    expect(await waits(gm)).toEqual(["applied", "fallen", "fallen", "fallen", "fallen"]);
  });

  test("reads on their bar nothing of a hidden target's row", async ({ arena: { gm, player } }) => {
    await gm.run(() =>
      bench
        .tokens("Imp")[0]
        .update({ hidden: true })
        .then(() => {}),
    );
    await shortenSword(gm, "Brute");
    await gm.run(() => bench.walk("Hero", 5));
    await swing(gm, "Brute", ["Hero", "Imp"]);
    await barOf(player).press(/waiting/);
    expect(await barOf(player).html()).toMatch(/Out of range/);
    expect(await barOf(player).html()).not.toMatch(/Imp/);
  });

  test("is struck when fallen by a merciless foe", async ({ arena: { gm } }) => {
    await set(gm, "Brute", { manner: "merciless" });
    await gm.run(() => bench.tm.setLife(bench.one("Hero"), "dying").then(() => {}));
    await swing(gm, "Brute", "Hero");
    expect(await gm.run(() => bench.one("Hero").system.life.stage)).toBe(2);
  });

  test("keeps a later hit behind a rule's question", async ({ arena: { gm, player } }) => {
    await when(gm, "Hero", {
      on: "wouldDrop",
      ask: true,
      then: [{ do: "stayUp", to: "self" }],
    });
    await set(gm, "Hero", { hp: { value: 3 } });
    await order(player, "Hero", "take");
    for (let hit = 0; hit < 2; hit++) await swing(gm, "Brute", "Hero");
    expect([await hp(gm, "Hero"), await waits(gm, -2), await waits(gm)]).toEqual([[3], ["queue"], ["queue"]]);
    await cardOf(player, -2).press("Do it");
    expect([await hp(gm, "Hero"), await cardOf(player).buttons()]).toEqual([[1], expect.arrayContaining(["Do it"])]);
  });
});

describe("a turn is drawn as one card", () => {
  const joins = async (tab) =>
    Promise.all(cardsOf(tab).map(async (card) => (await card.element()).classList.contains("tm-joined")));

  test("under one head, until another's turn", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.begin());
    await player.run(() => bench.walk("Hero", 10, 11));
    for (const d20 of [16, 2]) await swing(player, "Hero", "Brute", d20);
    await gm.run(() => bench.next().then(bench.next));
    await swing(gm, "Brute", "Hero", 2);
    expect((await joins(player)).slice(-3)).toEqual([false, true, false]);
    expect(await cardOf(player, -3).texts(".tm-turn-head")).toEqual(["HeroRound 1 · moves 1 m"]);
  });

  test("and its area stays on the map until the turn ends", async ({ arena: { gm } }) => {
    const counts = await gm.run(async () => {
      const spell = await bench.add("Hero", "Blast", "spell", { damage: "2", area: { shape: "burst", size: 1 } });
      await bench.begin();
      await bench.tm.use(spell, { at: bench.tokens("Imp")[0], settle: true }).then(bench.idle);
      const during = canvas.scene.regions.size;
      await bench.next();
      return [...bench.hp("Imp"), during, canvas.scene.regions.size];
    });
    expect(counts).toEqual([18, 1, 0]);
  });

  test("and a private part says who reads it", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.begin());
    await swing(player, "Hero", "Brute", 2);
    await player.run(() => game.settings.set("core", "messageMode", "gm"));
    await swing(player, "Hero", "Brute", 2);
    expect((await joins(gm)).slice(-2)).toEqual([false, true]);
    expect(await cardOf(gm).texts(".tm-readers")).toEqual([said("Only for Gamemaster")]);
  });
});
