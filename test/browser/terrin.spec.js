import { expect, press, SHIFT, test } from "./support/table.js";

test.beforeEach(async ({ gm }) => {
  await gm.play("terrin");
  await gm.sees(() => Boolean(bench.actor("Scene"))).toBe(true);
  await gm.run(async () => {
    await bench.enter("terrin-examples", "Maren Vell", "Player 1");
    await bench.enter("terrin-examples", "Dock Cutthroat");
    bench.held = (actor) => actor.system.invokes.map(({ kind, count }) => `${kind} ${count}`);
    bench.total = async (card) => (await card.renderHTML()).querySelector(".tm-numbers b").textContent;
    bench.resolved = async (dice, roll) => (bench.dice(`df:${dice}`), bench.api.press(await roll(), "resolve"));
  });
});

test("a scene by clicks: Essence, channelling, an advantage, invokes, a hit, a compel and the scene's end", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  await press((await gm.sidebar("Actors")).locator(".tm-sidebar-tools"), "Scene");
  await gm.sidebar("Chat");
  const scene = gm.page.locator(".tm-sheet");
  await press(scene, "Twilight +2");
  await press(scene, "Start the scene");

  // Worked example 7.
  const sheet = await player.sheet("Maren Vell", "Magic");
  await press(sheet, "Channel Essence");
  await player.confirm();
  await expect(scene).toContainText(
    /Great \(\+4\).*Channelled by Maren Vell.*Two at \+2 merge into \+4.*Maren Vell ×4/s,
  );

  await press(sheet, "Play");
  await press(sheet, "Jury Rig");
  await player.fill({ Action: "Create an Advantage" });
  await player.fill({ Aspect: "Slick Planks" });
  await player.dice("df:1,1,1,0");
  await player.confirm();
  await expect(player.card).toContainText("Success with style");
  await press(player.card, "Resolve");
  await expect(scene).toContainText(/Slick Planks\s*Maren Vell ×2/);

  // Worked example 2.
  await player.target("Dock Cutthroat");
  await player.dice("df:-1,-1,0,0");
  await press(sheet, "Swashbuckle", SHIFT);
  await gm.dice("df:1,1,0,0");
  await press(gm.card, "Defend", SHIFT);
  await expect(player.card).toContainText("Fail");
  for (const [aspect, total] of [
    ["Slick Planks (free, 2 left)", "+4"],
    ["Slick Planks (free, 1 left)", "+6"],
    ["Slick Planks (1 fate point)", "+8"],
  ]) {
    await press(player.card, "Invoke");
    await player.fill({ Aspect: aspect });
    await player.confirm();
    await expect(player.card.locator(".tm-numbers b").first()).toHaveText(total);
  }
  await press(player.card, "Invoke");
  await expect(player.dialog).not.toContainText(/Slick Planks|Knife in the Crowd/);
  await press(player.dialog, "Cancel");
  await press(gm.card, "Resolve", SHIFT);

  // Worked example 3.
  await press(gm.card, "Absorb");
  await gm.fill({ "Mild (2)": "Winded" });
  await expect(gm.dialog.getByRole("alert")).toContainText("absorbs 4 of 5");
  await gm.fill({ "Mild (2)": "", "Moderate (4)": "Frozen Arm", "Stress box": "1" });
  await gm.confirm();
  await expect(sheet).toContainText(/Frozen Arm\s*Free invokes: 1/);

  await press(await gm.sheet("Maren Vell"), "Compel");
  await gm.fill({ Aspect: "Owes Every Captain a Favor" });
  await gm.confirm();
  await press(player.card, "Accept (+1)");
  await expect(sheet.getByLabel("Fate points")).toHaveValue("2");

  await gm.closeAll();
  await press(await gm.sheet("Scene"), "End the scene", SHIFT);
  await expect(sheet.getByLabel("Mild (2)")).toHaveValue("Worn out");
  await press(sheet, "Scene");
  await expect(player.page.locator(".tm-sheet").last()).toContainText(/none yet.*Fair \(\+2\)/s);
  expect(
    await gm.run(() => [
      bench.held(bench.actor("Maren Vell")),
      bench.tokens("Dock Cutthroat")[0].actor.system.stress.physical.one,
    ]),
  ).toEqual([["lasting 1"], false]);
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
  const said = expect.stringContaining;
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
  const said = expect.stringContaining;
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
    weak: expect.stringContaining("needs Essence of Great (+4)"),
    cast: [2, 0, []],
  });
});

test("with no GM online a player is told why the scene waits", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.page.close();
  await player.sees(() => game.users.activeGM).toBe(null);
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
  await press(player.card, "Invoke", SHIFT);
  await expect(player.card).toContainText("Against Maren Vell");
  await player.dice("df:0,0,0,0");
  await press(player.card, "Defend", SHIFT);
  await expect(player.card.locator(".tm-numbers b")).toHaveText(["+0", "+5"]);
  await expect(player.card.getByRole("button", { name: "Undo" })).toHaveCount(0);
});

test("the scene's notes and a compel on an unseen NPC stay with the GM", async ({ gm, join }) => {
  const player = await join("player1");
  const whisper = await gm.run(async () => {
    await bench.actor("Scene").update({ "system.biography": "<p>The butler</p>" });
    const spy = await Actor.create({ name: "Spy", type: "terrinNpc", system: { aspects: { concept: "Mole" } } });
    return (await bench.terrin.compel(spy, { aspect: "Mole" })).whisper.length;
  });
  expect(whisper).toBe(2);
  expect(await (await player.sheet("Scene")).innerHTML()).not.toContain("butler");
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
  await gm.sees(() => bench.held(bench.actor("Maren Vell"))).toEqual(["lasting 1"]);
  await gm.run(() =>
    bench
      .tokens("Dock Cutthroat")[0]
      .delete()
      .then(() => bench.terrin.end("scene"))
      .then(() => {}),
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
  await press(player.card, "Oppose", SHIFT);
  await expect(gm.card).toContainText(/Fail.*Fantastic \(\+6\) still stands/s);
  for (const [seat, totals] of [
    [gm, ["+2", "−1"]],
    [player, ["+2", "+1"]],
  ]) {
    await press(seat.card, "Invoke");
    await seat.fill({ Aspect: "Fog (1 fate point)" });
    await seat.confirm();
    await expect(seat.card.locator(".tm-numbers b")).toHaveText(totals);
  }
  const sheet = await player.sheet("Maren Vell");
  await press(sheet, "Declare a detail");
  await expect(player.dialog.getByRole("alert")).toContainText("cannot be empty");
  await press(player.dialog, "Cancel");
  await press(sheet, "Compel");
  await player.confirm();
  await expect(player.card).toContainText("the GM answers");
  await expect(player.card.getByRole("button")).toHaveCount(0);
  await press(gm.card, "Accept (+1)");
  await expect(sheet.getByLabel("Fate points")).toHaveValue("2");
});
