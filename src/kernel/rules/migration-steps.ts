/** Migrations are pure steps on plain data. They go by shape and leave new data alone, so they also run as a document loads. */
import { isList, isOneOf, isRecord, withKeysRenamed } from "./values.ts";

export type StoredData = Record<string, unknown>;

export interface MigrationStep {
  /** The format that it brings a document up to. */
  format: number;
  documentName: "Actor" | "Item" | "ChatMessage";
  /**
   * Changes the source in place, once nothing can fail any more. It may be given only a part of a document, as in an
   * update. The step for an item also gets the copies of items that cards keep.
   */
  run(source: StoredData): void;
}

export function runSteps(
  steps: readonly MigrationStep[],
  documentName: MigrationStep["documentName"],
  source: StoredData,
): void {
  for (const step of steps.filter((one) => one.documentName === documentName).sort((a, b) => a.format - b.format))
    step.run(source);
}

/** The records in a stored list. */
export const recordsIn = (value: unknown): StoredData[] => (isList(value) ? value.filter(isRecord) : []);

/** A step that renames keys in the data of some types of card. */
export const renameCardKeys = (types: string[], names: Record<string, string>): MigrationStep => ({
  format: 2,
  documentName: "ChatMessage",
  run(card) {
    if (isOneOf(types, card.type) && card.system) card.system = withKeysRenamed(card.system, names);
  },
});
