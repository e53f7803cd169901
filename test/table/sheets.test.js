import { dialogOf, sheetOf } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { dropOnToken } from "./support/playing.js";

const shown = async (gm, label) => (await sheetOf(gm, "Kaede", "Inventory")).value(label);
const enter = async (gm, label, text) => (await sheetOf(gm, "Kaede", "Inventory")).type(label, text);

test("a signed entry moves a pool or a count, and a bare one sets it", async ({ gm }) => {
  await gm.run(() => bench.actor("Kaede").update({ system: { vp: { base: 20, value: 10 } } }));
  for (const [label, text, value] of [
    ["VP", "+5", "15"],
    ["VP", "-3", "12"],
    ["VP", "4", "4"],
    ["Gold", "+10,000", "10400"],
    ["Gold", " −400", "10000"],
    ["VP", "-6", "0"],
  ]) {
    await enter(gm, label, text);
    expect(await shown(gm, label), text).toBe(value);
  }
  expect(await shown(gm, "HP")).toBe("11");
});

test("a number that cannot be read keeps the old value and says why", async ({ gm }) => {
  for (const [label, old] of [
    ["HP", "13"],
    ["Quantity: Stim Shot", "2"],
  ]) {
    for (const [text, cause] of [
      ["5.5", "not a whole number"],
      ["5,5", "not a whole number"],
      ["", "cannot be empty"],
      ["abc", "not a number"],
      ["10000", "must be from"],
    ]) {
      await enter(gm, label, text);
      expect(gm.notices.splice(0)).toMatchObject([{ text: expect.stringContaining(cause) }]);
      expect(await shown(gm, label)).toBe(old);
    }
    await enter(gm, label, "\u200b7");
    expect(await shown(gm, label)).toBe("7");
  }
});

test("a player cannot drop on an actor that is not theirs, and sees none of its numbers", async ({ join }) => {
  const player = await join("player1");
  const text = await (await sheetOf(player, "Ilse")).text();
  expect(text).toContain("field medic");
  expect(text).not.toMatch(/HP|Logic/);
  await dropOnToken(player, "Compendium.terra-magia.injuries.Item.torso00000000000", "Goblin");
  expect(player.notice).toContain("You do not own Goblin");
});

test("a bad macro call names its cause and changes nothing", async ({ gm }) => {
  const [messages, unchanged] = await gm.run(async () => {
    const { tm, refusal } = bench;
    const actor = bench.actor("Kaede");
    const before = JSON.stringify(game.data);
    const calls = [
      () => tm.check(actor, { skill: "swimming" }),
      () => tm.check(actor, {}),
      () => tm.check(actor, { stat: "power", treshold: 5 }),
      () => tm.check(actor, { stat: "power", advantage: 100 }),
      () => tm.check(null, { stat: "power" }),
      () => tm.damage(actor, -1),
      () => tm.damage(actor, 10_000),
      () => tm.damage(actor, 1, { type: "cold" }),
      () => tm.heal(actor, { hp: "lots" }),
      () => tm.attack(bench.item(actor, "Arc Blade"), { targets: Array(101).fill(actor) }),
      () => tm.deathCheck(actor),
      () => tm.rest([actor], "long"),
      () => tm.undo("card"),
    ];
    const causes = [];
    for (const call of calls) causes.push(await refusal(call()));
    return [causes, before === JSON.stringify(game.data)];
  });
  const causes = [
    '"swimming"',
    "a stat or a skill",
    '"treshold"',
    "100 dice",
    "character or NPC",
    "0 to 9,999",
    "0 to 9,999",
    '"cold"',
    '"lots"',
    "100 targets",
    "not dying",
    '"long"',
    "chat cards",
  ];
  expect(messages).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  expect(unchanged).toBe(true);
});

test("the dialog and the roll agree when the d4s cancel or go below none", async ({ gm }) => {
  for (const [disadvantage, formula, rolled] of [
    [3, "d20 + 5", "1d20 + 5"],
    [4, "d20 + 5 − 1d4", "1d20 + 5 - 1d4"],
  ]) {
    await (await sheetOf(gm, "Kaede")).press(/^Poise/);
    await gm.fill({ Advantage: 2, Disadvantage: disadvantage });
    expect(await dialogOf(gm).texts("figcaption span")).toEqual([formula]);
    await gm.confirm();
    expect(await gm.run(() => bench.last.rolls[0].formula)).toBe(rolled);
  }
});
