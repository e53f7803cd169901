/** Bare stand-ins for core's own windows. */
import { ApplicationV2 } from "../applications/application.js";
import { DocumentSheetV2 } from "../applications/document-sheet.js";
import { generation } from "../address.js";
import { enrichHTML } from "../text.js";
import { button, h, select } from "./dom.js";

/** For a window whose `_renderHTML` builds its one element. */
export const Plain = (Base) =>
  class extends Base {
    static DEFAULT_OPTIONS = { classes: ["plain"], position: { width: 400 } };

    _replaceHTML(element, content) {
      content.replaceChildren(element);
    }
  };

export class PlainWindow extends Plain(ApplicationV2) {
  async _renderHTML() {
    return this.options.content(this);
  }
}

export const field = (label, control) => h("label", label, control);

export function askFor(title, controls, done) {
  const content = (app) => {
    const onsubmit = async (event) => {
      event.preventDefault();
      app.close();
      try {
        await done(Object.fromEntries(new FormData(event.target)));
      } catch (error) {
        ui.notifications.error(Handlebars.escapeExpression(error.message));
      }
    };
    return h("form.stack", { onsubmit }, controls, h("button", title));
  };
  return new PlainWindow({ window: { title }, content }).render({ force: true });
}

/** Resolves to the new document, or to null if the window is closed. */
export async function createDialog(Class, data, options, types) {
  const { documentName } = Class;
  const { typeLabels, defaultType = "" } = CONFIG[documentName];
  const labels = Object.fromEntries(types.map((type) => [type, game.i18n.localize(typeLabels[type])]));
  const controls = [
    field("Name", h("input", { name: "name", value: data.name ?? "" })),
    types.length > 0 && field("Type", select(labels, data.type ?? defaultType, { name: "type" })),
  ];
  let made = null;
  const app = await askFor(`Create ${game.i18n.localize(`DOCUMENT.${documentName}`)}`, controls, ({ name, type }) => {
    const given = { ...data, name: name.trim() || Class.defaultName({ type, ...options }), type };
    return (made = Class.create(given, { renderSheet: true, ...options }));
  });
  await new Promise((resolve) => app.addEventListener("close", resolve));
  return made?.catch(() => null) ?? null;
}

export function configureOwnership(document) {
  const levels = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };
  const row = (name, label, options) =>
    field(label, select(options, String(document.ownership[name] ?? ""), { name, ariaLabel: label }));
  const players = game.users.filter(({ isGM }) => !isGM);
  const controls = [
    h("h2", document.name),
    row("default", "All players", levels),
    ...players.map(({ id, name }) => row(id, name, { ...levels, "": "As all players" })),
  ];
  return askFor("Configure Ownership", controls, (answers) => {
    const given = Object.entries(answers).filter(([, level]) => level !== "");
    const ownership = Object.fromEntries(given.map(([id, level]) => [id, Number(level)]));
    return document.update({ "==ownership": ownership });
  });
}

export function importData(document) {
  const file = h("input", { type: "file", name: "file", accept: ".json", required: true });
  const controls = [h("p", `The file replaces all the data of ${document.name}.`), field("File", file)];
  return askFor("Import Data", controls, async ({ file }) => document.importFromJSON(await file.text()));
}

export class FilePicker {
  static get implementation() {
    return CONFIG.ux.FilePicker;
  }

  constructor(options) {
    this.options = options;
  }

  render() {
    return this.browse();
  }

  browse() {
    return askFor("Select File", field("Path", h("input", { name: "path", value: this.options.current })), ({ path }) =>
      this.options.callback(path),
    );
  }
}

/** Edits an effect's name and its one added value. */
export class EffectSheet extends Plain(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { form: { closeOnSubmit: true } };

  async _renderHTML() {
    const [change = {}] = this.document._source.changes ?? this.document.system.changes ?? [];
    const inputs = Object.entries({ Name: this.document.name, Key: change.key ?? "", Add: change.value ?? "" }).map(
      ([name, value]) => field(name, h("input", { name, value })),
    );
    return h("div.stack", inputs, h("button", "Save"));
  }

  _processFormData(event, form, { object: { Name: name, Key: key, Add: value } }) {
    return generation < 14
      ? { name, changes: [{ key, mode: 2, value }] }
      : { name, system: { changes: [{ key, type: "add", value }] } };
  }
}

/** Shows a table or a macro. */
export class ReadingSheet extends Plain(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { position: { width: 620 } };

  async _renderHTML() {
    const { results, command, description = "" } = this.document;
    const rich = async (tag, html) => h(tag, { innerHTML: await enrichHTML(html) });
    const body = h("div.stack", { tabIndex: 0 }, await rich("div", description));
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
    return body;
  }

  async _onRender() {}
}
