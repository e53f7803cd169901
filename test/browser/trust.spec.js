import { readSources } from "../../tools/build/packs.js";
import { expect, press, test } from "./support/table.js";

test("the self-check passes under the table's own rules, and leaves the world as it found it", async ({ gm }) => {
  await gm.run(async () => {
    const recovery = game.settings.get("terra-magia", "recovery");
    await game.settings.set("terra-magia", "recovery", { ...recovery, quick: { ...recovery.quick, vp: 25 } });
  });
  const before = await gm.run(() => JSON.stringify(game.data));
  await press(await gm.sidebar("Settings"), "Self-check");
  await press(gm.page.locator("dialog"), "Yes");
  await expect(gm.dialog.locator("textarea")).toHaveValue(/^(\d+) of \1 passed\nterra-magia/, { timeout: 45_000 });
  expect(await gm.run(() => JSON.stringify(game.data))).toBe(before);
});

test("the self-check reports what fails", async ({ gm }) => {
  const report = await gm.run(() => {
    Hooks.on("terra-magia.preRest", () => false);
    return bench.api.selfCheck();
  });
  expect(report.split("\n")[1]).toBe("FAIL terraMagia: skills, rest and crafting: A module or macro cancelled this.");
});

test("the manifest declares every type that has a model, and every pack's data survives its model", async ({ gm }) => {
  const types = await gm.run(() =>
    Object.entries(game.system.documentTypes).map(([name, declared]) => [
      Object.keys(declared).sort(),
      Object.keys(CONFIG[name].dataModels).sort(),
    ]),
  );
  // The server still has to accept format 1's "boon", which every client reads as an effect.
  for (const [declared, modelled] of types) expect(declared.filter((type) => type !== "boon")).toEqual(modelled);
  const sources = (await readSources()).filter(({ data }) => data.system);
  const loaded = await gm.run(
    (all) =>
      Promise.all(
        all.map(async ({ pack, id }) => (await game.packs.get(`terra-magia.${pack}`).getDocument(id)).toObject()),
      ),
    sources,
  );
  for (const [index, { file, data }] of sources.entries())
    expect(loaded[index], file).toMatchObject({
      system: data.system,
      ...(data.items && { items: data.items.map(({ system = {} }) => ({ system })) }),
    });
});

test("a world from a newer release is reported and not rewritten", async ({ gm }) => {
  await gm.run(() => game.settings.set("terra-magia", "format", 3));
  await gm.page.reload();
  await gm.ready();
  await expect(gm.notice).toContainText("newer release");
  const [answer, isSame] = await gm.run(async () => {
    const before = JSON.stringify(game.data);
    await bench.actor("Kaede").update({ "system.gold": 1 });
    return [await bench.refusal(bench.tm.damage(bench.actor("Kaede"), 1)), before === JSON.stringify(game.data)];
  });
  expect([answer === "done", isSame]).toEqual([false, true]);
});

/** For each game: its set-up, and then actions that each make several writes. */
const STORIES = {
  async terraMagia() {
    const { tm, api, item } = bench;
    const [kaede, ilse, tarun] = ["Kaede", "Ilse", "Tarun"].map(bench.actor);
    await tm.setLife(tarun, "dying", { stage: 3 });
    await tm.awardTokens(ilse, 3);
    return [
      () => (bench.dice("d8:3"), tm.heal(tarun, { hp: 1 })),
      () => tm.undo(bench.last),
      () => (bench.dice("d20:1 d4:1,1,1"), tm.firstAid(ilse, tarun)),
      () => (bench.dice("d20:20"), api.press(bench.last, "reroll")),
      () => (bench.dice("d6:6,6"), tm.use(item("Zephyrine", "Flame Burst"), { targets: bench.tokens("Goblin") })),
      () => (bench.dice("d20:1 d4:1 ".repeat(3)), api.press(bench.last, "apply", "all")),
      () => api.press(bench.last, "undo", "all"),
      () => tm.setLife(tarun, "dead"),
      () => (
        bench.dice("d20:5"),
        tm.revive(tarun, {
          donors: [
            { actor: kaede, vp: 3 },
            { actor: ilse, mp: 2 },
          ],
        })
      ),
      () => tm.use(item(kaede, "Second Wind")),
      () => tm.rest([kaede, ilse, tarun], "quick"),
      () => tm.buyBlueprint(ilse, item(ilse, "Coil Pistol")),
      () => (bench.dice("d20:20 d4:1"), tm.craft(ilse.itemTypes.blueprint[0])),
      () => tm.finishProject(ilse.itemTypes.project[0]),
      () => (bench.dice("d20:20"), tm.salvage(item(kaede, "Breaching Maul"))),
      () => api.transfer(kaede, ilse, { items: { [item(kaede, "Stim Shot").id]: 1 }, counts: { gold: 5 } }),
    ];
  },
  async titanMage() {
    const { titan } = bench;
    const hero = await Actor.create({ name: "Wren", type: "titanCharacter", system: { shells: 2000 } });
    const alchemy = await bench.fromPack("titan-features", "Alchemy");
    return [
      () => titan.create(hero, { class: "scholar", magic: "caller", stats: ["power", "focus"] }),
      () => (bench.dice("d6:5"), titan.damage(hero, 99)),
      () => titan.recover([hero]),
      () => titan.levelUp(hero, { stats: ["power", "focus"] }),
      () => titan.learnSkill(hero, alchemy),
    ];
  },
  async magitech() {
    const [hero, foe] = [
      await bench.enter("magitech-examples", "Sable Okoro"),
      await bench.enter("magitech-examples", "Void Raider"),
    ];
    await foe.update({ "system.hp.value": 1 });
    return [
      () => (
        bench.dice("d6:6,6,6,6,6"),
        bench.magitech.use(bench.item(hero, "Ember Lance"), { targets: [foe], luck: true })
      ),
      () => bench.api.press(bench.last, "apply", "all"),
    ];
  },
  async terrin() {
    const { terrin } = bench;
    const hero = await bench.enter("terrin-examples", "Maren Vell", "Player 1");
    return [
      () => terrin.channel(hero, "mild"),
      () => terrin.roll(hero, { skill: "lore", action: "advantage", aspect: "Mist", modifier: 9, difficulty: 0 }),
      () => bench.api.press(bench.last, "resolve"),
      () => terrin.takeMagic(hero, "seeing"),
      () => terrin.end("session"),
    ];
  },
};

for (const [gameId, story] of Object.entries(STORIES)) {
  test(`${gameId}: when any one write of an action fails, what was done is reversed`, async ({ gm }) => {
    test.slow();
    if (gameId !== "terraMagia") await gm.play(gameId);
    const steps = await gm.page.evaluateHandle(`(${String(story).replace(/^async \w+/, "async function")})()`);
    const { failures, traces } = await gm.page.evaluate(async (actions) => {
      const everyone = () => [...game.actors, ...canvas.scene.tokens.map(({ actor }) => actor)];
      const sorted = (documents) => documents.map((one) => JSON.stringify([one.name, one.system.toObject?.()])).sort();
      const world = () =>
        JSON.stringify([
          game.time.worldTime,
          game.messages
            .map(({ system }) => ({ ...system.toObject(), pending: system.pending ?? "" }))
            .map(Object.entries)
            .map((all) => all.sort()),
          everyone().map((actor) => [actor.system.state(), sorted(actor.items), sorted(actor.effects)]),
        ]);
      const found = { failures: 0, traces: [] };
      await bench.idle();
      for (const [step, act] of actions.entries()) {
        for (let nth = 1; ; nth++) {
          const before = world();
          const writes = bench.failWrites((count) => count === nth);
          const answer = await bench.refusal(act());
          writes.stop();
          if (writes.count < nth) {
            if (answer !== "done") found.traces.push(`step ${step}: ${answer}`);
            break;
          }
          found.failures++;
          if (answer === "done" || world() !== before) found.traces.push(`step ${step}, write ${nth}: ${answer}`);
          if (answer === "done") break;
        }
      }
      return found;
    }, steps);
    expect(traces).toEqual([]);
    expect(failures).toBeGreaterThan(4);
  });
}

test("when the reversal fails too, the action stays on record and is finished before the next", async ({ gm }) => {
  const told = await gm.run(async () => {
    const writes = bench.failWrites((count) => count > 1);
    const answer = await bench.refusal(bench.tm.damage(bench.actor("Kaede"), 3));
    writes.stop();
    await bench.tm.damage(bench.actor("Kaede"), 1);
    return [answer, bench.actor("Kaede").system.vp.value];
  });
  expect(told).toEqual([expect.stringContaining("It is on record"), 10]);
});

test("with Dice So Nice each roll shows once, and its consequences wait for it and keep a change made meanwhile", async ({
  gm,
}) => {
  const told = await gm.run(async () => {
    const actor = bench.actor("Ilse");
    const shown = [];
    game.dice3d = {
      async showForRoll({ formula }) {
        shown.push([formula, actor.system.materials.average]);
        await actor.update({ "system.materials.average": 110 });
      },
    };
    Hooks.on(
      "createChatMessage",
      (card) => card.getFlag("dice-so-nice", "skip") || shown.push(...card.rolls.map(({ formula }) => [formula])),
    );
    bench.dice("d20:10 d4:1 d20:5");
    await bench.tm.salvage(bench.item(actor, "Field Kit"));
    await bench.tm.check(actor, { stat: "power" });
    return [shown, actor.system.materials.average];
  });
  expect(told).toEqual([[["1d20 + 6 + 1d4", 100], ["1d20 + 2"]], 140]);
});

test("Babele and Item Piles are told paths that exist, and a HUD can list and use an actor's shortcuts", async ({
  gm,
}) => {
  const told = await gm.run(async () => {
    const { getProperty } = foundry.utils;
    const [actor, blade] = [bench.actor("Kaede"), bench.item("Kaede", "Arc Blade")];
    let mapping, profile;
    Hooks.callAll("babele.init", { registerMapping: (given) => (mapping = given) });
    game.itempiles = { API: { addSystemIntegration: (given) => (profile = given) } };
    Hooks.callAll("item-piles-ready");
    const shortcuts = bench.api.shortcuts(actor);
    await bench.api.useShortcut(
      shortcuts.find(({ name }) => name === "Arc Blade"),
      true,
    );
    return {
      babele: [getProperty(blade, mapping.Item.description), getProperty(actor, mapping.Actor.description)].map(
        (text) => text.startsWith("<p>"),
      ),
      piles: [
        profile.ACTOR_CLASS_TYPE,
        getProperty(blade, profile.ITEM_PRICE_ATTRIBUTE),
        getProperty(actor, profile.CURRENCIES[0].data.path),
        ["spell", "weapon"].map((type) => profile.ITEM_FILTERS[0].filters.split(",").includes(type)),
      ],
      hud: [shortcuts.length, bench.last.type],
    };
  });
  expect(told).toEqual({ babele: [true, true], piles: ["npc", 300, 400, [true, false]], hud: [28, "strike"] });
});

test("a calendar that moves the clock back and forth delivers a project once", async ({ gm, join }) => {
  const second = await join("gm2");
  await gm.run(async () => {
    const actor = bench.actor("Ilse");
    await bench.tm.buyBlueprint(actor, await bench.fromPack("examples", "Serrated Knife"));
    bench.dice("d20:20");
    await bench.tm.craft(actor.itemTypes.blueprint[0]);
  });
  await second.run(async () => {
    for (const seconds of [3600, -3600, 3600]) await game.time.advance(seconds);
  });
  await expect(gm.card).toContainText("Finishes Serrated Knife");
  await gm.run(() => bench.tm.check(bench.actor("Ilse"), { stat: "logic" }).then(() => {}));
  expect(
    await gm.run(() =>
      bench
        .actor("Ilse")
        .items.filter(({ name }) => name === "Serrated Knife")
        .map(({ type }) => type),
    ),
  ).toEqual(["weapon"]);
  await expect(gm.page.locator(".notification")).toHaveCount(0);
});
