import { test as base, expect } from "@playwright/test";
import { installBench } from "./in-page.js";
import { serveBundle } from "./server.js";

/** Chromium draws a tab behind another once a second, so each further user gets a window. */
async function newWindow(context) {
  const [opener] = context.pages();
  if (!opener) return context.newPage();
  const [page] = await Promise.all([
    context.waitForEvent("page"),
    opener.evaluate(() => void window.open("about:blank", "_blank", "popup,noopener")),
  ]);
  return page;
}

/** One user's tab. */
export class Seat {
  constructor(page) {
    this.page = page;
    this.dialog = page.locator(".tm-prompt:not([aria-busy=true])");
    this.cards = page.locator("#chat .chat-message");
    this.card = this.cards.last();
    this.notice = page.locator(".notification").last();
  }

  static async join(context, address, user, query = "") {
    const page = await newWindow(context);
    await page.addInitScript(installBench);
    await page.goto(`${address}?user=${user}&${query}`, { waitUntil: "commit" });
    return new Seat(page).ready();
  }

  /** A GM who is alone is ready once they have taken the world over. */
  async ready() {
    await this.page.waitForFunction(() => globalThis.game?.ready);
    if (this.page.context().pages().length === 1) await this.run(() => bench.settled());
    return this;
  }

  run(work, input) {
    return this.page.evaluate(work, input);
  }

  /** Polls a value in the page, for `await seat.sees(() => …).toBe(…)`. */
  sees(work, input) {
    return expect.poll(() => this.run(work, input), { intervals: [20, 50, 100] });
  }

  dice(text) {
    return this.run((faces) => bench.dice(faces), text);
  }

  /** The sheet of an actor, by name or UUID, or of an item, by UUID. */
  async sheet(name, tab) {
    const id = await this.run(
      async (wanted) => (await (bench.actor(wanted) ?? (await fromUuid(wanted))).sheet.render({ force: true })).id,
      name,
    );
    const sheet = this.page.locator(`#${id}`);
    if (tab) await sheet.locator(".tm-tabs").getByRole("button", { name: tab }).click();
    return sheet;
  }

  token(name, index = 0) {
    return this.page
      .locator(".token")
      .filter({ has: this.page.getByRole("button", { name, exact: true }) })
      .nth(index);
  }

  /** Presses one of a token's buttons by keyboard, since a window may be over the map. */
  onToken(name, label, { index = 0, key = "Enter" } = {}) {
    return this.token(name, index).getByRole("button", { name: label, exact: true }).press(key);
  }

  select(name, { modifiers = [] } = {}) {
    return this.onToken(name, name, { key: [...modifiers, "Enter"].join("+") });
  }

  target(name, index = 0) {
    return this.onToken(name, `Target ${name}`, { index });
  }

  /** Drags a token by some spaces. `midway` runs before it is let go. */
  async drag(name, across, down, midway) {
    const { x, y, width } = await this.token(name).boundingBox();
    await this.page.mouse.move(x + width / 2, y + width / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(x + width * (across + 0.5), y + width * (down + 0.5), { steps: 2 });
    await midway?.();
    await this.page.mouse.up();
  }

  async sidebar(tab) {
    const button = this.page.locator("#sidebar > nav").getByRole("button", { name: tab, exact: true });
    // A click on the tab that is open would collapse the sidebar.
    if ((await button.getAttribute("aria-pressed")) !== "true") await button.click();
    return this.page.locator("#sidebar > section:visible");
  }

  async confirm() {
    await expect(this.dialog.locator("[type=submit]")).not.toHaveAttribute("aria-disabled");
    await this.dialog.locator("[type=submit]").click();
  }

  /** Fills a dialog's fields by their labels: text is typed or chosen, and a boolean is ticked. */
  async fill(answers, within = this.dialog) {
    for (const [name, value] of Object.entries(answers)) {
      const field =
        typeof value === "boolean"
          ? within.getByRole("checkbox", { name })
          : within.getByRole("textbox", { name, exact: true }).or(within.getByRole("combobox", { name, exact: true }));
      if (typeof value === "boolean") await field.setChecked(value);
      else if (await field.evaluate(({ localName }) => localName === "select"))
        await field.selectOption({ label: value });
      else await field.fill(String(value));
    }
  }

  /** Drops a document on an element, as a drag from the sidebar would. */
  async drop(uuid, target, options = {}) {
    const dataTransfer = await this.page.evaluateHandle((id) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify({ type: id.split(".").at(-2), uuid: id }));
      return transfer;
    }, uuid);
    await target.dispatchEvent("drop", { dataTransfer, ...options });
  }

  /** The world as the server holds it, which a migration on load has not touched. */
  dump() {
    return this.run(async () => (await import("/client/connection.js")).ask("dump"));
  }

  /** Chooses from the context menu of an element. */
  async menu(element, label) {
    await element.click({ button: "right" });
    await press(this.page.locator("#context-menu"), label);
  }

  closeAll() {
    return this.run(() =>
      Promise.all([...foundry.applications.instances.values()].map((app) => app.close())).then(() => {}),
    );
  }

  async restore(data) {
    await Promise.all([
      this.page.waitForEvent("load"),
      this.run(
        (world) => void import("/client/connection.js").then(({ ask }) => ask("restore", { data: world })),
        data,
      ),
    ]);
    return this.ready();
  }

  /** Changes the game in the middle of a test. `test.use({ game })` starts in one, and needs no reload. */
  async play(gameId) {
    await Promise.all([
      this.page.waitForEvent("load"),
      this.run((id) => void game.settings.set("terra-magia", "game", id).then(() => location.reload()), gameId),
    ]);
    return this.ready();
  }
}

/** Clicks a button, after unfolding the part of a card that holds it. */
export async function press(within, name, options) {
  const named = { name, exact: typeof name === "string" };
  const button = within.getByRole("button", named);
  const has = (within.page?.() ?? within).getByRole("button", { ...named, includeHidden: true });
  const fold = within.locator("details:not([open])").filter({ has }).locator("> summary");
  await button.or(fold).first().waitFor();
  if (!(await button.count())) await fold.first().click();
  await button.click(options);
}

export const SHIFT = { modifiers: ["Shift"] };

export const type = async (field, text) => {
  await field.fill(text);
  await field.press("Enter");
};

/** Any error in any tab fails the test, unless the test takes it out of `errors`. */
export const test = base.extend({
  game: ["terraMagia", { option: true }],
  /** "opened" or "unopened", as `worlds.js` makes them. */
  world: ["opened", { option: true }],
  server: [async ({}, use) => use(await serveBundle()), { scope: "worker" }],
  address: ({ server, game, world }, use) => {
    server.offer(server.worlds[game][world]);
    return use(server.address);
  },
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on(
        "console",
        (message) => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`),
      );
      context.on("weberror", (error) => errors.push(error.error().stack));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  join: ({ context, address }, use) => use((user, query) => Seat.join(context, address, user, query)),
  gm: async ({ join }, use) => use(await join("gm")),
});

export { expect };
