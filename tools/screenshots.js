/** Takes the manual's pictures from the sandbox, with loaded dice. */
import path from "node:path";
import { chromium } from "@playwright/test";
import { serveExample } from "../test/browser/support/server.js";
import { press, Seat } from "../test/browser/support/table.js";
import { launchOptions } from "./browser.js";
import { ROOT } from "./paths.js";

const windowOf = (part) => part.locator("xpath=ancestor::*[contains(@class, 'application')]");

async function attackGoblins() {
  await bench.tokens("Goblin")[1].actor.update({ "system.ar.natural": 3 });
  await bench.tokens("Goblin")[2].actor.update({ "system.ar.natural": 5 });
  bench.dice("d20:11 d8:4");
  await bench.tm.attack(bench.item("Kaede", "Arc Blade"), { targets: bench.tokens("Goblin") });
}

const barOf = ({ page }) => page.getByRole("toolbar", { name: "Action bar" });

/** Kaede kills one goblin and misses another, with three more to come. */
async function playKaedesTurn(gm) {
  await gm.page.getByText("Try this").click();
  await gm.run(async () => {
    await bench.last.delete();
    await bench.tokens("Kaede")[0].update(bench.space(6, 5));
    await bench.tokens("Tarun")[0].update(bench.space(5, 7));
    for (const [column, row] of [
      [7, 4],
      [7, 5],
    ])
      await bench.place(bench.actor("Goblin"), bench.space(column, row));
    const goblins = bench.tokens("Goblin").toReversed();
    for (const [index, token] of goblins.entries()) await token.update({ name: `Goblin (${index + 1})` });
    await TokenDocument.createCombatants(canvas.scene.tokens.contents);
    bench.dice("d20:1,1,1,1,1");
    await game.combat.rollAll();
    for (const { id, name, isNPC } of game.combat.turns)
      if (!isNPC) await game.combat.setInitiative(id, name === "Kaede" ? 30 : 0);
    await bench.last.delete();
    await game.combat.startCombat().then(bench.idle);
  });
  for (const dice of ["d20:17 d8:7 d20:1", "d20:6 d8:1"]) {
    await gm.dice(dice);
    await barOf(gm).locator(".tm-chip").first().click();
    await gm.page.waitForTimeout(500);
  }
}

/** Each sets its scene as the GM, and returns what to picture. */
const PICTURES = {
  async table(gm) {
    await playKaedesTurn(gm);
    await press(barOf(gm), "End turn");
    await barOf(gm).getByRole("button", { name: "Play this turn" }).waitFor();
    return gm.page;
  },
  async turn(gm) {
    await playKaedesTurn(gm);
    await press(barOf(gm), "End turn");
    await gm.dice("d20:19 d6:5 d20:3 d6:1 d20:17 d6:6 d20:5 d6:1 d20:18 d6:6 d20:2 d6:1");
    await press(barOf(gm), "Play this turn");
    await barOf(gm).locator(".tm-bar-prompt").waitFor();
    await gm.page.setViewportSize({ width: 1366, height: 560 });
    return gm.page.locator("#chat .chat-log");
  },
  sheet: (gm) => gm.sheet("Ilse"),
  async rules(gm) {
    const uuid = await gm.run(async () => {
      const [prone, emboldened] = await Promise.all(
        ["Prone", "Emboldened"].map(async (name) => (await bench.fromPack("conditions", name)).uuid),
      );
      const push = { do: "push", to: "other", formula: "2" };
      const system = {
        ...{ damage: "1d10", damageType: "fire", aura: { effect: emboldened } },
        modifiers: [{ kind: "damage", formula: "1d6", if: [{ of: "other", test: "has", value: prone }] }],
        exceptions: [{ rule: "glancingPercent", value: 100 }],
        triggers: [
          { on: "hits", if: [{ test: "degrees", value: 5 }], then: [push] },
          { on: "dropsFoe", then: [{ do: "heal", pool: "vp", formula: "damage / 2" }], limit: { uses: 1 } },
          { on: "allyIsHit", cost: { action: "reaction" }, then: [{ do: "attack", to: "other" }] },
        ],
      };
      return (await Item.create({ name: "Titanfang", type: "weapon", system })).uuid;
    });
    const sheet = await gm.sheet(uuid);
    await press(sheet.locator(".tm-head"), "Edit");
    return sheet;
  },
  async check(gm) {
    await gm.run(() => bench.give(bench.actor("Kaede"), "injuries", "Damaged Torso").then(() => {}));
    await press(await gm.sheet("Kaede"), /^Stamina/);
    await press(gm.dialog, "Hard");
    await gm.fill({ Advantage: 1 });
    return windowOf(gm.dialog);
  },
  async area(gm) {
    await gm.run(() =>
      bench
        .tokens("Kaede")[0]
        .update(bench.space(8, 6))
        .then(() => {}),
    );
    await gm.target("Goblin", 1);
    await press(await gm.sheet("Zephyrine"), /^Flame Burst/);
    return windowOf(gm.dialog);
  },
  attack: (gm) => gm.run(attackGoblins).then(() => gm.card),
  async dying(gm) {
    await gm.run(async () => {
      await bench.tm.setLife(bench.actor("Kaede"), "dying", { stage: 3 });
      await bench.tm.callForDeathCheck(bench.actor("Kaede"));
    });
    return gm.card;
  },
  async crafting(gm) {
    await gm.run(async () => {
      const ilse = bench.actor("Ilse");
      await bench.tm.buyBlueprint(ilse, bench.item(ilse, "Coil Pistol"));
      bench.dice("d20:9 d4:1");
      await bench.tm.craft(ilse.itemTypes.blueprint[0]);
      await game.time.advance(40 * 3600);
      await ilse.sheet.render({ force: true }).then(({ element }) => (element.style.height = "520px"));
    });
    return gm.sheet("Ilse", "Crafting");
  },
  async party(gm) {
    await gm.run(async () => {
      await bench.tm.damage(bench.actor("Tarun"), 15);
      await bench.tm.afflict(bench.actor("Tarun"), "bleeding", 3);
      await bench.give(bench.actor("Kaede"), "injuries", "Damaged Leg");
      await game.time.advance(9 * 3600);
      await bench.api.useTool("party");
    });
    return windowOf(gm.page.locator(".tm-party"));
  },
  async builder(gm) {
    const uuid = await gm.run(async () => (await Actor.create({ name: "Nia", type: "character" })).uuid);
    await press(await gm.sheet(uuid), "Build a character");
    await gm.confirm();
    return windowOf(gm.dialog);
  },
  async shop(gm) {
    await gm.run(async () => {
      await (await bench.enter("shops", "Odile's Outfitting")).update({ "system.open": true });
    });
    await press(await gm.sheet("Ilse", "Inventory"), "Shop");
    await gm.fill({ "Trauma Patch": 2 });
    return windowOf(gm.dialog);
  },
  async encounter(gm) {
    await gm.run(async () => {
      const boss = await bench.tm.makeFoe({ role: "boss", name: "Ossuary Warden" });
      const listed = [boss, bench.actor("Goblin"), await bench.fromPack("foes", "Ash Cultist")];
      const draws = [{ table: (await bench.fromPack("tables", "Titan relics")).uuid, count: 2 }];
      const system = { foes: listed.map(({ uuid, name }) => ({ uuid, name })), money: "4d6 × 10", draws };
      const encounter = await Actor.create({ name: "The Ossuary", type: "encounter", system });
      const axe = await bench.give(encounter, "equipment", "Cinder Glaive");
      await bench.api.disguise(axe, { name: "A humming glaive" });
    });
    const sheet = await gm.sheet("The Ossuary");
    await press(sheet, /^Hard/);
    await sheet.getByRole("heading", { name: "Balancing" }).waitFor();
    await sheet.getByRole("heading", { name: "1,000 fights" }).waitFor({ timeout: 120_000 });
    return sheet;
  },
  async import(gm) {
    await gm.run(() => void bench.api.useTool("import"));
    const rows = [
      "Weapon,Dmg,Range (ft),Cost",
      "Club,1d4 bludgeoning,5,0.1",
      "Sling,1d4 bludgeoning,150,2",
      "Pike,12-Feb,10,5",
    ];
    await gm.dialog.locator("textarea").fill(rows.join("\n"));
    await gm.dialog.getByLabel(/bludgeoning.*is/).selectOption({ label: "Crushing" });
    return windowOf(gm.dialog);
  },
  async "titan-mage"(gm) {
    await gm.play("titanMage");
    await gm.run(async () => {
      const wren = await Actor.create({ name: "Wren", type: "titanCharacter" });
      const spells = await Promise.all(
        ["Light Spears", "Levitate"].map((name) => bench.fromPack("titan-spells", name)),
      );
      await bench.titan.create(wren, { class: "mercenary", magic: "whisperer", stats: ["presence", "focus"], spells });
      await bench.titan.damage(wren, 6);
      await bench.titan.condition(wren, "poisoned", 2);
    });
    return gm.sheet("Wren");
  },
  async magitech(gm) {
    await gm.play("magitech");
    await gm.run(() => bench.enter("magitech-examples", "Sable Okoro").then(() => {}));
    return gm.sheet("Sable Okoro");
  },
  async terrin(gm) {
    await gm.play("terrin");
    await gm.run(async () => {
      const maren = await bench.enter("terrin-examples", "Maren Vell", "Player 1");
      await bench.terrin.startScene();
      await bench.terrin.addAspect("Slick Planks", { holder: maren });
      await bench.terrin.addSource("twilight");
      await bench.terrin.channel(maren, "mild");
    });
    return gm.sheet("Maren Vell");
  },
  async "stat-block"(gm) {
    await gm.run(() =>
      bench.give(bench.actor("Goblin"), "examples", "Furnace Plate", { equipped: true }).then(() => {}),
    );
    return gm.sheet("Goblin");
  },
};

const [address, browser] = await Promise.all([serveExample(), chromium.launch(launchOptions)]);
const wanted = process.argv.slice(2);
for (const [name, stage] of Object.entries(PICTURES).filter(([one]) => !wanted.length || wanted.includes(one))) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  const gm = await Seat.join(context, address, "gm");
  const subject = await stage(gm);
  await gm.run(() => bench.settled());
  await gm.page.mouse.move(0, 0);
  await subject.screenshot({ path: path.join(ROOT, "docs/images", `${name}.png`) });
  await context.close();
}
await browser.close();
process.exit();
