import { expect, press, SHIFT, test } from "./support/table.js";

const HOUR = 3600;

async function openParty(gm) {
  await press(await gm.sidebar("Actors"), "Party");
  await gm.sidebar("Chat");
  return gm.page.locator(".tm-party");
}

async function importText(gm, kind, text) {
  await press(await gm.sidebar("Items"), "Import a spreadsheet");
  await gm.fill({ "The rows are": kind, "Or paste the cells here": text });
}

test("between fights by clicks: import, salvage, buy a blueprint, craft, pass the days, equip, rest in armor", async ({
  gm,
}) => {
  await importText(gm, "Armor", 'Armor of the realm\n\nNAME;ar;Price;Item level\n;;;\nStorm Coat;3;"1,200 gold";2\n');
  await expect(gm.dialog).toContainText("1 to create, 0 to update");
  await gm.confirm();
  await expect(gm.page.locator("#items")).toContainText(/Imported: Armor\s*Storm Coat/);
  await gm.sidebar("Chat");

  const sheet = await gm.sheet("Kaede", "Inventory");
  await sheet.getByLabel("Gold").fill("1000");
  await press(sheet, "Salvage: Breaching Maul");
  await expect(gm.dialog).toContainText("is destroyed");
  await gm.dice("d20:17");
  await gm.confirm();
  await expect(gm.card).toContainText("Premium materials 0 → 110");

  await press(sheet, "Crafting");
  await press(sheet, "Get a blueprint");
  await gm.fill({ "Blueprint of": "Storm Coat (Armor, 1,200 gold)" });
  await gm.confirm();
  await press(sheet, /^Blueprint: Storm Coat/);
  await gm.dialog.getByRole("checkbox", { name: /490 gold/ }).uncheck();
  await expect(gm.dialog.getByRole("alert")).toContainText("needs 600 in materials");
  await press(gm.dialog, "Cancel");
  await press(sheet, "Buy materials");
  await gm.fill({ "Value in gold": 500 });
  await gm.confirm();
  await expect(sheet.getByLabel("Average materials")).toHaveValue("500");
  await press(sheet, /^Blueprint: Storm Coat/);
  await expect(gm.dialog).toContainText(/20%.*Uses 500 in Average materials.*Uses 100 in Premium.*Takes 5 days/s);
  await gm.dice("d20:19");
  await gm.confirm();
  await expect(sheet).toContainText("3 days left");

  const party = await openParty(gm);
  for (const [days, percent] of [[1, "33"], [2]]) {
    await press(party, "Pass time");
    await gm.fill({ Days: days });
    await gm.confirm();
    if (percent) await expect(sheet.getByRole("progressbar")).toHaveAttribute("aria-valuenow", percent);
  }
  await expect(gm.card).toContainText("Finishes Storm Coat");
  await gm.sheet("Kaede", "Inventory");
  await press(sheet, "Equipped: Storm Coat");
  await expect(sheet.locator(".tm-figure").first()).toContainText(/3\s*Armor/);
  await expect(sheet.getByLabel("Equipped: Composite Vest")).toHaveAttribute("aria-pressed", "false");

  await sheet.getByLabel("VP", { exact: true }).fill("1");
  await press(sheet, "Play");
  await press(sheet, "Rest");
  await gm.fill({ Length: "Full Rest (8 hours)" });
  await gm.dice("d20:2");
  await gm.confirm();
  await expect(gm.card).toContainText(/sleeps badly in armor.*VP 1 → 8/s);
  expect(
    await gm.run(() => [
      bench.actor("Kaede").system.gold,
      bench.actor("Kaede").system.materials,
      bench.actor("Kaede").itemTypes.armor.length,
      game.time.worldTime,
    ]),
  ).toEqual([200, { poor: 0, average: 0, premium: 10 }, 2, 72 * HOUR]);
});

test("a rest's preview, card and sheet agree, and only the GM's party rest moves the clock", async ({ gm, join }) => {
  await gm.run(async () => {
    await bench.actor("Tarun").update({ system: { hp: { base: 10, value: 1 } } });
    await bench.actor("Ilse").update({ system: { hp: { base: 9, value: 1 } } });
    await bench.actor("Zephyrine").update({ "system.mp.value": 0 });
    await bench.item("Kaede", "Second Wind").update({ "system.uses.spent": 1 });
  });
  const player = await join("player1");
  await press(await player.sheet("Kaede"), "Rest", SHIFT);
  await expect(player.card).toContainText("Second Wind has all its uses back");
  const party = await openParty(gm);
  await press(party, "Away: Zephyrine");
  await expect(party.getByText("Away")).toBeVisible();
  await press(party, "Party rest");
  await gm.fill({ Length: "Full Rest (8 hours)", "Kaede sleeps in Composite Vest": false });
  await expect(gm.dialog).toContainText(/Ilse\s*HP 1 → 4.*Tarun\s*HP 1 → 4/s);
  await gm.confirm();
  await expect(gm.card).toContainText(/Ilse\s*HP 1 → 4.*Tarun\s*HP 1 → 4/s);
  const now = () => [
    game.time.worldTime,
    bench.actor("Tarun").system.hp.value,
    bench.actor("Zephyrine").system.mp.value,
  ];
  await gm.sees(now).toEqual([8 * HOUR, 4, 0]);
  await press(gm.card, "Undo");
  await gm.sees(now).toEqual([0, 1, 0]);
});

test("lost sleep is asked about once, for all its days, and passing time warns of the dead", async ({ gm }) => {
  await gm.run(async () => {
    await bench.tm.setLife(bench.actor("Tarun"), "dead");
    await game.time.advance(7 * 86_400);
    await game.time.advance(-60);
    await game.time.advance(60);
  });
  await press(gm.card, "Who stayed awake?");
  await gm.fill({ Kaede: true });
  await gm.confirm();
  await gm.sees(() => ["Kaede", "Ilse"].map((name) => bench.actor(name).system.ailments.exhaustion)).toEqual([30, 0]);
  expect(await gm.run(() => game.messages.filter(({ type }) => type === "vigil").length)).toBe(1);
  await press(await openParty(gm), "Pass time");
  await gm.fill({ Days: 6 });
  await expect(gm.dialog.getByRole("alert")).toContainText("outlast the 12 days for reviving Tarun");
});

test("the party window awards tokens and splits gold", async ({ gm }) => {
  const party = await openParty(gm);
  await press(party, "Award tokens", SHIFT);
  await press(party, "Split money");
  await gm.fill({ Amount: "1,002" });
  await gm.confirm();
  await expect(gm.card).toContainText("250 each, 2 left over");
  await expect(party.locator(".tm-member")).toContainText(Array(4).fill(/Tokens 2.*650 gold/s));
});

test("two players answer a roll request together, each only for their own", async ({ gm, join }) => {
  const players = [await join("player1"), await join("player2")];
  await press(await openParty(gm), "Ask for a roll");
  await gm.fill({ Skill: "Stamina", Zephyrine: false });
  await gm.confirm();
  await expect(players[1].card.getByRole("button")).toHaveCount(1);
  expect(await players[1].run(() => bench.refusal(bench.api.press(bench.last, "answer", "1")))).toContain(
    "someone else's",
  );
  await Promise.all([press(players[0].card, "Roll for Kaede", SHIFT), press(players[1].card, "Roll for Ilse", SHIFT)]);
  await press(gm.card, "Roll for Tarun", SHIFT);
  for (const seat of [gm, ...players]) await expect(seat.card.locator(".tm-score")).toHaveCount(3);
});

test("crafting takes exactly its cost once, and a mod changes its weapon", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { tm, refusal } = bench;
    const actor = bench.actor("Kaede");
    await actor.update({ "system.materials": { poor: 20, average: 40, premium: 0 } });
    await tm.buyBlueprint(actor, await bench.fromPack("examples", "Honed Edge"));
    const [blueprint, blade] = [actor.itemTypes.blueprint[0], bench.item(actor, "Arc Blade")];
    bench.dice("d20:20 d4:1 d20:20 d4:1");
    const twice = await Promise.all([0, 1].map(() => refusal(tm.craft(blueprint, { stat: "logic", onto: blade }))));
    const [project] = actor.itemTypes.project;
    const finished = await Promise.all([0, 1].map(() => refusal(tm.finishProject(project))));
    const second = await refusal(tm.fitMod(await bench.give(actor, "examples", "Smart Sight"), blade));
    bench.dice("d20:10 d8:1");
    const [{ threshold }] = await tm.attack(blade, {
      targets: [await Actor.create({ name: "Wall", type: "npc", system: { ar: { natural: 5 } } })],
    });
    return [twice, finished, second]
      .flat()
      .map((answer) => answer === "done")
      .concat(actor.system.materials, actor.system.gold, threshold, bench.last.rolls[1].total);
  });
  expect(told).toEqual([true, false, true, false, false, { poor: 0, average: 10, premium: 0 }, 375, 18, 5]);
});

test("a failed craft loses half, a reroll replaces that, and undo gives all back", async ({ gm }) => {
  await gm.run(async () => {
    const actor = bench.actor("Ilse");
    await bench.tm.awardTokens(actor);
    bench.dice("d20:20 d4:1 d20:1 d4:1 d20:20");
    await bench.tm.drawBlueprint(actor, bench.item(actor, "Coil Pistol"));
    await bench.tm.craft(actor.itemTypes.blueprint[0], { stat: "Logic", quality: "Average" });
  });
  const workshop = () => [
    bench.actor("Ilse").system.materials.average,
    bench.actor("Ilse").itemTypes.project.length,
    bench.actor("Ilse").system.tokens,
  ];
  await gm.sees(workshop).toEqual([55, 0, 2]);
  await press(gm.card, "Reroll (2)");
  await expect(gm.card).toContainText("which takes 30 minutes");
  await gm.sees(workshop).toEqual([10, 1, 0]);
  await press(gm.card, "Undo");
  await gm.sees(workshop).toEqual([100, 0, 2]);
});

test("spells, perks and consumables cost what they say, and their modifiers end", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { tm, refusal, api } = bench;
    const [mage, friend] = [bench.actor("Zephyrine"), bench.actor("Kaede")];
    const seen = {};
    await api.press(await tm.use(bench.item(mage, "Force Ward"), { targets: [friend] }), "apply", "all");
    seen.warded = friend.system.armorRating;
    const fall = await tm.damage(mage, 99);
    seen.fallen = friend.system.armorRating;
    await tm.undo(fall);
    seen.undone = friend.system.armorRating;

    await tm.use(bench.item(mage, "Tailwind"));
    const dice = async () => (await tm.check(mage, { stat: "swiftness" })).formula;
    seen.tailwind = [await dice(), await game.time.advance(18).then(dice)];
    await mage.update({ "system.mp.value": 4 });
    seen.mp = await refusal(tm.use(bench.item(mage, "Flame Burst")));
    seen.uses = await Promise.all([0, 1].map(() => refusal(tm.use(bench.item(friend, "Second Wind")))));
    const shot = bench.item(friend, "Stim Shot");
    seen.shots = await Promise.all([0, 1, 2].map(() => refusal(tm.use(shot))));
    return seen;
  });
  expect(told).toEqual({
    warded: 4,
    fallen: 2,
    undone: 4,
    tailwind: ["1d20 + 4 + 1d4", "1d20 + 4"],
    mp: "Zephyrine cannot pay. MP: 4 of the 5 needed.",
    uses: ["done", "Second Wind has no uses left until a Quick Rest."],
    shots: ["done", "done", "Stim Shot no longer exists."],
  });
});

test("a player gives part of a stack, loots the fallen and buys what they drop", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(() => bench.tm.damage(bench.tokens("Goblin")[0].actor, 99).then(() => {}));
  const sheet = await player.sheet("Kaede", "Inventory");
  await press(sheet, "Give: Stim Shot");
  await player.fill({ To: "Ilse", "Stim Shot": 1 });
  await player.confirm();
  await expect(player.card).toContainText("Gets 1 × Stim Shot from Kaede");
  await press(sheet, "Loot");
  await player.confirm();
  await expect(player.card).toContainText("Gets 12 × Gold from Goblin");
  await player.drop("Compendium.terra-magia.examples.Item.railRifle0000000", sheet.locator(".tm-head"));
  await expect(player.dialog.getByRole("alert")).toContainText("412 of the 640");
  await press(player.dialog, "Cancel");
  await player.drop("Compendium.terra-magia.examples.Item.stimShot00000000", sheet.locator(".tm-head"));
  await player.confirm();
  await expect(sheet.getByLabel("Gold")).toHaveValue("372");
  await gm
    .sees(() => [
      bench.item("Kaede", "Stim Shot").system.quantity,
      bench.item("Ilse", "Stim Shot").system.quantity,
      bench.tokens("Goblin").map(({ actor }) => actor.items.size),
    ])
    .toEqual([2, 1, [0, 1, 1]]);
  expect(
    await player.run(() =>
      bench.refusal(bench.api.transfer(bench.actor("Ilse"), bench.actor("Kaede"), { counts: { gold: 1 } })),
    ),
  ).toBe("You do not own Ilse.");
});

test("inline links roll, hurt, heal and afflict, and a malformed one says why", async ({ gm }) => {
  const links =
    "[[/check  SNEAK hard]] [[ /check logic mental fortitude 17]] [[/damage 2d6 + 1 Fire]] [[/heal 3 VP]] [[/ailment fear 3]]{Panic} [[/check juggling]] [[/damage 2d]]";
  await gm.run(
    (biography) =>
      bench
        .actor("Kaede")
        .update({ system: { biography } })
        .then(() => bench.tokens("Kaede")[0].object.control()),
    links,
  );
  const sheet = await gm.sheet("Kaede", "Notes");
  await expect(sheet.locator(".tm-link")).toHaveText([
    "Swiftness + Sneak against 20",
    "Logic + Mental Fortitude against 17",
    "2d6 + 1 Fire",
    "Restores 3 VP",
    "Panic",
  ]);
  await expect(sheet).toContainText('[[/damage 2d]] The formula "2d" cannot be read at "d".');
  await press(sheet, /Sneak/, SHIFT);
  await expect(gm.card).toContainText(/against 20|Exactly 20/);
  await gm.dice("d6:3,3 d20:1");
  for (const [name, line] of [
    [/Fire/, "VP 14 → 7"],
    [/Restores/, "VP 7 → 10"],
    ["Panic", "Fear 0 → 3"],
  ]) {
    await press(sheet, name);
    await press(gm.card, "Apply");
    await expect(gm.card.getByRole("button", { name: /^Undo for/ })).toBeVisible();
    await expect(gm.card).toContainText(line);
  }
});
