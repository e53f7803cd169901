/** Who attacks whom, with which dice. The dialog and the roll both read this. */
import { centreOfToken, measuresAt, tokensApart } from "../../../kernel/canvas/index.ts";
import { areaOf, asTarget, inflictsAny, type ItemModel } from "../../../kernel/data/index.ts";
import { toRollFormula } from "../../../kernel/dice/index.ts";
import { addedTerm, sideOf } from "../../../kernel/rules/index.ts";
import { type CreatureModel, ownerOf } from "../data/actor/creature.ts";
import { GearModel, WeaponModel } from "../data/item/equipment.ts";
import type { Usage } from "../data/item/fields.ts";
import { InjuryModel, PerkModel, SpellModel, TrapModel } from "../data/item/traits.ts";
import type { Attack, StrikeData } from "../data/message.ts";
import { attackBase, DAMAGE_NAMES, facing, skillAt } from "../data/settings.ts";
import { type Check, type Choices, NO_CHOICES, type Plan, planCheck, requireFewDice } from "../dice/plan.ts";
import { THRESHOLDS } from "../rules/check.ts";
import { hinders, type Influence, influences, type Occasion, totalOn, totalShare } from "../rules/modifiers.ts";

export type Usable = WeaponModel | SpellModel | PerkModel | GearModel | TrapModel;

export const isUsable = (item: ItemModel): item is Usable =>
  item instanceof WeaponModel ||
  item instanceof SpellModel ||
  item instanceof TrapModel ||
  (item instanceof PerkModel && item.isUsable) ||
  (item instanceof GearModel && item.consumable);

export interface StrikeChoices extends Choices {
  /** The threshold before armor, where the GM sets one for this roll. */
  threshold: number | null;
  /** What meets a fire attack. */
  air: boolean;
  water: boolean;
}

export const PLAIN: StrikeChoices = { ...NO_CHOICES, threshold: null, air: false, water: false };

export function checkOf({ usage }: Usable, choices: StrikeChoices): Check {
  const isAttack = usage.roll === "attack";
  const uses: Check["uses"] = isAttack ? (usage.ranged ? ["attack", "ranged"] : ["attack"]) : [];
  return {
    ...choices,
    stat: usage.stat,
    skill: usage.skill,
    uses,
    threshold: choices.threshold ?? (isAttack ? attackBase.get() : usage.threshold),
  };
}

export const weaponOf = (item: Usable): WeaponModel | undefined => (item instanceof WeaponModel ? item : undefined);

/** Where the GM has turned facing on, whether an attack comes from the side of a target's Damaged Eye. */
function isOnBlindSide(attacker: CreatureModel, target: CreatureModel): boolean {
  const eye = facing.get() ? target.itemsOf(InjuryModel).find(({ key }) => key === "eye") : undefined;
  const [from, to] = (eye && tokensApart(attacker, asTarget(target))) ?? [];
  if (!from || !to) return false;
  const measures = measuresAt(to);
  return sideOf(centreOfToken(to, measures), to.rotation, centreOfToken(from, measures)) === eye?.side;
}

/** What a target's own state, such as a Damaged Eye, does to an attack on it. */
export function openings(
  target: CreatureModel,
  check: Occasion & Pick<Check, "switched">,
  attacker?: CreatureModel,
): Influence[] {
  if (!check.uses.includes("attack")) return [];
  const prefix = `${target.parent.uuid}:`;
  const own = Object.entries(check.switched).flatMap(([key, on]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), on] as const] : [],
  );
  return influences(target.sources(), ["incoming"], check, {
    ...(attacker && isOnBlindSide(attacker, target) && { eye: true }),
    ...check.switched,
    ...Object.fromEntries(own),
  }).map((row) => ({ ...row, key: prefix + row.key }));
}

export interface AttackPlan extends Plan {
  penetration: number;
  /** For each target, the dice that it alone adds. */
  extraDice: number[];
  occasion: Occasion;
  /** The dice that a single target adds to the roll itself. */
  openings: number;
}

export function planAttack(item: Usable, targets: CreatureModel[], choices: StrikeChoices): AttackPlan {
  const attacker = ownerOf(item);
  const check = checkOf(item, choices);
  const rows = targets.map((target) => openings(target, check, attacker));
  // Against one target its openings are part of the roll. Against several, spare d4s lie beside it.
  const extras = rows.length === 1 ? rows.flat().filter(({ on }) => on) : [];
  const plan = planCheck(attacker, { ...check, extras }, weaponOf(item));
  const extraDice = rows.map((own) => (rows.length === 1 ? 0 : totalOn(own, "incoming")));
  for (const extra of extraDice) requireFewDice(plan.net + extra);
  return {
    ...plan,
    extraDice,
    occasion: { stat: check.stat, skill: check.skill, uses: check.uses },
    openings: totalOn(extras, "incoming"),
    penetration: Math.max(0, item.usage.ap + totalShare(attacker.sources(weaponOf(item)), "penetration")),
  };
}

/** The damage in Foundry's notation, or nothing. Modifiers to damage count on attacks. */
export function damageFormula(item: Usable, { air }: Pick<StrikeChoices, "air">): string {
  const { damage, damageType, roll } = item.usage;
  if (!damage) return "";
  const attacker = ownerOf(item);
  const bonus = roll === "attack" ? totalShare(attacker.sources(weaponOf(item)), "damage") : 0;
  const fanned = air && dealsFire(item) ? ` + 1d6${damageType === "fire" ? "" : "[fire]"}` : "";
  return toRollFormula(`${damage}${fanned}${addedTerm(bonus)}`, DAMAGE_NAMES, attacker.scope);
}

/** Whether it is something done to others, so that with no target it is not aimed at its user. */
export const isHarmful = ({ usage }: Usable): boolean =>
  Boolean(usage.damage || usage.roll === "attack" || usage.saveSkill || (usage.ailment && usage.severity > 0)) ||
  (!usage.healing && (usage.grants.length ? usage.grants.every(hinders) : inflictsAny(usage.inflicts)));

/** A grenade catches all around it, but one dose helps one patient. */
export const helpsOneTarget = (item: Usable): boolean =>
  item instanceof GearModel && doesAnything(item) && !isHarmful(item) && !areaOf(item);

export const doesAnything = ({ usage }: Usable): boolean =>
  Boolean(
    usage.damage || usage.healing || usage.ailment || usage.cures || usage.grants.length || inflictsAny(usage.inflicts),
  );

export const dealsFire = ({ usage }: Usable): boolean =>
  usage.damageType === "fire" || /\[ ?fire ?\]/i.test(usage.damage);

export const saveOf = ({ saveSkill, saveThreshold, saveEffect }: Usage): StrikeData["save"] =>
  saveSkill ? { skill: saveSkill, threshold: saveThreshold, negates: saveEffect === "none" } : null;

export const defenceOf = (skill: "block" | "dodge"): Check => ({
  stat: skill === "block" ? "power" : "swiftness",
  skill,
  uses: ["defence"],
  threshold: THRESHOLDS.average,
  ...NO_CHOICES,
});

export const saveCheckOf = ({ skill, threshold }: { skill: string; threshold: number }): Check => ({
  stat: skillAt(skill)?.stat ?? "endurance",
  skill,
  uses: [],
  threshold,
  ...NO_CHOICES,
});

/** A new target's own state counts, in place of that of the one whom the roll was made against. */
export function extraDiceFor({ attackRoll }: Attack, target: CreatureModel): number {
  const own = attackRoll?.occasion
    ? totalOn(openings(target, { ...attackRoll.occasion, switched: {} }), "incoming")
    : 0;
  return own - (attackRoll?.openings ?? 0);
}
