/** Whom an action can be aimed at from the bar, nearest first. It reads documents, so it needs no canvas. */
import { type Aim, placeArea } from "../../canvas/index.ts";
import { type BarAction, gameOf, type QuickUse } from "../../config/index.ts";
import {
  ActorModel,
  areAllies,
  areaOf,
  distanceBetween,
  eachOnce,
  hasLineOfSight,
  isAroundUser,
  modelsOf,
  obstacleTo,
  obstacleToArea,
  othersAround,
  plain,
  sceneOf,
  type Target,
  targetRef,
  tokenInPlay,
} from "../../data/index.ts";
import { hasFallen } from "../../engine/index.ts";
import { commaList, i18nText, type Text } from "../../rules/index.ts";
import { rulesOf } from "../../transactions/index.ts";
import { combatantOf, isUnseen, knownMembers } from "../../utils/index.ts";
import { creaturesIn } from "../suggested-turn/play.ts";

/** More than these are reached from the map, by targeting them. */
const MOST_TARGETS = 12;

/** The canvas knows what a player sees. Without it, walls decide. */
function isSeenFrom(own: TokenDocument, other: TokenDocument): boolean {
  if (game.user.isGM) return true;
  return !other.hidden && (other.object?.visible ?? hasLineOfSight(own, other));
}

const isMarked = ({ token }: Target): boolean => Boolean(token?.object && game.user.targets.has(token.object));

export function isDown(model: ActorModel): boolean {
  const { engine } = rulesOf(model);
  return model.isFallen || (engine ? hasFallen(engine, plain(model)) : false);
}

/** Everyone around a creature, or with no token everyone in its fight, and whether each is on its side. */
function knownTo(user: ActorModel): (Target & { isFriend: boolean })[] {
  const own = tokenInPlay(user.parent);
  if (own)
    return othersAround(own).flatMap(([token, model]) =>
      isSeenFrom(own, token) ? { model, token, isFriend: areAllies(own, token) } : [],
    );
  const fighters = knownMembers(combatantOf(user.parent)?.parent.turns ?? []).map(({ actor }) => actor);
  return eachOnce(modelsOf(ActorModel, fighters))
    .filter((model) => model !== user)
    .map((model) => ({ model, isFriend: model.parent.hasPlayerOwner === user.parent.hasPlayerOwner }));
}

export interface Candidate extends Target {
  distance: number | undefined;
  isDown: boolean;
}

export function candidatesFor(user: ActorModel, { aim, item }: BarAction): Candidate[] {
  const self = { model: user, token: tokenInPlay(user.parent), distance: undefined, isDown: false };
  if (!aim || aim.at === "self" || (item && areaOf(item) && isAroundUser(item))) return aim ? [self] : [];
  const isWanted = (one: Target & { isFriend: boolean }): boolean =>
    gameOf(one.model.parent) === gameOf(user.parent) &&
    !isUnseen(targetRef(one)) &&
    (isMarked(one) || (one.isFriend === (aim.at === "friends") && !one.model.isFallen));
  const measured = knownTo(user)
    .filter(isWanted)
    .map((one) => ({ ...one, distance: self.token && one.token && distanceBetween(self.token, one.token) }))
    .sort((a, b) => (a.distance ?? 0) - (b.distance ?? 0));
  const shown = measured
    .filter((one, index) => index < MOST_TARGETS || isMarked(one))
    .map((one) => ({ ...one, isDown: isDown(one.model) }));
  // Those who are down come last for harm, and first for help.
  if (aim.at === "friends") return [...shown.filter((one) => one.isDown), self, ...shown.filter((one) => !one.isDown)];
  return shown.sort((a, b) => Number(a.isDown) - Number(b.isDown));
}

/** An area is centred on the one who is clicked. Help passes over whoever is not a friend. */
export function aimAt(user: ActorModel, { aim, item }: BarAction, target: Target): Aim<ActorModel> {
  const own = tokenInPlay(user.parent);
  if (!item || !areaOf(item) || !own || !target.token)
    return { targets: aim?.at === "self" ? [] : [{ model: target.model, token: target.token }] };
  const area = placeArea(item, own, sceneOf(own), target.token);
  const isMeant = ({ token }: Target): boolean => aim?.at === "foes" || (token !== undefined && areAllies(own, token));
  return { area, targets: creaturesIn(area, user).filter(isMeant) };
}

export function obstacleOf(
  { user, targets: [target], area }: QuickUse,
  { aim }: BarAction,
): "far" | "wall" | undefined {
  const range = aim?.range ?? null;
  return area ? obstacleToArea(user, range, area) : target && obstacleTo(user, range, target);
}

/** How many an area would catch, of those whom this user knows of. */
export function caughtText({ user, targets, area }: QuickUse): Text {
  const own = tokenInPlay(user.parent);
  if (!area || !own) return "";
  const seen = targets.flatMap(({ token }) => (token && isSeenFrom(own, token) ? token : []));
  const friends = seen.filter((token) => areAllies(own, token)).length;
  const all = i18nText("KERNEL.Bar.catches", { count: seen.length });
  return friends ? commaList([all, i18nText("KERNEL.Bar.friends", { count: friends })]) : all;
}
