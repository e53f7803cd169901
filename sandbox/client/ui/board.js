/** What stands where the canvas would: the users, the clock, a hint, the tray of tokens and the hotbar. */
import { getProperty } from "../../common/objects.js";
import { USERS } from "../../server/new-world.js";
import { addressFor, generation } from "../address.js";
import { button, h, iconButton, menuButton, onDrop, redrawOn } from "./dom.js";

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
      h("div.row.users", Object.entries(USERS).map(link)),
      clock,
      theme,
    );
}

/** As in the token HUD, a sign makes the entry a change. */
function bar({ actor, name }, { attribute }) {
  const pool = attribute && getProperty(actor.system, attribute);
  const onchange = ({ target: { value } }) =>
    actor.modifyTokenAttribute(attribute, Number(value), /^\s*[+-]/.test(value), true);
  return (
    pool &&
    h(
      "label",
      h("meter", { max: pool.max || 1, value: pool.value, ariaHidden: "true" }),
      h("input", { value: pool.value, ariaLabel: `${name} ${attribute}`, onchange }),
    )
  );
}

/** A token that moves to another scene is a new one there, with the same changes to its actor. */
async function moveToken(document, scene) {
  const [copy] = await scene.createEmbeddedDocuments("Token", [document]);
  if (copy) await document.delete();
}

const tokenMenu = (document) => [
  [document.hidden ? "Show" : "Hide", () => document.update({ hidden: !document.hidden })],
  ...game.scenes
    .filter(({ isView }) => !isView)
    .map((scene) => [`Move to ${scene.name}`, () => moveToken(document, scene)]),
  ["Delete", () => document.delete()],
];

function tokenView(token) {
  const { actor, document, name } = token;
  const isTargeted = game.user.targets.has(token);
  const statuses = () =>
    CONFIG.statusEffects
      .filter(({ hud }) => hud !== false)
      .map(({ id, name: label }) => [game.i18n.localize(label), () => actor.toggleStatusEffect(id)]);
  const face = button(
    [h("img", { src: document.texture.src ?? actor.img, alt: "", draggable: false }), name],
    ({ shiftKey }) => (token.controlled && shiftKey ? token.release() : token.control({ releaseOthers: !shiftKey })),
    {
      ariaPressed: String(token.controlled),
      ondblclick: () => actor.sheet.render({ force: true }),
    },
  );
  const view = h(
    document.hidden ? "div.token.concealed" : "div.token",
    { "data-token-id": token.id },
    h(
      "div.row.statuses",
      actor.effects
        .filter((effect) => effect.statuses.size)
        .filter(({ img }) => img)
        .map((effect) => h("img", { src: effect.img, alt: effect.name, title: effect.name })),
    ),
    face,
    actor.isOwner && [bar(token, document.bar1), bar(token, document.bar2)],
    h(
      "div.row",
      iconButton("crosshairs", `Target ${name}`, () => token.setTarget(!isTargeted, { releaseOthers: false }), {
        ariaPressed: String(isTargeted),
      }),
      actor.isOwner && [
        iconButton("id-card", `Open ${name}`, () => actor.sheet.render({ force: true })),
        menuButton("bolt", `Statuses of ${name}`, statuses),
      ],
      game.user.isGM && menuButton("ellipsis-vertical", `Manage ${name}`, () => tokenMenu(document)),
    ),
  );
  return onDrop(view, (data, event) => Hooks.call("dropCanvasData", canvas, { ...data, ...token.center }, event));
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

export function drawBoard(hint = []) {
  setTheme(localStorage.getItem("theme") ?? "dark");
  const tray = h("div.row", { id: "tray" });
  const note = hint.length
    ? h(
        "div",
        { id: "hint" },
        h("h2", "Try this"),
        h(
          "ol",
          hint.map((line) => h("li", line)),
        ),
      )
    : h("div");
  document.querySelector("#board").append(tray, note);
  redrawOn(["updateWorldTime"], drawTop);
  redrawOn(["updateUser"], drawHotbar);
  // Selecting keeps the buttons in place, so that a double click still reaches one.
  Hooks.on("controlToken", (token) =>
    tray.querySelector(`[data-token-id="${token.id}"] > button`)?.setAttribute("aria-pressed", token.controlled),
  );
  redrawOn(["sandbox.written", "sandbox.viewed", "targetToken"], () =>
    tray.replaceChildren(
      h("h2", canvas.scene?.name ?? "No scene is in view"),
      ...(canvas.tokens?.placeables ?? []).filter(({ visible, actor }) => visible && actor).map(tokenView),
    ),
  );
}
