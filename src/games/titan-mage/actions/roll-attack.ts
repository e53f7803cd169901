import type { PlacedArea, Target } from "../../../kernel/data/index.ts";
import { i18nText, inOrder, range, refuse, sum } from "../../../kernel/rules/index.ts";
import { applyRuleAndPost, inflictedBy, spendCharge } from "../../../kernel/table/index.ts";
import { action, definePublicAction, defineRoll, Transaction } from "../../../kernel/transactions/index.ts";
import { actorRef, audienceOfUse, localize, requireOwner } from "../../../kernel/utils/index.ts";
import { ownerOf, type TitanActorModel } from "../data/actor/creature.ts";
import { ShieldModel, WeaponModel } from "../data/item/items.ts";
import type { Attack, UseData } from "../data/message.ts";
import { CardDice } from "../dice/rolls.ts";
import type { Mode } from "../rules/damage.ts";
import { joined, readFormula, type Split } from "../rules/formula.ts";
import { pay } from "../rules/magic.ts";
import { addBoon, type Boon, endBoons } from "../rules/state.ts";
import { canAct, grantAction, spendAction } from "../rules/turn.ts";
import { blankUse, hitAsAimed, requireReach, rowsFor } from "./targets.ts";

export interface AttackOptions {
  offhand: boolean;
  /** A feature or a spell has granted it, so it takes no action. */
  free: boolean;
  /** The ids of the active runes to pay for. */
  runes: string[];
  /** Null leaves it to whether a Mercenary with Distracted Strike has the target engaged. */
  distracted: boolean | null;
  area?: PlacedArea | undefined;
}

export function requireAble(creature: TitanActorModel, user: User): void {
  requireOwner(creature.parent, user);
  if (!canAct(creature.state())) refuse("TI.Refused.cannotAct", { name: actorRef(creature.parent) });
}

/** It takes two one-handed weapons, or the Block action. */
export function canOffhand(attacker: TitanActorModel, weapon: WeaponModel | undefined): boolean {
  return (
    weapon?.hands === 1 &&
    (attacker.inHand.filter((item) => item instanceof WeaponModel).length > 1 ||
      attacker.liveBoons.some(({ block, trick }) => block ?? trick === "reflect"))
  );
}

/** Battle Master doubles the Weapon Attack major action, and no other attack. */
export const attacksIn = (
  attacker: TitanActorModel,
  { offhand, free }: Pick<AttackOptions, "offhand" | "free">,
): number => (attacker.has("battleMaster") && !offhand && !free ? 2 : 1);

export const attackRunes = ({ liveBoons }: TitanActorModel): Boon[] =>
  liveBoons.filter(({ rune, damage }) => rune !== undefined && damage);

/** Takes what an attack costs, and returns what it will roll. On a scratch transaction it is the dialog's preview. */
export function prepareAttack(
  transaction: Transaction,
  attacker: TitanActorModel,
  weapon: WeaponModel | undefined,
  { offhand, free, runes }: AttackOptions,
  targets: Target<TitanActorModel>[],
): Split & { mode: Mode; poison: number; times: number } {
  requireAble(attacker, transaction.user);
  const { liveBoons, conditions, scope } = attacker;
  if (weapon) transaction.relyOnItem(weapon);
  if (weapon && !weapon.isActive) refuse("TI.Refused.notEquipped", { name: weapon.name });
  if (weapon && weapon.range > 1 && conditions.fallen) refuse("TI.Refused.fallen");
  if (offhand && !canOffhand(attacker, weapon)) refuse("TI.Refused.offhand");
  const paid = runes.map(
    (id) => attackRunes(attacker).find((rune) => rune.id === id) ?? refuse("TI.Refused.runeInactive"),
  );
  const boons = [
    ...liveBoons.filter(
      ({ rune, damage, poison, trick }) => rune === undefined && (damage ?? poison ?? trick === "enchant"),
    ),
    ...paid,
  ];
  const times = attacksIn(attacker, { offhand, free });
  if (!weapon?.area.shape) requireReach(targets.length, times, times);
  if (weapon) spendCharge(transaction, attacker, weapon, times);
  const cost = offhand ? "minor" : "major";
  transaction.apply(attacker, (state) =>
    inOrder(
      state,
      (next) => pay(next, "mp", times * sum(boons.map(({ rune, upkeep }) => rune ?? upkeep ?? 0))),
      (next) => spendAction(next, free ? "" : cost),
      (next) => endBoons(next, ({ id, lasts }) => lasts === "use" && boons.some((boon) => boon.id === id)),
    ),
  );

  const own = readFormula(weapon?.damage ?? liveBoons.find((boon) => boon.weapon)?.weapon ?? "1", scope);
  const split = readFormula(
    [joined(offhand ? { ...own, flat: 0 } : own), ...boons.flatMap(({ damage }) => damage ?? [])].join(" + "),
  );
  const isEnchanted = boons.some(({ trick }) => trick === "enchant");
  const [inMainHand, inOffhand] = isEnchanted ? (["enchanted", "magic"] as const) : (["weapon", "offhand"] as const);
  const mode = offhand ? inOffhand : inMainHand;
  return { ...split, mode, times, poison: sum(boons.map(({ poison }) => poison ?? 0)) };
}

export const critOf = (attacker: TitanActorModel): { dice: number; presence: number; each: number } => ({
  dice: attacker.has("deepCut") ? 2 : 1,
  presence: attacker.stats.presence.total,
  each: attacker.has("weakPoint") ? 3 : 2,
});

/** A critical hit gives an Assassin with Flourish Strike another minor action. */
export function rewardCritical(transaction: Transaction, attacker: TitanActorModel, useData: UseData): void {
  if (useData.attacks.some((_, index) => hitAsAimed(useData, index).multiplier > 1))
    transaction.apply(attacker, (state) => grantAction(state, "flourishStrike"));
}

const postAttack = defineRoll(
  "titanMage.attack",
  async (
    transaction,
    attacker: TitanActorModel,
    weapon: WeaponModel | undefined,
    choices: AttackOptions,
    targets: Target<TitanActorModel>[],
    attacks: Attack[],
    rolls: Roll[],
  ) => {
    const { poison } = prepareAttack(transaction, attacker, weapon, choices, targets);
    const who = actorRef(attacker.parent);
    const title = weapon?.name ?? attacker.liveBoons.find((boon) => boon.weapon)?.name ?? i18nText("TI.Attack.unarmed");
    const useData = blankUse(who, title, {
      img: weapon?.parent.img ?? undefined,
      attacks,
      single: attacks.length === 1 && !weapon?.area.shape,
      inflicts: await inflictedBy(weapon?.inflicts ?? []),
      condition: poison ? { key: "poisoned", level: poison } : null,
      rerolls: [
        "feintStrike",
        ...(choices.offhand ? [] : ["powerStrike"]),
        ...(choices.offhand || (weapon?.range ?? 1) > 1 ? [] : ["soleBadGuy"]),
      ].filter((key) => attacker.has(key)),
      area: choices.area,
    });
    const rows = rowsFor(useData, targets).map((row) => ({ ...row, distracted: choices.distracted ?? row.distracted }));
    rewardCritical(transaction, attacker, { ...useData, rows });
    return {
      type: "titanDeed",
      data: { ...useData, rows },
      speaker: who,
      rolls,
      audience: audienceOfUse(transaction, rolls.length > 0),
    };
  },
);

/** Takes a weapon, or an actor for an attack with none. Battle Master's two attacks go one each to two targets. */
export const attack = action(
  "titanAttack",
  async (
    means: WeaponModel | TitanActorModel,
    { targets, ...choices }: AttackOptions & { targets: Target<TitanActorModel>[] },
  ) => {
    const weapon = means instanceof WeaponModel ? means : undefined;
    const attacker = means instanceof WeaponModel ? ownerOf(means) : means;
    const { dice, flat, mode, times } = prepareAttack(new Transaction(), attacker, weapon, choices, targets);
    const { dice: critDice, ...crit } = critOf(attacker);
    const cardDice = new CardDice();
    const attacks: Attack[] = [];
    for (const time of range(times)) {
      const { faces } = await cardDice.roll({ dice, flat });
      // Enchant is spent on the first attack, which then cannot be critical.
      const own = mode === "enchanted" && time ? "weapon" : mode;
      const d20s =
        own === "enchanted" || own === "magic" ? undefined : await cardDice.roll({ dice: `${critDice}d20`, flat: 0 });
      attacks.push({
        dice,
        flat,
        mode: own,
        faces,
        crit: d20s ? { ...crit, faces: d20s.faces.map(({ result }) => result) } : null,
      });
    }
    return postAttack(attacker, weapon, choices, targets, attacks, cardDice.rolls);
  },
);

/** With no shield named, it is the first that they hold. */
export function blockBoon(creature: TitanActorModel, wanted?: ShieldModel): Boon {
  const shields = creature.inHand.filter((item) => item instanceof ShieldModel);
  const shield = shields.find(({ id }) => id === (wanted?.id ?? id)) ?? refuse("TI.Refused.noShield");
  return {
    id: shield.id,
    name: localize("TI.Attack.blocking", { name: shield.name }),
    lasts: "turn",
    turns: 1,
    until: null,
    block: { ...shield.block },
  };
}

export const block = definePublicAction(
  "titanBlock",
  (transaction, creature: TitanActorModel, { shield }: { shield?: ShieldModel } = {}) => {
    requireAble(creature, transaction.user);
    const boon = blockBoon(creature, shield);
    return applyRuleAndPost(transaction, creature, i18nText("TI.Attack.block"), "shield-halved", (state) =>
      inOrder(
        state,
        (next) => spendAction(next, "major"),
        (next) => addBoon(next, boon),
      ),
    );
  },
);
