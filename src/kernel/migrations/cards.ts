/** Format 1 kept every card's data and changes under `system.card`. Format 2 gives each type its own fields, and undo records. */
import { type ChangeRecord, type DocumentData, type Section, storedLog, type UndoRecord } from "../data/index.ts";
import {
  type ActorRef,
  type Change,
  isList,
  isRecord,
  listOf,
  oneLine,
  recordOf,
  type StoredData,
  valueAt,
} from "../rules/index.ts";

type OldEntry =
  | { kind: "state"; actor: string; changes: Change[] }
  | { kind: "created" | "deleted"; actor: string; items: (DocumentData & StoredData)[] }
  | { kind: "edited"; actor: string; items: { id: string; name: string; changes: Change[] }[] }
  | { kind: "clock"; seconds: number };

interface OldCard {
  data: StoredData | null;
  effects: { sections: Section[]; entries: OldEntry[]; costs?: { sections: number; entries: number } } | null;
}

function changesOf(entry: OldEntry): ChangeRecord[] {
  switch (entry.kind) {
    case "state":
      // Format 1 did not record what was meant.
      return [{ kind: "state", uuid: entry.actor, changes: entry.changes, intent: "difference" }];
    case "clock":
      return [{ kind: "clock", from: 0, to: entry.seconds }];
    case "edited":
      return entry.items.map(({ id, name, changes }) => ({
        kind: "edited",
        uuid: `${entry.actor}.Item.${id}`,
        name,
        changes: changes.map((change) => ({ ...change, path: `system.${change.path}` })),
      }));
    default:
      return entry.items.map((data) => ({ kind: entry.kind, uuid: `${entry.actor}.Item.${data._id ?? ""}`, data }));
  }
}

function recordsOf({ data, effects }: OldCard, message: StoredData, isUndone: boolean): UndoRecord[] {
  const { sections = [], entries = [], costs = { sections: 0, entries: 0 } } = effects ?? {};
  const at = Number(message.timestamp) || 1;
  const shared = {
    time: 0,
    user: oneLine(message.author),
    ...(typeof data?.dueAt === "number" && { dueAt: data.dueAt }),
    // Dice could be rolled on any card but a report without its message keeping them.
    ...(message.type !== "report" && { dice: [] }),
  };
  const changes = (some: OldEntry[]): ChangeRecord[] => (isUndone ? [] : some.flatMap(changesOf));
  return [
    {
      ...shared,
      at: at - 0.5,
      isCost: true,
      sections: sections.slice(0, costs.sections),
      changes: changes(entries.slice(0, costs.entries)),
    },
    { ...shared, at, sections: sections.slice(costs.sections), changes: changes(entries.slice(costs.entries)) },
  ].filter((record) => record.sections.length || record.changes.length);
}

const isActorRef = (value: unknown): value is ActorRef =>
  isRecord(value) &&
  Object.keys(value).length === 2 &&
  typeof value.uuid === "string" &&
  typeof value.name === "string";

/** Format 1 did not record who was hidden, so everyone counts as hidden whom the card has not already shown to the players. */
function withSecrecy(value: unknown, isKnown: (who: ActorRef) => boolean): unknown {
  if (isActorRef(value)) return !value.uuid || isKnown(value) ? value : { ...value, hidden: true };
  if (isList(value)) return value.map((one) => withSecrecy(one, isKnown));
  return isRecord(value) ? recordOf(Object.keys(value), (key) => withSecrecy(value[key], isKnown)) : value;
}

const FIELD_PREFIXES: Record<string, string> = { Field: "Actor", ItemField: "Item", SceneField: "Scene" };

/** The labels of fields have moved to where `LOCALIZATION_PREFIXES` finds them, and cards store their keys. */
const withLabelsMoved = (card: unknown): unknown =>
  JSON.parse(
    JSON.stringify(card)
      .replace(/"key":"TI\.Create\.title"/, '"key":"KERNEL.Builder.made"')
      .replace(
        /"key":"([A-Z]{2})\.(Field|ItemField|SceneField)\.([\w.]+?)(?:\.label)?"/g,
        (_, game: string, prefix: string, path: string) =>
          `"key":"${game}.${FIELD_PREFIXES[prefix] ?? ""}.FIELDS.${path}.label"`,
      ),
  );

/** A row held the id of the card that applied it, or "here". */
function migratedRow(row: unknown): unknown {
  if (!isRecord(row) || !("applied" in row)) return row;
  return { ...row, applied: Boolean(row.applied) };
}

export function splitCard(message: StoredData): void {
  const { system } = message;
  if (!isRecord(system) || !isRecord(system.card) || "log" in system) return;
  const told = (system.card as unknown as OldCard).effects?.sections ?? [];
  const isKnown = ({ uuid, name }: ActorRef): boolean =>
    told.some(({ who, facts }) => who.uuid === uuid && facts.some(({ open }) => open)) ||
    (name === valueAt(message, "speaker.alias") &&
      !listOf(valueAt(system.card, "data.rows") ?? []).some((row) => valueAt(row, "who.uuid") === uuid));
  const card = withSecrecy(withLabelsMoved(system.card), isKnown) as OldCard;
  const { rows, img, ...data } = card.data ?? {};
  const undone = system.undone === true;
  message.system = {
    ...data,
    ...(rows !== undefined && { rows: listOf(rows).map(migratedRow) }),
    ...(typeof img === "string" && { img }),
    ...storedLog(recordsOf(card, message, undone)),
    ...(undone && { undone }),
  };
}
