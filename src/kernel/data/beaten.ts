import { type ActorRef, listOf } from "../rules/index.ts";
import { flagOf } from "../utils/index.ts";

/** A foe who left a fight beaten, as when the GM clears a body away. */
export interface BeatenFoe {
  who: ActorRef;
  /** What it counts for in the XP. */
  strength: number;
  /** The key of its token's encounter, and the id of the actor that it was a copy of. */
  encounter: string;
  pattern: string | null;
}

/** The flag in which a fight remembers them. */
export const BEATEN = "beaten";

export const beatenWhoLeft = (combat: Combat): BeatenFoe[] => listOf(flagOf(combat, BEATEN) ?? []) as BeatenFoe[];
