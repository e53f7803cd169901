/** What could be done before Apply is done to a row that has settled. */
import { describe } from "vitest";
import { test } from "./support/arena.js";
import { cardOf } from "./support/drawn.js";
import { expect } from "./support/fixtures.js";
import { test as magitech } from "./support/hangar.js";
import { said } from "./support/matchers.js";
import { hp, order, set, shortenSword, swing, waits, when } from "./support/settling.js";
import { testIn } from "./support/skirmish.js";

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
    await when(gm, "Hero", { on: "hits", then });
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
    await shortenSword(gm, "Hero");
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

describe("working a row again", () => {
  const refusal = (tab, id, button) =>
    tab.run((given) => bench.refusal(bench.api.press(game.messages.get(given.id), given.button, 0)), { id, button });
  const lastId = (gm) => gm.run(() => bench.last.id);

  test("keeps the dice of its triggers", async ({ arena: { gm, player } }) => {
    await when(gm, "Brute", { on: "hits", then: [{ do: "damage", to: "other", type: "fire", formula: "1d10" }] });
    await order(player, "Hero", "take");
    await swing(gm, "Brute", "Hero", "16 d10:10");
    gm.dice("d10:1,1");
    await cardOf(player).press("Halve");
    expect(await hp(gm, "Hero")).toEqual([8]);
  });

  test("gives a miss that turns into a hit its defence", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.begin());
    await set(gm, "Hero", { tokens: 3 });
    await when(gm, "Hero", { on: "misses", then: [{ do: "heal", to: "self", pool: "vp", formula: "1" }] });
    await swing(player, "Hero", "Brute", 2);
    player.dice("d20:16");
    gm.dice("d20:20");
    await cardOf(player).press(/^Reroll/);
    expect(await gm.run(() => [...bench.hp("Brute"), bench.one("Brute").system.turn.reaction])).toEqual([20, 1]);
  });

  test("does not withdraw a blow that the GM dealt to the fallen", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.tm.setLife(bench.one("Hero"), "dying").then(() => {}));
    await swing(gm, "Brute", "Hero");
    await cardOf(gm).press("Apply");
    await cardOf(player).press("Double");
    expect([await gm.run(() => bench.one("Hero").system.life.stage), await waits(gm)]).toEqual([2, ["applied"]]);
  });

  test("is for the GM alone after its turn, and only for plain damage", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.begin());
    await order(player, "Hero", "take");
    await swing(gm, "Brute", "Hero");
    const plain = await lastId(gm);
    await when(gm, "Imp", { on: "hits", then: [{ do: "push", to: "other", formula: "2" }] });
    await order(gm, "Friend", "take");
    await swing(gm, "Imp", "Friend");
    const pushing = await lastId(gm);
    await gm.run(() => bench.next());
    expect([await refusal(player, plain, "halve"), await refusal(gm, pushing, "halve")]).not.toContain("done");
    expect([await refusal(gm, plain, "halve"), await hp(gm, "Hero", "Friend")]).toEqual(["done", [18, 16]]);
  });

  test("is refused after later healing, which it names", async ({ arena: { gm, player } }) => {
    await order(player, "Hero", "take");
    await swing(gm, "Brute", "Hero");
    const id = await lastId(gm);
    await gm.run(async () => {
      const spell = await bench.add("Friend", "Mend", "spell", { healing: "10", healingPool: "hp" });
      await bench.tm.use(spell, { targets: bench.tokens("Hero"), settle: true });
    });
    expect([await refusal(gm, id, "halve"), await hp(gm, "Hero")]).toEqual([said("Mend"), [20]]);
  });

  test("leaves another attacker's row on the card as it settled", async ({ arena: { gm, player } }) => {
    await order(player, "Hero", "take");
    await set(gm, "Imp", { tokens: 3 });
    await gm.run(async () => {
      bench.dice("d20:16,2,16");
      const swords = ["Brute", "Imp"].map((name) => bench.one(name).items.getName("Sword"));
      await bench.tm.attack(swords, { targets: bench.tokens("Hero"), settle: true });
      await bench.api.press(bench.last, "rerollAim", 1);
    });
    expect([await hp(gm, "Hero"), await waits(gm)]).toEqual([[12], ["applied", "applied"]]);
  });
});
