import { BOOK } from "../../../src/games/terra-magia/rules/book.ts";
import { modifiersFor } from "../../../src/kernel/engine/index.ts";
import { describe, expect, it } from "vitest";
import { afterResisting } from "../../../src/games/terra-magia/rules/ailments.ts";
import { attackResult, attackThreshold } from "../../../src/games/terra-magia/rules/attack.ts";
import { chance, checkTotal, contest, judge } from "../../../src/games/terra-magia/rules/check.ts";
import { damageDealt, takeDamage } from "../../../src/games/terra-magia/rules/damage.ts";
import { influences, totalOn } from "../../../src/games/terra-magia/rules/modifiers.ts";
import { unmetNeeds } from "../../../src/games/terra-magia/rules/perks.ts";
import {
  ACTIONS,
  actionsAllowed,
  NEW_TURN,
  spendAction,
  turnRecord,
} from "../../../src/games/terra-magia/rules/turn.ts";
import { after, fc } from "../support.ts";
import { character, pools } from "./support.ts";

describe("a check", () => {
  it.each([
    ["example 1: adds its d4s", { d20: 9, d4s: [3, 1], net: 2, bonus: 4 }, 15, 17, { success: true, degrees: 2 }],
    [
      "example 2: succeeds with no degrees on an exact match",
      { d20: 11, d4s: [], net: 0, bonus: 4 },
      15,
      15,
      { success: true, degrees: 0 },
    ],
    [
      "example 3: subtracts d4s below none",
      { d20: 8, d4s: [2, 4], net: -2, bonus: 3 },
      10,
      5,
      { success: false, degrees: 5 },
    ],
  ])("%s", (_, dice, threshold, total, verdict) => {
    expect([checkTotal(dice), judge(checkTotal(dice), threshold)]).toEqual([total, verdict]);
  });

  it("example 4: has exact odds", () => {
    expect([0, 1, -1].map((net) => chance(4, net, 15))).toEqual([0.5, 0.625, 0.375]);
  });

  it("has the odds that counting every throw gives", () => {
    const throws = (count) =>
      count ? throws(count - 1).flatMap((rest) => [1, 2, 3, 4].map((face) => [face, ...rest])) : [[]];
    fc.assert(
      fc.property(
        fc.integer({ min: 0, max: 9 }),
        fc.integer({ min: -3, max: 3 }),
        fc.integer({ min: 0, max: 40 }),
        (bonus, net, threshold) => {
          const totals = throws(Math.abs(net)).flatMap((d4s) =>
            Array.from({ length: 20 }, (_, index) => checkTotal({ d20: index + 1, d4s, net, bonus })),
          );
          expect(chance(bonus, net, threshold)).toBeCloseTo(
            totals.filter((total) => total >= threshold).length / totals.length,
            12,
          );
        },
      ),
    );
  });

  it("is won by more degrees of success, and never by a failure", () => {
    expect(
      [
        [18, 17],
        [17, 18],
        [17, 17],
        [15, 14],
        [14, 15],
        [14, 2],
      ].map(([a, b]) => contest(judge(a, 15), judge(b, 15))),
    ).toEqual(["action", "defence", "tie", "action", "defence", "neither"]);
  });
});

describe("a modifier", () => {
  const leg = {
    key: "leg",
    name: "Leg",
    modifiers: [{ kind: "dice", value: -1, stat: "swiftness", skill: "", use: "", when: "movement" }],
  };
  const dice = (sources, skill, switched) =>
    totalOn(
      influences(
        modifiersFor(BOOK, ["dice"], { self: { state: character({ carried: sources }) } }),
        { stat: "swiftness", skill, uses: [] },
        switched,
      ),
      "dice",
    );

  it("presumes movement for Dodge, and lets the roller switch it", () => {
    expect([
      dice([leg], "dodge"),
      dice([leg], ""),
      dice([leg], "dodge", { leg: false }),
      dice([leg], "", { leg: true }),
    ]).toEqual([-1, 0, 0, -1]);
  });

  it("counts a second copy of an injury once", () => {
    expect(dice([leg, leg], "sneak")).toBe(-1);
  });
});

describe("an attack", () => {
  it("example 5: glances on an exact match, and spills from VP to HP", () => {
    expect([attackThreshold(15, 3, 1), attackResult(17, 17)]).toEqual([17, "glancing"]);
    expect(pools(takeDamage(character({ vp: [3, 3] }), damageDealt(7, { glancing: true }).amount).state)).toEqual([
      8, 0, 0,
    ]);
  });

  it("example 6: is never made easier than the base by penetration", () => {
    expect(attackThreshold(15, 2, 5)).toBe(15);
  });

  it("example 7: is weighed against the defence's degrees", () => {
    expect([17, 18, 19].map((total) => attackResult(18, 15, judge(total, 15)))).toEqual(["hit", "glancing", "miss"]);
  });

  it("example 8: rounds once, after every factor", () => {
    const dealt = (given) => damageDealt(9, { glancing: true, ...given }).amount;
    expect([
      dealt({ resist: true }),
      dealt({ weak: true }),
      dealt({ resist: true, weak: true }),
      dealt({ immune: true, weak: true }),
      dealt({ adjust: -20 }),
    ]).toEqual([3, 9, 5, 0, 0]);
  });

  it("example 9: has its Bleeding cut by the degrees of a Stamina check", () => {
    expect([19, 14, 30].map((total) => afterResisting(6, judge(total, 15)))).toEqual([2, 6, 0]);
  });
});

describe("a turn", () => {
  const fighting = (ailments) => character({ vp: [5, 5], ailments, turn: { ...NEW_TURN, combat: "c", round: 1 } });
  const spend = (...actions) => actions.map((action) => (state) => spendAction(state, action));

  it("loses actions to Exhaustion, tier by tier", () => {
    const allowed = (exhaustion) => ACTIONS.map((action) => actionsAllowed(fighting({ exhaustion }), action));
    expect([0, 1, 5, 10].map(allowed)).toEqual([
      [3, 1, 1],
      [3, 0, 1],
      [2, 0, 1],
      [1, 0, 1],
    ]);
  });

  it("pays for a quicker action with a slower one", () => {
    expect(after(fighting(), ...spend("reaction", "reaction", "reaction")).turn).toMatchObject({
      reaction: 1,
      minor: 1,
      major: 1,
    });
  });

  it("bleeds directly for each Major, and from moderate for a Reaction", () => {
    expect(pools(after(fighting({ bleeding: 4 }), ...spend("major", "minor", "reaction")))).toEqual([7, 5, 0]);
    expect(pools(after(fighting({ bleeding: 5 }), ...spend("major", "minor", "reaction")))).toEqual([5, 5, 0]);
  });

  it("bleeds at most one death stage", () => {
    const borrowed = {
      ...fighting({ bleeding: 1 }),
      hp: { value: 0, max: 9 },
      life: { ...character().life, state: "borrowed", stage: 2 },
    };
    expect(after(borrowed, ...spend("major", "major", "major")).life.stage).toBe(3);
  });

  it("counts nothing outside combat", () => {
    expect(spendAction(character({ ailments: { bleeding: 9 } }), "major").facts).toEqual([]);
  });

  it("refills on a later round, and not on an earlier one", () => {
    const spent = { ...NEW_TURN, combat: "c", round: 2, major: 3 };
    expect([1, 2, 3].map((round) => turnRecord(spent, { combat: "c", round }).major)).toEqual([3, 3, 0]);
  });
});

it("a perk names each need that is unmet", () => {
  const perk = (name, rank) => ({ name, rank, series: "", needs: { stat: "power", second: "logic", minimum: 8 } });
  const keys = (stats, held) => unmetNeeds(perk("Brawn II", 2), stats, held).map(({ key }) => key);
  expect(keys({ power: 3, logic: 4 }, [])).toEqual(["TM.Perk.needsSum", "TM.Perk.needsRank"]);
  expect(keys({ power: 4, logic: 4 }, [perk("Brawn I", 1)])).toEqual([]);
});
