/** Bare stand-ins for core's own windows. */
import { ApplicationV2, DocumentSheetV2 } from "../applications.js";
import { generation } from "../address.js";
import { enrichHTML } from "../text.js";
import { button, h, select } from "./dom.js";

export class PlainWindow extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["plain"] };

  async _renderHTML() {
    return { body: await this.options.content(this) };
  }
}

const field = (label, control) => h("label", label, control);

function askFor(title, controls, done) {
  const content = (app) => {
    const onsubmit = (event) => {
      event.preventDefault();
      done(Object.fromEntries(new FormData(event.target)));
      app.close();
    };
    return h("form.stack", { onsubmit }, controls, h("button", title));
  };
  return new PlainWindow({ window: { title }, content }).render({ force: true });
}

export function createDialog(Class, types) {
  const options = Object.fromEntries(
    types.map((type) => [type, game.i18n.localize(`TYPES.${Class.documentName}.${type}`)]),
  );
  const controls = [field("Name", h("input", { name: "name" })), field("Type", select(options, "", { name: "type" }))];
  return askFor(`Create ${Class.documentName}`, controls, async ({ name, type }) =>
    (await Class.create({ name: name.trim() || options[type], type }))?.sheet.render({ force: true }),
  );
}

export class FilePicker {
  constructor(options) {
    this.options = options;
  }

  browse() {
    return askFor("Select File", field("Path", h("input", { name: "path", value: this.options.current })), ({ path }) =>
      this.options.callback(path),
    );
  }
}

/** Edits an effect's name and its one added value. */
export class EffectSheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { classes: ["plain"] };

  async _renderHTML() {
    const [change = {}] = this.document._source.changes ?? this.document.system.changes ?? [];
    const inputs = Object.entries({ Name: this.document.name, Key: change.key ?? "", Add: change.value ?? "" }).map(
      ([name, value]) => field(name, h("input", { name, value })),
    );
    return {
      body: h(
        "div.stack",
        inputs,
        button("Save", () => this.#save()),
      ),
    };
  }

  async #save() {
    const { Name: name, Key: key, Add: value } = Object.fromEntries(new FormData(this.element));
    await this.document.update({
      name,
      ...(generation < 14
        ? { changes: [{ key, mode: 2, value }] }
        : { system: { changes: [{ key, type: "add", value }] } }),
    });
    await this.close();
  }

  _onChangeForm() {}
}

/** Shows a journal, a table or a macro. */
export class ReadingSheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { classes: ["plain"], position: { width: 620 } };

  async _renderHTML() {
    const { pages, results, command, description = "" } = this.document;
    const rich = async (tag, html) => h(tag, { innerHTML: await enrichHTML(html) });
    const body = h("div.stack", { tabIndex: 0 }, await rich("div", description));
    for (const { name, text } of pages?.contents.sort((a, b) => a.sort - b.sort) ?? [])
      body.append(h("h2", name), await rich("div", text.content));
    for (const { range, name, documentUuid, description: about } of results?.contents.sort(
      (a, b) => a.range[0] - b.range[0],
    ) ?? []) {
      body.append(
        h(
          "div.row",
          h("strong", [...new Set(range)].join("–")),
          documentUuid ? await rich("span", `@UUID[${documentUuid}]`) : name,
          await rich("span", about),
        ),
      );
    }
    if (command)
      body.append(
        h("code", command),
        button("Execute", () => this.document.execute()),
      );
    return { body };
  }

  async _onRender() {}
}
