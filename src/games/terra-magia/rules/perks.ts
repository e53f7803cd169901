import { type I18nText, i18nText, slug } from "../../../kernel/rules/index.ts";
import { type Stat, statName } from "./stats.ts";

export interface Perk {
  name: string;
  /** Ties the ranks of one perk together. Without it, the name less its numeral does. */
  series: string;
  rank: number;
  needs: { stat: Stat | ""; second: Stat | ""; minimum: number };
}

const seriesOf = ({ name, series }: Perk): string => slug(series || name.replace(/\s+(I{1,3}|[1-3])$/i, ""));

export function unmetNeeds(perk: Perk, stats: Record<Stat, number>, held: readonly Perk[]): I18nText[] {
  const { stat, second, minimum } = perk.needs;
  const unmet: I18nText[] = [];
  if (stat && stats[stat] + (second ? stats[second] : 0) < minimum) {
    unmet.push(
      second
        ? i18nText("TM.Perk.needsSum", { stat: statName(stat), second: statName(second), minimum })
        : i18nText("TM.Perk.needsStat", { stat: statName(stat), minimum }),
    );
  }
  if (perk.rank > 1 && !held.some((other) => other.rank === perk.rank - 1 && seriesOf(other) === seriesOf(perk))) {
    unmet.push(i18nText("TM.Perk.needsRank", { rank: perk.rank - 1 }));
  }
  return unmet;
}
