/** Who may change what, and whose word a card is. */
import { deflateRawSync } from "node:zlib";
import { cardOf, dialogOf, logOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { leave, setRollMode, target } from "./support/playing.js";

test("a gift's effects change nothing until its new owner wants them", async ({ gm, join }) => {
  const player = await join("player1");
  await player.run(async () => {
    const effects = [{ name: "Curse", changes: [{ key: "system.hp.bonus", mode: 2, value: "-4" }] }];
    const gifts = await bench.actor("Kaede").createEmbeddedDocuments(
      "Item",
      ["gear", "mod"].map((type) => ({ name: type, type, effects })),
    );
    await bench.api.transfer(bench.actor("Kaede"), bench.tokens("Goblin")[0], {
      items: Object.fromEntries(gifts.map(({ id }) => [id, 1])),
    });
  });
  const told = await gm.run(async () => {
    const { actor } = bench.tokens("Goblin")[0];
    const packed = actor.system.hp.max;
    await bench.item(actor, "gear").update({ "system.equipped": true });
    return [packed, actor.system.hp.max, bench.item(actor, "mod").effects.map(({ disabled }) => disabled)];
  });
  expect(told).toEqual([5, 1, [true]]);
});

test("a card whose author has rewritten its record is not undone, even by the GM", async ({ gm, join }) => {
  const player = await join("player1");
  const card = await player.run(() => bench.tm.damage(bench.actor("Kaede"), 1));
  const uuid = await player.run(() => bench.actor("Ilse").uuid);
  const forged = { kind: "state", uuid, changes: [{ path: "gold", from: 0, to: 400 }] };
  const log = deflateRawSync(JSON.stringify([{ ...card.system.records[0], changes: [forged] }])).toString("base64");
  await player.run((text) => bench.last.update({ "system.log": text }), log);
  expect(await gm.run(() => bench.last.system.records[0]?.changes[0].changes[0].path)).toBe("gold");

  expect(await gm.run(() => bench.refusal(bench.api.undo(bench.last)))).toContain("Player 1 has edited this card");
});

test("with no GM online, undoing a row of the GM's card waits and changes nothing", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(
    () => (
      bench.dice("d20:19 d6:2"),
      bench.tm.attack(bench.item("Goblin", "Scrap Shiv"), { targets: [bench.actor("Kaede")] })
    ),
  );
  await cardOf(player).press("Apply");
  expect(await cardOf(player).buttons()).toContain("Undo for Kaede");
  await leave(gm);
  expect(
    await player.run(async () => [
      await bench.refusal(bench.api.press(bench.last, "undo", 0)),
      bench.actor("Kaede").system.vp.value,
    ]),
  ).toEqual(["This needs a GM to be online.", 12]);
});

test("a player steps into a hazard themselves, and cannot aim a potion that they have drunk", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(() => bench.actor("Goblin").update({ "system.biography": "[[/damage 3]]" }));
  await (await sheetOf(gm, "Goblin", "Notes")).press("3 damage");
  await target(player, "Goblin");
  await cardOf(player).press("Add targets");
  expect(await cardOf(gm).texts(".tm-target-line")).toEqual([said("Kaede")]);
  await player.run(() => bench.tm.use(bench.item("Kaede", "Stim Shot"), { targets: [] }));
  expect(await cardOf(player).text()).toMatch("Applied");
  expect(await cardOf(player).buttons()).not.toContain("Add targets");
});

test("a player's dice follow their own roll mode when the GM's client rolls them", async ({ gm, join }) => {
  const player = await join("player1");
  await setRollMode(gm, "blind");
  await gm.run(() =>
    bench.tm
      .awardTokens(bench.actor("Kaede"), 2)
      .then(() => bench.tm.setLife(bench.actor("Kaede"), "dying", { stage: 3 })),
  );
  await (await sheetOf(player, "Kaede")).press("Get up (3)");
  expect(await cardOf(player).text()).toMatch("Injury roll");
});

test("a linked NPC keeps its token's name while the GM views another scene, and a hidden one is never named", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  await gm.run(async () => {
    const npc = (name) => Actor.create({ name, type: "npc", prototypeToken: { actorLink: true } });
    const [assassin, lurker] = [await npc("Assassin"), await npc("Lurker")];
    await bench.place(assassin, { name: "Stranger" });
    await bench.place(lurker, { hidden: true });
    await (await Scene.create({ name: "Elsewhere" })).view();
    for (const actor of [assassin, lurker]) await bench.tm.damage(actor, 99);
    await bench.tm.rest([bench.actor("Kaede"), lurker], "quick");
  });
  expect(await cardOf(player).text()).toMatch("Quick Rest");
  expect(await logOf(player)).toMatch(/Stranger\s*Dies/);
  expect(await logOf(player)).not.toMatch(/Assassin|Lurker/);
});

test("a requested roll opens onto its own card for a reroll, and the request follows it", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(() => bench.tm.awardTokens(bench.actor("Kaede")).then(() => void bench.api.useTool("request")));
  await gm.confirm();
  player.dice("d20:2 d20:19");
  await cardOf(player).press("Roll for Kaede", SHIFT);
  await cardOf(player).press(/^Open the roll of Kaede/);
  await cardOf(player).press("Reroll (2)");
  expect(await cardOf(gm, -2).text()).toMatch(/Kaede\s*Success.*\b22\b/);
  await cardOf(gm).press("Undo");
  expect(await cardOf(gm, -2).text()).toMatch(/Kaede\s*Failure.*\s5\s/);
});

test("a group's hidden member is not named, and only the GM undoes a death check", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(async () => {
    const [seen, hidden] = bench.tokens("Goblin");
    await hidden.update({ hidden: true, name: "Lurker" });
    for (const { object } of [seen, hidden]) object.control({ releaseOthers: false });
    await bench.api.useShortcut({ actor: seen.actor, roll: "stat:power" }, true);
    await bench.tm.use(bench.item("Zephyrine", "Flame Burst"), { targets: [seen, hidden] });
    await bench.tm.setLife(bench.actor("Kaede"), "dying");
  });
  expect(await cardOf(player).text()).toMatch("Dying");
  expect(await logOf(player)).toMatch("Goblin");
  expect(await logOf(player)).not.toMatch("Lurker");
  const answer = await player.run(async () => {
    bench.dice("d20:1 d4:1,1");
    return bench.refusal(bench.api.undo((await bench.tm.deathCheck(bench.actor("Kaede"))).card));
  });
  expect(answer).toContain("only the GM can undo this");
});

test("time is not undone past a project that it finished, and an emptied pool keeps its value", async ({ join }) => {
  const gm = await join("gm", { core: 13 });
  await gm.run(async () => {
    const actor = bench.actor("Ilse");
    await bench.tm.buyBlueprint(actor, bench.item(actor, "Field Kit"));
    bench.dice("d20:20");
    await bench.tm.craft(actor.itemTypes.blueprint[0]);
    await bench.tm.passTime({ hours: 1 });
  });
  expect(await cardOf(gm).text()).toMatch("Finishes");
  await cardOf(gm, -2).press("Undo");
  expect(await dialogOf(gm).text()).toMatch(/depend on this one.*Finishes Field Kit/);
  await dialogOf(gm).press("Cancel");
  const hp = await gm.run(async () => {
    for (const value of [3, "", null]) await bench.actor("Ilse").update({ "system.hp.value": value });
    return bench.actor("Ilse").system.hp.value;
  });
  expect(hp).toBe(3);
});
