/** Undoing a hit or a healing gives the health of the same history without it, in each game that has pools. */
import { describe, expect, it } from "vitest";
import * as magitech from "../../src/games/magitech/rules/intents.ts";
import * as terraMagia from "../../src/games/terra-magia/rules/intents.ts";
import { hitOf } from "../../src/games/titan-mage/rules/damage.ts";
import * as titanMage from "../../src/games/titan-mage/rules/intents.ts";
import { replay } from "../../src/kernel/engine/history.ts";
import { after, fc, recorded, undoing } from "./support.ts";
import { character, pools } from "./terra-magia/support.ts";
import { character as adventurer } from "./titan-mage/support.ts";

const amount = fc.integer({ min: 0, max: 14 });
const kind = (name, fields) => fc.record({ kind: fc.constant(name), ...fields });

const GAMES = {
  "Terra Magia": {
    rules: terraMagia,
    start: fc.record({ deathStages: fc.boolean(), vp: fc.tuple(fc.nat(10), fc.constant(10)) }).map(character),
    intent: fc.oneof(
      kind("hit", { amount, direct: fc.boolean() }),
      kind("heal", { amounts: fc.record({ hp: amount, vp: amount, mp: amount }, { requiredKeys: [] }) }),
      kind("set", { amounts: fc.record({ vp: fc.nat(10) }) }),
    ),
  },
  "Titan Mage": {
    rules: titanMage,
    start: fc
      .record({
        isFoe: fc.boolean(),
        table: fc.record({ spiritedPercent: fc.constant(50), lingers: fc.constant(1) }, { requiredKeys: [] }),
      })
      .map(adventurer),
    intent: fc.oneof(
      kind("hit", {
        hit: fc.tuple(fc.constantFrom("weapon", "magic", "pure"), amount, fc.nat(4)).map((parts) => hitOf(...parts)),
        gear: fc.record({ defense: fc.nat(3), resistance: fc.nat(3), reflex: fc.constant(0) }),
        isAttack: fc.boolean(),
        spares: fc.boolean(),
      }),
      kind("heal", { hp: amount, mp: amount }),
      kind("condition", { condition: fc.constantFrom("bleed", "poisoned"), level: fc.nat(3) }),
    ),
  },
  Magitech: {
    rules: magitech,
    start: fc.nat(12).map((value) => ({ turn: {}, hp: { value, max: 12 }, spellPool: { value: 3, max: 6 } })),
    intent: kind("move", {
      amounts: fc.record(
        { hp: fc.integer({ min: -14, max: 14 }), spellPool: fc.integer({ min: -3, max: 3 }) },
        { requiredKeys: [] },
      ),
    }),
  },
};

describe.each(Object.entries(GAMES))("%s", (_, { rules: { ruleFor, UNDO_POLICY }, start, intent }) => {
  it("undoes any of its hits and healing to the state of the same history without them", () => {
    const history = fc.array(fc.tuple(intent, fc.integer({ min: 0, max: 3 })), { minLength: 1, maxLength: 14 });
    fc.assert(
      fc.property(start, history, fc.nat(), (state, steps, chosen) => {
        const places = steps.flatMap(([, luck], place) => (place === chosen % steps.length || !luck ? place : []));
        const played = steps.map(([one]) => ruleFor(one));
        const without = after(state, ...played.filter((_rule, place) => !places.includes(place)));
        // A turn's record is no part of anyone's health.
        expect(undoing(state, played, places, UNDO_POLICY).state).toEqual({ ...without, turn: expect.anything() });
      }),
      { numRuns: 2000 },
    );
  });
});

describe("an undo in Terra Magia", () => {
  const { ruleFor, UNDO_POLICY } = terraMagia;
  const hit = (size) => ruleFor({ kind: "hit", amount: size, direct: false });
  const heal = (amounts) => ruleFor({ kind: "heal", amounts });
  const ilse = character({ hp: [8, 8], vp: [10, 10] });
  const withoutFirst = (...rules) => undoing(ilse, rules, [0], UNDO_POLICY);

  it("works later hits again, so that VP takes what it would have", () => {
    expect(pools(withoutFirst(hit(6), hit(6), hit(3)).state)).toEqual([8, 1, 0]);
  });

  it("lets healing stop at the maximum", () => {
    expect(pools(withoutFirst(hit(5), heal({ vp: 2 })).state)).toEqual([8, 10, 0]);
  });

  it("stops at a later step whose dice would not have been rolled", () => {
    const rising = Object.assign(heal({ hp: 1 }), { hadConsequence: true });
    const deep = ruleFor({ kind: "life", life: "dying", stage: 4 });
    expect(withoutFirst(deep, rising).conflict).toBe("life");
  });

  it("counts a change with no record as its difference, and lets a typed value stand", () => {
    const { state, event } = recorded(ilse, hit(6), UNDO_POLICY);
    const lowered = { ...state, vp: { ...state.vp, value: 1 } };
    const undone = { ...event, isUndone: true };
    expect(replay(lowered, [undone], UNDO_POLICY).state.vp.value).toBe(7);
    expect(replay(lowered, [undone, { typed: { path: "vp.value", value: 1 } }], UNDO_POLICY).state.vp.value).toBe(1);
  });
});
