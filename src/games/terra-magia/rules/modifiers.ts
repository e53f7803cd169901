import { i18nText, isOneOf, signed, sum, type Text } from "../../../kernel/rules/index.ts";
import type { DamageType, Susceptibility } from "./damage-types.ts";
import { MOVEMENT_SKILLS, type Stat } from "./stats.ts";

/** The kinds that change a check, and so can be narrowed to some checks or left to the roller. */
export const ROLL_KINDS = ["dice", "bonus", "threshold", "incoming"] as const;
export const TYPE_KINDS = ["resist", "weak", "immune"] as const;
export const KINDS = [
  ...ROLL_KINDS,
  "damage",
  "penetration",
  "armor",
  ...TYPE_KINDS,
  "speed",
  "major",
  "minor",
  "reaction",
] as const;
export const USES = ["attack", "ranged", "defence", "physicalAilment", "mentalAilment", "dying", "crafting"] as const;
export const WHENS = ["always", "usually", "sometimes", "movement"] as const;

export type RollUse = (typeof USES)[number];

export interface Modifier {
  kind: (typeof KINDS)[number];
  value: number;
  stat: Stat | "";
  skill: string;
  use: RollUse | "";
  type: DamageType | "physical" | "energy" | "";
  when: (typeof WHENS)[number];
}

/** An injury, perk, mod or piece of gear, with its rows. Sources that share a key count once. */
export interface Source {
  key: string;
  name: string;
  modifiers: readonly Modifier[];
}

export interface Occasion {
  stat: Stat;
  skill: string;
  uses: readonly RollUse[];
}

/** A row that bears on one roll. */
export interface Influence {
  key: string;
  name: string;
  kind: Modifier["kind"];
  value: number;
  /** Whether the roller may switch it. */
  situational: boolean;
  on: boolean;
}

const once = (sources: readonly Source[]): Source[] =>
  sources.filter(({ key }, index) => sources.findIndex((other) => other.key === key) === index);

function touches({ stat, skill, use }: Modifier, occasion: Occasion): boolean {
  return (
    (!stat || stat === occasion.stat) && (!skill || skill === occasion.skill) && (!use || occasion.uses.includes(use))
  );
}

function isPresumed({ when }: Modifier, { skill }: Occasion): boolean {
  return when === "movement" ? MOVEMENT_SKILLS.includes(skill) : when !== "sometimes";
}

export function influences(
  sources: readonly Source[],
  kinds: readonly Modifier["kind"][],
  occasion: Occasion,
  switched: Record<string, boolean> = {},
): Influence[] {
  return once(sources).flatMap(({ key, name, modifiers }) =>
    modifiers.flatMap((row, index) => {
      if (!kinds.includes(row.kind) || !row.value || !touches(row, occasion)) return [];
      const situational = row.when !== "always";
      const rowKey = `${key}:${index}`;
      const on = (situational ? (switched[rowKey] ?? switched[key]) : undefined) ?? isPresumed(row, occasion);
      return { key: rowKey, name, kind: row.kind, value: row.value, situational, on };
    }),
  );
}

export const totalOn = (rows: readonly Influence[], kind: Modifier["kind"]): number =>
  sum(rows.filter((row) => row.on && row.kind === kind).map(({ value }) => value));

/** Each source's share of a number that no roll narrows, such as AR. */
export function shares(sources: readonly Source[], kind: Modifier["kind"]): { name: string; value: number }[] {
  return once(sources)
    .map(({ name, modifiers }) => ({
      name,
      value: sum(modifiers.filter((row) => row.kind === kind).map(({ value }) => value)),
    }))
    .filter(({ value }) => value);
}

export const totalShare = (sources: readonly Source[], kind: Modifier["kind"]): number =>
  sum(shares(sources, kind).map(({ value }) => value));

/** Two sources of one kind count once. A row with no type covers all damage. */
export function susceptibility(sources: readonly Source[], families: readonly string[]): Susceptibility {
  const rows = sources.flatMap(({ modifiers }) => modifiers).filter(({ type }) => !type || families.includes(type));
  const has = (wanted: Modifier["kind"]): boolean => rows.some(({ kind }) => kind === wanted);
  return { resist: has("resist"), weak: has("weak"), immune: has("immune") };
}

export const hinders = ({ kind, value }: Modifier): boolean =>
  isOneOf(TYPE_KINDS, kind) ? kind === "weak" : kind === "threshold" || kind === "incoming" ? value > 0 : value < 0;

/** On a weapon, these rows are about its own attacks. The rest help whoever holds it. */
export function isAboutTheWeapon({ kind, stat, skill, use }: Modifier): boolean {
  if (kind === "damage" || kind === "penetration") return true;
  const changesOwnRolls = kind === "dice" || kind === "bonus" || kind === "threshold";
  return changesOwnRolls && (use === "attack" || use === "ranged" || !(stat || skill || use));
}

export const amountText = (kind: Modifier["kind"], value: number): Text =>
  i18nText(`TM.Modifier.Amount.${kind}`, { value: signed(value), count: Math.abs(value) });
