/**
 * All that an attack's outcome takes from whom it is aimed at. A weapon property that depends on its target is a flag
 * here and a line in one of these functions. The dialog's odds, the card, Undo and the forecast all go through them.
 */
import type { Reading } from "../../../kernel/engine/index.ts";
import { flag, type Values } from "../../../kernel/rules/index.ts";
import { armorOf, itemSources, sourcesOf, type TerraCreature } from "./creature.ts";
import type { TypedDamage } from "./damage.ts";
import { susceptibleTo } from "./hit.ts";
import { type Influence, influences, type Occasion, type RollUse } from "./modifiers.ts";

/** A weapon, a spell and a trap each store these, and an attack's card keeps them. */
export const PROPERTY_FIELDS = { ranged: flag() };

export type Properties = Values<typeof PROPERTY_FIELDS>;

export const PROPERTIES = Object.keys(PROPERTY_FIELDS) as (keyof Properties)[];

export const attackUses = ({ ranged }: Properties): RollUse[] => (ranged ? ["attack", "ranged"] : ["attack"]);

/** The AR that an attack meets, before its penetration. */
export const armorAgainst = (_properties: Properties, target: TerraCreature): number => armorOf(target);

/** The dice that a target's own state gives an attack on it, as a Damaged Eye does. */
export function diceAgainst(
  properties: Properties,
  target: TerraCreature,
  { stat, skill }: Pick<Occasion, "stat" | "skill">,
  switched: Record<string, boolean> = {},
): Influence[] {
  return influences(sourcesOf(target), ["incoming"], { stat, skill, uses: attackUses(properties) }, switched);
}

/** Each type's part of the damage, with what the target's items do about it. Their effects count as the hit lands. */
export function damageAgainst(_properties: Properties, target: TerraCreature, parts: TypedDamage[]): TypedDamage[] {
  return parts.map((part) => susceptibleTo(part, itemSources(target)));
}

/** What an attack went by, which Undo reads again. */
export const targetReading = (properties: Properties, { stat, skill }: Occasion): Reading => ({
  of: "target",
  key: [stat, skill, ...PROPERTIES.filter((key) => properties[key])].join(),
});
