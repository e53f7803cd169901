/** Each takes a fresh GM's tab and its meter, and resolves to rows of [what, measured, budget, whether it holds]. */
import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { DIST } from "../../tools/paths.js";
import { costOfAttack, costOfBlast } from "../support/costs.js";
import { importing } from "./lists.js";
import { playing } from "./round.js";
import { growth, ms } from "./rows.js";
import { forecasting, suggesting } from "./tactics.js";
import { walling } from "./walls.js";

/** Runs in the page. */
async function stock(count) {
  const examples = await game.packs.get("terra-magia.examples").getDocuments();
  const items = Array.from({ length: count }, (_, index) => examples[index % examples.length].toObject());
  const system = { stats: { power: { value: 5 } }, vp: { base: 9999 } };
  await Actor.create({
    name: `Stocked ${count}`,
    type: "character",
    system,
    items: items.map((item) => ({ ...item, _id: undefined })),
  });
}

async function sizes() {
  const row = async (what, file, most) => {
    const { size } = await stat(path.join(DIST, file));
    return [what, `${Math.round(size / 1000)} kB`, `${most} kB`, size < most * 1000];
  };
  const fonts = await readdir(path.join(DIST, "fonts"));
  const bytes = await Promise.all(
    fonts.filter((file) => file.endsWith(".woff2")).map((file) => stat(path.join(DIST, "fonts", file))),
  );
  const total = bytes.reduce((sum, { size }) => sum + size, 0);
  return [
    await row(
      "Script loaded at start",
      `scripts/${(await readdir(path.join(DIST, "scripts"))).find((file) => /^system-.*mjs$/.test(file))}`,
      650,
    ),
    await row("Stylesheet", "terra-magia.css", 80),
    ["Fonts, for all four games", `${Math.round(total / 1000)} kB`, "150 kB", total < 150_000],
  ];
}

async function costs(gm) {
  const hit = await costOfAttack(gm);
  const blast = await costOfBlast(gm, 100);
  const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  return [
    ["Writes to apply one hit", String(hit.writes), "3", hit.writes <= 3],
    ["Trips in a row for Apply All on 100", String(blast.trips), "4", blast.trips <= 4],
    ["Chat for an applied attack", kB(hit.bytes), "2.5 kB", hit.bytes <= 2_500],
    ["Chat for one on 100 targets", kB(blast.bytes), "70 kB", blast.bytes <= 70_000],
  ];
}

async function migrating(gm) {
  const world = JSON.parse(await readFile(new URL("../worlds/format-1.json", import.meta.url), "utf8"));
  const times = [];
  for (const count of [50, 500]) {
    const actors = Array.from({ length: count - world.actors.length }, (_, index) => ({
      ...world.actors[index % world.actors.length],
      _id: String(index).padStart(16, "a"),
    }));
    await gm.restore({ ...world, actors: [...world.actors, ...actors] });
    await gm.page.waitForFunction(() => game.settings.get("terra-magia", "format") > 1, null, { timeout: 120_000 });
    times.push(await gm.run(() => performance.now()));
  }
  return [growth("Loading and migrating, 50 → 500 actors", times, 12)];
}

async function redraw(gm, meter) {
  await gm.run(stock, 50);
  const rows = [];
  for (const tab of ["Play", "Inventory"]) {
    const sheet = await gm.sheet("Stocked 50", tab);
    const time = await meter.time(
      async () => {
        const actor = bench.actor("Stocked 50");
        actor.system.vp.value--;
        await actor.sheet.render();
      },
      null,
      200,
    );
    const touched = await sheet.evaluate(async (root) => {
      const nodes = new Set();
      new MutationObserver((changes) => changes.forEach(({ target }) => nodes.add(target))).observe(
        root.querySelector(".tm-root"),
        { subtree: true, childList: true, attributes: true, characterData: true },
      );
      await bench.tm.damage(bench.actor("Stocked 50"), 500);
      await bench.settled();
      return nodes.size;
    });
    rows.push([`Redrawing a 50-item sheet, ${tab} tab`, `${ms(time)}, ${touched} nodes changed`, "4 ms", time < 4]);
  }
  return rows;
}

async function preparing(gm, meter) {
  const times = [];
  for (const count of [50, 500]) {
    await gm.run(stock, count);
    const prepare = (name) => {
      bench.actor(name).reset();
      return bench.actor(name).system.ar.total;
    };
    times.push(await meter.time(prepare, `Stocked ${count}`, 50_000 / count));
  }
  return [growth("Preparing an actor, 50 → 500 items", times, 12)];
}

async function groupAction(gm, meter) {
  await gm.run(async () => {
    await bench.actor("Zephyrine").update({ system: { mp: { base: 9999, value: 9999 } } });
    await Actor.createDocuments(
      Array.from({ length: 100 }, () => ({ name: "Target", type: "npc", system: { vp: { base: 9999 } } })),
    );
  });
  const blast = async (count) => {
    const targets = game.actors.filter(({ name }) => name === "Target").slice(0, count);
    await bench.api.press(await bench.tm.use(bench.item("Zephyrine", "Flame Burst"), { targets }), "apply");
    await bench.settled();
  };
  return [
    growth(
      "A blast cast and applied, 10 → 100 actors",
      [await meter.time(blast, 10, 3), await meter.time(blast, 100, 1)],
      12,
    ),
  ];
}

/** Runs in the page. Each token answers a hit, and every fifth has an aura. The scene has five walls for each. */
async function crowdWithRules(count) {
  const scene = await Scene.create({ name: "Crowd", width: 6000, height: 6000, padding: 0 });
  await scene.activate();
  const triggers = [{ on: "isHit", then: [{ do: "heal", pool: "vp" }] }];
  const aura = { effect: (await bench.fromPack("conditions", "Emboldened")).uuid };
  const [plain, bearer] = await Actor.createDocuments(
    [{ triggers }, { triggers, aura }].map((system) => ({
      ...{ name: "Target", type: "npc", system: { vp: { base: 9999 } } },
      items: [{ name: "Rule", type: "perk", system }],
    })),
  );
  const some = (length, make) => Array.from({ length }, (_, index) => make(index));
  await scene.createEmbeddedDocuments(
    "Wall",
    some(5 * count, (index) => ({ c: [index * 10, 5000, index * 10, 5100] })),
  );
  await scene.createEmbeddedDocuments(
    "Token",
    some(count, (index) => ({
      ...{ actorId: (index % 5 ? plain : bearer).id, disposition: -1 },
      ...bench.space(index % 10, Math.floor(index / 10)),
    })),
  );
  await bench.actor("Zephyrine").update({ system: { mp: { base: 9999, value: 9999 } } });
}

async function answering(gm, meter) {
  const blast = async (count) => {
    const targets = canvas.scene.tokens.contents.slice(0, count);
    await bench.api.press(await bench.tm.use(bench.item("Zephyrine", "Flame Burst"), { targets }), "apply");
    await bench.settled();
  };
  const [all, one] = [[], []];
  for (const count of [10, 100]) {
    await gm.run(crowdWithRules, count);
    all.push(await meter.time(blast, count, 1));
    one.push(await meter.time(blast, 1, 3));
  }
  return [
    growth("A blast among rules, 10 → 100 tokens", all, 12),
    growth("One hit among rules, 10 → 100 tokens", one, 12),
  ];
}

async function editing(gm, meter) {
  const reword = async (uuid, run) => {
    const input = fromUuidSync(uuid).sheet.element.querySelector(".tm-word input");
    input.value = String(Number(input.value) + 1 + run);
    input.dispatchEvent(new Event("change", { bubbles: true }));
    await new Promise((resolve) => Hooks.once("updateItem", resolve));
    await bench.settled();
  };
  const times = [];
  for (const length of [2, 20]) {
    const then = [{ do: "damage", to: "other", formula: "1" }];
    const system = { triggers: Array(length).fill({ on: "hits", then, if: [{ test: "has", value: "prone" }] }) };
    const uuid = await gm.run(async (data) => (await Item.create(data)).uuid, { name: "Perk", type: "perk", system });
    await (await gm.sheet(uuid)).locator("[data-action=toggleEditing]").click();
    times.push(await meter.time(reword, uuid, 3));
  }
  return [growth("Changing a word, 2 → 20 triggers", times, 12)];
}

async function catching(gm, meter) {
  const times = [];
  for (const count of [100, 1_000]) {
    await gm.run(async (wanted) => {
      const goblin = bench.tokens("Goblin")[0].toObject();
      const tokens = Array.from({ length: wanted - canvas.scene.tokens.size }, (_, index) => ({
        ...goblin,
        ...bench.space(20 + (index % 40), Math.floor(index / 40)),
      }));
      await canvas.scene.createEmbeddedDocuments("Token", tokens);
    }, count);
    // The area is found before the action is refused for its cost, so nothing is written.
    const aim = () =>
      bench.refusal(bench.tm.use(bench.item("Zephyrine", "Flame Burst"), { at: bench.tokens("Goblin")[0] }));
    await gm.run(() =>
      bench
        .actor("Zephyrine")
        .update({ "system.mp.value": 0 })
        .then(() => {}),
    );
    times.push(await meter.time(aim, null, 20_000 / count));
  }
  return [growth("Finding who is in an area, 100 → 1,000 tokens", times, 12)];
}

async function longLog(gm, meter) {
  const id = await gm.run(
    async () => (await bench.tm.attack(bench.item("Kaede", "Arc Blade"), { targets: bench.tokens("Goblin") })).card.id,
  );
  const times = [];
  for (const count of [1_000, 10_000]) {
    const world = await gm.run(() => game.data);
    const filler = Array.from({ length: count - world.messages.length }, (_, index) => ({
      ...world.messages[0],
      _id: String(count + index).padStart(16, "m"),
    }));
    await gm.restore({ ...world, messages: [...world.messages, ...filler] });
    times.push(await meter.time((card) => game.messages.get(card).renderHTML(), id, 200));
  }
  return [growth("Drawing a card, 1,000 → 10,000 messages", times, 1.5)];
}

async function reopening(gm, meter) {
  const reopen = async (times) => {
    await gm.run(async (count) => {
      for (let run = 0; run < count; run++) await (await bench.actor("Kaede").sheet.render({ force: true })).close();
      await bench.settled();
    }, times);
    return meter.retained();
  };
  const [before, after] = [await reopen(5), await reopen(200)];
  const [nodes, listeners] = ["nodes", "jsEventListeners"].map((key) => after[key] - before[key]);
  return [
    [
      "Opening a sheet 200 times",
      `${nodes} more nodes, ${listeners} more listeners`,
      "0",
      nodes <= 0 && listeners <= 0,
    ],
  ];
}

async function odds(_gm, meter) {
  const time = await meter.time(() => bench.tm.odds({ bonus: 5, dice: 50, threshold: 140 }), null, 200);
  return [["Exact odds for 50 d4s", ms(time), "16 ms", time < 16]];
}

async function browsing(gm, meter) {
  await gm.run(async () => {
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
      label: "Many",
      type: "Item",
    });
    const items = Array.from({ length: 5_000 }, (_, index) => ({ name: `Blade ${index}`, type: "weapon" }));
    await Item.createDocuments(items, { pack: pack.collection });
    await bench.api.useTool("browser");
  });
  const typeIn = async (_input, run) => {
    const search = document.querySelector(".tm-browser [name=search]");
    search.value = ["b", "bl", "blade 1", "blade 12"][run % 4];
    search.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
  };
  const time = await meter.time(typeIn, null, 40);
  return [["A keystroke in the browser, 5,000 entries", ms(time), "16 ms", time < 16]];
}

export const BUDGETS = [
  sizes,
  costs,
  migrating,
  redraw,
  preparing,
  groupAction,
  answering,
  editing,
  catching,
  longLog,
  reopening,
  odds,
  browsing,
  forecasting,
  suggesting,
  playing,
  walling,
  importing,
];
