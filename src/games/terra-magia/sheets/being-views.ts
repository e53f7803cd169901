/** The numbers on a character's or an NPC's sheet. */
import { say, words } from "../../../kernel/language.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { inputFor } from "../../../kernel/sheets/input.ts";
import { actionPips, barView, figureView, pips, statView } from "../../../kernel/sheets/views.ts";
import type { Being } from "../models/being.ts";
import { maximumOf } from "../models/maximums.ts";
import { skills } from "../models/settings.ts";
import { ailmentName, isUnconscious, tierOf } from "../rules/ailments.ts";
import { influences, totalOn } from "../rules/modifiers.ts";
import { revivalEffect } from "../rules/revival.ts";
import { AILMENTS, poolName, POOLS } from "../rules/state.ts";
import { MAX_RANK, type Stat, statName, STATS } from "../rules/stats.ts";
import { ACTIONS, actionsAllowed } from "../rules/turn.ts";

export function headerView(being: Being): object {
  const { turn, ailments } = being.state();
  const [allowed, armor] = [actionsAllowed(ailments.exhaustion), being.armorParts()];
  const actions = ACTIONS.flatMap((kind) => actionPips(kind, allowed[kind], turn[kind], "TM"));
  return {
    about: [
      being.race,
      being.age && words("TM.Sheet.age", { age: being.age }),
      words("TM.Sheet.level", { level: being.level }),
    ].filter(Boolean),
    bars: POOLS.map((pool) => {
      const { total, parts, isUnset } = maximumOf(being, pool);
      return barView(
        pool,
        poolName(pool),
        being[pool].value,
        total,
        parts,
        isUnset && !total && being.kind.isCharacter ? phrase("TM.Maximum.unset") : undefined,
      );
    }),
    figures: [
      figureView(
        "TM.ItemField.ar",
        being.armorRating,
        armor.length ? armor : [{ name: phrase("TM.Sheet.noArmor"), value: 0 }],
      ),
    ],
    counts: being.kind.isCharacter
      ? [{ ...inputFor(being, "tokens"), short: words("TM.Sheet.tokens"), do: "tokens" }]
      : [],
    isCharacter: being.kind.isCharacter,
    actions: turn.combat ? actions : [],
  };
}

/** An NPC's sheet lists only the skills that it has ranks in. */
export function statViews(being: Being, shortcut: (roll: string, name: string) => string): object[] {
  const [all, sources] = [skills(), being.sources()];
  const skillView = (stat: Stat, key: string, name: string): object => {
    const rank = being.rank(key);
    const net = rank + totalOn(influences(sources, ["dice"], { stat, skill: key, uses: [] }), "dice");
    const label = words("TM.Sheet.skillDice", { name, rank, net });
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
    ...statView(stat, statName(stat), being.stats[stat], shortcut),
    skills: all
      .filter((skill) => skill.stat === stat && (being.kind.isCharacter || being.rank(skill.key)))
      .map((skill) => skillView(stat, skill.key, say(skill.name))),
  }));
}

export function troubleViews(being: Being): object {
  return {
    ailments: AILMENTS.filter((key) => being.ailments[key]).map((key) => {
      const tier = tierOf(being.ailments[key]);
      const effect = key === "fear" ? "" : words(`TM.AilmentEffect.${key}.${tier}`);
      return {
        key,
        name: say(ailmentName(key)),
        tier: words(`TM.Tier.${tier}`),
        effect,
        input: inputFor(being, `ailments.${key}`),
      };
    }),
    unconscious: being.life.state === "alive" && isUnconscious(being.state()),
    sustained: being.sustained,
    revivals: being.revivals.map((roll) =>
      words("TM.Fact.revivalRoll", { roll, effect: phrase(`TM.Revival.${revivalEffect(roll)}`) }),
    ),
  };
}

/** Edit mode, in the order of a paper sheet, so that Tab alone goes through it. */
export function buildView(being: Being): object {
  const field = (path: string) => inputFor(being, path);
  return {
    identity: ["race", "age", "level"].map(field),
    stats: STATS.map((stat) => ({ ...field(`stats.${stat}.value`), label: say(statName(stat)) })),
    skills: STATS.map((stat) =>
      skills()
        .filter((skill) => skill.stat === stat)
        .map(({ key }) => ({ ...field(`skills.${key}.rank`), value: field(`skills.${key}.rank`).value || "0" })),
    ),
    pools: POOLS.flatMap((pool) => [
      {
        ...field(`${pool}.base`),
        placeholder: words(
          pool === "hp" || !maximumOf(being, pool).isUnset ? "TM.Maximum.byFormula" : "TM.Maximum.typeIt",
        ),
      },
      field(`${pool}.gained`),
      field(`${pool}.sacrificed`),
    ]),
    other: ["ar.natural", "gold", "deathStages"].map(field),
  };
}
