/** An attack with a weapon, or with bare hands. */
import {
  change,
  effectsOf,
  inflictedBy,
  type RuleSource,
  spendCharge,
  type Use,
} from "../../../kernel/engine/index.ts";
import { i18nText, inOrder, isOneOf, range, type Reason, refuse, sum } from "../../../kernel/rules/index.ts";
import { amountRows, damageWith } from "./amounts.ts";
import { isOn, ruled, ruledReasons } from "./book.ts";
import { useUp } from "./check.ts";
import { inHand, scopeOf, type TitanCreature, weaponsInHand } from "./creature.ts";
import type { Mode } from "./damage.ts";
import { effectsWith, rulesIn } from "./effects.ts";
import { REROLLS } from "./features.ts";
import type { Split } from "./formula.ts";
import { pay } from "./magic.ts";
import type { Lasting } from "./state.ts";
import { spendAction } from "./turn.ts";
import { type AttackOptions, type OwnSteps, splitFor, throwAttack, type TitanMeans, type TitanUse } from "./usage.ts";
import { type Attack, blankUse, requireReach, rowsFor } from "./use-card.ts";

/** It takes two one-handed weapons, or the Block action. */
export const canOffhand = (attacker: TitanCreature, { weapon, sources }: TitanMeans): boolean =>
  weapon?.hands === 1 &&
  (weaponsInHand(attacker).length > 1 ||
    isOn(attacker.state, "offhandAlone", sources) ||
    effectsWith(attacker.state, ({ block }) => block).length > 0);

/** Only the Weapon Attack major action can make more than one. */
export const attacksIn = (
  { state }: TitanCreature,
  { sources }: TitanMeans,
  { offhand, free }: Pick<AttackOptions, "offhand" | "free">,
): number => (offhand || free ? 1 : ruled(state, "attacks", sources));

export const conjuredWeapon = ({ state }: TitanCreature): Lasting | undefined =>
  effectsWith(state, ({ weapon }) => weapon)[0];

export const unarmedDamage = (attacker: TitanCreature): string =>
  conjuredWeapon(attacker)?.item.system.weapon ?? String(ruled(attacker.state, "unarmedDamage"));

export const critOf = (
  attacker: TitanCreature,
  sources?: readonly RuleSource[],
): { dice: number; presence: number; each: number } => ({
  dice: ruled(attacker.state, "critDice", sources),
  presence: scopeOf(attacker).presence + ruled(attacker.state, "critRange", sources),
  each: ruled(attacker.state, "critMultiplier", sources),
});

/** The exceptions that an attack's dice and numbers go by. */
export const ATTACK_RULES = [
  "attacks",
  "critDice",
  "critRange",
  "critMultiplier",
  "piercing",
  "enchanted",
  "unarmedDamage",
] as const;

/** The effects that change an attack as it is made. */
function effectsOnAttack(attacker: TitanCreature, means: TitanMeans, choices: TitanUse["choices"]): Lasting[] {
  const adding = amountRows(attacker, means, choices).map(({ source }) => source);
  return effectsOf(attacker.state).filter(
    (effect) =>
      adding.includes(effect.key) || rulesIn(effect).exceptions?.some(({ rule }) => isOneOf(ATTACK_RULES, rule)),
  );
}

/** What an attack will roll. The dialog and the roll both read this. */
export function planAttack(
  attacker: TitanCreature,
  means: TitanMeans,
  choices: TitanUse["choices"],
): Split & { mode: Mode; times: number; reasons: Reason[] } {
  const { state } = attacker;
  const own = splitFor(attacker, means.damage || unarmedDamage(attacker));
  const { dice, flat, reasons } = damageWith(attacker, means, choices, choices.offhand ? { ...own, flat: 0 } : own);
  const [inMainHand, inOffhand] = isOn(state, "enchanted", means.sources)
    ? (["enchanted", "magic"] as const)
    : (["weapon", "offhand"] as const);
  const times = attacksIn(attacker, means, choices);
  const rules = ATTACK_RULES.filter(
    (rule) => (rule !== "attacks" || times > 1) && (rule !== "unarmedDamage" || !means.damage),
  );
  return {
    dice,
    flat,
    mode: choices.offhand ? inOffhand : inMainHand,
    times,
    reasons: [...reasons, ...ruledReasons(state, rules, means.sources)],
  };
}

/** An attack that a trigger has granted is a free one. */
const choicesOf = ({ choices, isFree }: Use<TitanUse>): TitanUse["choices"] =>
  isFree ? { ...choices, free: true } : choices;

export const attackSteps: OwnSteps = {
  aim(use) {
    const { user, means, targets } = use;
    const times = attacksIn(user, means, choicesOf(use));
    if (!means.hasArea) requireReach(targets.length, times, times);
    return targets;
  },

  pay(world, use) {
    const { user, means } = use;
    const choices = choicesOf(use);
    const { offhand, free } = choices;
    if (means.id && !inHand(user).some(({ id }) => id === means.id))
      refuse("TI.Refused.notEquipped", { name: means.name });
    if (
      (means.weapon?.range ?? 1) > 1 &&
      user.state.conditions.fallen &&
      !isOn(user.state, "shootsFallen", means.sources)
    )
      refuse("TI.Refused.fallen");
    if (offhand && !canOffhand(user, means)) refuse("TI.Refused.offhand");
    const effects = effectsOnAttack(user, means, choices);
    const times = attacksIn(user, means, choices);
    const mp = times * sum(effects.map(rulesIn).map(({ rune, upkeep }) => rune ?? upkeep));
    world.record.relyOn(user, { of: "attack" });
    spendCharge(world, user, means, times);
    change(world, user, (state) =>
      inOrder(
        state,
        (next) => pay(next, "mp", mp),
        (next) => spendAction(next, free ? "" : offhand ? "minor" : "major"),
      ),
    );
    // One that waits for a hit ends itself when it has had it.
    useUp(
      world,
      user,
      effects.filter((effect) => !rulesIn(effect).triggers?.some(({ on }) => on === "hits")),
    );
  },

  roll(dice, use) {
    const { user, means } = use;
    const plan = planAttack(user, means, choicesOf(use));
    const { dice: count, presence, each } = critOf(user, means.sources);
    const piercing = ruled(user.state, "piercing", means.sources);
    const isSpent = effectsWith(
      user.state,
      ({ endsOn, exceptions }) => endsOn === "use" && exceptions?.some(({ rule }) => rule === "enchanted"),
    );
    const attacks = range(plan.times).map((time): Attack => {
      // Enchant is spent on the first attack, which then cannot be critical.
      const mode = plan.mode === "enchanted" && time && isSpent.length ? "weapon" : plan.mode;
      const attack = { ...throwAttack(dice, plan, mode), ...(piercing > 0 && { piercing }) };
      if (mode === "enchanted" || mode === "magic") return attack;
      const faces = dice.roll(`${count}d20`, { kind: "amount" }).map(({ result }) => result);
      return { ...attack, crit: { presence, each, faces } };
    });
    return { gate: null, attacks, healing: null };
  },
  card(world, { user, means, choices, targets, rolled: { attacks } }) {
    const { offhand, distracted } = choices;
    const applies = {
      feintStrike: true,
      powerStrike: !offhand,
      soleBadGuy: !offhand && (means.weapon?.range ?? 1) <= 1,
    };
    const useData = blankUse(
      user.who,
      means.name || (conjuredWeapon(user)?.item.name ?? i18nText("TI.Attack.unarmed")),
      {
        img: means.img,
        attacks,
        single: attacks.length === 1 && !means.hasArea,
        inflicts: inflictedBy(world, means),

        rerolls: REROLLS.filter((key) => applies[key] && isOn(user.state, key, means.sources)),
      },
    );
    useData.rows = rowsFor(world, useData, targets).map((row) => ({
      ...row,
      distracted: distracted ?? row.distracted,
    }));

    return useData;
  },
};
