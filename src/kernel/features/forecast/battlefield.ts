/** Reads a scene into the ground of a fight, and finds room on it for those who have no token there. */
import { type ActorModel, footprintOf, measuresOf, terrainOf, tokenOf } from "../../data/index.ts";
import {
  type Battlefield,
  BETWEEN_SIDES,
  type Entrant,
  Ground,
  type Place,
  type UseTypes,
  waysOn,
} from "../../engine/index.ts";
import { type LengthUnit, present, refuse } from "../../rules/index.ts";

export interface Listed {
  model: ActorModel;
  entrant: Entrant<UseTypes>;
}

export const tokenOn = (scene: Scene, { parent }: ActorModel): TokenDocument | undefined =>
  [tokenOf(parent, scene)].find((token) => token?.parent === scene);

/** A scene's ground, on the level of one of its tokens. */
export const groundOf = (scene: Scene, unit: LengthUnit, token: TokenDocument | undefined): Ground =>
  new Ground(terrainOf(scene, unit, token), measuresOf(scene, unit).length);

/** Where a side with no token starts: in sight of an enemy, as far from them as the sides start on open ground. */
function facing(ground: Ground, enemy: Place, taken: Place[]): Place {
  const score = (place: Place): number => Math.min(BETWEEN_SIDES, ...taken.map((one) => place.straightTo(one)));
  const crowd = { enemies: [], others: taken };
  const isSeen = (place: Place): boolean => place.to(enemy).isSeen;
  return waysOn(ground).best(enemy, 2 * BETWEEN_SIDES * ground.length, crowd, score, 0, isSeen)?.to ?? enemy;
}

/** Everyone starts where their token stands. Whoever has none there starts beside the first of their side who has. */
export function battlefieldOn(scene: Scene, unit: LengthUnit, party: Listed[], foes: Listed[]): Battlefield {
  const listed = [...party, ...foes];
  const tokens = listed
    .map(({ model }) => tokenOn(scene, model))
    .map((token, index, all) => (all.indexOf(token) === index ? token : undefined));
  const ground = groundOf(scene, unit, tokens.find(Boolean));
  const places = tokens.map((token) => token && ground.placeOf(footprintOf(token, measuresOf(scene, unit))));
  const taken = present(places);
  const first = taken[0] ?? refuse("KERNEL.Forecast.nobodyThere", { name: scene.name });
  const standing = [...taken];
  const side = (members: Listed[], own: (Place | undefined)[]): Place[] => {
    const leader = own.find(Boolean) ?? facing(ground, first, standing);
    return members.map(({ entrant: { size } }, index) => {
      const place = own[index] ?? waysOn(ground).roomNear(ground.placeOf({ ...leader.footprint, ...size }), taken);
      taken.push(place);
      return place;
    });
  };
  return { ground, party: side(party, places.slice(0, party.length)), foes: side(foes, places.slice(party.length)) };
}
