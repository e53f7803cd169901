/** A sustained spell and its parts end together, and a summon leaves with the effect that keeps it. */
import { describe, expect, it } from "vitest";
import { change, effectKey } from "../../../src/kernel/engine/index.ts";
import { aimAt } from "../../../src/kernel/engine/tactics/areas.ts";
import { range } from "../../../src/kernel/rules/index.ts";
import { fc } from "../support.ts";
import { effect, encounterOf, fighter, namesOn } from "./support.ts";

const book = { skin: effect("Stone Skin"), hound: fighter() };
const SKIN = { sustained: true, inflicts: [{ effect: "skin" }] };
const HOUND = { name: "Call Hound", summons: "hound" };

function begin() {
  const fight = encounterOf(4, { book });
  const { world, party } = fight;
  return {
    ...{ fight, world, party },
    cast: (...use) => fight.apply(fight.post(...use)),
    stop: (caster) => change(world, caster, world.rules.sustained.end(caster.state.sustained[0].id)),
    dispel: (bearer, name = "Stone Skin") => fight.do(bearer, { kind: "endEffect", key: effectKey(effect(name).data) }),
    summons: () => world.bearers().filter((one) => !party.includes(one)),
  };
}

const castingsOf = ({ state }) => state.sustained.length;

describe("a casting", () => {
  it("ends with the last of its parts, in whatever order they end", () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(range(4), { minLength: 4 }), (order) => {
        const { party, cast, dispel } = begin();
        const [caster, ...friends] = party;
        cast(caster, { ...SKIN, ...HOUND }, friends);
        const left = order.map((place) => {
          dispel(party[place], place ? "Stone Skin" : HOUND.name);
          return castingsOf(caster);
        });
        expect(left).toEqual([1, 1, 1, 0]);
      }),
      { numRuns: 50 },
    );
  });

  it.each([
    ["stops it", ({ stop }, caster) => stop(caster)],
    ["drops", ({ fight }, caster) => fight.do(caster, { kind: "hit", amount: 99, direct: true })],
  ])("takes its effects and its summon with it when its caster %s", (_, end) => {
    const table = begin();
    const { party, cast, summons } = table;
    const parts = () => [party.flatMap(namesOn), summons().length];
    cast(party[0], { ...SKIN, ...HOUND }, party.slice(2));
    expect(parts()).toEqual([["Call Hound", "Stone Skin", "Stone Skin"], 1]);
    end(table, party[0]);
    expect(parts()).toEqual([[], 0]);
  });

  it.each([
    [0, 1],
    [1, 0],
  ])("leaves the same effect of another caster, when casters %i and %i stop", (...order) => {
    const { party, cast, stop } = begin();
    for (const caster of party.slice(0, 2)) cast(caster, SKIN, [party[2]]);
    const left = order.map((place) => {
      stop(party[place]);
      return namesOn(party[2]);
    });
    expect(left).toEqual([["Stone Skin"], []]);
  });

  it("takes the place of its caster's earlier one on the same target", () => {
    const { party, cast, stop } = begin();
    const [caster, friend] = party;
    for (const target of [friend, friend]) cast(caster, SKIN, [target]);
    expect([castingsOf(caster), namesOn(friend)]).toEqual([1, ["Stone Skin"]]);
    stop(caster);
    expect(namesOn(friend)).toEqual([]);
  });

  it("gives nothing once it has ended", () => {
    const { fight, party, stop } = begin();
    const card = fight.post(party[0], SKIN, [party[1]]);
    stop(party[0]);
    fight.apply(card);
    expect(namesOn(party[1])).toEqual([]);
  });

  it("goes on while its area is on the map, and takes the area with it", () => {
    const { world, party, cast, stop, dispel } = begin();
    const [caster, friend] = party;
    const aim = aimAt(world.ground, { shape: "burst", size: 1, rounds: 9 }, caster.place, friend.place);
    world.areas = [{ card: cast(caster, SKIN, [friend], aim.area), aim, user: caster.id }];
    dispel(friend);
    expect([castingsOf(caster), world.lastingAreas().length]).toEqual([1, 1]);
    stop(caster);
    expect(world.lastingAreas()).toEqual([]);
  });
});

describe("a summon", () => {
  it("acts after its summoner, and after their earlier summons", () => {
    const { world, party, cast, summons } = begin();
    for (const name of ["First", "Second"]) cast(party[1], { ...HOUND, name, rounds: 1 });
    expect(world.fight.order.map(({ who }) => who)).toEqual(party.toSpliced(2, 0, ...summons()).map(({ id }) => id));
  });

  it("has a turn in each round of the effect that keeps it, and leaves with that", () => {
    fc.assert(
      fc.property(fc.nat(3), fc.integer({ min: 1, max: 4 }), (wait, rounds) => {
        const { fight, world, party, cast, summons } = begin();
        cast(fight.next(wait).acting, { ...HOUND, rounds });
        const turns = range(30).filter(() => !party.includes(fight.next().acting));
        expect([turns.length, summons(), world.fight.order.length]).toEqual([rounds, [], 4]);
      }),
      { numRuns: 50 },
    );
  });

  it("takes the place of the one that the same spell called before", () => {
    const { party, cast, summons } = begin();
    const [[first], second] = range(2).map(() => cast(party[0], { ...HOUND, sustained: true }) && summons());
    expect([second.length, second.includes(first), castingsOf(party[0])]).toEqual([1, false, 1]);
  });

  it("takes its own summons and castings with it", () => {
    const { party, cast, dispel, summons } = begin();
    cast(party[0], { ...HOUND, rounds: 9 });
    const [hound] = summons();
    cast(hound, { ...HOUND, rounds: 9 });
    cast(hound, SKIN, [party[1]]);
    expect([summons().length, namesOn(party[1])]).toEqual([2, ["Stone Skin"]]);
    dispel(party[0], HOUND.name);
    expect([summons(), namesOn(party[1])]).toEqual([[], []]);
  });
});
