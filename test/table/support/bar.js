/** The action bar as one user reads it. */
import { Drawn } from "./drawn.js";

const barIn = (tab) => tab.globals.source("kernel/features/action-bar/bar.ts").bar;

function send(control, type, keys) {
  const event = control.ownerDocument.createEvent("Event");
  event.initEvent(type, true);
  control.dispatchEvent(Object.assign(event, { detail: 1, ...keys }));
}

class DrawnBar extends Drawn {
  /** Ticks a box, or chooses an option by its words. */
  async set(label, value) {
    const control = await this.named("input, select", label);
    if (typeof value === "boolean") control.checked = value;
    else control.value = [...control.options].find(({ text }) => text === value).value;
    send(control, "change");
    await this.tab.table.quiet();
  }
}

export const barOf = (tab) =>
  new DrawnBar(
    tab,
    () =>
      barIn(tab)
        .draw()
        .then(() => barIn(tab).element),
    (button, keys) => send(button, "click", keys),
  );
