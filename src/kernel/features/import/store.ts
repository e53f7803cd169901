import { create, createAll, createIn, type ItemData, type Patch, updateAll, updateIn } from "../../documents/writes.ts";
import { SYSTEM_ID } from "../../id.ts";
import { valueAt } from "../../rules/values.ts";
import type { ImportKind } from "./columns.ts";
import { identityOf, type Table } from "./table.ts";

/** The name that a document was imported under, so that it is found again after a rename or a move. */
const MARK = `flags.${SYSTEM_ID}.imported`;

const ownValues = (values: Patch): Patch =>
  Object.fromEntries(Object.entries(values).filter(([path]) => !path.startsWith("items.")));

/** For each row, the document that an earlier import made from it. */
export function earlierImports({ documentName, type }: ImportKind, { rows }: Table): (Actor | Item | undefined)[] {
  const documents: (Actor | Item)[] = documentName === "Actor" ? game.actors.contents : game.items.contents;
  const byMark = new Map(documents.filter((one) => one.type === type).map((one) => [valueAt(one, MARK), one]));
  return rows.map(({ name }) => byMark.get(identityOf(name)));
}

/** A row gives an actor one item of a type, so the type marks it, and a later import can correct its name. */
const itemsIn = (kind: ImportKind, values: Patch): ItemData[] =>
  (kind.itemsOf?.(values) ?? []).map((item) => ({ ...item, ...foundry.utils.expandObject({ [MARK]: item.type }) }));

async function updateItems(actor: Actor, kind: ImportKind, values: Patch): Promise<void> {
  for (const item of itemsIn(kind, values)) {
    const held = actor.items.find((one) => valueAt(one, MARK) === item.type);
    if (held) await updateIn(actor, "Item", [{ _id: held.id, name: item.name, system: item.system }]);
    else await createIn(actor, "Item", [item]);
  }
}

export async function storeTable(kind: ImportKind, table: Table, folderName: string, isShown: boolean): Promise<void> {
  const earlier = earlierImports(kind, table);
  const fresh = table.rows.filter((_, index) => !earlier[index]);
  const known = table.rows.flatMap(({ values }, index) => (earlier[index] ? { document: earlier[index], values } : []));

  if (fresh.length) {
    const folder =
      game.folders.find(({ type, name }) => type === kind.documentName && name === folderName) ??
      (await create("Folder", { name: folderName, type: kind.documentName }));
    const documents = fresh.map(({ name, values }) => ({
      ...foundry.utils.expandObject({ ...ownValues(values), [MARK]: identityOf(name) }),
      type: kind.type,
      folder: folder.id,
      ...(kind.itemsOf && { items: itemsIn(kind, values) }),
      ...(isShown && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } }),
    }));
    await createAll(kind.documentName, documents);
  }
  await updateAll(
    kind.documentName,
    known.map(({ document, values }) => ({ ...ownValues(values), name: document.name, _id: document.id })),
  );
  for (const { document, values } of known) if (document instanceof Actor) await updateItems(document, kind, values);
}
