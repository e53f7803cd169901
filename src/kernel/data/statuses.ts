import { iconPath, packId } from "../utils/index.ts";

export const status = (id: string, name: string, img: string, rest: Partial<Status> = {}): Status => ({
  id,
  _id: packId(id),
  name,
  img,
  ...rest,
});

export const DEFEATED = "dead";

/** The tracker's defeated mark, which every game shares. */
export const DEAD = status(DEFEATED, "KERNEL.dead", iconPath("harm/death-skull"));

export interface Status {
  id: string;
  /** The fixed id of its effect, 16 letters or digits, so that it can be on an actor only once. */
  _id: string;
  name: string;
  img: string;
  /** False for an icon that only follows the actor's state. */
  hud?: boolean;
  /** Other statuses that it implies. */
  statuses?: string[];
}
