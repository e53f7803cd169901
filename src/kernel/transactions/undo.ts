/** Takes records back, and replays what came after them, so that the world is as it would have been. */
import { ActorModel, actorOf, actorsIn, type ChangeRecord, modelsOf, placeOf, requireCard } from "../data/index.ts";
import { refuse } from "../rules/index.ts";
import { actorAt } from "../utils/index.ts";
import { rulesOf } from "./rule-registry.ts";
import { seatSummon } from "./summons.ts";
import type { Transaction } from "./transaction.ts";
import { inOrderOfUndo, undoDocument } from "./undo-documents.ts";
import { type Logged, Undoing } from "./undoing.ts";

/** Rules the undo of some records, or refuses with what hangs on them. An actor that has been deleted is skipped. */
export function takeBack(transaction: Transaction, taken: readonly Logged[]): void {
  const edited = taken.find(({ record }) => record.editedBy)?.record.editedBy;
  if (edited) refuse("KERNEL.Refused.rewritten", { name: edited });
  if (!taken.length) return;
  const undoing = new Undoing(transaction, taken);
  for (const { message, record } of undoing.taken) {
    const granted = undoing.after(record).find((later) => later.record.follows === record.at);
    if (granted) undoing.refuseFor(granted, requireCard(message).caption);
    for (const change of inOrderOfUndo(record.changes)) {
      // Whoever may undo a record may put back all that it changed.
      if (change.kind !== "clock") transaction.allowDocument(actorOf(change) ?? change.uuid);
      if (change.kind === "clock") undoing.undoClock(record, change.to - change.from);
      else if (change.kind !== "state") undoDocument(undoing, record, change);
    }
    const card = transaction.amend(message);
    card.records = card.records.map((one) => (one.at === record.at ? { ...one, isUndone: true } : one));
  }
  // A summon that comes back may find its summoner in a fight that has begun since.
  for (const change of taken.flatMap(({ record }) => record.changes))
    if (change.kind === "deleted" && placeOf(change.uuid).documentName === "Token")
      seatSummon(transaction, change.uuid);
  const states = taken.flatMap(({ record }) => record.changes.filter(({ kind }) => kind === "state"));
  const modelsFor = (changes: ChangeRecord[]): ActorModel[] => modelsOf(ActorModel, actorsIn(changes).map(actorAt));
  const models = modelsFor(states);
  for (const model of modelsFor(taken.flatMap(({ record }) => record.changes.filter(({ kind }) => kind !== "state"))))
    undoing.requireSameReadings(model);
  for (const model of models) undoing.undoState(model);
  for (const rules of new Set(models.map(rulesOf))) rules.afterUndo?.(transaction);
  transaction.closeRecord({ undoes: taken.map(({ record }) => record.at) });
}
