/** The forecast's part of the party window. */
import { activeGame } from "../../config/index.ts";
import type { ActorModel } from "../../data/index.ts";
import { percent } from "../../dice/index.ts";
import { BETWEEN_SIDES, type FightResult, forecastFrom, ROUNDS_OF_SUPPORT } from "../../engine/index.ts";
import { catchRefusal, lengthText, percentOf, range, Refusal, refuse } from "../../rules/index.ts";
import { localize, localizeText } from "../../utils/index.ts";
import { openBrowser } from "../browser/index.ts";
import { tokenOn } from "./battlefield.ts";
import { LineUp } from "./line-up.ts";
import { playFights, USUAL_RUN } from "./run.ts";
import { type PreparedFight, prepareFight } from "./sides.ts";

const CHART_HEIGHT = 40;
/** The chart has a bar for each round up to this one, which also holds the longer fights. */
const LAST_BAR = 12;
const TONES = {
  win: "good",
  anyDown: "even",
  allDown: "bad",
  anyDead: "bad",
  anyFled: "even",
  stalemate: "even",
} as const;
/** These have a bar only where they happen. */
const RARE = ["anyFled", "stalemate"];

/** A long run shows how far it has got this often. */
const PROGRESS_MILLISECONDS = 400;

function chartOf(results: FightResult[]): object {
  const forecast = forecastFrom(results);
  const counts = range(LAST_BAR).map((index) => {
    const ended = results.filter(({ rounds }) => Math.min(Math.max(rounds, 1), LAST_BAR) === index + 1);
    return { all: ended.length, won: ended.filter(({ win }) => win).length };
  });
  const scale = CHART_HEIGHT / Math.max(...counts.map(({ all }) => all));
  return {
    chances: Object.entries(TONES).flatMap(([key, tone]) => {
      const share = forecast[key as keyof typeof TONES];
      if (!share && RARE.includes(key)) return [];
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

/** All that a run's result hangs on, apart from the walls. */
const keyOf = ({ setup: { party, foes, battlefield } }: PreparedFight): string =>
  JSON.stringify([party, foes, battlefield?.party, battlefield?.foes]);

/** What says where the fight is, and where those with no token start. */
function groundNote(scene: Scene | undefined, fighters: ActorModel[]): string {
  const [first] = fighters;
  const distance = localizeText(lengthText(BETWEEN_SIDES, first?.kind.lengthUnit ?? "metres"));
  if (!scene) return localize("KERNEL.Forecast.Ground.openNote", { distance });
  const names = [...new Set(fighters.filter((one) => !tokenOn(scene, one)).map(({ parent }) => parent.name))];
  const absent = names.length ? [localize("KERNEL.Forecast.Ground.noToken", { names: names.join(", ") })] : [];
  return [localize("KERNEL.Forecast.Ground.sceneNote", { name: scene.name }), ...absent].join(" ");
}

interface Run {
  key: string;
  terrain: object | undefined;
  played: number;
  isDone: boolean;
}

export class ForecastPanel {
  readonly lineUp = new LineUp();
  isOnScene = false;
  readonly #redraw: () => unknown;
  /** The newest run, and the chart of the last one that ended. */
  #run: Run | undefined;
  #chart: object | undefined;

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

  /** Drops the run that is under way. */
  stop(): void {
    if (!this.#run?.isDone) this.#run = undefined;
  }

  async #play(fight: PreparedFight, run: Run): Promise<void> {
    let shownAt = performance.now();
    const results = await playFights(fight, USUAL_RUN, (played) => {
      if (this.#run !== run) return false;
      if (performance.now() < shownAt + PROGRESS_MILLISECONDS) return true;
      shownAt = performance.now();
      run.played = played;
      void this.#redraw();
      return true;
    });
    if (this.#run !== run) return;
    run.isDone = true;
    this.#chart = chartOf(results);
    await this.#redraw();
  }

  /** Starts a new run whenever anything that bears on the fight has changed. */
  #runOf(fight: PreparedFight): Run {
    const key = keyOf(fight);
    const terrain = fight.setup.battlefield?.ground.terrain;
    if (this.#run?.key === key && this.#run.terrain === terrain) return this.#run;
    const run = (this.#run = { key, terrain, played: 0, isDone: false });
    void this.#play(fight, run);
    return run;
  }

  async context(party: ActorModel[]): Promise<object> {
    const { forecaster, language } = activeGame();
    const rules = await forecaster?.();
    const { foes } = this.lineUp;
    const scene = (this.isOnScene && canvas.scene) || undefined;
    const fight = catchRefusal(() => {
      if (this.isOnScene && !scene) refuse("KERNEL.Forecast.noScene");
      return rules && prepareFight(rules, party, foes, scene);
    });
    const grounds = ["open", "scene"].map((key) => ({
      key,
      label: localize(`KERNEL.Forecast.Ground.${key}`),
      isChosen: this.isOnScene === (key === "scene"),
    }));
    const rows = this.lineUp.rows.map(({ pattern, tokens, toPlace }) => {
      const { uuid, name, img } = pattern;
      return { uuid, name, img, count: tokens.length + toPlace };
    });
    if (!fight || fight instanceof Refusal) {
      this.#run = undefined;
      this.#chart = undefined;
      return { rows, grounds, problem: fight && localizeText(fight.text) };
    }
    const { played, isDone } = this.#runOf(fight);
    return {
      rows,
      grounds,
      groundNote: groundNote(scene, [...party, ...foes]),
      chart: this.#chart,
      isRunning: !isDone,
      progress: !isDone && percentOf(played, USUAL_RUN.fights),
      method: localize("KERNEL.Forecast.method", { fights: USUAL_RUN.fights.toLocaleString(game.i18n.lang) }),
      choices: localize("KERNEL.Forecast.choices", { rounds: ROUNDS_OF_SUPPORT }),
      tactics: localize(`${language}.Forecast.tactics`),
      leftOut: localize(`${language}.Forecast.leftOut`),
      unused: fight.leftOut.length > 0 && localize("KERNEL.Forecast.unused", { names: fight.leftOut.join(", ") }),
    };
  }
}
