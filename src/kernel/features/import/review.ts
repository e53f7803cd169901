/** Sets a list against the sidebar, and imports what is ready. */
import { activeGame, type ImportKind } from "../../config/index.ts";
import { i18nText, type Text } from "../../rules/index.ts";
import { localize } from "../../utils/index.ts";
import { plainImports } from "./columns.ts";
import { kindName } from "./headings.ts";
import type { Stored } from "./origin.ts";
import { type Planned, planImport, type Store, type World } from "./plan.ts";
import { countsOf } from "./preview.ts";
import type { Table } from "./table.ts";

/** What the GM has chosen for the import as a whole. */
export interface Choices {
  folder?: string;
  /** Whether players are to see the items. */
  shown?: boolean;
  edits?: boolean;
  doubtful?: boolean;
}

export const importKinds = async (): Promise<ImportKind[]> =>
  (await activeGame().imports?.()) ?? plainImports(activeGame().items);

export const usualFolder = (kind: ImportKind): string => localize("KERNEL.Import.folderName", { type: kindName(kind) });

export function worldFor({ documentName, type }: ImportKind): World {
  const documents: (Actor | Item)[] = documentName === "Actor" ? game.actors.contents : game.items.contents;
  const ids = new Set(documents.map(({ id }) => id));
  return {
    documents: documents.filter((one) => one.type === type).map((one) => one.toObject() as Stored),
    folders: game.folders.filter((folder) => folder.type === documentName),
    isTaken: (id) => ids.has(id),
    newId: () => foundry.utils.randomID(),
  };
}

export function review(kind: ImportKind, table: Table, { folder, shown, edits, doubtful }: Choices): Planned {
  const options = {
    folder: folder?.trim() || usualFolder(kind),
    ownership: shown && kind.documentName === "Item" ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER : undefined,
    replacesEdits: edits,
    takesDoubtful: doubtful,
  };
  return planImport(kind, table, options, worldFor(kind));
}

export type Counts = ReturnType<typeof countsOf> & { skipped: number };

/** Nothing is written, and no card is posted, where all is as the list has it. */
export async function importRows(
  store: Store,
  table: Table,
  planned: Planned,
): Promise<{ counts: Counts; done: Text }> {
  const counts = { ...countsOf(planned.reports), skipped: table.rows.length - planned.reports.length };
  const done = i18nText(
    `KERNEL.Import.${counts.skipped ? "doneInPart" : counts.unchanged ? "doneWhole" : "done"}`,
    counts,
  );
  const plan = planned.writes();
  if (plan.created.length || plan.edited.length || plan.deleted.length) await store(plan, done);
  return { counts, done };
}
