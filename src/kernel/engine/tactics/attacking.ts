/** Which attack to make, and on whom. */
import type { UseTypes } from "../use.ts";
import { aimAtFirst, aimForMost, type Gain, type Weighed } from "./aiming.ts";
import { bestOf, type Option } from "./fighter.ts";
import { isPrey, isRanged, preyInOrder, rangeOfOption, worthAgainst } from "./judging.ts";
import type { Outlook } from "./outlook.ts";

/** One who closes in counts a ranged weapon at this share of its worth, so that it shoots only what it cannot get at. */
const FROM_AFAR = 0.25;

/** What the GM has ordered is worth doing, however poor it looks. */
const ORDERED = 1e-3;

function gainOf<Game extends UseTypes>(outlook: Outlook<Game>, option: Option<Game>): Gain<Game> {
  const { field, self, habits, target, isOrdered } = outlook;
  const isPutOff = habits.footing === "closes" && !option.area && isRanged(option);
  const share = isPutOff && option.means.using.includes("weapon") ? FROM_AFAR : 1;
  return (one) => {
    if (one.isParty === self.isParty || !isPrey(outlook, one)) return -1;
    return Math.max(share * worthAgainst(field.tactics, self, option, one), isOrdered || one === target ? ORDERED : 0);
  };
}

/** The attack among some that a fighter would rather make, if walking cost nothing. */
export function mainAttack<Game extends UseTypes>(
  outlook: Outlook<Game>,
  options: readonly Option<Game>[],
): Option<Game> | undefined {
  const enemy = outlook.enemies.find((one) => isPrey(outlook, one));
  const attacks = options.filter(({ role }) => role === "attack");
  if (!enemy || attacks.length < 2) return attacks[0];
  return bestOf(attacks, (option) => gainOf(outlook, option)(enemy)) ?? attacks[0];
}

/** An area goes where it is worth most. Anything else goes to the first enemy in order that it can reach and hurt. */
export function chooseAttack<Game extends UseTypes>(outlook: Outlook<Game>): Weighed<Game> | undefined {
  const main = mainAttack(outlook, outlook.options);
  if (!main) return undefined;
  const attacks = outlook.options.filter(({ role }) => role === "attack");
  const order = preyInOrder(outlook, rangeOfOption(main));
  const better = (a?: Weighed<Game>, b?: Weighed<Game>): Weighed<Game> | undefined =>
    b && b.worth > (a?.worth ?? 0) ? b : a;
  let best: Weighed<Game> | undefined;
  for (let wanted = order; wanted.length && !best; wanted = wanted.slice(1))
    for (const option of attacks)
      if (!option.area) best = better(best, aimAtFirst(outlook, option, wanted, gainOf(outlook, option)));
  for (const option of order.length ? attacks : [])
    if (option.area) best = better(best, aimForMost(outlook, option, option.area, order, gainOf(outlook, option)));
  return best;
}
