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

/** How many targets the book's spells and features reach, by their names in the compendiums. */
const MOST_TARGETS: Record<string, number> = {
  Charge: 1,
  "Darker Dungeon": 2,
  Disarm: 1,
  "Earthen Armor": 1,
  "Half Magic": 1,
  Infect: 1,
  "Lightning Strike": 1,
  "Powder Build Up": 1,
  "Shadow Knife": 1,
  Shove: 1,
  "Solar Flare": 1,
  "Sticky Web": 1,
  "Turn Beast": 1,
  "Venom Strike": 1,
};

/** Format 1 had no limit on targets. A copy that was renamed is known by where it came from. */
function limitTargets({ name, type, system, _stats }: StoredData): void {
  if (!isOneOf(["titanSpell", "titanFeature"], type) || !isRecord(system) || "mostTargets" in system) return;
  const origin = slug(oneLine(valueAt(_stats, "compendiumSource")).split(".").at(-1));
  const [, most] =
    Object.entries(MOST_TARGETS).find(([known]) => known === name || packId(slug(known)) === origin) ?? [];
  if (most) system.mostTargets = most;
}

export const migrations: MigrationStep[] = [
  { format: 2, documentName: "Item", run: limitTargets },
  renameCardKeys(["titanDeed"], { blows: "attacks", blow: "attack" }),
];
