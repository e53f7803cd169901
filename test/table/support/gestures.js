/** What a user does with the mouse and the keyboard, as the handlers hear it. Each goes on until a dialog waits. */
import { drawSheet, drawWindow, textOf } from "./reading.js";

function controlIn(root, name) {
  const matches = (text) => (typeof name === "string" ? text === name : name.test(text));
  const controls = [...root.querySelectorAll("[data-action]")];
  const control = controls.find((one) => matches(one.getAttribute("aria-label") ?? textOf(one)));
  if (!control) throw new Error(`There is no button "${name}" in: ${textOf(root)}`);
  return control;
}

/** Runs in the tab. */
async function act({ id, name, target, shiftKey }) {
  const app = id ? foundry.applications.instances.get(id) : (bench.actor(name) ?? (await fromUuid(name))).sheet;
  await app.options.actions[target.dataset.action].call(app, { shiftKey, target }, target);
}

/** Presses the button that a sheet draws with this name. */
export async function pressOnSheet(seat, name, label, { tab, shiftKey = false } = {}) {
  await seat.start(act, { name, shiftKey, target: controlIn(await drawSheet(seat, name, tab), label) });
}

/** The same for a window that is open. The default is the newest dialog. */
export async function pressInWindow(seat, label, { id } = seat.dialog) {
  await seat.start(act, { id, target: controlIn(await drawWindow(seat, { id }), label) });
}

/** The same for a card. The default is the newest. */
export async function pressOnCard(seat, label, { id, shiftKey = false } = {}) {
  const card = await seat.run((wanted) => (game.messages.get(wanted) ?? bench.last).renderHTML(), id);
  const control = controlIn(card, label);
  await seat.run(
    ({ target, shiftKey }) =>
      void target.dispatchEvent(Object.assign(new Event("click", { bubbles: true }), { shiftKey, detail: 1 })),
    { target: control, shiftKey },
  );
}

/** Types into the field that a sheet draws with this label, or ticks it. */
export async function enterOnSheet(seat, name, label, value, tab) {
  const target = fieldIn(await drawSheet(seat, name, tab), label);
  Object.assign(target, typeof value === "boolean" ? { checked: value } : { value });
  await seat.run(
    async ({ name, target }) => (bench.actor(name) ?? (await fromUuid(name))).sheet._onChangeForm({}, { target }),
    { name, target },
  );
}

export function fieldIn(root, label) {
  const labelOf = (field) => field.getAttribute("aria-label") ?? textOf(field.closest("label") ?? field);
  const field = [...root.querySelectorAll("input")].find((one) => labelOf(one) === label);
  if (!field) throw new Error(`There is no field "${label}" in: ${textOf(root)}`);
  return field;
}

/** Drops an item on an actor's sheet with Shift held, which skips any dialog. */
export const dropOnSheet = (seat, uuid, name) =>
  seat.run(async ({ uuid, name }) => bench.actor(name).sheet._onDropItem({ shiftKey: true }, await fromUuid(uuid)), {
    uuid,
    name,
  });

/** The same on the first token of a name. */
export const dropOnToken = (seat, uuid, name) =>
  seat.run(
    ({ uuid, name }) =>
      Hooks.call(
        "dropCanvasData",
        canvas,
        { type: "Item", uuid, ...bench.tokens(name)[0].object.center },
        { shiftKey: true },
      ),
    { uuid, name },
  );
