import { expect, type } from "./table.js";

/** The editor of one item's rules, worked as a user would. */
export class Editor {
  constructor(sheet) {
    this.sheet = sheet;
    this.rules = sheet.locator(".tm-rule");
  }

  static async open(seat, data, actor) {
    const uuid = await seat.run(
      async ([item, name]) => (await Item.create(item, { parent: name ? bench.actor(name) : null })).uuid,
      [data, actor],
    );
    return new Editor(await seat.sheet(uuid));
  }

  /** Adds the rule that starts as these words, and goes on with it. */
  async add(words, menu = "Add a rule") {
    await this.sheet.getByText(menu, { exact: true }).click();
    const before = await this.#ids();
    await this.sheet.locator("details[open]").getByRole("button", { name: words }).first().click();
    await expect(this.rules).toHaveCount(before.length + 1);
    const id = (await this.#ids()).find((one) => !before.includes(one));
    this.rule = this.sheet.locator(`.tm-rule[data-node="${id}"]`);
  }

  /** Goes on with the rule that reads so. */
  take(words) {
    this.rule = this.sheet.getByRole("group", { name: words });
  }

  #ids() {
    return this.rules.evaluateAll((rules) => rules.map(({ dataset }) => dataset.node));
  }

  /** Does something to the rule in hand, and waits until its sentence has changed. */
  async #change(work) {
    const before = await this.rule.getAttribute("aria-label");
    await work();
    await expect(this.rule).not.toHaveAttribute("aria-label", before);
  }

  /** Clicks the last word that reads so, and chooses or types another. */
  word(shown, wanted) {
    return this.#change(async () => {
      const word = this.rule
        .locator(".tm-word", { has: this.sheet.page().locator(`> span:text-is("${shown}")`) })
        .last();
      if (await word.locator("select").count()) return word.locator("select").selectOption({ label: wanted });
      await word.click();
      await type(word.locator("input"), wanted);
    });
  }

  /** Adds a part to the sentence, from its menu. */
  more(part) {
    return this.#change(async () => {
      await this.rule.locator("summary").click();
      await this.rule.getByRole("button", { name: part, exact: true }).click();
    });
  }

  sentences() {
    return this.rules.evaluateAll((rules) => rules.map((rule) => rule.getAttribute("aria-label")));
  }
}
