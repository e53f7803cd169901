import { packId } from "../documents/packs.ts";
import { DEFEATED } from "../documents/status-icons.ts";
import type { Status } from "../games.ts";
import { iconPath } from "../id.ts";

export const status = (id: string, name: string, img: string, rest: Partial<Status> = {}): Status => ({
  id,
  _id: packId(id),
  name,
  img,
  ...rest,
});

/** The tracker's defeated mark, which every game shares. */
export const DEAD = status(DEFEATED, "KERNEL.dead", iconPath("death-skull"));
