import type { Form } from "../applications/index.ts";
import { sectionViews } from "../chat/index.ts";
import { fullSummary, type ItemModel } from "../data/index.ts";
import { i18nText, type Text } from "../rules/index.ts";
import { Transaction } from "../transactions/index.ts";
import { plainText } from "../utils/index.ts";

/** A line that is there twice is said once, with its count. */
const counted = (lines: string[]): Text[] =>
  [...Map.groupBy(lines, (line) => line)].map(([name, { length }]) =>
    length > 1 ? i18nText("KERNEL.Group.name", { name, count: length }) : name,
  );

/** Shows in a dialog what an action would do, by running its rules on a transaction that is never written. */
export function previewOf(form: Form, work: (transaction: Transaction) => void): void {
  const transaction = new Transaction();
  work(transaction);
  for (const { name, lines } of sectionViews(transaction.sections)) form.preview(counted(lines), name);
}

/** As `previewOf`, for the use of an item. An unidentified one is still tried, so that the dialog can refuse, and shows nothing. */
export function previewUse(form: Form, item: ItemModel | undefined, work: (transaction: Transaction) => void): void {
  if (item?.isUnreadable) work(new Transaction());
  else previewOf(form, work);
}

/** Shows in a dialog what the chosen item does. */
export function previewItem(form: Form, item: ItemModel): void {
  const text = plainText(item.description);
  form.preview([...fullSummary(item).sentences, ...(text ? [text] : [])], item.name);
}
