/** What a list's column can be besides a field. */
import type { Column, ImportKind } from "../../config/index.ts";
import { addedTerm, LIMITS, normalize, oneLine, readInteger } from "../../rules/index.ts";
import { localize } from "../../utils/index.ts";
import { NOTES } from "./headings.ts";
import { isNothing } from "./nothing.ts";
import { otherColumn } from "./other-fields.ts";

const DICE_PARTS = {
  count: { min: 0, max: LIMITS.dice },
  sides: { min: 0, max: LIMITS.faces },
  bonus: { min: -LIMITS.pool, max: LIMITS.pool },
};

export const damageColumnOf = ({ columns }: ImportKind): Column | undefined =>
  columns.find(({ path }) => /(^|\.)system\.damage$/.test(path));

/** Some lists give a weapon's dice as two or three numbers. */
const diceColumns = (): Column[] =>
  Object.entries(DICE_PARTS).map(([part, bounds]) => {
    const label = localize(`KERNEL.Import.Dice.${part}`);
    const read = (cell: string): unknown =>
      isNothing(cell) ? undefined : readInteger(normalize(cell).replace(/^d/i, ""), label, bounds);
    return { path: `dice.${part}`, names: [label], read, show: oneLine };
  });

/** The formula that a row's dice columns make, with or without its Damage cell. */
export function diceIn(values: Record<string, unknown>, damage: unknown): string | undefined {
  const { "dice.count": count, "dice.sides": sides, "dice.bonus": bonus } = values;
  const thrown = sides ? `${oneLine(count ?? 1)}d${oneLine(sides)}` : oneLine(damage ?? count);
  const isStated = [count, sides, bonus].some((part) => part !== undefined);
  return isStated ? normalize(`${thrown} ${addedTerm(Number(bonus ?? 0))}`) || undefined : undefined;
}

const notesColumn = (): Column => ({
  path: NOTES,
  names: [localize("KERNEL.Import.notes")],
  isText: true,
  read: (cell) => (isNothing(cell) ? undefined : cell),
  show: oneLine,
});

/** All that a list's column can be taken for. Name is first. */
export const knownColumns = (kind: ImportKind): Column[] => [
  ...kind.columns,
  ...(damageColumnOf(kind) ? diceColumns() : []),
  notesColumn(),
  otherColumn(kind),
];
