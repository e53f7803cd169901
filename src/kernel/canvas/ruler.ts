/** Colours a token's ruler by the actions that the move would cost. */
import { actorModelOf, type Measures, measuresAt, pointAt, type Position } from "../data/index.ts";
import { movesNeeded, pathCost } from "../rules/index.ts";
import { actorRef, observes } from "../utils/index.ts";

const COLOURS = [0x3ecf7a, 0xf2d04b, 0xf2953d];
const TOO_FAR = 0xe5484d;

interface Waypoint extends Position {
  previous: Waypoint | null;
  measurement: { cost: number };
}

interface Style {
  color?: number;
}

interface TokenRuler {
  readonly token: { document: TokenDocument };
  _getSegmentStyle(waypoint: Waypoint): Style;
  _getGridHighlightStyle(waypoint: Waypoint, offset: object): Style;
}

const pathTo = (waypoint: Waypoint | null): Waypoint[] => (waypoint ? [...pathTo(waypoint.previous), waypoint] : []);

/** Foundry's cost follows the scene's diagonals and terrain. A game of tiles counts its own. */
function lengthTo(waypoint: Waypoint, measures: Measures): number {
  if (measures.unit === "metres") return (waypoint.measurement.cost / measures.sceneUnits) * measures.length;
  return pathCost(
    pathTo(waypoint).map((one) => pointAt(one, measures)),
    measures,
  );
}

/** A foe's speed is one of its numbers, so only those who may know it see the colours. */
function coloured(style: Style, token: TokenDocument, waypoint: Waypoint): Style {
  const model = actorModelOf(token.actor);
  if (model?.movement === undefined || !observes(actorRef(model.parent))) return style;
  const moves = movesNeeded(lengthTo(waypoint, measuresAt(token)), model.movement);
  return { ...style, color: moves > model.kind.movesInATurn ? TOO_FAR : COLOURS[Math.max(0, moves - 1)] };
}

export class SystemTokenRuler extends (foundry.canvas.placeables.tokens.TokenRuler as unknown as new () => TokenRuler) {
  override _getSegmentStyle(waypoint: Waypoint): Style {
    return coloured(super._getSegmentStyle(waypoint), this.token.document, waypoint);
  }

  override _getGridHighlightStyle(waypoint: Waypoint, offset: object): Style {
    return coloured(super._getGridHighlightStyle(waypoint, offset), this.token.document, waypoint);
  }
}
