/** Rules on items where they meet secrets, each other and the passing of time. */
import { test } from "./support/arena.js";
import { cardOf, logOf, sheetOf } from "./support/drawn.js";
import { expect } from "./support/fixtures.js";
import { setRollMode, target } from "./support/playing.js";

const holds = (rule, right, play) => test(rule, async ({ arena }) => expect(await arena.gm.run(play)).toEqual(right));

test("a hidden foe's question does not post a card to the player who walks away", async ({ arena: { gm, player } }) => {
  await gm.run(async () => {
    await bench.tokens("Brute")[0].update({ hidden: true });
    await bench.when("Brute", { on: "foeLeavesReach", ask: true, then: [{ do: "attack", to: "other" }] });
    await bench.begin();
  });
  await player.run(() => bench.walk("Hero", 10, 12));
  expect(await logOf(player)).toBe("");
});

test("dropping a hidden foe is not told to the player", async ({ arena: { gm, player } }) => {
  await gm.run(async () => {
    await bench.tokens("Imp")[0].update({ hidden: true });
    await bench.set("Imp", { hp: { value: 1 } });
    await bench.when(
      "Hero",
      { on: "turnStarts", then: [{ do: "damage", to: "foes", within: 9, formula: "1" }] },
      "Heat",
    );
    await bench.when("Hero", { on: "dropsFoe", ask: true, then: [{ do: "heal", pool: "vp" }] });
    await bench.begin();
  });
  expect(await logOf(player)).not.toContain("drop a foe");
});

test("a trigger's line does not give the player the degrees", async ({ arena: { gm, player } }) => {
  await gm.run(async () => {
    await bench.set("Brute", { ar: { natural: 2 } });
    await bench.when("Hero", { on: "hits", then: [{ do: "damage", to: "other", formula: "degrees" }] });
  });
  await player.run(() => bench.attack("Hero", "Brute", 20));
  await cardOf(gm).press("Apply");
  expect(await cardOf(player).text()).not.toContain("3 damage");
});

test("the attack that a blind hit grants is not public", async ({ arena: { gm, player, friend } }) => {
  await gm.run(() => bench.when("Hero", { on: "hits", then: [{ do: "attack", to: "other" }] }));
  await setRollMode(player, "blind");
  await player.run(() => bench.attack("Hero", "Brute", 20));
  await cardOf(gm).press("Apply");
  await gm.run(() => bench.idle());
  expect(await logOf(friend)).not.toContain("Sword");
});

test("a player's granted attack does not take the GM's roll mode", async ({ arena: { gm, player } }) => {
  await gm.run(() => bench.when("Hero", { on: "hits", then: [{ do: "attack", to: "other" }] }));
  await setRollMode(gm, "blind");
  await player.run(() => bench.attack("Hero", "Brute"));
  await cardOf(gm).press("Apply");
  await gm.run(() => bench.idle());
  expect(await cardOf(player).text()).toContain("Sword");
});

test("a player is told of damage from a hidden foe's turn", async ({ arena: { gm, player } }) => {
  const hp = await gm.run(async () => {
    await bench.tokens("Imp")[0].update({ hidden: true });
    await bench.when("Imp", { on: "turnStarts", then: [{ do: "damage", to: "foes", within: 9, formula: "3" }] });
    await bench.begin();
    for (let turn = 0; turn < 3; turn++) await bench.next();
    return bench.hp("Hero");
  });
  expect([hp, await logOf(player)]).toEqual([[17], expect.stringContaining("HP 20 → 17")]);
});

holds("a push of 0 moves nobody", 15, async () => {
  await bench.when("Hero", { on: "hits", then: [{ do: "push", to: "other", formula: "degrees" }] });
  await bench.hit("Hero", "Imp", 15);
  return bench.column("Imp");
});

holds("a modifier of (degrees)d6 is refused, since its dice come first", true, async () => {
  return (await bench.perk("Hero", { modifiers: [{ kind: "damage", formula: "(degrees)d6" }] })) === undefined;
});

holds("damage that waited for an answer costs nothing to someone who has been healed", [15, 10], async () => {
  await bench.when("Hero", { on: "wouldDrop", cost: { mp: 3 }, then: [{ do: "stayUp" }] });
  await bench.set("Hero", { hp: { value: 1 } });
  const card = await bench.tm.damage(bench.one("Hero"), 5);
  await bench.tm.heal(bench.one("Hero"), { hp: 19 });
  await bench.api.press(card, "react");
  return [...bench.hp("Hero"), bench.one("Hero").system.mp.value];
});

test("AP that goes by a foe's health is not named to the player", async ({ arena: { gm, player } }) => {
  const modifiers = [{ kind: "penetration", value: 2, if: [{ of: "other", test: "healthBelow", value: 90 }] }];
  await gm.run((system) => bench.perk("Hero", system, "Finisher"), { modifiers });
  await player.run(() => bench.attack("Hero", "Brute"));
  expect([await logOf(gm), await logOf(player)].map((log) => log.includes("Finisher"))).toEqual([true, false]);
});

holds("a hit is not 'on a Prone target' for the Prone that it gives", 0, async () => {
  const prone = await bench.condition("Prone");
  await bench
    .one("Hero")
    .items.getName("Sword")
    .update({ "system.inflicts": [{ effect: prone }] });
  await bench.when("Hero", {
    on: "hits",
    if: [{ of: "other", test: "has", value: prone }],
    then: [{ do: "heal", pool: "vp" }],
  });
  await bench.hit("Hero", "Brute");
  return bench.vp("Hero");
});

holds("a hit on a target at full health counts as that", 1, async () => {
  await bench.when("Hero", {
    on: "hits",
    if: [{ of: "other", test: "healthAtLeast", value: 100 }],
    then: [{ do: "heal", pool: "vp" }],
  });
  await bench.set("Brute", { vp: { value: 10 } });
  await bench.hit("Hero", "Brute");
  return bench.vp("Hero");
});

holds("damage of a type that did nothing sets nothing off", 0, async () => {
  await bench.perk("Brute", { modifiers: [{ kind: "damage", formula: "3", type: "fire" }] });
  await bench.set("Hero", { resistances: [{ kind: "immune", type: "fire" }] });
  await bench.when("Hero", {
    on: "isDamaged",
    if: [{ test: "damageType", value: "fire" }],
    then: [{ do: "heal", pool: "vp", formula: "damage" }],
  });
  await bench.hit("Brute", "Hero");
  return bench.vp("Hero");
});

holds("'when the fight ends, once a fight' fires in each fight", 2, async () => {
  await bench.when("Hero", { on: "fightEnds", limit: { uses: 1, per: "fight" }, then: [{ do: "heal", pool: "vp" }] });
  for (let fight = 0; fight < 2; fight++)
    await bench
      .begin()
      .then(() => game.combat.delete())
      .then(bench.idle);
  return bench.vp("Hero");
});

holds("a tick that waits on an unanswered question is not lost", [0], async () => {
  await bench.when("Hero", { on: "wouldDrop", cost: { mp: 3 }, then: [{ do: "stayUp" }] });
  await bench.set("Hero", { hp: { value: 1 } });
  await bench.api.applyEffect(bench.one("Hero"), await fromUuid(await bench.condition("Burning")));
  await bench.begin();
  for (let turn = 0; turn < 8; turn++) await bench.next();
  await game.combat.delete().then(bench.idle);
  return bench.hp("Hero");
});

test("a player's attack does not name a foe's perk or a hidden bearer's aura", async ({ arena: { gm, player } }) => {
  await gm.run(async () => {
    const modifiers = [{ kind: "incoming", value: -1 }];
    await bench.tokens("Imp")[0].update({ hidden: true });
    const ward = await Item.create({ name: "SecretWard", type: "effect", system: { modifiers } });
    await bench.perk("Imp", { aura: { size: 9, affects: "allies", effect: ward.uuid } });
    await bench.perk("Brute", { modifiers }, "SecretBlur");
  });
  await target(player, "Brute");
  await (await sheetOf(player, "Hero")).press(/^Sword/);
  await player.confirm();
  expect(await logOf(player)).not.toContain("Secret");
});

test("what one foe heals another is not shown to a player", async ({ arena: { gm, player } }) => {
  await gm.run(() =>
    bench.when("Brute", { on: "isHit", then: [{ do: "heal", to: "allies", within: 9, pool: "vp", formula: "7" }] }),
  );
  await player.run(() => bench.attack("Hero", "Brute"));
  await cardOf(gm).press("Apply");
  expect(await logOf(player)).not.toContain("7 VP");
});

test("a guardian is told of the private hit that they take", async ({ arena: { gm, friend } }) => {
  await gm.run(() => bench.when("Friend", { on: "allyIsHit", then: [{ do: "takeHit" }] }));
  await setRollMode(gm, "gm");
  await gm.run(() => bench.hit("Brute", "Hero"));
  expect(await logOf(friend)).toContain("HP 20 → 16");
});

holds("removing a spent rule does not spend the next", 6, async () => {
  const healing = (formula) => ({
    on: "hits",
    limit: { uses: 1, per: "rest" },
    then: [{ do: "heal", pool: "vp", formula }],
  });
  const second = { ...healing("5"), if: [{ test: "degrees", value: 5 }] };
  const perk = await bench.perk("Hero", { triggers: [healing("1"), second] });
  await bench.hit("Hero", "Brute");
  await perk.update({ "system.triggers": [second] });
  await bench.hit("Hero", "Brute", 20);
  return bench.vp("Hero");
});

holds("a trigger heals up to the maximum that its own effect has just raised", 25, async () => {
  const system = { modifiers: [{ kind: "maximum", value: 5 }] };
  const effect = (await Item.create({ name: "Stout", type: "effect", system })).uuid;
  await bench.set("Hero", { hp: { value: 19 } });
  const then = [
    { do: "effect", effect },
    { do: "heal", pool: "hp", formula: "9" },
  ];
  await bench.when("Hero", { on: "hits", then });
  await bench.hit("Hero", "Brute");
  return bench.hp("Hero")[0];
});

holds("a hit still counts once the effect that raised the maximum is undone", [21, 16], async () => {
  const system = { modifiers: [{ kind: "maximum", pool: "hp", value: 5 }] };
  await bench.api.applyEffect([bench.one("Hero")], await Item.create({ name: "Stout", type: "effect", system }));
  const giving = bench.last;
  await bench.hit("Brute", "Hero");
  const hurt = bench.hp("Hero");
  await bench.api.press(giving, "undo");
  return [...hurt, ...bench.hp("Hero")];
});

holds("a later rest goes by the maximum whose ending is undone", [5, 8], async () => {
  const system = { modifiers: [{ kind: "maximum", pool: "mp", value: 5 }] };
  const hero = bench.one("Hero");
  await bench.api.applyEffect([hero], await Item.create({ name: "Deep", type: "effect", system }));
  await bench.set("Hero", { mp: { value: 0 } });
  await bench.api.endEffect(hero.items.getName("Deep"));
  const ending = bench.last;
  await bench.tm.rest([hero], "full");
  const rested = hero.system.mp.value;
  await bench.api.press(ending, "undo");
  return [rested, hero.system.mp.value];
});

holds("an effect takes no more of a maximum than there is, and gives no more back", [1, 1, 20, 20], async () => {
  const system = { modifiers: [{ kind: "maximum", pool: "hp", value: -50 }] };
  const hero = bench.one("Hero");
  await bench.api.applyEffect([hero], await Item.create({ name: "Frail", type: "effect", system }));
  const giving = bench.last;
  const frail = [hero.system.hp.value, hero.system.hp.max];
  await bench.api.press(giving, "undo");
  return [...frail, hero.system.hp.value, hero.system.hp.max];
});

holds("a maximum that an effect raises counts in the forecast", true, async () => {
  const system = { modifiers: [{ kind: "maximum", value: 40 }] };
  const effect = (await Item.create({ name: "Giant", type: "effect", system })).uuid;
  const then = [
    { do: "effect", effect },
    { do: "heal", pool: "hp", formula: "40" },
  ];
  const odds = async () => (await bench.tm.forecast({ party: [bench.one("Hero")], foes: [bench.one("Brute")] })).win;
  const plain = await odds();
  await bench.when("Hero", { on: "fightStarts", then });
  return (await odds()) > plain + 0.2;
});

for (const [what, system] of [
  ["its share of MP", { exceptions: [{ rule: "fullRestMp", value: 100 }] }],
  ["its roll in armor", { modifiers: [{ kind: "dice", value: 1 }] }],
])
  test(`an effect is not undone from under a rest that owed it ${what}`, async ({ arena: { gm } }) => {
    const refusal = await gm.run(async (rules) => {
      const hero = bench.one("Hero");
      await bench.add("Hero", "Plate", "armor", { equipped: true, sleepable: false });
      await bench.api.applyEffect([hero], await Item.create({ name: "Calm", type: "effect", system: rules }));
      const giving = bench.last;
      bench.dice("d20:20");
      await bench.tm.rest([hero], "full");
      return bench.refusal(bench.api.press(giving, "undo"));
    }, system);
    expect(refusal).toMatch("Full Rest");
  });

holds("a rule that fires as a round's last turn ends counts against that round", [true, true], async () => {
  for (const name of ["Hero", "Friend", "Brute", "Imp"])
    await bench.when(name, { on: "turnEnds", limit: { uses: 1, per: "round" }, then: [{ do: "say", text: "Ha" }] });
  await bench.begin();
  const last = game.combat.turns.at(-1).actor;
  const counted = [];
  for (const round of [1, 2]) {
    while (game.combat.round === round) await game.combat.nextTurn().then(bench.idle);
    counted.push(last.system.triggered.some(({ id }) => id.endsWith(` ${round}|1`)));
  }
  return counted;
});
