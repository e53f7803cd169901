/** What the action bar shows each user, and what its controls do. */
import { describe } from "vitest";
import { test } from "./support/arena.js";
import { barOf } from "./support/bar.js";
import { cardOf, cardsOf, SHIFT } from "./support/drawn.js";
import { test as anywhere, expect, worldOf } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { testIn, WITH_EFFECTS } from "./support/skirmish.js";

const chipsOf = (tab) => barOf(tab).texts(".tm-chip");
const hp = (gm, ...names) => gm.run((all) => bench.hp(...all), names);
const begin = (gm, turns = 0) =>
  gm.run(async (count) => {
    for (const name of ["Hero", "Brute", "Imp"])
      await bench.one(name).items.getName("Sword").update({ "system.range": 1 });
    await bench.begin();
    for (let turn = 0; turn < count; turn++) await bench.next();
  }, turns);

describe("a player's bar", () => {
  test("has their pools, actions and targets, nearest first, and says when it is their turn", async ({ arena }) => {
    const { gm, player, friend } = arena;
    await begin(gm);
    expect(await barOf(player).text()).toMatch(/^Your turn.*Hero.*HP\s*20.*Sword \+0 · 4.*End turn/);
    expect(await chipsOf(player)).toEqual(["Brute 1 m", "Imp 5 m, out of reach"]);
    expect(await barOf(friend).text()).not.toMatch(/Your turn|End turn/);
    await barOf(player).press("End turn");
    expect(await barOf(friend).text()).toMatch("Your turn");
  });

  test("attacks with one click, with the advantage that is set for this turn", async ({ arena: { gm, player } }) => {
    await begin(gm);
    await barOf(player).press("More: Advantage");
    player.dice("d20:14 d4:3");
    gm.dice("d20:1");
    await barOf(player).press(/^Brute/);
    expect([await hp(gm, "Brute"), await barOf(player).texts(".tm-spent")]).toEqual([[16], [""]]);
    await gm.run(() => bench.next());
    expect(await barOf(player).texts("output")).toEqual(["0"]);
  });

  test("lists nobody who is hidden, and warns of a wall", async ({ arena: { gm, player } }) => {
    await begin(gm);
    await gm.run(() =>
      bench
        .tokens("Imp")[0]
        .update({ hidden: true })
        .then(() => bench.wall(11))
        .then(() => {}),
    );
    expect(await chipsOf(player)).toEqual(["Brute 1 m, behind a wall"]);
    expect(await barOf(player).html()).not.toMatch("Imp");
  });

  test("offers help to friends, and says whom an area would catch", async ({ arena: { gm, player } }) => {
    await gm.run(async () => {
      await bench.add("Hero", "Mend", "spell", { healing: "3", healingPool: "vp", range: 1 });
      await bench.add("Hero", "Blast", "spell", { damage: "2", range: 9, area: { shape: "burst", size: 2 } });
    });
    await player.run(() => void bench.tokens("Hero")[0].object.control());
    await barOf(player).press(/^Mend/);
    expect(await chipsOf(player)).toEqual(["Yourself", "Friend 1 m"]);
    await barOf(player).press(/^Friend/);
    await barOf(player).press(/^Blast/);
    expect(await chipsOf(player)).toEqual(["Brute 1 m, catches 3, 2 friends", "Imp 5 m, catches 1"]);
    await barOf(player).press(/^Imp/);
    expect(await gm.run(() => [bench.vp("Friend"), ...bench.hp("Brute", "Imp")])).toEqual([3, 20, 18]);
  });

  test("opens the dialog with Shift", async ({ arena: { gm, player } }) => {
    await begin(gm);
    await barOf(player).press(/^Brute/, SHIFT);
    expect([player.dialog.title, JSON.stringify(player.dialog.view.previews)]).toEqual(["Sword", said("Brute")]);
  });

  test("asks when they are hit, and the GM's counts it and can answer", async ({ arena: { gm, player } }) => {
    await begin(gm, 2);
    gm.dice("d20:16,16");
    for (let hit = 0; hit < 2; hit++) await barOf(gm).press(/^Hero/);
    expect(await barOf(player).part(".tm-bar-prompt").text()).toMatch(
      /^Brute hits Hero with Sword\. If it lands: Takes 4 Slashing · HP 20 → 16 Dodge 20% Block 20% Take it/,
    );
    await barOf(gm).press("1 waiting");
    await barOf(gm).press("Take it");
    await barOf(player).part(".tm-bar-prompt").element();
    await barOf(player).set("When hit", "When hit: take it");
    expect([await hp(gm, "Hero"), await barOf(gm).text()]).toEqual([[12], expect.not.stringContaining("waiting")]);
  });

  test("offers the dying their check", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.tm.setLife(bench.one("Hero"), "dying").then(bench.begin));
    player.dice("d20:1");
    await barOf(player).press("Death check");
    expect(await gm.run(() => bench.one("Hero").system.life.stage)).toBe(2);
  });

  test("can be hidden by them alone", async ({ arena: { player, friend } }) => {
    await barOf(player).press("Hide the action bar");
    expect([await barOf(player).text(), await barOf(friend).text()]).toEqual(["", said("HP")]);
  });

  test("keeps a name as text", async ({ arena: { gm, player } }) => {
    await begin(gm);
    await gm.run(() =>
      bench
        .tokens("Imp")[0]
        .update({ name: "<b id=x>Imp</b>" })
        .then(() => {}),
    );
    expect([await barOf(player).all("#x"), (await chipsOf(player))[1]]).toEqual([[], said("<b id=x>")]);
  });

  testIn(WITH_EFFECTS, "strikes a foe, who takes it", async ({ gm, player }) => {
    await gm.run(async () => {
      if (bench.kinds.foe === "magitechFoe")
        await bench.hero().update({ "system.skills.ranged": { rank: 3, attribute: "agility" } });
      await bench.begin();
    });
    player.dice("d6:6,6,6,6,6,6");
    await barOf(player).press(/^Strike/);
    await barOf(player).press(/^Foe/);
    expect(
      await gm.run(() => bench.foe().system.hp.max + (bench.foe().system.vp?.max ?? 0) - bench.life(bench.foe())),
    ).toBeGreaterThan(0);
  });

  anywhere("terrin: attacks with a skill, and its target defends from their own bar", async ({ open }) => {
    const table = open(worldOf("terrin"));
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await gm.run(async () => {
      const hero = await bench.enter("terrin-examples", "Maren Vell", "Player 1");
      const foe = await Actor.create({ name: "Thug", type: "terrinNpc" });
      await bench.fight(await bench.place(foe), hero.getActiveTokens()[0].document);
    });
    await barOf(gm).press(/^Maren Vell/);
    expect(await barOf(player).text()).toMatch(/Physical.*Mental/s);
    await barOf(player).press("Defend");
    expect(await gm.run(() => bench.last.system.defender.who.name)).toBe("Maren Vell");
  });
});

describe("a suggested turn", () => {
  /** Three imps share a place, a little way from the heroes. */
  const mob = (gm) =>
    gm.run(async () => {
      await bench.actor("Imp").items.getName("Sword").update({ "system.range": 1 });
      for (const row of [9, 11]) await bench.place(bench.actor("Imp"), bench.space(15, row));
      await bench.tokens("Brute")[0].delete();
      await TokenDocument.createCombatants(canvas.scene.tokens.contents);
      bench.dice("d20:1,1,1");
      await game.combat.rollAll();
      await game.combat.startCombat();
      while (!game.combat.combatant.isNPC) await bench.next();
      for (const name of ["Hero", "Friend"]) await bench.one(name).setFlag("terra-magia", "standingOrder", "take");
      await bench.idle();
    });
  const columns = (gm) => gm.run(() => bench.tokens("Imp").map(({ x }) => x / 100));

  test("is the GM's alone, writes nothing, and one press plays it on one card", async ({ arena: { gm, player } }) => {
    await mob(gm);
    const world = JSON.stringify(gm.table.server.world);
    expect(await barOf(gm).part(".tm-plan").text()).toMatch(/^3 foes move ·.*attacks? Hero/);
    expect([await barOf(player).all(".tm-plan"), JSON.stringify(gm.table.server.world)]).toEqual([[], world]);
    expect(await player.run(() => bench.refusal(bench.tm.suggestTurn()))).toMatch("GM");
    const cards = cardsOf(player).length;
    gm.dice("d20:20,20,2,2,2,2");
    await barOf(gm).press("Play this turn");
    expect(Math.max(...(await columns(gm)))).toBeLessThanOrEqual(11);
    expect([cardsOf(player).length - cards, await cardOf(player).text()]).toEqual([1, said("4 misses")]);
    expect((await hp(gm, "Hero", "Friend")).reduce((a, b) => a + b)).toBe(32);
    expect(await barOf(gm).buttons()).not.toContain("Play this turn");
    await cardOf(gm)
      .part(".tm-more .tm-applied")
      .press(/^Undo for/);
    expect((await hp(gm, "Hero", "Friend")).reduce((a, b) => a + b)).toBe(36);
  });

  test("can be changed first", async ({ arena: { gm } }) => {
    await mob(gm);
    await barOf(gm).press("Change");
    const [first, second] = await barOf(gm).all(".tm-plan-row");
    const choose = async (row, field, value) => {
      const select = row.querySelector(`[data-field=${field}]`);
      select.value = [...select.options].find(({ text }) => text === value).value;
      select.dispatchEvent(new gm.globals.Event("change", { bubbles: true }));
      await gm.table.quiet();
    };
    await choose(first, "move", "Does nothing");
    await choose(second, "target", "Friend");
    expect((await barOf(gm).texts(".tm-plan-row p"))[1]).toMatch("Sword on Friend");
    await barOf(gm).press("Play this turn");
    expect((await columns(gm)).filter((column) => column === 15)).toHaveLength(1);
  });

  test("has a card of its own for those who are hidden", async ({ arena: { gm, player } }) => {
    await mob(gm);
    await gm.run(() =>
      bench
        .tokens("Imp")[0]
        .update({ hidden: true, name: "Lurker" })
        .then(() => {}),
    );
    const whispers = await gm.run(async () => (await bench.tm.playTurn()).map(({ whisper }) => whisper.length > 0));
    expect(whispers.sort()).toEqual([false, true]);
    expect(await player.run(() => bench.chat())).not.toMatch(/Lurker|×3/);
  });

  test("is played once by two GMs who press together", async ({ arena: { gm }, join }) => {
    await mob(gm);
    await gm.run(async () => {
      for (const [index, token] of bench.tokens("Imp").entries())
        await token.move({ ...bench.space(11, 9 + index), action: "displace" });
    });
    const second = await join("gm2");
    await Promise.all([gm, second].map((tab) => tab.run(() => bench.refusal(bench.tm.playTurn()))));
    expect(await gm.run(() => game.messages.filter(({ type }) => type === "strike").length)).toBe(1);
  });

  testIn(["titanMage"], "puts several foes' attacks on one card, each under its own name", async ({ gm }) => {
    const told = await gm.run(async () => {
      const other = await bench.place(bench.actor("Foe"), { ...bench.space(14, 10), name: "Other" });
      const before = bench.life(bench.hero());
      const cards = await bench.titan.playTurn([bench.foe(), other]);
      return [cards.length, before - bench.life(bench.hero()), await bench.textOf(cards[0])];
    });
    expect(told).toEqual([
      1,
      expect.toSatisfy((lost) => lost >= 2),
      expect.stringMatching(/2 hits.*Foe → Hero.*Other → Hero/),
    ]);
  });
});
