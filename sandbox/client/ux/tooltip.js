import { h } from "../ui/dom.js";
import { cleanHTML } from "../utils.js";

const HAS_TOOLTIP = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const inherited = (element, name) => element.closest(`[data-tooltip-${name}]`)?.getAttribute(`data-tooltip-${name}`);

/** `data-tooltip` is a key or HTML, and when it is empty the element's `aria-label` stands in. */
function contentOf({ dataset: { tooltip, tooltipText, tooltipHtml }, ariaLabel }) {
  if (tooltipHtml) return { html: tooltipHtml };
  if (tooltipText) return { text: tooltipText };
  if (!tooltip) return { text: ariaLabel };
  return game.i18n.has(tooltip) ? { text: game.i18n.localize(tooltip) } : { html: tooltip };
}

export class TooltipManager {
  static TOOLTIP_ACTIVATION_MS = 500;
  static TOOLTIP_MARGIN_PX = 5;
  static TOOLTIP_DIRECTIONS = { UP: "UP", DOWN: "DOWN", LEFT: "LEFT", RIGHT: "RIGHT", CENTER: "CENTER" };

  static get implementation() {
    return CONFIG.ux.TooltipManager;
  }

  tooltip = document.body.appendChild(h("aside", { id: "tooltip", role: "tooltip", popover: "manual" }));
  element = null;
  #timer;

  activateEventListeners({ body } = document) {
    body.addEventListener("pointerenter", ({ target }) => this.#onEnter(target), { capture: true });
    body.addEventListener("pointerleave", ({ target }) => this.#onLeave(target), { capture: true });
  }

  #onEnter(target) {
    // An element that a render took away never reports that the pointer left it.
    if (this.element && !this.element.isConnected) this.deactivate();
    if (!target.matches(HAS_TOOLTIP)) return;
    this.clearPending();
    if (this.element) return this.activate(target);
    const show = () => target.isConnected && this.activate(target);
    this.#timer = setTimeout(show, this.constructor.TOOLTIP_ACTIVATION_MS);
  }

  #onLeave(target) {
    if (target === this.element) this.deactivate();
    else if (target.matches(HAS_TOOLTIP)) this.clearPending();
  }

  clearPending() {
    clearTimeout(this.#timer);
  }

  activate(element, { direction = inherited(element, "direction"), cssClass, ...given } = {}) {
    this.deactivate();
    const { text, html } = given.text || given.html ? given : contentOf(element);
    if (!text && !html) return;
    if (typeof html === "string") this.tooltip.innerHTML = cleanHTML(html);
    else this.tooltip.replaceChildren(html ?? text);
    this.element = element;
    element.setAttribute("aria-describedby", "tooltip");
    this.tooltip.className = `active ${cssClass ?? inherited(element, "class") ?? ""}`.trim();
    if (this.tooltip.ownerDocument !== element.ownerDocument) element.ownerDocument.body.append(this.tooltip);
    this.tooltip.showPopover();
    this._setAnchor(direction ?? this._determineDirection());
  }

  deactivate() {
    this.clearPending();
    this.element?.removeAttribute("aria-describedby");
    this.element = null;
    this.tooltip.className = "";
    // Its window may have been closed.
    if (this.tooltip.ownerDocument === document) this.tooltip.togglePopover(false);
    else document.body.append(this.tooltip);
  }

  _determineDirection() {
    const { innerHeight } = this.element.ownerDocument.defaultView;
    return this.element.getBoundingClientRect().bottom + this.tooltip.offsetHeight > innerHeight ? "UP" : "DOWN";
  }

  _setAnchor(direction) {
    const gap = this.constructor.TOOLTIP_MARGIN_PX;
    const { innerWidth, innerHeight } = this.element.ownerDocument.defaultView;
    const box = this.element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = this.tooltip;
    const x = { LEFT: box.left - gap - width, RIGHT: box.right + gap }[direction] ?? box.x + (box.width - width) / 2;
    const y = { UP: box.top - gap - height, DOWN: box.bottom + gap }[direction] ?? box.y + (box.height - height) / 2;
    style.left = `${Math.clamp(x, gap, innerWidth - width - gap)}px`;
    style.top = `${Math.clamp(y, gap, innerHeight - height - gap)}px`;
  }
}
