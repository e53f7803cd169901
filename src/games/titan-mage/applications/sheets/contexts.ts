import { inputFor } from "../../../../kernel/applications/index.ts";
import { plain } from "../../../../kernel/data/index.ts";
import { EVENTS, periodOf, sourcesIn, timesFired, triggersIn } from "../../../../kernel/engine/index.ts";
import { i18nText, isOneOf, type Text } from "../../../../kernel/rules/index.ts";
import {
  type ActionPips,
  barView,
  control,
  type FigureContext,
  figureView,
  type HeaderContext,
  itemStatus,
  type StatContext,
  type StatusContext,
  statView,
  turnPips,
} from "../../../../kernel/sheets/index.ts";
import { localize, localizeText } from "../../../../kernel/utils/index.ts";
import { statuses } from "../../actions/statuses.ts";
import { FoeModel, statusId, type TitanActorModel } from "../../data/actor/creature.ts";
import { defenseFigure, type Figure, poolFigure, resistanceFigure, speedFigure } from "../../data/actor/figures.ts";
import { WoundModel } from "../../data/item/items.ts";
import { statName, STATS } from "../../rules/character.ts";
import { rankOf, respiteDiceLeft } from "../../rules/downtime.ts";
import { conditionName } from "../../rules/health.ts";
import { activeRunes } from "../../rules/magic.ts";
import { CONDITIONS, LEVELLED, poolName, type State } from "../../rules/state.ts";
import { critOf } from "../../rules/weapon-attack.ts";

export function headerView(creature: TitanActorModel): HeaderContext {
  const { class: characterClass, magic, level, limits } = creature;
  const figure = (key: string, { total, parts }: Figure): FigureContext => figureView(`TI.Sheet.${key}`, total, parts);
  const about =
    creature instanceof FoeModel
      ? [
          localize(`TI.Size.${creature.size}`),
          creature.classifier,
          localize(`TI.Rank.${creature.difficulty}`),
          localize("TI.Tag.level", { level }),
        ]
      : [
          characterClass && localize(`TI.Class.${characterClass}`),
          magic && localize(`TI.Magic.${magic}`),
          localize("TI.Tag.level", { level }),
          localize(`TI.Rank.${rankOf(level)}`),
        ];
  return {
    about: about.filter(Boolean),
    statuses: statusesOf(creature),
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

function statusesOf(creature: TitanActorModel): StatusContext[] {
  const { life, conditions } = creature;
  const iconOf = (key: string): string | undefined =>
    statuses.find(({ id }) => id === key || id === statusId(key))?.img;
  const down = life.state !== "up" && {
    key: "life",
    name: localize(`TI.Life.${life.state}`),
    detail: localize(`TI.LifeLine.${life.state}`),
    img: iconOf(life.state),
    tint: "harm",
  };
  return [
    ...(down ? [down] : []),
    ...CONDITIONS.filter((key) => conditions[key]).map((key) => ({
      key,
      name: localizeText(conditionName(key)),
      detail: localize(`TI.ConditionEffect.${key}`),
      img: iconOf(key),
      tint: "harm",
      input: isOneOf(LEVELLED, key) ? inputFor(creature, `conditions.${key}`) : undefined,
      controls: [control("endCondition", "KERNEL.end", "xmark")],
    })),
    ...creature.itemsOf(WoundModel).map((wound) => itemStatus(wound)),
  ];
}

interface PlayContext {
  isCharacter: boolean;
  inFight: boolean;
  actions: ActionPips[];
  resources: string[];
  stats: StatContext[];
}

/** How often each trigger that returns with a rest can still fire. */
const restedTriggers = (state: State): Text[] =>
  EVENTS.flatMap((on) => triggersIn(sourcesIn(state), on)).flatMap((held) => {
    const { uses, per } = held.trigger.limit;
    const period = per === "rest" && periodOf(held, undefined);
    return period
      ? i18nText("TI.Tag.timesLeft", { name: held.name, left: Math.max(0, uses - timesFired(state, period)) })
      : [];
  });

export function playView(creature: TitanActorModel, shortcut: (roll: string, name: string) => string): PlayContext {
  const state = creature.state();
  const { favors, activeRunes: mostRunes } = creature.limits;

  const { presence } = critOf(plain(creature));
  const resources = [
    i18nText("TI.Tag.respiteDice", { left: respiteDiceLeft(state) }),
    presence && i18nText("TI.Tag.crit", { presence }),
    favors && i18nText("TI.Fact.favors", { left: Math.max(0, favors - state.favorsCast) }),
    mostRunes &&
      i18nText("TI.Tag.runes", {
        active: activeRunes(state).length,
        max: mostRunes,
      }),
    ...restedTriggers(state),
  ];
  return {
    isCharacter: creature.kind.isCharacter,

    inFight: Boolean(state.turn.combat),
    actions: turnPips(creature),
    resources: creature.kind.isCharacter ? resources.filter((one) => typeof one === "object").map(localizeText) : [],
    stats: STATS.map((key) => statView(key, statName(key), creature.stats[key], shortcut)),
  };
}
