/** Buttons that lead to Foundry's own windows, or to what the tour opens by other means. */
const PASSED_BY = [
  "pickPortrait",
  "addEffect",
  "away",
  "editEffect",
  "addItem",
  "openItem",
  "open",
  "tab",
  "toggleEditing",
  "showInChat",
  "scene",
  "newEncounter",
  "balance",
  "openFoe",
  "openTable",
  "browseGoods",
  // Each of these has a thousand fights played again.
  ...["moreFoes", "fewerFoes", "removeFoe", "strongerFoe", "weakerFoe", "addFoe", "takeScene", "chooseGround"],
  "adventure",
  "undo",
];
/** Their dialogs are looked at and then cancelled, since the rest of the tour needs what they would change. */
const CANCELLED = ["deleteItem", "giveItem", "salvage", "setLife", "members", "game", "setUp", "concede", "end"];

/** Walks through every sheet, tab, dialog and card of one game, and hands each to `look` with a name. */
export class Tour {
  #seen = new Set();

  constructor(seat, look) {
    Object.assign(this, { seat, page: seat.page, look });
  }

  #isNew(name) {
    return !this.#seen.has(name) && this.#seen.add(name);
  }

  async #dialogs(name, confirms) {
    const shown = new Set();
    for (let depth = 1; await this.seat.dialog.count(); depth++) {
      const dialog = this.seat.dialog.last();
      // One whose action is refused stays open, and then reads the same after each press.
      const text = await dialog.textContent();
      const isStuck = shown.has(text) || !shown.add(text);
      await this.look(`dialog ${name} ${depth}`, dialog);
      const submit = dialog.locator("[type=submit]:not([aria-disabled])");
      await this.#click(
        confirms && !isStuck && (await submit.count()) ? submit : dialog.locator("[data-action=close]"),
      );
    }
    const no = this.page.locator("dialog [data-action=no]");
    if (await no.count()) await this.#click(no);
  }

  async #click(button) {
    await button.evaluate((element) => (element.click(), bench.settled()));
  }

  /** Looks at a view unless it has the same parts as an earlier one. */
  async #lookOnce(name, view) {
    const parts = await view.evaluate((root) =>
      [...root.querySelectorAll("[class]")].map(
        ({ className, dataset }) => className + dataset.action + dataset.button,
      ),
    );
    if (this.#isNew([...new Set(parts)].join())) await this.look(name, view);
  }

  /** Presses one button of each kind. */
  async #buttons(root) {
    const kinds = await root.evaluate((element) =>
      [...element.querySelectorAll("[data-action]:not(.window-header *)")].map((button) => {
        const { action, button: command = action, key } = button.dataset;
        const row = button.closest("[data-item-id]")?.dataset;
        if (command === "useTool") return [command, button.textContent, `[data-action=useTool][data-key="${key}"]`];
        if (command !== "useItem") return [command, "", `[data-action=${command}], [data-button=${command}]`];
        return [
          command,
          fromUuidSync(row.tipUuid ?? JSON.parse(row.drag).uuid).type,
          `[data-item-id="${row.itemId}"] > button`,
        ];
      }),
    );
    for (const [command, detail, selector] of kinds) {
      const name = `${command} ${detail}`;
      if (PASSED_BY.includes(command) || this.#seen.has(name) || !(await root.locator(selector).count())) continue;
      this.#seen.add(name);
      await this.#click(root.locator(selector).first());
      await this.#dialogs(name, !CANCELLED.includes(command));
    }
  }

  async #sheet(uuid, name, presses) {
    const sheet = await this.seat.sheet(uuid);
    for (const [index, tab] of (await sheet.locator(".tm-tabs button").all()).entries()) {
      if (index) await this.#click(tab);
      await this.#lookOnce(`sheet ${name} ${index}`, sheet);
      if (presses) await this.#buttons(sheet);
    }
    await this.seat.closeAll();
  }

  async cards(presses = false) {
    const cards = await this.seat.cards.evaluateAll((all) =>
      all.map(({ dataset }) => game.messages.get(dataset.messageId)).map(({ id, type }) => [id, type]),
    );
    for (const [id, type] of cards) {
      const card = this.page.locator(`[data-message-id="${id}"] .tm-card`);
      await card.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      await this.#lookOnce(`card ${type} `, card);
      if (presses) await this.#buttons(card);
    }
  }

  async actors(uuids, presses = false) {
    for (const [index, uuid] of uuids.entries()) await this.#sheet(uuid, `actor${index}`, presses);
  }

  /** A new actor and a new item of each type that the world offers. */
  async blanks(gameId) {
    const blanks = await this.seat.run(async (id) => {
      const made = [Actor, Item].flatMap((kind) =>
        bench
          .typesOf(kind.documentName, id)
          .filter((type) => type !== "terrinScene")
          .map((type) => kind.create({ name: "Blank", type })),
      );
      return (await Promise.all(made)).map(({ uuid, type }) => [uuid, type]);
    }, gameId);
    for (const [uuid, type] of blanks) {
      if (uuid.startsWith("Actor")) await this.#blankActor(uuid, type);
      else await this.#item(uuid, type);
    }
  }

  async #blankActor(uuid, type) {
    const sheet = await this.seat.sheet(uuid);
    await this.#lookOnce(`sheet ${type} blank`, sheet);
    for (const start of await sheet.locator("[data-action=build], [data-action=takeReadyMade]").all()) {
      await start.click();
      await this.seat.dialog.waitFor();
      for (const [index, step] of (await this.seat.dialog.locator(".tm-tab").all()).entries()) {
        await this.#click(step);
        await this.look(`dialog builder ${index}`, this.seat.dialog);
      }
      await this.#dialogs(`new ${type}`, false);
    }
    for (const fromPaper of await sheet.locator(".tm-invitation [data-action=toggleEditing]").all())
      await this.#click(fromPaper);
    await this.#sheet(uuid, type, false);
  }

  async #item(uuid, type) {
    const sheet = await this.seat.sheet(uuid);
    for (const add of await sheet.locator("[data-action=addRow]").all()) await this.#click(add);
    // The last examples are the longest sentences.
    const examples = sheet.locator("[data-node=examples]");
    if (await examples.count()) {
      await examples.locator("summary").click();
      await this.#click(examples.getByRole("button").nth(-3));
      await sheet.locator(".tm-rule summary").last().click();
    }
    await this.look(`item ${type}`, sheet);
    await this.#click(sheet.locator("[data-action=toggleEditing]"));
    await this.#lookOnce(`item ${type} turned over`, sheet);
    await this.seat.closeAll();
  }

  async tools() {
    await this.seat.run(() => bench.api.useTool("party"));
    await this.look("window party", this.page.locator(".tm-party"));
    await this.#buttons(this.page.locator(".tm-party"));
    await this.seat.run(() => bench.api.useTool("browser"));
    await this.look("window browser", this.page.locator(".tm-browser"));
    await this.seat.closeAll();
    await this.seat.run(() => (void bench.api.useTool("import"), bench.settled()));
    const pasted = this.seat.dialog.locator("textarea");
    await pasted.fill(await pasted.getAttribute("placeholder"));
    await this.#dialogs("import", false);
    for (const key of await this.seat.run(() => [...game.settings.menus.keys()])) {
      await this.seat.run((menu) => (new (game.settings.menus.get(menu).type)().render(true), bench.settled()), key);
      await this.#dialogs(key, false);
    }
  }
}

/** The whole tour: first as a player sees the stage, and then as the GM, who presses everything. */
export async function takeTour(gameId, actors, gm, join, look) {
  await gm.run(() => bench.seed(7));
  const player = await join("player1");
  const asPlayer = new Tour(player, (name, view) => look(player, `player ${name}`, view));
  await asPlayer.cards();
  await look(player, "player bar", player.page.getByRole("toolbar", { name: /./ }));
  await player.sheet(actors[0]).then((sheet) => look(player, "player sheet", sheet));
  await player.page.close();

  const tour = new Tour(gm, (name, view) => look(gm, name, view));
  await tour.tools();
  await tour.actors(actors, true);
  await tour.cards(true);
  await tour.cards();
  await tour.blanks(gameId);
}
