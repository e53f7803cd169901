import type { Text } from "../rules/index.ts";
import { localizeText, notifyOnError, registerMenu } from "../utils/index.ts";

/** Adds a button to the settings. Foundry wants a window class for it, and this one opens a prompt in its place. */
export function registerSettingsDialog(
  key: string,
  { name, hint, icon }: { name: string; hint: string; icon: string },
  open: () => Promise<void>,
): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      void notifyOnError(open);
      return Promise.resolve(this);
    }
  }
  registerMenu(`${key}Menu`, { name, label: name, hint, icon: `fa-solid fa-${icon}`, type: Opener });
}

export function openSheet(document: { sheet: unknown } | null | undefined): Promise<unknown> | undefined {
  const sheet = document?.sheet;
  return sheet instanceof foundry.applications.api.ApplicationV2 ? sheet.render({ force: true }) : undefined;
}

/** Asks for a yes or no, and on a yes does what follows. */
export async function confirmThen(title: Text, question: Text, then: () => unknown, skip = false): Promise<void> {
  const options: object = {
    window: { title: localizeText(title) },
    content: `<p>${Handlebars.escapeExpression(localizeText(question))}</p>`,
  };
  if (skip || (await foundry.applications.api.DialogV2.confirm(options))) await then();
}

export const pickImage = (current: string | null, use: (img: string) => unknown): Promise<unknown> =>
  new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: current ?? "",
    callback: (img: string): void => void notifyOnError(() => use(img)),
  }).browse();
