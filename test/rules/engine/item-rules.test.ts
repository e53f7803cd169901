/** Triggers, exceptions and auras, in fights with no Foundry in them. */
import { describe, expect, it } from "vitest";
import { BOOK } from "../../../src/games/terra-magia/rules/book.ts";
import {
  BLANK_CONSEQUENCE,
  BLANK_TRIGGER,
  exceptionIn,
  ForecastFight,
  NO_RULES,
} from "../../../src/kernel/engine/index.ts";
import { crosses, LIMITS, pathCost, pushedPath, range } from "../../../src/kernel/rules/index.ts";
import { fc, seeded } from "../support.ts";
import { setup } from "../terra-magia/fighters.ts";
import { Encounter, entrant, fighter, FULL, lostBy, option } from "./support.ts";

const source = (key, rules) => ({ ...NO_RULES, key, name: key, ...rules });
const trigger = (on, then, rest = {}) => ({
  ...{ ...BLANK_TRIGGER, on, ...rest },
  then: then.map((row) => ({ ...BLANK_CONSEQUENCE, ...row })),
});
const carrying = (...triggers) => triggers.map((one, index) => source(`rule${index}`, { triggers: [one] }));

function withRules(one, sources = []) {
  const perk = { id: "perk", name: "Perk", type: "perk", isActive: true, quantity: null, recharge: null, sources };
  return { ...one, creature: { ...one.creature, items: [...one.creature.items, perk] } };
}

const hurting = (on, formula = "1", rest = {}) => trigger(on, [{ do: "damage", to: "other", formula }], rest);

/** The first deals the second some damage, and both are returned as that left them. */
function blow(first, second, damage = "1") {
  const fight = new Encounter([first, second].map((rules) => withRules(fighter(), rules))).next();
  fight.apply(fight.post(fight.party[0], { damage }, [fight.party[1]]));
  return fight.party;
}

describe("a chain", () => {
  it("fires each trigger once, up to its limit, however they answer one another", () => {
    const some = fc.integer({ min: 0, max: 15 });
    const thorns = (count) => carrying(...range(count).map(() => hurting("isDamaged")));
    fc.assert(
      fc.property(some, some, (first, second) => {
        const [a, b] = blow(thorns(first), thorns(second));
        expect(lostBy(a) + lostBy(b)).toBe(1 + (second && Math.min(first + second, LIMITS.chain)));
      }),
      { numRuns: 40 },
    );
  });

  it("answers the damage before the drop, whichever rule was written first", () => {
    const steps = [
      trigger("drops", [{ do: "lose", pool: "mp", formula: "5" }]),
      trigger("isDamaged", [{ pool: "mp" }]),
    ];
    for (const triggers of [steps, steps.toReversed()])
      expect(blow([], carrying(...triggers), String(FULL))[1].state.mp.value).toBe(4);
  });

  it("skips a trigger whose formula has no value, and goes on", () => {
    const [a, b] = blow([], carrying(hurting("isDamaged", "1 / 0"), hurting("isDamaged", "damage * 2")), "3");
    expect([lostBy(a), lostBy(b)]).toEqual([6, 3]);
  });
});

it("takes the best exception of the item in use, else of the other items, else the table's, else the book's", () => {
  const values = fc.array(fc.integer({ min: 0, max: 300 }), { maxLength: 3 });
  const sources = (list) => list.map((value, key) => source(key, { exceptions: [{ rule: "glancingPercent", value }] }));
  fc.assert(
    fc.property(values, values, values, (inUse, carried, [table]) => {
      const { state } = fighter({ carried: sources(carried), table: { glancingPercent: table } }).creature;
      const counted = [inUse, carried, [table ?? 50]].find((list) => list.length);
      expect(exceptionIn(BOOK, state, "glancingPercent", sources(inUse)).value).toBe(Math.max(...counted));
    }),
  );
});

describe("a forecast", () => {
  const bolt = option({ id: "bolt", damage: "1", using: ["spell"] });
  const foe = (hp, rules, rest = {}) => withRules(entrant([], { hp: [hp, hp], deathStages: false, ...rest }), rules);
  function played(foes, rules = [], state = {}) {
    const hero = withRules(entrant([bolt], { stats: { intuition: 90 }, ...state }), rules);
    const fight = new ForecastFight(setup([hero], foes), ...seeded());
    return { ...fight.play(), hero: fight.party[0].state };
  }

  it("gives 1 VP for each foe that is dropped", () => {
    const rule = carrying(trigger("dropsFoe", [{ pool: "vp" }]));
    expect(played([foe(2), foe(2), foe(2)], rule, { vp: [0, 9] }).hero.vp.value).toBe(3);
  });

  it("counts a modifier while its condition holds", () => {
    const conditions = [
      { test: "using", value: "spell" },
      { of: "other", test: "healthBelow", value: "80" },
    ];
    const modifiers = [{ kind: "damage", value: 2, if: conditions }];
    expect(played([foe(10)], [source("Finisher", { modifiers })]).rounds).toBe(6);
  });

  it("takes a reaction while it can be paid for", () => {
    const rule = carrying(hurting("isDamaged", "1", { cost: { action: "", mp: 2 } }));
    expect(played([foe(9, rule, { mp: [5, 5] })], [], { hp: [20, 20] }).hero.hp.value).toBe(18);
  });

  it("keeps someone up once between rests", () => {
    const rule = carrying(trigger("wouldDrop", [{ do: "stayUp" }], { limit: { uses: 1, per: "rest" } }));
    expect(played([foe(1, rule)]).rounds).toBe(2);
  });
});

describe("a push", () => {
  const START = { x: 5, y: 5, z: 0, width: 1, height: 1 };
  const grids = fc.record({
    kind: fc.constantFrom("square", "hexRows", "hexColumns", "gridless"),
    diagonals: fc.constant("equidistant"),
  });
  const step = fc.integer({ min: -5, max: 5 });
  const directions = fc.record({ x: step, y: step, z: fc.constant(0) }).filter(({ x, y }) => x || y);

  it("goes as far as it says, away, on any grid", () =>
    fc.assert(
      fc.property(grids, directions, fc.integer({ min: 1, max: 8 }), (grid, direction, spaces) => {
        const end = pushedPath(START, direction, spaces, grid, () => true).at(-1);
        expect(pathCost([START, end], grid)).toBeCloseTo(spaces);
        expect((end.x - START.x) * direction.x + (end.y - START.y) * direction.y).toBeGreaterThan(0);
      }),
    ));

  it("stops before a wall, and passes along one", () => {
    const past = (wall) =>
      pushedPath(START, { x: 1, y: 0, z: 0 }, 5, { kind: "square", diagonals: "equidistant" }, (from, to) => {
        return !crosses(from, to, wall);
      }).length;
    expect([past([7.5, 0, 7.5, 9]), past([0, 5, 20, 5]), past([7.5, 6, 7.5, 9])]).toEqual([2, 5, 5]);
  });
});
