/** What a forecast is given, and where its fighters start. */
import { type LengthUnit, memoized, NO_WALLS, type SeededDice, sum } from "../../rules/index.ts";
import type { Inflicted } from "../effects.ts";
import type { Entrant, Tactics } from "../tactics/fighter.ts";
import { Ground, type Place } from "../tactics/ground.ts";
import type { UseTypes } from "../use.ts";
import type { BookEntry, Inflicts, RulesOfEffects } from "../world.ts";

/** What a forecast loads as it turns out to need it. */
export interface Library<Game extends UseTypes> {
  bookItem(entry: BookEntry): Game["creature"]["items"][number];
  inflicted(row: Inflicts): Inflicted<RulesOfEffects<Game["creature"]>>;
  summon(uuid: string): Entrant<Game>;
  /** What an aura's effect does, unless it is gone. */
  aura(uuid: string): Game["creature"]["state"]["carried"][number] | undefined;
}

/** The ground, and a place on it for each entrant of the two sides, in their order. */
export interface Battlefield {
  ground: Ground;
  party: Place[];
  foes: Place[];
}

export interface FightSetup<Game extends UseTypes> {
  tactics: Tactics<Game>;
  library: Library<Game>;
  party: Entrant<Game>[];
  foes: Entrant<Game>[];
  /** With none, the fight is on open ground. */
  battlefield?: Battlefield | undefined;
  /** The game clock as it begins. */
  now: number;
}

/** In spaces: how far apart the sides start, and friends who stand side by side. Neighbours are 1 apart. */
export const BETWEEN_SIDES = 6;
export const GAP_IN_LINE = 2;

/** A side with more than this many stands in several ranks. */
const IN_A_RANK = 8;

/** Open ground ends this many spaces from its middle, so that nobody backs away for ever. */
const EDGE = 40;

const openGround = memoized(({ tactics }: { tactics: { rules: { lengthUnit: LengthUnit } } }): Ground => {
  const diagonals = tactics.rules.lengthUnit === "tiles" ? "alternating" : "equidistant";
  const bounds = { left: -EDGE, top: -EDGE, right: EDGE, bottom: EDGE };
  return new Ground({ grid: { kind: "square", diagonals }, walls: NO_WALLS, bounds });
});

type Size = Entrant<UseTypes>["size"];

/** The party's front is at 0, and it faces the foes' on its right. */
function inRanks(ground: Ground, sizes: Size[], isParty: boolean): Place[] {
  const places: Place[] = [];
  for (let depth = 0; places.length < sizes.length;) {
    const rank = sizes.slice(places.length, places.length + IN_A_RANK);
    let y = -Math.floor(sum(rank.map(({ height }) => Math.ceil(height) + GAP_IN_LINE - 1)) / 2);
    for (const { width, height } of rank) {
      const x = isParty ? 1 - depth - Math.ceil(width) : BETWEEN_SIDES + depth;
      places.push(ground.placeOf({ x, y, z: 0, width, height }));
      y += Math.ceil(height) + GAP_IN_LINE - 1;
    }
    depth += Math.ceil(Math.max(...rank.map(({ width }) => width))) + GAP_IN_LINE - 1;
  }
  return places;
}

/** Each side stands in an order of its own in each fight, so that nobody is always the nearest. */
export function battlefieldOf<Game extends UseTypes>(setup: FightSetup<Game>, whim: SeededDice): Battlefield {
  if (setup.battlefield) return setup.battlefield;
  const ground = openGround(setup);
  const lineUp = (entrants: Entrant<Game>[], isParty: boolean): Place[] => {
    const drawn = entrants.map(({ size }, index) => ({ size, index, lot: whim.uniform() }));
    drawn.sort((a, b) => a.lot - b.lot);
    const places: Place[] = [];
    const sizes = drawn.map(({ size }) => size);
    for (const [slot, place] of inRanks(ground, sizes, isParty).entries()) places[drawn[slot]?.index ?? slot] = place;
    return places;
  };
  return { ground, party: lineUp(setup.party, true), foes: lineUp(setup.foes, false) };
}
