import { ARROWS } from "./ui/map-frame.js";
import { stepBy, undoMove } from "./ui/map-moves.js";

const MODIFIERS = { Alt: ["altKey"], Control: ["ctrlKey", "metaKey"], Shift: ["shiftKey"] };
let held = [];

/** Foundry's hotkeys are off while a field, or a form's button, has the focus. */
export const keyboard = {
  get hasFocus() {
    const focused = document.activeElement;
    const { keyboardFocus } = focused.dataset;
    if (keyboardFocus !== undefined) return keyboardFocus !== "false";
    return focused.isContentEditable || focused.matches("input, select, textarea, form button");
  },
  isModifierActive: (name) => held.includes(name),
};

export const keybindings = {
  actions: new Map(),
  register(namespace, action, config) {
    if (game.ready) throw new Error("A keybinding must be registered during init.");
    keybindings.actions.set(`${namespace}.${action}`, config);
  },
  get(namespace, action) {
    const { uneditable = [], editable = [] } = keybindings.actions.get(`${namespace}.${action}`);
    return [...uneditable, ...editable];
  },
};

/** Those of core's hotkeys that the sandbox has. */
const CORE = [
  {
    editable: [{ key: "KeyT" }],
    reservedModifiers: ["Shift"],
    onDown({ isShift }) {
      const view = document.querySelector(".token:hover") ?? document.activeElement.closest(".token");
      const token = canvas.tokens?.get(view?.dataset.tokenId);
      token?.setTarget(!game.user.targets.has(token), { releaseOthers: !isShift });
    },
  },
  {
    editable: Object.keys(ARROWS).map((key) => ({ key })),
    reservedModifiers: ["Shift"],
    repeat: true,
    onDown: ({ key, isShift }) => canvas.tokens?.controlled.length && (stepBy(key, isShift), true),
  },
  { editable: [{ key: "KeyZ", modifiers: ["Control"] }], onDown: () => void undoMove() },
];

function isFor({ uneditable = [], editable = [], reservedModifiers = [], restricted, repeat }, event) {
  const fits = ({ key, modifiers = [] }) =>
    key === event.code &&
    modifiers.every((name) => held.includes(name)) &&
    held.every((name) => modifiers.includes(name) || reservedModifiers.includes(name) || key.startsWith(name));
  return [...uneditable, ...editable].some(fits) && (!restricted || game.user.isGM) && (repeat || !event.repeat);
}

function onKey(event) {
  held = Object.keys(MODIFIERS).filter((name) => MODIFIERS[name].some((flag) => event[flag]));
  if (!globalThis.game?.ready || keyboard.hasFocus) return;
  const up = event.type === "keyup";
  const [isAlt, isControl, isShift] = Object.keys(MODIFIERS).map(keyboard.isModifierActive);
  const context = { event, key: event.code, up, repeat: event.repeat, modifiers: held, isAlt, isControl, isShift };
  const actions = [...keybindings.actions.values(), ...CORE].sort((a, b) => (a.precedence ?? 1) - (b.precedence ?? 1));
  if (actions.some((action) => isFor(action, event) && action[up ? "onUp" : "onDown"]?.(context)))
    event.preventDefault();
}

for (const type of ["keydown", "keyup"]) addEventListener(type, onKey);
addEventListener("blur", () => (held = []));
