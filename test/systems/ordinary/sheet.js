const { api, sheets, ux } = foundry.applications;
const template = (name) => `systems/ordinary/templates/${name}.hbs`;

class BaseSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["ordinary"], form: { submitOnChange: true }, actions: { roll: this.#roll } };

  static async #roll() {
    const answers = await api.DialogV2.input({
      window: { title: "Roll" },
      content: `<label>Bonus <input type="number" name="bonus" value="0"></label>`,
    });
    if (!answers) return;
    const roll = new Roll("2d6kh + @might + @bonus", { ...this.actor.getRollData(), ...answers });
    await roll.toMessage({ speaker: ChatMessage.getSpeaker({ actor: this.actor }) });
  }
}

export class HeroSheet extends BaseSheet {
  static DEFAULT_OPTIONS = {
    classes: ["hero", "standard-form"],
    position: { height: 560 },
    window: { resizable: true, controls: [{ action: "roll", label: "Roll from the header" }] },
    actions: { step: { handler: this.#step, buttons: [0, 2] } },
  };

  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    main: { template: template("main") },
    tools: { template: template("tools"), templates: [template("tool")], scrollable: ["ol"] },
  };

  static TABS = { primary: { tabs: [{ id: "main" }, { id: "tools" }], initial: "main", labelPrefix: "ORDINARY.Tabs" } };

  #search = new ux.SearchFilter({
    inputSelector: "[type=search]",
    contentSelector: "ol",
    callback(event, query, pattern, list) {
      for (const row of list.children) row.hidden = !pattern.test(row.textContent);
    },
  });

  async _preparePartContext(partId, context, options) {
    const { system, items } = this.actor;
    return {
      ...(await super._preparePartContext(partId, context, options)),
      tab: context.tabs[partId],
      own: system.schema.fields,
      tools: items.contents.sort((a, b) => a.sort - b.sort),
      notes: await ux.TextEditor.implementation.enrichHTML(system.notes, { secrets: this.actor.isOwner }),
    };
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    const remove = (row) => this.actor.items.get(row.dataset.itemId).deleteDialog();
    const entry =
      game.release.generation < 14
        ? { name: "Discard", callback: remove }
        : { label: "Discard", onClick: (event, row) => remove(row) };
    this._createContextMenu(() => [entry], "[data-item-id]", { fixed: true });
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    this.#search.bind(this.element);
  }

  static #step({ button }) {
    return this.actor.update({ "system.might": this.actor.system.might + (button ? -1 : 1) });
  }
}
