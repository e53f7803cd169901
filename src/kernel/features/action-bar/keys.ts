/** The arrows move along the bar, and Tab goes between its strips. Digits stay with the hotbar. */
import { closest, keepKeysIfTabbedTo } from "../../applications/index.ts";

const STRIPS = ".tm-bar-targets, .tm-bar-actions";

const controlsIn = (bar: HTMLElement): HTMLElement[] => [...bar.querySelectorAll<HTMLElement>("button, input, select")];

/** What matters now: an answer, the plan, the nearest target, or else the first action. */
const firstIn = (bar: HTMLElement): HTMLElement | undefined =>
  [".tm-primary", "[data-action=aim]", "[data-action=choose]", "button"]
    .map((selector) => bar.querySelector<HTMLElement>(selector))
    .find(Boolean) ?? undefined;

export function focusFirst(bar: HTMLElement): void {
  firstIn(bar)?.focus();
  keepTabStops(bar);
}

/** A control that had the keyboard and has gone, as an answer does, hands it on. */
export function keepTabStops(bar: HTMLElement, hadKeyboard = false): void {
  if (hadKeyboard && !bar.contains(document.activeElement)) firstIn(bar)?.focus();
  const controls = controlsIn(bar);
  const stop = controls.find((one) => one === document.activeElement) ?? firstIn(bar);
  const others = [...bar.querySelectorAll<HTMLElement>(STRIPS)].filter((strip) => !strip.contains(stop ?? null));
  const stops = [stop, ...others.map(firstIn)];
  for (const control of controls) {
    control.tabIndex = stops.includes(control) ? 0 : -1;
    keepKeysIfTabbedTo(control);
  }
  if (hasKeyboard(bar) && stop) stop.dataset.keyboardFocus = "true";
}

export const hasKeyboard = (bar: HTMLElement): boolean => bar.querySelector(":focus-visible") !== null;

export function moveFocus(bar: HTMLElement, event: KeyboardEvent): void {
  const controls = controlsIn(bar);
  const place = controls.indexOf(event.target as HTMLElement);
  const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[event.key];
  // After a click the arrows are still for moving a token.
  if ((next === undefined && event.key !== "Escape") || controls[place]?.dataset.keyboardFocus !== "true") return;
  event.preventDefault();
  event.stopPropagation();
  if (next === undefined) controls[place].blur();
  else controls.at(next % controls.length)?.focus();
  keepTabStops(bar);
}

/** A mouse's wheel moves a strip that does not fit. */
export function scrollSideways(event: WheelEvent): void {
  closest(event, STRIPS)?.scrollBy({ left: event.deltaY });
}
