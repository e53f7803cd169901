import morphdom from "morphdom";
import { same } from "../rules/index.ts";

const isField = (node: Element): node is HTMLInputElement | HTMLTextAreaElement =>
  node.matches("input[type=text], textarea");

/** What a user does to a control is not in its markup, so equal markup can still need drawing. */
function isAltered(control: Element): boolean {
  if (control.localName !== "input") return control.matches("select, textarea");
  const { type, value, defaultValue, checked, defaultChecked } = control as HTMLInputElement;
  return type === "checkbox" ? checked !== defaultChecked : value !== defaultValue;
}

const nodeKey = (node: Node): string | undefined => (node as Partial<HTMLElement>).dataset?.node;

function mayUpdate(shown: HTMLElement, drawn: HTMLElement): boolean {
  if (shown.localName === "prose-mirror") {
    // The editor builds its own children, and an open one holds unsaved text.
    const isOpen = "open" in shown && shown.open === true;
    if (!isOpen && shown.dataset.text !== drawn.dataset.text) shown.replaceWith(drawn);
    return false;
  }
  if (shown.localName === "details") drawn.toggleAttribute("open", shown.hasAttribute("open"));
  if (shown === shown.ownerDocument.activeElement && isField(shown) && isField(drawn)) {
    const isBeingTyped = shown.value !== shown.defaultValue && !shown.closest("[data-live]");
    if (isBeingTyped) return false;
  }
  return !shown.isEqualNode(drawn) || [shown, ...shown.querySelectorAll("input, select, textarea")].some(isAltered);
}

/** Patching walks all that it is given, so a window's head and panels go separately, and a hit leaves its lists alone. */
function pairsOf(shown: HTMLElement, drawn: HTMLElement): [HTMLElement, HTMLElement][] {
  const [from = [], to = []] = [shown, drawn].map(({ children }) => [...children] as HTMLElement[]);
  const isSameFrame =
    shown.matches(".tm-root, .tm-rail, .tm-scroll") &&
    shown.cloneNode().isEqualNode(drawn.cloneNode()) &&
    same(from.map(nodeKey), to.map(nodeKey));
  return isSameFrame ? from.flatMap((part, index) => pairsOf(part, to[index] ?? part)) : [[shown, drawn]];
}

/** Changes only what differs from the page, so that focus, caret, scroll and half-typed text survive. */
export function patch(shown: HTMLElement, drawn: HTMLElement): void {
  for (const [from, to] of pairsOf(shown, drawn).filter((pair) => mayUpdate(...pair)))
    morphdom(from, to, { getNodeKey: nodeKey, onBeforeElUpdated: mayUpdate });
}
