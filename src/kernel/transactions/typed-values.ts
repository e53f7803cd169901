/** Saves what is typed on a sheet. A value that rules also change is saved by the writer, so that neither change is lost. */
import {
  ActorModel,
  actorModelOf,
  type AnyModel,
  current,
  ItemModel,
  nextInOrder,
  PhysicalModel,
  readValue,
} from "../data/index.ts";
import { initialOf, isList, isSigned, refuse, same, valueAt, withValueAt } from "../rules/index.ts";
import { flagPath, type Patch, requireGM, requireOwner, requireSoleWriter, update } from "../utils/index.ts";
import { doneOptions, requireNothingUnfinished } from "./pending.ts";
import { queued } from "./queue.ts";
import { defineJob } from "./requests.ts";
import type { Requester } from "./transaction.ts";
import { TYPED, typedValuesOf } from "./undoing.ts";

/** What to do to one stored value. It is worked out from the value that is there when it is written. */
type Edit = { type: string | boolean } | { addRow: true } | { removeRow: number };

const rootOf = (path: string): string => path.replace(/\.\d+(\..*)?$/, "");

function isRuledPath(model: AnyModel, path: string): boolean {
  if (model.parent.pack || model.specAt(path)?.kind === "html") return false;
  return model instanceof ActorModel
    ? valueAt(model.state(), rootOf(path)) !== undefined
    : Boolean(model.parent.parent);
}

function editedValue(model: AnyModel, path: string, edit: Edit): unknown {
  const spec = model.specAt(path) ?? refuse("KERNEL.Refused.changedSince", { label: path });
  const stored = valueAt(model.stored, path);
  if ("type" in edit) return readValue(spec, edit.type, model.labelAt(path), stored);
  const rows = isList(stored) ? stored : [];
  return "removeRow" in edit
    ? rows.toSpliced(edit.removeRow, 1)
    : [...rows, ...(spec.kind === "list" ? [initialOf(spec.of)] : [])];
}

/** A row of a list is saved with its list, since Foundry replaces arrays whole. */
function patchFor(model: AnyModel, path: string, edit: Edit): Patch {
  const edited = withValueAt(model.stored, path, editedValue(model, path, edit));
  return { [`system.${rootOf(path)}`]: valueAt(edited, rootOf(path)) };
}

/** A value that was typed stands when an earlier action is undone, so the document remembers when it was. "+5" is no such value. */
function typedPatch(model: AnyModel, path: string, edit: Edit): Patch {
  const spec = model.specAt(path);
  const isMove = "type" in edit && spec?.kind === "integer" && spec.count && isSigned(edit.type);
  if (!("type" in edit) || isMove || rootOf(path) !== path) return {};
  const value = editedValue(model, path, edit);
  const others = typedValuesOf(model.parent).filter((typed) => typed.path !== path);
  return same(value, valueAt(model.stored, path))
    ? {}
    : { [flagPath(TYPED)]: [...others, { path, value, at: nextInOrder() }] };
}

const saveOnWriter = defineJob(
  "typedValue",
  async ([model, path, edit]: [AnyModel, string, Edit], requester, request) => {
    const actor = model.parent instanceof Actor ? model.parent : model.parent.actor;
    if (!actor) refuse("KERNEL.Refused.unknownRequest");
    requireOwner(actor, requester.user);
    requireSoleWriter(actor);
    requireNothingUnfinished([actor.uuid]);
    if (model instanceof ItemModel && !model.mayEdit(requester.user, path)) requireGM(requester.user);
    const more =
      model instanceof PhysicalModel && path === "quantity"
        ? Number(editedValue(model, path, edit)) - model.quantity
        : 0;
    if (model instanceof PhysicalModel && more > 0) actorModelOf(actor)?.admit?.(model, more);
    const patch = { ...patchFor(model, path, edit), ...typedPatch(model, path, edit) };
    await update(model.parent, patch, { ...doneOptions(request), ...askedBy(requester) });
    return null;
  },
);

async function save(kept: AnyModel, path: string, edit: Edit): Promise<void> {
  const model = current(kept);
  if (!isRuledPath(model, path))
    return void (await queued(() => update(model.parent, patchFor(current(model), path, edit))));
  await saveOnWriter([model, path, edit]);
}

export const saveValue = (model: AnyModel, path: string, raw: string | boolean): Promise<void> =>
  save(model, path, { type: raw });
export const addRow = (model: AnyModel, path: string): Promise<void> => save(model, path, { addRow: true });
export const removeRow = (model: AnyModel, path: string, index: number): Promise<void> =>
  save(model, path, { removeRow: index });

/** The option that names the user for whom the writer made a plain update. */
export const ASKED_BY = "terraMagiaAskedBy";

const askedBy = ({ user, audience }: Requester): object => ({ [ASKED_BY]: { user: user.id, audience } });
