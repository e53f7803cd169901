/** Who stands around a token, as rules see them. */
import type { Nearby } from "../engine/index.ts";
import { areAdjacent, distanceForRules, numberAt } from "../rules/index.ts";
import { combatantOf } from "../utils/index.ts";
import { type ActorModel, creatureModelOf } from "./actor-model.ts";
import { areAllies, footprintOf, measuresAt, sceneOf, tokenOf } from "./map.ts";
import { isWallBetween } from "./walls.ts";

/** The token that an actor fights with, or else the one where the players are. */
export const tokenInPlay = (actor: Actor): TokenDocument | undefined =>
  actor.token ?? combatantOf(actor)?.token ?? tokenOf(actor);

/** Whether two tokens touch, with no wall between them. */
export function areNeighbours(a: TokenDocument, b: TokenDocument): boolean {
  const measures = measuresAt(a);
  return areAdjacent(footprintOf(a, measures), footprintOf(b, measures), measures) && !isWallBetween(a, b);
}

/** The tokens that stand next to one, are in the open, and have not fallen. */
export const neighboursOf = (token: TokenDocument): TokenDocument[] =>
  sceneOf(token).tokens.filter(
    (other) =>
      other !== token &&
      !other.hidden &&
      creatureModelOf(other.actor)?.isFallen === false &&
      areNeighbours(token, other),
  );

export function sideBetween(a: TokenDocument, b: TokenDocument): Nearby["side"] {
  if (areAllies(a, b)) return "ally";
  return a.disposition * b.disposition < 0 ? "foe" : "";
}

/** Another token as one finds it. Most rules ask about few of those around them, so each is measured when it is read. */
export function nearbyFrom(token: TokenDocument, other: TokenDocument, model: ActorModel): Nearby {
  const measures = measuresAt(token);
  return {
    id: model.parent.uuid,
    side: sideBetween(token, other),
    isHidden: other.hidden && !model.parent.hasPlayerOwner,
    isUp: numberAt(model, `${model.kind.healthBars[0]}.value`) > 0,
    get distance() {
      return distanceForRules(footprintOf(token, measures), footprintOf(other, measures), measures);
    },
    get isBehindWall() {
      return isWallBetween(token, other) || isWallBetween(other, token);
    },
  };
}

/** The other creatures on a token's scene, each with the first token that it has there. */
export function othersAround(token: TokenDocument | undefined): [TokenDocument, ActorModel][] {
  const seen = new Set([token?.actor]);
  return (token?.parent?.tokens.contents ?? []).flatMap((other): [TokenDocument, ActorModel][] => {
    const model = seen.has(other.actor) ? undefined : creatureModelOf(other.actor);
    seen.add(other.actor);
    return model ? [[other, model]] : [];
  });
}
