/** Reads scenes and tokens into the terms of our geometry. It needs no canvas. */
import {
  centreOf,
  DIAGONALS,
  type Footprint,
  type Grid,
  type LengthUnit,
  metresIn,
  numberAt,
  type Point,
  refuse,
  spacesBetween,
  spacesOf,
} from "../rules/index.ts";
import { scenesInPlay, tokensOf } from "../utils/index.ts";
import { type ActorModel, actorModelOf } from "./actor-model.ts";
import type { Target } from "./target.ts";

/** A scene as one game measures it. */
export interface Measures extends Grid {
  unit: LengthUnit;
  /** The pixels, the scene's own units and the game's units in one space. */
  pixels: number;
  sceneUnits: number;
  length: number;
}

/** By Foundry's number for each type of grid. */
const GRID_KINDS = ["gridless", "square", "hexRows", "hexRows", "hexColumns", "hexColumns"] as const;

export function measuresOf({ grid }: Scene, unit: LengthUnit): Measures {
  const { type, size, distance, units } = grid;
  const inTiles = unit === "tiles";
  return {
    kind: GRID_KINDS[type] ?? "square",
    diagonals: inTiles ? "alternating" : (DIAGONALS[numberAt(grid, "diagonals")] ?? "equidistant"),
    unit,
    pixels: size,
    sceneUnits: distance,
    length: inTiles ? 1 : distance * (metresIn(units) ?? 1),
  };
}

export const sceneOf = (token: TokenDocument): Scene =>
  token.parent ?? refuse("KERNEL.Refused.gone", { name: token.name });

/** A token's scene as its own game measures it. */
export const measuresAt = (token: TokenDocument): Measures =>
  measuresOf(sceneOf(token), actorModelOf(token.actor)?.kind.lengthUnit ?? "metres");

/** A place as Foundry gives it. */
export interface Position {
  x: number;
  y: number;
  elevation?: number;
}

export const pointAt = ({ x, y, elevation = 0 }: Position, { pixels, sceneUnits }: Measures): Point => ({
  x: x / pixels,
  y: y / pixels,
  z: elevation / sceneUnits,
});

/** While a token glides to a new place its own values glide too, so the stored ones are read. */
export function footprintOf({ _source: token }: TokenDocument, measures: Measures): Footprint {
  return { ...pointAt(token, measures), width: token.width, height: token.height };
}

export const centreOfToken = (token: TokenDocument, measures: Measures): Point =>
  centreOf(spacesOf(footprintOf(token, measures), measures));

/** An actor's token: on the given scene if they have one there, or else where the players are. */
export function tokenOf(actor: Actor, scene?: Scene | null): TokenDocument | undefined {
  const tokens = tokensOf(actor);
  const placed = [scene, ...scenesInPlay()].map((one) => tokens.find(({ parent }) => parent === one));
  return placed.find(Boolean) ?? tokens[0];
}

/** The tokens of a user and of their target, if both stand on one scene. */
export function tokensApart(user: ActorModel, { model, token }: Target): [TokenDocument, TokenDocument] | undefined {
  const to = token ?? tokenOf(model.parent, tokenOf(user.parent)?.parent);
  const from = to && tokenOf(user.parent, to.parent);
  return from && from.parent === to.parent ? [from, to] : undefined;
}

/** Between two tokens' nearest spaces, in the unit of the first one's game. */
export function distanceBetween(from: TokenDocument, to: TokenDocument): number {
  const measures = measuresAt(from);
  if (from.parent !== to.parent) refuse("KERNEL.Refused.otherScene");
  return Number(
    (spacesBetween(footprintOf(from, measures), footprintOf(to, measures), measures) * measures.length).toFixed(2),
  );
}

export const areAllies = (a: TokenDocument, b: TokenDocument): boolean => a.disposition === b.disposition;
