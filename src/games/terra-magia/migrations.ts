import {
  isRecord,
  type MigrationStep,
  renameCardKeys,
  ROUND_SECONDS,
  type StoredData,
} from "../../kernel/rules/index.ts";

/** Format 1 kept a running spell's modifiers in a "boon", which knew only when it would end. */
function boonToEffect(item: StoredData): void {
  if (item.type !== "boon") return;
  const { endsAt, ...system } = isRecord(item.system) ? item.system : {};
  const length = typeof endsAt === "number" && {
    startedAt: endsAt - ROUND_SECONDS,
    duration: { value: 1, unit: "rounds" },
  };
  Object.assign(item, { type: "effect", system: { ...system, ...length } });
}

export const migrations: MigrationStep[] = [
  { format: 2, documentName: "Item", run: boonToEffect },
  renameCardKeys(["strike"], { blows: "attacks", blow: "attack", aim: "attackRoll", answers: "targetRolls" }),
];
