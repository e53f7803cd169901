import { changed, DAY, HOUR, i18nText, inOrder, publicLine, recordOf, refuse } from "../../../kernel/rules/index.ts";
import { isOn, ruled } from "./book.ts";
import { MAX_LEVEL, part, requireTwoStats, type Stat, statName, STATS } from "./character.ts";
import { endBriefConditions, heal } from "./health.ts";
import type { Result, State } from "./state.ts";

export const STATIONS = { meager: 10, frugal: 25, average: 50, high: 100, royal: 200 } as const;
export const COINS = { blackPearls: 1000, pearls: 100, shells: 1 } as const;
export const RESPITE_SECONDS = 4 * HOUR;
export const RECOVERY_SECONDS = 7 * DAY;
export const MONTH = 30 * DAY;
export const SKILL_MONTHS = 3;

export type Station = keyof typeof STATIONS;

export const inCoins = (shells: number): Record<keyof typeof COINS, number> => ({
  blackPearls: Math.floor(shells / COINS.blackPearls),
  pearls: Math.floor((shells % COINS.blackPearls) / COINS.pearls),
  shells: shells % COINS.pearls,
});

/** Working pays for a Frugal station, and the rest is the worker's to find. */
export const livingCost = (station: Station, months: number, isWorking = false): number =>
  months * Math.max(0, STATIONS[station] - (isWorking ? STATIONS.frugal : 0));

/** What someone pays of one of the book's prices. */
export const priceFor = (state: State, rule: "livingPercent" | "trainingPercent", shells: number): number =>
  part(shells * ruled(state, rule), 100);

/** The last level is on the GM's terms. */
export function training(level: number): { months: number; shells: number } | null {
  if (level <= 5) return { months: 1, shells: 100 + 100 * level };
  if (level <= 10) return { months: level === 6 ? 6 : 2, shells: 200 * level - 200 };
  return level < MAX_LEVEL ? { months: level === 11 ? 12 : 3, shells: 500 * level - 500 } : null;
}

export const rankOf = (level: number): string =>
  ["apprentice", "journeyman", "magi", "grandmagi"][Math.ceil(level / 5) - 1] ?? "apprentice";

/** HP and MP rise by as much as their maximums, which `maximums` works out. The incapacitated stay at 0 HP. */
export function levelUp(
  state: State,
  raised: readonly Stat[],
  maximums: (level: number, stats: Record<Stat, number>) => { hp: number; mp: number },
): Result {
  if (state.level >= MAX_LEVEL) refuse("TI.Refused.topLevel");
  requireTwoStats(
    raised,
    recordOf(STATS, (stat) => state.stats[stat].value),
  );
  const values = recordOf(STATS, (stat) => state.stats[stat].value + Number(raised.includes(stat)));
  const level = state.level + 1;
  const max = maximums(level, values);
  const pools = recordOf(["hp", "mp"], (pool) => ({
    value: pool === "hp" && state.life.state !== "up" ? 0 : state[pool].value + max[pool] - state[pool].max,
    max: max[pool],
  }));
  const moves = [
    ...raised.map((stat) => ({ label: statName(stat), from: values[stat] - 1, to: values[stat] })),
    ...(["hp", "mp"] as const).map((pool) => ({
      label: i18nText(`TI.Actor.FIELDS.${pool}.max.label`),
      from: state[pool].max,
      to: max[pool],
    })),
  ];
  return changed(
    state,
    { level, ...pools, stats: recordOf(STATS, (stat) => ({ value: values[stat] })) },
    publicLine("TI.Fact.level", { level }),
    ...moves.map((move) => i18nText("KERNEL.Fact.moves", move)),
  );
}

export const dayOf = ({ now }: Pick<State, "now">): number => Math.floor(now / DAY);

export const respiteDiceLeft = (state: State): number =>
  Math.max(0, state.level + ruled(state, "extraRespiteDice") - state.respite.dice);

function requirePeace({ turn }: State): void {
  if (turn.combat) refuse("TI.Refused.inFight");
}

/** It counts for the day on which it begins. */
export function takeRespite(state: State): Result {
  requirePeace(state);
  if (state.life.state !== "up") refuse("TI.Refused.cannotRest");
  if (state.respite.day === dayOf(state)) refuse("TI.Refused.oneRespite");
  return endBriefConditions({
    ...state,
    respite: { ...state.respite, day: dayOf(state), foughtSince: false },
  });
}

/** A respite's dice are rolled and spent on the day that it ends, before any fight. */
export function requireStillResting(state: State, day: number): void {
  if (dayOf(state) !== day || state.turn.combat || state.respite.foughtSince) refuse("TI.Refused.respiteOver");
}

export function rollRespiteDie(state: State): Result {
  if (!respiteDiceLeft(state)) refuse("TI.Refused.noRespiteDice");
  return changed(state, { respite: { ...state.respite, dice: state.respite.dice + 1 } });
}

export const respiteGain = (state: State, face: number, pool: "hp" | "mp"): { hp?: number; mp?: number } =>
  isOn(state, "respiteGivesBoth") ? { hp: face, mp: face } : { [pool]: face };

/** Wounds and soul pieces stay. */
export function recover(state: State): Result {
  if (state.life.state === "dead") return changed(state, {}, publicLine("TI.Fact.alreadyDead"));
  requirePeace(state);
  const fresh: State = {
    ...state,
    life: { state: "up" },
    respite: { dice: 0, day: null, foughtSince: false },
    favorsCast: 0,
  };
  return inOrder(
    fresh,
    endBriefConditions,
    (next) => heal(next, { hp: next.hp.max, mp: next.mp.max }),
    (next) => changed(next, {}, publicLine("TI.Fact.recovered")),
  );
}
