/** Where an area can be aimed, and whom it catches there. */
import { aimArea, catches, memoized, range, spacesOf, startsAtUser } from "../../rules/index.ts";
import type { PlacedArea } from "../use.ts";
import type { AreaForm } from "./fighter.ts";
import type { Ground, Place } from "./ground.ts";

/** An area on the ground. It names no scene and no user, since many fights share it. */
export interface Aim {
  area: PlacedArea;
  catches: (place: Place) => boolean;
}

export const isFromUser = ({ shape, isAround }: AreaForm): boolean => isAround || startsAtUser(shape);

function aimed(ground: Ground, form: AreaForm, from: Place, at: Place): Aim {
  const { grid, walls } = ground.terrain;
  const { shape, size, width, countsSteps, rounds } = form;
  const inSpaces = { shape, size: size / ground.length, width: width ? width / ground.length : 1, countsSteps };
  const laid = aimArea(inSpaces, spacesOf(from.footprint, grid), at.centre, grid);
  return {
    area: { ...laid, scene: "", user: "", sparesUser: isFromUser(form), rounds },
    catches: memoized(({ footprint }: Place) => catches(laid, footprint, grid, walls)),
  };
}

const aims = memoized((ground: Ground) =>
  memoized((form: AreaForm) => memoized((from: Place) => memoized((at: Place) => aimed(ground, form, from, at)))),
);

/** An area that lies around its user is aimed at them, and one that is thrown is the same from anywhere. */
export const aimAt = (ground: Ground, form: AreaForm, from: Place, at: Place): Aim =>
  aims(ground)(form)(isFromUser(form) ? from : at)(form.isAround ? from : at);

export const spaceBetween = memoized((ground: Ground) =>
  memoized(({ centre: a }: Place) =>
    memoized(({ centre: b }: Place) => ground.spaceAt({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, z: a.z })),
  ),
);

const DIRECTIONS = 8;

/** The spaces to aim at so that the edge of an area still catches someone, and misses whoever is on their other side. */
export const spacesAround = memoized((ground: Ground) =>
  memoized(({ shape, size }: AreaForm) =>
    memoized(({ centre }: Place): Place[] => {
      const radius = Math.max(1, Math.floor(size / ground.length / (shape === "burst" ? 1 : 2)));
      return range(DIRECTIONS).map((index) => {
        const angle = (2 * Math.PI * index) / DIRECTIONS;
        const [x = 0, y = 0] = [Math.cos(angle), Math.sin(angle)].map((part) => Math.trunc(1.001 * radius * part));
        return ground.spaceAt({ x: centre.x + x, y: centre.y + y, z: centre.z });
      });
    }),
  ),
);
