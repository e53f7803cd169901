import { describe, expect, it } from "vitest";
import {
  magicLimits,
  part,
  poolMaximum,
  requireTwoStats,
  skillLimit,
} from "../../../src/games/titan-mage/rules/character.ts";
import { critMultiplier, hitOf, lossFrom } from "../../../src/games/titan-mage/rules/damage.ts";
import {
  inCoins,
  levelUp,
  livingCost,
  respiteDiceLeft,
  respiteGain,
  rollRespiteDie,
  training,
} from "../../../src/games/titan-mage/rules/downtime.ts";
import { armorDefense, blockDefense, requireRoom, speedOf } from "../../../src/games/titan-mage/rules/equipment.ts";
import { FORMULA_NAMES, joined, readFormula } from "../../../src/games/titan-mage/rules/formula.ts";
import {
  addCondition,
  heal,
  loseHp,
  takeHit,
  woundIsDue,
  woundKills,
} from "../../../src/games/titan-mage/rules/health.ts";
import { plainHit } from "../../../src/games/titan-mage/rules/intents.ts";
import { carryingLimits } from "../../../src/games/titan-mage/rules/limits.ts";
import { cast, harvest } from "../../../src/games/titan-mage/rules/magic.ts";
import {
  actionsAllowed,
  endTurn,
  gainActions,
  NEW_TURN,
  useFeature,
} from "../../../src/games/titan-mage/rules/turn.ts";
import { USUAL_CHOICES } from "../../../src/games/titan-mage/rules/usage.ts";
import { steps } from "../../../src/games/titan-mage/rules/use-steps.ts";
import { change, ForecastFight, makeUse, throwUse } from "../../../src/kernel/engine/index.ts";
import { parseFormula, totalOf } from "../../../src/kernel/rules/formula.ts";
import { atLeast, distributionOf } from "../../../src/kernel/rules/odds.ts";
import { catchRefusal, Refusal } from "../../../src/kernel/rules/refusal.ts";
import { after, fc, refusalOf, seeded } from "../support.ts";
import { entrant, means, NO_BOON, setup, weapon } from "./fighters.ts";
import { character, features } from "./support.ts";

const stats = (power = 0, reflex = 0, presence = 0, focus = 0) => ({ power, reflex, presence, focus });
const UNGUARDED = { defense: 0, resistance: 0 };

/** The dice of a formula, thrown with the given faces in order. */
function thrown(text, faces, scope) {
  const { dice, flat } = readFormula(text, scope);
  const sides = [...dice.matchAll(/(\d+)d(\d+)/g)].flatMap(([, count, size]) =>
    Array(Number(count)).fill(Number(size)),
  );
  return [
    dice
      ? totalOf(
          dice,
          faces.map((result, index) => ({ result, sides: sides[index] })),
        )
      : 0,
    flat,
  ];
}

const loss = (mode, [dice, flat], multiplier, guard) =>
  lossFrom(hitOf(mode, dice, flat, multiplier), { ...UNGUARDED, ...guard }).total;

describe("the worked examples", () => {
  it("1: tilde dice and fractions", () => {
    expect([thrown("~(2d4)", [1, 4])[0], thrown("~(2d4)", [3, 3])[0], thrown(" ~ ( D4 , d6 )", [4, 1])[0]]).toEqual([
      3, 0, 3,
    ]);
    expect([0, 9, 19].map((stat) => [2, 4, 8].map((divisor) => part(stat, divisor)))).toEqual([
      [0, 0, 0],
      [5, 3, 2],
      [10, 5, 3],
    ]);
    expect(readFormula("~(d6,d8) + Power/4 + Reflex/4", stats(2, 2)).flat).toBe(2);
  });

  it("2: a new character", () => {
    expect([1, 0].map((stat) => [poolMaximum(1, stat), magicLimits("whisperer", 1, stat).known])).toEqual([
      [21, 2],
      [20, 1],
    ]);
    expect(refusalOf(() => requireTwoStats(["power", "power"], stats()))).toBe("twoStats");
  });

  it("3: levelling", () => {
    const before = character({
      level: 4,
      hp: [30, 39],
      mp: [35, 35],
      stats: Object.fromEntries(Object.entries(stats(4)).map(([key, value]) => [key, { value }])),
    });
    const { level, hp, mp } = levelUp(before, ["power", "focus"], (to, { power, focus }) => ({
      hp: poolMaximum(to, power),
      mp: poolMaximum(to, focus),
    })).state;
    expect([training(5), level, hp, mp, skillLimit(5), poolMaximum(16, 16)]).toEqual([
      { months: 1, shells: 600 },
      5,
      { value: 41, max: 50 },
      { value: 45, max: 45 },
      3,
      159,
    ]);
  });

  it("4: an ability check succeeds from a 7", () => {
    expect(atLeast(distributionOf(parseFormula("1d12 + 3", FORMULA_NAMES)), 10)).toBe(0.5);
  });

  it("5: a weapon attack", () => {
    const choices = thrown("~(2d8) + Power/4 + 4", [7, 2], stats(5));
    expect(
      [
        [4, 3],
        [3, 3],
        [4, 8],
      ].map(([d20, defense]) => loss("weapon", choices, critMultiplier([d20], 3, 2), { defense })),
    ).toEqual([8, 14, 5]);
  });

  it("6: weak attacks", () => {
    const guard = { defense: 1 };
    expect([
      loss("weapon", [0, 0], 2),
      loss("weapon", [0, 1], 1, guard),
      loss("weapon", [0, 1], 2, guard),
      loss("offhand", [3, 0], 1, guard),
      loss("offhand", [3, 0], 2, guard),
      critMultiplier([1], 0, 2),
    ]).toEqual([0, 0, 1, 2, 5, 1]);
  });

  it("7: crit features", () => {
    const choices = thrown("~(d4,d6) + Reflex/2", [1, 6], stats(0, 10));
    expect(
      [
        [9, 20],
        [8, 20],
        [8, 1],
      ].map((d20s) => loss("weapon", choices, critMultiplier(d20s, 8, 3), { defense: 2 })),
    ).toEqual([8, 18, 33]);
    expect([12, 13].map((d20) => critMultiplier([d20], 2 + 10, 2))).toEqual([2, 1]);
  });

  it("8: armor and shields", () => {
    const chainmail = { defense: 0, divisor: 4, cap: 2 };
    expect([
      ...[0, 4, 5, 12].map((reflex) => armorDefense(chainmail, reflex)),
      armorDefense({ defense: 1, divisor: 8, cap: 2 }, 9),
    ]).toEqual([0, 1, 2, 2, 3]);
    expect([
      speedOf([6, -3, -1, -2], false),
      speedOf([5], true),
      loss("weapon", [5, 0], 1, { block: "halvesPure" }),
    ]).toEqual([0, 3, 3]);
    expect(
      [
        [chainmail, 5],
        [chainmail, 4],
        [undefined, 9],
        [{ divisor: 0, cap: 0 }, 0],
      ].map((worn) => blockDefense({ effect: "atCap", defense: 1 }, ...worn)),
    ).toEqual([1, 0, 0, 1]);
  });

  it("9: spell damage and Spirited Defense", () => {
    const hurt = (hit) => (state) => takeHit(state, hit, { defense: 9, resistance: state.spirited }, true);
    const first = after(
      character({ carried: features("spirited-defense") }),
      hurt(hitOf("magic", ...thrown("2d4 + Presence/4", [3, 4], stats(0, 0, 5)))),
    );
    const second = after(first, hurt(hitOf("magic", 8, 0)));
    expect([first.hp.value, first.spirited, second.hp.value, second.spirited]).toEqual([21, 5, 18, 2]);
  });

  it("10: Enchant", () => {
    expect(loss("enchanted", thrown("~(2d4) + Power/4 + 2", [4, 2], stats(4)), 1, { defense: 3, resistance: 1 })).toBe(
      4,
    );
  });

  it("11: poison and bleed", () => {
    const add =
      (...given) =>
      (state) =>
        addCondition(state, ...given);
    const poisoned = after(
      character(),
      add("poisoned", 3),
      add("poisoned", 2),
      add("bleed", 2),
      add("bleed", 1),
      endTurn,
    );
    const hit = takeHit(poisoned, hitOf("weapon", 3, 0), UNGUARDED, true).state;
    const healed = heal(hit, { hp: 5 }).state;
    expect([
      poisoned.hp.value,
      poisoned.conditions.poisoned,
      hit.hp.value,
      healed.hp.value,
      healed.conditions.bleed,
      healed.conditions.poisoned,
    ]).toEqual([25, 4, 20, 25, 0, 0]);
  });

  it("12: going down", () => {
    const before = character({ hp: [4, 27] });
    const down = loseHp(before, 9).state;
    const {
      world,
      party: [mercenary],
    } = new ForecastFight(setup([entrant({ hp: [4, 27], rules: features("en-guarde") })], []), ...seeded());
    change(world, mercenary, plainHit(mercenary, "pure", 9));
    const standing = mercenary.state;
    expect([
      down.life.state,
      woundIsDue(before, down, true),
      woundIsDue(down, down, true),
      woundIsDue(down, down, false),
      standing.hp.value,
      woundIsDue(before, standing, true),
    ]).toEqual(["incapacitated", true, true, false, 1, false]);
    expect([
      woundKills("lucky", ["lucky"]),
      woundKills("scars", ["lucky"]),
      woundKills("scars", ["scars"]),
      part(27, 2),
    ]).toEqual([false, false, true, 14]);
  });

  it("13: a respite", () => {
    const rested = (carried) =>
      after(
        character({ level: 3, hp: [10, 30], mp: [28, 30], carried }),
        rollRespiteDie,
        (state) => heal(state, respiteGain(state, 4, "hp")),
        rollRespiteDie,
        (state) => heal(state, respiteGain(state, 6, "mp")),
      );
    expect(
      [[], features("rest-enjoyer")]
        .map(rested)
        .map((state) => [state.hp.value, state.mp.value, respiteDiceLeft(state)]),
    ).toEqual([
      [14, 30, 1],
      [20, 30, 1],
    ]);
  });

  it("14: magic resources", () => {
    const casting =
      (magic, souls = 0) =>
      (state) =>
        cast(state, { magic, level: 1, mp: 5, souls, action: "major" }, USUAL_CHOICES, magicLimits(magic, 1, 0));
    expect(harvest(character({ souls: 3 }), magicLimits("harvester", 1, 0), true).state.souls).toBe(3);
    expect(refusalOf(() => casting("harvester", 1)(character({ magic: "harvester" })))).toBe("tooLittle");
    expect(
      [2, 3].map((times) =>
        refusalOf(() => after(character({ magic: "caller" }), ...Array(times).fill(casting("caller")))),
      ),
    ).toEqual([undefined, "favors"]);
  });

  it("14: a rune is activated for nothing, paid for with each attack, and active alone", () => {
    const rune = (id) =>
      means({
        id,
        name: id,
        spell: { magic: "runecast", mp: 5, inUse: "In use" },
        boon: { ...NO_BOON, modifiers: [{ kind: "damage", value: 2 }] },
      });
    const { world, party } = new ForecastFight(setup([entrant({ magic: "runecast" })], []), ...seeded());
    const [user] = party;
    const use = (used, chosen = {}) => {
      const request = { users: [{ user, means: used }], targets: [], choices: { ...USUAL_CHOICES, ...chosen } };
      makeUse(world, steps, request, (part) => throwUse(world.rules, steps, world.dice, part));
      return user.state.mp.value;
    };
    expect([use(rune("a")), use(weapon("1d6").means, { runes: ["a"] }), refusalOf(() => use(rune("b")))]).toEqual([
      30,
      25,
      "runes",
    ]);
  });

  it("15: money and load", () => {
    expect(inCoins(1000 + livingCost("average", 3))).toEqual({ blackPearls: 1, pearls: 1, shells: 50 });
    expect(
      ["hands", "potions"].map((what) =>
        refusalOf(() => requireRoom({ hands: 4, potions: 8 }, carryingLimits(character()), what, 1)),
      ),
    ).toEqual(["hands", "potions"]);
  });
});

it("has the book's limits and prices at every level", () => {
  const levels = Array.from({ length: 16 }, (_, index) => index + 1);
  const column = (magic, key) => levels.map((level) => magicLimits(magic, level, 0)[key]).join(" ");
  expect(column("whisperer", "known")).toBe("1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 10");
  expect(column("harvester", "souls")).toBe("3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 12");
  expect(column("runecast", "known")).toBe("1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 6");
  expect(column("runecast", "activeRunes")).toBe("1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 4");
  expect(column("caller", "favors")).toBe("2 4 4 4 4 6 6 6 6 6 8 8 8 8 8 10");
  expect(
    levels
      .slice(1, -1)
      .map((level) => Object.values(training(level)).join(":"))
      .join(" "),
  ).toBe("1:300 1:400 1:500 1:600 6:1000 2:1200 2:1400 2:1600 2:1800 12:5000 3:5500 3:6000 3:6500 3:7000");
});

it("imprints a spell from last turn, at half cost if minor, and not on two turns in a row", () => {
  const spell = { id: "a", magic: "whisperer", level: 1, mp: 5, souls: 0, action: "minor" };
  const inRound = (round, imprint) => (state) =>
    cast({ ...state, turn: { ...NEW_TURN, combat: "c", round } }, spell, { ...USUAL_CHOICES, imprint }, {});
  const scholar = after(
    character({ magic: "whisperer", carried: features("spell-imprint") }),
    inRound(1, false),
    inRound(2, true),
    inRound(2, false),
  );
  expect([scholar.mp.value, refusalOf(() => inRound(3, true)(scholar))]).toEqual([17, "imprint"]);
});

it("frees a feature only so often in a turn, and counts an action that is gained", () => {
  const fighting = (...files) =>
    character({ carried: features(...files), turn: { ...NEW_TURN, combat: "c", round: 1 } });
  const insight = (state) => useFeature(state, "battleInsight", "minor");
  const kill = (state) => gainActions(state, "major", 1);
  expect(
    [2, 3].map(
      (times) => after(fighting("quick-insight", "battle-instincts"), ...Array(times).fill(insight)).turn.minor,
    ),
  ).toEqual([0, 1]);
  expect(actionsAllowed(after(fighting(), kill)).major).toBe(2);
});

it("reads any typed formula as a refusal, or as notation that reads back the same", () => {
  const pieces = fc.constantFrom("~", "(", ")", "2d4", "d6", ",", "+", "-", "/", "4", "Power", " ");
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 10 }), (text) => {
      const split = catchRefusal(() => readFormula(text, stats(5)));
      if (!(split instanceof Refusal)) expect(readFormula(joined(split)).flat).toBe(split.flat);
    }),
    { numRuns: 5000 },
  );
});
