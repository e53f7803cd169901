/** The importer's only dealings with the world's documents. */
import type { ImportKind } from "../../config/index.ts";
import type { DocumentData } from "../../data/index.ts";
import { i18nText, type Text } from "../../rules/index.ts";
import { defineAction, report } from "../../transactions/index.ts";
import { audienceFor, requireGM } from "../../utils/index.ts";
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

/** Writes a plan as one action, whose card can undo it. */
export const storePlan = defineAction("import", (transaction, { created, edited }: Plan, title: Text) => {
  requireGM(transaction.user);
  for (const { documentName, parent, data } of created) {
    const uuid = [parent, documentName, data._id].filter(Boolean).join(".");
    transaction.documents.put(uuid, data as unknown as DocumentData);
  }
  for (const { uuid, values } of edited) transaction.documents.edit(uuid, values, i18nText("KERNEL.Import.title"));
  return report(title, "file-import", { audience: audienceFor("gm", transaction.user) });
});
