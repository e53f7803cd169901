/** Handlebars draws nothing for a name that it does not know, so every template is drawn strictly, in real play. */
import { STAGES } from "../support/stages.js";
import { workbookOf } from "../support/workbook.js";
import { barOf } from "./support/bar.js";
import { cardOf, dialogOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, exampleWorld, test, worldOf } from "./support/fixtures.js";
import { openImporter } from "./support/importer.js";
import { target } from "./support/playing.js";
import { shortenRuns } from "./support/short-runs.js";
import { StrictTemplates } from "./support/strict-templates.js";
import { Tour } from "./support/tour.js";

async function visitTools(tour) {
  const gm = tour.tab;
  const party = await tour.tool("party");
  for (let times = 0; times < 3; times++) await tour.buttons(party);
  await (await tour.tool("browser")).element();
  const rows = Array.from({ length: 60 }, (_, row) => `Axe ${row},1d4 ${"x".repeat(1 + (row % 40))}y,${row} sp`);
  const importer = await openImporter(gm, undefined, ["Name,Damage,Price", "First section", ...rows].join("\n"));
  await importer.fill({ "Import row 3": false });
  await importer.openWorkbook(workbookOf({ Sheet: { 1: ["Name"], 2: ["Axe"] } }));
  await importer.press("Cancel");
  for (const key of gm.globals.game.settings.menus.keys()) {
    await gm.start((menu) => new (game.settings.menus.get(menu).type)().render(true), key);
    await tour.dialogs();
  }
}

/** What is drawn into Foundry's own elements. */
async function drawTrackerAndTooltip() {
  const [combatant] = game.combat.combatants;
  document.body.innerHTML = `<li data-combatant-id="${combatant.id}"><b class="token-name"></b></li>`;
  await source("kernel/ui/tracker.ts").addToTracker({ viewed: game.combat }, document.body);
  const pointAt = (element) =>
    new Promise((activate) => {
      game.tooltip = { activate };
      element.dispatchEvent(new MouseEvent("pointerover", { bubbles: true }));
    });
  const row = document.body.firstChild;
  row.dataset.tip = JSON.stringify(
    source("kernel/config/index.ts").activeGame().describeRoll(combatant.actor, "skill:stamina"),
  );
  await pointAt(row);
  const link = document.body.appendChild(document.createElement("a"));
  link.dataset.tipUuid = combatant.actor.items.contents[0].uuid;
  await pointAt(link);
}

/** A group's row and its members' buttons, and then the card of a fight that gave Kaede an injury. */
async function drawGroupAndEndFight() {
  await TokenDocument.createCombatants(bench.tokens("Goblin"));
  await game.combat.rollInitiative(game.combat.turns.filter(({ isNPC }) => isNPC).map(({ id }) => id));
  const rows = game.combat.turns.map(({ id }) => `<li data-combatant-id="${id}"><b class="token-name"></b></li>`);
  document.body.innerHTML = rows.join("");
  await source("kernel/ui/tracker.ts").addToTracker({ viewed: game.combat }, document.body);
  const kaede = game.combat.turns.find(({ isNPC }) => !isNPC).actor;
  await bench.tm.setLife(kaede, "dying", { stage: 3 });
  bench.dice("d8:4");
  await bench.tm.heal(kaede, { hp: 2 });
  await game.combat.delete().then(bench.idle);
}

/** The bar with a plan, a question and a list, and the cards of the turn that it plays. */
async function drawBar(gm) {
  await gm.run(async () => {
    await bench
      .actor("Ilse")
      .createEmbeddedDocuments("Item", [
        { name: "Aim", type: "perk", system: { modifiers: [{ kind: "dice", value: 1, situational: true }] } },
      ]);
    await game.combat?.delete().then(bench.idle);
    const goblins = bench.tokens("Goblin").filter(({ actor }) => !actor.system.isFallen);
    for (const [index, token] of goblins.entries()) await token.update(bench.space(2, 6 + index));
    await TokenDocument.createCombatants([...goblins, ...bench.tokens("Ilse")]);
    bench.dice("d20:20,1");
    await game.combat.rollAll().then(() => game.combat.startCombat());
  });
  await barOf(gm).press("Change");
  await barOf(gm).element();
  gm.dice("d20:20,20,20,20,1,1");
  await barOf(gm).press("Play this turn");
  await cardOf(gm).element();
  await barOf(gm).press(/waiting/);
  await barOf(gm).element();
  await gm.run(() => game.combat.nextTurn().then(() => game.settings.set("core", "messageMode", "gm")));
  await gm.run(() => bench.api.press(bench.api.waiting().at(-1), "apply").then(bench.idle));
  await gm.run(async () => {
    await bench.tokens("Goblin")[0].actor.setFlag("terra-magia", "standingOrder", "ask");
    bench.dice("d20:20");
    await bench.tm.attack(bench.item("Ilse", "Coil Pistol"), { targets: [bench.tokens("Goblin")[0]], settle: true });
  });
  await cardOf(gm).element();
  await gm.run(() => game.settings.set("core", "messageMode", "public"));
}

/** An encounter that is on the map in hiding, misses its challenge, and has lost one of its foes. */
async function drawEncounter(gm) {
  const sheet = await sheetOf(gm, "The Gallery Drones");
  await sheet.press("Put it on the map");
  await sheet.press("One fewer: Scrap Hound");
  await gm.run(() => bench.actor("The Gallery Drones").update({ "system.challenge": "deadly" }));
  await sheet.press("Add foes");
  await gm.run(async () => {
    await Actor.create(Array(41).fill({ name: "Extra", type: "npc" }));
    const { system } = bench.actor("The Gallery Drones");
    await system.parent.update({ "system.foes": [...system.foes, { uuid: "Actor.gone", name: "Gone", count: 0 }] });
  });
  for (let twice = 0; twice < 2; twice++) await sheet.element().then(() => sheet.press("Add foes"));
  await sheet.element();
  await gm.run(() => bench.api.undo(bench.last));
  const shelved = await gm.run(() => bench.fromPack("adventure-cast", "Krake's Crew"));
  await (await sheetOf(gm, shelved.uuid)).element();
}

async function drawDialog(gm, actor, button) {
  await (await sheetOf(gm, actor)).press(button);
  await dialogOf(gm).element();
  await gm.dialog.close();
}

/** For each game, what neither its stage nor a press of each button comes to. */
const DETOURS = {
  async terraMagia(gm) {
    await gm.run(drawTrackerAndTooltip);
    await gm.run(async () => {
      const goblins = bench.tokens("Goblin").slice(0, 2);
      await goblins[0].actor.createEmbeddedDocuments("Item", [{ name: "Sly", type: "perk" }]);
      const shivs = goblins.map(({ actor }) => actor.itemTypes.weapon[0]);
      await bench.tm.use(shivs, { targets: [bench.actor("Ilse")] });
      await bench.actor("Ilse").createEmbeddedDocuments("Item", [bench.item("Zephyrine", "Flame Burst").toObject()]);
      await bench.actor("Ilse").update({ "system.mp": { base: 50, value: 50 } });
      await bench.actor("Ilse").update({ "system.companions": [bench.actor("Tarun").uuid] });
    });
    await (await sheetOf(gm, "Ilse", "Crafting")).element();
    await (await sheetOf(gm, "Ilse", "Play")).element();
    await target(gm, "Goblin");
    await drawDialog(gm, "Ilse", /^Flame Burst/);
    await target(gm, "Ilse");
    await drawDialog(gm, "Ilse", /^Coil Pistol/);
    await drawDialog(gm, "Ilse", /^Stamina/);
    await gm.start(() => bench.api.useTool("request"));
    await gm.confirm();
    const request = cardOf(gm);
    await request.press("Roll for Ilse", SHIFT);
    await request.element();
    await gm.run(async () => {
      const triggers = [{ on: "uses", ask: true, then: [{ do: "say", text: "Ha" }] }];
      await bench.actor("Ilse").createEmbeddedDocuments("Item", [{ name: "Cry", type: "perk", system: { triggers } }]);
      await bench.tm.attack(bench.item("Ilse", "Coil Pistol"), { targets: [bench.tokens("Goblin")[0]] });
    });
    await cardOf(gm).element();
    await gm.run(drawGroupAndEndFight);
    await cardOf(gm).element();
    await drawBar(gm);
    await drawEncounter(gm);
  },
  async magitech(gm, [hero]) {
    await gm.run(
      (uuid) => bench.item(fromUuidSync(uuid), "Ember Lance").update({ "system.area": { shape: "burst", size: 3 } }),
      hero.uuid,
    );
    await drawDialog(gm, hero.uuid, /^Ember Lance/);
  },
  async terrin(gm) {
    const exchange = cardOf(gm);
    await exchange.press("Defend", SHIFT);
    await exchange.element();
  },
};

/** A new actor and a new item of each type. */
function makeBlanks(gameId) {
  const made = [Actor, Item].flatMap((kind) =>
    bench
      .typesOf(kind.documentName, gameId)
      .filter((type) => type !== "terrinScene")
      .map((type) => kind.create({ name: "Blank", type })),
  );
  return Promise.all(made);
}

test("every template is drawn in strict mode, and each name that it reads is in a real context", async ({ open }) => {
  const templates = new StrictTemplates();
  for (const [gameId, stage] of Object.entries(STAGES)) {
    const table = open(gameId === "terraMagia" ? exampleWorld() : worldOf(gameId), { templates });
    const gm = await table.join("gm");
    const tour = new Tour(gm);
    await gm.run(shortenRuns);
    await tour.cards();
    const cast = await gm.run(stage);
    await DETOURS[gameId]?.(gm, cast);
    const player = new Tour(await table.join("player1"));
    await player.cards();
    for (const tab of [gm, player.tab]) await barOf(tab).element();
    await gm.run((uuid) => fromUuidSync(uuid).update({ "ownership.default": 2 }), cast.at(-1).uuid);
    await player.sheet(cast.at(-1).uuid);
    player.tab.close();
    await tour.cards(true);
    await visitTools(tour);
    for (const { uuid } of cast) await tour.sheet(uuid, true);
    await tour.cards();
    await gm.run(() => bench.refusal(bench.api.undo(bench.last)));
    await cardOf(gm).element();
    for (const { uuid } of await gm.run(makeBlanks, gameId)) await tour.sheet(uuid, true);
  }
  expect(templates.faults).toEqual([]);
});

test("an exported card keeps a target and its result on one line, though its template does not", async ({ gm }) => {
  gm.dice("d20:2");
  await gm.run(() => bench.tm.attack(bench.item("Kaede", "Arc Blade"), { targets: [bench.tokens("Goblin")[0]] }));
  expect((await gm.run(() => bench.last.export())).split("\n")).toContainEqual(
    expect.stringMatching(/^Goblin Miss by \d+ degrees$/),
  );
});

test("each of an item's buttons is named for its item", async ({ gm }) => {
  const names = await (await sheetOf(gm, "Kaede", "Inventory")).buttons();
  expect(names).toContain("Give: Arc Blade");
  expect(names).not.toContain("");
});
