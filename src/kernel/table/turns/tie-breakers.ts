import { actorModelOf, summonerOf } from "../../data/index.ts";
import { rankAfter } from "../../engine/index.ts";
import { flagPath, LINE, type Patch, rankOf, TIE_BREAKERS } from "../../utils/index.ts";

/** What is stored with a combatant's initiative. A summon has its summoner's, and comes straight after them. */
export function tieBreakersOf(combatant: Combatant): Patch {
  const { actor, token, parent } = combatant;
  const summoner = summonerOf(token);
  const leader = summoner && parent.turns.find((one) => one.actor === summoner);
  if (!leader) return { [flagPath(TIE_BREAKERS)]: actorModelOf(actor)?.tieBreakers() ?? [] };
  const own = rankOf(combatant).line;
  const { initiative, line } = rankAfter(rankOf(leader), parent.turns.map(rankOf));
  return {
    [flagPath(TIE_BREAKERS)]: initiative.slice(1),
    [flagPath(LINE)]: own.startsWith(`${rankOf(leader).line}.`) ? own : line,
  };
}
