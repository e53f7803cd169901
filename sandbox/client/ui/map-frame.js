/** The element that holds the scene in view, and how the scene's pixels fall on it. */
import { h } from "./dom.js";

const FLOAT_MS = 2_000;

export const stage = h("div", { id: "scene" });

/** A length in the scene's pixels, as CSS. The stage sets `--zoom`. */
export const scaled = (pixels) => `calc(${pixels}px * var(--zoom))`;

export const place = (element, { x, y }) => Object.assign(element.style, { left: scaled(x), top: scaled(y) });

/** Where a pointer is, in the scene's pixels. */
export function pointOf({ clientX, clientY }) {
  const { left, top, width } = stage.getBoundingClientRect();
  const zoom = width / canvas.scene.dimensions.width;
  return { x: (clientX - left) / zoom, y: (clientY - top) / zoom };
}

export const cssColour = (colour) => (typeof colour === "number" ? `#${colour.toString(16).padStart(6, "0")}` : colour);

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

/** A drawing over the whole scene, in its pixels. */
export function overlay(name, ...shapes) {
  const { width, height } = canvas.scene.dimensions;
  return svg("svg", { class: `overlay ${name}`, viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, ...shapes);
}

export async function floatText(origin, text, { fill = 0xffffff } = {}) {
  const element = h("div.floating", { ariaHidden: "true" }, text);
  element.style.color = cssColour(fill);
  place(element, origin);
  stage.append(element);
  await new Promise((resolve) => setTimeout(resolve, FLOAT_MS));
  element.remove();
}

/** How each arrow key moves something, in spaces. */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
