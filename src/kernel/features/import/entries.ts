/** Sorts a row's values into those of its own document and those of its items. */
import type { Field, ImportKind, ItemSlot } from "../../config/index.ts";
import { oneLine, recordOf, valueAt, withValues } from "../../rules/index.ts";
import type { ItemData } from "../../utils/index.ts";
import type { Entry } from "./changes.ts";
import { GIVEN } from "./columns.ts";
import { cellFor, type Holder, OTHER, type OtherFields } from "./other-fields.ts";
import { RULES, withRulesSpread } from "./rules-column.ts";
import type { Row, Table } from "./table.ts";

/** All that a row says of one document. */
export type Part = Holder & { entries: Entry[] };

export interface Entries {
  own: Part;
  /** Dashes alone describe no item. */
  slots: (ItemSlot & Part)[];
  /** The items that its list of spells names, if it has one. */
  named: ItemData[] | undefined;
  /** Whole items from an export. */
  items: ItemData[];
}

const keptField = (path: string): Field => ({
  path,
  names: [path.replace(/.*system\./, "")],
  show: (value) => JSON.stringify(value ?? null),
});

export function entriesOf({ slots = [] }: ImportKind, { columns }: Table, row: Row): Entries {
  const { [GIVEN]: named, [OTHER]: other, ...fromCells } = withRulesSpread(row.values);
  const { values: others = {}, items = [], holders = {} } = (other ?? {}) as Partial<OtherFields>;
  // A cell that was edited after the export stands, in place of what the export kept beside it.
  const isEdited = (path: string): boolean =>
    columns.some((column) =>
      column.path === RULES
        ? column.parts?.some(
            (part) => part.path === path && part.show(others[path]) !== part.show(fromCells[path] ?? others[path]),
          )
        : column.path === path &&
          path in fromCells &&
          oneLine(cellFor(column, others[path])) !== (row.cells[path] ?? ""),
    );
  const kept = Object.keys(others).filter((path) => !isEdited(path));
  const values = withValues({}, { ...fromCells, ...recordOf(kept, (path) => others[path]) });
  const fields = [...columns.flatMap((column): Field[] => column.parts ?? [column]), ...kept.map(keptField)];
  const entries = [...Map.groupBy(fields, ({ path }) => path)].flatMap(([path, [field]]) => {
    const value = path === "name" ? undefined : valueAt(values, path);
    return field && value !== undefined ? { field, path, value } : [];
  });
  const isIn = ({ prefix }: ItemSlot, path: string): boolean => path.startsWith(`${prefix}.`);
  return {
    own: { ...holders[""], entries: entries.filter(({ path }) => !slots.some((slot) => isIn(slot, path))) },
    slots: slots
      .filter((slot) => Object.keys(row.cells).some((path) => isIn(slot, path)))
      .map((slot) => ({
        ...slot,
        ...holders[slot.prefix],
        entries: entries
          .filter(({ path }) => isIn(slot, path))
          .map((entry) => ({ ...entry, path: entry.path.slice(slot.prefix.length + 1) })),
      })),
    named: named as ItemData[] | undefined,
    items,
  };
}
