import { describe, expect, it } from "vitest";
import { isUnconscious } from "../../../src/games/terra-magia/rules/ailments.ts";
import { judge } from "../../../src/games/terra-magia/rules/check.ts";
import { heal, setPools, takeDamage } from "../../../src/games/terra-magia/rules/damage.ts";
import * as dying from "../../../src/games/terra-magia/rules/dying.ts";
import { injuryFor, injuryIsDue } from "../../../src/games/terra-magia/rules/injury.ts";
import { UNDO_POLICY } from "../../../src/games/terra-magia/rules/intents.ts";
import { BOOK_RECOVERY, canRest, takeRest } from "../../../src/games/terra-magia/rules/rest.ts";
import { requirePoints, revive, sacrifice, tradePlaces } from "../../../src/games/terra-magia/rules/revival.ts";
import { LIFE_STATES, verify } from "../../../src/games/terra-magia/rules/state.ts";
import { rescue } from "../../../src/games/terra-magia/rules/tokens.ts";
import { replay } from "../../../src/kernel/engine/history.ts";
import { DAY } from "../../../src/kernel/rules/limits.ts";
import { catchRefusal, Refusal, refuse } from "../../../src/kernel/rules/refusal.ts";
import { after, fc, recorded, refusalOf } from "../support.ts";
import { character, pools } from "./support.ts";

const hit = (amount, options) => (state) => takeDamage(state, amount, options);
const mend = (amounts) => (state) => heal(state, amounts);
const check = (total) => (state) =>
  dying.deathCheck(dying.beginDeathCheck(state).state, judge(total, dying.deathThreshold(state.life)));
const will = (total) => (state) => dying.willUp(dying.beginWillUp(state).state, judge(total, 25));
const fails = (count) => Array(count).fill(check(1));
const down = after(character(), hit(99));
const dead = after(down, ...fails(5));
const brief = ({ life }) => `${life.state} ${life.stage}`;

describe("dying", () => {
  it("starts at Stage 1, loses leftover VP and ends sustained spells", () => {
    const state = after(character({ vp: [5, 5], sustained: [{ id: "a", name: "Ward" }] }), hit(50, { direct: true }));
    expect([brief(state), state.vp.value, state.sustained]).toEqual(["dying 1", 0, []]);
  });

  it("is death at once without death stages", () => {
    expect(brief(after(character({ deathStages: false }), hit(9)))).toBe("dead 0");
  });

  it("example 10: kills on a failed check at Stage 5", () => {
    expect([1, 2, 3, 4, 5].map((count) => brief(after(down, ...fails(count))))).toEqual([
      "dying 2",
      "dying 3",
      "dying 4",
      "dying 5",
      "dead 0",
    ]);
  });

  it("example 11: is harder on the second drop of a day", () => {
    const second = after(down, mend({ hp: 1 }), hit(1));
    expect([19, 20, 30].map((total) => brief(after(second, check(total))))).toEqual(["dying 2", "dying 1", "alive 0"]);
  });

  it("stops at Extreme, and starts again on a new day or after a Full Rest", () => {
    const up = after(
      down,
      ...Array(3)
        .fill([mend({ hp: 1 }), hit(1)])
        .flat(),
      mend({ hp: 1 }),
    );
    const thresholds = [up, { ...up, now: DAY }, takeRest(up, "full", BOOK_RECOVERY).state].map((state) =>
      dying.deathThreshold(after(state, hit(99)).life),
    );
    expect(thresholds).toEqual([25, 15, 15]);
  });

  it("example 12: brings an injury when HP returns from Stage 4", () => {
    const deep = after(down, check(1), check(1), will(24));
    const healed = after(deep, mend({ hp: 2 }));
    expect([
      brief(deep),
      brief(healed),
      healed.hp.value,
      injuryIsDue(deep.life, healed.life),
      injuryFor(3),
      injuryFor(8),
    ]).toEqual(["dying 4", "alive 0", 2, true, "torso", undefined]);
  });

  it("allows willing up only after the check, and once", () => {
    expect([down, after(down, check(15), will(1))].map((state) => refusalOf(() => will(25)(state)))).toEqual([
      "willUpNotDue",
      "willUpNotDue",
    ]);
  });

  it("example 13: starts over when the stable are hurt, and remembers the deepest stage", () => {
    const again = after(down, ...fails(2), dying.stabilize, hit(1));
    expect([
      brief(again),
      dying.deathThreshold(again.life),
      injuryIsDue(again.life, after(again, mend({ hp: 1 })).life),
    ]).toEqual(["dying 1", 20, true]);
  });

  it("example 14: kills at the end of the tenth round of borrowed vigor", () => {
    const borrowed = after(down, check(1), mend({ vp: 5 }));
    expect([9, 10].map((rounds) => brief(after(borrowed, ...Array(rounds).fill(dying.countBorrowedRound))))).toEqual([
      "borrowed 2",
      "dead 0",
    ]);
  });

  it("pauses the count of borrowed vigor at 0 VP", () => {
    const state = after(
      down,
      mend({ vp: 2 }),
      dying.countBorrowedRound,
      hit(2),
      dying.countBorrowedRound,
      mend({ vp: 1 }),
    );
    expect([brief(state), state.life.rounds]).toEqual(["borrowed 2", 1]);
  });

  it("leaves the stable awake on VP, and on borrowed vigor when hurt", () => {
    const awake = after(down, dying.stabilize, mend({ vp: 5 }));
    expect([brief(awake), isUnconscious(awake), brief(after(awake, hit(1)))]).toEqual([
      "stable 1",
      false,
      "borrowed 1",
    ]);
  });

  it("does not heal the dead", () => {
    expect(heal(dead, { hp: 5, vp: 5 }).state).toEqual(dead);
  });

  it("is ended by Terra Tokens at their prices", () => {
    const rich = { ...down, tokens: 3 };
    const stable = rescue(rich, "stable").state;
    expect([
      stable.tokens,
      rescue(stable, "up").state.tokens,
      rescue(rich, "up").state.tokens,
      refusalOf(() => rescue({ ...dead, tokens: 9 }, "up")),
    ]).toEqual([2, 0, 0, "notDying"]);
  });
});

describe("revival", () => {
  it("example 15: ages on an odd roll and rejuvenates on an even one", () => {
    expect([
      revive(dead, 9).state.age,
      revive(dead, 12).state.age,
      revive({ ...dead, age: 4 }, 10).state.age,
      pools(revive(dead, 20).state),
    ]).toEqual([41, 21, 1, [1, 0, 0]]);
  });

  it("is in time at exactly twelve days", () => {
    expect([0, 1].map((late) => refusalOf(() => revive({ ...dead, now: 12 * DAY + late }, 20)))).toEqual([
      undefined,
      "tooLate",
    ]);
  });

  it("takes exactly five points, and leaves each giver 1 HP", () => {
    expect(refusalOf(() => requirePoints([{ hp: 2, vp: 1, mp: 1 }]))).toBe("points");
    expect(refusalOf(() => sacrifice(character({ hp: [5, 5] }), { hp: 5, vp: 0, mp: 0 }, "A"))).toBe("giftTooLarge");
    expect(sacrifice(character(), { hp: 5, vp: 0, mp: 0 }, "A").state.hp).toEqual({
      value: 4,
      max: 4,
      gained: 0,
      sacrificed: 5,
    });
  });

  it("trades stats into another order of the same values", () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 6, maxLength: 6 }),
        fc.infiniteStream(fc.constantFrom(0.1, 0.5)),
        (values, draws) => {
          const traded = tradePlaces(values, () => draws.next().value);
          expect(traded.toSorted()).toEqual(values.toSorted());
          expect(traded.join() === values.join()).toBe(new Set(values).size === 1);
        },
      ),
    );
  });
});

it("reaches no impossible state by any sequence of steps and undos, and undoing them all restores the start", () => {
  const amount = fc.integer({ min: 0, max: 12 });
  const total = fc.integer({ min: 1, max: 36 });
  const step = fc.oneof(
    fc.tuple(amount, fc.boolean()).map(([size, direct]) => hit(size, { direct })),
    fc
      .record({ hp: amount, vp: amount }, { requiredKeys: [] })
      .chain((amounts) => fc.constantFrom(mend(amounts), (state) => setPools(state, amounts))),
    total.map(check),
    total.map(will),
    fc.constantFrom(...LIFE_STATES).map((wanted) => (state) => dying.setLife(state, wanted)),
    fc.constantFrom(
      dying.countBorrowedRound,
      (state) => rescue(state, "stable"),
      (state) => rescue(state, "up"),
      (state) => revive(state, 14, () => 0.5),
      (state) => (canRest(state) ? takeRest(state, "full", BOOK_RECOVERY) : { state }),
    ),
    fc.nat(),
  );
  const undo = (state, log, place) => {
    const result = replay(
      state,
      log.map((event, index) => ({ ...event, isUndone: index === place })).slice(place),
      UNDO_POLICY,
    );
    if (!result.state) refuse("changedSince");
    verify(result.state);
    return result;
  };
  fc.assert(
    fc.property(fc.array(step, { minLength: 5, maxLength: 25 }), (steps) => {
      const start = character({ vp: [4, 10], tokens: 6 });
      const log = [];
      let state = start;
      for (const one of steps) {
        // A number stands for undoing some earlier step, out of order.
        const rule = typeof one === "number" ? (now) => undo(now, log, one % (log.length || 1)) : one;
        const next = catchRefusal(() => recorded(state, rule, UNDO_POLICY));
        if (next instanceof Refusal) continue;
        verify(next.state);
        log.push(next.event);
        state = next.state;
      }
      expect(
        replay(
          state,
          log.map((event) => ({ ...event, isUndone: true })),
          UNDO_POLICY,
        ).state,
      ).toEqual(start);
    }),
    { numRuns: 1500 },
  );
}, 30_000);
