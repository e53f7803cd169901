/** What holds of every plan, on random maps of every kind. */
import { describe, expect, it } from "vitest";
import { MANNERS } from "../../../src/kernel/engine/index.ts";
import { catches, exactPathCost, middleOfPlace, spacesBetween, stepsAlong } from "../../../src/kernel/rules/index.ts";
import { anySegments, anyTokenOn, goesThrough, GRIDS, SIDE } from "../../support/random-walls.ts";
import { fc } from "../support.ts";
import * as terra from "../terra-magia/fighters.ts";
import { area, BOW, CLUB, DYING, foe, hero, planned, rehearse } from "./support.ts";

const RUNS = { numRuns: 60 };
const KITS = [[CLUB], [BOW], [CLUB, BOW], [CLUB, area("burst", 2)], [BOW, area("cone", 4)], [area("line", 6)]];

const anyFoe = fc.record({
  options: fc.constantFrom(...KITS),
  manner: fc.constantFrom("", ...MANNERS),
  speed: fc.integer({ min: 1, max: 6 }),
  health: fc.constantFrom(10, 10, 4),
});
const anyHero = fc.constantFrom({}, {}, { hp: [9, 40] }, DYING);

/** Up to three of the party and four foes, none of whom start on one another. */
const anyScene = (grid) =>
  fc
    .record({
      walls: anySegments,
      places: fc.array(anyTokenOn(grid, 2), { minLength: 7, maxLength: 7 }),
      heroes: fc.array(anyHero, { minLength: 1, maxLength: 3 }),
      kinds: fc.array(anyFoe, { minLength: 1, maxLength: 4 }),
    })
    .map(({ walls, places, heroes, kinds }) => {
      const free = places.filter((one, index) =>
        places.slice(0, index).every((other) => spacesBetween(one, other, grid) >= 1),
      );
      const named = (prefix, entrants) =>
        Object.fromEntries(
          entrants.flatMap((one, index) => (free.length ? [[prefix + index, [one, free.shift()]]] : [])),
        );
      const made = kinds.map(({ options, health, ...rest }) => foe(options, { ...rest, hp: [health, 10], mp: [2, 2] }));
      const party = named(
        "hero",
        heroes.map((fields) => hero(fields)),
      );
      return { grid, side: SIDE, walls, party, foes: named("foe", made) };
    });

/** Each foe with its deeds, and the places between which each of its walks goes. */
function walksIn(scene) {
  const { turns } = rehearse(terra, scene);
  return Object.values(scene.foes).map(([entrant, start], index) => {
    const { deeds } = turns[index];
    return { entrant, deeds, path: [start, ...deeds.flatMap(({ way }) => way?.route.path ?? [])] };
  });
}

describe.each(Object.entries(GRIDS))("on %s", { timeout: 30_000 }, (_name, grid) => {
  const forAll = (check, ...more) => fc.assert(fc.property(anyScene(grid), ...more, check), RUNS);

  it("no path crosses a wall or an enemy, no turn costs more than a foe has, and nobody ends on another", () => {
    let walked = 0;
    forAll((scene) => {
      const walks = walksIn(scene);
      const enemies = Object.values(scene.party).filter(([{ creature }]) => creature.state.hp.value);
      for (const { entrant, deeds, path } of walks) {
        const middles = path.map((place) => middleOfPlace(place, grid));
        for (const [index, to] of middles.slice(1).entries())
          expect(scene.walls.filter((wall) => goesThrough(middles[index], to, wall))).toEqual([]);
        for (const step of grid.kind === "square" ? stepsAlong(path) : [])
          for (const [, place] of enemies)
            expect(spacesBetween({ ...path[0], ...step }, place, grid)).toBeGreaterThan(0);
        const moves = Math.ceil(exactPathCost(path, grid) / entrant.creature.traits.speed - 0.01);
        expect(moves + deeds.filter(({ use }) => use).length).toBeLessThanOrEqual(3);
        walked += path.length - 1;
      }
      const ends = [...walks.map(({ path }) => path.at(-1)), ...Object.values(scene.party).map(([, place]) => place)];
      for (const [index, end] of ends.entries())
        for (const other of ends.slice(0, index)) expect(spacesBetween(end, other, grid)).toBeGreaterThan(0.99);
    });
    expect(walked).toBeGreaterThan(20);
  });

  it("no area catches a friend, before or after that friend's walk, and only the merciless strike the fallen", () => {
    let areas = 0;
    forAll((scene) => {
      const walks = walksIn(scene);
      const { walls } = rehearse(terra, scene).world.ground.terrain;
      const fallen = Object.entries(scene.party).filter(([, [{ creature }]]) => !creature.state.hp.value);
      for (const { entrant, deeds } of walks)
        for (const { targets, aim } of deeds.flatMap(({ use }) => use ?? [])) {
          const spared = entrant.manner === "merciless" ? [] : fallen;
          expect(targets.filter(({ id, isParty }) => !isParty || spared.some(([name]) => name === id))).toEqual([]);
          const friends = walks.filter((one) => one.deeds !== deeds).map(({ path }) => path.at(-1));
          for (const place of aim ? [...friends, ...spared.map(([, [, at]]) => at)] : [])
            expect(catches(aim.area, place, grid, walls)).toBe(false);
          areas += Number(Boolean(aim));
        }
    });
    expect(areas).toBeGreaterThan(5);
  });

  it("no plan depends on an enemy who is out of sight, nor on a number that does not show", () => {
    const secrets = fc.record({ power: fc.nat(9), armor: fc.nat(9), mp: fc.nat(9), scratch: fc.nat(3) });
    forAll((scene, { power, armor, mp, scratch }) => {
      const cell = [
        [7, 7, 10, 7],
        [7, 7, 7, 10],
        [10, 7, 10, 10],
        [7, 10, 10, 10],
      ].map((ends) => ends.map((one) => one + 3));
      const open = { ...scene, side: SIDE + 4, walls: [...scene.walls, ...cell] };
      const changed = Object.entries(scene.party).map(([name, [entrant, place]]) => {
        const { state, traits } = entrant.creature;
        const hp = { ...state.hp, value: state.hp.value === 40 ? 40 - scratch : state.hp.value };
        const resistances = [{ kind: "immune", type: "fire" }];
        const creature = {
          ...entrant.creature,
          state: { ...state, hp, mp: { ...state.mp, value: mp } },
          traits: { ...traits, armor, resistances, scope: { ...traits.scope, power } },
        };
        return [name, [{ ...entrant, creature }, place]];
      });
      const party = { ...Object.fromEntries(changed), prisoner: [hero({ hp: [1, 40] }), [11, 11]] };
      expect(planned(terra, { ...open, party })).toEqual(planned(terra, open));
    }, secrets);
  });
});
