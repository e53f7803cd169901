/** What a fighter does next. This is all that a forecast adds to the engine. */
import { memoized, present, type SeededDice } from "../../rules/index.ts";
import type { PlacedArea, UseTypes } from "../use.ts";
import { healthOf } from "../world.ts";
import { bestOf, type Fighter, type Option, type OtherAction, type Situation, type Tactics } from "./fighter.ts";
import { areaAt, isCaughtBy } from "./ground.ts";

/** Effects and summons are for the first rounds, one in a turn and each once. */
export const ROUNDS_OF_SUPPORT = 2;

export interface ChosenUse<Game extends UseTypes> {
  option: Option<Game>;
  targets: Fighter<Game>[];
  area?: PlacedArea | undefined;
}

export interface Outlook<Game extends UseTypes> extends Situation<Fighter<Game>> {
  /** The options that the rules have not refused this turn, and that there is an action for. */
  options: Option<Game>[];
  /** Those of them that may still be used as support. */
  support: Option<Game>[];
  /** Picks a foe's target. These are not the fight's dice. */
  whim: SeededDice;
}

/** Aims an option at the first of those who are `wanted`. An area catches whoever of their side stands in it. */
function aimAt<Game extends UseTypes>(
  option: Option<Game>,
  wanted: Fighter<Game>[],
  side: Fighter<Game>[],
): ChosenUse<Game> {
  const [target] = wanted;
  if (!option.area || !target) return { option, targets: wanted.slice(0, option.targets) };
  const area = areaAt(option.area)(target.place);
  const isCaught = isCaughtBy(area);
  return { option, area, targets: side.filter(({ place }) => isCaught(place)) };
}

/** The standing enemies in the order in which someone would attack them: the party the weakest first, and foes at random. */
function enemiesInOrder<Game extends UseTypes>(
  tactics: Tactics<Game>,
  { isParty }: Fighter<Game>,
  { enemies, whim }: Outlook<Game>,
): Fighter<Game>[] {
  const standing = enemies.filter((one) => tactics.stands(one));
  if (isParty) return standing.sort((a, b) => healthOf(tactics.rules, a) - healthOf(tactics.rules, b));
  const first = whim.pick(standing);
  const place = first ? standing.indexOf(first) : 0;
  return [...standing.slice(place), ...standing.slice(0, place)];
}

/** Choices go by the fighters as they began, so each is weighed once for all the fights. */
const worths = memoized<object, Map<object, number>>(() => new Map());

function worthAgainst<Game extends UseTypes>(
  tactics: Tactics<Game>,
  attacker: Fighter<Game>,
  option: Option<Game>,
  { entrant }: Fighter<Game>,
): number {
  const known = worths(option);
  const worth = known.get(entrant) ?? tactics.worth(attacker.entrant.creature, option, entrant.creature);
  known.set(entrant, worth);
  return worth;
}

/** An area goes where it is worth most. Anything else goes to the first enemy that it can hurt. */
function chooseAttack<Game extends UseTypes>(
  tactics: Tactics<Game>,
  fighter: Fighter<Game>,
  outlook: Outlook<Game>,
): ChosenUse<Game> | undefined {
  const attacks = outlook.options.filter(({ role }) => role === "attack");
  const order = attacks.length ? enemiesInOrder(tactics, fighter, outlook) : [];
  const worthOf = ({ option, targets }: ChosenUse<Game>): number =>
    targets.reduce((total, one) => total + (tactics.stands(one) ? worthAgainst(tactics, fighter, option, one) : 0), 0);
  const areas = attacks.flatMap((option) =>
    option.area ? order.map((one) => aimAt(option, [one], outlook.enemies)) : [],
  );
  for (const first of order.keys()) {
    const aimed = attacks
      .filter(({ area }) => !area)
      .map((option) => aimAt(option, order.slice(first), outlook.enemies));
    const best = bestOf([...aimed, ...areas], worthOf);
    if (best) return best;
  }
  return undefined;
}

function chooseHealing<Game extends UseTypes>(
  tactics: Tactics<Game>,
  fighter: Fighter<Game>,
  { options, friends }: Outlook<Game>,
): ChosenUse<Game> | undefined {
  const patientOf = (option: Option<Game>): Fighter<Game> | undefined =>
    bestOf(option.isForSelf ? [fighter] : friends, (friend) => tactics.need(friend, option));
  const best = bestOf(options, (option) => (option.role === "heal" && patientOf(option) ? option.healing : 0));
  return best && aimAt(best, present([patientOf(best)]), friends);
}

/** Help goes to its user, and a hindrance to the strongest enemy. */
function chooseSupport<Game extends UseTypes>(
  tactics: Tactics<Game>,
  fighter: Fighter<Game>,
  { support: [option], friends, enemies }: Outlook<Game>,
): ChosenUse<Game> | undefined {
  if (!option || !enemies.length) return undefined;
  if (option.role === "summon") return { option, targets: [] };
  if (option.role === "help") return aimAt(option, [fighter], friends);
  const strongest = bestOf(enemies, (one) => (tactics.stands(one) ? healthOf(tactics.rules, one) : 0));
  return strongest && aimAt(option, [strongest], enemies);
}

export function chooseNext<Game extends UseTypes>(
  tactics: Tactics<Game>,
  fighter: Fighter<Game>,
  outlook: Outlook<Game>,
): ChosenUse<Game> | OtherAction<Game["creature"]> | undefined {
  return (
    tactics.first?.(fighter) ??
    chooseHealing(tactics, fighter, outlook) ??
    tactics.aid?.(fighter, outlook) ??
    chooseSupport(tactics, fighter, outlook) ??
    chooseAttack(tactics, fighter, outlook) ??
    tactics.last(fighter)
  );
}
