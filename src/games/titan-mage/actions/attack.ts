import { action } from "../../../kernel/hooks.ts";
import { words } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { audienceFor } from "../../../kernel/outcomes/audience.ts";
import { transact } from "../../../kernel/outcomes/cards.ts";
import type { Transaction } from "../../../kernel/outcomes/transaction.ts";
import { requireInReach } from "../../../kernel/outcomes/rows.ts";
import { requireOwner, actorRef } from "../../../kernel/outcomes/who.ts";
import { isBlank, readFlag, readOptions, tidy } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { inOrder, phrase } from "../../../kernel/rules/text.ts";
import { listOf, range, sum } from "../../../kernel/rules/values.ts";
import { distinct, targeted } from "../../../kernel/table/selection.ts";
import { Adventurer, adventurerOf, ownerOf } from "../models/adventurer.ts";
import { Shield, Weapon } from "../models/items.ts";
import { hitFrom, throwDice } from "../rolls/rolls.ts";
import type { Mode } from "../rules/damage.ts";
import { joined, readFormula, type Split } from "../rules/formula.ts";
import { pay } from "../rules/magic.ts";
import { addBoon, type Boon, endBoons } from "../rules/state.ts";
import { canAct, grantAction, spendAction } from "../rules/turn.ts";
import { enact } from "./harm.ts";
import { bareDeed, rowsFor } from "./impact.ts";

export interface Swing {
  offhand: boolean;
  /** A feature or a spell has granted it, so it takes no action. */
  free: boolean;
  /** The ids of the active runes to pay for. */
  runes: string[];
  /** Null leaves it to whether a Mercenary with Distracted Strike has the target engaged. */
  distracted: boolean | null;
}

export function requireAble(adventurer: Adventurer): void {
  requireOwner(adventurer.parent);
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

export const attacksIn = (attacker: Adventurer, offhand: boolean): number =>
  attacker.has("battleMaster") && !offhand ? 2 : 1;

export const attackRunes = ({ liveBoons }: Adventurer): Boon[] =>
  liveBoons.filter(({ rune, damage }) => rune !== undefined && damage);

/** Takes what an attack costs, and returns what it will roll. On a scratch transaction it is the dialog's preview. */
export function prepareSwing(
  transaction: Transaction,
  attacker: Adventurer,
  weapon: Weapon | undefined,
  { offhand, free, runes }: Swing,
): Split & { mode: Mode; poison: number; times: number } {
  requireAble(attacker);
  const { liveBoons, conditions, scope } = attacker;
  if (weapon && !weapon.equipped) refuse("TI.Refused.notEquipped", { name: weapon.name });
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
  const times = attacksIn(attacker, offhand);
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

/** Takes a weapon, or an actor for an attack with none. Battle Master's two attacks go one each to two targets. */
export const attack = action("titanAttack", (means: unknown, options?: unknown) =>
  transact(async (transaction) => {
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
    const { mode, poison, times, ...split } = prepareSwing(transaction, attacker, weapon, swing);
    const { dice: critDice, ...crit } = critOf(attacker);

    const data = bareDeed(
      actorRef(attacker.parent),
      weapon?.name ?? attacker.liveBoons.find((boon) => boon.weapon)?.name ?? phrase("TI.Attack.unarmed"),
      {
        img: weapon?.parent.img ?? null,
        single: times === 1,
        condition: poison ? { key: "poisoned", level: poison } : null,
        rerolls: [
          "feintStrike",
          ...(swing.offhand ? [] : ["powerStrike"]),
          ...(swing.offhand || (weapon?.range ?? 1) > 1 ? [] : ["soleBadGuy"]),
        ].filter((key) => attacker.has(key)),
      },
    );
    for (const time of range(times)) {
      const { faces } = await throwDice(transaction, split);
      // Enchant is spent on the first attack, which then cannot be critical.
      const own = mode === "enchanted" && time ? "weapon" : mode;
      const d20s =
        own === "enchanted" || own === "magic"
          ? undefined
          : await throwDice(transaction, { dice: `${critDice}d20`, flat: 0 });
      data.blows.push({
        ...split,
        mode: own,
        faces,
        crit: d20s ? { ...crit, faces: d20s.faces.map(({ result }) => result) } : null,
      });
    }
    data.rows = rowsFor(data, targets).map((row) => ({ ...row, distracted: swing.distracted ?? row.distracted }));
    requireInReach(data);
    const isCritical = data.blows.some(
      (blow) =>
        hitFrom(
          blow,
          data.rows.some(({ distracted }) => distracted),
        ).multiplier > 1,
    );
    if (isCritical) transaction.apply(attacker, (state) => grantAction(state, "flourishStrike"));
    return { type: "titanDeed", data, speaker: actorRef(attacker.parent), audience: audienceFor() };
  }),
);

export function blockBoon(adventurer: Adventurer): Boon {
  const shield = adventurer.inHand.find((item) => item instanceof Shield) ?? refuse("TI.Refused.noShield");
  return {
    id: shield.id,
    name: words("TI.Attack.blocking", { name: shield.name }),
    lasts: "turn",
    turns: 1,
    until: null,
    block: { ...shield.block },
  };
}

export const block = action("titanBlock", (actor: unknown) => {
  const adventurer = adventurerOf(actor);
  requireAble(adventurer);
  return enact(adventurer, phrase("TI.Attack.block"), "shield-halved", (state) =>
    inOrder(
      state,
      (next) => spendAction(next, "major"),
      (next) => addBoon(next, blockBoon(adventurer)),
    ),
  );
});
