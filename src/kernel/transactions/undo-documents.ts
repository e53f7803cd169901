/** Undoes what a record did to an item, or to a document in the sidebar. */
import {
  type ChangeRecord,
  type DocumentData,
  type DocumentRecord,
  isSameDocument,
  Model,
  placeOf,
  type UndoRecord,
} from "../data/index.ts";
import {
  backwards,
  CONFLICT,
  i18nText,
  initialOf,
  movedValue,
  NO_PIECES,
  valueAt,
  withValueAt,
} from "../rules/index.ts";
import { actorAt, actorRef, documentAt } from "../utils/index.ts";
import type { DocumentChanges } from "./document-changes.ts";
import { type Logged, typedValuesOf, type Undoing } from "./undoing.ts";

const QUANTITY = "system.quantity";

const quantityOf = (data: DocumentData | null): number => (data ? Number(valueAt(data, QUANTITY) ?? 1) : 0);

const touches = (
  { changes }: UndoRecord,
  uuid: string,
  test: (change: DocumentRecord) => boolean = () => true,
): boolean =>
  changes.some((change) => change.kind !== "state" && change.kind !== "clock" && change.uuid === uuid && test(change));

const changesInside = ({ changes }: UndoRecord, uuid: string): boolean =>
  changes.some((change) => change.kind !== "clock" && change.uuid.startsWith(`${uuid}.`));

const takesSome = (change: DocumentRecord): boolean =>
  change.kind === "edited"
    ? change.changes.some(({ path, from, to }) => path === QUANTITY && Number(to) < Number(from))
    : change.kind === "deleted";

/** The document as it was when a later action used the last of it, with none left. */
function usedUp(later: Logged[], uuid: string): DocumentData | null {
  const deleted = later
    .flatMap(({ record }) => record.changes)
    .findLast((change) => change.kind === "deleted" && change.uuid === uuid);
  return deleted && "data" in deleted && valueAt(deleted.data, QUANTITY) !== undefined
    ? withValueAt(deleted.data, QUANTITY, 0)
    : null;
}

/** An entry that was not there, such as a skill with no rank, comes back with its defaults. It cannot be null. */
function blankAt(uuid: string, path: string): unknown {
  const model = valueAt(documentAt(uuid), "system");
  const spec = model instanceof Model ? model.specAt(path.replace(/^system\./, "")) : undefined;
  return spec?.kind === "group" ? initialOf(spec) : null;
}

export function undoDocument(undoing: Undoing, record: UndoRecord, change: DocumentRecord): void {
  const { documents } = undoing.transaction;
  const { uuid } = change;
  const { parent, documentName } = placeOf(uuid);
  if (parent && !documentAt(parent)) return;
  const later = undoing.after(record);
  const present = documents.get(uuid);
  const name =
    present?.name ??
    (change.kind === "edited" ? change.name : change.data.name) ??
    i18nText(`DOCUMENT.${documentName}`);
  const owner = actorAt(parent);
  const about = owner ? i18nText("KERNEL.Card.ofActor", { name: actorRef(owner), label: name }) : name;
  const refuseSpent = (): never =>
    undoing.refuseFor(
      later.findLast((one) => touches(one.record, uuid, takesSome)),
      about,
    );
  const refuseChanged = (): never =>
    undoing.refuseFor(
      later.findLast((one) => touches(one.record, uuid)),
      about,
    );
  const wasTyped = (path: string): boolean =>
    typedValuesOf(present).some((typed) => `system.${typed.path}` === path && typed.at > record.at);

  if (change.kind === "deleted") return present ? refuseChanged() : documents.put(uuid, change.data);

  if (change.kind === "created") {
    if (!present && !owner) return;
    const left = quantityOf(present) - quantityOf(change.data);
    if (!present || left < 0) return refuseSpent();
    if (left > 0) return wasTyped(QUANTITY) ? undefined : documents.put(uuid, withValueAt(present, QUANTITY, left));
    const needing = later.find((one) => one.record.needs?.includes(uuid) || changesInside(one.record, uuid));
    if (needing) undoing.refuseFor(needing, about);
    if (!isSameDocument(uuid, present, change.data)) refuseChanged();
    if (!isStillUsed(documents, uuid)) documents.put(uuid, null);
    return;
  }

  let data = present ?? usedUp(later, uuid);
  for (const back of backwards(change.changes).filter(({ path }) => !wasTyped(path))) {
    const isGain = back.path === QUANTITY && Number(back.to) < Number(back.from);
    if (!data && isGain) refuseSpent();
    if (!data) return;
    const value = movedValue(valueAt(data, back.path) ?? null, back, NO_PIECES, true);
    if (isGain && Number(value) < 0) refuseSpent();
    // What has been changed by hand since stands. What a later action changed hangs on this one.
    if (value === CONFLICT && later.some((one) => touches(one.record, uuid))) refuseChanged();
    if (value !== CONFLICT)
      data = withValueAt(
        data,
        back.path,
        typeof value === "number" ? Math.max(Math.min(0, Number(back.to)), value) : (value ?? blankAt(uuid, back.path)),
      );
  }
  if (data && (present || quantityOf(data))) documents.put(uuid, data);
}

/** Last first, but a new actor goes after its tokens and a new folder after what is in it, since each stays while it is used. */
export function inOrderOfUndo(changes: ChangeRecord[]): ChangeRecord[] {
  const rank = (change: ChangeRecord): number =>
    change.kind === "created" ? ["Actor", "Folder"].indexOf(placeOf(change.uuid).documentName) : -1;
  return changes.toReversed().sort((a, b) => rank(a) - rank(b));
}

/** Whether anything that stays is in this folder, or is a token of this actor. */
function isStillUsed(documents: DocumentChanges, uuid: string): boolean {
  const { documentName, id } = placeOf(uuid);
  const sidebar =
    documentName === "Folder" ? [...game.actors, ...game.items, ...game.scenes, ...game.journal, ...game.folders] : [];
  const tokens = documentName === "Actor" ? game.scenes.contents.flatMap((scene) => scene.tokens.contents) : [];
  return [
    ...sidebar.filter(({ folder }) => folder?.uuid === uuid),
    ...tokens.filter(({ actorId }) => actorId === id),
  ].some((one) => documents.get(one.uuid) && !documents.isInsideDeleted(one.uuid));
}
