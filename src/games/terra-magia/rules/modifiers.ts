import { type ModifierRow, rowsIn, type RuleSource, totalOfRows } from "../../../kernel/engine/index.ts";
import { i18nText, isOneOf, signed, sum, type Text } from "../../../kernel/rules/index.ts";
import type { DamageType, Susceptibility } from "./damage-types.ts";
import { MOVEMENT_SKILLS, type Stat } from "./stats.ts";

/** The kinds that change a check, and so can be narrowed to some checks or left to the roller. */
export const ROLL_KINDS = ["dice", "bonus", "threshold", "incoming"] as const;
export const TYPE_KINDS = ["resist", "weak", "immune"] as const;
export const KINDS = [
  ...ROLL_KINDS,
  "damage",
  "healing",
  "penetration",
  "armor",
  ...TYPE_KINDS,
  "speed",
  "major",
  "minor",
  "reaction",
  "stat",
  "maximum",
  "cost",
  "initiative",
] as const;
export const USES = ["attack", "ranged", "defence", "physicalAilment", "mentalAilment", "dying", "crafting"] as const;
export const WHENS = ["always", "usually", "sometimes", "movement"] as const;

export type RollUse = (typeof USES)[number];

export interface Modifier extends ModifierRow {
  kind: (typeof KINDS)[number];
  value: number;
  stat: Stat | "";
  skill: string;
  use: RollUse | "";
  type: DamageType | "physical" | "energy" | "";
  when: (typeof WHENS)[number];
}

export type Source = RuleSource<Modifier>;

export interface Occasion {
  stat: Stat;
  skill: string;
  uses: readonly RollUse[];
}

/** A row that bears on one roll. */
export interface Influence {
  key: string;
  name: Text;
  kind: Modifier["kind"];
  value: number;
  /** Whether the roller may switch it. */
  situational: boolean;
  on: boolean;
}

function touches({ stat, skill, use }: Modifier, occasion: Occasion): boolean {
  return (
    (!stat || stat === occasion.stat) && (!skill || skill === occasion.skill) && (!use || occasion.uses.includes(use))
  );
}

function isPresumed({ when }: Modifier, { skill }: Occasion): boolean {
  return when === "movement" ? MOVEMENT_SKILLS.includes(skill) : when !== "sometimes";
}

/** Those of some rows that bear on a roll. */
export function influences(
  rows: readonly (Modifier & Pick<Influence, "key" | "name"> & { source: string })[],
  occasion: Occasion,
  switched: Record<string, boolean> = {},
): Influence[] {
  return rows.flatMap((row) => {
    const { key, source, name, kind, value } = row;
    if (!value || !touches(row, occasion)) return [];
    const situational = row.when !== "always";
    const on = (situational ? (switched[key] ?? switched[source]) : undefined) ?? isPresumed(row, occasion);
    return { key, name, kind, value, situational, on };
  });
}

export const totalOn = (rows: readonly Influence[], kind: Modifier["kind"]): number =>
  sum(rows.filter((row) => row.on && row.kind === kind).map(({ value }) => value));

/** What some items' own rows always add to one number. */
export const totalShare = (sources: readonly RuleSource[], kind: Modifier["kind"]): number =>
  totalOfRows(rowsIn(sources, (row) => row.kind === kind && isPlainRow(row)));

/** Whether it is a number that always counts. */
export const isPlainRow = (row: ModifierRow): boolean =>
  !row.formula && !row.if?.length && !(row.kind === "damage" && row.type);

/** Two sources of one kind count once. A row with no type covers all damage. */
export function susceptibility(all: readonly Modifier[], families: readonly string[]): Susceptibility {
  const rows = all.filter(({ type }) => !type || families.includes(type));
  const has = (wanted: Modifier["kind"]): boolean => rows.some(({ kind }) => kind === wanted);
  return { resist: has("resist"), weak: has("weak"), immune: has("immune") };
}

export const hinders = ({ kind, value }: Modifier): boolean =>
  isOneOf(TYPE_KINDS, kind)
    ? kind === "weak"
    : ["threshold", "incoming", "cost"].includes(kind)
      ? value > 0
      : value < 0;

/** On a weapon or a spell, these rows are about its own uses. The rest help whoever holds it. */
export function isAboutTheWeapon({ kind, stat, skill, use }: Modifier): boolean {
  if (["damage", "healing", "penetration", "cost"].includes(kind)) return true;
  const changesOwnRolls = kind === "dice" || kind === "bonus" || kind === "threshold";
  return changesOwnRolls && (use === "attack" || use === "ranged" || !(stat || skill || use));
}

export const amountText = (kind: Modifier["kind"], value: number): Text =>
  i18nText(`TM.Modifier.Amount.${kind}`, { value: signed(value), count: Math.abs(value) });
