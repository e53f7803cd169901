import { actorModelOf, summonerOf } from "../../data/index.ts";
import { flagPath, type Patch } from "../../utils/index.ts";

/** The flag that holds what decides a combatant's place among equal initiatives. */
export const TIE_BREAKERS = "tieBreakers";

/** A summon comes straight after its summoner. */
export function tieBreakersOf({ actor, token }: Combatant): Patch {
  const summoner = summonerOf(token);
  const own = actorModelOf(summoner ?? actor)?.tieBreakers() ?? [];
  return { [flagPath(TIE_BREAKERS)]: summoner ? [...own, -1] : own };
}
