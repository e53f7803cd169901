/** An actor keeps a receipt for each recent record that changed it, written together with the change. */
import { digest, isRecord, oneLine, valueAt } from "../rules/index.ts";
import { actorAt, flagOf, owns } from "../utils/index.ts";
import { actorOf, type ChangeRecord, type UndoRecord } from "./undo-record.ts";

const KEPT = 60;

export const RECEIPTS = "receipts";

/** The receipt for each actor that a record changes, by UUID. */
export function receiptsFor({ at, changes }: UndoRecord): Map<string, string> {
  const byActor = Map.groupBy(changes, (change) => actorOf(change) ?? "");
  return new Map([...byActor].map(([uuid, own]) => [uuid, digest(JSON.stringify([at, own]))]));
}

export const receiptsOf = (actor: Actor): string[] => oneLine(flagOf(actor, RECEIPTS)).split(" ").filter(Boolean);

export const storedReceipts = (receipts: string[]): string => receipts.slice(-KEPT).join(" ");

/** Whether each change is to something that this player could change anyway. */
export const isWithinReach = (user: User, change: ChangeRecord): boolean =>
  user.isGM || owns(user, actorAt(actorOf(change) ?? ""));

/** Whether a change is inside an actor that has been deleted, so that neither making nor undoing it could do anything. */
export function isMoot(change: ChangeRecord): boolean {
  const uuid = actorOf(change);
  const isInside = change.kind === "state" || (change.kind !== "clock" && change.uuid !== uuid);
  return uuid !== undefined && isInside && !actorAt(uuid);
}

/** Whether a record can be believed on a card that this player has written to. */
export function isVouchedFor(record: UndoRecord, editor: User): boolean {
  const receipts = receiptsFor(record);
  return record.changes.every((change) => {
    const actor = actorAt(actorOf(change) ?? "");
    return actor ? owns(editor, actor) || receiptsOf(actor).includes(receipts.get(actor.uuid) ?? "") : isMoot(change);
  });
}

/** No receipt covers a question, so one that a player may have written stands only if it names nobody but their own. */
export function withOwnQuestions(record: UndoRecord, editor: User): UndoRecord {
  const isOwn = (question: unknown): boolean =>
    isRecord(valueAt(question, "trigger")) &&
    ["who", "other", "ally"].every(
      (party) => !valueAt(question, party) || owns(editor, actorAt(oneLine(valueAt(question, `${party}.uuid`)))),
    );
  return record.questions ? { ...record, questions: record.questions.filter(isOwn) } : record;
}
