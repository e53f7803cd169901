/** Ending an encounter posts one card: who fell, the XP, the loot and a rest. */
import { test as arena } from "./support/arena.js";
import { expect, test as base, worldOf } from "./support/fixtures.js";
import { testIn } from "./support/skirmish.js";

/** Runs in each tab. */
function addHelpers() {
  const card = () => game.messages.contents.findLast(({ type }) => type === "fightEnd");
  Object.assign(bench, {
    card,
    end: () => game.combat.delete().then(bench.idle),
    kill: (...names) => Promise.all(names.map((name) => bench.tm.setLife(bench.one(name), "dead"))),
    take: (button) => bench.api.press(card(), button).then(bench.idle),
    stash: () => game.actors.find(({ system }) => system.isStash),
  });
}

/** Brute and Imp have 51 gold and three rubies between them, and a sword each that has no price. */
async function stage() {
  for (const [name, gold, quantity] of [
    ["Brute", 40, 2],
    ["Imp", 11, 1],
  ]) {
    await bench.set(name, { gold });
    await bench.add(name, "Ruby", "gear", { price: 10, quantity });
  }
  await bench.begin();
}

const test = arena.extend({
  async fight({ arena: tabs }, use) {
    for (const tab of Object.values(tabs)) await tab.run(addHelpers);
    await tabs.gm.run(stage);
    await use(tabs);
  },
});

const win = (gm) => gm.run(() => bench.kill("Brute", "Imp").then(bench.end));
const read = (tab) => tab.run(() => bench.textOf(bench.card()));
const buttons = (tab) => tab.run(() => bench.buttonsOn(bench.card()));
const take = (tab, button) => tab.run((name) => bench.refusal(bench.take(name)), button);
const undo = (gm) => gm.run(() => bench.api.undo(bench.last).then(bench.idle));
const each = (gm, path) => gm.run((key) => ["Hero", "Friend"].map((name) => bench.one(name).system[key]), path);

test("one card tells the end, with what the end of the fight did, though the GM has two tabs", async ({
  fight: { gm },
  join,
}) => {
  await join("gm");
  const before = await gm.run(async () => {
    await bench.when("Hero", { on: "fightEnds", then: [{ do: "heal", pool: "vp", formula: "6" }] });
    await game.combat.nextRound().then(bench.idle);
    await bench.kill("Brute", "Imp");
    return game.messages.size;
  });
  await gm.run(() => bench.end());
  expect(await gm.run((from) => game.messages.contents.slice(from).map(({ type }) => type), before)).toEqual([
    "fightEnd",
  ]);
  expect(await read(gm)).toMatch(
    /The fight is won ?2 rounds · 2 foes.*25 XP each.*51 Gold and 3 things.*77% of its HP and VP.*Knack/,
  );
  expect(await buttons(gm)).toEqual(["award", "share", "rest", "undo"]);
});

test("it says who fell, and links the injury that they got", async ({ fight: { gm, player } }) => {
  await gm.run(async () => {
    await bench.tm.setLife(bench.one("Hero"), "dying", { stage: 3 });
    bench.dice("d8:4");
    await bench.tm.heal(bench.one("Hero"), { hp: 2 });
    await bench.tm.setLife(bench.one("Friend"), "dying");
    await bench.end();
  });
  expect(await read(player)).toMatch(/The fight ends.*Hero fell, and has an injury: Damaged Leg Friend is down/);
  const linked = await player.run(async () => {
    const link = (await bench.card().renderHTML()).querySelector("a[data-link]");
    return fromUuidSync(link.dataset.uuid).name;
  });
  expect(linked).toBe("Damaged Leg");
});

test("a fall that was undone, or came before the fight, is not told", async ({ fight: { gm } }) => {
  await gm.run(async () => {
    await bench.tm.setLife(bench.one("Friend"), "dying");
    await bench.tm.heal(bench.one("Friend"), { hp: 2 });
    await bench.end().then(bench.begin);
    await bench.api.undo(await bench.tm.setLife(bench.one("Hero"), "dying"));
    await bench.end();
  });
  expect(await read(gm)).not.toMatch(/fell|down|XP|Gold/);
});

test("a party that is all down has lost", async ({ fight: { gm } }) => {
  await gm.run(() => bench.kill("Hero", "Friend").then(bench.end));
  expect([await read(gm), await buttons(gm)]).toEqual([expect.stringMatching(/in defeat.*Hero died Friend died/), []]);
});

test("XP is awarded once, is shown to players only then, and is offered again by Undo", async ({
  fight: { gm, player },
}) => {
  await win(gm);
  expect([await read(player), await buttons(player)]).toEqual([expect.not.stringMatching("XP"), []]);
  expect(await take(player, "award")).toMatch("GM");
  await take(gm, "award");
  expect([await each(gm, "xp"), await read(player)]).toEqual([[25, 25], expect.stringMatching("25 XP each")]);
  expect(await take(gm, "award")).toMatch("has been taken");
  await undo(gm);
  expect([await each(gm, "xp"), await buttons(gm)]).toEqual([
    [0, 0],
    ["award", "share", "rest"],
  ]);
});

test("two GMs who have the same dialog open take its offer once", async ({ fight: { gm }, join }) => {
  await win(gm);
  const second = await join("gm2");
  await second.run(addHelpers);
  for (const button of ["award", "share", "rest"]) {
    for (const tab of [gm, second])
      await tab.run((name) => void bench.refusal(bench.api.press(bench.card(), name, "", false)), button);
    for (const tab of [gm, second])
      await tab.run(() => bench.dialogs()[0].confirm().then(bench.idle).then(bench.closeWindows));
  }
  expect([await each(gm, "xp"), await each(gm, "gold"), await gm.run(() => game.time.worldTime)]).toEqual([
    [25, 25],
    [25, 25],
    1800,
  ]);
});

test("deleting the card that an offer posted does not offer it again", async ({ fight: { gm } }) => {
  await win(gm);
  await take(gm, "award");
  await gm.run(() => bench.last.delete());
  expect(await buttons(gm)).toEqual(["share", "rest"]);
});

test("the loot is shared out whole, with the odd coin in the stash, and Undo puts it back", async ({
  fight: { gm },
}) => {
  await win(gm);
  const held = () =>
    gm.run(() =>
      [...["Hero", "Friend", "Brute", "Imp"].map(bench.one), bench.stash()].map(({ system, items }) => [
        system.gold,
        items.getName("Ruby")?.system.quantity ?? 0,
      ]),
    );
  await gm.run(() => void bench.api.press(bench.card(), "share", "", false));
  await gm.run(async () => {
    const [dialog] = bench.dialogs();
    await dialog.answer(dialog.view.inputs.find(({ label }) => label === "Ruby ×3").name, bench.one("Friend").uuid);
    await dialog.confirm();
  });
  expect((await held()).join(" ")).toBe("25,0 25,3 0,0 0,0 1,0");
  expect(await gm.run(async () => (await bench.last.renderHTML()).querySelector(".tm-changes").textContent)).toMatch(
    /^\s*Hero\s+Gets 25 Gold\s*Gold 0 → 25\s+Friend\s+Gets 25 Gold\s*Gold 0 → 25\s*Gets 3 × Ruby\s+Party stash\s+Gets 1 Gold\s*Gold 0 → 1\s*$/,
  );
  expect([await read(gm), await buttons(gm)]).toEqual([
    expect.stringMatching("Shared out: 51 Gold and 3 things"),
    ["award", "rest"],
  ]);
  await undo(gm);
  expect((await held()).join(" ")).toBe("0,0 0,0 40,2 11,1 0,0");
  expect(await buttons(gm)).toContain("share");
});

test("what a player has looted is no longer on the card", async ({ fight: { gm, player } }) => {
  await win(gm);
  await player.run(() => bench.api.transfer(bench.one("Brute"), bench.one("Hero"), { counts: { gold: 40 } }));
  expect(await read(gm)).toMatch("11 Gold and 3 things");
  await take(gm, "share");
  expect(await each(gm, "gold")).toEqual([45, 5]);
});

test("the rest is taken once, and leaves the XP and the loot on offer", async ({ fight: { gm } }) => {
  await win(gm);
  await take(gm, "rest");
  expect([await gm.run(() => bench.vp("Hero")), await buttons(gm)]).toEqual([5, ["award", "share"]]);
  await undo(gm);
  expect([await gm.run(() => bench.vp("Hero")), await buttons(gm)]).toEqual([0, ["award", "share", "rest"]]);
});

test("a foe that was never seen is in no count of the players', and its goods are no loot", async ({
  fight: { gm, player },
}) => {
  await gm.run(() => bench.tokens("Imp")[0].update({ hidden: true }));
  await gm.run(() => bench.kill("Brute").then(bench.end));
  expect(await read(player)).toMatch(/The fight is won ?1 round · 1 foe .*40 Gold and 2 things/);
  expect(await read(gm)).toMatch(/The fight ends ?1 round · 2 foes/);
  await gm.run(() => bench.kill("Imp"));
  expect(await read(player)).toMatch("40 Gold and 2 things");
});

test("someone who leaves does not end the fight, and a foe that left beaten still counts", async ({
  fight: { gm },
}) => {
  await gm.run(async () => {
    await bench.kill("Brute");
    for (const name of ["Brute", "Imp"]) await game.combat.combatants.getName(name).delete().then(bench.idle);
  });
  expect(await gm.run(() => bench.card())).toBeUndefined();
  await gm.run(() => bench.end());
  expect(await read(gm)).toMatch(/is won.*1 foe.*13 XP each.*40 Gold/);
});

test("the fallen still count when their tokens have been cleared away, and a hidden one stays unknown", async ({
  fight: { gm, player },
}) => {
  await gm.run(async () => {
    await bench.tokens("Imp")[0].update({ hidden: true });
    await bench.kill("Brute", "Imp");
    await canvas.scene.deleteEmbeddedDocuments(
      "Token",
      ["Brute", "Imp"].map((name) => bench.tokens(name)[0].id),
    );
    await bench.idle().then(bench.end);
  });
  expect([await read(gm), await read(player)]).toEqual([
    expect.stringMatching(/is won.*2 foes.*25 XP each/),
    expect.stringMatching(/is won.*1 foe/),
  ]);
});

test("a card that a player has written offers nothing, and keeps no real one from being posted", async ({
  fight: { gm, player },
}) => {
  await player.run(() => {
    const party = [{ who: { uuid: bench.one("Hero").uuid, name: "Hero" }, fate: "stood", injuries: [] }];
    return ChatMessage.create({ type: "fightEnd", system: { combat: game.combat.id, party, xp: 9000 } });
  });
  expect(await buttons(gm)).toEqual([]);
  await win(gm);
  expect(await read(gm)).toMatch("25 XP each");
});

test("a table that awards levels as milestones has no line for XP", async ({ fight: { gm } }) => {
  await gm.run(() =>
    game.settings.set("terra-magia", "growth", { ...game.settings.get("terra-magia", "growth"), xp: 0 }),
  );
  await win(gm);
  expect(await buttons(gm)).toEqual(["share", "rest"]);
});

testIn(["titanMage"], "the card shares out shells, and its rest is a respite", async ({ gm }) => {
  await gm.run(addHelpers);
  await gm.run(async () => {
    await bench.foe().update({ "system.shells": 30 }).then(bench.begin);
    await bench.titan.damage(bench.foe(), 99);
    await bench.end();
  });
  expect(await buttons(gm)).toEqual(["share", "rest", "undo"]);
  for (const button of ["share", "rest"]) await take(gm, button);
  expect(await gm.run(() => [bench.hero().system.shells, bench.last.type])).toEqual([530, "titanRespite"]);
  expect(await buttons(gm)).toEqual(["undo"]);
});

testIn(["magitech"], "the card tells who won and how the party stands, and offers nothing", async ({ gm }) => {
  await gm.run(addHelpers);
  await gm.run(() =>
    bench
      .begin()
      .then(() => bench.foe().update({ "system.hp.value": 0 }))
      .then(bench.idle)
      .then(bench.end),
  );
  expect([await read(gm), await buttons(gm)]).toEqual([
    expect.stringMatching(/is won.*The party has \d+% of its HP/),
    [],
  ]);
});

base("terrin: the card is the conflict's end, and clears stress", async ({ open }) => {
  const gm = await open(worldOf("terrin")).join("gm");
  await gm.run(addHelpers);
  await gm.run(async () => {
    const hero = await bench.enter("terrin-examples", "Maren Vell", "Player 1");
    await bench.enter("terrin-examples", "Dock Cutthroat");
    await hero.update({ "system.stress.physical.one": true });
    await bench.fight(...bench.tokens("Maren Vell"), ...bench.tokens("Dock Cutthroat")).then(bench.end);
  });
  expect([await read(gm), await buttons(gm)]).toEqual([
    expect.stringMatching(/conflict ends.*1 foe.*Maren Vell.*[Ss]tress/),
    ["undo"],
  ]);
});
