import { say, words } from "../../../kernel/language.ts";
import { duration } from "../../../kernel/rules/duration.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { isOneOf } from "../../../kernel/rules/values.ts";
import { inputFor } from "../../../kernel/sheets/input.ts";
import { actionPips, barView, figureView, groupsView, statView } from "../../../kernel/sheets/views.ts";
import { now } from "../../../kernel/table/clock.ts";
import { type Adventurer, Foe } from "../models/adventurer.ts";
import { defenseFigure, type Figure, poolFigure, resistanceFigure, speedFigure } from "../models/figures.ts";
import { statName, STATS } from "../rules/character.ts";
import { rankOf, respiteDiceLeft } from "../rules/downtime.ts";
import { conditionName } from "../rules/health.ts";
import { type Boon, CONDITIONS, LEVELLED, poolName } from "../rules/state.ts";
import { ACTIONS, actionsAllowed } from "../rules/turn.ts";

export function headerView(adventurer: Adventurer): object {
  const { class: calling, magic, level, limits } = adventurer;
  const figure = (key: string, { total, parts }: Figure): object => figureView(`TI.Sheet.${key}`, total, parts);
  const about =
    adventurer instanceof Foe
      ? [words(`TI.Size.${adventurer.size}`), adventurer.classifier, words(`TI.Rank.${adventurer.difficulty}`)]
      : [
          calling && words(`TI.Class.${calling}`),
          magic && words(`TI.Magic.${magic}`),
          words("TI.Tag.level", { level }),
          words(`TI.Rank.${rankOf(level)}`),
        ];
  return {
    about: about.filter(Boolean),
    bars: (["hp", "mp"] as const).map((pool) =>
      barView(pool, poolName(pool), adventurer[pool].value, adventurer[pool].max, poolFigure(adventurer, pool).parts),
    ),
    figures: [
      figure("defense", defenseFigure(adventurer)),
      figure("resistance", resistanceFigure(adventurer)),
      figure("speed", speedFigure(adventurer)),
    ],
    counts: limits.souls
      ? [{ ...inputFor(adventurer, "souls"), short: words("TI.Sheet.souls", { max: limits.souls }) }]
      : [],
  };
}

function boonText({ rune, lasts, turns, until, holds }: Boon): string {
  if (holds) return words("TI.LastsLine.held");
  const length =
    until === null
      ? words(`TI.LastsLine.${lasts || "open"}`, { turns })
      : words("TI.LastsLine.until", { time: duration(until - now()) });
  return rune === undefined ? length : words("TI.LastsLine.rune", { mp: rune, length });
}

export function playView(adventurer: Adventurer, shortcut: (roll: string, name: string) => string): object {
  const state = adventurer.state();
  const { favors, activeRunes } = adventurer.limits;
  const allowed = actionsAllowed(state);
  const presence = adventurer.stats.presence.total;
  const resources = [
    phrase("TI.Tag.respiteDice", { left: respiteDiceLeft(state) }),
    presence && phrase("TI.Tag.crit", { presence }),
    favors && phrase("TI.Fact.favors", { left: Math.max(0, favors - state.favorsCast) }),
    activeRunes &&
      phrase("TI.Tag.runes", { active: state.boons.filter(({ rune }) => rune !== undefined).length, max: activeRunes }),
    adventurer.has("enGuarde") && phrase(state.enGuardeUsed ? "TI.Tag.enGuardeUsed" : "TI.Tag.enGuardeReady"),
  ];
  return {
    isNew: adventurer.kind.isCharacter && !state.class,
    isCharacter: adventurer.kind.isCharacter,
    life: state.life.state !== "up" && words(`TI.LifeLine.${state.life.state}`),
    inFight: Boolean(state.turn.combat),
    actions: ACTIONS.flatMap((kind) => actionPips(kind, allowed[kind], state.turn[kind], "TI")),
    resources: adventurer.kind.isCharacter ? resources.filter((one) => typeof one === "object").map(say) : [],
    conditions: CONDITIONS.filter((key) => state.conditions[key]).map((key) => ({
      key,
      name: say(conditionName(key)),
      effect: words(`TI.ConditionEffect.${key}`),
      input: isOneOf(LEVELLED, key) && inputFor(adventurer, `conditions.${key}`),
    })),
    boons: state.boons.map((boon) => ({ id: boon.id, name: boon.name, text: boonText(boon) })),
    stats: STATS.map((key) => statView(key, statName(key), adventurer.stats[key], shortcut)),
  };
}

export function buildView(adventurer: Adventurer): object {
  const isFoe = adventurer instanceof Foe;
  return groupsView(adventurer, {
    "": isFoe
      ? ["size", "classifier", "difficulty"]
      : ["class", ...(adventurer.class === "bereft" ? [] : ["magic"]), "level", "motivation", "station"],
    "TI.Field.stats.label": STATS.map((stat) => `stats.${stat}.value`),
    "TI.Sheet.auxiliary": [
      "hp.base",
      "mp.base",
      "defense.base",
      "resistance.base",
      "speed.base",
      ...(isFoe ? [] : ["respite.dice", "favorsCast", "enGuardeUsed"]),
    ],
  });
}
