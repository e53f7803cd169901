/** Modifiers with conditions, exceptions, triggers and auras, at the table. */
import { describe } from "vitest";
import { test } from "./support/arena.js";
import { cardOf, dialogOf, logOf, sheetOf } from "./support/drawn.js";
import { expect } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { leave, setRollMode, target } from "./support/playing.js";

/** `play` runs in the GM's tab, and resolves to what happens. */
const holds = (rule, right, play) => test(rule, async ({ arena }) => expect(await arena.gm.run(play)).toEqual(right));

describe("a modifier", () => {
  holds("raises a stat for checks and formulas, and leaves the maximums", [2, 12, 3, 14], async () => {
    await bench.perk("Hero", { modifiers: [{ kind: "stat", stat: "power", value: 2 }] });
    await bench.set("Hero", { hp: { base: null } });
    await bench.one("Hero").items.getName("Sword").update({ "system.damage": "4 + Power" });
    bench.dice("d20:10");
    const { total } = await bench.tm.check(bench.one("Hero"), { stat: "power" });
    await bench.hit("Hero", "Brute");
    const { stats, hp } = bench.one("Hero").system;
    return [stats.power.total, total, hp.max, ...bench.hp("Brute")];
  });

  holds("raises a maximum while its item is worn", [15, 10], async () => {
    const system = { equipped: true, modifiers: [{ kind: "maximum", pool: "mp", value: 5 }] };
    const ring = await bench.add("Hero", "Ring", "gear", system);
    const worn = bench.one("Hero").system.mp.max;
    await ring.update({ "system.equipped": false });
    return [worn, bench.one("Hero").system.mp.max];
  });

  holds("on a mod adds dice of a type, which are resisted apart", [13, said("Ember: +6 Fire")], async () => {
    const mod = { name: "Ember", modifiers: [{ kind: "damage", formula: "1d6", type: "fire" }] };
    await bench.one("Hero").items.getName("Sword").update({ system: { mod } });
    await bench.set("Brute", { resistances: [{ kind: "resist", type: "fire" }] });
    const card = await bench.hit("Hero", "Brute", 16, "d6:6");
    return [...bench.hp("Brute"), await bench.textOf(card)];
  });

  holds("counts against those of several targets that its condition holds for", [11, 16], async () => {
    const prone = await bench.condition("Prone");
    await bench.perk("Hero", {
      modifiers: [{ kind: "damage", value: 5, if: [{ of: "other", test: "has", value: prone }] }],
    });
    await bench.api.applyEffect(bench.one("Brute"), await fromUuid(prone));
    bench.dice("d20:20");
    await bench.tm.attack(bench.one("Hero").items.getName("Sword"), { targets: ["Brute", "Imp"].map(bench.one) });
    await bench.api.press(bench.last, "apply");
    return bench.hp("Brute", "Imp");
  });

  holds("on a weapon counts for that weapon alone", [16], async () => {
    const triggers = [{ on: "hits", then: [{ do: "damage", to: "other", formula: "3" }] }];
    const rules = { equipped: true, modifiers: [{ kind: "damage", formula: "1d6" }], triggers };
    await bench.add("Hero", "Axe", "weapon", { ...rules, exceptions: [{ rule: "ignoresVp", value: true }] });
    await bench.hit("Hero", "Brute");
    return bench.hp("Brute");
  });

  holds("gives an advantage against a target that an ally stands beside", [20, 16], async () => {
    await bench.perk("Hero", {
      modifiers: [{ kind: "dice", use: "attack", if: [{ of: "other", test: "allyBeside" }] }],
    });
    await bench.refusal(bench.hit("Hero", "Brute", 13, "d4:4"));
    const alone = bench.hp("Brute");
    await bench.walk("Friend", 11, 11);
    await bench.hit("Hero", "Brute", 13, "d4:4");
    return [...alone, ...bench.hp("Brute")];
  });

  holds("that goes by a foe's health throws its die whatever that is", [true, 16], async () => {
    const modifiers = [{ kind: "damage", formula: "1d6", if: [{ of: "other", test: "healthBelow", value: 10 }] }];
    await bench.perk("Hero", { modifiers });
    const { rolls } = await bench.hit("Hero", "Brute");
    return [rolls.some(({ formula }) => formula.includes("1d6")), ...bench.hp("Brute")];
  });

  test("that goes by a foe's health is left out of a player's preview", async ({ arena: { gm, player } }) => {
    await gm.run(async () => {
      const modifiers = [{ kind: "damage", formula: "1d6", if: [{ of: "other", test: "healthBelow", value: 90 }] }];
      await bench.perk("Hero", { modifiers }, "Finisher");
    });
    const previews = [];
    for (const tab of [gm, player]) {
      await target(tab, "Brute");
      await (await sheetOf(tab, "Hero")).press(/^Sword/);
      previews.push((await dialogOf(tab).text()).includes("Finisher: adds 1d6"));
    }
    expect(previews).toEqual([true, false]);
  });
});

describe("degrees", () => {
  test("are shown to those who may know the armor, and count in a formula", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.one("Hero").items.getName("Sword").update({ "system.damage": "4 + degrees" }));
    await gm.run(() => bench.set("Brute", { ar: { natural: 2 } }));
    await player.run(() => bench.attack("Hero", "Brute", 20));
    expect([await cardOf(gm).texts(".tm-degrees"), await cardOf(player).texts(".tm-degrees")]).toEqual([
      ["by 3 degrees"],
      [],
    ]);
    await cardOf(gm).press("Apply");
    expect(await gm.run(() => bench.hp("Brute"))).toEqual([13]);
  });

  holds(
    "a spell takes extra MP for more dice, and one that cannot is refused",
    [11, 6, said("no more with extra MP")],
    async () => {
      const bolt = await bench.add("Hero", "Bolt", "spell", { mp: 2, damage: "2 + (extraMp)d6" });
      const plain = await bench.add("Hero", "Dart", "spell", { mp: 2, damage: "2" });
      bench.dice("d6:3,4");
      await bench.api.press(await bench.tm.use(bolt, { targets: [bench.one("Brute")], extraMp: 2 }), "apply");
      return [
        ...bench.hp("Brute"),
        bench.one("Hero").system.mp.value,
        await bench.refusal(bench.tm.use(plain, { extraMp: 1 })),
      ];
    },
  );
});

describe("an exception", () => {
  holds("on the weapon beats one on a perk, which beats the table's, which beats the book", [2, 1, 4, 3], async () => {
    const glance = async () => {
      const [before] = bench.hp("Brute");
      await bench.hit("Hero", "Brute", 15);
      return before - bench.hp("Brute")[0];
    };
    const exceptions = (value) => [{ rule: "glancingPercent", value }];
    const dealt = [await glance()];
    await game.settings.set("terra-magia", "exceptions", { glancingPercent: 25 });
    dealt.push(await glance());
    await bench.perk("Hero", { exceptions: exceptions(100) });
    dealt.push(await glance());
    await bench
      .one("Hero")
      .items.getName("Sword")
      .update({ "system.exceptions": exceptions(75) });
    return [...dealt, await glance()];
  });

  holds("gives a sixth death stage", [["dying", 6], "dead"], async () => {
    await bench.perk("Hero", { exceptions: [{ rule: "deathStages", value: 6 }] });
    await bench.tm.damage(bench.one("Hero"), 20);
    for (let stage = 1; stage < 6; stage++) await bench.tm.damage(bench.one("Hero"), 1);
    const { state, stage } = bench.one("Hero").system.life;
    await bench.tm.damage(bench.one("Hero"), 1);
    return [[state, stage], bench.one("Hero").system.life.state];
  });

  holds("lets someone sleep in any armor", [0, 10, said("Knack: Sleeping in armor needs no check")], async () => {
    await bench.add("Hero", "Plate", "armor", { ar: 3, equipped: true });
    await bench.perk("Hero", { exceptions: [{ rule: "sleepsInArmor", value: true }] });
    const card = await bench.tm.rest(bench.one("Hero"), "full");
    return [card.rolls.length, bench.vp("Hero"), await bench.textOf(card)];
  });
});

describe("a trigger", () => {
  holds(
    "that answers a drop is a line on its card, and is undone with its row",
    [1, said("Bloodthirst: regains 1 VP"), 0, 3],
    async () => {
      await bench.when(
        "Hero",
        { on: "dropsFoe", then: [{ do: "heal", to: "self", pool: "vp", formula: "1" }] },
        "Bloodthirst",
      );
      await bench.hit("Hero", "Imp");
      await bench.set("Brute", { hp: { value: 3 } });
      const card = await bench.hit("Hero", "Brute");
      const after = [bench.vp("Hero"), await bench.textOf(card)];
      await bench.api.press(card, "undo", 0);
      return [...after, bench.vp("Hero"), ...bench.hp("Brute")];
    },
  );

  holds(
    "keeps an earlier hit from being undone, where it would not have fired without it",
    said("has been used since"),
    async () => {
      await bench.when("Hero", { on: "dropsFoe", then: [{ do: "heal", pool: "vp", formula: "1" }] });
      await bench.set("Brute", { hp: { value: 7 } });
      const first = await bench.hit("Hero", "Brute");
      await bench.hit("Hero", "Brute");
      return bench.refusal(bench.api.undo(first));
    },
  );

  holds("lets an earlier hit be undone, where it would have done the same", [16, 2], async () => {
    await bench.when("Hero", { on: "hits", then: [{ do: "heal", pool: "vp", formula: "damage / 2" }] });
    const first = await bench.hit("Hero", "Brute");
    await bench.hit("Hero", "Brute");
    await bench.api.undo(first);
    return [...bench.hp("Brute"), bench.vp("Hero")];
  });

  test.for([
    [false, 1],
    [true, 0],
  ])("answers a failed roll that the GM asked for, unless it is blind: %s", async ([blind, vp], { arena }) => {
    await arena.gm.run(async (isBlind) => {
      await bench.when("Hero", { on: "checkFails", then: [{ do: "heal", pool: "vp" }] });
      const asked = source("games/terra-magia/applications/dialogs/requests.ts").askedFor({
        stat: "power",
        skill: "",
        threshold: 15,
      });
      await source("kernel/roll-requests/index.ts").postRollRequest([bench.one("Hero")], asked, isBlind);
    }, blind);
    arena.player.dice("d20:2");
    await arena.player.run(() => bench.api.press(bench.last, "answer", "all"));
    expect(await arena.gm.run(() => bench.vp("Hero"))).toBe(vp);
  });

  holds("fires once a round", [1, 2], async () => {
    await bench.when("Hero", { on: "hits", limit: { uses: 1, per: "round" }, then: [{ do: "heal", pool: "vp" }] });
    await bench.begin();
    await bench.hit("Hero", "Brute");
    await bench.hit("Hero", "Brute");
    const first = bench.vp("Hero");
    for (let turn = 0; turn < 4; turn++) await bench.next();
    await bench.hit("Hero", "Brute");
    return [first, bench.vp("Hero")];
  });

  holds("and one that answers it each fire once", [18, 14], async () => {
    for (const name of ["Hero", "Brute"])
      await bench.when(name, { on: "isDamaged", then: [{ do: "damage", to: "other", formula: "2" }] });
    await bench.hit("Hero", "Brute");
    return bench.hp("Hero", "Brute");
  });

  holds(
    "pushes as far as a wall, gives an effect, and is undone",
    [
      [11, []],
      [13, ["Prone"]],
      [11, []],
    ],
    async () => {
      const then = [
        { do: "push", to: "other", formula: "3" },
        { do: "effect", to: "other", effect: await bench.condition("Prone") },
      ];
      await bench.when("Hero", { on: "hits", if: [{ test: "degrees", value: 5 }], then });
      await bench.wall(14);
      const seen = [];
      const look = () => seen.push([bench.column("Brute"), bench.effects("Brute")]);
      await bench.hit("Hero", "Brute", 19).then(look);
      const card = await bench.hit("Hero", "Brute", 20);
      look();
      await bench.api.undo(card).then(look);
      return seen;
    },
  );

  holds("answers a miss once its row is applied", [1, 20, 18], async () => {
    await bench.when("Hero", { on: "misses", then: [{ do: "heal", pool: "vp" }] });
    await bench.when("Brute", { on: "isMissed", then: [{ do: "damage", to: "other", formula: "2", type: "direct" }] });
    await bench.hit("Hero", "Brute", 3);
    return [bench.vp("Hero"), ...bench.hp("Brute", "Hero")];
  });

  holds(
    "reaches foes by their distance, and not through a wall",
    [
      [17, 17, 20],
      [14, 17, 20],
    ],
    async () => {
      await bench.when("Hero", { on: "uses", then: [{ do: "damage", to: "foes", within: 6, formula: "3" }] });
      await bench.attack("Hero", "Brute", 1);
      const open = bench.hp("Brute", "Imp", "Friend");
      await bench.wall(13);
      await bench.attack("Hero", "Brute", 1);
      return [open, bench.hp("Brute", "Imp", "Friend")];
    },
  );

  holds("answers the fight's start and end, turns, a failed check and a rest", "abcdef", async () => {
    const events = ["fightStarts", "turnStarts", "turnEnds", "fightEnds", "checkFails", "rests"];
    await bench.perk("Hero", {
      triggers: events.map((on, index) => ({ on, then: [{ do: "say", text: `#${"abcdef"[index]}` }] })),
    });
    await bench.begin();
    await bench.next();
    await game.combat.delete().then(bench.idle);
    for (const face of [15, 14]) {
      bench.dice(`d20:${face}`);
      await bench.tm.check(bench.one("Hero"), { stat: "power", threshold: 15 });
    }
    await bench.tm.rest(bench.one("Hero"), "quick");
    return [...(await bench.chat()).matchAll(/“#(\w)”/g)].map(([, letter]) => letter).join("");
  });

  holds("gives another action for the turn", 4, async () => {
    await bench.when("Hero", { on: "hits", then: [{ do: "action", action: "major" }] });
    await bench.begin();
    await bench.hit("Hero", "Brute");
    return bench.one("Hero").system.actionsThisTurn()[0].allowed;
  });

  holds("on the last of a consumable still fires", [15], async () => {
    const triggers = [{ on: "hits", then: [{ do: "damage", to: "other", formula: "3" }] }];
    const bomb = await bench.add("Hero", "Bomb", "gear", { consumable: true, damage: "2", triggers });
    await bench.api.press(await bench.tm.use(bomb, { targets: [bench.one("Brute")] }), "apply");
    return bench.hp("Brute");
  });

  holds("that fails is skipped and named, and the hit stands", [16, 0, said("Knack was skipped")], async () => {
    const then = [
      { do: "heal", pool: "vp" },
      { do: "damage", to: "other", formula: "1 / (degrees - 1)" },
    ];
    await bench.when("Hero", { on: "hits", then });
    const card = await bench.hit("Hero", "Brute");
    return [...bench.hp("Brute"), bench.vp("Hero"), await bench.textOf(card)];
  });

  test("that cannot be read, or is one too many, is refused with the cause", async ({ arena: { gm } }) => {
    const made = (triggers) => gm.run(async (rows) => Boolean(await bench.perk("Hero", { triggers: rows })), triggers);
    expect([await made([{ then: [{ do: "heal", formula: "1d6 + luck" }] }]), gm.notice]).toEqual([false, said("luck")]);
    expect([await made(Array(21).fill({ then: [{ do: "say" }] })), gm.notice]).toEqual([false, said("at most 20")]);
  });

  test("of a foe's is not named to the player whom it hurts", async ({ arena: { gm, player } }) => {
    await gm.run(() =>
      bench.when(
        "Brute",
        { on: "isHit", then: [{ do: "damage", to: "other", formula: "2", type: "fire" }] },
        "Cinder Hide",
      ),
    );
    await player.run(() => bench.attack("Hero", "Brute"));
    await cardOf(gm).press("Apply");
    expect(await cardOf(gm).text()).toContain("Cinder Hide: 2 Fire damage");
    expect(await cardOf(player).text()).toContain("An ability: 2 Fire damage");
    expect(await logOf(player)).not.toContain("Cinder");
  });

  test("with no GM online does what it can, and leaves a foe alone", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.when("Hero", { on: "uses", then: [{ do: "damage", to: "other", formula: "2" }] }));
    await gm.run(() => bench.when("Hero", { on: "uses", then: [{ do: "heal", pool: "vp" }] }, "Zeal"));
    await leave(gm);
    await player.run(() => bench.attack("Hero", "Brute"));
    expect(await player.run(() => [...bench.hp("Brute"), bench.vp("Hero")])).toEqual([20, 1]);
    expect(await cardOf(player).text()).toContain("Knack was skipped");
  });
});

describe("a reaction", () => {
  const AVENGE = {
    on: "allyIsHit",
    if: [{ of: "ally", test: "within", value: 1 }],
    cost: { action: "reaction" },
    then: [{ do: "attack", to: "other" }],
  };
  const reactions = (tab, name) => tab.run((who) => bench.one(who).system.turn.reaction, name);

  test("is offered to its owner alone, once, and attacks with one press", async ({ arena: { gm, player, friend } }) => {
    await gm.run((trigger) => bench.when("Friend", trigger, "Avenger").then(bench.begin), AVENGE);
    await gm.run(() => bench.hit("Brute", "Hero"));
    expect(await cardOf(friend).text()).toContain(
      "When an ally is hit within 1 m, ask me to spend a Reaction and attack the attacker.",
    );
    expect(await cardOf(player).buttons()).not.toContain("Do it");
    friend.dice("d20:19");
    await cardOf(friend).press("Do it");
    expect([await reactions(gm, "Friend"), await cardOf(friend, -2).buttons()]).toEqual([1, []]);
    await cardOf(gm).press("Apply");
    expect(await gm.run(() => [...bench.hp("Brute"), bench.one("Friend").system.turn.major])).toEqual([16, 0]);
    expect(await gm.run(() => bench.refusal(bench.api.undo(game.messages.contents.at(-2))))).toEqual(said("Sword"));
  });

  test("makes an attack that can be rerolled", async ({ arena: { gm, friend } }) => {
    await gm.run((trigger) => bench.when("Friend", trigger).then(bench.begin), AVENGE);
    await gm.run(() => bench.set("Friend", { tokens: 2 }).then(() => bench.hit("Brute", "Hero")));
    friend.dice("d20:2");
    await cardOf(friend).press("Do it");
    expect(await cardOf(friend).buttons()).toContain("Reroll (2)");
  });

  holds(
    "lapses with its card's fight, and one that the end of a fight puts is offered",
    [said("has passed"), 1],
    async () => {
      const heal = { ask: true, then: [{ do: "heal", pool: "vp" }] };
      await bench.when("Friend", { on: "allyIsHit", ...heal });
      await bench.when("Hero", { on: "fightEnds", ...heal });
      await bench.fight(...["Hero", "Brute"].map((name) => bench.tokens(name)[0]));
      const card = await bench.hit("Brute", "Hero");
      await game.combat.delete().then(bench.idle);
      await bench.api.press(bench.last, "react");
      return [await bench.refusal(bench.api.press(card, "react")), bench.vp("Hero")];
    },
  );

  test("lapses with its turn, and is not offered with no Reaction left", async ({ arena: { gm, friend } }) => {
    await gm.run((trigger) => bench.when("Friend", trigger).then(bench.begin), AVENGE);
    await gm.run(async () => void (bench.card = await bench.hit("Brute", "Hero")));
    await gm.run(() => bench.next());
    expect(await gm.run(() => bench.refusal(bench.api.press(bench.card, "react")))).toEqual(said("has passed"));
    await gm.run(async () => {
      await bench.set("Friend", {
        turn: { ...bench.one("Friend").system.state().turn, major: 3, minor: 1, reaction: 1 },
      });
      await bench.hit("Brute", "Hero");
    });
    expect(await cardOf(friend).buttons()).not.toContain("Do it");
  });

  test("reaches its owner on a private card, which shows them nothing else", async ({ arena: { gm, friend } }) => {
    await gm.run((trigger) => bench.when("Friend", trigger), AVENGE);
    await setRollMode(gm, "gm");
    await gm.run(() => bench.hit("Brute", "Hero"));
    expect(await cardOf(friend).buttons()).toEqual(["Do it", "Pass"]);
    expect(await cardOf(friend).text()).not.toMatch(/Sword|16/);
  });

  test.for([
    ["Do it", "alive", 1, 7],
    ["Pass", "dying", 0, 10],
  ])("that could stop a drop holds up its row alone: %s", async ([button, ...right], { arena: { gm, player } }) => {
    await gm.run(async () => {
      await bench.when("Hero", { on: "wouldDrop", cost: { mp: 3 }, then: [{ do: "stayUp" }] });
      await bench.set("Hero", { hp: { value: 2 } });
      bench.dice("d20:19");
      await bench.tm.attack(bench.one("Brute").items.getName("Sword"), { targets: ["Hero", "Friend"].map(bench.one) });
      await bench.api.press(bench.last, "apply");
    });
    const hero = () => gm.run(() => ((one) => [one.life.state, one.hp.value, one.mp.value])(bench.one("Hero").system));
    expect(
      await gm.run(() => [bench.hp("Hero", "Friend"), bench.last.system.rows.map(({ applied }) => applied)]),
    ).toEqual([
      [2, 16],
      [false, true],
    ]);
    await cardOf(player).press(button);
    expect(await hero()).toEqual(right);
    await gm.run(() => bench.api.press(bench.last, "undo", 0));
    expect(await hero()).toEqual(["alive", 2, 10]);
  });

  test("holds up damage that no row dealt", async ({ arena: { gm, player } }) => {
    await gm.run(() => bench.when("Hero", { on: "wouldDrop", ask: true, then: [{ do: "stayUp" }] }));
    await gm.run(() => bench.tm.damage(bench.one("Hero"), 30));
    expect(await gm.run(() => bench.hp("Hero"))).toEqual([20]);
    await cardOf(player).press("Do it");
    expect(await gm.run(() => bench.hp("Hero"))).toEqual([1]);
  });

  test.for([
    ["Do it", 20, 16],
    ["Pass", 16, 20],
  ])("takes a hit in an ally's place: %s", async ([button, ...right], { arena: { gm, friend } }) => {
    await gm.run(() => bench.when("Friend", { on: "allyIsHit", ask: true, then: [{ do: "takeHit" }] }));
    await gm.run(() => bench.hit("Brute", "Hero"));
    await cardOf(friend).press(button);
    expect(await gm.run(() => bench.hp("Hero", "Friend"))).toEqual(right);
  });

  holds(
    "to a foe who leaves is judged from where they stood, and one that does not ask is rolled by the writer",
    [0, 1],
    async () => {
      await bench.when("Hero", { on: "foeLeavesReach", then: [{ do: "attack", to: "other" }] });
      await bench.begin();
      const attacks = () => game.messages.filter(({ type }) => type === "strike").length;
      await bench.walk("Brute", 11, 11);
      const near = attacks();
      await bench.walk("Brute", 14, 11);
      await bench.idle();
      return [near, attacks()];
    },
  );

  test("that a player forges on their own card is not offered", async ({ arena: { gm, player } }) => {
    await gm.run(() =>
      bench.when("Hero", { on: "uses", ask: true, then: [{ do: "damage", to: "other", formula: "9" }] }),
    );
    await player.run(async () => {
      const card = await bench.attack("Hero", "Brute");
      const records = card.system.records.map((record) => ({
        ...record,
        questions: record.questions?.map((one) => ({ ...one, other: { uuid: bench.one("Imp").uuid, name: "Imp" } })),
      }));
      await card.update({ system: source("kernel/data/card-model.ts").storedLog(records) });
    });
    expect(await player.run(() => bench.refusal(bench.api.press(bench.last, "react")))).toEqual(said("has passed"));
  });
});

describe("an aura", () => {
  holds(
    "counts for allies in its reach, stops at a wall, and ends when its bearer drops",
    [[2, 0, 0], 0, 2, 0, 2, 0],
    async () => {
      const ward = await Item.create({
        name: "Ward",
        type: "effect",
        system: { modifiers: [{ kind: "armor", value: 2 }] },
      });
      await bench.perk("Hero", { aura: { size: 3, affects: "allies", effect: ward.uuid } });
      const armor = (name = "Friend") => bench.one(name).system.ar.total;
      const seen = [["Friend", "Hero", "Brute"].map(armor)];
      for (const column of [6, 7]) seen.push(await bench.walk("Friend", column).then(() => armor()));
      const [wall] = await bench.wall(9);
      seen.push(armor());
      await wall.update({ door: 1, ds: 1 });
      seen.push(armor());
      await bench.tm.damage(bench.one("Hero"), 20);
      return [...seen, armor()];
    },
  );

  test("of a hidden bearer gives a compendium's effect, and does not name them", async ({ arena: { gm, player } }) => {
    await gm.run(async () => {
      await bench.tokens("Imp")[0].update({ hidden: true });
      await bench.perk(
        "Imp",
        { aura: { size: 5, affects: "foes", effect: await bench.condition("Burning") } },
        "Furnace",
      );
      await bench.begin();
    });
    const sheet = await (await sheetOf(player, "Hero")).text();
    expect([sheet.includes("Burning"), /Imp|Furnace/.test(sheet + (await logOf(player)))]).toEqual([true, false]);
    expect((await gm.run(() => bench.hp("Hero")))[0]).toBeLessThan(20);
  });
});
