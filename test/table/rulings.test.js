/** Terra Magia's corner cases that need a whole table: targets, turns, owners and macros. */
import { cardOf, cardsOf, dialogOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { target } from "./support/playing.js";

test("help goes to its user while only a foe is targeted, and to a friend who is", async ({ join, gm }) => {
  const player = await join("player1");
  await gm.run(() => bench.tm.damage(bench.actor("Kaede"), 10));
  await target(player, "Goblin");
  const sheet = await sheetOf(player, "Kaede");
  player.dice("d6:2");
  await sheet.press(/^Second Wind/, SHIFT);
  expect(await sheet.value("VP")).toBe("9");
  await target(player, "Ilse");
  await sheet.press(/^Stim Shot/);
  expect(await dialogOf(player).part(".tm-preview").text()).toMatch("Ilse");
  expect(await dialogOf(player).part(".tm-preview").text()).not.toMatch("Goblin");
});

test("several hits on one target are previewed one after another, and the unconscious sit out", async ({ gm }) => {
  await gm.run(() => bench.byHand());
  await gm.run(async () => {
    await bench.tm.setLife(bench.tokens("Goblin")[2], "dying");
    for (const { object } of bench.tokens("Goblin")) object.control({ releaseOthers: false });
    bench.target(...bench.tokens("Kaede"));
    await bench.actor("Kaede").update({ "system.vp.value": 6 });
    bench.dice("d20:20 d6:6 d20:20 d6:6");
  });
  const sheet = await sheetOf(gm, await gm.run(() => bench.tokens("Goblin")[0].actor.uuid));
  await sheet.press(/^Scrap Shiv/, SHIFT);
  expect(await cardOf(gm).texts(".tm-target")).toEqual([said("VP 6 → 0"), said("HP 13 → 7")]);
});

test("a defender's odds are those of stopping the attack", async ({ gm }) => {
  await gm.run(async () => {
    bench.dice("d20:16");
    await bench.tm.attack(bench.item("Goblin", "Scrap Shiv"), { targets: [bench.actor("Ilse")] });
  });
  await cardOf(gm).press("Dodge");
  // 20 against 16 is 4 degrees, so d20 + 3 has to reach 15 + 5.
  expect(await dialogOf(gm).text()).toMatch(/20%.*needs 20/);
});

test("a one-round effect lasts until its caster's next turn", async ({ gm }) => {
  const ratings = await gm.run(async () => {
    const caster = bench.actor("Zephyrine");
    const ward = bench.item(caster, "Force Ward");
    await ward.update({ system: { sustained: false, rounds: 1 } });
    await bench.fight(bench.tokens("Goblin")[0], ...bench.tokens("Zephyrine"));
    await game.combat.nextTurn();
    await bench.tm.use(ward, { targets: [] });
    const next = () =>
      game.combat
        .nextTurn()
        .then(bench.settled)
        .then(() => caster.system.ar.total);
    return [caster.system.ar.total, await next(), await next()];
  });
  expect(ratings).toEqual([2, 2, 0]);
});

test("whoever faints from Exhaustion drops their spells and cannot Dodge a blast", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { tm, item } = bench;
    const caster = bench.actor("Zephyrine");
    await tm.use(item(caster, "Force Ward"), { targets: [] });
    const blast = await tm.use(item(caster, "Flame Burst"), { targets: [caster] });
    await tm.damage(caster, caster.system.vp.value);
    const sustained = caster.system.sustained.length;
    await tm.afflict(caster, "exhaustion", 10);
    return [sustained, caster.system.sustained.length, await bench.refusal(bench.api.press(blast, "save", 0))];
  });
  expect(told).toEqual([1, 0, said("someone else's to do")]);
});

test("a player cannot undo the GM's word, and outside combat waits to be called for a death check", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  await gm.run(() => bench.tm.damage(bench.actor("Kaede"), 99));
  const sheet = await sheetOf(player, "Kaede");
  expect(await sheet.text()).toMatch("Stage 1");
  const offered = await Promise.all([sheet, ...cardsOf(player)].map((shown) => shown.buttons()));
  expect(offered.flat().filter((name) => ["Undo", "Death check"].includes(name))).toEqual([]);
  expect(await player.run(() => bench.refusal(bench.api.undo(bench.last)))).toMatch("Someone else did this");
  await (await sheetOf(gm, "Kaede")).press("Ask for a death check");
  expect(await sheet.buttons()).toContain("Death check");
});

test("a macro's malformed call is refused whole, and a roll leads to its card", async ({ gm }) => {
  const { answers, isSame, isLast } = await gm.run(async () => {
    const { tm, api, refusal } = bench;
    const [kaede, ilse] = ["Kaede", "Ilse"].map(bench.actor);
    const blade = bench.item(kaede, "Arc Blade");
    const stranger = await Actor.create({ name: "Stranger", type: "titanCharacter" });
    const { card } = await tm.check(kaede, { stat: "power" });
    await blade.delete();
    const before = JSON.stringify(game.data);
    const calls = [
      () => api.transfer(kaede, ilse, { items: [bench.item(kaede, "Stim Shot")], counts: { gold: 1 } }),
      () => api.splitMoney([kaede, stranger], 10),
      () => tm.check(kaede, { stat: "power", skill: ["dodge"] }),
      () => tm.use(blade),
      () => tm.rest(kaede),
      () => api.press(card, "constructor"),
      async () => api.shortcuts(undefined),
    ];
    const answers = [];
    for (const call of calls) answers.push(await refusal(call()));
    return { answers, isSame: before === JSON.stringify(game.data), isLast: card === bench.last };
  });
  const causes = ["Amounts", "same money", "not one of", "no longer exists", "choose one of", "reroll", "wrong kind"];
  expect([answers, isSame, isLast]).toEqual([causes.map(said), true, true]);
});

test("one Healing Gel helps one friend, and a grenade reaches all", async ({ gm }) => {
  const told = await gm.run(async () => {
    const [kaede, ...friends] = ["Kaede", "Ilse", "Tarun"].map(bench.actor);
    for (const item of kaede.itemTypes.gear) await item.delete();
    const gel = await bench.give(kaede, "examples", "Healing Gel", { quantity: 2 });
    await bench.tm.use(await bench.give(kaede, "examples", "Fire Grenade"), { targets: friends });
    bench.target(...bench.tokens("Ilse"), ...bench.tokens("Tarun"));
    return [await bench.refusal(bench.tm.use(gel, { targets: friends })), gel.system.quantity];
  });
  expect(told).toEqual(["This reaches only one target. Choose one.", 2]);
  const rows = () => cardOf(gm).texts(".tm-target-line b:first-child");
  expect(await rows()).toEqual(["Ilse", "Tarun"]);

  await (await sheetOf(gm, "Kaede")).press(/^Healing Gel/);
  await gm.fill({ "Which one of your targets": "Tarun" });
  await gm.confirm();
  expect(await rows()).toEqual(["Tarun"]);
  expect(await gm.run(() => bench.item("Kaede", "Healing Gel").system.quantity)).toBe(1);
});
