/** Walls and doors on the map, and the GM's tools for them. Foundry shows walls only on their own layer. */
import { isOpenDoor, wallsInView } from "../canvas/collisions.js";
import { h, iconButton, withMenu } from "./dom.js";
import { ARROWS, overlay, place, pointOf, stage, svg } from "./map-frame.js";

const KINDS = ["wall", "door", "secret door"];

/** To a player, a secret door is a wall until it is open. */
const showsAsDoor = ({ door }) =>
  door === CONST.WALL_DOOR_TYPES.DOOR || (door === CONST.WALL_DOOR_TYPES.SECRET && game.user.isGM);

/** Its width is in spaces. */
const lineView = ({ c: [x1, y1, x2, y2] }, width, more) =>
  svg("line", { x1, y1, x2, y2, "stroke-width": width * canvas.scene.grid.size, ...more });

function wallView(wall) {
  const looks = ["wall", showsAsDoor(wall) && "door", isOpenDoor(wall) && "open", !wall.move && "passable"];
  const lines = [lineView(wall, 0.05), lineView(wall, 0.2, { class: "grip" })];
  const view = svg("g", { class: looks.filter(Boolean).join(" ") }, ...lines);
  return game.user.isGM ? withMenu(view, () => [[`Delete this ${KINDS[wall.door]}`, () => wall.delete()]]) : view;
}

/** The dark edges lie under every wall, so that a chain of them reads as one line. */
function wallsView(walls) {
  const edges = walls.filter((wall) => !isOpenDoor(wall)).map((wall) => lineView(wall, 0.12));
  return overlay("walls", svg("g", { class: "wall-edges" }, ...edges), ...walls.map(wallView));
}

function toggle(door) {
  const { CLOSED, OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
  if (!game.user.can("WALL_DOORS")) return ui.notifications.warn("You may not open or close doors.");
  if (door.ds === LOCKED) return ui.notifications.warn("The door is locked.");
  return door.update({ ds: door.ds === OPEN ? CLOSED : OPEN });
}

function doorView(door) {
  const { CLOSED, LOCKED } = CONST.WALL_DOOR_STATES;
  const [x1, y1, x2, y2] = door.c;
  const kind = KINDS[door.door];
  const [icon, label] = [
    [door.door === CONST.WALL_DOOR_TYPES.SECRET ? "user-secret" : "door-closed", `Open the ${kind}`],
    ["door-open", `Close the ${kind}`],
    ["lock", `Locked ${kind}`],
  ][door.ds];
  const view = iconButton(icon, label, () => toggle(door), { className: "door-control", "data-wall-id": door.id });
  place(view, { x: (x1 + x2) / 2, y: (y1 + y2) / 2 });
  const entries = () => [
    door.ds === LOCKED ? ["Unlock", () => door.update({ ds: CLOSED })] : ["Lock", () => door.update({ ds: LOCKED })],
    [`Delete this ${kind}`, () => door.delete()],
  ];
  return game.user.isGM ? withMenu(view, entries) : view;
}

export const wallsLayer = h("div");
export const doorsLayer = h("div");

export function drawWalls() {
  const walls = canvas.ready ? wallsInView() : [];
  const focused = doorsLayer.contains(document.activeElement) && document.activeElement.dataset.wallId;
  const shown = walls.filter((wall) => showsAsDoor(wall) || !isOpenDoor(wall));
  wallsLayer.replaceChildren(canvas.ready ? wallsView(shown) : "");
  doorsLayer.replaceChildren(...walls.filter(showsAsDoor).map(doorView));
  if (focused) doorsLayer.querySelector(`[data-wall-id="${focused}"]`)?.focus();
}

/** A drag lays a wall. So do the arrow keys, with Enter at each end. Escape or a right click gives up. */
async function drawWall(door) {
  const { scene } = canvas;
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const preview = overlay("placing");
  const listening = new AbortController();
  let start;
  let end;
  function moveTo({ x, y }) {
    end = [x, y].map((value) => Math.round(Math.round((2 * value) / size) * (size / 2)));
    const mark = svg("circle", { cx: end[0], cy: end[1], r: size / 8, fill: "#fff" });
    preview.replaceChildren(wallView({ c: [...(start ?? end), ...end], door, ds: 0, move: 20 }), mark);
  }
  moveTo({ x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 });
  stage.append(preview);
  const isLaid = await new Promise((resolve) => {
    const on = (target, type, listener) =>
      target.addEventListener(type, listener, { signal: listening.signal, capture: true });
    const mark = () => (start && String(start) !== String(end) ? resolve(true) : (start = end));
    on(preview, "pointermove", (event) => moveTo(pointOf(event)));
    for (const type of ["pointerdown", "pointerup"])
      on(preview, type, (event) => event.button || (moveTo(pointOf(event)), mark()));
    on(preview, "contextmenu", (event) => (event.preventDefault(), event.stopPropagation(), resolve(false)));
    on(window, "keydown", (event) => {
      const [across, down] = ARROWS[event.key] ?? [0, 0];
      event.preventDefault();
      event.stopPropagation();
      moveTo({ x: end[0] + (across * size) / 2, y: end[1] + (down * size) / 2 });
      if (event.key === "Enter") mark();
      if (event.key === "Escape") resolve(false);
    });
  });
  listening.abort();
  preview.remove();
  if (isLaid) await scene.createEmbeddedDocuments("Wall", [{ c: [...start, ...end], door }]);
}

export const wallMenu = () => [
  ...KINDS.map((kind, door) => [`Draw a ${kind}`, () => drawWall(door)]),
  ...wallsInView()
    .slice(-1)
    .map((wall) => [`Delete the newest ${KINDS[wall.door]}`, () => wall.delete()]),
];
