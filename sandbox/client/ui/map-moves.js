/** Moving tokens: by dragging with a ruler, by the arrow keys, and taking a move back. */
import { snapped, waypointsOf } from "../canvas/grid.js";
import { ARROWS, cssColour, overlay, pointOf, stage, svg } from "./map-frame.js";

/** How far the pointer goes before a press counts as a drag, in pixels on the screen. */
const SLOP = 5;
const TURN = 45;
const history = [];

/** The GM's switch that lets their moves go through walls. */
export const unconstrained = { isOn: false };

async function moveBy(tokens, { x, y }, method) {
  history.push(tokens.map(({ document }) => [document, { x: document.x, y: document.y, rotation: document.rotation }]));
  const options = { method, autoRotate: true, constrainOptions: { ignoreWalls: unconstrained.isOn } };
  for (const { document } of tokens) {
    const to = { x: document.x + x, y: document.y + y };
    // A step brings a token that a wall has stopped back onto the grid.
    await document.move(method === "keyboard" ? snapped(document.parent.grid, to) : to, { ...options });
  }
}

export async function undoMove() {
  for (const [document, before] of history.pop() ?? [])
    await document.update(before, { method: "undo", _undone: document.movementHistory.at(-1)?.movementId });
}

function rulerView(token, to) {
  const { grid } = canvas.scene;
  const { ruler, w: width, h: height } = token;
  const [, ...waypoints] = waypointsOf(grid, token.document, to);
  const last = waypoints.at(-1);
  if (!last) return [];
  const spaces = waypoints.map((waypoint) => {
    const { x, y } = waypoint;
    const { color, alpha } = ruler._getGridHighlightStyle(waypoint, { i: y / grid.size, j: x / grid.size });
    return svg("rect", { x, y, width, height, fill: cssColour(color), opacity: alpha });
  });
  const [{ x: x1, y: y1 }, x2, y2] = [token.center, last.x + width / 2, last.y + height / 2];
  const style = ruler._getSegmentStyle(last);
  return [
    ...spaces,
    svg("line", { x1, y1, x2, y2, stroke: cssColour(style.color), "stroke-width": style.width }),
    svg(
      "text",
      { x: x2, y: y2, "font-size": grid.size * 0.4 },
      `${Number(last.measurement.cost.toFixed(1))} ${grid.units}`,
    ),
  ];
}

/** Every selected token moves with the one that is dragged. */
export function startDrag(token, press) {
  if (press.button || !token.document.isOwner) return;
  const [start, { x, y }] = [pointOf(press), token.document];
  const listening = new AbortController();
  const on = (type, listener) => addEventListener(type, listener, { signal: listening.signal });
  const ruler = overlay("ruler");
  let to;
  const stop = () => (listening.abort(), ruler.remove());
  on("pointermove", (event) => {
    if (!to && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLOP) return;
    if (!token.controlled) token.control();
    const now = pointOf(event);
    to = snapped(canvas.scene.grid, { x: x + now.x - start.x, y: y + now.y - start.y });
    ruler.replaceChildren(...rulerView(token, to));
    stage.append(ruler);
  });
  on("keydown", ({ key }) => key === "Escape" && stop());
  on("pointerup", () => {
    stop();
    if (to && (to.x !== x || to.y !== y))
      void moveBy(canvas.tokens.controlled, { x: to.x - x, y: to.y - y }, "dragging");
  });
}

let stepping = Promise.resolve();

/** An arrow key moves the selected tokens a space. With Shift, left and right turn them. */
export function stepBy(key, isShift) {
  const [[across, down], tokens, { size }] = [ARROWS[key], canvas.tokens.controlled, canvas.scene.grid];
  const turn = () =>
    Promise.all(
      tokens.map(({ document }) => document.update({ rotation: (document.rotation + 360 + across * TURN) % 360 })),
    );
  // Each step starts from where the one before it ended.
  stepping = stepping
    .then(isShift ? turn : () => moveBy(tokens, { x: across * size, y: down * size }, "keyboard"))
    .catch(console.error);
}
