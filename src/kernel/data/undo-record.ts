/** What a card keeps of the action that it reports, so that it can be shown and undone. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Reading, RuleQuestion, StateChange } from "../engine/index.ts";
import { type ActorRef, type Change, type Face, type Fact, isList, isRecord } from "../rules/index.ts";

/** What happened to one actor. */
export interface Section {
  who: ActorRef;
  facts: Fact[];
}

/** The stored data of an item, or of any other document that an action makes or deletes. */
export interface DocumentData {
  _id?: string | null;
  name?: string;
}

export type DocumentRecord =
  | { kind: "created"; uuid: string; data: DocumentData }
  | { kind: "deleted"; uuid: string; data: DocumentData }
  | { kind: "edited"; uuid: string; name: string; changes: Change[] };

/** One change to the world. `uuid` names an actor for a state, and otherwise the document itself. */
export type ChangeRecord =
  ({ kind: "state"; uuid: string } & StateChange) | DocumentRecord | { kind: "clock"; from: number; to: number };

/** When some actors rolled, which decides how long they may still change the result. */
export interface RollMark {
  actors: string[];
  at: number;
  time: number;
  turn: string;
}

/** A die that the rules asked for along the way, such as an injury's. */
export interface RuledDie {
  actor: string;
  sides: number;
  face: number;
}

export interface StoredQuestion extends RuleQuestion {
  /** The turn in which it was asked. */
  turn: string;
  answer?: boolean;
}

/** One part of a card's action that is undone as a whole: its price, one applied row, or one press of a button. */
export interface UndoRecord {
  /** Its place among all the world's records. */
  at: number;
  /** The game clock. */
  time: number;
  /** The id of the user who asked for it. */
  user: string;
  sections: Section[];
  changes: ChangeRecord[];
  /** The index of the row that it applied. */
  row?: number;
  /** The action's price, which a reroll leaves paid. */
  isCost?: boolean;
  rolled?: RollMark;
  dice?: RuledDie[];
  /** What a settled row's rules threw, which stands if the row is worked again. */
  throws?: [formula: string, faces: Face[]][];
  /** The turn in which its row settled, which is empty outside a fight. */
  settledIn?: string;
  /** The UUIDs of what it needed and did not change, such as a blueprint or a lasting area's card. */
  needs?: string[];
  /** What its rolls and choices went by, for each actor's UUID. */
  reads?: [uuid: string, reading: Reading][];
  /** Its lines as they read since an earlier action was undone, for each actor whose lines that changed. */
  revised?: Section[];
  /** The triggers that it set off and that wait for their owners. */
  questions?: StoredQuestion[];
  /** The `at` of the record whose trigger granted it. */
  follows?: number;
  /** It only cleared away what had lost its cause, so it is undone with that cause or not at all. */
  isCleanUp?: boolean;
  /** The game time at which the clock set it off. */
  dueAt?: number;
  /** The `at` of each record that it took back. */
  undoes?: number[];
  isUndone?: boolean;
  /** The name of a player who edited the card, where nothing else vouches for this record. */
  editedBy?: string;
  /** Its tab closed part way, and another finished it. */
  wasRecovered?: boolean;
  /** Some of its changes could be neither made nor taken back. */
  isPartial?: boolean;
}

/** What most records hold, which compression can then refer to. Stored cards need it, so it must never change. */
const dictionary = strToU8(
  '"rolled":{"actors":["Actor.,"turn":""},"needs":[".Item.[{"at":,"time":0,"user":"","sections":[{"who":{"uuid":"Scene.' +
    '.Token.","name":""},"facts":[{"key":"KERNEL.Fact.struck","open":true},{"key":"KERNEL.Fact.moves","data":{"label":' +
    '}}]}],"changes":[{"kind":"state","uuid":"","changes":[{"path":"hp.value","from":,"to":}],' +
    '"intent":{"kind":"hit","amount":},"pools":{"hp":[],"mp":[]}}],"row":0}]',
);

/** Every client loads the whole chat log, and records repeat themselves, so they are stored compressed. */
export function pack(value: object): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value)), { dictionary }), true));
}

/** A player can write anything on their own card, so what cannot be read is nothing. */
export function unpack(text: string): unknown {
  try {
    return JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true), { dictionary })));
  } catch {
    return undefined;
  }
}

function isChange(change: unknown): boolean {
  if (!isRecord(change)) return false;
  const { kind, uuid, data, changes, from, to } = change;
  if (kind === "clock") return [from, to].every(Number.isFinite);
  if (typeof uuid !== "string") return false;
  if (kind === "created" || kind === "deleted") return isRecord(data);
  return isList(changes) && changes.every((one) => isRecord(one) && typeof one.path === "string");
}

export const isChangeList = (value: unknown): value is ChangeRecord[] => isList(value) && value.every(isChange);

export function unpackRecords(log: string): UndoRecord[] {
  const records = log && unpack(log);
  const isRecordOfOurs = (one: unknown): one is UndoRecord =>
    isRecord(one) &&
    isChangeList(one.changes) &&
    [one.sections, one.reads ?? [], one.revised ?? [], one.questions ?? []].every(isList);
  return isList(records) && records.every(isRecordOfOurs) ? records : [];
}

/** The UUID of the actor that a change is to, or whose item it is to. */
export const actorOf = (change: ChangeRecord): string | undefined =>
  change.kind === "clock" ? undefined : /^(.*Actor\.\w+)/.exec(change.uuid)?.[1];

export const actorsIn = (changes: readonly ChangeRecord[]): string[] => [
  ...new Set(changes.flatMap((change) => actorOf(change) ?? [])),
];

/** The parts of a document's UUID. `parent` is empty for one in the sidebar. */
export function placeOf(uuid: string): { parent: string; documentName: string; id: string } {
  const parts = uuid.split(".");
  return { parent: parts.slice(0, -2).join("."), documentName: parts.at(-2) ?? "", id: parts.at(-1) ?? "" };
}

/** The UUID of each document that holds this one, innermost first. */
export function ancestorsOf(uuid: string): string[] {
  const { parent } = placeOf(uuid);
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

let latest = 0;

/** Keeps this client's next record after one that another client made, whatever their clocks say. */
export function noteOrder(at: number): void {
  latest = Math.max(latest, at);
}

export const nextInOrder = (): number => (latest = Math.max(Date.now(), latest + 1));

/** A record's lines as they read now. */
export const sectionsOf = ({ sections, revised = [] }: UndoRecord): Section[] => [
  ...sections.filter(({ who }) => !revised.some((one) => one.who.uuid === who.uuid)),
  ...revised,
];
