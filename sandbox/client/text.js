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

    get name() {
      return this.getAttribute("name");
    }

    connectedCallback() {
      if (this.value !== undefined) return;
      this.value = this.getAttribute("value");
      const content = h("div.editor-content", ...this.childNodes);
      const toggle = () => {
        const saves = this.open;
        this.open = !saves;
        content.contentEditable = String(this.open);
        button.textContent = saves ? "Edit" : "Save";
        if (saves) this.value = content.innerHTML;
        else content.innerHTML = this.value;
        return saves ? this.dispatchEvent(new Event("change", { bubbles: true })) : content.focus();
      };
      const button = h("button", { type: "button", onclick: toggle }, "Edit");
      this.append(content, button);
    }
  },
);

addEventListener("click", async (event) => {
  const uuid = event.target.closest?.(".content-link")?.dataset.uuid;
  if (!uuid) return;
  event.preventDefault();
  (await fromUuid(uuid)).sheet.render({ force: true });
});
