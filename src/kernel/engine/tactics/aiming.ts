/** Brings an option to bear: where to stand, and where an area does most while it spares those whom it should. */
import type { UseTypes } from "../use.ts";
import { type Aim, aimAt, isFromUser, spaceBetween, spacesAround } from "./areas.ts";
import { shareAfter, walkBefore } from "./budget.ts";
import type { AreaForm, Fighter, Option } from "./fighter.ts";
import type { Place } from "./ground.ts";
import { rangeOfOption } from "./judging.ts";
import type { Choice, Outlook } from "./outlook.ts";
import { type Way, waysOn } from "./ways.ts";

/** A choice, and what it is worth once its walk is paid for. */
export interface Weighed<Game extends UseTypes> extends Choice<Game> {
  worth: number;
}

/** What it is worth to catch someone. Below 0 they are to be spared. */
export type Gain<Game extends UseTypes> = (one: Fighter<Game>) => number;

/** The GM may know of a target that the foe cannot see. */
export const canHit = <Game extends UseTypes>(
  { target }: Outlook<Game>,
  from: Place,
  other: Fighter<Game>,
  range: number,
): boolean => from.reaches(other.place, range) && (other === target || from.to(other.place).isSeen);

/** The shortest way of some length to where a target is in range. It is null where that is so already. */
export function wayWithin<Game extends UseTypes>(
  outlook: Outlook<Game>,
  other: Fighter<Game>,
  range: number,
  length: number,
): Way | null | undefined {
  const { self, field, crowd } = outlook;
  if (other === self || canHit(outlook, self.place, other, range)) return null;
  if (length <= 0) return undefined;
  const least = Math.floor(self.place.atLeast(other.place) - Math.max(1, range / field.ground.length));
  const isGoal = (place: Place): boolean => canHit(outlook, place, other, range);
  return waysOn(field.ground).shortest(self.place, length, crowd, isGoal, least);
}

const walkFor = <Game extends UseTypes>({ field, budget }: Outlook<Game>, option: Option<Game>): number =>
  walkBefore(budget, field.tactics.majorsFor(option));

/** Aims at the first of some fighters, and at as many of the rest as it takes and can reach from there. */
export function aimAtFirst<Game extends UseTypes>(
  outlook: Outlook<Game>,
  option: Option<Game>,
  wanted: readonly Fighter<Game>[],
  gain: Gain<Game>,
): Weighed<Game> | undefined {
  const [first] = wanted;
  const way = first && gain(first) > 0 ? wayWithin(outlook, first, option.range, walkFor(outlook, option)) : undefined;
  if (!first || way === undefined) return undefined;
  const targets = [first];
  let worth = gain(first);
  for (const other of option.targets > 1 ? wanted.slice(1) : []) {
    if (targets.length >= option.targets || gain(other) <= 0) continue;
    if (!canHit(outlook, way?.to ?? outlook.self.place, other, option.range)) continue;
    targets.push(other);
    worth += gain(other);
  }
  return {
    way: way ?? undefined,
    use: { option, targets },
    worth: worth * shareAfter(outlook.budget, way?.length ?? 0),
  };
}

/** Someone whom an area might catch. Those who are on neither side are only a place. */
interface Body<Game extends UseTypes> {
  fighter?: Fighter<Game>;
  place: Place;
  gain: number;
}

/** An area that the GM has ordered may catch a friend if it must, but a clean aim always beats that. */
const PER_FRIEND = 1e-3;

function bestAimFrom<Game extends UseTypes>(
  { field: { ground }, isOrdered, target }: Outlook<Game>,
  form: AreaForm,
  range: number,
  from: Place,
  bodies: Body<Game>[],
): { aim: Aim; worth: number } | undefined {
  let best: { aim: Aim; worth: number } | undefined;
  let mostWithFriends = 0;
  const needed = bodies.find(({ fighter, gain }) => fighter === target && target && gain > 0);
  const tryAt = (at: Place): void => {
    const isOpen = isFromUser(form) ? form.isAround || !from.overlaps(at) : from.reaches(at, range);
    const aim = isOpen && aimAt(ground, form, from, at);
    if (!aim || (needed && !aim.catches(needed.place))) return;
    let worth = 0;
    let spared = 0;
    for (const { place, gain } of bodies)
      if (!aim.catches(place)) continue;
      else if (gain < 0) spared++;
      else worth += gain;
    if (spared) mostWithFriends = Math.max(mostWithFriends, worth);
    if (spared) worth = isOrdered ? worth * PER_FRIEND ** spared : 0;
    if (worth > (best?.worth ?? 0)) best = { aim, worth };
  };
  const wanted = form.isAround ? [from] : bodies.filter(({ gain }) => gain > 0).map(({ place }) => place);
  const span = (2 * form.size) / ground.length;
  for (const place of wanted) tryAt(place);
  for (const [index, a] of wanted.entries())
    for (const b of wanted.slice(index + 1)) if (a.atLeast(b) <= span) tryAt(spaceBetween(ground)(a)(b));
  if (!form.isAround && (!best || mostWithFriends > best.worth))
    for (const place of wanted) spacesAround(ground)(form)(place).forEach(tryAt);
  return best;
}

/** How many of its likeliest targets it would walk toward, to lay an area better. */
const STANDS = 2;

/** The best aim for an area: from where its user stands, or after a walk toward one of the first who are `wanted`. */
export function aimForMost<Game extends UseTypes>(
  outlook: Outlook<Game>,
  option: Option<Game>,
  form: AreaForm,
  wanted: readonly Fighter<Game>[],
  gain: Gain<Game>,
): Weighed<Game> | undefined {
  const { self, friends, enemies, field, budget, habits } = outlook;
  const others: Body<Game>[] = [
    ...[...friends, ...enemies].flatMap((fighter) =>
      fighter === self ? [] : { fighter, place: fighter.place, gain: gain(fighter) },
    ),
    ...field.bystanders.map((place) => ({ place, gain: -1 })),
  ];
  const weigh = (way?: Way): Weighed<Game> | undefined => {
    const from = way?.to ?? self.place;
    const bodies = isFromUser(form) ? others : [{ fighter: self, place: from, gain: gain(self) }, ...others];
    const { aim, worth = 0 } = bestAimFrom(outlook, form, option.range, from, bodies) ?? {};
    if (!aim) return undefined;
    const targets = bodies.flatMap(({ fighter, place }) => (fighter && aim.catches(place) ? fighter : []));
    return { way, use: { option, targets, aim }, worth: worth * shareAfter(budget, way?.length ?? 0) };
  };
  let best = weigh();
  const mayCloseIn = isFromUser(form) && habits.footing !== "backsAway";
  const ranges = mayCloseIn ? [rangeOfOption(option), 1] : [rangeOfOption(option)];
  for (const other of wanted.slice(0, STANDS))
    for (const range of ranges) {
      const way = wayWithin(outlook, other, range, walkFor(outlook, option));
      const weighed = way && weigh(way);
      if (weighed && weighed.worth > (best?.worth ?? 0)) best = weighed;
    }
  return best;
}

export const aimOption = <Game extends UseTypes>(
  outlook: Outlook<Game>,
  option: Option<Game>,
  wanted: readonly Fighter<Game>[],
  gain: Gain<Game>,
): Weighed<Game> | undefined =>
  option.area ? aimForMost(outlook, option, option.area, wanted, gain) : aimAtFirst(outlook, option, wanted, gain);
