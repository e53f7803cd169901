import {
  isOneOf,
  isRecord,
  type MigrationStep,
  oneLine,
  recordOf,
  renameCardKeys,
  slug,
  type StoredData,
  valueAt,
} from "../../../kernel/rules/index.ts";
import { packId } from "../../../kernel/utils/index.ts";
import { boonsToInflicted, boonToEffect, setBoonsAside } from "./boons.ts";
import { addItemRules, countGrantsAsTriggers } from "./item-rules.ts";

const one = (range: number | null): StoredData => ({ mostTargets: 1, range });

/** What format 1 did not store of the book's spells and features, by their names in the compendiums. */
const BOOK_FIELDS: Record<string, StoredData> = {
  ...recordOf(["Charge", "Disarm", "Powder Build Up", "Shove", "Venom Strike"], () => one(1)),
  ...recordOf(["Lightning Strike", "Shadow Knife", "Solar Flare", "Sticky Web"], () => one(5)),
  ...recordOf(["Earthen Armor", "Turn Beast"], () => one(null)),
  ...recordOf(["Crystal Weapon", "Deep Memory of the Forest", "Dual Guard", "Engage", "Purify Water"], () => ({
    range: 1,
  })),
  ...recordOf(["Borrowed Life", "Magnetism", "Reanimate"], () => ({ range: 5 })),
  ...recordOf(["Destiny Bind", "Duelist Dimension", "Invisible", "Levitate", "Light Spears", "Tongues"], () => ({
    range: 6,
  })),
  "Cone of Silence": { range: 6, area: { shape: "square", size: 2, rounds: 10 } },
  "Darker Dungeon": { mostTargets: 2, range: 1 },
  "Family Tree": { conditionTurns: "1 + Presence/4", range: 0, area: { shape: "burst", size: 1 } },
  "Half Magic": one(6),
  Infect: { ...one(1), conditionTurns: "1", save: { stat: "power", difficulty: 5 } },
  Instapillar: { range: 5, area: { shape: "square", size: 1, rounds: 10 } },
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
  { format: 3, documentName: "Actor", run: setBoonsAside },
  { format: 3, documentName: "Actor", run: countGrantsAsTriggers },
  { format: 3, documentName: "Item", run: boonToEffect },
  { format: 3, documentName: "Item", run: addItemRules },
  { format: 3, documentName: "ChatMessage", run: boonsToInflicted },
];
