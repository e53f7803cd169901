/** The numbers on a character's or an NPC's sheet. */
import { inputFor } from "../../../../kernel/applications/index.ts";
import { type FieldPath, plain, sharesOfStat } from "../../../../kernel/data/index.ts";
import { effectsOf } from "../../../../kernel/engine/index.ts";
import { addedTerm, i18nText, signed } from "../../../../kernel/rules/index.ts";
import {
  barView,
  control,
  figureView,
  type HeaderContext,
  itemStatus,
  pips,
  type StatContext,
  type StatusContext,
  statView,
} from "../../../../kernel/sheets/index.ts";
import { iconPath, localize, localizeText } from "../../../../kernel/utils/index.ts";
import { statuses } from "../../actions/statuses.ts";
import type { CreatureModel } from "../../data/actor/creature.ts";
import { maximumOf } from "../../data/actor/maximums.ts";
import { lifeText } from "../../data/actor/summary.ts";
import { InjuryModel } from "../../data/item/traits.ts";
import { growth, skills } from "../../data/settings.ts";
import { ailmentName, isUnconscious, tierOf } from "../../rules/ailments.ts";
import { modifiersOn, scopeOf } from "../../rules/creature.ts";
import { influences, totalOn } from "../../rules/modifiers.ts";
import { revivalEffect } from "../../rules/revival.ts";
import { type Ailment, AILMENTS, poolName, POOLS } from "../../rules/state.ts";
import { MAX_RANK, type Stat, statName, STATS } from "../../rules/stats.ts";

export function headerView(creature: CreatureModel): HeaderContext {
  const armor = creature.armorParts();
  return {
    about: [
      creature.size === "medium" ? "" : localize(`KERNEL.Size.${creature.size}`),
      creature.raceName,
      creature.age ? localize("TM.Sheet.age", { age: creature.age }) : "",
      localize("TM.Sheet.level", { level: creature.level }),
      creature.xp && growth.get().xp ? localize("TM.Growth.xpOf", { xp: creature.xp, cost: growth.get().xp }) : "",
    ].filter(Boolean),
    statuses: statusesOf(creature),
    bars: (["vp", "hp", "mp"] as const).map((pool) => {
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
        "TM.Sheet.armor",
        creature.armorRating,
        armor.length ? armor : [{ name: i18nText("TM.Sheet.noArmor"), value: 0 }],
      ),
      figureView("TM.Sheet.speed", creature.movement, creature.speedParts()),
    ],
    counts: creature.kind.isCharacter
      ? [{ ...inputFor(creature, "tokens"), short: localize("TM.Sheet.tokens"), action: "spendTokens" }]
      : [],
  };
}

interface SkillContext {
  key: string;
  name: string;
  label: string;
  pips: boolean[];
  /** "up" or "down" where modifiers change its dice. */
  shift: string;
  amount: string;
  drag: string;
}

/** An NPC's sheet lists only the skills that it has ranks in. */
export function statViews(
  creature: CreatureModel,
  shortcut: (roll: string, name: string) => string,
): (StatContext & { skills: SkillContext[] })[] {
  const all = skills();
  const own = plain(creature);
  const rows = modifiersOn(own, ["dice"]);
  const scope = scopeOf(own);
  const rankOf = (key: string): number => own.traits.skills[key]?.rank ?? 0;
  const skillView = (stat: Stat, key: string, name: string): SkillContext => {
    const rank = rankOf(key);
    const net = rank + totalOn(influences(rows, { stat, skill: key, uses: [] }), "dice");
    const label = localize("TM.Sheet.skillDice", { name, rank, net });
    return {
      key,
      name,
      label,
      pips: pips(rank, MAX_RANK),
      shift: ["down", "", "up"][Math.sign(net - rank) + 1] ?? "",
      amount: signed(scope[stat]) + addedTerm(net, "d4").replaceAll(" ", ""),
      drag: shortcut(`skill:${key}`, name),
    };
  };
  return STATS.map((stat) => ({
    ...statView(stat, statName(stat), creature.stats[stat], shortcut, sharesOfStat(creature, stat)),
    skills: all
      .filter((skill) => skill.stat === stat && (creature.kind.isCharacter || rankOf(skill.key)))
      .map((skill) => skillView(stat, skill.key, localizeText(skill.name))),
  }));
}

function ailmentStatus(creature: CreatureModel, key: Ailment): StatusContext {
  const tier = tierOf(creature.ailments[key]);
  const name = localize(`TM.Tier.${tier}`);
  return {
    key,
    name: localizeText(ailmentName(key)),
    detail:
      key === "fear"
        ? name
        : localize("KERNEL.Sheet.control", { label: name, name: localize(`TM.AilmentEffect.${key}.${tier}`) }),
    img: statuses.find(({ id }) => id === key)?.img,
    tint: "harm",
    input: inputFor(creature, `ailments.${key}`),
  };
}

function statusesOf(creature: CreatureModel): StatusContext[] {
  const state = creature.state();
  const down = lifeText(state) || (isUnconscious(state) && i18nText("TM.Sheet.unconscious"));
  // A spell that keeps a summon is listed by the summon's effect.
  const summoning = effectsOf(state).flatMap(({ sources }) =>
    sources.flatMap((one) => (one.summoned ? one.casting : [])),
  );
  const icon = statuses.find(({ id }) => id === (state.life.state === "alive" ? "unconscious" : state.life.state));
  return [
    ...(down ? [{ key: "life", name: localizeText(down), detail: "", img: icon?.img, tint: "harm" }] : []),
    ...AILMENTS.filter((key) => state.ailments[key]).map((key) => ailmentStatus(creature, key)),
    ...creature.itemsOf(InjuryModel).map((injury) => itemStatus(injury, Boolean(injury.ailment || injury.action))),
    ...state.sustained
      .filter(({ id }) => !summoning.includes(id))
      .map(({ id, name }) => ({
        key: id,
        name,
        detail: localize("TM.Tag.sustained"),
        img: iconPath("magic/magic-swirl"),
        tint: "",
        controls: [control("stopSustaining", "KERNEL.end", "xmark")],
      })),
  ];
}

export const revivalLines = ({ revivals }: CreatureModel): string[] =>
  revivals.map((roll) =>
    localize("TM.Fact.revivalRoll", { roll, effect: i18nText(`TM.Revival.${revivalEffect(roll)}`) }),
  );

/** Edit mode, in the order of a paper sheet, so that Tab alone goes through it. */
export function buildView(creature: CreatureModel): object {
  const field = (path: FieldPath<CreatureModel>) => inputFor(creature, path);
  return {
    isFoe: !creature.kind.isCharacter,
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
