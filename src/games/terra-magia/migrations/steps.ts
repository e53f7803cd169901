import {
  isRecord,
  listOf,
  type MigrationStep,
  oneLine,
  parseArea,
  parseRange,
  present,
  recordsIn,
  renameCardKeys,
  ROUND_SECONDS,
  type StoredData,
  valueAt,
} from "../../../kernel/rules/index.ts";
import { creatureRules } from "../rules/engine.ts";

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

/** Format 1 kept a spell's range and area as text. What cannot be read as a number stays as a note. */
function readReach({ type = "spell", system }: StoredData): void {
  if (type !== "spell" || !isRecord(system)) return;
  const notes = [oneLine(system.reachNote)];
  for (const [key, parse, none] of [
    ["range", parseRange, null],
    ["area", parseArea, { shape: "" }],
  ] as const) {
    const text = system[key];
    if (typeof text !== "string") continue;
    const value = parse(text);
    system[key] = value ?? none;
    if (value === undefined && !notes.includes(oneLine(text))) notes.push(oneLine(text));
  }
  if (present(notes).length) system.reachNote = present(notes).join("; ");
}

/** Format 2 kept a spell's own modifiers apart from the effects on its card, and no weapon's properties. */
function grantsToEffects({ type, system }: StoredData): void {
  if (type !== "strike" || !isRecord(system) || !("boon" in system)) return;
  const { boon, title, img } = system;
  const casting = oneLine(valueAt(boon, "casting"));
  const modifiers = recordsIn(valueAt(boon, "modifiers")).map((row) => ({ ...row, from: 1 }));
  const rules = {
    ...creatureRules.blankEffect,
    modifiers,
    duration: { value: valueAt(boon, "rounds"), unit: casting ? "none" : "rounds" },
  };
  const granted = modifiers.length ? [{ data: { name: oneLine(title), type: "effect", img, system: rules } }] : [];
  system.attacks = recordsIn(system.attacks).map((attack) => ({
    ...attack,
    effects: [...granted, ...recordsIn(attack.effects)],
    properties: { ranged: listOf(valueAt(attack, "attackRoll.occasion.uses")).includes("ranged") },
    ...(casting && { casting }),
  }));
  delete system.boon;
}

export const migrations: MigrationStep[] = [
  { format: 2, documentName: "Item", run: boonToEffect },
  { format: 2, documentName: "Item", run: readReach },
  renameCardKeys(["strike"], { blows: "attacks", blow: "attack", aim: "attackRoll", answers: "targetRolls" }),
  { format: 3, documentName: "ChatMessage", run: grantsToEffects },
];
