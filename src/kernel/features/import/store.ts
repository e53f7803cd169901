/** The importer's only dealings with the world's documents. */
import { createIn, update, updateAll } from "../../documents/writes.ts";
import { refuse } from "../../rules/refusal.ts";
import type { ImportKind } from "./columns.ts";
import type { Stored } from "./origin.ts";
import type { Plan, World } from "./plan.ts";

export function worldFor({ documentName, type }: ImportKind): World {
  const documents: (Actor | Item)[] = documentName === "Actor" ? game.actors.contents : game.items.contents;
  return {
    documents: documents.filter((one) => one.type === type).map((one) => one.toObject() as Stored),
    folders: game.folders.filter((folder) => folder.type === documentName),
    newId: () => foundry.utils.randomID(),
  };
}

interface Creatable {
  createDocuments(data: object[], options: object): Promise<unknown[]>;
}

/** Sidebar documents are written in batches, since a table may have thousands of rows. */
export async function storePlan({ created, edited }: Plan): Promise<void> {
  for (const name of ["Folder", "Actor", "Item"] as const) {
    const fresh = created.filter((one) => one.documentName === name && !one.parent).map(({ data }) => data);
    const creatable = CONFIG[name].documentClass as unknown as Creatable;
    const made = fresh.length ? await creatable.createDocuments(fresh, { keepId: true }) : [];
    if (made.length < fresh.length) refuse("KERNEL.Refused.vetoed");
    const patches = edited.flatMap(({ uuid, values }) => {
      const [root, id, embedded] = uuid.split(".");
      return root === name && !embedded ? { ...values, _id: id } : [];
    });
    await updateAll(name, patches);
  }
  for (const { parent, data } of created) {
    const actor = parent && (await fromUuid(parent));
    if (actor instanceof Actor) await createIn(actor, "Item", [data], { keepId: true });
  }
  for (const { uuid, values } of edited) {
    const item = await fromUuid(uuid);
    if (item instanceof Item && item.actor) await update(item, values);
  }
}
