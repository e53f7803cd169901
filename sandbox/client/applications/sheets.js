/** The sheets of actors and items, and what can be dragged from them and dropped on them. */
import { generation } from "../address.js";
import { notCovered } from "../strict.js";
import { getDragEventData } from "../ux/drag-drop.js";
import { performIntegerSort } from "../utils.js";
import { DocumentSheetV2 } from "./document-sheet.js";

class DroppingSheet extends DocumentSheetV2 {
  async _onRender(context, options) {
    await super._onRender(context, options);
    new CONFIG.ux.DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  async _onDragStart({ currentTarget, target, dataTransfer }) {
    if ("link" in target.dataset) return;
    const { itemId, effectId } = currentTarget.dataset;
    const dragged = this.document.effects.get(effectId) ?? this.document.items?.get(itemId);
    if (dragged) dataTransfer.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  _onDragOver() {}

  async _onDrop(event) {
    const data = getDragEventData(event);
    if (!Hooks.call(`drop${this.document.documentName}SheetData`, this.document, this, data)) return;
    const dropped = data.type in CONFIG && (await CONFIG[data.type].documentClass?.fromDropData(data));
    if (dropped) return this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event, dropped) {
    return (await this[`_onDrop${dropped.documentName}`]?.(event, dropped)) ?? null;
  }

  async _onDropActiveEffect(event, effect) {
    if (!this.document.isOwner || effect.parent === this.document || effect.target === this.document) return null;
    return (await this.document.createEmbeddedDocuments("ActiveEffect", [effect]))[0] ?? null;
  }
}

export class ActorSheetV2 extends DroppingSheet {
  static DEFAULT_OPTIONS = {
    position: { width: 600 },
    actions: Object.fromEntries(
      ["configurePrototypeToken", "configureToken", "showPortraitArtwork", "showTokenArtwork"].map((action) => [
        action,
        () => notCovered(`the ${action} action`),
      ]),
    ),
  };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    return (await this.actor.createEmbeddedDocuments("Item", [item]))[0] ?? null;
  }

  /** An item's siblings are those that are listed beside the one that it was dropped on. */
  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    const itemOf = (element) => this.actor.items.get(element?.dataset.itemId);
    const target = itemOf(row);
    if (!target || target === item) return;
    const siblings = [...row.parentElement.children].map(itemOf).filter((one) => one && one !== item);
    const moves = performIntegerSort(item, { target, siblings });
    return this.actor.updateEmbeddedDocuments(
      "Item",
      moves.map((move) => ({ ...move.update, _id: move.target.id })),
    );
  }

  async _onDropActor() {
    return null;
  }

  async _onDropFolder() {
    return null;
  }
}

/** An item's sheet takes drops from v14 on. */
export class ItemSheetV2 extends (generation < 14 ? DocumentSheetV2 : DroppingSheet) {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }
}
