/** v14 can move an application into a browser window of its own, which has its own document. */
import { randomID } from "../../common/objects.js";
import { h } from "../ui/dom.js";

/** `foundry.applications.detached`. */
export const detached = { windows: new Map() };

const FILL_THE_WINDOW = "body > .application { inset: 0 !important; width: auto !important; height: auto !important }";

export function detach(app) {
  const { width, height } = app.element.getBoundingClientRect();
  const id = randomID();
  const opened = open("", id, `popup,width=${width},height=${height}`);
  if (!opened) throw new Error("The browser blocked the window.");
  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((one) => one.cloneNode(true));
  opened.document.head.append(h("base", { href: document.baseURI }), ...styles, h("style", FILL_THE_WINDOW));
  opened.document.body.className = document.body.className;
  detached.windows.set(id, { window: opened });
  game.tooltip.activateEventListeners(opened.document);
  Hooks.callAll("openDetachedWindow", id, opened);
  opened.document.body.append(app.element);
  opened.addEventListener("pagehide", () => app.window.windowId === id && app.close());
  app.window.windowId = id;
}

/** Closes the browser window that an application has, if any. */
export function closeDetached(app) {
  const { windowId } = app.window;
  delete app.window.windowId;
  detached.windows.get(windowId)?.window.close();
  detached.windows.delete(windowId);
}
