/** Modifiers with conditions, exceptions, triggers and auras, in The Magitech Chronicles. */
import { describe } from "vitest";
import { cardOf, dialogOf, logOf, sheetOf } from "./support/drawn.js";
import { expect } from "./support/fixtures.js";
import { test } from "./support/hangar.js";
import { said } from "./support/matchers.js";
import { target } from "./support/playing.js";

/** `play` runs in the GM's tab, and resolves to what happens. */
const holds = (rule, right, play) => test(rule, async ({ hangar }) => expect(await hangar.gm.run(play)).toEqual(right));

describe("a modifier", () => {
  holds(
    "on a Catalyst raises an attribute, a maximum, initiative and actions",
    [4, 6, 25, 3, 3, ["Void"]],
    async () => {
      const modifiers = [
        { kind: "stat", stat: "agility", value: 2 },
        { kind: "maximum", pool: "hp", value: 5 },
        { kind: "initiative", value: 3 },
        { kind: "actions", value: 1 },
      ];
      await bench.add("Hero", "Shard", "magitechCatalyst", { aspects: "Void", modifiers });
      await bench.begin();
      const { card } = await bench.check("1");
      const { system } = bench.one("Hero");
      const [{ allowed }] = system.actionsThisTurn();
      return [
        system.attributes.agility.total,
        card.system.faces.length,
        system.hp.max,
        system.initiative.total,
        allowed,
        system.aspects,
      ];
    },
  );

  holds("adds a formula to damage before Armor, and is named", [10, said("Knack: +8 damage"), 20], async () => {
    await bench.modify("Hero", { kind: "damage", formula: "1d4 + degrees + agility" });
    await bench.modify("Brute", { kind: "armor", value: 4 });
    const card = await bench.hit("Hero", "Brute", "5,5,5,1 d4:4");
    const after = [...bench.hp("Brute"), await bench.textOf(card)];
    await bench.api.undo(card);
    return [...after, ...bench.hp("Brute")];
  });

  holds("on a weapon counts for that weapon alone, but for its Armor", [16, 1], async () => {
    await bench.add("Hero", "Axe", "magitechWeapon", {
      modifiers: [{ kind: "damage", value: 3 }, { kind: "edge" }, { kind: "armor" }],
      exceptions: [{ rule: "leastDamage", value: 9 }],
      triggers: [{ on: "hits", then: [{ do: "damage", to: "other", formula: "3" }] }],
    });
    await bench.hit("Hero", "Brute");
    return [...bench.hp("Brute"), bench.one("Hero").system.armor.total];
  });

  test.for([
    ["more dice", { kind: "dice", value: 2 }, [13, 15]],
    ["fewer dice", { kind: "dice", value: -1 }, [16, 15]],
    ["a lower DT", { kind: "difficulty", value: -1 }, [14, 15]],
    ["an Edge", { kind: "edge" }, [13, 15]],
    ["damage", { kind: "damage", value: 5 }, [10, 15]],
  ])("gives %s against the one of two targets that its condition holds for", async ([, row, right], { hangar }) => {
    const left = await hangar.gm.run(async (modifier) => {
      await bench.modify("Hero", { ...modifier, if: [{ of: "other", test: "within", value: 1 }] });
      await bench.hit("Hero", ["Brute", "Imp"], "5,1,1,5,6,6");
      return bench.hp("Brute", "Imp");
    }, row);
    expect(left).toEqual(right);
  });

  holds(
    "has its dice against one target thrown for an added target, and again by a reroll",
    [said("3 Successes"), 15],
    async () => {
      await bench.modify("Hero", { kind: "dice", value: 2, if: [{ of: "other", test: "within", value: 1 }] });
      const card = await bench.attack("Hero", []);
      bench.target(...bench.tokens("Brute"));
      bench.dice("d6:6,6");
      await bench.api.press(card, "addTargets");
      const text = await bench.textOf(card);
      bench.dice("d6:1,1,1,1,5,5");
      await bench.api.press(card, "reroll");
      await bench.api.press(card, "apply");
      return [text, ...bench.hp("Brute")];
    },
  );

  holds("that hinders against one target is dropped by Luck, and its Edge can be nullified", [14, 10], async () => {
    const near = [{ of: "other", test: "within", value: 1 }];
    await bench.modify("Hero", { kind: "difficulty", value: 2, if: near });
    await bench.hit("Hero", "Brute", "5,1,1,1", { luck: true });
    const lucky = bench.hp("Brute");
    await bench.modify("Hero", { kind: "edge", if: near });
    const card = await bench.attack("Hero", "Brute", "5,5,5,1");
    for (const button of ["nullify", "apply"]) await bench.api.press(card, button);
    return [...lucky, ...bench.hp("Brute")];
  });

  holds("of the target's goes by the attacker, and by the defense", [[3, 2], [1, 0], 1], async () => {
    const far = [{ of: "other", test: "beyond", value: 2 }];
    await bench.modify(
      "Hero",
      { kind: "defense", defense: "dodge", value: 2, if: far },
      { kind: "defense", defense: "brace", value: 5 },
      { kind: "armor", value: 2, if: far },
    );
    const met = async (name) =>
      (await bench.attack(name, "Hero")).system.rows.flatMap((row) => [row.defense, row.armor]);
    return [await met("Imp"), await met("Brute"), bench.one("Hero").system.defenses.dodge.total];
  });

  holds("keeps the hit that made its condition hold from being undone", [10, said("since")], async () => {
    await bench.modify("Brute", { kind: "armor", value: 3, if: [{ test: "healthBelow", value: 60 }] });
    const first = await bench.magitech.damage(bench.one("Brute"), 9);
    await bench.hit("Hero", "Brute");
    return [...bench.hp("Brute"), await bench.refusal(bench.api.undo(first))];
  });

  holds(
    "lowers a spell's cost, and extra Spell Pool does more",
    [10, 0, said("no more with extra Spell Pool")],
    async () => {
      const modifiers = [{ kind: "damage", formula: "2 * extraMp" }];
      const bolt = await bench.add("Hero", "Bolt", "magitechSpell", {
        cost: 3,
        damage: 4,
        defense: "dodge",
        modifiers,
      });
      await bench.modify("Hero", { kind: "cost", value: -1 });
      bench.dice("d6:5,1");
      const card = await bench.magitech.use(bolt, { attribute: "will", targets: [bench.one("Brute")], extraMp: 3 });
      await bench.api.press(card, "apply");
      const refused = await bench.refusal(bench.attack("Hero", "Brute", "1", { extraMp: 1 }));
      return [...bench.hp("Brute"), bench.mana("Hero"), refused];
    },
  );

  holds("that is situational is named by its item's id and its place, on an effect too", [4, 7], async () => {
    const modifiers = [{ kind: "armor" }, { kind: "dice", value: 1, situational: true }];
    const ids = [];
    for (const type of ["magitechPerk", "magitechEffect", "magitechGear"])
      ids.push((await bench.add("Hero", type, type, { modifiers })).id);
    const size = async (situations) => (await bench.check("1", { situations })).card.system.faces.length;
    return [await size([]), await size(ids.map((id) => `${id}:1`))];
  });

  test("that goes by a foe's health is left out of a player's preview and card", async ({ hangar: { gm, player } }) => {
    await gm.run(async () => {
      const modifiers = [{ kind: "dice", value: 2, if: [{ of: "other", test: "healthBelow", value: 90 }] }];
      await bench.perk("Hero", { modifiers }, "Finisher");
      await bench.set("Brute", { hp: { value: 10 } });
    });
    const previews = [];
    for (const tab of [gm, player]) {
      await target(tab, "Brute");
      await (await sheetOf(tab, "Hero")).press(/^Blaster/);
      previews.push(await dialogOf(tab).text());
    }
    expect(previews[0]).toMatch(/6d6, 5 or more.*Finisher: \+2d6/);
    expect(previews[1]).toMatch("4d6, 5 or more");
    expect(previews[1]).not.toMatch("Finisher");
    await player.confirm();
    expect(await cardOf(gm).text()).toMatch("Finisher: +2d6");
    expect(await cardOf(player).text()).not.toMatch("Finisher");
  });
});

test("extra successes are shown to those who may know the defense", async ({ hangar: { gm, player } }) => {
  await player.run(() => bench.attack("Hero", "Brute", "5,5,5,1"));
  expect([await cardOf(gm).texts(".tm-degrees"), await cardOf(player).texts(".tm-degrees")]).toEqual([
    ["with 2 extra"],
    [],
  ]);
});

describe("an exception", () => {
  const total = async () => (await bench.check("6,4,3,1", { edge: true })).total;
  const dealt = async () => {
    await bench.set("Brute", { hp: { value: 20 }, armor: { value: 3 } });
    await bench.hit("Hero", "Brute", "5,5,5,1");
    return 20 - bench.hp("Brute")[0];
  };
  /** What a measure spends of one of Hero's counts. */
  const spent = (path, work) => `async () => {
    await bench.set("Hero", { luck: 5, xp: 50, attributes: { will: { value: 2 } }, defenses: { dodge: { value: 1 } }, skills: { ranged: { rank: 2 } } });
    const before = bench.one("Hero").system.${path};
    await (${work})();
    return before - bench.one("Hero").system.${path};
  }`;

  /** Each key with a value for it, what is measured, and the measure by the book and with that value. */
  const CASES = {
    successFace: [3, total, 3, 5],
    masteryFace: [
      3,
      () =>
        bench
          .set("Hero", { skills: { ranged: { mastery: true } } })
          .then(async () => (await bench.check("6,4,3,1")).total),
      2,
      3,
    ],
    untrainedRank: [2, async () => (await bench.check("1", { skill: "piloting" })).card.system.faces.length, 2, 4],
    edgeSuccesses: [3, total, 3, 4],
    keepsEdge: [
      1,
      async () => {
        await bench.modify("Brute", { kind: "nullifies" });
        return (await bench.textOf(await bench.attack("Hero", "Brute", "1,1,1,1", { edge: true }))).includes("Miss");
      },
      true,
      false,
    ],
    mostFavor: [
      4,
      async () => bench.refusal(bench.api.press((await bench.check("1", { favor: 3 })).card, "favor")),
      said("3"),
      "done",
    ],
    extraDamage: [3, dealt, 3, 7],
    ignoresArmor: [1, dealt, 3, 6],
    leastDamage: [5, dealt, 3, 5],
    unarmedDamage: [3, () => source("games/magitech/data/item.ts").unarmedWeapon(bench.one("Hero")).damage, 1, 3],
    initiativeDice: [
      2,
      async () => {
        if (!game.combat) await TokenDocument.createCombatants(bench.tokens("Hero"));
        bench.dice("d6:3,3");
        await game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id));
        return game.combat.combatants.contents[0].initiative;
      },
      5,
      8,
    ],
    rerollCost: [2, spent("luck", async () => bench.api.press((await bench.check("1")).card, "reroll")), 1, 2],
    forceCost: [
      2,
      spent("luck", async () => {
        await bench.set("Friend", { luck: 0 });
        await bench.api.press(await bench.attack("Brute", "Hero"), "force");
      }),
      1,
      2,
    ],
    avoidCost: [0, spent("luck", async () => bench.api.press(await bench.attack("Brute", "Hero"), "avoid")), 1, 0],
    edgeCost: [3, spent("luck", () => bench.check("1", { luck: true })), 1, 3],
    luckEarned: [
      2,
      spent("luck", () =>
        bench.add("Hero", "Vain", "magitechFlaw").then(() => bench.magitech.awardLuck(bench.one("Hero"))),
      ),
      -1,
      -2,
    ],
    luckWithoutFlaw: [1, () => bench.refusal(bench.magitech.awardLuck(bench.one("Hero"))), said("no Flaw"), "done"],
    skillXp: [2, spent("xp", () => bench.magitech.spendXp(bench.one("Hero"), "ranged")), 6, 4],
    attributeXp: [3, spent("xp", () => bench.magitech.spendXp(bench.one("Hero"), "will")), 8, 6],
    defenseXp: [2, spent("xp", () => bench.magitech.spendXp(bench.one("Hero"), "dodge")), 5, 2],
  };

  holds("has a case here for each key", Object.keys(CASES), () =>
    Object.keys(source("games/magitech/rules/book.ts").EXCEPTIONS),
  );

  test.for(Object.keys(CASES))("%s counts from the table and from an item", async (rule, { hangar: { gm } }) => {
    const [value, measure, byTheBook, changed] = CASES[rule];
    const setTable = (table) =>
      gm.run((values) => game.settings.set("terra-magia", "magitechExceptions", values), table);
    const measures = [await gm.run(measure)];
    await setTable({ [rule]: value });
    measures.push(await gm.run(measure));
    await setTable({});
    await gm.run(([key, number]) => bench.except("Hero", key, number), [rule, value]);
    expect([...measures, await gm.run(measure)]).toEqual([byTheBook, changed, changed]);
    if (rule !== "unarmedDamage" && rule !== "initiativeDice") expect(await cardOf(gm).text()).toMatch("Knack");
  });

  holds("on the weapon beats one on a Perk, which beats the table's", [9, 5, 7], async () => {
    const least = async () => {
      await bench.set("Brute", { hp: { value: 20 } });
      await bench.hit("Hero", "Brute");
      return 20 - bench.hp("Brute")[0];
    };
    await game.settings.set("terra-magia", "magitechExceptions", { leastDamage: 9 });
    const measures = [await least()];
    await bench.except("Hero", "leastDamage", 5);
    measures.push(await least());
    await bench.except("Hero", "leastDamage", 8);
    await bench.blaster("Hero").update({ "system.exceptions": [{ rule: "leastDamage", value: 7 }] });
    return [...measures, await least()];
  });

  test("is set for the table in the settings, and counts in the odds", async ({ hangar: { gm } }) => {
    await gm.run(() => void new (game.settings.menus.get("terra-magia.magitechRulesMenu").type)().render());
    await gm.fill({ "A die succeeds on 5 or more": 4 });
    await gm.confirm();
    await (await sheetOf(gm, "Hero")).press(/^Ranged/);
    expect(await dialogOf(gm).text()).toMatch(/68\.8%.*4d6, 4 or more/);
  });
});

describe("a trigger", () => {
  holds(
    "that answers a drop is a line on its card, and is undone with its row",
    [6, said("Knack: regains 1 Spell Pool"), 5, 3],
    async () => {
      await bench.when("Hero", { on: "dropsFoe", then: [{ do: "heal", pool: "spellPool" }] });
      await bench.hit("Hero", "Imp");
      await bench.set("Brute", { hp: { value: 3 } });
      const card = await bench.hit("Hero", "Brute");
      const after = [bench.mana("Hero"), await bench.textOf(card)];
      await bench.api.press(card, "undo", 0);
      return [...after, bench.mana("Hero"), ...bench.hp("Brute")];
    },
  );

  holds("waits for enough extra successes", [[], ["Prone"]], async () => {
    const then = [{ do: "effect", to: "other", effect: await bench.condition("Prone") }];
    await bench.when("Hero", { on: "hits", if: [{ test: "degrees", value: 2 }], then });
    await bench.hit("Hero", "Brute", "5,5,1,1");
    const before = bench.effects("Brute");
    await bench.hit("Hero", "Brute", "5,5,5,1");
    return [before, bench.effects("Brute")];
  });

  holds("answers a miss, which does nothing else", [6, 20, 18, []], async () => {
    await bench.blaster("Hero").update({ "system.inflicts": [{ effect: await bench.condition("Prone") }] });
    await bench.when("Hero", { on: "misses", then: [{ do: "heal", pool: "spellPool" }] });
    await bench.when("Brute", { on: "isMissed", then: [{ do: "damage", to: "other", formula: "2" }] });
    await bench.hit("Hero", "Brute", "1,1,1,1");
    return [bench.mana("Hero"), ...bench.hp("Brute", "Hero"), bench.effects("Brute")];
  });

  holds("does not take a roll with no DT for a miss", [false, true], async () => {
    await bench.blaster("Hero").update({ "system.defense": "" });
    await bench.when("Hero", { on: "misses", then: [{ do: "say", text: "Drat" }] });
    const canApply = async (options) =>
      (await bench.buttonsOn(await bench.attack("Hero", "Brute", "1,1,1,1", options))).includes("apply");
    return [await canApply({}), await canApply({ difficulty: 1 })];
  });

  holds("makes a spell that does nothing else take targets", [17], async () => {
    const triggers = [{ on: "hits", then: [{ do: "heal", to: "other", formula: "degrees + extraMp" }] }];
    const mend = await bench.add("Hero", "Mend", "magitechSpell", { attribute: "will", triggers });
    await bench.set("Friend", { hp: { value: 14 } });
    bench.dice("d6:5,5");
    await bench.api.press(
      await bench.magitech.use(mend, { targets: [bench.one("Friend")], difficulty: 1, extraMp: 2 }),
      "apply",
    );
    return bench.hp("Friend");
  });

  holds("answers the damage of a trigger and of a tick, which go past Armor", [18, 6, 16, 7], async () => {
    await bench.set("Hero", { armor: { value: 5 } });
    await bench.when("Hero", { on: "isDamaged", then: [{ do: "heal", pool: "spellPool" }] });
    await bench.when("Brute", { on: "isHit", then: [{ do: "damage", to: "other", formula: "2" }] });
    await bench.hit("Hero", "Brute");
    const stung = [...bench.hp("Hero"), bench.mana("Hero")];
    await bench.afflict("Hero", "Burning");
    await bench.begin();
    return [...stung, ...bench.hp("Hero"), bench.mana("Hero")];
  });

  holds("keeps someone up once between awards of XP, which are its rests", [1, 0, 6, 1], async () => {
    await bench.when("Hero", { on: "wouldDrop", limit: { uses: 1, per: "rest" }, then: [{ do: "stayUp" }] });
    await bench.when("Hero", { on: "rests", then: [{ do: "heal", formula: "6" }] });
    const hero = bench.one("Hero");
    const seen = [];
    const hurt = () => bench.magitech.damage(hero, 30);
    for (const step of [hurt, hurt, () => bench.magitech.awardXp(hero, 2), hurt])
      seen.push(await step().then(() => hero.system.hp.value));
    return seen;
  });

  holds("answers a failed check, and is taken back by a reroll that passes", [5, 7, 6, 5, 3], async () => {
    await bench.when("Hero", { on: "checkFails", then: [{ do: "heal", pool: "spellPool", formula: "degrees" }] });
    await bench.attack("Hero", "Brute", "1,1,1,1");
    const seen = [bench.mana("Hero")];
    const { card } = await bench.check("1,1,1,1", { difficulty: 2 });
    for (const faces of ["5,1,1,1", "5,5,1,1"]) {
      seen.push(bench.mana("Hero"));
      bench.dice(`d6:${faces}`);
      await bench.api.press(card, "reroll");
    }
    return [...seen, bench.mana("Hero"), bench.one("Hero").system.luck];
  });

  holds("gives another action, until it is undone", [3, 2], async () => {
    await bench.when("Hero", { on: "hits", then: [{ do: "action" }] });
    await bench.begin();
    const allowed = () => bench.one("Hero").system.actionsThisTurn()[0].allowed;
    const card = await bench.hit("Hero", "Brute");
    const gained = allowed();
    await bench.api.undo(card);
    return [gained, allowed()];
  });

  test("of a foe's is not named to the player whom it hurts", async ({ hangar: { gm, player } }) => {
    await gm.run(async () => {
      const triggers = [{ on: "isHit", then: [{ do: "damage", to: "other", formula: "2" }] }];
      await bench.perk("Brute", { triggers, modifiers: [{ kind: "armor" }] }, "Barbed Plate");
    });
    await player.run(() => bench.attack("Hero", "Brute"));
    await cardOf(gm).press("Apply");
    expect(await cardOf(gm).text()).toMatch(/Barbed Plate: 2 damage/);
    expect(await cardOf(gm).text()).toMatch(/Barbed Plate: \+1 armor/);
    expect(await cardOf(player).text()).toContain("An ability: 2 damage");
    expect(await logOf(player)).not.toContain("Barbed");
  });
});

describe("a reaction", () => {
  const RIPOSTE = { on: "isHit", cost: { action: "action", mp: 2 }, then: [{ do: "attack", to: "other" }] };

  test("costs an action and Spell Pool, and its attack is free", async ({ hangar: { gm, player } }) => {
    await gm.run((trigger) => bench.when("Hero", trigger).then(bench.begin), RIPOSTE);
    await gm.run(() => bench.hit("Brute", "Hero"));
    player.dice("d6:5,1,1,1");
    await cardOf(player).press("Do it");
    await cardOf(gm).press("Apply");
    expect(await gm.run(() => [...bench.hp("Brute"), bench.mana("Hero"), bench.one("Hero").system.turn.spent])).toEqual(
      [16, 3, 1],
    );
  });

  test.for([
    ["no action left", () => bench.attack("Hero", []).then(() => bench.attack("Hero", []))],
    ["too little Spell Pool", () => bench.set("Hero", { spellPool: { value: 1 } })],
    ["all their actions lost", () => bench.afflict("Hero", "Stunned")],
  ])("is not offered to someone with %s", async ([, hinder], { hangar: { gm, player } }) => {
    await gm.run((trigger) => bench.when("Hero", trigger).then(bench.begin), RIPOSTE);
    await gm.run(hinder);
    await gm.run(() => bench.hit("Brute", "Hero"));
    expect(await cardOf(player).buttons()).not.toContain("Do it");
  });

  test("takes a hit in an ally's place, with their own Armor", async ({ hangar: { gm, player } }) => {
    await gm.run(async () => {
      await bench.set("Hero", { armor: { value: 1 } });
      await bench.when("Hero", { on: "allyIsHit", ask: true, then: [{ do: "takeHit" }] });
      await bench.hit("Brute", "Friend");
    });
    expect((await cardOf(gm).buttons()).join()).not.toMatch(/Luck|Favor|Apply/);
    await cardOf(player).press("Do it");
    expect(await gm.run(() => bench.hp("Hero", "Friend"))).toEqual([17, 20]);
  });
});

holds("an aura shields the allies who stand in it", [18, 14], async () => {
  await bench.perk("Friend", { aura: { size: 2, effect: await bench.condition("Shielded") } });
  await bench.idle();
  await bench.hit("Brute", "Hero");
  const near = bench.hp("Hero");
  await bench.walk("Friend", 3);
  await bench.hit("Brute", "Hero");
  return [...near, ...bench.hp("Hero")];
});
