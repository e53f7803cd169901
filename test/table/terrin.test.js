/** Terrin at a table. */
import { cardOf, dialogOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, worldOf } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { leave, testOf } from "./support/playing.js";

const test = testOf("terrin", async () => {
  await bench.enter("terrin-examples", "Maren Vell", "Player 1");
  await bench.enter("terrin-examples", "Dock Cutthroat");
  bench.held = (actor) => actor.system.invokes.map(({ kind, count }) => `${kind} ${count}`);
  bench.total = async (card) => (await card.renderHTML()).querySelector(".tm-numbers b").textContent;
  bench.resolved = async (dice, roll) => (bench.dice(`df:${dice}`), bench.api.press(await roll(), "resolve"));
});

test("examples 4, 8, 9 and 10: magics cost, channelling can be wasted, and Empower needs Essence", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { terrin, refusal, api } = bench;
    const maren = bench.actor("Maren Vell");
    await terrin.takeMagic(maren, "Enchanting");
    const seen = {
      third: await refusal(terrin.takeMagic(maren, "seeing")),
      water: await refusal(terrin.roll(maren, { skill: "lore", using: bench.item(maren, "Water") })),
    };
    bench.dice("df:1,0,-1,0");
    const card = await terrin.roll(maren, { skill: "notice" });
    seen.dry = await refusal(api.press(card, "empower", "actor"));
    await terrin.addSource("lunar eclipse");
    await api.press(card, "empower", "actor");
    seen.empowered = [
      await bench.total(card),
      bench.held(maren),
      maren.system.fate,
      await refusal(api.press(card, "empower", "actor")),
    ];
    await terrin.channel(maren, "mild");
    return {
      ...seen,
      wasted: [bench.actor("Scene").system.essence, bench.held(maren), await refusal(terrin.channel(maren, "mild"))],
    };
  });
  expect(told).toEqual({
    third: said("below 1"),
    water: said("no Essence"),
    dry: said("no Essence"),
    empowered: ["+6", ["essence 3"], 1, said("empowered only once")],
    wasted: [4, ["essence 3"], said("not free")],
  });
});

test("examples 11 and 12: one brew for each time of power, two infusions, and last night's boost", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { terrin, refusal } = bench;
    const maren = bench.actor("Maren Vell");
    await maren.update({ "system.magics.sorcery": false });
    const brew = () => terrin.brew(bench.item(maren, "Fog in a Bottle"));
    await terrin.addSource("blockFire");
    const seen = { fire: await refusal(brew()) };
    for (const [source, dice] of [
      ["twilight", "-1,0,0,0"],
      ["halfMoon", "0,0,1,-1"],
      ["solstice", "1,1,1,0"],
    ])
      await terrin.addSource(source).then(() => bench.resolved(dice, brew));
    Object.assign(seen, { two: bench.held(maren), again: await refusal(brew()) });
    await terrin.addSource("comet").then(() => bench.resolved("0,0,0,0", brew));
    await terrin.lastNight(bench.item(maren, "Fog in a Bottle"));
    return {
      ...seen,
      third: bench.held(maren),
      twice: await refusal(terrin.lastNight(bench.item(maren, "Fog in a Bottle"))),
    };
  });
  expect(told).toEqual({
    fire: said("time of power"),
    two: ["infusion 1", "infusion 2"],
    again: said("already"),
    third: ["infusion 2", "infusion 1", "boost 1"],
    twice: said("once a game session"),
  });
});

test("examples 13 and 14: a ritual is prepared, gated by Essence, and rolled with its rating", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { terrin, refusal, api } = bench;
    const maren = bench.actor("Maren Vell");
    await maren.update({ "system.magics.sorcery": false });
    await terrin.takeMagic(maren, "ritual", { aspect: "first" });
    const [ritual] = await maren.createEmbeddedDocuments("Item", [
      { name: "Banishing", type: "terrinRitual", system: { rating: 4 } },
    ]);
    const prepare = () => terrin.prepareRitual(ritual, { skill: "lore", aspect: "Salt" });
    await bench.resolved("1,0,0,0", prepare);
    const seen = { tie: [ritual.system.preparations.length, bench.held(maren)] };
    await bench.resolved("1,0,0,0", async () => api.press(await prepare(), "invoke"));
    await bench.resolved("1,1,0,0", prepare);
    await terrin.addSource("twilight");
    seen.weak = await refusal(terrin.castRitual(ritual));
    await terrin.addSource("lesserSacrifice");
    const card = await bench.resolved("1,1,-1,0", () =>
      terrin.castRitual(ritual, { action: "attack", difficulty: 3, target: bench.actor("Dock Cutthroat") }),
    );
    return { ...seen, cast: [card.system.hit, ritual.system.preparations.length, bench.held(maren)] };
  });
  expect(told).toEqual({
    tie: [0, ["boost 1"]],
    weak: said("needs Essence of Great (+4)"),
    cast: [2, 0, []],
  });
});

test("with no GM online a player is told why the scene waits", async ({ gm, join }) => {
  const player = await join("player1");
  await leave(gm);
  expect(
    await player.run(async () => [
      await bench.refusal(bench.terrin.channel(bench.actor("Maren Vell"), "mild")),
      bench.actor("Maren Vell").system.consequences.mild.text,
    ]),
  ).toEqual(["This needs a GM to be online.", ""]);
});

test("a target's invoke raises the opposition, shows in their defense, and does not let them undo the attack", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  await gm.run(async () => {
    bench.dice("df:0,0,0,0");
    const target = bench.actor("Maren Vell");
    await bench.terrin.roll(bench.actor("Dock Cutthroat"), { skill: "lore", action: "attack", target });
  });
  await cardOf(player).press("Invoke", SHIFT);
  expect(await cardOf(player).text()).toMatch("Against Maren Vell");
  player.dice("df:0,0,0,0");
  await cardOf(player).press("Defend", SHIFT);
  expect(await cardOf(player).texts(".tm-numbers b")).toEqual(["+0", "+5"]);
  expect(await cardOf(player).buttons()).not.toContain("Undo");
});

test("the scene's notes and a compel on an unseen NPC stay with the GM", async ({ gm, join }) => {
  const player = await join("player1");
  const whisper = await gm.run(async () => {
    await bench.actor("Scene").update({ "system.biography": "<p>The butler</p>" });
    const spy = await Actor.create({ name: "Spy", type: "terrinNpc", system: { aspects: { concept: "Mole" } } });
    return (await bench.terrin.compel(spy, { aspect: "Mole" })).whisper.length;
  });
  expect(whisper).toBe(2);
  expect(await (await sheetOf(player, "Scene")).html()).not.toContain("butler");
});

test("a stunt counts once, a first scene trims fate points to Refresh, and invokes go with a deleted NPC", async ({
  gm,
}) => {
  const told = await gm.run(async () => {
    const { terrin, api } = bench;
    const [maren, foe] = [bench.actor("Maren Vell"), bench.tokens("Dock Cutthroat")[0]];
    const stunts = Array(2).fill(bench.item(maren, "Sea Legs"));
    const { formula } = (await terrin.roll(maren, { skill: "athletics", stunts })).rolls[0];
    await maren.createEmbeddedDocuments(
      "Item",
      ["Second", "Third"].map((name) => ({ name, type: "terrinStunt" })),
    );
    await terrin.startScene();
    const fate = maren.system.fate;
    const attack = () => terrin.roll(maren, { skill: "lore", action: "attack", target: foe, difficulty: 0 });
    void api.press(await bench.resolved("0,0,0,0", attack), "absorb", "", false);
    return [formula, fate];
  });
  expect(told).toEqual(["4df + 5", 1]);
  await gm.fill({ "Moderate (4)": "Rattled" });
  await gm.confirm();
  expect(await gm.run(() => bench.held(bench.actor("Maren Vell")))).toEqual(["lasting 1"]);
  await gm.run(() =>
    bench
      .tokens("Dock Cutthroat")[0]
      .delete()
      .then(() => bench.terrin.end("scene")),
  );
  expect(await gm.run(() => bench.held(bench.actor("Maren Vell")))).toEqual([]);
});

test("Resonance follows the sources through an undo, and passes by a Sorcerer who is away", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { terrin, api } = bench;
    const maren = bench.actor("Maren Vell");
    const without = async (place) => {
      const cards = [
        await terrin.addSource("blockFire"),
        await terrin.addSource("twilight"),
        await terrin.addSource("roomFire"),
      ];
      await api.undo(cards[place]);
      const left = [bench.actor("Scene").system.essence, ...bench.held(maren)];
      for (const { id } of bench.actor("Scene").system.sources) await terrin.removeSource(id);
      return left;
    };
    const undone = [await without(0), await without(1), await without(2)];
    await game.settings.set("terra-magia", "party", { added: [], removed: [], away: [maren.uuid] });
    await terrin.addSource("twilight");
    return [...undone, bench.held(maren)];
  });
  expect(told).toEqual([...Array(3).fill([4, "essence 4"]), []]);
});

test("a source cannot be undone while a ritual, a brew or an Empower needed it", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { terrin, api, refusal } = bench;
    const maren = bench.actor("Maren Vell");
    await maren.update({ "system.magics": { sorcery: false, ritual: true, enchanting: true } });
    const [ritual] = await maren.createEmbeddedDocuments("Item", [
      { name: "Banishing", type: "terrinRitual", system: { rating: 2 } },
      { name: "Ring", type: "terrinArtifact" },
    ]);
    await bench.resolved("1,1,1,1", () => terrin.prepareRitual(ritual, { skill: "lore", aspect: "Salt" }));
    const needed = await terrin.addSource("roomFire");
    const spare = await terrin.addSource("blockFire");
    await terrin.castRitual(ritual);
    await api.undo(spare);
    const seen = { ritual: await refusal(api.undo(needed)) };

    const time = await terrin.addSource("twilight");
    await terrin.brew(bench.item(maren, "Fog in a Bottle"));
    seen.brew = await refusal(api.undo(time));

    const strongest = await terrin.addSource("comet");
    await api.press(await terrin.roll(maren, { skill: "notice" }), "empower", "actor");
    return { ...seen, empower: await refusal(api.undo(strongest)), essence: bench.actor("Scene").system.essence };
  });
  expect(told).toEqual({
    ritual: said('used since, by "Banishing'),
    brew: said('used since, by "Fog in a Bottle'),
    empower: said("used since"),
    essence: 8,
  });
});

test("free invokes go with their consequence or ritual, and Drained wears out though it is treated", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { terrin, idle } = bench;
    const [maren, foe] = [bench.actor("Maren Vell"), bench.tokens("Dock Cutthroat")[0].actor];
    const lasting = () => bench.held(maren).filter((held) => held.startsWith("lasting"));
    await terrin.takeHit(foe, 2, { consequences: { mild: "Winded" } });
    await bench.resolved("1,1,1,1", () =>
      terrin.roll(maren, { skill: "lore", action: "advantage", aspect: "Winded", difficulty: 0 }),
    );
    const seen = { consequence: [lasting()] };
    await foe.update({ "system.consequences.mild.text": "" }).then(idle);
    seen.consequence.push(lasting());

    await terrin.takeMagic(maren, "ritual", { aspect: "first" });
    const [ritual] = await maren.createEmbeddedDocuments("Item", [{ name: "Banishing", type: "terrinRitual" }]);
    await bench.resolved("1,1,1,1", () => terrin.prepareRitual(ritual, { skill: "lore", aspect: "Salt" }));
    seen.ritual = [lasting(), maren.system.ownAspects(true).map(({ name }) => name)];
    await ritual.delete().then(idle);
    seen.ritual.push(lasting());

    await terrin.channel(maren, "moderate");
    await bench.resolved("1,1,1,1", () => terrin.treat(maren, maren, "moderate", { skill: "lore", modifier: 9 }));
    await (await Scene.create({ name: "Cellar" })).view();
    await terrin.takeHit(foe, 1, { box: 1 });
    await terrin.end("scene");
    return {
      ...seen,
      drained: maren.system.consequences.moderate,
      stress: foe.system.stress.physical.one,
      inPlay: maren.system.inPlay,
    };
  });
  expect(told).toEqual({
    consequence: [["lasting 2"], []],
    ritual: [["lasting 2"], ["Salt"], []],
    drained: { text: "Worn out", recovery: 2, drained: false },
    stress: false,
    inPlay: false,
  });
});

test("each roll pays for an aspect once, a player's Oppose keeps the difficulty, and the GM answers a self-compel", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  await gm.run(async () => {
    await bench.terrin.startScene();
    await bench.terrin.addAspect("Fog");
    await Actor.createDocuments(
      Array.from({ length: 101 }, () => ({
        name: "Extra",
        type: "terrinCharacter",
        ownership: bench.ownedBy("Player 2"),
      })),
    );
    bench.dice("df:0,0,0,0");
    await bench.terrin.roll(bench.tokens("Dock Cutthroat")[0].actor, { skill: "lore", difficulty: 6 });
  });
  await player.run(() => (bench.tokens("Maren Vell")[0].object.control(), bench.dice("df:-1,-1,-1,-1")));
  await cardOf(player).press("Oppose", SHIFT);
  expect(await cardOf(gm).text()).toMatch(/Fail.*Fantastic \(\+6\) still stands/);
  for (const [seat, totals] of [
    [gm, ["+2", "−1"]],
    [player, ["+2", "+1"]],
  ]) {
    await cardOf(seat).press("Invoke");
    await seat.fill({ Aspect: "Fog (1 fate point)" });
    await seat.confirm();
    expect(await cardOf(seat).texts(".tm-numbers b")).toEqual(totals);
  }
  const sheet = await sheetOf(player, "Maren Vell");
  await sheet.press("Declare a detail");
  expect(player.dialog.view.problem).toMatch("cannot be empty");
  await dialogOf(player).press("Cancel");
  await sheet.press("Compel");
  await player.confirm();
  expect(await cardOf(player).text()).toMatch("the GM answers");
  expect(await cardOf(player).buttons()).toHaveLength(0);
  await cardOf(gm).press("Accept (+1)");
  expect(await sheet.value("Fate points")).toBe("2");
});

test("undoing a scene's start leaves a later aspect's scene open, so that the next ending ends it", async ({
  open,
}) => {
  const gm = await open(worldOf("terrin")).join("gm");
  const closed = await gm.run(async () => {
    const { terrin, api } = bench;
    await terrin.end("session");
    const start = await terrin.startScene();
    await terrin.addAspect("Smoke");
    await api.undo(start);
    return game.actors.find(({ type }) => type === "terrinScene").system.closed;
  });
  expect(closed).toBe("");
});
