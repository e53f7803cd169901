import { onFloorInView } from "../canvas/canvas.js";
import { freeSpace } from "../canvas/grid.js";
import { configureOwnership, importData } from "./dialogs.js";
import { button, draggable, h, iconButton, onDrop } from "./dom.js";
import { AbstractSidebarTab, menuEntry } from "./sidebar-tab.js";

export const byName = (a, b) => a.name.localeCompare(b.name);
export const list = (entries) => h("ul.directory-list", entries);
export const folder = (name, entries) => h("li.folder", h("h2", name), list(entries));

export function entry({ _id, name, img, uuid }, type, ...controls) {
  const open = async () => (await fromUuid(uuid)).sheet.render({ force: true });
  return h(
    "li.directory-item",
    { "data-entry-id": _id, ...draggable({ type, uuid }) },
    button([img && h("img", { src: img, alt: "", draggable: false }), name], open),
    ...controls,
  );
}

async function placeToken(actor) {
  if (!canvas.scene) return void ui.notifications.warn("View a scene first.");
  const token = await actor.getTokenDocument({ ...freeSpace(canvas.scene), ...onFloorInView() });
  await canvas.scene.createEmbeddedDocuments("Token", [token]);
}

function worldEntry(document) {
  const mayPlace = game.user.isGM && document.documentName === "Actor";
  const place = mayPlace && iconButton("location-dot", `Place a token of ${document.name}`, () => placeToken(document));
  return entry(document, document.documentName, place);
}

export class DocumentDirectory extends AbstractSidebarTab {
  static DEFAULT_OPTIONS = { classes: ["directory"] };

  get documentName() {
    return this.options.collection;
  }

  get collection() {
    return game.collections.get(this.documentName);
  }

  get documentClass() {
    return this.collection.documentClass;
  }

  async _renderHTML() {
    const shown = this.collection.filter(({ visible }) => visible).sort(byName);
    const inFolder = (wanted) => shown.filter((one) => one.folder === wanted).map(worldEntry);
    const folders = game.folders.filter(({ type }) => type === this.documentName);
    const label = `Create ${game.i18n.localize(this.documentClass.metadata.label)}`;
    const create = game.user.isGM && button(label, () => this.documentClass.createDialog());
    return [
      h("div.directory-header", h("div.header-actions.stack", create)),
      list([...folders.map((one) => folder(one.name, inFolder(one))), ...inFolder(null)]),
    ];
  }

  async _onFirstRender() {
    const hookName = `get${this.documentName}ContextOptions`;
    this._createContextMenu(this._getEntryContextOptions, "[data-entry-id]", {
      fixed: true,
      hookName,
      parentClassHooks: false,
    });
    onDrop(this.element, async ({ type, uuid }) => {
      const dropped = game.user.isGM && type === this.documentName && (await fromUuid(uuid));
      if (dropped?.pack) await this.documentClass.create(this.collection.fromCompendium(dropped));
    });
  }

  _entryForGM(label, use) {
    return menuEntry(
      label,
      () => game.user.isGM,
      ({ dataset }) => use(this.collection.get(dataset.entryId)),
    );
  }

  _entryForOwner(label, use) {
    const documentAt = ({ dataset }) => this.collection.get(dataset.entryId);
    return menuEntry(
      label,
      (element) => documentAt(element).isOwner,
      (element) => use(documentAt(element)),
    );
  }

  _getEntryContextOptions() {
    return [
      this._entryForGM("Configure Ownership", configureOwnership),
      this._entryForOwner("Export Data", (one) => one.exportToJSON()),
      this._entryForOwner("Import Data", importData),
      this._entryForGM("Duplicate", (one) =>
        one.clone({ name: `${one.name} (Copy)` }, { save: true, addSource: true }),
      ),
      this._entryForGM("Delete", (one) => one.delete()),
    ];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
  static DEFAULT_OPTIONS = { collection: "Actor" };

  _getEntryContextOptions() {
    const gift = ({ id, name }) => this._entryForGM(`Give to ${name}`, (one) => one.update({ [`ownership.${id}`]: 3 }));
    return [...game.users.players.map(gift), ...super._getEntryContextOptions()];
  }
}

export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
  static DEFAULT_OPTIONS = { collection: "Item" };
}

export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
  static DEFAULT_OPTIONS = { collection: "JournalEntry" };
}
