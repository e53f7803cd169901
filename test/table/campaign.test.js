/** Between fights: rests, time, the party, spells and trade. */
import { cardOf, dialogOf, partyOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { matching } from "./support/matchers.js";

const HOUR = 3600;

test("a rest's preview, card and sheet agree, and only the GM's party rest moves the clock", async ({ gm, join }) => {
  await gm.run(async () => {
    await bench.actor("Tarun").update({ system: { hp: { base: 10, value: 1 } } });
    await bench.actor("Ilse").update({ system: { hp: { base: 9, value: 1 } } });
    await bench.actor("Zephyrine").update({ "system.mp.value": 0 });
    await bench.item("Kaede", "Second Wind").update({ "system.uses.spent": 1 });
  });
  const player = await join("player1");
  await (await sheetOf(player, "Kaede")).press("Rest", SHIFT);
  expect(await cardOf(player).text()).toMatch("Second Wind has all its uses back");
  const party = await partyOf(gm);
  await party.press("Away: Zephyrine");
  expect(await party.texts(".tm-kind")).toEqual(["Away"]);
  await party.press("Party rest");
  await gm.fill({ Length: "Full Rest (8 hours)", "Kaede sleeps in Composite Vest": false });
  expect(await dialogOf(gm).text()).toMatch(/Ilse\s*HP 1 → 4.*Tarun\s*HP 1 → 4/);
  await gm.confirm();
  expect(await cardOf(gm).text()).toMatch(/Ilse\s*HP 1 → 4.*Tarun\s*HP 1 → 4/);
  const now = () => [
    game.time.worldTime,
    bench.actor("Tarun").system.hp.value,
    bench.actor("Zephyrine").system.mp.value,
  ];
  expect(await gm.run(now)).toEqual([8 * HOUR, 4, 0]);
  await cardOf(gm).press("Undo");
  expect(await gm.run(now)).toEqual([0, 1, 0]);
});

test("lost sleep is asked about once, for all its days, and passing time warns of the dead", async ({ gm }) => {
  await gm.run(async () => {
    await bench.tm.setLife(bench.actor("Tarun"), "dead");
    await game.time.advance(7 * 86_400);
    await game.time.advance(-60);
    await game.time.advance(60);
  });
  await cardOf(gm).press("Who stayed awake?");
  await gm.fill({ Kaede: true });
  await gm.confirm();
  expect(await gm.run(() => ["Kaede", "Ilse"].map((name) => bench.actor(name).system.ailments.exhaustion))).toEqual([
    30, 0,
  ]);
  expect(await gm.run(() => game.messages.filter(({ type }) => type === "vigil").length)).toBe(1);
  await (await partyOf(gm)).press("Pass time");
  await gm.fill({ Days: 6 });
  expect(gm.dialog.view.problem).toMatch("outlast the time for reviving Tarun");
});

test("the party window awards tokens and splits gold", async ({ gm }) => {
  const party = await partyOf(gm);
  await party.press("Award tokens", SHIFT);
  await party.press("Split money");
  await gm.fill({ Amount: "1,002" });
  await gm.confirm();
  expect(await cardOf(gm).text()).toMatch("250 each, 2 left over");
  expect(await party.texts(".tm-member")).toEqual(Array(4).fill(matching(/Tokens 2.*650 gold/)));
});

test("two players answer a roll request together, each only for their own", async ({ gm, join }) => {
  const players = [await join("player1"), await join("player2")];
  await (await partyOf(gm)).press("Ask for a roll");
  await gm.fill({ Skill: "Stamina", Zephyrine: false });
  await gm.confirm();
  expect(await cardOf(players[1]).buttons()).toHaveLength(1);
  expect(await players[1].run(() => bench.refusal(bench.api.press(bench.last, "answer", "1")))).toContain(
    "someone else's",
  );
  const buttons = ["Roll for Kaede", "Roll for Ilse"];
  await Promise.all(players.map((player, index) => cardOf(player).press(buttons[index], SHIFT)));
  await cardOf(gm).press("Roll for Tarun", SHIFT);
  for (const seat of [gm, ...players]) expect(await cardOf(seat).texts(".tm-score")).toHaveLength(3);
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
  await gm.run(() => bench.tm.damage(bench.tokens("Goblin")[0].actor, 99));
  const sheet = await sheetOf(player, "Kaede", "Inventory");
  await sheet.press("Give: Stim Shot");
  await player.fill({ To: "Ilse", "Stim Shot": 1 });
  await player.confirm();
  expect(await cardOf(player).text()).toMatch("Gets 1 × Stim Shot from Kaede");
  await sheet.press("Loot");
  await player.fill({ Everything: "Kaede" });
  await player.confirm();
  expect(await cardOf(player).text()).toMatch("Gets 12 Gold");
  await sheet.drop("Compendium.terra-magia.examples.Item.railRifle0000000");
  expect(player.dialog.view.problem).toMatch("412 of the 640");
  await dialogOf(player).press("Cancel");
  await sheet.drop("Compendium.terra-magia.examples.Item.stimShot00000000");
  await player.confirm();
  expect(await sheet.value("Gold")).toBe("372");
  expect(
    await gm.run(() => [
      bench.item("Kaede", "Stim Shot").system.quantity,
      bench.item("Ilse", "Stim Shot").system.quantity,
      bench.tokens("Goblin").map(({ actor }) => actor.items.size),
    ]),
  ).toEqual([2, 1, [0, 1, 1]]);
  expect(
    await player.run(() =>
      bench.refusal(bench.api.transfer(bench.actor("Ilse"), bench.actor("Kaede"), { counts: { gold: 1 } })),
    ),
  ).toBe("You do not own Ilse.");
});

test("inline links roll, hurt, heal and afflict, and a malformed one says why", async ({ gm }) => {
  await gm.run(() => bench.byHand());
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
  const sheet = await sheetOf(gm, "Kaede", "Notes");
  expect(await sheet.texts(".tm-link")).toEqual([
    "Swiftness + Sneak against 20",
    "Logic + Mental Fortitude against 17",
    "2d6 + 1 Fire",
    "Restores 3 VP",
    "Panic",
  ]);
  expect(await sheet.text()).toMatch('[[/damage 2d]] The formula "2d" cannot be read at "d".');
  await sheet.press(/Sneak/, SHIFT);
  expect(await cardOf(gm).text()).toMatch(/against 20|Exactly 20/);
  gm.dice("d6:3,3 d20:1");
  for (const [name, line] of [
    [/Fire/, "VP 14 → 7"],
    [/Restores/, "VP 7 → 10"],
    ["Panic", "Fear 0 → 3"],
  ]) {
    await sheet.press(name);
    await cardOf(gm).press("Apply");
    expect(await cardOf(gm).buttons()).toContain("Undo for Kaede");
    expect(await cardOf(gm).text()).toMatch(line);
  }
});
