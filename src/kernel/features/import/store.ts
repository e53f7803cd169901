/** The part of the importer that every tab needs. The rest loads on first use. */
import { i18nText, refuse, type Text, valueAt } from "../../rules/index.ts";
import { defineAction, report, rethrowReadable } from "../../transactions/index.ts";
import { audienceFor, requireGM, SYSTEM_ID } from "../../utils/index.ts";
import type { Plan, Store } from "./plan.ts";

const FLAGS = `flags.${SYSTEM_ID}`;

const sidebarDocuments = (): { id: string | null; name: string; type: string }[] => [
  ...game.folders,
  ...game.items,
  ...game.actors.contents.flatMap((actor) => [actor, ...actor.items]),
];

/** A plan is made on its GM's client. `known` are the ids that were there then, so another GM's import shows. */
function requireNotImported(created: Plan["created"], known: Set<string | null>): void {
  const arrivals = sidebarDocuments().filter(({ id }) => !known.has(id));
  const twin = arrivals.find(({ name, type }) => created.some(({ data }) => data.name === name && data.type === type));
  if (twin) refuse("KERNEL.Import.meanwhile", { name: twin.name });
}

/** Writes a plan as one action, whose card can undo it. */
const storePlan = defineAction(
  "import",
  (transaction, { created, edited, deleted }: Plan, title: Text, known: Set<string | null>) => {
    requireGM(transaction.user);
    requireNotImported(created, known);
    for (const { documentName, parent, data } of created) {
      const uuid = [parent, documentName, data._id].filter(Boolean).join(".");
      transaction.documents.put(uuid, data);
    }
    for (const { uuid, values } of edited) {
      // Undo takes the marks off one by one, since other flags of ours may have joined them by then.
      const stored = transaction.documents.get(uuid);
      if (stored && !valueAt(stored, FLAGS)) transaction.documents.editWithoutUndo(uuid, { [FLAGS]: {} });
      transaction.documents.edit(uuid, values, i18nText("KERNEL.Import.title"));
    }
    for (const uuid of deleted) transaction.documents.put(uuid, null);
    return report(title, "file-import", { audience: audienceFor("gm", transaction.user) });
  },
);

const store: Store = (plan, title) => storePlan(plan, title, new Set(sidebarDocuments().map(({ id }) => id)));

export async function askToImport(): Promise<void> {
  requireGM(game.user);
  return (await import("./window.ts")).showImporter(store);
}

export async function importList(type: unknown, text: unknown, options: unknown): Promise<object> {
  try {
    requireGM(game.user);
    return await (await import("./macro.ts")).importForMacro(store, type, text, options);
  } catch (error) {
    return rethrowReadable(error);
  }
}
