import { expandObject, getProperty, mergeObject } from "../../common/objects.js";
import { maybeLocalize } from "../language.js";
import { notCovered } from "../strict.js";
import { ApplicationV2 } from "./application.js";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: 1,
    editPermission: 3,
    canCreate: false,
    actions: {
      editImage: this.#editImage,
      copyUuid: this.#copyUuid,
      configureSheet: () => notCovered("choosing a document's sheet"),
    },
    form: { handler: this.#onSubmit },
  };

  _initializeApplicationOptions(options) {
    if (!options.document) throw new Error(`${this.constructor.name} must be constructed with { document }.`);
    const merged = super._initializeApplicationOptions(options);
    const { id, uuid } = options.document;
    merged.uniqueId = `${this.constructor.name}-${id ? uuid.replaceAll(".", "-") : merged.uniqueId}`;
    return merged;
  }

  get document() {
    return this.options.document;
  }

  get title() {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return `${maybeLocalize(game.i18n.has(key) ? key : `DOCUMENT.${documentName}`)}: ${name}`;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    if (game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible) throw new Error("You do not have permission to view this sheet.");
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own, user: game.user };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    const content = this.window.content ?? this.element;
    for (const control of this.form?.elements ?? []) if (content.contains(control)) control.disabled = disabled;
    for (const image of content.querySelectorAll("img[data-edit]")) image.classList.toggle("disabled", disabled);
  }

  _onClose() {
    delete this.document.apps[this.id];
  }

  _onChangeForm(config, event) {
    if (event.target.localName === "secret-block") return this._onRevealSecret(event);
    return super._onChangeForm(config, event);
  }

  _onRevealSecret({ target }) {
    const name = target.closest("prose-mirror")?.name;
    if (name) return this.document.update({ [name]: target.toggleRevealed(getProperty(this.document._source, name)) });
  }

  _processFormData(event, form, formData) {
    return expandObject(formData.object);
  }

  /** One invalid field stops the whole form. */
  _prepareSubmitData(event, form, formData, updateData) {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData ?? {});
    this.document.validate({ changes, clean: true });
    return changes;
  }

  async _processSubmitData(event, form, submitData, options = {}) {
    const { document } = this;
    if (document.id) return void (await document.update(submitData, options));
    if (!this.options.canCreate) throw new Error(`${this.constructor.name} may not create its document.`);
    const { parent, pack } = document;
    await document.constructor.create(mergeObject(document.toObject(), submitData), { ...options, parent, pack });
  }

  static async #onSubmit(event, form, formData, { updateData, ...options } = {}) {
    if (!this.isEditable) return;
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
  }

  /** The choice goes to the image, and is saved with the form. */
  static #editImage(event, target) {
    if (target.localName !== "img") throw new Error("The editImage action is only for an img element.");
    if (!this.isEditable) return;
    const callback = (path) => {
      target.setAttribute("src", path);
      if (this.options.form.submitOnChange) this.form.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
    };
    const current = getProperty(this.document._source, target.dataset.edit);
    return new CONFIG.ux.FilePicker({ type: "image", current, callback }).browse();
  }

  static #copyUuid() {
    return navigator.clipboard.writeText(this.document.uuid);
  }
}
