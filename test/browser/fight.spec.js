import { expect, press, SHIFT, test, type } from "./support/table.js";

const life = (name) => `${bench.actor(name).system.life.state} ${bench.actor(name).system.life.stage}`;

test("a whole fight by clicks: one character is saved with an injury, and another dies and is revived", async ({
  gm,
  join,
}) => {
  test.slow();
  const [one, two] = [await join("player1"), await join("player2")];
  await gm.select("Kaede");
  for (const name of ["Ilse", "Tarun", "Goblin"]) await gm.select(name, SHIFT);
  const tracker = await gm.sidebar("Combat");
  await press(tracker, "Add selected");
  await gm.dice("d20:10,5,4,20");
  await press(tracker, "Roll all");
  await expect(tracker.locator("li")).toHaveText([/Goblin\s*27/, /Kaede\s*17/, /Tarun\s*15/, /Ilse\s*12/]);
  await press(tracker, "Begin combat");
  const nextTurn = async (name) => {
    await press(await gm.sidebar("Combat"), "Next turn");
    await expect(tracker.locator("li.active")).toContainText(name);
    await gm.sidebar("Chat");
  };

  // The goblin's shiv is a hazard to both at once.
  await gm.sidebar("Chat");
  await gm.select("Goblin");
  for (const name of ["Kaede", "Tarun"]) await gm.target(name);
  await gm.onToken("Goblin", "Open Goblin");
  await gm.dice("d20:18 d6:6");
  await press(gm.page, /^Scrap Shiv/);
  await gm.confirm();
  await one.dice("d20:2 d4:1");
  await press(one.card.locator(".tm-target").first(), "Dodge", SHIFT);
  await expect(gm.card).toContainText(/Dodge 7: not enough, it needed \d+/);
  for (const index of [0, 1]) {
    await press(gm.card.locator(".tm-target").nth(index), "Adjust");
    await gm.fill({ "Add to the amount": 30 });
    await gm.confirm();
    await expect(gm.card.locator(".tm-target").nth(index)).toContainText("Takes 36");
  }
  await press(gm.card, "Apply All");
  await expect(two.card).toContainText(/Kaede.*Is dying at Stage 1.*Tarun.*Is dying at Stage 1/s);
  await expect(one.token("Kaede").getByAltText("Death Stage 1")).toBeVisible();

  const failTurn = async (name, stage) => {
    await nextTurn(name);
    await expect(one.card).toContainText(/Death check against 15: \d+/);
    await one.dice("d20:1 d4:1,1");
    await press(one.card, "Death check", SHIFT);
    await expect(one.card).toContainText(stage < 5 ? `Stage ${stage} → ${stage + 1}` : "Dies");
    if (stage === 5) return;
    await one.dice("d20:1 d4:1,1");
    await press(one.card, "Will yourself up");
    await one.confirm();
    await expect(one.card).toContainText(`Stage ${stage + 1} → ${stage + 2}`);
  };
  await failTurn("Kaede", 1);
  await failTurn("Tarun", 1);

  await nextTurn("Ilse");
  await two.onToken("Ilse", "Open Ilse");
  await press(two.page, "First aid");
  await two.fill({ "Who to help": "First aid for Kaede" });
  await two.dice("d20:15");
  await two.confirm();
  await expect(two.card).toContainText(/Kaede\s*Is stable/);
  await two.target("Kaede");
  await press(two.page, /^Mend Flesh/);
  await two.confirm();
  await gm.dice("d8:4");
  await press(one.card, "Apply");
  await expect(two.card).toContainText("Injury roll 4: Damaged Leg");
  await expect(two.page.locator(".tm-sheet .tm-spent")).toHaveCount(2);

  await nextTurn("Goblin");
  await nextTurn("Kaede");
  await failTurn("Tarun", 3);
  for (const name of ["Ilse", "Goblin", "Kaede"]) await nextTurn(name);
  await failTurn("Tarun", 5);
  await expect((await gm.sidebar("Combat")).locator("li.defeated")).toContainText("Tarun");

  await gm.onToken("Tarun", "Open Tarun");
  await press(gm.page, "Revive");
  await gm.fill({ "VP from Kaede": 3, "MP from Ilse": 1 });
  await expect(gm.dialog.getByRole("alert")).toContainText("add up to 5, not 4");
  await gm.fill({ "MP from Ilse": 2 });
  await gm.dice("d20:9");
  await gm.confirm();
  await expect(one.card).toContainText(/Is revived.*age moves ten years.*Age 24 → 34/s);
  await expect(tracker.locator("li.defeated")).toHaveCount(0);
  expect(
    await one.run(() => [
      bench.actor("Tarun").system.hp.value,
      bench.actor("Kaede").system.vp.max,
      bench.actor("Ilse").system.mp.max,
      bench.actor("Kaede").itemTypes.injury.length,
    ]),
  ).toEqual([1, 11, 6, 1]);
});

test("one hit is three clicks, and three writes with its record first", async ({ gm }) => {
  await gm.target("Kaede");
  await gm.dice("d20:12 d6:5");
  await press(await gm.sheet("Goblin"), /^Scrap Shiv/);
  await press(gm.dialog, "Raise Advantage");
  await gm.dice("d20:12 d4:1 d6:5");
  await gm.confirm();
  await expect(gm.card).toContainText(/Glancing.*17 against 17 \(AR 2, AP 0\).*Takes 3 Stabbing\s*VP 14 → 11/s);
  await gm.run(() => {
    window.writes = [];
    for (const action of ["create", "update", "delete"])
      for (const kind of ["Actor", "Item", "ActiveEffect", "ChatMessage"])
        Hooks.on(action + kind, () => window.writes.push(action + kind));
  });
  await press(gm.card, "Apply");
  await expect(gm.card).toContainText("Applied");
  expect(await gm.run(() => window.writes)).toEqual(["updateChatMessage", "updateActor", "updateChatMessage"]);
  await press(gm.card, "Undo for Kaede");
  await expect(gm.card.getByRole("button", { name: "Apply" })).toBeVisible();
});

test("a blast on eight goblins is one card, whose rows reopen together", async ({ gm }) => {
  await gm.run(async () => {
    for (let more = 0; more < 5; more++) await bench.place(bench.actor("Goblin"));
    bench.target(...bench.tokens("Goblin"));
  });
  const health = () => bench.tokens("Goblin").map(({ actor }) => actor.system.vp.value + actor.system.hp.value);
  await press(await gm.sheet("Zephyrine"), /^Flame Burst/);
  await gm.dice(`d6:5,5 ${"d20:1 d4:1 d20:20 d4:4 ".repeat(4)}`);
  await gm.confirm();
  await press(gm.card, "All: Dodge");
  await expect(gm.card.getByText(/Dodge \d+:/)).toHaveCount(8);
  const height = () => gm.run(() => bench.idle()).then(() => gm.card.evaluate((card) => card.offsetHeight));
  await gm.card.locator(".tm-unfold > summary").click();
  expect(await height()).toBeLessThanOrEqual(520);
  await expect(gm.card.locator(".tm-target").getByRole("button")).toHaveCount(8);
  await press(gm.card, "Apply All");
  await gm.sees(health).toEqual([0, 4, 0, 4, 0, 4, 0, 4]);
  expect(await height()).toBeLessThanOrEqual(520);
  await expect(gm.cards).toHaveCount(2);
  await press(gm.card, "Undo for every target");
  await gm.sees(health).toEqual(Array(8).fill(9));
  await expect(gm.page.getByAltText("Dead")).toHaveCount(0);
  expect(await gm.run(() => bench.actor("Zephyrine").system.mp.value)).toBe(9);
});

test("selected goblins attack, defend and check together", async ({ gm }) => {
  const uuid = await gm.run(() => {
    for (const token of bench.tokens("Goblin")) token.object.control({ releaseOthers: false });
    bench.target(...bench.tokens("Kaede"), ...bench.tokens("Ilse"));
    return bench.tokens("Goblin")[0].actor.uuid;
  });
  const sheet = await gm.sheet(uuid);
  await gm.dice("d20:20 d6:1 d20:20 d6:2 d20:20 d6:3");
  await press(sheet, /^Scrap Shiv/, SHIFT);
  await expect(gm.card.locator(".tm-target-line b:first-child")).toHaveText(
    ["Kaede", "Ilse", "Kaede"].map((name) => `Goblin → ${name}`),
  );
  await press(gm.card, "Apply All");
  await gm.sees(() => ["Kaede", "Ilse"].map((name) => bench.actor(name).system.vp.value)).toEqual([10, 8]);
  await press(sheet, /^Sneak/, SHIFT);
  await expect(gm.card.locator(".tm-score")).toHaveCount(3);
  await press(sheet, "Roll Engagement");
  await gm.sees(() => game.combat?.combatants.filter(({ initiative }) => initiative).length).toBe(3);
  await expect(gm.card).toContainText("Engagement");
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

test("0 HP is the same by card, sheet, token bar and plain update, with one icon and one card for three users", async ({
  gm,
  join,
}) => {
  await gm.run(() =>
    bench
      .actor("Kaede")
      .update({ "ownership.default": 3 })
      .then(() => {}),
  );
  const [player] = [await join("player1"), await join("player2")];
  const sheet = await player.sheet("Kaede");
  const ways = [
    () => player.run(() => bench.tm.damage(bench.actor("Kaede"), 99).then(() => {})),
    () => type(sheet.getByLabel("HP", { exact: true }), "0"),
    () => type(player.token("Kaede").getByLabel("Kaede hp"), "-13"),
    () =>
      player.run(() =>
        bench
          .actor("Kaede")
          .update({ "system.hp.value": 0 })
          .then(() => {}),
      ),
  ];
  const snapshot = () => ({
    ...bench.actor("Kaede").system.life,
    vp: bench.actor("Kaede").system.vp.value,
    icons: bench.actor("Kaede").effects.map(({ name }) => name),
  });
  for (const [index, way] of ways.entries()) {
    await way();
    await expect(gm.cards).toHaveCount(index + 2);
    await gm
      .sees(snapshot)
      .toMatchObject({ state: "dying", stage: 1, drops: 1, vp: 0, icons: ["Dying", "Death Stage 1"] });
    await press(gm.card, "Undo");
    await expect(player.card).toContainText("Undone");
    await gm.sees(snapshot).toMatchObject({ state: "alive", drops: 0, vp: 14, icons: [] });
  }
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

test("a plain update that brings HP back rolls the injury, and does not raise the dead", async ({ gm }) => {
  await gm.run(async () => {
    await bench.tm.setLife(bench.actor("Kaede"), "dying", { stage: 3 });
    await bench.tm.setLife(bench.actor("Ilse"), "dead");
    bench.dice("d8:3");
    for (const name of ["Kaede", "Ilse"]) await bench.actor(name).update({ "system.hp.value": 2 });
  });
  await expect(gm.card).toContainText("Damaged Torso");
  await press(gm.card, "Swap injury");
  await gm.fill({ "In place of Damaged Torso": "Phobia" });
  await gm.confirm();
  await gm
    .sees(() => [bench.actor("Kaede").itemTypes.injury.map(({ name }) => name), bench.actor("Ilse").system.hp.value])
    .toEqual([["Phobia"], 0]);
});

test("stepping the tracker back and forward fires nothing twice, with two GMs", async ({ gm, join }) => {
  const second = await join("gm2");
  await gm.run(async () => {
    await bench.tm.setLife(bench.actor("Ilse"), "dying");
    await bench.tm.setLife(bench.actor("Kaede"), "borrowed");
    await bench.fight(...bench.tokens("Kaede"), ...bench.tokens("Ilse"));
  });
  await second.run(() => game.combat.nextTurn().then(() => {}));
  await expect(gm.card).toContainText("Dying, Stage 1");
  await gm.run(async () => {
    bench.dice("d20:1 d4:1");
    await bench.tm.deathCheck(bench.actor("Ilse"));
    await game.combat.previousTurn();
    await game.combat.nextTurn();
  });
  expect(await gm.run(() => bench.refusal(bench.tm.deathCheck(bench.actor("Ilse"))))).toContain(
    "No death check is due",
  );
  expect(
    await gm.run(() => [
      bench.actor("Kaede").system.life.rounds,
      bench.actor("Ilse").system.life.stage,
      game.messages.filter(({ type: kind }) => kind === "dying").length,
    ]),
  ).toEqual([1, 2, 1]);
});

test("borrowed vigor kills at the end of the tenth turn, and outside combat the GM is asked", async ({ gm }) => {
  await gm.run(async () => {
    for (const name of ["Kaede", "Ilse"]) await bench.tm.setLife(bench.actor(name), "borrowed");
    await bench.fight(...bench.tokens("Kaede"));
  });
  for (let turn = 1; turn <= 10; turn++) {
    expect(await gm.run(life, "Kaede")).toBe("borrowed 1");
    await gm.run(() => game.combat.nextTurn().then(() => {}));
    await expect(gm.page.locator("#chat")).toContainText(`round ${turn} of 10`);
  }
  await gm.sees(life, "Kaede").toBe("dead 0");
  await press(gm.page, "Who dies?", SHIFT);
  await gm.sees(life, "Ilse").toBe("dead 0");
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
  const sheet = await gm.sheet("Kaede");
  await expect(sheet.locator(".tm-action")).toHaveCount(3);
  await expect(sheet.getByLabel("Spend: Major action")).toHaveCount(2);
  await expect(sheet.getByLabel("Spend: Reaction")).toHaveCount(1);
  await press(sheet, /^Arc Blade/, SHIFT);
  await expect(gm.card).toContainText(/Arc Blade.*Bleeding deals 2 direct damage\s*HP 13 → 11/s);
  await expect(sheet.locator(".tm-spent")).toHaveCount(1);
  await gm.run(() =>
    game.combat
      .nextTurn()
      .then(() => game.combat.nextTurn())
      .then(() => {}),
  );
  await expect(sheet.locator(".tm-spent")).toHaveCount(0);
});

test("two GMs who press the same Apply count once, and a player is offered none on a monster", async ({ gm, join }) => {
  const [second, player] = [await join("gm2"), await join("player1")];
  await player.target("Goblin");
  await player.dice("d20:19 d8:1");
  await press(await player.sheet("Kaede"), /^Arc Blade/, SHIFT);
  await expect(player.card).toContainText("Hit");
  await expect(player.card.getByRole("button", { name: /Apply|Dodge|Halve/ })).toHaveCount(0);
  const id = await player.run(() => bench.last.id);
  await expect(second.card).toContainText("Hit");
  const answers = await Promise.all(
    [gm, second, player].map((seat) =>
      seat.run((card) => bench.refusal(bench.api.press(game.messages.get(card), "apply", "0")), id),
    ),
  );
  expect(answers.filter((answer) => answer === "done")).toHaveLength(1);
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
    return [copies.map(({ textContent }) => textContent), bench.actor("Kaede").system.vp.value];
  });
  expect([texts[0], vp]).toEqual([texts[1], 12]);
});

test("with no GM online a player acts on their own, and is told why the rest waits", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(async () => {
    for (const name of ["Ilse", "Tarun"]) await bench.tm.setLife(bench.actor(name), "dying");
  });
  await gm.page.close();
  await player.sees(() => game.users.activeGM).toBe(null);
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

test("a Terra Token's reroll replaces a death, once, and costs 2 after a failure", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(async () => {
    await bench.tm.awardTokens(bench.actor("Kaede"), 7);
    await bench.tm.setLife(bench.actor("Kaede"), "dying", { stage: 5 });
  });
  await player.dice("d20:1 d4:1,1 d20:10");
  const sheet = await player.sheet("Kaede");
  await press(sheet, "Death check", SHIFT);
  await expect(player.card).toContainText("Dies");
  await press(player.card, "Reroll (2)");
  await expect(player.card).toContainText(/17\s*Success.*Holds at Stage 5/s);
  await expect(player.card.getByRole("button", { name: /Reroll/ })).toHaveCount(0);
  await player.dice("d4:4");
  await press(player.card, "Advantage (3)");
  await expect(player.card).toContainText(/21\s*Success/);
  await gm.dice("d8:8");
  await press(sheet, "Get up (3)");
  await player
    .sees(() => [
      bench.actor("Kaede").system.hp.value,
      bench.actor("Kaede").system.tokens,
      bench.actor("Kaede").effects.size,
    ])
    .toEqual([1, 0, 0]);
});

test("tokens reroll an attack, a damage die and a defence", async ({ gm }) => {
  await gm.run(async () => {
    await bench.tm.awardTokens([bench.actor("Kaede"), bench.actor("Tarun")], 2);
    bench.dice("d20:2 d8:1 d20:14 d8:8 d20:1 d4:1,1 d20:20");
    await bench.tm.attack(bench.item("Kaede", "Arc Blade"), { targets: [bench.actor("Tarun")] });
  });
  await press(gm.card, "Reroll (2)");
  await press(gm.card, "Reroll damage (1)");
  await expect(gm.card).toContainText(/20 Attack\s*11 Slashing.*Hit/s);
  await press(gm.card, "Dodge", SHIFT);
  await press(gm.card, "Reroll (2)");
  await expect(gm.card).toContainText(/Miss.*Dodge 28/s);
  expect(await gm.run(() => ["Kaede", "Tarun"].map((name) => bench.actor(name).system.tokens))).toEqual([0, 1]);
});

test("a blade's Bleeding is resisted, and energy is blocked only with a shield", async ({ gm }) => {
  await gm.run(async () => {
    await bench.item("Tarun", "Serrated Knife").update({ "system.severity": 6 });
    bench.dice("d20:19 d4:1 d20:12 d4:1,1");
    await bench.tm.attack(bench.item("Tarun", "Serrated Knife"), { targets: [bench.actor("Kaede")] });
  });
  await press(gm.card, "Apply");
  await expect(gm.token("Kaede").getByAltText("Bleeding")).toBeVisible();
  expect(await gm.run(() => bench.actor("Kaede").system.ailments.bleeding)).toBe(2);
  await gm.run(
    () => (
      bench.dice("d20:20"),
      bench.tm.attack(bench.item("Ilse", "Coil Pistol"), { targets: [bench.actor("Kaede"), bench.actor("Tarun")] })
    ),
  );
  await expect(gm.card.locator(".tm-target [data-button=dodge]")).toHaveCount(2);
  await expect(gm.card.locator(".tm-target [data-button=block]")).toHaveCount(1);

  await press(await gm.sheet("Ilse"), "First aid");
  await gm.dice("d20:15");
  await gm.confirm();
  await expect(gm.token("Kaede").getByAltText("Bleeding")).toHaveCount(0);
  await gm.onToken("Ilse", "Statuses of Ilse");
  await press(gm.page, "Fear");
  await gm.sees(() => bench.actor("Ilse").system.ailments.fear).toBe(1);
});

test("the eye, the arm, the jaw, the organ and the Phobia do their work", async ({ gm }) => {
  await gm.run(async () => {
    for (const name of ["Damaged Eye", "Damaged Arm", "Damaged Jaw", "Organ Damage", "Phobia"])
      await bench.give(bench.actor("Kaede"), "injuries", name);
    bench.target(...bench.tokens("Kaede"), ...bench.tokens("Tarun"));
  });
  await press(await gm.sheet("Ilse"), /^Coil Pistol/);
  await gm.fill({ "Kaede: Damaged Eye": true });
  await gm.dice("d20:11 d4:4 d6:1");
  await gm.confirm();
  await expect(gm.card.locator(".tm-target")).toContainText([/Hit.*18 against 16/s, /Miss.*14 against 15/s]);

  const sheet = await gm.sheet("Kaede");
  await expect(sheet).toContainText("Speaking clearly");
  await gm.dice("d20:1");
  await press(sheet, /^Phobia/, SHIFT);
  await expect(gm.card).toContainText("Fear 0 → 3");
  expect(
    await gm.run(async () => (await bench.tm.afflict(bench.actor("Kaede"), "bleeding", 3, { resist: true })).formula),
  ).toBe("1d20 + 5 + 1d4");
  await press(sheet, "Inventory");
  await press(sheet, "Equipped: Breaching Maul");
  await expect(gm.notice).toContainText("needs two hands");
  await gm.run(() =>
    bench
      .item("Kaede", "Damaged Arm")
      .update({ "system.prosthetic": true })
      .then(() => {}),
  );
  await press(sheet, "Equipped: Breaching Maul");
  await expect(sheet.getByLabel("Equipped: Breaching Maul")).toHaveAttribute("aria-pressed", "true");
});

test("surgery, the Stem Chamber and therapy each remove one injury, for what they cost", async ({ gm, join }) => {
  const player = await join("player2");
  await gm.run(async () => {
    for (const name of ["Damaged Eye", "Damaged Arm", "Phobia"])
      await bench.give(bench.actor("Kaede"), "injuries", name);
    await bench.actor("Kaede").update({ system: { gold: 19_999, hp: { value: 2 }, ailments: { bleeding: 3 } } });
  });
  await press(await player.sheet("Ilse"), "Treat");
  await player.dice("d20:20");
  await player.confirm();
  await expect(player.card).toContainText("Is cured of Damaged Eye");
  const told = await gm.run(async () => {
    const treat = (name, method) => bench.refusal(bench.tm.treat(bench.item("Kaede", name), method));
    const answers = [
      await treat("Phobia", "chamber"),
      await treat("Damaged Arm", "surgery"),
      await treat("Damaged Arm", "chamber"),
      await treat("Phobia", "therapy"),
    ];
    const { gold, hp, ailments } = bench.actor("Kaede").system;
    return [...answers, gold, hp.value, ailments.bleeding];
  });
  expect(told).toEqual([
    expect.stringContaining("Only therapy"),
    expect.stringContaining("someone else"),
    "done",
    expect.stringContaining("9,999 of the 10,000"),
    9999,
    13,
    0,
  ]);
});

test("revival is refused when late, short or not one's own to pay, and agrees with its table", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(() => bench.tm.setLife(bench.actor("Tarun"), "dead").then(() => {}));
  expect(
    await player.run(() =>
      bench.refusal(bench.tm.revive(bench.actor("Tarun"), { donors: [{ actor: bench.actor("Ilse"), mp: 5 }] })),
    ),
  ).toBe("You do not own Ilse.");
  const { short, rows, late, perks } = await gm.run(async () => {
    const [dead, payer] = [bench.actor("Tarun"), bench.actor("Kaede")];
    const told = { short: await bench.refusal(bench.tm.revive(dead, { payer })), rows: [], perks: [] };
    await payer.update({ "system.gold": 100_000 });
    const table = await bench.fromPack("tables", "Revival (d20)");
    for (let face = 1; face <= 20; face++) {
      bench.dice(`d20:${face}`);
      const card = await bench.tm.revive(dead, { payer });
      told.rows.push(
        (await card.renderHTML()).textContent.includes(
          `${face}: ${table.getResultsForRoll(face)[0].name.toLowerCase()}`,
        ),
      );
      if (dead.items.getName("Alteration")) told.perks.push(face);
      await bench.tm.undo(card);
    }
    await game.time.advance(12 * 86_400 + 1);
    return { ...told, late: await bench.refusal(bench.tm.revive(dead, { payer })) };
  });
  expect([short, rows, perks, late]).toEqual([
    expect.stringContaining("400 of the 100,000"),
    Array(20).fill(true),
    [5, 6, 7, 8],
    expect.stringContaining("too late"),
  ]);
});

test("the injury roll agrees with its table", async ({ gm }) => {
  const pairs = await gm.run(async () => {
    const [actor, table] = [bench.actor("Kaede"), await bench.fromPack("tables", "Injuries (d8)")];
    await bench.tm.setLife(actor, "dying", { stage: 3 });
    const found = [];
    for (let face = 1; face <= 8; face++) {
      bench.dice(`d8:${face}`);
      const card = await bench.tm.heal(actor, { hp: 1 });
      found.push([
        actor.itemTypes.injury[0]?.system.key,
        (await fromUuid(table.getResultsForRoll(face)[0].documentUuid ?? ""))?.system.key,
      ]);
      await bench.tm.undo(card);
    }
    return found;
  });
  expect(pairs).toEqual(["eye", "jaw", "torso", "leg", "arm", "organ", "phobia", undefined].map((key) => [key, key]));
});
