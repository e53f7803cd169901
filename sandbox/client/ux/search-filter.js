import { debounce } from "../utils.js";

export class SearchFilter {
  static cleanQuery(query) {
    return query.trim().normalize("NFD").replace(/\p{M}/gu, "");
  }

  static testQuery(pattern, value) {
    return pattern.test(SearchFilter.cleanQuery(value));
  }

  #config;
  #content;
  #listening;

  constructor({ initial = "", delay = 200, ...config } = {}) {
    this.#config = { delay, ...config };
    this.query = initial;
    this.callback = config.callback;
  }

  /** The query outlasts a render: it is put back in the new field and applied at once. */
  bind(root) {
    const { inputSelector, contentSelector, delay } = this.#config;
    this.unbind();
    this._input = root.querySelector(inputSelector);
    if (!this._input) return;
    this.#content = contentSelector ? root.querySelector(contentSelector) : undefined;
    this._input.value = this.query;
    const { signal } = (this.#listening = new AbortController());
    const later = debounce((event) => this.filter(event, event.target.value), delay);
    this._input.addEventListener("input", later, { signal });
    this._input.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault(), { signal });
    this.filter(null, this.query);
  }

  unbind() {
    this.#listening?.abort();
  }

  filter(event, query) {
    this.query = SearchFilter.cleanQuery(query);
    this.rgx = new RegExp(RegExp.escape(this.query), "i");
    this.callback?.(event, this.query, this.rgx, this.#content);
  }
}
