/** Enriched text: secrets, links to documents, inline rolls and a system's own patterns. */
import { button, h, icon } from "./ui/dom.js";
import { getDragEventData } from "./ux/drag-drop.js";

const ICONS = { Actor: "user", Item: "suitcase", JournalEntry: "book-open", JournalEntryPage: "file-lines" };

export function anchorTo({ uuid, id, documentName, name }, label = name) {
  const data = { "data-link": "", "data-uuid": uuid, "data-id": id, "data-type": documentName };
  return h("a.content-link", { href: "#", draggable: true, ...data }, icon(ICONS[documentName] ?? "link"), label);
}

const CONTENT_LINK = {
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:{([^}]+)})?/g,
  async enricher([, uuid, label], { relativeTo }) {
    const document = await fromUuid(uuid, { relative: relativeTo });
    if (document) return anchorTo(document, label);
    console.error(`Broken link: ${uuid}`);
    return h("a.content-link.broken", { "data-uuid": uuid }, icon("link-slash"), label ?? uuid);
  },
};

/** `[[/r 1d6]]` is rolled when it is clicked, and `[[1d6]]` at once. Any other command is left for the system. */
const INLINE_ROLL = {
  pattern: /\[\[(\/r(?:oll)? )?([^/].*?\]?)\]\](?:{([^}]+)})?/g,
  async enricher([, command, text, label], { rollData }) {
    const [formula, flavor = ""] = text.split("#").map((part) => part.trim());
    if (!Roll.validate(formula)) return null;
    const roll = Roll.create(formula, typeof rollData === "function" ? rollData() : rollData);
    if (!command) return h("a.inline-roll.inline-result", icon("dice-d20"), String((await roll.evaluate()).total));
    const data = { "data-formula": roll.formula, "data-flavor": flavor || (label ?? "") };
    return h("a.inline-roll.roll", { href: "#", ...data }, icon("dice-d20"), label ?? roll.formula);
  },
};

async function replaceIn(node, { id, pattern, enricher, onRender }, options) {
  for (const match of [...node.data.matchAll(pattern)].reverse()) {
    const element = await enricher(match, options);
    if (!element) continue;
    const found = node.splitText(match.index);
    found.splitText(match[0].length);
    found.replaceWith(onRender ? h("enriched-content", { enricher: id }, element) : element);
  }
}

export async function enrichHTML(html, options = {}) {
  const { secrets = false, documents = true, rolls = true, custom = true } = options;
  const { body } = new DOMParser().parseFromString(`<body>${html ?? ""}`, "text/html");
  if (!secrets) for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const secret of body.querySelectorAll("section.secret[id]"))
    if (secrets) secret.replaceWith(h("secret-block", secret.cloneNode(true)));
  const enrichers = [documents && CONTENT_LINK, rolls && INLINE_ROLL, ...(custom ? CONFIG.TextEditor.enrichers : [])];
  for (const config of enrichers.filter(Boolean)) {
    const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) await replaceIn(node, config, options);
  }
  return body.innerHTML;
}

export class TextEditor {
  static enrichHTML = enrichHTML;
  static getDragEventData = getDragEventData;

  static get implementation() {
    return CONFIG.ux.TextEditor;
  }
}

customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback() {
      CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender(this);
    }
  },
);

/** A secret that its owner can reveal. The sheet that hears the `change` saves what `toggleRevealed` gives. */
customElements.define(
  "secret-block",
  class extends HTMLElement {
    get secret() {
      return this.querySelector(":scope > .secret");
    }

    get revealed() {
      return this.secret.classList.contains("revealed");
    }

    connectedCallback() {
      const toggle = () => this.dispatchEvent(new Event("change", { bubbles: true }));
      this.querySelector("button.reveal")?.remove();
      this.secret.prepend(button(this.revealed ? "Hide" : "Reveal", toggle, { className: "reveal" }));
    }

    toggleRevealed(html) {
      const page = new DOMParser().parseFromString(`<body>${html}`, "text/html");
      page.getElementById(this.secret.id)?.classList.toggle("revealed", !this.revealed);
      return page.body.innerHTML;
    }
  },
);

addEventListener("click", async (event) => {
  const link = event.target.closest?.("a[data-link], a.inline-roll.roll");
  if (!link) return;
  event.preventDefault();
  const { uuid, formula, flavor } = link.dataset;
  if (formula) await Roll.create(formula).toMessage({ flavor, speaker: ChatMessage.implementation.getSpeaker() });
  else await (await fromUuid(uuid))?._onClickDocumentLink(event);
});

addEventListener("dragstart", ({ target, dataTransfer }) => {
  const { type, uuid } = target.closest?.("a[data-link]")?.dataset ?? {};
  if (uuid) dataTransfer.setData("text/plain", JSON.stringify({ type, uuid }));
});
