/** The forecast against odds that can be worked out by hand. */
import { describe, expect, it } from "vitest";
import { DAMAGE_TYPES } from "../../src/games/terra-magia/rules/damage.ts";
import { tactics as terraMagia } from "../../src/games/terra-magia/rules/tactics.ts";
import { tactics as titanMage } from "../../src/games/titan-mage/rules/tactics.ts";
import { forecastFrom, MOST_ROUNDS, playFight } from "../../src/kernel/rules/forecast.ts";
import { parseStored } from "../../src/kernel/rules/formula.ts";
import { SeededDice } from "../../src/kernel/rules/dice.ts";
import { range, recordOf, sum } from "../../src/kernel/rules/values.ts";
import { character as terraState } from "./terra-magia/support.ts";
import { character as titanState } from "./titan-mage/support.ts";

const FIGHTS = 10_000;

function forecast(tactics, fighters, fights = FIGHTS, seed = 7) {
  const dice = new SeededDice(seed);
  return forecastFrom(range(fights).map(() => playFight(tactics, fighters, dice)));
}

/** Within four standard errors. */
const expectShare = (found, exact) =>
  expect(Math.abs(found - exact)).toBeLessThanOrEqual(4 * Math.sqrt((exact * (1 - exact)) / FIGHTS));

const ENDLESS = { left: null, recharge: { kind: "", value: 0, wait: 0 }, catches: 1 };

it.each([
  ["2d6 + 1", 8],
  ["2d20kh", 13.825],
  ["2d20kl", 7.175],
  ["4d6dl", 12.245],
  ["1d6x", 4.2],
  ["1d6xo", 3.5 + 3.5 / 6],
  ["1d6r", 3.5 + 2.5 / 6],
  ["1d6rr<3", 4.5],
  ["1d6min3", 4],
  ["abs(1d4 - 1d4)", 1.25],
])("seeded dice give %s its mean", (text, mean) => {
  const [dice, formula] = [new SeededDice(1), parseStored(text)];
  expect(sum(range(40_000).map(() => dice.roll(formula))) / 40_000).toBeCloseTo(mean, 1);
});

describe("Terra Magia", () => {
  const check = (bonus) => ({ bonus, net: 0, shift: 0 });
  const attack = (bonus, rest = {}) => ({
    ...ENDLESS,
    ...{ action: "major", actions: 1, mp: 0, toll: null, save: null, ailment: null, healing: null },
    roll: { kind: "attack", bonus, net: 0, base: 15, penetration: 0 },
    damage: { formula: parseStored("1"), type: "fire", isMixed: false },
    ...rest,
  });
  /** They have 1 HP, one Major action and no Reaction, and the party goes first. */
  const fighter = (isParty, abilities, { profile = {}, state = {}, turns = 1 } = {}) => ({
    isParty,
    turns,
    abilities,
    state: terraState({
      hp: [1, 1],
      vp: [0, 0],
      deathStages: isParty,
      extraActions: { major: -2, minor: 0, reaction: -1 },
      ...state,
    }),
    profile: {
      ...{ armor: 0, initiative: isParty ? 900 : 0, tieBreakers: [], openings: [], saves: {} },
      susceptibilities: recordOf(["", ...DAMAGE_TYPES], () => ({})),
      defences: { energy: check(0) },
      death: check(5),
      firstAid: check(0),
      ...profile,
    },
  });

  it("gives a duel its exact odds, its length and its deaths", () => {
    const [hero, foe] = [fighter(true, [attack(2)]), fighter(false, [attack(4)], { profile: { armor: 2 } })];
    const found = forecast(terraMagia, [hero, foe]);
    const [hits, isHit] = [0.3, 0.5];
    const ends = 1 - (1 - hits) * (1 - isHit);
    expectShare(found.win, hits / ends);
    expectShare(found.anyDown, 1 - hits / ends);
    // A check at +5 fails on 9 faces and gets them up on 1, and five failures kill.
    expectShare(found.anyDead, (1 - hits / ends) * 0.9 ** 5);
    expect(found.rounds).toBeCloseTo(1 / ends, 1);
  });

  it("lets a defence stop an attack only with more degrees", () => {
    const foe = fighter(false, [attack(99)], { state: { extraActions: { major: -2, minor: 0, reaction: 0 } } });
    // Of 400 pairs of d20s, 120 hit, and in 15 of those the defence is higher.
    expectShare(forecast(terraMagia, [fighter(true, [attack(0)]), foe]).win, 105 / 400);
  });

  it("spends MP and uses, and counts a fight that nobody can end as lost", () => {
    const harmless = fighter(false, [], { state: { hp: [4, 4] } });
    const hero = (mp, left) => fighter(true, [attack(99, { mp: 2, left })], { state: { mp: [mp, 9] } });
    expect(forecast(terraMagia, [hero(8, 4), harmless], 5)).toEqual({ win: 1, anyDown: 0, anyDead: 0, rounds: 4 });
    for (const short of [hero(7, 4), hero(8, 3)])
      expect(forecast(terraMagia, [short, harmless], 5)).toMatchObject({ win: 0, rounds: MOST_ROUNDS });
  });

  it("gives a boss its second turn, an ability its wait, and an area its three targets", () => {
    const rounds = (hero, foes = 1, hp = 6) =>
      forecast(terraMagia, [hero, ...range(foes).map(() => fighter(false, [], { state: { hp: [hp, hp] } }))], 5).rounds;
    expect(rounds(fighter(true, [attack(99)], { turns: 2 }))).toBe(3);
    expect(rounds(fighter(true, [attack(99, { recharge: { kind: "rounds", value: 2, wait: 0 } })]))).toBe(11);
    expect(rounds(fighter(true, [attack(99, { catches: 3 })]), 7, 1)).toBe(3);
  });

  it("gives first aid to the dying after a win", () => {
    const life = { state: "dying", stage: 5, deepest: 5, rounds: 0, since: null, drops: 1, day: 0 };
    const fallen = fighter(true, [], { state: { hp: [0, 1], life }, profile: { initiative: -900, death: check(-99) } });
    const medic = fighter(true, [attack(99)], { state: { extraActions: { major: -1, minor: 0, reaction: 0 } } });
    // Stage 5 is urgent, so both Major actions can go on it, at 30% each.
    expectShare(forecast(terraMagia, [medic, fallen, fighter(false, [])]).anyDead, 0.7 ** 2);
  });

  it("repeats for a seed, and leaves its fighters as they were", () => {
    const fighters = [fighter(true, [attack(2, { left: 3 })]), fighter(false, [attack(2)])];
    const before = structuredClone(fighters);
    expect(forecast(terraMagia, fighters, 200)).toEqual(forecast(terraMagia, fighters, 200));
    expect(forecast(terraMagia, fighters, 200, 8)).not.toEqual(forecast(terraMagia, fighters, 200));
    expect(fighters).toEqual(before);
  });
});

describe("Titan Mage", () => {
  const fighter = (isParty, hp, dice, { flat = 0, presence = 0, defense = 0, wounds = [] } = {}) => ({
    ...{ isParty, turns: 1, wounds, limits: {} },
    state: titanState({ hp: [hp, hp], isFoe: !isParty }),
    guard: { defense, resistance: 0 },
    stats: { reflex: Number(isParty) },
    crit: { dice: 1, presence, each: 2 },
    abilities: [
      {
        ...{ ...ENDLESS, action: "major", spell: null, gate: "", healing: null, save: null, condition: null },
        damage: { dice: parseStored(dice), flat, mode: "weapon", hits: 1 },
      },
    ],
  });
  const killer = (hp, rest) => fighter(false, hp, "99", rest);

  it("gives a duel its exact odds, and kills with one wound in six", () => {
    const found = forecast(titanMage, [fighter(true, 5, "1d6"), killer(5)]);
    expectShare(found.win, 2 / 6);
    expectShare(found.anyDead, 4 / 36);
    expect(found.rounds).toBe(1);
  });

  it("doubles only the physical part on a critical hit, before defense, and kills with a wound that is repeated", () => {
    const hero = fighter(true, 5, "1", { flat: 3, presence: 5, wounds: ["arm"] });
    const found = forecast(titanMage, [hero, killer(5, { defense: 2 })]);
    expectShare(found.win, 5 / 20);
    expectShare(found.anyDead, (15 / 20) * (2 / 6));
  });
});
