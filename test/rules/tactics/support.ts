/** Fights and suggested turns on a small map, from plain data. */
import { Ground, Rehearsal } from "../../../src/kernel/engine/index.ts";
import { GRIDS, wallsOf } from "../../support/random-walls.ts";
import { entrant, option } from "../terra-magia/fighters.ts";

export const groundWith = ({ walls = [], grid = GRIDS.squares, side = 30, length = 1 } = {}) =>
  new Ground(
    {
      grid,
      walls: Array.isArray(walls) ? wallsOf(...walls) : walls,
      bounds: { left: 0, top: 0, right: side, bottom: side },
    },
    length,
  );

const placeFor = (ground, { size }, at) =>
  ground.placeOf(Array.isArray(at) ? { x: at[0], y: at[1], z: 0, ...size } : at);

/** A forecast's setup with everyone at a column and a row. */
export function standing(setup, party, foes, map) {
  const ground = groundWith(map);
  const places = (entrants, all) => all.map((at, index) => placeFor(ground, entrants[index], at));
  return { ...setup, battlefield: { ground, party: places(setup.party, party), foes: places(setup.foes, foes) } };
}

/** Rehearses a turn for all the foes. `party` and `foes` give each name an entrant and a place, and `orders` are by name. */
export function rehearse(game, { party, foes, orders = {}, book, round = 1, bystanders = [], ...map }) {
  const ground = groundWith(map);
  const side = (members, isParty) =>
    Object.entries(members).map(([id, [entrant, at]]) => ({
      entrant: {
        ...entrant,
        manner: entrant.manner ?? "",
        creature: {
          ...entrant.creature,
          id,
          who: { uuid: id, name: id },
          state: {
            ...entrant.creature.state,
            carried: game.setup([], []).tactics.rules.carriedBy(entrant.creature.items),
          },
        },
      },
      isParty,
      place: placeFor(ground, entrant, at),
      isInFight: Boolean(entrant.isInFight),
    }));
  const rehearsal = new Rehearsal({
    ...game.setup([], [], book),
    ground,
    hasMap: true,
    round,
    present: [...side(party, true), ...side(foes, false)],
    bystanders: bystanders.map((at) => placeFor(ground, { size: { width: 1, height: 1 } }, at)),
  });
  return { turns: rehearsal.plan(Object.keys(foes).map((id) => ({ id, ...orders[id] }))), world: rehearsal.world };
}

function wordsFor({ way, use, other }) {
  if (way) return `to ${way.to.footprint.x},${way.to.footprint.y}`;
  if (other) return `${other.name} ${other.on.id}`;
  return [use.option.means.id, ...use.targets.map(({ id }) => id).sort()].join(" ");
}

/** Each foe's turn in a few words, such as "to 4,5; club Ann; club Ann". */
export const planned = (game, scene) =>
  rehearse(game, scene).turns.map(({ deeds, reason }) =>
    [...deeds.map(wordsFor), ...(reason ? [`(${reason.key.split(".").at(-1)})`] : [])].join("; "),
  );

/** Terra Magia's pieces. Each attack is sure to hit, and everyone has the usual three Majors. */
export const spell = (id, fields, rest) => option({ id, name: id, ...fields }, rest);
export const CLUB = spell("club", { damage: "4", using: ["weapon"] }, { range: 1 });
export const BOW = spell("bow", { damage: "3", using: ["weapon"] }, { range: 15 });

/** It costs 1 MP. */
export const area = (shape, size, rounds = 0) =>
  spell(
    shape,
    { damage: "4", mp: 1, hasArea: true },
    { range: 15, area: { shape, size, width: null, countsSteps: false, isAround: false, rounds } },
  );

const USUAL = { extraActions: { major: 0, minor: 0, reaction: -1 } };
export const hero = (fields = {}, options = []) => entrant(options, { ...USUAL, hp: [40, 40], ...fields });
export const foe = (options, fields = {}) =>
  entrant(options, { ...USUAL, hp: [10, 10], deathStages: false, ...fields });

export const DYING = {
  hp: [0, 40],
  life: { state: "dying", stage: 1, deepest: 1, rounds: 0, since: null, drops: 1, day: 0 },
};
