import { audienceOfUse } from "../../../kernel/chat/audience.ts";
import { action } from "../../../kernel/hooks.ts";
import { words } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { isBlank, readFlag, readOptions, tidy } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { inOrder, phrase } from "../../../kernel/rules/text.ts";
import { listOf, range, sum } from "../../../kernel/rules/values.ts";
import { distinct, targeted } from "../../../kernel/table/selection.ts";
import { defineRoll, macroAction } from "../../../kernel/transactions/actions.ts";
import { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import type { Blow, DeedData } from "../data/message.ts";
import { Adventurer, adventurerOf, ownerOf } from "../models/adventurer.ts";
import { Shield, Weapon } from "../models/items.ts";
import { Throws } from "../rolls/rolls.ts";
import type { Mode } from "../rules/damage.ts";
import { joined, readFormula, type Split } from "../rules/formula.ts";
import { pay } from "../rules/magic.ts";
import { addBoon, type Boon, endBoons } from "../rules/state.ts";
import { canAct, grantAction, spendAction } from "../rules/turn.ts";
import { applyRuleAndReport } from "./harm.ts";
import { bareDeed, hitAsAimed, requireReach, rowsFor } from "./rows.ts";

export interface Swing {
  offhand: boolean;
  /** A feature or a spell has granted it, so it takes no action. */
  free: boolean;
  /** The ids of the active runes to pay for. */
  runes: string[];
  /** Null leaves it to whether a Mercenary with Distracted Strike has the target engaged. */
  distracted: boolean | null;
}

export function requireAble(adventurer: Adventurer, user: User): void {
  requireOwner(adventurer.parent, user);
  if (!canAct(adventurer.state())) refuse("TI.Refused.cannotAct", { name: actorRef(adventurer.parent) });
}

export const readTargets = (raw: unknown): Adventurer[] =>
  raw === undefined ? targeted(Adventurer) : distinct(listOf(raw).map(adventurerOf));

/** It takes two one-handed weapons, or the Block action. */
export function canOffhand(attacker: Adventurer, weapon: Weapon | undefined): boolean {
  return (
    weapon?.hands === 1 &&
    (attacker.inHand.filter((item) => item instanceof Weapon).length > 1 ||
      attacker.liveBoons.some(({ block, trick }) => block ?? trick === "reflect"))
  );
}

/** Battle Master doubles the Weapon Attack major action, and no other attack. */
export const attacksIn = (attacker: Adventurer, { offhand, free }: Pick<Swing, "offhand" | "free">): number =>
  attacker.has("battleMaster") && !offhand && !free ? 2 : 1;

export const attackRunes = ({ liveBoons }: Adventurer): Boon[] =>
  liveBoons.filter(({ rune, damage }) => rune !== undefined && damage);

/** Takes what an attack costs, and returns what it will roll. On a scratch transaction it is the dialog's preview. */
export function prepareSwing(
  transaction: Transaction,
  attacker: Adventurer,
  weapon: Weapon | undefined,
  { offhand, free, runes }: Swing,
  targets: Adventurer[],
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
  requireReach(targets.length, times, times);
  transaction.apply(attacker, (state) =>
    inOrder(
      state,
      (next) => pay(next, "mp", times * sum(boons.map(({ rune, upkeep }) => rune ?? upkeep ?? 0))),
      (next) => spendAction(next, free ? "" : offhand ? "minor" : "major"),
      (next) => endBoons(next, ({ id, lasts }) => lasts === "use" && boons.some((boon) => boon.id === id)),
    ),
  );

  const own = readFormula(weapon?.damage ?? liveBoons.find((boon) => boon.weapon)?.weapon ?? "1", scope);
  const split = readFormula(
    [joined(offhand ? { ...own, flat: 0 } : own), ...boons.flatMap(({ damage }) => damage ?? [])].join(" + "),
  );
  const mode = boons.some(({ trick }) => trick === "enchant")
    ? offhand
      ? "magic"
      : "enchanted"
    : offhand
      ? "offhand"
      : "weapon";
  return { ...split, mode, times, poison: sum(boons.map(({ poison }) => poison ?? 0)) };
}

export const critOf = (attacker: Adventurer): { dice: number; presence: number; each: number } => ({
  dice: attacker.has("deepCut") ? 2 : 1,
  presence: attacker.stats.presence.total,
  each: attacker.has("weakPoint") ? 3 : 2,
});

/** A critical hit gives an Assassin with Flourish Strike another minor action. */
export function rewardCritical(transaction: Transaction, attacker: Adventurer, deed: DeedData): void {
  if (deed.blows.some((_, index) => hitAsAimed(deed, index).multiplier > 1))
    transaction.apply(attacker, (state) => grantAction(state, "flourishStrike"));
}

const postAttack = defineRoll(
  "titanMage.attack",
  (
    transaction,
    attacker: Adventurer,
    weapon: Weapon | undefined,
    swing: Swing,
    targets: Adventurer[],
    blows: Blow[],
    rolls: Roll[],
  ) => {
    const { poison } = prepareSwing(transaction, attacker, weapon, swing, targets);
    const who = actorRef(attacker.parent);
    const title = weapon?.name ?? attacker.liveBoons.find((boon) => boon.weapon)?.name ?? phrase("TI.Attack.unarmed");
    const deed = bareDeed(who, title, {
      img: weapon?.parent.img ?? undefined,
      blows,
      single: blows.length === 1,
      condition: poison ? { key: "poisoned", level: poison } : null,
      rerolls: [
        "feintStrike",
        ...(swing.offhand ? [] : ["powerStrike"]),
        ...(swing.offhand || (weapon?.range ?? 1) > 1 ? [] : ["soleBadGuy"]),
      ].filter((key) => attacker.has(key)),
    });
    const rows = rowsFor(deed, targets).map((row) => ({ ...row, distracted: swing.distracted ?? row.distracted }));
    rewardCritical(transaction, attacker, { ...deed, rows });
    return {
      type: "titanDeed",
      data: { ...deed, rows },
      speaker: who,
      rolls,
      audience: audienceOfUse(transaction, rolls.length > 0),
    };
  },
);

/** Takes a weapon, or an actor for an attack with none. Battle Master's two attacks go one each to two targets. */
export const attack = action("titanAttack", async (means: unknown, options?: unknown) => {
  const weapon = means instanceof Item ? modelOf(Weapon, means, phrase("TYPES.Item.titanWeapon")) : undefined;
  const attacker = weapon ? ownerOf(weapon) : adventurerOf(means);
  const given = readOptions(options, ["targets", "offhand", "free", "runes", "distracted"]);
  const swing = {
    offhand: readFlag(given.offhand, "offhand"),
    free: readFlag(given.free, "free"),
    runes: listOf(given.runes ?? []).map(tidy),
    distracted: isBlank(given.distracted) ? null : readFlag(given.distracted, "distracted"),
  };
  const targets = readTargets(given.targets);
  const { dice, flat, mode, times } = prepareSwing(new Transaction(), attacker, weapon, swing, targets);
  const { dice: critDice, ...crit } = critOf(attacker);
  const throws = new Throws();
  const blows: Blow[] = [];
  for (const time of range(times)) {
    const { faces } = await throws.roll({ dice, flat });
    // Enchant is spent on the first attack, which then cannot be critical.
    const own = mode === "enchanted" && time ? "weapon" : mode;
    const d20s =
      own === "enchanted" || own === "magic" ? undefined : await throws.roll({ dice: `${critDice}d20`, flat: 0 });
    blows.push({
      dice,
      flat,
      mode: own,
      faces,
      crit: d20s ? { ...crit, faces: d20s.faces.map(({ result }) => result) } : null,
    });
  }
  return postAttack(attacker, weapon, swing, targets, blows, throws.rolls);
});

/** With no shield named, it is the first that they hold. */
export function blockBoon(adventurer: Adventurer, wanted?: Shield): Boon {
  const shields = adventurer.inHand.filter((item) => item instanceof Shield);
  const shield = shields.find(({ id }) => id === (wanted?.id ?? id)) ?? refuse("TI.Refused.noShield");
  return {
    id: shield.id,
    name: words("TI.Attack.blocking", { name: shield.name }),
    lasts: "turn",
    turns: 1,
    until: null,
    block: { ...shield.block },
  };
}

export const block = macroAction("titanBlock", (transaction, actor: unknown, options?: unknown) => {
  const adventurer = adventurerOf(actor);
  const { shield } = readOptions(options, ["shield"]);
  requireAble(adventurer, transaction.user);
  const boon = blockBoon(adventurer, shield ? modelOf(Shield, shield, phrase("TYPES.Item.titanShield")) : undefined);
  return applyRuleAndReport(transaction, adventurer, phrase("TI.Attack.block"), "shield-halved", (state) =>
    inOrder(
      state,
      (next) => spendAction(next, "major"),
      (next) => addBoon(next, boon),
    ),
  );
});
