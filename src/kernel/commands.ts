import { attempt } from "./language.ts";
import { raiseDialogs } from "./sheets/open-dialogs.ts";

export interface Click {
  /** The button's `data-key`, or that of the nearest row around it. */
  key: string;
  /** Shift was held, which skips the dialog. */
  skip: boolean;
}

export type Commands = Record<string, (click: Click) => unknown>;

export const closest = (event: Event, selector: string): HTMLElement | null =>
  (event.target as Element | null)?.closest<HTMLElement>(selector) ?? null;

/** Outside a form, Foundry takes Space and Tab for the canvas. A control keeps them only if it was reached by keyboard. */
export function keepKeysIfTabbedTo(control: HTMLElement): void {
  control.onfocus = () => (control.dataset.keyboardFocus = String(control.matches(":focus-visible")));
}

/** Runs the command that a clicked button names in `data-do`. A second click while it is under way only raises its dialog. */
export function onCommand(root: HTMLElement, commands: () => Commands): void {
  const underWay = new Set<string>();
  root.addEventListener("click", (event) => {
    const button = closest(event, "[data-do]");
    const command = commands()[button?.dataset.do ?? ""];
    const key = button?.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";
    const id = [button?.dataset.do, key].join();
    if (!command) return;
    if (underWay.has(id)) return raiseDialogs();
    underWay.add(id);
    void attempt(() => command({ key, skip: event.shiftKey })).then(() => underWay.delete(id));
  });
}
