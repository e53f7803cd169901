import { activeGame } from "../config/index.ts";

/** Gives a journal's pages the look of the world's game. */
export function styleJournal(_sheet: unknown, element: HTMLElement): void {
  element.classList.add("tm-journal");
  element.dataset.game = activeGame().id;
}
