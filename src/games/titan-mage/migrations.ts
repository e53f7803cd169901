import {
  isOneOf,
  isRecord,
  type MigrationStep,
  oneLine,
  renameCardKeys,
  slug,
  type StoredData,
  valueAt,
} from "../../kernel/rules/index.ts";
import { packId } from "../../kernel/utils/index.ts";

const ONE = { mostTargets: 1 };

/** What format 1 did not store of the book's spells and features, by their names in the compendiums. */
const BOOK_FIELDS: Record<string, StoredData> = {
  Charge: ONE,
  "Darker Dungeon": { mostTargets: 2 },
  Disarm: ONE,
  "Earthen Armor": ONE,
  "Family Tree": { conditionTurns: "1 + Presence/4" },
  "Half Magic": ONE,
  Infect: { ...ONE, conditionTurns: "1", save: { stat: "power", difficulty: 5 } },
  "Lightning Strike": ONE,
  "Powder Build Up": ONE,
  "Shadow Knife": ONE,
  Shove: ONE,
  "Solar Flare": ONE,
  "Sticky Web": ONE,
  "Turn Beast": ONE,
  "Venom Strike": ONE,
};

/** A copy that was renamed is known by where it came from. */
function addBookFields({ name, type, system, _stats }: StoredData): void {
  if (!isOneOf(["titanSpell", "titanFeature"], type) || !isRecord(system) || "mostTargets" in system) return;
  const origin = slug(oneLine(valueAt(_stats, "compendiumSource")).split(".").at(-1));
  const [, fields] =
    Object.entries(BOOK_FIELDS).find(([known]) => known === name || packId(slug(known)) === origin) ?? [];
  Object.assign(system, { ...structuredClone(fields), ...system });
}

export const migrations: MigrationStep[] = [
  { format: 2, documentName: "Item", run: addBookFields },
  renameCardKeys(["titanDeed"], { blows: "attacks", blow: "attack" }),
];
