import { actorModelOf } from "../../data/index.ts";
import { flagPath, type Patch } from "../../utils/index.ts";

/** The flag that holds what decides a combatant's place among equal initiatives. */
export const TIE_BREAKERS = "tieBreakers";

export const tieBreakersOf = ({ actor }: Combatant): Patch => ({
  [flagPath(TIE_BREAKERS)]: actorModelOf(actor)?.tieBreakers() ?? [],
});
