/**
 * All that an attack's outcome takes from whom it is aimed at. A weapon property that depends on its target is a flag
 * here and a line in one of these functions. The dialog's odds, the card, Undo and the forecast all go through them.
 */
import {
  type Counted,
  effectByKey,
  isAboutTheTarget,
  type Reading,
  readsSecret,
  ruleName,
  totalOfRows,
} from "../../../kernel/engine/index.ts";
import { flag, type Reason, type Values } from "../../../kernel/rules/index.ts";
import { armorOf, type Facing, modifiersOn, type TerraCreature, type Wielded } from "./creature.ts";
import type { TypedDamage } from "./damage.ts";
import { susceptibleTo } from "./hit.ts";
import {
  amountText,
  type Influence,
  influences,
  type Modifier,
  type Occasion,
  type RollUse,
  totalOn,
  TYPE_KINDS,
} from "./modifiers.ts";

/** A weapon, a spell and a trap each store these, and an attack's card keeps them. */
export const PROPERTY_FIELDS = { ranged: flag() };

export type Properties = Values<typeof PROPERTY_FIELDS>;

export const PROPERTIES = Object.keys(PROPERTY_FIELDS) as (keyof Properties)[];

export const attackUses = ({ ranged }: Properties): RollUse[] => (ranged ? ["attack", "ranged"] : ["attack"]);

/** What is used, and by whom. A trap has nobody. */
export interface Attacking extends Properties, Wielded {
  user?: TerraCreature | null | undefined;
}

/** The attacker's modifiers that count against this target, and not against every one. */
function edgesAgainst(
  { user, sources, using }: Attacking,
  target: TerraCreature,
  kinds: Modifier["kind"][],
): Counted<Modifier>[] {
  return user
    ? modifiersOn(user, kinds, { other: target, sources, using }).filter((row) => row.if?.some(isAboutTheTarget))
    : [];
}

const facing = ({ user, using }: Attacking): Facing => ({ other: user, using });

/** The AR that an attack meets, before the penetration that it has against everyone. */
export const armorAgainst = (attack: Attacking, target: TerraCreature): number =>
  Math.max(0, armorOf(target, facing(attack)) - totalOfRows(edgesAgainst(attack, target, ["penetration"])));

/** The dice that an attack has against one target: from the target's own state, as a Damaged Eye, or from the attacker's rules. */
export function diceAgainst(
  attack: Attacking,
  target: TerraCreature,
  { stat, skill }: Pick<Occasion, "stat" | "skill">,
  switched: Record<string, boolean> = {},
): Influence[] {
  const own = edgesAgainst(attack, target, ["dice"]).map((row) => ({ ...row, kind: "incoming" as const }));
  // An effect shows on its bearer's token, and their other items and the auras around them do not.
  const theirs = modifiersOn(target, ["incoming"], facing(attack)).map((row) =>
    effectByKey(target.state, row.source) ? row : { ...row, name: ruleName(target, row.name) },
  );
  return influences([...theirs, ...own], { stat, skill, uses: attackUses(attack) }, switched);
}

/** A rule that counts against one target. A secret one goes by that target's numbers. */
export type Edge = Reason & { isSecret?: boolean };

/** What is added to an attack's total against one target, and the rules that count against it alone. A lower threshold comes to the same. */
export function bonusAgainst(
  attack: Attacking,
  target: TerraCreature,
  { stat, skill }: Pick<Occasion, "stat" | "skill">,
): { bonus: number; edges: Edge[] } {
  const edges = edgesAgainst(attack, target, ["bonus", "threshold", "penetration"]);
  const rows = influences(edges, { stat, skill, uses: attackUses(attack) }).filter(({ on }) => on);
  return {
    bonus: totalOn(rows, "bonus") - totalOn(rows, "threshold"),
    edges: rows.map(({ key, name, kind, value }) => ({
      name,
      amount: amountText(kind, value),
      ...(edges.some((row) => row.key === key && row.if?.some(readsSecret)) && { isSecret: true }),
    })),
  };
}

/** Each type's part of the damage, with what the target's items do about it. Their effects count as the hit lands. */
export function damageAgainst(attack: Attacking, target: TerraCreature, parts: TypedDamage[]): TypedDamage[] {
  const rows = guardsOf(target, facing(attack));
  return parts.map((part) => susceptibleTo(part, rows));
}

/** The resistances that a hit keeps: all but those which an effect gives with no condition. */
export function guardsOf(target: TerraCreature, faced?: Facing): Modifier[] {
  const isOfAnEffect = ({ source }: Counted<Modifier>): boolean => effectByKey(target.state, source) !== undefined;
  return [
    ...target.traits.resistances,
    ...modifiersOn(target, TYPE_KINDS, faced).filter((row) => row.if?.length || !isOfAnEffect(row)),
  ];
}

/** What an attack went by, which Undo reads again. */
export const targetReading = (properties: Properties, { stat, skill }: Occasion): Reading => ({
  of: "target",
  key: [stat, skill, ...PROPERTIES.filter((key) => properties[key])].join(),
});
