/** The forecast, as an encounter's sheet shows it. */
import { activeGame, gameOf } from "../../config/index.ts";
import {
  BETWEEN_SIDES,
  type FightReport,
  forecastFrom,
  NEAR_ENOUGH,
  ROUNDS_OF_SUPPORT,
  sharesOf,
} from "../../engine/index.ts";
import { CHALLENGES, clamp, lengthText, LIMITS, percentOf, range, sum } from "../../rules/index.ts";
import { localize, localizeText } from "../../utils/index.ts";
import { tokenOn } from "../forecast/battlefield.ts";
import { USUAL_RUN } from "../forecast/run.ts";
import type { PreparedFight } from "../forecast/sides.ts";
import { isUnique, livingIn } from "./line-up.ts";
import type { Plan, Run } from "./planner.ts";

const CHART_HEIGHT = 40;
/** The chart has a bar for each round up to this one, which also holds the longer fights. */
const LAST_BAR = 12;
const TONES = {
  win: "good",
  anyDown: "even",
  anyDead: "bad",
  anyFled: "even",
  stalemate: "even",
  allDown: "bad",
} as const;
/** These have a bar only where they happen. */
const RARE = ["anyFled", "stalemate", "allDown"];

/** A forecast is good to about three points, so it has no decimals. Only a certainty reads 0% or 100%. */
export function percent(share: number): string {
  const shown = share > 0 && share < 1 ? clamp(share, 0.01, 0.99) : share;
  return shown.toLocaleString(game.i18n.lang, { style: "percent" });
}

function lengthsOf(reports: readonly FightReport[]): object[] {
  const counts = range(LAST_BAR).map((index) => {
    const ended = reports.filter(({ rounds }) => Math.min(Math.max(rounds, 1), LAST_BAR) === index + 1);
    return { all: ended.length, won: ended.filter(({ win }) => win).length };
  });
  const scale = CHART_HEIGHT / Math.max(...counts.map(({ all }) => all));
  return counts.map(({ all, won }, x) => ({
    x,
    y: CHART_HEIGHT - all * scale,
    height: all * scale,
    wonY: CHART_HEIGHT - won * scale,
    wonHeight: won * scale,
  }));
}

function chartOf({ party }: Plan, reports: readonly FightReport[]): object {
  const forecast = forecastFrom(reports);
  const members = sharesOf(reports, "party")
    .map((shares, index) => ({ ...shares, name: party[index]?.parent.name ?? "" }))
    .sort((a, b) => b.drops - a.drops);
  const [weakest] = members;
  return {
    chances: Object.entries(TONES).flatMap(([key, tone]) => {
      const share = forecast[key as keyof typeof TONES];
      if (!share && RARE.includes(key)) return [];
      return { label: localize(`KERNEL.Forecast.Chance.${key}`), text: percent(share), width: 100 * share, tone };
    }),
    summary: [
      localize("KERNEL.Encounter.rounds", { count: Math.round(forecast.rounds) }),
      weakest?.drops ? localize("KERNEL.Encounter.dropsMost", { name: weakest.name }) : "",
    ].join(" "),
    members: members.map(({ name, drops, harm }) => ({ name, drops: percent(drops), harm: percent(harm) })),
    rounds: forecast.rounds.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 }),
    lastBar: LAST_BAR,
    bars: lengthsOf(reports),
  };
}

/** Each row's share of the damage that the foes deal. */
export function harmOfRows({ rows }: Plan, reports: readonly FightReport[]): number[] {
  const shares = sharesOf(reports, "foes").map(({ harm }) => harm);
  return shares.length ? rows.map((row) => sum(shares.splice(0, livingIn(row)))) : [];
}

/** Why the odds are not those of the challenge that was chosen, if they are not. */
function verdictOn({ encounter: { challenge, balancedAt }, rows }: Plan, { reports, isDone }: Run): string | undefined {
  if (!challenge || !isDone) return undefined;
  const { win } = forecastFrom(reports);
  // In whole points, as the sheet shows them.
  const gap = percentOf(win, 1) - percentOf(CHALLENGES[challenge], 1);
  if (Math.abs(gap) <= percentOf(NEAR_ENOUGH, 1)) return undefined;
  const others = sum(rows.filter((row) => !isUnique(row)).map(livingIn));
  const isMost = rows.every(isUnique) || sum(rows.map(livingIn)) >= LIMITS.fighters;
  const isLeast = others <= (rows.some(isUnique) ? 0 : 1);
  const cause = gap > 0 && isMost ? "tooWeak" : gap < 0 && isLeast ? "tooStrong" : "tooCoarse";
  const name = localize(`KERNEL.Encounter.Challenge.${challenge}`);
  return localize(`KERNEL.Encounter.Verdict.${win === balancedAt ? cause : "moved"}`, { name });
}

/** Where the fight is, and where those with no token start. */
function groundNote({ scene, party }: Plan): string {
  const distance = localizeText(lengthText(BETWEEN_SIDES, party[0]?.kind.lengthUnit ?? "metres"));
  if (!scene) return localize("KERNEL.Forecast.Ground.openNote", { distance });
  const names = party.filter((one) => !tokenOn(scene, one)).map(({ parent }) => parent.name);
  const absent = names.length ? [localize("KERNEL.Forecast.Ground.noToken", { names: names.join(", ") })] : [];
  return [localize("KERNEL.Forecast.Ground.sceneNote", { name: scene.name }), ...absent].join(" ");
}

export function oddsView(plan: Plan, fight: PreparedFight, run: Run): object {
  const { language } = gameOf(plan.encounter.parent) ?? activeGame();
  const { reports, isDone } = run;
  return {
    groundNote: groundNote(plan),
    chart: reports.length > 0 && chartOf(plan, reports),
    verdict: verdictOn(plan, run),
    isRunning: !isDone,
    progress: percentOf(reports.length, USUAL_RUN.fights),
    method: localize("KERNEL.Forecast.method", { fights: USUAL_RUN.fights.toLocaleString(game.i18n.lang) }),
    choices: localize("KERNEL.Forecast.choices", { rounds: ROUNDS_OF_SUPPORT }),
    tactics: localize(`${language}.Forecast.tactics`),
    leftOut: localize(`${language}.Forecast.leftOut`),
    unused: fight.leftOut.length > 0 && localize("KERNEL.Forecast.unused", { names: fight.leftOut.join(", ") }),
  };
}
