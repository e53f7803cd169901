export function getDragEventData({ dataTransfer }) {
  try {
    return JSON.parse(dataTransfer.getData("text/plain")) ?? {};
  } catch {
    // Words or a file were dragged, and not a document.
    return {};
  }
}

const matching = (root, selector) => [...(root.matches(selector) ? [root] : []), ...root.querySelectorAll(selector)];

export class DragDrop {
  static get implementation() {
    return CONFIG.ux.DragDrop;
  }

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  /** Binding again replaces what was bound before, and takes away what is no longer permitted. */
  bind(root) {
    const mayDrag = Boolean(this.dragSelector) && this.can("dragstart", this.dragSelector);
    for (const element of this.dragSelector ? matching(root, this.dragSelector) : []) {
      element.draggable = mayDrag;
      element.ondragstart = mayDrag ? (event) => this._handleDragStart(event) : null;
      element.ondragend = mayDrag ? (event) => void this.callback(event, "dragend") : null;
    }
    const mayDrop = this.can("drop", this.dropSelector);
    const handlers = {
      ondragover: (event) => this._handleDragOver(event),
      ondragenter: (event) => void this.callback(event, "dragenter"),
      ondragleave: (event) => void this.callback(event, "dragleave"),
      ondrop: (event) => this._handleDrop(event),
    };
    for (const element of this.dropSelector ? matching(root, this.dropSelector) : [root])
      for (const [name, handler] of Object.entries(handlers)) element[name] = mayDrop ? handler : null;
    return this;
  }

  can(action, selector) {
    return this.permissions[action] ? Boolean(this.permissions[action](selector)) : true;
  }

  callback(event, action) {
    return this.callbacks[action]?.(event);
  }

  _handleDragStart(event) {
    this.callback(event, "dragstart");
    if (event.dataTransfer.items.length) event.stopPropagation();
  }

  _handleDragOver(event) {
    event.preventDefault();
    this.callback(event, "dragover");
  }

  _handleDrop(event) {
    event.preventDefault();
    return this.callback(event, "drop");
  }
}
