import morphdom from "morphdom";

const isField = (node: Element): node is HTMLInputElement | HTMLTextAreaElement =>
  node.matches("input[type=text], textarea");

function mayUpdate(shown: HTMLElement, drawn: HTMLElement): boolean {
  if (shown.localName === "prose-mirror") {
    // The editor builds its own children, and an open one holds unsaved text.
    const isOpen = "open" in shown && shown.open === true;
    if (!isOpen && shown.dataset.text !== drawn.dataset.text) shown.replaceWith(drawn);
    return false;
  }
  if (shown === shown.ownerDocument.activeElement && isField(shown) && isField(drawn)) {
    const isBeingTyped = shown.value !== shown.defaultValue && !shown.closest("[data-live]");
    if (isBeingTyped) return false;
  }
  return !shown.isEqualNode(drawn) || shown.matches("select, input") || shown.querySelector("select, input") !== null;
}

/** Changes only what differs from the page, so that focus, caret, scroll and half-typed text survive. */
export function redraw(content: HTMLElement, parts: Record<string, HTMLElement>): boolean {
  const shown = content.querySelector(".tm-root");
  if (!shown || !parts.body) return false;
  morphdom(shown, parts.body, {
    getNodeKey: (node) => (node as Partial<HTMLElement>).dataset?.node,
    onBeforeElUpdated: mayUpdate,
  });
  return true;
}

interface Window {
  render(): Promise<unknown>;
}

/** Open windows that show something besides their own document, such as the clock or the turn. */
export const liveWindows = new Set<Window>();

/** Open windows that show many actors, and so follow every one. */
export const overviews = new Set<Window>();

let isRefreshDue = false;

/** An action on a hundred actors draws them once. */
export function refreshOverviews(): void {
  if (isRefreshDue || !overviews.size) return;
  isRefreshDue = true;
  requestAnimationFrame(() => {
    isRefreshDue = false;
    for (const open of overviews) void open.render();
  });
}

export function refreshLiveWindows(): void {
  for (const open of liveWindows) void open.render();
}
