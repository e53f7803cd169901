import { recordOf } from "../rules/index.ts";
import { notifyOnError } from "../utils/index.ts";
import { raiseDialogs } from "./open-dialogs.ts";

export const closest = (event: Event, selector: string): HTMLElement | null =>
  (event.target as Element | null)?.closest<HTMLElement>(selector) ?? null;

/** Outside a form, Foundry takes Space and Tab for the canvas. A control keeps them only if it was reached by keyboard. */
export function keepKeysIfTabbedTo(control: HTMLElement): void {
  control.onfocus = () => (control.dataset.keyboardFocus = String(control.matches(":focus-visible")));
}

/** Something a user does from a button or a menu. */
export interface Tool {
  label: string;
  icon: string;
  use: (skipDialog: boolean) => unknown;
}

/** The `data-key` of a button, or of the nearest row around it. */
export const keyOf = (target: HTMLElement): string => target.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";

/** The second click of a double click, or a key that is held down. A quick server has answered the first by then. */
export const isRepeat = (event: MouseEvent | KeyboardEvent): boolean =>
  "repeat" in event ? event.repeat : event.detail > 1;

const underWay = new Set<string>();

/** Runs what a click asks for, and shows any refusal. A second click while it is under way only raises its dialog. */
export async function runClick(id: string, work: () => unknown): Promise<void> {
  if (underWay.has(id)) return raiseDialogs();
  underWay.add(id);
  await notifyOnError(work);
  underWay.delete(id);
}

type Handler = (event: PointerEvent, target: HTMLElement) => unknown;

/** An application's `actions`, each of which runs through `runClick`. */
export const actions = <App extends { id: string }>(
  handlers: Record<string, Handler> & ThisType<App>,
  isAllowed: (app: App) => boolean = () => true,
): Record<string, Handler> =>
  recordOf(
    Object.keys(handlers),
    (name) =>
      function (this: App, event: PointerEvent, target: HTMLElement) {
        const work = (): unknown => isAllowed(this) && handlers[name]?.call(this, event, target);
        return runClick([this.id, name, keyOf(target)].join(), work);
      },
  );

/** Foundry fires a sheet's actions for those who may only look, too. These do nothing for them. */
export const ownerActions = <App extends { id: string; isEditable: boolean }>(
  handlers: Record<string, Handler> & ThisType<App>,
): Record<string, Handler> => actions<App>(handlers, ({ isEditable }) => isEditable);

export function onDragStart(frame: HTMLElement): void {
  frame.addEventListener("dragstart", (event) => {
    const data = closest(event, "[data-drag]")?.dataset.drag;
    if (data) event.dataTransfer?.setData("text/plain", data);
  });
}
