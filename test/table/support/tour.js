/** Draws every window and card that one user can reach by pressing buttons. */
import { cardsOf, dialogOf, newestWindow, sheetOf, textOf } from "./drawn.js";

/** Buttons that lead to Foundry's own windows, or to what the tour opens by other means. */
const PASSED_BY = [
  "pickPortrait",
  "pickKeeper",
  "pickTruePicture",
  "editEffect",
  "addItem",
  "openItem",
  "openTable",
  "open",
  "tab",
  "toggleEditing",
  "deleteItem",
  "deleteEffect",
  "removeRow",
  "adventure",
  "close",
  "undo",
];
/** Their dialogs are drawn and then cancelled, since the rest of the tour needs what they would change. */
const CANCELLED = [
  "giveItem",
  "salvage",
  "setLife",
  "members",
  "game",
  "setUp",
  "concede",
  "end",
  "build",
  "takeReadyMade",
];

export class Tour {
  #pressed = new Set();

  constructor(tab) {
    this.tab = tab;
  }

  async #click(view, button) {
    view.click(button, { shiftKey: false });
    await this.tab.table.quiet();
  }

  /** Draws each dialog that is open, and each step of one that has steps. */
  async dialogs(confirms = false) {
    while (this.tab.dialog) {
      const { dialog } = this.tab;
      const view = dialogOf(this.tab);
      for (const step of await view.all(".tm-tab")) await this.#click(view, step).then(() => view.element());
      if (confirms && !dialog.view.problem) await dialog.confirm();
      await this.tab.table.quiet();
      await dialog.close();
      await this.tab.table.quiet();
    }
  }

  #kindOf(button) {
    const { action, button: command = action } = button.dataset;
    if (PASSED_BY.includes(command)) return undefined;
    const uuid = JSON.parse(button.closest("[data-item-id]")?.dataset.drag ?? "{}").uuid;
    const detail = command === "useItem" && uuid ? this.tab.globals.fromUuidSync(uuid)?.type : "";
    return `${command} ${command === "useTool" ? textOf(button) : detail}`;
  }

  /** Presses one button of each kind, and draws what follows. */
  async buttons(view, shown) {
    const before = this.#pressed.size;
    const isNew = (button) => this.#kindOf(button) && !this.#pressed.has(this.#kindOf(button));
    for (const button of (shown ?? (await view.element())).querySelectorAll("[data-action]")) {
      if (!isNew(button)) continue;
      const kind = this.#kindOf(button);
      this.#pressed.add(kind);
      await this.#click(view, button);
      if (kind.startsWith("browse")) await newestWindow(this.tab).element();
      await this.dialogs(!CANCELLED.includes(kind.split(" ")[0]));
    }
    if (this.#pressed.size > before) await view.element();
  }

  /** Each tab of an actor's sheet, or an item's one page, both to read and to edit. */
  async sheet(uuid, presses = false) {
    const sheet = await sheetOf(this.tab, uuid);
    const seen = new Set();
    const visit = async () => {
      const shown = await sheet.element();
      if (presses) await this.buttons(sheet, shown);
      for (const tab of shown.querySelectorAll("[data-action=tab]")) {
        if (seen.has(tab.dataset.tab) || !seen.add(tab.dataset.tab) || tab.matches(".active")) continue;
        await this.#click(sheet, tab);
        await (presses ? this.buttons(sheet) : sheet.element());
      }
      return shown.querySelector(".tm-edit");
    };
    const edit = await visit();
    if (edit) await this.#click(sheet, edit).then(visit);
    // An item that has just been made unidentified has more to edit.
    if (edit && sheet.findApp().document.system.truth) await this.#click(sheet, edit).then(() => sheet.element());
    await sheet.findApp().close();
  }

  async cards(presses = false) {
    for (const card of cardsOf(this.tab)) await (presses ? this.buttons(card) : card.element());
  }

  /** Opens one of the sidebar's tools. */
  async tool(name) {
    await this.tab.start((tool) => bench.api.useTool(tool), name);
    return newestWindow(this.tab);
  }
}
