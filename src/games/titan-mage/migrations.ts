import { packId } from "../../kernel/documents/packs.ts";
import type { MigrationStep, StoredData } from "../../kernel/migrations/steps.ts";
import { oneLine, plain } from "../../kernel/rules/entry.ts";
import { isOneOf, isRecord, valueAt } from "../../kernel/rules/values.ts";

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
  const origin = plain(oneLine(valueAt(_stats, "compendiumSource")).split(".").at(-1));
  const [, most] =
    Object.entries(MOST_TARGETS).find(([known]) => known === name || packId(plain(known)) === origin) ?? [];
  if (most) system.mostTargets = most;
}

export const migrations: MigrationStep[] = [{ format: 2, documentName: "Item", run: limitTargets }];
