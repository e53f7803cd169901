/** Here a window works out what it would show, and draws nothing. The system's dialogs run as they do in a page. */
import { ApplicationV2, instances } from "../../../../sandbox/client/applications/application.js";
import { DialogV2 } from "../../../../sandbox/client/applications/dialog.js";

const isDialog = (app) => app.constructor.name === "FormDialog";

/** Stands for a window's frame, which only has to hear events. */
function newFrame() {
  const listeners = {};
  return { listeners, dataset: {}, querySelector() {}, addEventListener: (type, listen) => (listeners[type] = listen) };
}

export function keepWindowsUndrawn(page) {
  Object.assign(ApplicationV2.prototype, {
    async render({ force } = {}) {
      const isFirst = !instances.has(this.id);
      if (isFirst && !force) return this;
      instances.set(this.id, this);
      await (this.drawing = Promise.resolve(this._prepareContext({})).then((context) => (this.context = context)));
      if (!isDialog(this) || !(isFirst || (force && this.context.wasRefused))) return this;
      if (isFirst) {
        Object.defineProperty(this, "element", { value: newFrame(), configurable: true });
        await this._onFirstRender(this.context, {});
      }
      page.onDialog?.();
      return this;
    },
    async close() {
      if (instances.delete(this.id) && isDialog(this)) this._onClose({});
      return this;
    },
    bringToFront() {},
  });
  DialogV2.confirm = async () => true;
}

/** Presses a control of a window, by its `data-action`. `dataset` is that of the control and of the rows around it. */
export function click(app, action, dataset = {}, { shiftKey = false } = {}) {
  const target = { dataset, closest: () => target };
  const { handler = app.options.actions[action] } = app.options.actions[action] ?? bench.fail(`No action ${action}.`);
  return handler.call(app, { shiftKey, target, preventDefault() {} }, target);
}

/** The dialogs that wait for an answer, oldest first. `view` is what the template would get: its `inputs`, `previews` and `problem`. */
export const openDialogs = () =>
  [...instances.values()]
    .filter((app) => isDialog(app) && app.element && !app.context.isActing)
    .map((app) => ({
      id: app.id,
      title: app.title,
      get view() {
        return app.context;
      },
      get isOpen() {
        return instances.has(app.id) && !app.context.isActing;
      },
      async answer(name, value) {
        // It draws itself again in the same tick, since nothing here has to be loaded.
        app.element.listeners.input({ target: { name, value, checked: value } });
        await app.drawing;
      },
      press: (name) => click(app, "button", { key: name }),
      async confirm() {
        app.element.listeners.submit({ preventDefault() {} });
        await app.drawing;
      },
      close: () => app.close(),
    }));
