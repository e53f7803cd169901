/** Shows as SVG what a system has added to `canvas.controls`, and passes the pointer on to it. */
import { cssColour, overlay, pointOf, svg } from "./map-frame.js";

function shapeView({ line, fill, points, circle }) {
  const paint = {
    fill: fill ? cssColour(fill.color) : "none",
    ...(fill && { "fill-opacity": fill.alpha }),
    ...(line && { stroke: cssColour(line.color), "stroke-width": line.width, "stroke-opacity": line.alpha }),
  };
  if (circle) return svg("circle", { cx: circle.x, cy: circle.y, r: circle.radius, ...paint });
  return svg("polyline", { points: points.join(" "), ...paint });
}

/** Every layer has the scene's own coordinates. */
const pixiEvent = (event) => ({
  button: event.button,
  getLocalPosition: () => pointOf(event),
  stopPropagation: () => event.stopPropagation(),
});

/** The objects that listen, by their elements. An element is replaced whenever anything is drawn. */
const listeners = new WeakMap();

function press(object, down) {
  const listening = new AbortController();
  const on = (type, listener) => addEventListener(type, listener, { signal: listening.signal });
  object.emit("pointerdown", pixiEvent(down));
  on("pointermove", (event) => canvas.stage.emit("pointermove", pixiEvent(event)));
  on("pointerup", (event) => {
    listening.abort();
    const isOver = listeners.get(event.target.closest?.(".listening")) === object;
    object.emit(isOver ? "pointerup" : "pointerupoutside", pixiEvent(event));
  });
}

let masks = 0;

function objectView(object) {
  const { position, alpha, children, texture, width, height, mask, eventMode, cursor } = object;
  const shown = children.filter((child) => !children.some((other) => other.mask === child));
  const view = svg(
    "g",
    { transform: `translate(${position.x} ${position.y})`, opacity: alpha },
    ...(object._shapes ?? []).map(shapeView),
    ...(texture ? [svg("image", { href: texture._src, width, height, preserveAspectRatio: "none" })] : []),
    ...shown.map(objectView),
  );
  if (eventMode === "static") {
    listeners.set(view, object);
    view.classList.add("listening");
    view.style.cursor = cursor;
    view.onpointerdown = (event) => press(object, event);
  }
  if (!mask) return view;
  const id = `mask-${masks++}`;
  const clip = svg("clipPath", { id }, ...mask._shapes.map(shapeView));
  return svg("g", { "clip-path": `url(#${id})` }, clip, view);
}

export const drawingsView = () => overlay("drawings", ...canvas.controls.children.map(objectView));
