import type { Form } from "../sheets/form.ts";
import { sectionViews } from "./draw.ts";
import { Ledger } from "./ledger.ts";

/** Shows in a dialog what an action would do, by running its rules on a ledger that is never written. */
export function previewOf(form: Form, work: (ledger: Ledger) => void): void {
  const ledger = new Ledger();
  work(ledger);
  for (const { name, lines } of sectionViews(ledger.sections)) form.preview(lines, name);
}
