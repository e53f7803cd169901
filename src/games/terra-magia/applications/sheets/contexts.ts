/** The numbers on a character's or an NPC's sheet. */
import { inputFor } from "../../../../kernel/applications/api/index.ts";
import {
  type ActionPip,
  actionPips,
  barView,
  figureView,
  type HeaderContext,
  pips,
  statView,
} from "../../../../kernel/applications/sheets/index.ts";
import type { FieldPath } from "../../../../kernel/data/index.ts";
import { i18nText } from "../../../../kernel/rules/index.ts";
import { localize, localizeText } from "../../../../kernel/utils/index.ts";
import type { CreatureModel } from "../../data/actor/creature.ts";
import { maximumOf } from "../../data/actor/maximums.ts";
import { skills } from "../../data/settings.ts";
import { ailmentName, isUnconscious, tierOf } from "../../rules/ailments.ts";
import { influences, totalOn } from "../../rules/modifiers.ts";
import { revivalEffect } from "../../rules/revival.ts";
import { AILMENTS, poolName, POOLS } from "../../rules/state.ts";
import { MAX_RANK, type Stat, statName, STATS } from "../../rules/stats.ts";
import { ACTIONS, actionsAllowed } from "../../rules/turn.ts";

export function turnView(creature: CreatureModel): { isCharacter: boolean; actions: ActionPip[] } {
  const { turn, ailments } = creature.state();
  const allowed = actionsAllowed(ailments.exhaustion);
  return {
    isCharacter: creature.kind.isCharacter,
    actions: turn.combat ? ACTIONS.flatMap((kind) => actionPips(kind, allowed[kind], turn[kind], "TM")) : [],
  };
}

export function headerView(creature: CreatureModel): HeaderContext {
  const armor = creature.armorParts();
  return {
    about: [
      creature.race,
      creature.age ? localize("TM.Sheet.age", { age: creature.age }) : "",
      localize("TM.Sheet.level", { level: creature.level }),
    ].filter(Boolean),
    bars: POOLS.map((pool) => {
      const { total, parts, isUnset } = maximumOf(creature, pool);
      return barView(
        pool,
        poolName(pool),
        creature[pool].value,
        total,
        parts,
        isUnset && !total && creature.kind.isCharacter ? i18nText("TM.Maximum.unset") : undefined,
      );
    }),
    figures: [
      figureView(
        "TM.Item.FIELDS.ar.label",
        creature.armorRating,
        armor.length ? armor : [{ name: i18nText("TM.Sheet.noArmor"), value: 0 }],
      ),
    ],
    counts: creature.kind.isCharacter
      ? [{ ...inputFor(creature, "tokens"), short: localize("TM.Sheet.tokens"), action: "spendTokens" }]
      : [],
  };
}

/** An NPC's sheet lists only the skills that it has ranks in. */
export function statViews(creature: CreatureModel, shortcut: (roll: string, name: string) => string): object[] {
  const [all, sources] = [skills(), creature.sources()];
  const skillView = (stat: Stat, key: string, name: string): object => {
    const rank = creature.rank(key);
    const net = rank + totalOn(influences(sources, ["dice"], { stat, skill: key, uses: [] }), "dice");
    const label = localize("TM.Sheet.skillDice", { name, rank, net });
    return {
      key,
      name,
      label,
      pips: pips(rank, MAX_RANK),
      shift: net === rank ? "" : net < rank ? "down" : "up",
      drag: shortcut(`skill:${key}`, name),
    };
  };
  return STATS.map((stat) => ({
    ...statView(stat, statName(stat), creature.stats[stat], shortcut),
    skills: all
      .filter((skill) => skill.stat === stat && (creature.kind.isCharacter || creature.rank(skill.key)))
      .map((skill) => skillView(stat, skill.key, localizeText(skill.name))),
  }));
}

export function troubleViews(creature: CreatureModel): object {
  return {
    ailments: AILMENTS.filter((key) => creature.ailments[key]).map((key) => {
      const tier = tierOf(creature.ailments[key]);
      const effect = key === "fear" ? "" : localize(`TM.AilmentEffect.${key}.${tier}`);
      return {
        key,
        name: localizeText(ailmentName(key)),
        tier: localize(`TM.Tier.${tier}`),
        effect,
        input: inputFor(creature, `ailments.${key}`),
      };
    }),
    unconscious: creature.life.state === "alive" && isUnconscious(creature.state()),
    sustained: creature.sustained,
    revivals: creature.revivals.map((roll) =>
      localize("TM.Fact.revivalRoll", { roll, effect: i18nText(`TM.Revival.${revivalEffect(roll)}`) }),
    ),
  };
}

/** Edit mode, in the order of a paper sheet, so that Tab alone goes through it. */
export function buildView(creature: CreatureModel): object {
  const field = (path: FieldPath<CreatureModel>) => inputFor(creature, path);
  return {
    stats: STATS.map((stat) => ({ ...field(`stats.${stat}.value`), label: localizeText(statName(stat)) })),
    skills: STATS.map((stat) =>
      skills()
        .filter((skill) => skill.stat === stat)
        .map(({ key }) => ({ ...field(`skills.${key}.rank`), value: field(`skills.${key}.rank`).value || "0" })),
    ),
    pools: POOLS.flatMap((pool) => [
      {
        ...field(`${pool}.base`),
        placeholder: localize(
          pool === "hp" || !maximumOf(creature, pool).isUnset ? "TM.Maximum.byFormula" : "TM.Maximum.typeIt",
        ),
      },
      field(`${pool}.gained`),
      field(`${pool}.sacrificed`),
    ]),
  };
}
