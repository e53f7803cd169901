import { deepClone } from "../../common/objects.js";
import { loadTemplates, renderTemplate } from "../templates.js";
import { h } from "../ui/dom.js";

const within = (part, selector) => (selector ? part.querySelector(selector) : part);

/** Only a control with an id or a name can be found again. */
function selectorOf(control) {
  if (control?.id) return `#${CSS.escape(control.id)}`;
  return control?.name ? `${control.localName}[name="${CSS.escape(control.name)}"]` : undefined;
}

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const wanted = options.parts.map((id) => this.#descriptors[id]).filter(Boolean);
      await loadTemplates(wanted.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`${this.constructor.name} has no template part "${id}".`);
        const innerHTML = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const holder = h("div", { innerHTML });
        if (!part.root && holder.children.length !== 1)
          throw new Error(`Template part "${id}" must render a single HTML element.`);
        const element = (rendered[id] = part.root ? holder : holder.firstElementChild);
        element.dataset.applicationPart = id;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
      }
      return rendered;
    }

    _replaceHTML(result, content, options) {
      const isRoot = (id) => Boolean(this.#descriptors[id]?.root);
      // The root goes first, since it may hold the places of the others.
      for (const [id, drawn] of Object.entries(result).sort(([a], [b]) => isRoot(b) - isRoot(a))) {
        const prior = isRoot(id) ? content : content.querySelector(`[data-application-part="${id}"]`);
        const state = {};
        if (prior) this._preSyncPartState(id, drawn, prior, state);
        if (isRoot(id)) content.replaceChildren(...drawn.childNodes);
        else if (prior) prior.replaceWith(drawn);
        else content.append(drawn);
        const element = (this.#parts[id] = isRoot(id) ? content : drawn);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
      }
    }

    _preSyncPartState(partId, newElement, priorElement, state) {
      state.focus = selectorOf(priorElement.querySelector(":focus"));
      state.scrollPositions = (this.#descriptors[partId].scrollable ?? []).flatMap((selector) => {
        const box = within(priorElement, selector);
        return box ? [[selector, box.scrollTop, box.scrollLeft]] : [];
      });
    }

    _syncPartState(partId, newElement, priorElement, state) {
      if (state.focus) newElement.querySelector(state.focus)?.focus();
      for (const [selector, scrollTop, scrollLeft] of state.scrollPositions ?? [])
        Object.assign(within(newElement, selector) ?? {}, { scrollTop, scrollLeft });
    }

    _attachPartListeners(partId, element) {
      for (const [selector, config] of Object.entries(this.#descriptors[partId].forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };
