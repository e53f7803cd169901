import { inputFor } from "../../../../kernel/applications/api/index.ts";
import {
  actionPips,
  barView,
  type FigureContext,
  figureView,
  type HeaderContext,
  statView,
} from "../../../../kernel/applications/sheets/index.ts";
import { duration, i18nText, isOneOf } from "../../../../kernel/rules/index.ts";
import { localize, localizeText, now } from "../../../../kernel/utils/index.ts";
import { FoeModel, type TitanActorModel } from "../../data/actor/creature.ts";
import { defenseFigure, type Figure, poolFigure, resistanceFigure, speedFigure } from "../../data/actor/figures.ts";
import { statName, STATS } from "../../rules/character.ts";
import { rankOf, respiteDiceLeft } from "../../rules/downtime.ts";
import { conditionName } from "../../rules/health.ts";
import { type Boon, CONDITIONS, LEVELLED, poolName } from "../../rules/state.ts";
import { ACTIONS, actionsAllowed } from "../../rules/turn.ts";

export function headerView(creature: TitanActorModel): HeaderContext {
  const { class: characterClass, magic, level, limits } = creature;
  const figure = (key: string, { total, parts }: Figure): FigureContext => figureView(`TI.Sheet.${key}`, total, parts);
  const about =
    creature instanceof FoeModel
      ? [localize(`TI.Size.${creature.size}`), creature.classifier, localize(`TI.Rank.${creature.difficulty}`)]
      : [
          characterClass && localize(`TI.Class.${characterClass}`),
          magic && localize(`TI.Magic.${magic}`),
          localize("TI.Tag.level", { level }),
          localize(`TI.Rank.${rankOf(level)}`),
        ];
  return {
    about: about.filter(Boolean),
    bars: (["hp", "mp"] as const).map((pool) =>
      barView(pool, poolName(pool), creature[pool].value, creature[pool].max, poolFigure(creature, pool).parts),
    ),
    figures: [
      figure("defense", defenseFigure(creature)),
      figure("resistance", resistanceFigure(creature)),
      figure("speed", speedFigure(creature)),
    ],
    counts: limits.souls
      ? [{ ...inputFor(creature, "souls"), short: localize("TI.Sheet.souls", { max: limits.souls }) }]
      : [],
  };
}

function boonText({ rune, lasts, turns, until, holds }: Boon): string {
  if (holds) return localize("TI.LastsLine.held");
  const length =
    until === null
      ? localize(`TI.LastsLine.${lasts || "open"}`, { turns })
      : localize("TI.LastsLine.until", { time: duration(until - now()) });
  return rune === undefined ? length : localize("TI.LastsLine.rune", { mp: rune, length });
}

export function playView(creature: TitanActorModel, shortcut: (roll: string, name: string) => string): object {
  const state = creature.state();
  const { favors, activeRunes } = creature.limits;
  const allowed = actionsAllowed(state);
  const presence = creature.stats.presence.total;
  const resources = [
    i18nText("TI.Tag.respiteDice", { left: respiteDiceLeft(state) }),
    presence && i18nText("TI.Tag.crit", { presence }),
    favors && i18nText("TI.Fact.favors", { left: Math.max(0, favors - state.favorsCast) }),
    activeRunes &&
      i18nText("TI.Tag.runes", {
        active: state.boons.filter(({ rune }) => rune !== undefined).length,
        max: activeRunes,
      }),
    creature.has("enGuarde") && i18nText(state.enGuardeUsed ? "TI.Tag.enGuardeUsed" : "TI.Tag.enGuardeReady"),
  ];
  return {
    isNew: creature.kind.isCharacter && !state.class,
    isCharacter: creature.kind.isCharacter,
    life: state.life.state !== "up" && localize(`TI.LifeLine.${state.life.state}`),
    inFight: Boolean(state.turn.combat),
    actions: ACTIONS.flatMap((kind) => actionPips(kind, allowed[kind], state.turn[kind], "TI")),
    resources: creature.kind.isCharacter ? resources.filter((one) => typeof one === "object").map(localizeText) : [],
    conditions: CONDITIONS.filter((key) => state.conditions[key]).map((key) => ({
      key,
      name: localizeText(conditionName(key)),
      effect: localize(`TI.ConditionEffect.${key}`),
      input: isOneOf(LEVELLED, key) && inputFor(creature, `conditions.${key}`),
    })),
    boons: state.boons.map((boon) => ({ id: boon.id, name: boon.name, text: boonText(boon) })),
    stats: STATS.map((key) => statView(key, statName(key), creature.stats[key], shortcut)),
  };
}
