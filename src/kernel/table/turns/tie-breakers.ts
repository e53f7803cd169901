import { actorModelOf, summonerOf } from "../../data/index.ts";
import { rankAfter } from "../../engine/index.ts";
import {
  flagOf,
  flagPath,
  GROUP_MARK,
  groupLineOf,
  LINE,
  type Patch,
  rankOf,
  TIE_BREAKERS,
} from "../../utils/index.ts";

/** The flag that numbers a boss's further turns. */
export const EXTRA_TURN = "extraTurn";

export const extraTurnOf = (combatant: Combatant): number => Number(flagOf(combatant, EXTRA_TURN) ?? 0);

const rankPatch = (tieBreakers: number[], line: string): Patch => ({
  [flagPath(TIE_BREAKERS)]: tieBreakers,
  [flagPath(LINE)]: line,
});

/** A summon comes straight after its summoner, and keeps its number among their summons. */
function summonsRank(summon: Combatant, leader: Combatant): Patch {
  const { initiative, line } = rankAfter(rankOf(leader), leader.parent.turns.map(rankOf));
  const [number] = /\.\d+$/.exec(rankOf(summon).line) ?? [];
  return rankPatch(initiative.slice(1), number ? rankOf(leader).line + number : line);
}

/** What is stored with a combatant's initiative. Bosses who share their first turn share their further ones too. */
export function tieBreakersOf(combatant: Combatant): Patch {
  const { actor, token, tokenId, parent } = combatant;
  const summoner = summonerOf(token);
  const leader = summoner && parent.turns.find((one) => one.actor === summoner);
  if (leader) return summonsRank(combatant, leader);
  const turn = extraTurnOf(combatant);
  const first = turn ? parent.turns.find((one) => one.tokenId === tokenId && !extraTurnOf(one)) : undefined;
  return first && groupLineOf(first)
    ? rankPatch(rankOf(first).initiative.slice(1), `${groupLineOf(first)}${GROUP_MARK}${turn}${GROUP_MARK}`)
    : rankPatch(actorModelOf(actor)?.tieBreakers() ?? [], "");
}
