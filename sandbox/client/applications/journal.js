/** A journal entry, read a page at a time, and the form that edits a page. */
import { createInput } from "../forms/inputs.js";
import { enrichHTML } from "../text.js";
import { field, Plain } from "../ui/dialogs.js";
import { draggable, h, icon } from "../ui/dom.js";
import { DocumentSheetV2 } from "./document-sheet.js";

const action = (name, label, rest) => h("button", { type: "button", "data-action": name, ...rest }, label);

async function bodyOf(page) {
  if (page.type === "image")
    return h("figure", h("img", { src: page.src ?? "", alt: page.image.caption ?? page.name }));
  if (page.type !== "text") return h("p", `The sandbox does not show ${page.type} pages.`);
  const innerHTML = await enrichHTML(page.text.content, { secrets: page.isOwner, relativeTo: page });
  return h("section.journal-page-content", { innerHTML });
}

export class JournalEntrySheet extends Plain(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet", "journal-entry"],
    viewPermission: 2,
    window: { resizable: true },
    position: { width: 780, height: 620 },
    actions: {
      goToPage: this.#goToPage,
      createPage: this.#createPage,
      editPage: this.#editPage,
      deletePage: this.#deletePage,
    },
  };

  #pageId;

  get entry() {
    return this.document;
  }

  get title() {
    return this.document.name;
  }

  get #pages() {
    return this.entry.pages
      .filter((page) => page.testUserPermission(game.user, "OBSERVER"))
      .sort((a, b) => a.sort - b.sort);
  }

  get #page() {
    return this.#pages.find(({ id }) => id === this.#pageId) ?? this.#pages[0];
  }

  get pageId() {
    return this.#page?.id;
  }

  goToPage(pageId) {
    return this.render({ pageId });
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    this.#pageId = options.pageId ?? this.#pageId;
  }

  async _renderHTML() {
    const link = (page) =>
      h(
        "li.directory-item",
        { "data-page-id": page.id, ...draggable(page.toDragData()) },
        action("goToPage", page.name, { ariaPressed: String(page === this.#page) }),
      );
    const contents = h(
      "nav.journal-sidebar.stack",
      { ariaLabel: "Pages" },
      h("ol.directory-list", this.#pages.map(link)),
      this.isEditable && action("createPage", "Add Page"),
    );
    return h("div.journal-body", contents, this.#page && (await this.#drawPage(this.#page)));
  }

  async #drawPage(page) {
    const tools = this.isEditable && [
      action("editPage", icon("pen"), { ariaLabel: `Edit ${page.name}` }),
      action("deletePage", icon("trash"), { ariaLabel: `Delete ${page.name}` }),
    ];
    return h(
      `article.journal-entry-page.${page.type.replaceAll(".", "-")}`,
      { "data-page-id": page.id, tabIndex: 0 },
      h("div.journal-page-header.row", page.title.show && h("h2", page.name), tools),
      await bodyOf(page),
    );
  }

  /** A reader still turns the pages. */
  _toggleDisabled() {}

  /** A system's controls in a page are not fields of the entry. */
  _processFormData() {
    return {};
  }

  _onRevealSecret({ target }) {
    return this.#page.update({ "text.content": target.toggleRevealed(this.#page.text.content) });
  }

  static #goToPage(event, target) {
    return this.goToPage(target.closest("[data-page-id]").dataset.pageId);
  }

  static async #createPage() {
    const sort = Math.max(0, ...this.entry.pages.map((page) => page.sort)) + CONST.SORT_INTEGER_DENSITY;
    const page = await CONFIG.JournalEntryPage.documentClass.createDialog({ sort }, { parent: this.entry });
    if (page) await this.render({ pageId: page.id });
  }

  static #editPage() {
    return this.#page.sheet.render({ force: true });
  }

  static #deletePage() {
    return this.#page.deleteDialog();
  }
}

export class PageSheet extends Plain(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["journal-sheet", "journal-entry-page"],
    viewPermission: 2,
    position: { width: 560 },
    form: { submitOnChange: true },
  };

  async _renderHTML() {
    const { name, type, text, src } = this.document._source;
    return h(
      "div.stack",
      field("Name", h("input", { name: "name", value: name })),
      type === "text"
        ? createInput("prose-mirror", { value: text.content }, { name: "text.content" })
        : field("Source", h("input", { name: "src", value: src ?? "" })),
    );
  }

  /** Drawing it again would take the editor from under someone who has just left the name. */
  _replaceHTML(element, content) {
    if (!content.contains(document.activeElement)) super._replaceHTML(element, content);
  }
}
