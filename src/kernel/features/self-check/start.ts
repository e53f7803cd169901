import { confirmThen, prompt } from "../../applications/index.ts";
import { i18nText } from "../../rules/index.ts";
import { defineJob, query } from "../../transactions/index.ts";
import { requireGM } from "../../utils/index.ts";

export const afterEarlierRequests = defineJob("nothing", () => Promise.resolve(null));

/** The checks themselves load on first use. */
export async function selfCheck(): Promise<string> {
  query(requireGM)(game.user);
  return (await import("./run.ts")).runSelfCheck(() => afterEarlierRequests(null));
}

export function askForSelfCheck(): Promise<void> {
  const title = i18nText("KERNEL.SelfCheck.title");
  return confirmThen(title, i18nText("KERNEL.SelfCheck.warning"), async () => {
    const found = await selfCheck();
    await prompt({ title, icon: "stethoscope", confirm: i18nText("KERNEL.Sheet.done"), width: 640 }, (form) =>
      form.area("report", i18nText("KERNEL.SelfCheck.report"), found),
    );
  });
}
