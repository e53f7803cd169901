/** The forecast against odds that can be worked out by hand. */
import { describe, expect, it } from "vitest";
import { titanEffect } from "../../src/games/titan-mage/rules/effects.ts";
import { ForecastFight, forecastFrom, seededFight, sharesOf } from "../../src/kernel/engine/index.ts";
import { range, SeededDice } from "../../src/kernel/rules/index.ts";
import { seeded } from "./support.ts";
import { standing } from "./tactics/support.ts";
import * as terra from "./terra-magia/fighters.ts";
import * as titan from "./titan-mage/fighters.ts";

const FIGHTS = 4_000;

const playFight = (setup, seed) => seededFight(setup, seed).play();

function forecast(setup, fights = FIGHTS, seed = 7) {
  const seeds = new SeededDice(seed);
  return forecastFrom(range(fights).map(() => playFight(setup, seeds.die(2 ** 32))));
}

/** One fight's result, and its fighters as it left them. */
function played(setup) {
  const fight = new ForecastFight(setup, ...seeded());
  return { ...fight.play(), party: fight.party, foes: fight.foes };
}

/** Within four standard errors. */
const expectShare = (found, exact, fights = FIGHTS) =>
  expect(Math.abs(found - exact)).toBeLessThanOrEqual(4 * Math.sqrt((exact * (1 - exact)) / fights));

/** Nobody runs, and one side is down at the end. */
const FOUGHT_OUT = { anyFled: 0, stalemate: 0 };

const burst = (size, rounds = 0) => ({ shape: "burst", size, width: 1, countsSteps: false, isAround: false, rounds });

it("gives the share of each result, and the mean length", () => {
  const won = { ...FOUGHT_OUT, win: true, anyDown: false, allDown: false, anyDead: false, rounds: 1 };
  const routed = { ...FOUGHT_OUT, win: false, anyDown: true, allDown: true, anyDead: true, rounds: 7 };
  const results = [routed, { ...won, anyDown: true, anyDead: true }, { ...won, anyDown: true }, won, won];
  expect(forecastFrom(results)).toEqual({
    ...FOUGHT_OUT,
    win: 0.8,
    anyDown: 0.6,
    allDown: 0.2,
    anyDead: 0.4,
    rounds: 2.2,
  });
});

describe("Terra Magia", { timeout: 30_000 }, () => {
  const { burning, effect, entrant, option, rounds, setup } = terra;
  const attack = option({ roll: "attack", damage: "1" });
  /** 1 damage that needs no roll. */
  const bolt = (fields = {}, rest = {}) => option({ id: "bolt", damage: "1", ...fields }, rest);
  /** The party goes first. */
  const hero = (options, { stats, ...rest } = {}) => entrant(options, { stats: { intuition: 90, ...stats }, ...rest });
  const foe = (options, rest = {}) => entrant(options, { deathStages: false, ...rest });
  const dummy = (hp = 1) => foe([], { hp: [hp, hp] });

  it("counts who deals the damage, without what is wasted on the dead, and who drops", () => {
    const sure = (damage) => foe([bolt({ damage })], { hp: [900, 900] });
    const fight = setup([hero([], { hp: [40, 40], vp: [0, 0] })], [sure("1"), sure("4"), dummy(900)]);
    const reports = range(20).map((seed) => playFight(fight, seed));
    for (const { foes } of reports) expect(foes[0].harm + foes[1].harm).toBe(40);
    const [least, most, idle] = sharesOf(reports, "foes");
    expect([least.harm + most.harm, idle]).toEqual([1, { harm: 0, drops: 0 }]);
    expect(most.harm).toBeCloseTo(0.8, 1);
    expect(sharesOf(reports, "party")).toEqual([{ harm: 0, drops: 1 }]);
  });

  const fallen = (stage, endurance, rest = {}) => {
    const life = { state: "dying", stage, deepest: stage, rounds: 0, since: null, drops: 1, day: 0 };
    return entrant([], { hp: [0, 1], life, stats: { endurance, intuition: -90 }, ...rest });
  };
  function roundsToWin(one, foes, book) {
    const { win, rounds: count } = playFight(setup([one], foes, book), 1);
    return win ? count : "never";
  }
  /** The two stand side by side, so that no action goes on a walk. */
  const together = (party, foes) =>
    standing(
      setup(party, foes),
      [
        [0, 0],
        [0, 1],
      ],
      [[6, 0]],
    );
  /** It can be paid for once. */
  const once = { mp: [1, 1] };

  it("gives a duel its exact odds and its length", () => {
    const found = forecast(
      setup([hero([attack], { stats: { power: 2 } })], [foe([attack], { stats: { power: 4 }, armor: 2 })]),
    );
    const [hits, isHit] = [0.3, 0.5];
    const ends = 1 - (1 - hits) * (1 - isHit);
    expectShare(found.win, hits / ends);
    expectShare(found.anyDown, 1 - hits / ends);
    expect(found.rounds).toBeCloseTo(1 / ends, 1);
  });

  it("reports a rout as a rout, however well the fallen would recover", () => {
    const hardy = hero([], { stats: { endurance: 99 } });
    const found = forecast(setup([hardy], [foe([bolt()])]), 5);
    expect(found).toEqual({ ...FOUGHT_OUT, win: 0, anyDown: 1, allDown: 1, anyDead: 1, rounds: 1 });
  });

  it("reports no rout while one of the party stands", () => {
    const found = forecast(setup([hero([bolt()]), fallen(1, 99)], [dummy(2)]), 5);
    expect(found).toEqual({ ...FOUGHT_OUT, win: 1, anyDown: 1, allDown: 0, anyDead: 0, rounds: 2 });
  });

  it("reports no rout where the last foe falls with the party", () => {
    const bleeding = hero([bolt()], { ailments: { bleeding: 1 }, stats: { endurance: 99 } });
    expect(playFight(setup([bleeding], [dummy()]), 1)).toMatchObject({ anyDown: true, allDown: false, anyDead: false });
  });

  it("plays the death checks of the fallen after a win", () => {
    const found = forecast(setup([hero([bolt()], { stats: { logic: -99 } }), fallen(1, 5)], [dummy()]), 1_000);
    // A check at +5 fails on 9 faces and gets them up on 1, and five failures kill.
    expectShare(found.anyDead, 0.9 ** 5, 1_000);
  });

  it("lets a defence stop an attack only with more degrees", () => {
    const dodger = foe([bolt()], { extraActions: { major: -2, minor: 0, reaction: 0 } });
    // Of 400 pairs of d20s, 120 hit, and in 15 of those the defence is higher.
    expectShare(forecast(setup([hero([attack])], [dodger]), 10_000).win, 105 / 400, 10_000);
  });

  it("spends MP and uses, and counts a fight that nobody can end as a stalemate", () => {
    const caster = (mp, max) =>
      hero([bolt({ mp: 2 }, { item: { uses: { max, spent: 0, rest: "full" } } })], { mp: [mp, 9] });
    const unhurt = { ...FOUGHT_OUT, anyDown: 0, allDown: 0, anyDead: 0 };
    expect(forecast(setup([caster(8, 4)], [dummy(4)]), 5)).toEqual({ ...unhurt, win: 1, rounds: 4 });
    for (const short of [caster(7, 4), caster(8, 3)])
      expect(forecast(setup([short], [dummy(4)]), 5)).toEqual({ ...unhurt, win: 0, stalemate: 1, rounds: 3 });
  });

  it("gives a boss its second turn, and an ability its wait", () => {
    const slow = bolt({}, { item: { recharge: { kind: "rounds", value: 2, wait: 0 } } });
    expect([hero([bolt()], { turns: 2 }), hero([slow])].map((one) => roundsToWin(one, [dummy(6)]))).toEqual([3, 11]);
  });

  it("aims an area where it catches most", () => {
    const line = range(7).map(() => dummy());
    expect([2, 4].map((size) => roundsToWin(hero([bolt({}, { area: burst(size) })]), line))).toEqual([3, 2]);
  });

  it("catches whoever starts a turn in a lasting area, once for each of its rounds", () => {
    const floor = bolt({ mp: 1 }, { area: burst(1, 3) });
    const { foes } = played(setup([hero([floor], { mp: [1, 1] })], [dummy(9)]));
    expect(foes[0].state.hp.value).toBe(9 - 1 - 3);
  });

  it("plays an effect for its rounds", () => {
    const curse = option({ mp: 1, inflicts: [{ effect: "burn" }] }, { role: "hinder" });
    const book = { burn: effect("Burn", { ...burning(), duration: rounds(3) }) };
    expect([3, 4].map((hp) => roundsToWin(hero([curse], once), [dummy(hp)], book))).toEqual([3, "never"]);
  });

  it("lets a bearer shake an effect off", () => {
    const curse = option({ mp: 1, inflicts: [{ effect: "burn" }] }, { role: "hinder" });
    const book = { burn: effect("Burn", { ...burning(), check: { skill: "stamina", threshold: 11 } }) };
    // It burns a second time only if the check after the first has failed.
    expectShare(
      forecast(setup([hero([curse], { ...once, hp: [2, 2] })], [foe([bolt()], { hp: [2, 2] })], book)).win,
      1 / 2,
    );
  });

  it("lets a summon fight for as long as it stays", () => {
    const call = option({ mp: 1, summons: "hound", rounds: 3 }, { role: "summon" });
    const book = { hound: entrant([bolt()]) };
    expect([3, 4].map((hp) => roundsToWin(hero([call], once), [dummy(hp)], book))).toEqual([3, "never"]);
  });

  it("uses up potions on someone who is badly hurt", () => {
    const drinker = (quantity) =>
      hero([option({ id: "p", type: "gear", healing: "2" }, { role: "heal", healing: 2, item: { quantity } })], {
        hp: [3, 3],
      });
    const fights = [0, 1, 2].map((quantity) => played(setup([drinker(quantity)], [foe([bolt()])])));
    expect(fights.map((fight) => fight.rounds)).toEqual([3, 5, 7]);
    expect(fights[2].party[0].items).toEqual([]);
  });

  it("gives first aid at once to someone near death", () => {
    const medic = hero([bolt()], { extraActions: { major: -1, minor: 0, reaction: 0 } });
    // Stage 5 is urgent, so both Major actions can go on it, at 30% each.
    expectShare(forecast(together([medic, fallen(5, -99)], [dummy()])).anyDead, 0.7 ** 2);
  });

  it("gives first aid to the dying after a win", () => {
    // The first round wins the fight, and each of the four stages that are left allows one try.
    expectShare(forecast(together([hero([bolt()]), fallen(1, -99)], [dummy()])).anyDead, 0.7 ** 4);
  });

  it("spends three Terra Tokens to get the last of the party up", () => {
    const lucky = (tokens) => played(setup([hero([bolt()], { tokens })], [foe([bolt()], { hp: [2, 2] })]));
    expect(lucky(2)).toMatchObject({ allDown: true, party: [{ state: { tokens: 2 } }] });
    expect(lucky(3)).toMatchObject({ win: true, anyDown: true, anyDead: false, party: [{ state: { tokens: 0 } }] });
  });

  it("spends one Terra Token to become stable near death", () => {
    const { anyDead, party } = played(
      setup([hero([bolt()], { stats: { logic: -99 } }), fallen(1, -99, { tokens: 1 })], [dummy()]),
    );
    expect([anyDead, party[1].state]).toMatchObject([false, { tokens: 0, life: { state: "stable", stage: 3 } }]);
  });

  it("repeats for a seed, and leaves its fighters as they were", () => {
    const limited = option({ id: "a", roll: "attack", damage: "1d2" }, { item: { uses: { max: 3, spent: 0 } } });
    const [party, foes] = [range(2).map(() => entrant([limited, attack])), range(2).map(() => foe([attack]))];
    const before = structuredClone([party, foes]);
    const fights = (seed) => forecast(setup(party, foes), 100, seed);
    expect(fights(7)).toEqual(fights(7));
    expect(fights(8)).not.toEqual(fights(7));
    expect([party, foes]).toEqual(before);
  });
});

describe("Titan Mage", { timeout: 30_000 }, () => {
  const { entrant, option, setup, weapon } = titan;
  /** They go before the foes. */
  const hero = (options, { stats, ...rest } = {}) =>
    entrant({ options, hp: [5, 5], stats: { reflex: 2, ...stats }, ...rest });
  const foe = (options, hp = 5, rest = {}) =>
    entrant({ options, hp: [hp, hp], isFoe: true, stats: { reflex: 1 }, ...rest });
  const killer = (rest) => foe([weapon("99")], 5, rest);
  /** They go last, survive a blow and end the fight. */
  const avenger = entrant({ options: [weapon("99")], hp: [999, 999] });

  it("gives a duel its exact odds, and reports its loss as a rout", () => {
    const found = forecast(setup([hero([weapon("1d6")])], [killer()]));
    expectShare(found.win, 2 / 6);
    for (const share of [found.anyDown, found.allDown, found.anyDead]) expect(share).toBeCloseTo(1 - found.win, 9);
    expect(found.rounds).toBe(1);
  });

  it("doubles only the physical part on a critical hit, before defense", () => {
    const against = (hp) =>
      setup([hero([weapon("1d1 + 3")], { stats: { presence: 5 } })], [killer({ defense: 2, hp: [hp, hp] })]);
    expectShare(forecast(against(5)).win, 5 / 20);
    expect(forecast(against(6), 100).win).toBe(0);
  });

  it.each([
    ["one wound in six", [], 1 / 6],
    ["a wound that is repeated", ["arm"], 2 / 6],
  ])("kills with %s", (_, wounds, deadly) => {
    const found = forecast(setup([hero([], { wounds }), avenger], [killer()]));
    expect(found).toMatchObject({ win: 1, allDown: 0 });
    // The foe picks either of the two.
    expectShare(found.anyDown, 1 / 2);
    expectShare(found.anyDead, deadly / 2);
  });

  const ticks = [{ when: "end", kind: "pure", formula: "1", from: 1 }];
  const book = { burn: titanEffect({ name: "Burn" }, { ticks }), wolf: entrant({ options: [weapon("2")] }) };
  const curse = option({ inflicts: [{ effect: "burn" }] }, { role: "hinder" });

  it.each([
    ["an effect", curse, 1, 5],
    ["a summon", option({ summons: "wolf" }, { role: "summon" }), 1, 3],
    ["an area", option({ damage: "5", hasArea: true }, { area: burst(2) }), 3, 1],
  ])("plays %s", (_, used, count, rounds) => {
    const foes = range(count).map(() => foe([]));
    expect(playFight(setup([hero([used]), entrant()], foes, book), 1)).toMatchObject({ win: true, rounds });
  });

  it("counts no further round where the end of a round's last turn decides the fight", () => {
    expect(playFight(setup([hero([curse])], [foe([])], book), 1)).toMatchObject({ win: true, rounds: 5 });
  });

  it("uses up a kit to revive a friend", () => {
    const kit = option(
      { id: "k", isConsumable: true, special: "revive" },
      { role: "heal", healing: 1, item: { quantity: 1 } },
    );
    const down = hero([weapon("9")], { hp: [0, 5], life: { state: "incapacitated" } });
    const { win, party } = played(setup([hero([kit]), down], [foe([])]));
    expect([win, party[0].items, party[1].state.hp.value]).toEqual([true, [], 1]);
  });

  it("repeats for a seed", () => {
    const sides = setup([hero([weapon("1d4")]), hero([weapon("1d4")])], [foe([weapon("1d8")], 12)]);
    expect(forecast(sides, 100)).toEqual(forecast(sides, 100));
    expect(forecast(sides, 100, 8)).not.toEqual(forecast(sides, 100));
  });
});
