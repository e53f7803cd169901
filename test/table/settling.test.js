/** Rows that are defended and applied by themselves. */
import { describe } from "vitest";
import { test } from "./support/arena.js";
import { cardOf, cardsOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect } from "./support/fixtures.js";
import { test as magitech } from "./support/hangar.js";
import { said } from "./support/matchers.js";
import { target } from "./support/playing.js";
import { testIn } from "./support/skirmish.js";

/** An attack that settles. The writer's dice are loaded apart, since they are thrown in the GM's tab. */
const swing = (tab, name, whom, d20 = 16) =>
  tab.run(
    async (given) => {
      bench.dice(given.dice);
      const targets = [given.whom].flat().map((one) => bench.tokens(one)[0]);
      await bench.tm.attack(bench.one(given.name).items.getName("Sword"), { targets, settle: true });
    },
    { name, whom, dice: `d20:${d20}` },
  );
const hp = (gm, ...names) => gm.run((all) => bench.hp(...all), names);
const waits = (gm, place = -1) =>
  gm.run((at) => game.messages.contents.at(at).system.rows.map((row) => (row.applied ? "applied" : row.waits)), place);
const waiting = (tab) => tab.run(() => bench.api.waiting().length);
const order = (tab, name, value) =>
  tab.run(
    ([who, given]) =>
      bench
        .one(who)
        .setFlag("terra-magia", "standingOrder", given)
        .then(() => {}),
    [name, value],
  );
const set = (gm, name, values) => gm.run(([who, given]) => bench.set(who, given).then(() => {}), [name, values]);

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
    await gm.run((trigger) => bench.when("Hero", trigger).then(() => {}), { on: "misses", then });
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
    await gm.run(() =>
      bench
        .one("Hero")
        .items.getName("Sword")
        .update({ "system.range": 1 })
        .then(() => {}),
    );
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

  test("is struck when fallen by a merciless foe", async ({ arena: { gm } }) => {
    await set(gm, "Brute", { manner: "merciless" });
    await gm.run(() => bench.tm.setLife(bench.one("Hero"), "dying").then(() => {}));
    await swing(gm, "Brute", "Hero");
    expect(await gm.run(() => bench.one("Hero").system.life.stage)).toBe(2);
  });

  test("keeps a later hit behind a rule's question", async ({ arena: { gm, player } }) => {
    await gm.run((trigger) => bench.when("Hero", trigger).then(() => {}), {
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

describe("a settled row is worked again", () => {
  test("by a reroll, with the foe's defence kept", async ({ arena: { gm, player } }) => {
    await set(gm, "Hero", { tokens: 3 });
    gm.dice("d20:17");
    await swing(player, "Hero", "Brute");
    expect(await hp(gm, "Brute")).toEqual([20]);
    player.dice("d20:19");
    await cardOf(player).press("Reroll (2)");
    expect([await hp(gm, "Brute"), await cardOf(gm).text()]).toEqual([[16], said("Dodge 17")]);
  });

  test("by ½, ± and a new threshold, with its triggers taken back", async ({ arena: { gm, player } }) => {
    const then = [{ do: "heal", to: "self", pool: "vp", formula: "damage" }];
    await gm.run((trigger) => bench.when("Hero", trigger).then(() => {}), { on: "hits", then });
    await order(gm, "Brute", "take");
    const state = () => gm.run(() => [...bench.hp("Brute"), bench.vp("Hero")]);
    await swing(player, "Hero", "Brute");
    await cardOf(gm).press("Halve");
    expect(await state()).toEqual([18, 2]);
    await cardOf(gm).press("Adjust");
    await gm.fill({ "Add to the amount": 3 });
    await gm.confirm();
    expect(await state()).toEqual([15, 5]);
    await cardOf(gm).press("Threshold");
    await gm.dialog.answer("difficulty", "20");
    await gm.confirm();
    expect(await state()).toEqual([20, 0]);
  });

  test("by the target's own reroll, and a death with it", async ({ arena: { gm, player } }) => {
    await set(gm, "Hero", { tokens: 2, hp: { value: 2 } });
    await swing(gm, "Brute", "Hero");
    player.dice("d20:1,20");
    await cardOf(player).press("Dodge 20%");
    expect(await gm.run(() => bench.one("Hero").system.life.state)).toBe("dying");
    await cardOf(player).press("Reroll (2)");
    expect(await gm.run(() => [bench.one("Hero").system.life.state, ...bench.hp("Hero")])).toEqual(["alive", 2]);
  });

  test("and takes more targets, each judged for itself", async ({ arena: { gm, player } }) => {
    await gm.run(() =>
      bench
        .one("Hero")
        .items.getName("Sword")
        .update({ "system.range": 1 })
        .then(() => {}),
    );
    await order(gm, "Brute", "take");
    await swing(player, "Hero", "Brute");
    await player.run(() => bench.target(...bench.tokens("Imp"), ...bench.tokens("Friend")));
    await cardOf(player).press("Add targets");
    expect([await hp(gm, "Brute"), await waits(gm)]).toEqual([[16], ["applied", "far", "answer"]]);
  });

  magitech("by Luck", async ({ hangar: { gm, player } }) => {
    await player.run(() => bench.attack("Hero", "Brute", "5,1,1,1", { settle: true }).then(() => {}));
    expect(await hp(gm, "Brute")).toEqual([16]);
    await cardOf(gm).press("Avoid (1 Luck)");
    expect(await hp(gm, "Brute")).toEqual([20]);
    await gm.run(() => bench.attack("Brute", "Hero", "5,1,1,1", { settle: true }).then(() => {}));
    expect(await cardOf(player).texts(".tm-answers button")).toEqual(["Avoid (1 Luck)", "Take it"]);
    await cardOf(player).press("Take it");
    player.dice("d6:1,1,1,1");
    await cardOf(player).press("Force a reroll (1 Luck)");
    expect(await gm.run(() => [...bench.hp("Hero"), bench.one("Hero").system.luck])).toEqual([20, 4]);
  });

  testIn(["titanMage"], "by a strike", async ({ gm, player }) => {
    await gm.run(async () => {
      await bench.give(bench.hero(), "titan-features", "Power Strike");
      await bench.hero().update({ "system.stats.presence.value": 3 });
    });
    await player.run(async () => {
      bench.dice("d20:20,1");
      await bench.titan.attack(bench.item("Hero", "Strike"), { targets: bench.tokens("Foe"), settle: true });
    });
    const lost = () => gm.run(() => bench.foe().system.hp.max - bench.foe().system.hp.value);
    const plain = await lost();
    await cardOf(player).press(/Power Strike/);
    expect([plain > 0, await lost()]).toEqual([true, 2 * plain]);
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
