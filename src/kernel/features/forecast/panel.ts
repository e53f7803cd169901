/** The forecast's part of the party window. */
import { activeGame } from "../../config/index.ts";
import type { ActorModel } from "../../data/index.ts";
import { percent } from "../../dice/index.ts";
import { type FightResult, forecastFrom, GAP_IN_LINE, ROUNDS_OF_SUPPORT } from "../../engine/index.ts";
import { catchRefusal, range, Refusal } from "../../rules/index.ts";
import { localize, localizeText } from "../../utils/index.ts";
import { openBrowser } from "../browser/index.ts";
import { LineUp } from "./line-up.ts";
import { playFights, USUAL_RUN } from "./run.ts";
import { type PreparedFight, prepareFight } from "./sides.ts";

const CHART_HEIGHT = 40;
/** The chart has a bar for each round up to this one, which also holds the longer fights. */
const LAST_BAR = 12;
const TONES = { win: "good", anyDown: "even", allDown: "bad", anyDead: "bad" } as const;

function chartOf(results: FightResult[]): object {
  const forecast = forecastFrom(results);
  const counts = range(LAST_BAR).map((index) => {
    const ended = results.filter(({ rounds }) => Math.min(Math.max(rounds, 1), LAST_BAR) === index + 1);
    return { all: ended.length, won: ended.filter(({ win }) => win).length };
  });
  const scale = CHART_HEIGHT / Math.max(...counts.map(({ all }) => all));
  return {
    chances: Object.entries(TONES).map(([key, tone]) => {
      const share = forecast[key as keyof typeof TONES];
      return { label: localize(`KERNEL.Forecast.Chance.${key}`), text: percent(share), width: 100 * share, tone };
    }),
    rounds: forecast.rounds.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 }),
    lastBar: LAST_BAR,
    bars: counts.map(({ all, won }, x) => ({
      x,
      y: CHART_HEIGHT - all * scale,
      height: all * scale,
      wonY: CHART_HEIGHT - won * scale,
      wonHeight: won * scale,
    })),
  };
}

export class ForecastPanel {
  readonly lineUp = new LineUp();
  readonly #redraw: () => unknown;
  /** The fighters that the newest run is for, and the chart of the last run that ended. */
  #wanted = "";
  #shown: { fighters: string; chart: object } | undefined;

  constructor(redraw: () => unknown) {
    this.#redraw = redraw;
  }

  browse(): Promise<void> {
    const types = Object.entries(activeGame().actors).flatMap(([type, { model }]) =>
      model.isCharacter || model.isPlace ? [] : type,
    );
    const pickActor = (foe: ActorModel): unknown => {
      this.lineUp.add(foe);
      return this.#redraw();
    };
    return openBrowser({ game: activeGame(), types, isNarrow: true, pickActor });
  }

  async #run(fight: PreparedFight, fighters: string): Promise<void> {
    this.#wanted = fighters;
    const results = await playFights(fight, USUAL_RUN, () => this.#wanted === fighters);
    if (this.#wanted !== fighters) return;
    this.#shown = { fighters, chart: chartOf(results) };
    await this.#redraw();
  }

  /** Starts a new run whenever anything that bears on the fight has changed. */
  async context(party: ActorModel[]): Promise<object> {
    const { forecaster, language } = activeGame();
    const rules = await forecaster?.();
    const fight = catchRefusal(() => rules && prepareFight(rules, party, this.lineUp.foes));
    const rows = this.lineUp.rows.map(({ pattern, tokens, toPlace }) => {
      const { uuid, name, img } = pattern;
      return { uuid, name, img, count: tokens.length + toPlace };
    });
    if (!fight || fight instanceof Refusal) {
      [this.#wanted, this.#shown] = ["", undefined];
      return { rows, problem: fight && localizeText(fight.text) };
    }
    const fighters = JSON.stringify([fight.setup.party, fight.setup.foes]);
    if (fighters !== this.#wanted) void this.#run(fight, fighters);
    return {
      rows,
      chart: this.#shown?.chart,
      isRunning: this.#shown?.fighters !== fighters,
      method: localize("KERNEL.Forecast.method", { fights: USUAL_RUN.fights.toLocaleString(game.i18n.lang) }),
      tactics: localize(`${language}.Forecast.tactics`, { gap: GAP_IN_LINE, rounds: ROUNDS_OF_SUPPORT }),
      leftOut: localize(`${language}.Forecast.leftOut`),
      unused: fight.leftOut.length > 0 && localize("KERNEL.Forecast.unused", { names: fight.leftOut.join(", ") }),
    };
  }
}
