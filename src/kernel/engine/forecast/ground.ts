/** A forecast has no map. Each side stands in a line, out of reach of the other's areas, and everyone is in range. */
import {
  aimArea,
  type Area,
  catches,
  centreOf,
  type Footprint,
  type Grid,
  LIMITS,
  memoized,
  spacesOf,
} from "../../rules/index.ts";
import type { PlacedArea, UseTypes } from "../use.ts";
import type { Option } from "./fighter.ts";

/** In spaces. */
export const GAP_IN_LINE = 2;
const BETWEEN_LINES = 2 * LIMITS.area + 10;

const gridFor = ({ countsSteps }: Pick<Area, "countsSteps">): Grid => ({
  kind: "square",
  diagonals: countsSteps ? "alternating" : "equidistant",
});

const places = new Map<number, Footprint>();

/** Each place is one object, so that what it catches is worked out once. */
function placeAt(x: number, y: number): Footprint {
  const key = x * BETWEEN_LINES + y;
  const place = places.get(key) ?? { x, y, z: 0, width: 1, height: 1 };
  places.set(key, place);
  return place;
}

export const placeInLine = (isParty: boolean, index: number): Footprint =>
  placeAt(isParty ? 0 : BETWEEN_LINES, GAP_IN_LINE * index);

export const placeBeside = ({ x, y }: Footprint): Footprint => placeAt(x + 1, y);

type AreaForm = NonNullable<Option<UseTypes>["area"]>;

/** An area is centred on its target. One that starts at its user starts from the space before, and runs along the line. */
export const areaAt = memoized(({ isAround, rounds, ...form }: AreaForm) =>
  memoized((target: Footprint): PlacedArea => {
    const centre = centreOf(spacesOf(target, gridFor(form)));
    const user = { ...centre, y: centre.y - 1 };
    const area = aimArea(form, [user], isAround ? user : centre, gridFor(form));
    return { ...area, scene: "", user: "", sparesUser: false, rounds };
  }),
);

/** Whether an area catches whoever stands at a place. */
export const isCaughtBy = memoized((area: Area) => memoized((place: Footprint) => catches(area, place, gridFor(area))));
