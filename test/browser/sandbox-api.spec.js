/** The sandbox against an ordinary system, which uses the API as Foundry's reference describes it. */
import { fileURLToPath } from "node:url";
import { readSystem } from "../../sandbox/serve.js";
import { serveBundle } from "./support/server.js";
import { test as base, expect, press, type } from "./support/table.js";

const system = fileURLToPath(new URL("../systems/ordinary", import.meta.url));

const test = base.extend({
  server: [
    async ({}, use) => use(await serveBundle(system, { ...(await readSystem(system)), world: {} })),
    { scope: "worker" },
  ],
  address: ({ server }, use) => use(server.address),
});

async function openHero(gm) {
  await gm.run(async () => void (await Actor.create({ name: "Ada", type: "hero" })));
  return gm.sheet("Ada");
}

for (const core of [13, 14]) {
  test(`v${core}: a sheet labels its fields, saves its whole form, and refuses it for one bad value`, async ({
    join,
    errors,
  }) => {
    const gm = await join("gm", `core=${core}`);
    const sheet = await openHero(gm);
    await expect(sheet).toHaveClass("application sheet ordinary hero standard-form");
    await expect(sheet).toContainText("Added to every roll.");
    await sheet.getByLabel("Might").fill("4");
    await gm.page.keyboard.press("Tab");
    await expect(sheet).toContainText("Step +4");
    await expect(sheet.getByLabel("Calling")).toBeFocused();
    for (const change of [
      () => sheet.getByLabel("Calling").selectOption("Thief"),
      () => sheet.getByLabel("Bold").check(),
      () => type(sheet.locator("string-tags input"), "Cant"),
    ])
      await Promise.all([gm.run(() => new Promise((done) => Hooks.once("renderHeroSheet", () => done()))), change()]);
    await sheet.getByAltText("Portrait").click();
    await type(gm.page.getByLabel("Path"), "icons/face.webp");
    await gm
      .sees(() => bench.actor("Ada").toObject())
      .toMatchObject({
        img: "icons/face.webp",
        system: { might: 4, calling: "thief", isBold: true, tongues: ["Cant"] },
      });

    await sheet.getByLabel("Coins").fill("-1");
    await sheet.getByLabel("Coins").blur();
    await expect(gm.notice).toHaveText("system.purse.coins: must be a positive number");
    expect(errors.splice(0)).toHaveLength(1);
  });

  test(`v${core}: actions, header controls, tooltips and a dialog lead to a roll in chat`, async ({ join }) => {
    const gm = await join("gm", `core=${core}`);
    const sheet = await openHero(gm);
    const tooltip = gm.page.locator("#tooltip");
    await press(sheet, "Step +2");
    await press(sheet, "Step +3", { button: "right" });
    await sheet.getByRole("button", { name: "Roll", exact: true }).hover();
    await expect(tooltip).toHaveText("Throws two dice");
    await expect(tooltip).toHaveClass("active loud");
    await sheet.getByRole("button", { name: "Step +2" }).hover();
    await expect(tooltip).toHaveText("<b>plain</b>");

    await press(sheet, "Roll");
    await expect(gm.page.getByRole("button", { name: "Confirm" })).toBeFocused();
    await gm.page.keyboard.press("Escape");
    await gm.dice("d6:2,5");
    await press(sheet, "Toggle Controls");
    await press(sheet, "Roll from the header");
    await type(gm.page.getByLabel("Bonus"), "3");
    await expect(gm.cards).toHaveCount(1);
    await expect(gm.card.locator(".dice-total")).toHaveText("10");
    await gm.card.getByText("2d6kh + 2 + 3").click();
    await expect(gm.card.locator(".discarded:visible")).toHaveText("2");

    await gm.run(
      async () => void (await ChatMessage.create({ content: `<button data-action="cheer">Cheer</button>` })),
    );
    await press(gm.card, "Cheer");
    await expect(gm.notice).toHaveText("Hurrah");
  });

  test(`v${core}: a tab and its scroll outlast a render, and rows are sorted, searched and discarded`, async ({
    join,
  }) => {
    const gm = await join("gm", `core=${core}`);
    const sheet = await openHero(gm);
    const rows = sheet.locator("li:visible");
    await sheet.getByText("Tools", { exact: true }).click();
    await gm.run(async () => {
      const tools = Array.fromRange(12).map((sort) => ({ name: `Tool ${sort}`, type: "tool", sort }));
      await bench.actor("Ada").createEmbeddedDocuments("Item", tools);
    });
    await rows.nth(2).dragTo(rows.first());
    await expect(rows.first()).toHaveText("Tool 2");
    const kept = await gm.run(async () => {
      const { sheet: app } = bench.actor("Ada");
      const { main, tools } = app.parts;
      tools.querySelector("ol").scrollTop = 50;
      await app.render({ parts: ["tools"] });
      return [app.parts.main === main, app.parts.tools === tools, app.parts.tools.querySelector("ol").scrollTop];
    });
    expect(kept).toEqual([true, false, 50]);
    await sheet.getByLabel("Search").pressSequentially("tool 7");
    await expect(rows).toHaveText(["Tool 7"]);
    await gm.menu(rows, "Discard");
    await press(gm.page, "Yes");
    await gm.sees(() => bench.actor("Ada").items.size).toBe(11);
    await expect(rows).toHaveCount(0);
  });

  test(`v${core}: models embed, migrate and refer, and each generation keeps its own habits`, async ({ join }) => {
    const gm = await join("gm", `core=${core}`);
    const seen = await gm.run(async () => {
      const rival = await Actor.create({ name: "Bo", type: "hero" });
      const { system } = await Actor.create({ name: "Ada", type: "hero", system: { purse: { pennies: 5 }, rival } });
      const { label, fieldPath } = system.schema.getField("debts.element.owed");
      return {
        model: [system.purse.worth, system.rival.name, system.tongues instanceof Set, label, fieldPath],
        boast: (await ChatMessage.create({ type: "boast", content: "Given" })).content,
        speaker: ChatMessage.getSpeaker({ actor: rival.uuid }).alias,
        plainWords: game.i18n.localize("Plain words."),
        merged: foundry.utils.mergeObject({ a: 1 }, { a: 2, b: 3 }, { insertKeys: false }),
      };
    });
    expect(seen).toEqual({
      model: [10, "Bo", true, "Owed", "system.debts.element.owed"],
      boast: core < 14 ? "Given" : "Written into the data",
      speaker: "Gamemaster",
      plainWords: "Plain words.",
      merged: { a: 2 },
    });
  });
}

test("a form's handler gets typed values, and a dialog resolves to its answer", async ({ gm }) => {
  const seen = await gm.run(async () => {
    const { ApplicationV2, DialogV2 } = foundry.applications.api;
    const innerHTML = Handlebars.compile(`{{numberInput 3 name="count"}} <input type="number" name="empty">
      <input type="checkbox" name="pick" value="a" checked> <input type="checkbox" name="pick" value="b">
      <input name="off" disabled> <select name="size" data-dtype="Number">{{selectOptions sizes selected=2}}</select>
      {{radioBoxes "side" sizes checked=1}}`)({ sizes: { 1: "Small", 2: "Large" } });
    class Form extends ApplicationV2 {
      static DEFAULT_OPTIONS = {
        tag: "form",
        form: { closeOnSubmit: true, handler: (event, form, data) => data.object },
      };
      async _renderHTML() {}
      _replaceHTML(result, content) {
        content.innerHTML = innerHTML;
      }
    }
    const app = await new Form().render(true);
    const answer = (method, action, config) =>
      DialogV2[method]({
        ...config,
        render: (event, { element }) => element.querySelector(`[data-action=${action}]`).click(),
      });
    return [
      await app.submit(),
      app.rendered,
      await answer("confirm", "no"),
      await answer("prompt", "ok"),
      await answer("confirm", "close"),
      await answer("wait", "far", { buttons: [{ action: "far", label: "Far", callback: () => 30 }] }),
    ];
  });
  expect(seen).toEqual([
    { count: 3, empty: null, pick: ["a", null], size: 2, side: "1" },
    false,
    false,
    "ok",
    null,
    30,
  ]);
});

test("a GM writes a journal, whose links open and drag, and a player reads it without its secrets", async ({
  gm,
  join,
}) => {
  const journal = gm.page.locator(".journal-entry");
  const editor = gm.page.locator("form.journal-entry-page");
  await press(await gm.sidebar("Journal"), "Create Journal Entry");
  await type(gm.page.getByRole("dialog").getByLabel("Name"), "Lore");
  await press(journal, "Add Page");
  await type(gm.page.getByRole("dialog").getByLabel("Name"), "Rope");
  const uuid = await gm.run(async () => (await Item.create({ name: "Hemp", type: "tool" })).uuid);
  await editor.locator(".editor-content").fill(`Take @UUID[${uuid}].`);
  await press(editor, "Save");
  await press(editor, "Close");
  const link = journal.locator(`a.content-link[data-uuid="${uuid}"]`);
  await expect(link).toHaveText("Hemp");
  const sheet = await openHero(gm);
  await gm.run(() => void bench.actor("Ada").sheet.setPosition({ left: 0, width: 240 }));
  await link.dragTo(sheet.locator("nav"));
  await gm.sees(() => bench.actor("Ada").items.map(({ name }) => name)).toEqual(["Hemp"]);

  await gm.run(async () => {
    const [entry] = game.journal;
    const content = `<p>Open</p><section class="secret" id="secret-1">Shut</section>`;
    await entry.createEmbeddedDocuments("JournalEntryPage", [{ name: "Vault", sort: 900_000, text: { content } }]);
    await entry.update({ "ownership.default": 2 });
  });
  const player = await join("player1");
  const read = player.page.locator(".journal-entry");
  await press(await player.sidebar("Journal"), "Lore");
  await press(read, "Vault");
  await expect(read.locator(".journal-page-content")).toHaveText("Open");
  await expect(read.getByRole("button", { name: /Edit|Add/ })).toHaveCount(0);
  await gm.page.bringToFront();
  await press(journal, "Vault");
  await press(journal, "Reveal");
  await expect(read).toContainText("Shut");
});
