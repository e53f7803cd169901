/** What stands where the canvas would: the users, the clock, a hint, the map and the hotbar. */
import { LOGINS } from "../../server/new-world.js";
import { addressFor, generation } from "../address.js";
import { button, h, iconButton, onDrop, redrawOn } from "./dom.js";
import { drawMap } from "./map.js";

const HOUR = 3600;

function setTheme(theme) {
  localStorage.setItem("theme", theme);
  document.body.className = `theme-${theme}`;
}

function drawTop() {
  const link = ([key, { _id, name }]) =>
    h(
      "a",
      {
        href: addressFor(key),
        target: _id === game.userId ? "" : key,
        ariaCurrent: _id === game.userId ? "true" : null,
      },
      name,
    );
  const time = new Date(game.time.worldTime * 1000);
  const clock = h(
    "div.row",
    { id: "clock" },
    `Day ${Math.floor(game.time.worldTime / (24 * HOUR)) + 1}, ${time.toISOString().slice(11, 19)}`,
    game.user.isGM && button("+1 hour", () => game.time.advance(HOUR)),
  );
  const theme = iconButton("circle-half-stroke", "Switch theme", () =>
    setTheme(document.body.className === "theme-dark" ? "light" : "dark"),
  );
  document
    .querySelector("#top")
    .replaceChildren(
      h("h1", `Sandbox, standing in for Foundry v${generation}`),
      h("div.row.users", Object.entries(LOGINS).map(link)),
      clock,
      theme,
    );
}

function drawHotbar() {
  const slots = Array.from({ length: 10 }, (_, index) => {
    const slot = index + 1;
    const macro = game.macros.get(game.user.hotbar[slot]);
    const face = button(
      macro ? h("img", { src: macro.img, alt: "" }) : String(slot % 10),
      (event) => macro?.execute({ event }),
      { ariaLabel: macro?.name ?? `Slot ${slot % 10}`, title: macro?.name ?? "", "data-slot": slot },
    );
    return onDrop(face, async (data) => {
      if (Hooks.call("hotbarDrop", {}, data, slot) && data.type === "Macro")
        await game.user.assignHotbarMacro(await Macro.create((await fromUuid(data.uuid)).toObject()), slot);
    });
  });
  document.querySelector("#hotbar").replaceChildren(...slots);
}

/** The example has a hint for each value of one of the system's settings. */
function hintView({ setting, lines }) {
  const steps = lines[game.settings.get(game.system.id, setting)].map((line) => h("li", line));
  const isOpen = !localStorage.getItem("hintClosed");
  const ontoggle = ({ target }) => localStorage.setItem("hintClosed", target.open ? "" : "true");
  return h("details", { id: "hint", open: isOpen, ontoggle }, h("summary", "Try this"), h("ol", steps));
}

export function drawBoard(hints) {
  const board = document.querySelector("#board");
  setTheme(localStorage.getItem("theme") ?? "dark");
  redrawOn(["updateWorldTime"], drawTop);
  redrawOn(["updateUser"], drawHotbar);
  drawMap(board);
  if (hints) board.append(hintView(hints));
}
