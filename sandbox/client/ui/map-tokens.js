/** A token on the map: its picture, name, bars and icons, and the HUD that a right click or the keyboard opens. */
import { getProperty } from "../../common/objects.js";
import { generation } from "../address.js";
import { floorInView } from "../canvas/canvas.js";
import { button, h, iconButton, menuButton, onDrop } from "./dom.js";
import { place, scaled } from "./map-frame.js";
import { startDrag } from "./map-moves.js";

const SIDES = { "-1": "hostile", 1: "friendly" };

/** A token that moves to another scene is a new one there, with the same changes to its actor. */
async function moveToScene(document, scene) {
  const [copy] = await scene.createEmbeddedDocuments("Token", [document]);
  if (copy) await document.delete();
}

const tokenMenu = (document) => [
  [document.hidden ? "Show" : "Hide", () => document.update({ hidden: !document.hidden })],
  ...game.scenes
    .filter(({ isView }) => !isView)
    .map((scene) => [`Move to ${scene.name}`, () => moveToScene(document, scene)]),
  ["Delete", () => document.delete()],
];

const statusMenu = ({ actor }) =>
  CONFIG.statusEffects
    .filter(({ hud }) => hud !== false)
    .map(({ id, name }) => [game.i18n.localize(name), () => actor.toggleStatusEffect(id)]);

/** When a display mode shows a name or bars to this user. The stylesheet knows what each answer means. */
function whenShown(mode, isOwner) {
  const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const forOwners = { [CONTROL]: "controlled", [OWNER_HOVER]: "hovered", [OWNER]: "always" };
  return { ...(isOwner && forOwners), [HOVER]: "hovered", [ALWAYS]: "always" }[mode] ?? "never";
}

/** v13 shows the icon of any effect with a status. v14 wants a duration too, unless the effect says always. */
function hasIcon(effect) {
  if (generation < 14) return effect.isTemporary;
  const { CONDITIONAL, ALWAYS } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  return effect.showIcon === ALWAYS || (effect.showIcon === CONDITIONAL && effect.isTemporary);
}

/** All that a token's element shows, as plain data, so that one that has not changed need not be drawn again. */
export function tokenFacts({ actor, document, name }) {
  const { x, y, width, height, hidden, disposition, texture, isOwner } = document;
  const isSecret = disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !actor.testUserPermission(game.user, "OBSERVER");
  const [showsName, showsBars] = [document.displayName, document.displayBars].map((mode) =>
    isSecret ? "never" : whenShown(mode, isOwner),
  );
  const bars = [document.bar1, document.bar2].flatMap(({ attribute }) => {
    const pool = (isOwner || showsBars !== "never") && attribute && getProperty(actor.system, attribute);
    return pool ? { attribute, value: pool.value, max: pool.max } : [];
  });
  const icons = actor.appliedEffects
    .filter((effect) => !isSecret && effect.img && hasIcon(effect))
    .map((effect) => ({ src: effect.img, alt: effect.name, isOverlay: effect.getFlag("core", "overlay") }));
  return {
    ...{ name, x, y, width, height, hidden, disposition, isOwner, showsName, showsBars, bars, icons },
    rotation: document.lockRotation ? 0 : document.rotation,
    elevation: document.elevation - floorInView(),
    src: texture.src ?? actor.img,
  };
}

function hudView(token, { name, bars, elevation }) {
  const { document } = token;
  // As in Foundry's HUD, a sign makes the entry a change.
  const barInput = ({ attribute, value }) =>
    h("input", {
      value,
      ariaLabel: `${name} ${attribute}`,
      title: attribute,
      onchange: ({ target }) =>
        token.actor.modifyTokenAttribute(attribute, Number(target.value), /^\s*[+-]/.test(target.value), true),
    });
  return h(
    "div.hud",
    bars.map(barInput),
    h("input", {
      value: elevation,
      ariaLabel: `${name} elevation`,
      title: "Elevation",
      onchange: ({ target }) =>
        document.move({ elevation: floorInView() + (Number(target.value) || 0) }, { method: "hud" }),
    }),
    iconButton("id-card", `Open ${name}`, () => token.actor.sheet.render({ force: true })),
    menuButton("bolt", `Statuses of ${name}`, () => statusMenu(token)),
    game.user.isGM && menuButton("ellipsis-vertical", `Manage ${name}`, () => tokenMenu(document)),
  );
}

export function tokenView(token, facts) {
  const { name, bars, icons, src, rotation, elevation } = facts;
  const picture = h("img", { src, alt: "", draggable: false });
  picture.style.rotate = `${rotation}deg`;
  const face = button(
    [picture, h("span.nameplate", { "data-shown": facts.showsName }, name)],
    ({ shiftKey }) => (token.controlled && shiftKey ? token.release() : token.control({ releaseOthers: !shiftKey })),
    {
      className: "face",
      ariaLabel: name,
      ondblclick: () => token.actor.sheet.render({ force: true }),
      onpointerdown: (event) => startDrag(token, event),
      oncontextmenu(event) {
        event.preventDefault();
        view.querySelector(".hud button")?.focus();
      },
    },
  );
  const view = h(
    ["div.token", SIDES[facts.disposition], facts.hidden && "concealed"].filter(Boolean).join("."),
    { "data-token-id": token.id },
    face,
    h(
      "div.statuses",
      icons.map(({ isOverlay, ...icon }) => h(isOverlay ? "img.large" : "img", icon)),
    ),
    h(
      "div.bars",
      { ariaHidden: "true", "data-shown": facts.showsBars },
      bars.map(({ value, max }) => h("meter", { max: max || 1, value })),
    ),
    elevation && h("span.elevation", `${elevation} ${canvas.scene.grid.units}`),
    iconButton(
      "crosshairs",
      `Target ${name}`,
      () => token.setTarget(!game.user.targets.has(token), { releaseOthers: false }),
      { className: "target" },
    ),
    facts.isOwner && hudView(token, facts),
  );
  place(view, facts);
  Object.assign(view.style, { width: scaled(token.w), height: scaled(token.h) });
  return onDrop(
    view,
    (data, event) => (
      event.stopPropagation(),
      Hooks.call("dropCanvasData", canvas, { ...data, ...token.center }, event)
    ),
  );
}

/** Selecting and targeting keep a token's buttons in place, so that a double click still reaches one. */
export function markToken(view, token) {
  view.querySelector(".face").ariaPressed = String(token.controlled);
  view.querySelector(".target").ariaPressed = String(game.user.targets.has(token));
  view.classList.toggle("acting", game.combat?.combatant?.token === token.document);
}
