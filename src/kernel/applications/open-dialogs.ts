/** The dialogs that wait for an answer, oldest first. */
export const openDialogs = new Set<{ raise(): void }>();

/** A button does nothing while its dialog is open, so a second click brings that out from under the sheet. */
export function raiseDialogs(): void {
  for (const dialog of openDialogs) dialog.raise();
}
