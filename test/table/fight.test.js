/** Terra Magia's attacks, from the roll to Apply. */
import { cardOf, cardsOf, dialogOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { matching } from "./support/matchers.js";
import { iconsOn, leave, target, toggleStatus } from "./support/playing.js";

test("a hit is three writes with its record first, and its Undo opens the row again", async ({ gm }) => {
  await gm.run(() => bench.byHand());
  await target(gm, "Kaede");
  await (await sheetOf(gm, "Goblin")).press(/^Scrap Shiv/);
  await dialogOf(gm).press("Raise Advantage");
  gm.dice("d20:12 d4:1 d6:5");
  await gm.confirm();
  expect(await cardOf(gm).text()).toMatch(
    /Glancing.*17 against 17 \(AR 2, AP 0\).*Takes 3 Stabbing.*5 → 3\s*VP 14 → 11/,
  );
  await gm.run(() => {
    bench.writes = [];
    for (const action of ["create", "update", "delete"])
      for (const kind of ["Actor", "Item", "ActiveEffect", "ChatMessage"])
        Hooks.on(action + kind, () => bench.writes.push(action + kind));
  });
  await cardOf(gm).press("Apply");
  expect(await cardOf(gm).text()).toMatch("Applied");
  expect(await gm.run(() => bench.writes)).toEqual(["updateChatMessage", "updateActor", "updateChatMessage"]);
  await cardOf(gm).press("Undo for Kaede");
  expect(await cardOf(gm).buttons()).toContain("Apply");
});

test("a blast on eight goblins is one card, whose rows reopen together", async ({ gm }) => {
  await gm.run(() => bench.byHand());
  await gm.run(async () => {
    for (let more = 0; more < 5; more++) await bench.place(bench.actor("Goblin"));
    bench.target(...bench.tokens("Goblin"));
  });
  const health = () => bench.tokens("Goblin").map(({ actor }) => actor.system.vp.value + actor.system.hp.value);
  await (await sheetOf(gm, "Zephyrine")).press(/^Flame Burst/);
  gm.dice(`d6:5,5 ${"d20:1 d4:1 d20:20 d4:4 ".repeat(4)}`);
  await gm.confirm();
  await cardOf(gm).press("All: Dodge");
  expect(await cardOf(gm).texts(".tm-target")).toEqual(Array(8).fill(matching(/Dodge \d+:/)));
  await cardOf(gm).press("Apply All");
  expect(await gm.run(health)).toEqual([0, 4, 0, 4, 0, 4, 0, 4]);
  expect(await iconsOn(gm, "Goblin")).toContain("Dead");
  expect(cardsOf(gm)).toHaveLength(2);
  await cardOf(gm).press("Undo for every target");
  expect(await gm.run(health)).toEqual(Array(8).fill(9));
  expect(await gm.run(() => bench.tokens("Goblin").map(({ actor }) => actor.effects.size))).toEqual(Array(8).fill(0));
  expect(await gm.run(() => bench.actor("Zephyrine").system.mp.value)).toBe(9);
});

test("selected goblins attack, defend and check together", async ({ gm }) => {
  await gm.run(() => bench.byHand());
  const uuid = await gm.run(() => {
    for (const token of bench.tokens("Goblin")) token.object.control({ releaseOthers: false });
    bench.target(...bench.tokens("Kaede"), ...bench.tokens("Ilse"));
    return bench.tokens("Goblin")[0].actor.uuid;
  });
  const sheet = await sheetOf(gm, uuid);
  gm.dice("d20:20 d6:1 d20:20 d6:2 d20:20 d6:3");
  await sheet.press(/^Scrap Shiv/, SHIFT);
  expect(await cardOf(gm).texts(".tm-target-line b:first-child")).toEqual(
    ["Kaede", "Ilse", "Kaede"].map((name) => `Goblin → ${name}`),
  );
  await cardOf(gm).press("Apply All");
  expect(await gm.run(() => ["Kaede", "Ilse"].map((name) => bench.actor(name).system.vp.value))).toEqual([10, 8]);
  await sheet.press(/^Sneak/, SHIFT);
  expect(await cardOf(gm).texts(".tm-score")).toHaveLength(3);
  await sheet.press("Roll Engagement");
  expect(await gm.run(() => game.combat?.combatants.filter(({ initiative }) => initiative).length)).toBe(3);
  expect(await cardOf(gm).text()).toMatch("Engagement");
});

test("damage to one unlinked goblin touches no other, whichever scene the GM views", async ({ gm }) => {
  const vp = await gm.run(async () => {
    const goblins = bench.tokens("Goblin");
    await bench.actor("Goblin").update({ "system.vp.base": 10 });
    await bench.tm.damage(goblins[2].actor, 4);
    await (await Scene.create({ name: "Elsewhere" })).view();
    await bench.tm.damage(goblins[1].actor, 1);
    return [...goblins.map(({ actor }) => actor), bench.actor("Goblin")].map(({ system }) => system.vp.value);
  });
  expect(vp).toEqual([10, 9, 6, 10]);
});

test("hits made at once each count, and spill from VP into HP", async ({ gm }) => {
  const pools = await gm.run(async () => {
    const actor = await Actor.create({ name: "A", type: "character", system: { hp: { base: 8 }, vp: { base: 5 } } });
    await Promise.all([2, 2, 3].map((amount) => bench.tm.damage(actor, amount)));
    return [actor.system.vp.value, actor.system.hp.value];
  });
  expect(pools).toEqual([0, 6]);
});

test("undo is whole, once, and keeps later changes", async ({ gm }) => {
  const story = await gm.run(async () => {
    const { tm, refusal } = bench;
    const actor = await Actor.create({
      name: "A",
      type: "character",
      system: { hp: { base: 8, value: 3 }, vp: { base: 0 } },
    });
    const told = [];
    const overkill = await tm.damage(actor, 50);
    await tm.undo(overkill);
    told.push(await refusal(tm.undo(overkill)), actor.system.hp.value);
    const first = await tm.damage(actor, 1);
    const second = await tm.damage(actor, 1);
    await tm.undo(first);
    told.push(actor.system.hp.value);
    await tm.damage(actor, 9);
    told.push(await refusal(tm.undo(second)));
    await bench.give(actor, "injuries", "Damaged Jaw");
    await tm.setLife(actor, "dying", { stage: 5 });
    bench.dice("d8:1");
    const healing = await tm.heal(actor, { hp: 1 });
    told.push(
      actor.items.map(({ name }) => name),
      [...actor.statuses],
    );
    await tm.undo(healing);
    return [...told, actor.items.map(({ name }) => name), [...actor.statuses]];
  });
  expect(story).toEqual([
    "This card is already undone.",
    3,
    2,
    "done",
    ["Damaged Jaw", "Damaged Eye"],
    [],
    ["Damaged Jaw"],
    ["dying", "prone", "stage5"],
  ]);
});

test("Engagement ties go to Swiftness, and pips obey Exhaustion, refill and bleed", async ({ gm }) => {
  await gm.run(async () => {
    await bench.actor("Kaede").update({ system: { ailments: { exhaustion: 5, bleeding: 2 } } });
    await bench.fight(...bench.tokens("Kaede"), ...bench.tokens("Tarun"));
    await game.combat.updateEmbeddedDocuments(
      "Combatant",
      game.combat.combatants.map(({ id }) => ({ _id: id, initiative: 12 })),
    );
    await game.combat.nextTurn();
  });
  expect(await gm.run(() => game.combat.turns.map(({ name }) => name))).toEqual(["Tarun", "Kaede"]);
  const sheet = await sheetOf(gm, "Kaede");
  expect(await sheet.texts(".tm-action")).toHaveLength(3);
  expect((await sheet.buttons()).filter((name) => name.startsWith("Spend: "))).toEqual(
    ["Major action", "Major action", "Reaction"].map((name) => `Spend: ${name}`),
  );
  await sheet.press(/^Arc Blade/, SHIFT);
  expect(await cardOf(gm).text()).toMatch(/Arc Blade.*HP 13 → 11.*Bleeding deals 2 direct damage/);
  expect(await sheet.texts(".tm-spent")).toHaveLength(1);
  await gm.run(() => game.combat.nextTurn().then(() => game.combat.nextTurn()));
  expect(await sheet.texts(".tm-spent")).toHaveLength(0);
});

test("two GMs who press the same Apply count once, and a player is offered none on a monster", async ({ gm, join }) => {
  await gm.run(() => bench.byHand());
  const [second, player] = [await join("gm2"), await join("player1")];
  await target(player, "Goblin");
  player.dice("d20:19 d8:1");
  await (await sheetOf(player, "Kaede")).press(/^Arc Blade/, SHIFT);
  expect(await cardOf(player).text()).toMatch("Hit");
  expect(String(await cardOf(player).buttons())).not.toMatch(/Apply|Dodge|Halve/);
  const id = await player.run(() => bench.last.id);
  expect(await cardOf(second).text()).toMatch("Hit");
  const answers = await Promise.all(
    [gm, second, player].map((seat) =>
      seat.run((card) => bench.refusal(bench.api.press(game.messages.get(card), "apply", "0")), id),
    ),
  );
  expect(answers).toEqual(["done", ...Array(2).fill("That has already been done, or is someone else's to do.")]);
  expect(
    await gm.run(() => [
      bench.tokens("Goblin")[0].actor.system.vp.value,
      bench.tokens("Goblin")[0].actor.system.hp.value,
    ]),
  ).toEqual([0, 5]);
});

test("two copies of one card read the same, and its button acts once", async ({ gm }) => {
  const [texts, vp] = await gm.run(async () => {
    bench.dice("d20:19 d6:2");
    await bench.tm.attack(bench.item("Goblin", "Scrap Shiv"), { targets: [bench.actor("Kaede")] });
    const copies = [await bench.last.renderHTML(), await bench.last.renderHTML()];
    const applied = new Promise((resolve) => Hooks.once("terra-magia.press", resolve));
    for (const copy of copies) copy.querySelector("[data-button=apply]").click();
    await applied;
    await bench.idle();
    return [copies.map(({ textContent }) => textContent), bench.actor("Kaede").system.vp.value];
  });
  expect([texts[0], vp, gm.notices]).toEqual([texts[1], 12, []]);
});

test("with no GM online a player acts on their own, and is told why the rest waits", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(async () => {
    for (const name of ["Ilse", "Tarun"]) await bench.tm.setLife(bench.actor(name), "dying");
  });
  await leave(gm);
  const answers = await player.run(async () => {
    const aid = (from, to) => (
      bench.dice("d20:20"),
      bench.refusal(bench.tm.firstAid(bench.actor(from), bench.actor(to)))
    );
    return [
      await aid("Kaede", "Ilse"),
      await aid("Tarun", "Tarun"),
      await aid("Kaede", "Tarun"),
      await bench.refusal(bench.tm.damage(bench.actor("Ilse"), 1)),
    ];
  });
  expect(answers).toEqual([
    "This needs a GM to be online.",
    "Nobody can give themselves first aid.",
    "done",
    "You do not own Ilse.",
  ]);
});

test("tokens reroll an attack, a damage die and a defence", async ({ gm }) => {
  await gm.run(async () => {
    await bench.tm.awardTokens([bench.actor("Kaede"), bench.actor("Tarun")], 2);
    bench.dice("d20:2 d8:1 d20:14 d8:8 d20:1 d4:1,1 d20:20");
    await bench.tm.attack(bench.item("Kaede", "Arc Blade"), { targets: [bench.actor("Tarun")] });
  });
  await cardOf(gm).press("Reroll (2)");
  await cardOf(gm).press("Reroll damage (1)");
  expect(await cardOf(gm).text()).toMatch(/20 Attack\s*11 Slashing.*Hit/);
  await cardOf(gm).press("Dodge", SHIFT);
  await cardOf(gm).press("Reroll (2)");
  expect(await cardOf(gm).text()).toMatch(/Miss.*Dodge 28/);
  expect(await gm.run(() => ["Kaede", "Tarun"].map((name) => bench.actor(name).system.tokens))).toEqual([0, 1]);
});

test("a blade's Bleeding is resisted, and energy is blocked only with a shield", async ({ gm }) => {
  await gm.run(async () => {
    await bench.item("Tarun", "Serrated Knife").update({ "system.severity": 6 });
    bench.dice("d20:19 d4:1 d20:12 d4:1,1");
    await bench.tm.attack(bench.item("Tarun", "Serrated Knife"), { targets: [bench.actor("Kaede")] });
  });
  await cardOf(gm).press("Apply");
  expect(await iconsOn(gm, "Kaede")).toEqual(["Bleeding"]);
  expect(await gm.run(() => bench.actor("Kaede").system.ailments.bleeding)).toBe(2);
  await gm.run(
    () => (
      bench.dice("d20:20"),
      bench.tm.attack(bench.item("Ilse", "Coil Pistol"), { targets: [bench.actor("Kaede"), bench.actor("Tarun")] })
    ),
  );
  expect(await cardOf(gm).texts(".tm-target [data-button=dodge]")).toHaveLength(2);
  expect(await cardOf(gm).texts(".tm-target [data-button=block]")).toHaveLength(1);

  await (await sheetOf(gm, "Ilse")).press("First aid");
  gm.dice("d20:15");
  await gm.confirm();
  expect(await iconsOn(gm, "Kaede")).toEqual([]);
  await toggleStatus(gm, "Ilse", "Fear");
  expect(await gm.run(() => bench.actor("Ilse").system.ailments.fear)).toBe(1);
});
