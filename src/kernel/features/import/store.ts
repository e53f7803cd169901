/** The part of the importer that every tab needs. The rest loads on first use. */
import { i18nText, type Text } from "../../rules/index.ts";
import { defineAction, report } from "../../transactions/index.ts";
import { audienceFor, requireGM } from "../../utils/index.ts";
import type { Plan } from "./plan.ts";

/** Writes a plan as one action, whose card can undo it. */
const storePlan = defineAction("import", (transaction, { created, edited }: Plan, title: Text) => {
  requireGM(transaction.user);
  for (const { documentName, parent, data } of created) {
    const uuid = [parent, documentName, data._id].filter(Boolean).join(".");
    transaction.documents.put(uuid, data);
  }
  for (const { uuid, values } of edited) transaction.documents.edit(uuid, values, i18nText("KERNEL.Import.title"));
  return report(title, "file-import", { audience: audienceFor("gm", transaction.user) });
});

export async function askToImport(): Promise<void> {
  requireGM(game.user);
  return (await import("./dialog.ts")).showImporter(storePlan);
}
