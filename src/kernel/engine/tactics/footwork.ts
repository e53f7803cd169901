/** The walks that are not simply the way to a target: closing in, backing away and running. */
import type { UseTypes } from "../use.ts";
import { canHit, wayWithin } from "./aiming.ts";
import { mainAttack } from "./attacking.ts";
import { longestWalk, walkBefore } from "./budget.ts";
import type { Fighter, Option } from "./fighter.ts";
import type { Place } from "./ground.ts";
import { isRanged, preyInOrder, rangeOfOption } from "./judging.ts";
import type { Choice, ChosenUse, Outlook } from "./outlook.ts";
import { type Way, waysOn } from "./ways.ts";

/** In spaces: how near an enemy may come to one who keeps its distance, and to one who is getting away. */
export const TOO_NEAR = 2;
export const OUT_OF_DANGER = 6;

const walking = <Game extends UseTypes>(way: Way | null | undefined): Choice<Game> | undefined =>
  way ? { way } : undefined;

/** Goes as far toward someone as it can, round the walls. */
export function advanceOn<Game extends UseTypes>(
  { self, field, crowd }: Outlook<Game>,
  other: Fighter<Game>,
  length: number,
  isAllowed?: (place: Place) => boolean,
): Choice<Game> | undefined {
  if (length <= 0) return undefined;
  const ways = waysOn(field.ground);
  const spacesFrom = ways.spacesTo(self.place, other.place);
  if (spacesFrom(self.place) === Infinity) return undefined;
  // Most places are too far even as the crow flies. Of those that are equally far by the grid, the straightest wins.
  const score = (place: Place, toBeat: number): number => {
    const atBest = 1.5 - place.atLeast(other.place);
    return atBest < toBeat ? atBest : -spacesFrom(place) - place.straightTo(other.place) / 1e3;
  };
  return walking(ways.best(self.place, length, crowd, score, 0.25 - spacesFrom(self.place), isAllowed));
}

/** One who closes in comes to the reach of its shortest attack, or with only ranged ones right up to its enemy. */
function closestRange(options: readonly Option<UseTypes>[]): number {
  const ranges = options.filter((one) => one.role === "attack" && !isRanged(one)).map(rangeOfOption);
  return ranges.length ? Math.min(...ranges) : 1;
}

/** With nobody in range, it gets into range of the first enemy that it can, or at least nearer. */
export function advance<Game extends UseTypes>(
  outlook: Outlook<Game>,
  options: readonly Option<Game>[],
): Choice<Game> | undefined {
  const length = longestWalk(outlook.budget);
  const main = length > 0 ? mainAttack(outlook, options) : undefined;
  if (!main) return undefined;
  const range = outlook.habits.footing === "closes" ? closestRange(options) : rangeOfOption(main);
  const prey = preyInOrder(outlook, range);
  if (prey.some((enemy) => canHit(outlook, outlook.self.place, enemy, range))) return undefined;
  for (const enemy of prey) {
    const choice = walking<Game>(wayWithin(outlook, enemy, range, length)) ?? advanceOn(outlook, enemy, length);
    if (choice) return choice;
  }
  return undefined;
}

/** How far the nearest standing enemy is from a place, in spaces. */
function clearanceFrom<Game extends UseTypes>({ enemies, field }: Outlook<Game>): (place: Place) => number {
  const threats = enemies.filter((one) => field.tactics.stands(one)).map(({ place }) => place);
  return (place) => {
    let least = Infinity;
    for (const threat of threats) least = Math.min(least, place.straightTo(threat));
    return least;
  };
}

/** One move before a ranged attack, which leaves the target in range: away from the enemy, or toward them. */
export function stepBefore<Game extends UseTypes>(
  outlook: Outlook<Game>,
  { option, targets: [target] }: ChosenUse<Game>,
): Choice<Game> | undefined {
  const { self, field, budget, habits, crowd } = outlook;
  if (!target || !isRanged(option)) return undefined;
  const length = Math.min(budget.speed, walkBefore(budget, field.tactics.majorsFor(option)));
  const isInRange = (place: Place): boolean => canHit(outlook, place, target, option.range);
  if (habits.footing === "closes") return option.area ? undefined : advanceOn(outlook, target, length, isInRange);
  if (habits.footing !== "backsAway" || length <= 0) return undefined;
  const clearance = clearanceFrom(outlook);
  // A diagonal neighbour's neighbour is a little further as the crow flies.
  const least = TOO_NEAR * Math.SQRT2;
  if (clearance(self.place) > least + 0.01) return undefined;
  return walking(waysOn(field.ground).best(self.place, length, crowd, clearance, least, isInRange));
}

export const isOutOfDanger = <Game extends UseTypes>(outlook: Outlook<Game>): boolean =>
  clearanceFrom(outlook)(outlook.self.place) > OUT_OF_DANGER;

/** Runs as far from the enemy as it can. One that cannot get clear of them is cornered, and does not run. */
export function run<Game extends UseTypes>(outlook: Outlook<Game>): Choice<Game> | undefined {
  const { self, field, budget, crowd } = outlook;
  const clearance = clearanceFrom(outlook);
  const least = Math.max(clearance(self.place), 1.5) + 0.4;
  const length = longestWalk(budget);
  if (least === Infinity || length <= 0) return undefined;
  return walking(waysOn(field.ground).best(self.place, length, crowd, clearance, least));
}
