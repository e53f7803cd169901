/** Reads a scene into the ground of a fight, and finds room on it for those who have no token there. */
import { middleOf } from "../../canvas/index.ts";
import {
  type ActorModel,
  footprintOf,
  measuresOf,
  pointAt,
  type Position,
  terrainOf,
  tokenOf,
} from "../../data/index.ts";
import { type Battlefield, BETWEEN_SIDES, Ground, type Place, waysOn } from "../../engine/index.ts";
import { type Footprint, type LengthUnit, NO_WALLS, present, spacesOf } from "../../rules/index.ts";
import { levelFor } from "../../utils/index.ts";
import { sizeOf } from "./entrants.ts";

export const tokenOn = (scene: Scene, { parent }: ActorModel): TokenDocument | undefined =>
  [tokenOf(parent, scene)].find((token) => token?.parent === scene);

/** A scene's ground, on the level of one of its tokens. */
export const groundOf = (scene: Scene, unit: LengthUnit, token: TokenDocument | undefined): Ground =>
  new Ground(terrainOf(scene, unit, token), measuresOf(scene, unit).length);

/**
 * Where a side with no token starts: in sight of an enemy, as far from them as the sides start on open ground, and of such
 * places the one that is nearest to them and toward the middle of the map.
 */
function facing(ground: Ground, enemy: Place, taken: Place[], middle: Place): Place {
  const score = (place: Place): number =>
    Math.min(BETWEEN_SIDES, ...taken.map((one) => place.straightTo(one))) -
    (2 * place.straightTo(enemy) + place.straightTo(middle) - enemy.straightTo(middle)) / 100;
  const crowd = { enemies: [], others: taken };
  const isSeen = (place: Place): boolean => place.to(enemy).isSeen;
  return waysOn(ground).best(enemy, 2 * BETWEEN_SIDES * ground.length, crowd, score, 0, isSeen)?.to ?? enemy;
}

/** The free place nearest to another. Only a full room puts someone on the far side of a wall. */
function roomFor(ground: Ground, size: Pick<Footprint, "width" | "height">, near: Place, taken: Place[]): Place {
  // On hexagons, tokens of two sizes that share a corner do not share a space.
  const [space = near.centre] = spacesOf(near.footprint, ground.terrain.grid);
  const [own = space] = spacesOf({ x: 0, y: 0, z: 0, ...size }, ground.terrain.grid);
  const wanted = { x: space.x - own.x, y: space.y - own.y, z: space.z, ...size };
  const roomOn = (on: Ground): Footprint =>
    waysOn(on).roomNear(
      on.placeOf(wanted),
      taken.map(({ footprint }) => on.placeOf(footprint)),
    ).footprint;
  const inside = ground.placeOf(roomOn(ground));
  if (!taken.some((other) => inside.overlaps(other))) return inside;
  return ground.placeOf(roomOn(new Ground({ ...ground.terrain, walls: NO_WALLS }, ground.length)));
}

/**
 * Everyone starts where their token stands. Whoever has none there starts beside the first of their side who has, or a foe
 * at `at` if that is given. On a scene where nobody stands, the foes start in the middle.
 */
export function battlefieldOn(
  scene: Scene,
  unit: LengthUnit,
  sides: Record<"party" | "foes", ActorModel[]>,
  at?: Position,
): Battlefield {
  const measures = measuresOf(scene, unit);
  const tokens = [...sides.party, ...sides.foes]
    .map((model) => tokenOn(scene, model))
    .map((token, index, all) => (all.indexOf(token) === index ? token : undefined));
  const ground = groundOf(scene, unit, tokens.find(Boolean));
  const placeOf = (token: TokenDocument): Place => ground.placeOf(footprintOf(token, measures));
  const places = tokens.map((token) => token && placeOf(token));
  const standing = present(places);
  const spaceAt = (point: Position): Place =>
    ground.spaceAt(pointAt({ ...point, ...levelFor(scene, tokens.find(Boolean)) }, measures));
  const middle = spaceAt(middleOf(scene));
  const given = at ? spaceAt(at) : standing.length ? undefined : middle;
  const taken = scene.tokens.contents.map(placeOf);
  const side = (members: ActorModel[], own: (Place | undefined)[], start = own.find(Boolean)): Place[] => {
    const enemies = present([...standing, given]);
    const leader = start ?? facing(ground, enemies[0] ?? middle, enemies, middle);
    return members.map((model, index) => {
      const place = own[index] ?? roomFor(ground, sizeOf(model), leader, taken);
      taken.push(place);
      return place;
    });
  };
  const foes = side(sides.foes, places.slice(sides.party.length), given);
  return { ground, foes, party: side(sides.party, places.slice(0, sides.party.length)) };
}
