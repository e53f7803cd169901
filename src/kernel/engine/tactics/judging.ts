/** What a fighter makes of its own attacks, and of its enemies. A foe goes by looks alone. */
import { memoized } from "../../rules/index.ts";
import type { UseTypes } from "../use.ts";
import { healthOf } from "../world.ts";
import { isFromUser } from "./areas.ts";
import { majorsToWalk } from "./budget.ts";
import { bestOf, type Entrant, type Fighter, type Option, type Tactics } from "./fighter.ts";
import { type Habits, habitsOf, PARTY_HABITS } from "./habits.ts";
import type { Manner } from "./manners.ts";
import type { Outlook } from "./outlook.ts";

/** An attack of this range or more, in the game's unit, is made from a distance. */
const RANGED = 5;

export const isRanged = ({ range, area }: Option<UseTypes>): boolean => range >= RANGED && !(area && isFromUser(area));

/** How near its user must be. An area that starts at them goes as far as it extends. */
export function rangeOfOption({ range, area }: Option<UseTypes>): number {
  if (!area || !isFromUser(area)) return range;
  return area.shape === "square" ? area.size / 2 : area.size;
}

/** Choices go by the fighters as they began, so each is weighed once for all the fights. */
const worths = memoized<object, Map<object, number>>(() => new Map());

function worthOn<Game extends UseTypes>(
  tactics: Tactics<Game>,
  user: Entrant<Game>,
  option: Option<Game>,
  target: Entrant<Game>,
): number {
  const known = worths(option);
  let worth = known.get(target);
  if (worth === undefined) {
    const judged = user.manner === null ? target.creature : { ...tactics.asSeen(target.creature), isVeiled: true };
    worth = tactics.worth({ ...user.creature, near: undefined }, option, { ...judged, near: undefined });
    known.set(target, worth);
  }
  return worth;
}

export const worthAgainst = <Game extends UseTypes>(
  tactics: Tactics<Game>,
  user: Fighter<Game>,
  option: Option<Game>,
  target: Fighter<Game>,
): number => worthOn(tactics, user.entrant, option, target.entrant);

/** A foe keeps its distance if the best attack that it can make again and again is a ranged one. */
function suggestedManner<Game extends UseTypes>(tactics: Tactics<Game>, entrant: Entrant<Game>): Manner {
  const isSteady = ({ role, means }: Option<Game>): boolean =>
    role === "attack" &&
    !means.using.includes("item") &&
    !entrant.creature.items.some(({ id, recharge }) => id === means.id && recharge);
  const plain = { ...tactics.asSeen(entrant.creature), items: [] };
  const best = bestOf(entrant.options.filter(isSteady), (option) => tactics.worth(entrant.creature, option, plain));
  return best && isRanged(best) ? "keepsDistance" : "closesIn";
}

export const mannerOf = <Game extends UseTypes>(tactics: Tactics<Game>, entrant: Entrant<Game>): Manner =>
  entrant.manner === null || entrant.manner === "" ? suggestedManner(tactics, entrant) : entrant.manner;

const habits = new WeakMap<object, Habits>();

export function habitsFor<Game extends UseTypes>(tactics: Tactics<Game>, entrant: Entrant<Game>): Habits {
  if (entrant.manner === null) return PARTY_HABITS;
  let known = habits.get(entrant);
  if (!known) habits.set(entrant, (known = habitsOf(mannerOf(tactics, entrant), suggestedManner(tactics, entrant))));
  return known;
}

/** A foe can tell one step of health from the next, where each is this many times the last. */
const STEP_OF_HEALTH = 1.5;

/** How much more someone looks able to take. */
export function healthAsSeen<Game extends UseTypes>({ field, habits }: Outlook<Game>, other: Fighter<Game>): number {
  const health = healthOf(field.tactics.rules, other);
  if (habits.knowsNumbers || health < 1) return health;
  return STEP_OF_HEALTH ** Math.round(Math.log(health) / Math.log(STEP_OF_HEALTH));
}

/** Planned blows are taken to drop someone once they come to this many times their health. */
const ENOUGH = 1.25;

/** Whether it would strike this enemy at all. */
export const isPrey = <Game extends UseTypes>(
  { field, habits, target }: Outlook<Game>,
  enemy: Fighter<Game>,
): boolean => enemy === target || habits.prey === "fallen" || field.tactics.stands(enemy);

/** The lowest comes first. Each term outweighs all those after it. */
function rankOf<Game extends UseTypes>(outlook: Outlook<Game>, enemy: Fighter<Game>, range: number): number {
  const { field, self, budget, habits } = outlook;
  const walk = self.place.to(enemy.place).distance - Math.max(1, range);
  const effort = walk > 0 ? 1 + majorsToWalk(budget, walk) : 0;
  const health = healthAsSeen(outlook, enemy);
  const attention = field.attention.get(enemy);
  const isDoneFor = attention !== undefined && health > 0 && attention.expected >= ENOUGH * health;
  const rivals = attention ? attention.attackers.size - Number(attention.attackers.has(self.id)) : 0;
  const stands = habits.prey === "fallen" && field.tactics.stands(enemy);
  const { first, second } = {
    nearest: { first: effort, second: rivals },
    fallen: { first: 2 * effort + Number(stands), second: rivals },
    weakest: { first: health, second: effort },
    weakestNear: { first: Math.max(1, effort), second: health },
  }[habits.prey];
  // A hair's breadth to one side parts two who are equally far.
  const distance = self.place.straightTo(enemy.place) + enemy.place.centre.y / 1e4;
  return Number(isDoneFor) * 1e12 + first * 1e7 + second * 1e3 + distance;
}

/** The enemies in the order in which it would go for them, with an attack of some range. */
export function preyInOrder<Game extends UseTypes>(outlook: Outlook<Game>, range: number): Fighter<Game>[] {
  const { enemies, target } = outlook;
  if (target && enemies.includes(target)) return [target];
  return enemies
    .filter((enemy) => isPrey(outlook, enemy))
    .map((enemy) => ({ enemy, rank: rankOf(outlook, enemy, range) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ enemy }) => enemy);
}
