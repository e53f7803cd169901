/** An attack with a weapon, or with bare hands. */
import { change, creatureIn, inflictedBy, spendCharge } from "../../../kernel/engine/index.ts";
import { i18nText, inOrder, range, refuse, sum } from "../../../kernel/rules/index.ts";
import { useUp } from "./check.ts";
import { inHand, type TitanCreature, type TitanWorld, weaponsInHand } from "./creature.ts";
import type { Mode } from "./damage.ts";
import { addedBy, effectsWith, rulesIn, standingEffects } from "./effects.ts";
import { hasFeature, REROLLS } from "./features.ts";
import { joined, type Split } from "./formula.ts";
import { activeRunes, pay } from "./magic.ts";
import type { Lasting } from "./state.ts";
import { grantAction, spendAction } from "./turn.ts";
import { type AttackOptions, type OwnSteps, splitFor, throwAttack, type TitanMeans } from "./usage.ts";
import { type Attack, blankUse, hitAsAimed, requireReach, rowsFor, type UseData } from "./use-card.ts";

/** It takes two one-handed weapons, or the Block action. */
export const canOffhand = (attacker: TitanCreature, { weapon }: TitanMeans): boolean =>
  weapon?.hands === 1 &&
  (weaponsInHand(attacker).length > 1 ||
    effectsWith(attacker.state, ({ block, trick }) => block ?? trick === "reflect").length > 0);

/** Battle Master doubles the Weapon Attack major action, and no other attack. */
export const attacksIn = (
  attacker: TitanCreature,
  { offhand, free }: Pick<AttackOptions, "offhand" | "free">,
): number => (hasFeature(attacker.state, "battleMaster") && !offhand && !free ? 2 : 1);

export const attackRunes = ({ state }: TitanCreature): Lasting[] =>
  activeRunes(state).filter((rune) => addedBy(rune, "damage").length);

export const conjuredWeapon = ({ state }: TitanCreature): Lasting | undefined =>
  effectsWith(state, ({ weapon }) => weapon)[0];

export const critOf = (attacker: TitanCreature): { dice: number; presence: number; each: number } => ({
  dice: hasFeature(attacker.state, "deepCut") ? 2 : 1,
  presence: attacker.traits.scope.presence,
  each: hasFeature(attacker.state, "weakPoint") ? 3 : 2,
});

/** The effects that join an attack, with the runes that are paid for. */
function effectsOnAttack(attacker: TitanCreature, runes: readonly string[]): Lasting[] {
  const joins = (effect: Lasting): unknown =>
    addedBy(effect, "damage").length || rulesIn(effect).poison || rulesIn(effect).trick === "enchant";
  const paid = runes.map(
    (id) => attackRunes(attacker).find((rune) => rulesIn(rune).origin === id) ?? refuse("TI.Refused.runeInactive"),
  );
  return [...standingEffects(attacker.state).filter(joins), ...paid];
}

/** What an attack will roll. The dialog and the roll both read this. */
export function planAttack(
  attacker: TitanCreature,
  means: TitanMeans,
  options: AttackOptions,
): Split & { mode: Mode; poison: number; times: number } {
  const effects = effectsOnAttack(attacker, options.runes);
  const own = splitFor(attacker, means.damage || (conjuredWeapon(attacker)?.item.system.weapon ?? "1"));
  const terms = [
    joined(options.offhand ? { ...own, flat: 0 } : own),
    ...effects.flatMap((effect) => addedBy(effect, "damage")),
  ];
  const { dice, flat } = splitFor(attacker, terms.join(" + "));
  const isEnchanted = effects.some((effect) => rulesIn(effect).trick === "enchant");
  const [inMainHand, inOffhand] = isEnchanted ? (["enchanted", "magic"] as const) : (["weapon", "offhand"] as const);
  const poison = sum(effects.map((effect) => rulesIn(effect).poison));
  return { dice, flat, mode: options.offhand ? inOffhand : inMainHand, times: attacksIn(attacker, options), poison };
}

/** A critical hit gives an Assassin with Flourish Strike another minor action. */
export function rewardCritical(world: TitanWorld, attacker: TitanCreature, useData: UseData): void {
  if (
    hasFeature(attacker.state, "flourishStrike") &&
    useData.attacks.some((_, index) => hitAsAimed(useData, index).multiplier > 1)
  )
    change(world, attacker, (state) => grantAction(state, "flourishStrike"));
}

export const attackSteps: OwnSteps = {
  aim({ user, means, choices, targets }) {
    const times = attacksIn(user, choices);
    if (!means.hasArea) requireReach(targets.length, times, times);
    return targets;
  },

  pay(world, { user, means, choices }) {
    const { offhand, free, runes } = choices;
    if (means.id && !inHand(user).some(({ id }) => id === means.id))
      refuse("TI.Refused.notEquipped", { name: means.name });
    if ((means.weapon?.range ?? 1) > 1 && user.state.conditions.fallen) refuse("TI.Refused.fallen");
    if (offhand && !canOffhand(user, means)) refuse("TI.Refused.offhand");
    const effects = effectsOnAttack(user, runes);
    const times = attacksIn(user, choices);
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
    useUp(world, user, effects);
  },

  roll(dice, { user, means, choices }) {
    const plan = planAttack(user, means, choices);
    const { dice: count, presence, each } = critOf(user);
    const attacks = range(plan.times).map((time): Attack => {
      // Enchant is spent on the first attack, which then cannot be critical.
      const attack = throwAttack(dice, plan, plan.mode === "enchanted" && time ? "weapon" : plan.mode);
      if (attack.mode === "enchanted" || attack.mode === "magic") return attack;
      const faces = dice.roll(`${count}d20`, { kind: "amount" }).map(({ result }) => result);
      return { ...attack, crit: { presence, each, faces } };
    });
    return { gate: null, attacks, healing: null, mana: 0, poison: plan.poison };
  },

  card(world, { user, means, choices, targets, rolled: { attacks, poison } }) {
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
        condition: poison ? { key: "poisoned", level: poison } : null,
        rerolls: REROLLS.filter((key) => applies[key] && hasFeature(user.state, key)),
      },
    );
    useData.rows = rowsFor(world, useData, targets).map((row) => ({
      ...row,
      distracted: distracted ?? row.distracted,
    }));
    rewardCritical(world, creatureIn(world, user.who), useData);
    return useData;
  },
};
