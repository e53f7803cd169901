/** A window's chrome, and where it stands on the screen. */
import { h, icon } from "../ui/dom.js";

const [SIDEBAR_WIDTH, MARGIN] = [320, 8];

/** Calls `move` with how far the pointer has come since it was pressed, and with what `start` gave then. */
function onDrag(handle, start, move) {
  handle.addEventListener("pointerdown", (press) => {
    if (press.button || press.target.closest("button, a, input, select, [data-action]")) return;
    const from = start();
    handle.setPointerCapture(press.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => move(from, clientX - press.clientX, clientY - press.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

const headerButton = (action, name, ariaLabel) =>
  h("button.header-control", { type: "button", ariaLabel, "data-action": action }, icon(name));

/** Fills `frame`, and gives the parts that `ApplicationV2#window` lists. */
export function drawFrame(app, frame) {
  const { contentTag, contentClasses, resizable, minimizable } = app.options.window;
  const parts = {
    icon: h("i.window-icon", { ariaHidden: "true", hidden: true }),
    title: h("h1.window-title"),
    controls: headerButton("toggleControls", "ellipsis-vertical", "Toggle Controls"),
    close: headerButton("close", "xmark", "Close"),
    content: h([contentTag, "window-content", ...contentClasses].join(".")),
    resize: resizable ? h("div.window-resize-handle") : undefined,
  };
  parts.header = h("header.window-header", { role: "none" }, parts.icon, parts.title, parts.controls, parts.close);
  frame.append(...[parts.header, parts.content, parts.resize].filter(Boolean));
  if (frame.localName === "div") frame.role = "dialog";

  const box = () => frame.getBoundingClientRect();
  onDrag(parts.header, box, ({ left, top }, x, y) => app.setPosition({ left: left + x, top: top + y }));
  if (resizable)
    onDrag(parts.resize, box, ({ width, height }, x, y) => app.setPosition({ width: width + x, height: height + y }));
  if (minimizable)
    parts.header.ondblclick = ({ target }) =>
      target.closest("[data-action]") || (app.minimized ? app.maximize() : app.minimize());
  return parts;
}

const length = (value) => (typeof value === "number" ? `${value}px` : "");

export function applySize({ style }, { width, height, scale }) {
  Object.assign(style, { width: length(width), height: length(height), scale: scale === 1 ? "" : scale });
}

/** Keeps a window on the screen. One that has no place yet goes beside the sidebar, to leave some of the map in view. */
export function placed(element, position) {
  applySize(element, position);
  const { width, height } = element.getBoundingClientRect();
  const left = position.left ?? innerWidth - SIDEBAR_WIDTH - MARGIN - width;
  const top = position.top ?? (innerHeight - height) / 2;
  return {
    ...position,
    left: Math.max(0, Math.min(left, innerWidth - width)),
    top: Math.max(MARGIN, Math.min(top, innerHeight - MARGIN - height)),
  };
}
