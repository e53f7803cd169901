/** The part of a dialog that aims an item's area, and lists who is caught. */
import type { Form } from "../applications/index.ts";
import { type Aim, caughtIn, placeArea } from "../canvas/index.ts";
import {
  type ActorModel,
  anyActor,
  areAllies,
  areaOf,
  distanceBetween,
  distanceToArea,
  distinctTargets,
  isAroundUser,
  isWallBetween,
  type ItemModel,
  measuresOf,
  type ModelOf,
  modelsOf,
  obstacleToArea,
  type Position,
  rangeOf,
  sceneOf,
  type Target,
  tokenOf,
} from "../data/index.ts";
import type { PlacedArea } from "../engine/index.ts";
import { catchRefusal, i18nText, lengthText, Refusal, startsAtUser, sum, toTenths } from "../rules/index.ts";
import { canPlaceFreely, localize, onLevelOf, placeCircle, SYSTEM_ID } from "../utils/index.ts";
import { OBSTACLE_WARNINGS } from "./distances.ts";

const BY_HAND = "byHand";
const PLACED = "placed";

/** The most tokens that are tried as the default aim. */
const TRIED = 30;

const isSeen = (token: TokenDocument): boolean => game.user.isGM || (!token.hidden && (token.object?.visible ?? true));

async function outOfTheWay<Result>(work: () => Promise<Result>): Promise<Result> {
  const windows = [...foundry.applications.instances.values()].filter(
    ({ element, minimized }) => element.matches(`.${SYSTEM_ID}`) && !minimized,
  );
  await Promise.all(windows.map((one) => one.minimize()));
  return work().finally(() => Promise.all(windows.map((one) => one.maximize())));
}

/** A dialog keeps one of these while it is open, since a place on the map is no answer in its form. */
export class Aiming<Model extends ActorModel> {
  readonly #kind: ModelOf<Model>;
  /** Where the area was put by hand, and which tokens were marked then. Marking another aims anew. */
  #placed: { at: Position; marked: string } | undefined;

  constructor(kind: ModelOf<Model>) {
    this.#kind = kind;
  }

  /** The foe whose place would catch the most foes and the fewest allies. */
  #best(item: ItemModel, user: TokenDocument, tokens: TokenDocument[]): TokenDocument | undefined {
    const worth = (token: TokenDocument): number => {
      const area = catchRefusal(() => placeArea(item, user, sceneOf(user), token));
      const caught = area instanceof Refusal ? [] : caughtIn(area, this.#kind).flatMap((one) => one.token ?? []);
      return sum(caught.filter(isSeen).map((one) => (areAllies(one, user) ? -2 : 1)));
    };
    const reach = (startsAtUser(areaOf(item)?.shape ?? "") ? areaOf(item)?.size : rangeOf(item)) ?? Infinity;
    const foes = tokens
      .filter(
        (token) => !areAllies(token, user) && distanceBetween(user, token) <= reach && !isWallBetween(user, token),
      )
      .slice(0, TRIED);
    return foes.map((token) => ({ token, worth: worth(token) })).sort((a, b) => b.worth - a.worth)[0]?.token;
  }

  #askWhere(
    form: Form,
    item: ItemModel,
    scene: Scene,
    user: TokenDocument | undefined,
    isHelpful: boolean,
  ): TokenDocument | Position | undefined {
    const tokens = scene.tokens.filter(
      (token) => isSeen(token) && modelsOf(this.#kind, [token.actor]).some(({ isFallen }) => !isFallen),
    );
    const others = tokens.filter((token) => token !== user || !startsAtUser(areaOf(item)?.shape ?? ""));
    if (user) others.sort((a, b) => distanceBetween(user, a) - distanceBetween(user, b));
    const targeted = others.filter(({ object }) => object && game.user.targets.has(object));
    const chosen = targeted.length ? targeted : others.filter((token) => token !== user && token.object?.controlled);
    const marked = chosen.map(({ id }) => id).join();
    const placed = this.#placed?.marked === marked ? this.#placed.at : undefined;
    const guess = user && (isHelpful ? user : this.#best(item, user, others));
    const usual = placed ? PLACED : targeted.length > 1 ? BY_HAND : ((chosen[0] ?? guess)?.id ?? BY_HAND);

    const caption = (token: TokenDocument): string =>
      user && token !== user
        ? localize("KERNEL.Area.away", {
            name: token.name,
            distance: lengthText(toTenths(distanceBetween(user, token)), item.kind.lengthUnit),
          })
        : token.name;
    const options = {
      ...(placed && { [PLACED]: localize("KERNEL.Area.placed") }),
      ...Object.fromEntries(others.map((token) => [token.id ?? "", caption(token)])),
      [BY_HAND]: localize("KERNEL.Area.byHand"),
    };
    // The field is new whenever something else is marked or placed, so that it follows.
    const name = `aim.${marked}.${placed ? `${placed.x} ${placed.y}` : ""}`;
    const answer = form.select<string>(name, i18nText("KERNEL.Area.aimAt"), options, usual, {
      wide: !canPlaceFreely(),
    });
    if (canPlaceFreely())
      form.button("place", i18nText("KERNEL.Area.place"), () => this.#place(item, scene, user, marked));
    return answer === PLACED ? placed : scene.tokens.get(answer);
  }

  /** A cone or a line is aimed by a small mark. */
  async #place(item: ItemModel, scene: Scene, user: TokenDocument | undefined, marked: string): Promise<void> {
    const { pixels, length } = measuresOf(scene, item.kind.lengthUnit);
    const { shape, size = 0 } = areaOf(item) ?? {};
    const radius = pixels * (shape === "burst" ? size / length : shape === "square" ? size / length / 2 : 0.3);
    const at = await outOfTheWay(() => placeCircle({ name: item.name, ...onLevelOf(user) }, radius));
    if (at) this.#placed = { at: { x: at.x, y: at.y }, marked };
  }

  /** Nothing, where the item has no area, there is no map, or its user would rather target by hand. */
  ask(form: Form, item: ItemModel, isHelpful = false): Required<Aim<Model>> | undefined {
    const { scene } = canvas;
    const { actor } = item.parent;
    const user = actor ? tokenOf(actor, scene) : undefined;
    if (
      !areaOf(item) ||
      !canvas.ready ||
      !scene ||
      (actor ? user?.parent !== scene : startsAtUser(areaOf(item)?.shape ?? ""))
    )
      return undefined;
    const isAround = user !== undefined && isAroundUser(item);
    const at = isAround
      ? form.check("around", i18nText("KERNEL.Area.around"), true)
        ? user
        : undefined
      : this.#askWhere(form, item, scene, user, isHelpful);
    if (!at) return undefined;

    const area = placeArea(item, user, scene, at);
    const caught = distinctTargets(caughtIn(area, this.#kind));
    const seen = caught.filter(({ token }) => token && isSeen(token));
    form.section("caught", () => form.heading(i18nText("KERNEL.Area.caught", { count: seen.length })));
    const leftOut = seen.filter(({ token }) => {
      const isAlly = token !== undefined && user !== undefined && areAllies(token, user);
      const label = isAlly ? i18nText("KERNEL.Area.ally", { name: token.name }) : (token?.name ?? "");
      return !form.section("caught", () => form.check(`caught.${token?.id ?? ""}`, label, isAlly || !isHelpful));
    });
    if (user) warnOfObstacle(form, item, user, area);
    return { area, targets: caught.filter((target) => !leftOut.includes(target)) };
  }
}

function warnOfObstacle(form: Form, item: ItemModel, user: TokenDocument, area: PlacedArea): void {
  const range = rangeOf(item);
  const obstacle = obstacleToArea(anyActor(user), range, area);
  const slots = {
    name: i18nText("KERNEL.Area.centre"),
    distance: lengthText(distanceToArea(user, area), item.kind.lengthUnit),
    range: lengthText(range ?? 0, item.kind.lengthUnit),
  };
  if (obstacle) form.warn([i18nText(OBSTACLE_WARNINGS[obstacle], slots)]);
}

/** Those of some targets that this user knows of, for a dialog to speak of. */
export const knownTargets = <Model extends ActorModel>(targets: Target<Model>[]): Target<Model>[] =>
  targets.filter(({ token }) => !token || isSeen(token));
