import { h } from "./ui/dom.js";

const CONTENT_LINK = {
  pattern: /@UUID\[([^\]]+)\](?:{([^}]+)})?/g,
  async enricher([, uuid, label]) {
    const document = await fromUuid(uuid);
    if (!document) console.error(`Broken link: ${uuid}`);
    return h("a.content-link", { href: "#", draggable: true, "data-uuid": uuid }, label ?? document?.name ?? uuid);
  },
};

async function replaceIn(node, { id, pattern, enricher, onRender }) {
  for (const match of [...node.data.matchAll(pattern)].reverse()) {
    const element = await enricher(match, {});
    if (!element) continue;
    const found = node.splitText(match.index);
    found.splitText(match[0].length);
    found.replaceWith(onRender ? h("enriched-content", { enricher: id }, element) : element);
  }
}

export async function enrichHTML(html, { secrets = false } = {}) {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  if (!secrets) for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const config of [CONTENT_LINK, ...CONFIG.TextEditor.enrichers]) {
    const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) await replaceIn(node, config);
  }
  return body.innerHTML;
}

customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback() {
      CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender(this);
    }
  },
);

/** A toggled editor: it shows its enriched children until it is opened, and fires `change` when saved. */
customElements.define(
  "prose-mirror",
  class extends HTMLElement {
    open = false;
    #content = h("div.editor-content");
    #button = h("button", { type: "button", onclick: () => (this.open ? this.#save() : this.#edit()) });
    #enriched;

    get name() {
      return this.getAttribute("name");
    }

    /** It is built anew each time that it joins the page, so text that was not saved is lost. */
    connectedCallback() {
      this.value ??= this.getAttribute("value");
      this.#enriched ??= [...this.childNodes];
      this.#content.replaceChildren(...this.#enriched);
      this.replaceChildren(this.#content, this.#button);
      this.#setOpen(false);
    }

    #setOpen(open) {
      this.open = open;
      this.#content.contentEditable = String(open);
      this.#button.textContent = open ? "Save" : "Edit";
    }

    #edit() {
      this.#setOpen(true);
      this.#content.innerHTML = this.value;
      this.#content.focus();
    }

    #save() {
      this.#setOpen(false);
      this.value = this.#content.innerHTML;
      this.dispatchEvent(new Event("change", { bubbles: true }));
    }
  },
);

addEventListener("click", async (event) => {
  const uuid = event.target.closest?.(".content-link")?.dataset.uuid;
  if (!uuid) return;
  event.preventDefault();
  (await fromUuid(uuid)).sheet.render({ force: true });
});
