import { readFileSync } from "node:fs";
import { expect, press, SHIFT, test } from "./support/table.js";

const effectsOn = (name) => bench.actor(name).itemTypes.effect.map(({ name, system }) => `${name} ${system.severity}`);

/** Makes a document with the sidebar's button, and resolves to its open sheet. */
async function create(gm, tab, name, type) {
  await press(await gm.sidebar(tab), `Create ${tab.slice(0, -1)}`);
  await gm.fill(
    { Name: name, Type: type },
    gm.page.locator(".application", { has: gm.page.locator("select[name=type]") }),
  );
  await gm.page.keyboard.press("Enter");
  return gm.page.locator(".tm-sheet").last();
}

/** Types into a sheet, whose fields save as they are left. */
async function fillIn(gm, sheet, answers) {
  for (const [label, value] of Object.entries(answers)) {
    await gm.fill({ [label]: value }, sheet);
    await gm.run(() => (document.activeElement.blur(), bench.settled()));
  }
}

async function nextTurn(gm) {
  await press(await gm.sidebar("Combat"), "Next turn");
  await gm.run(() => bench.idle());
  await gm.sidebar("Chat");
}

test("a GM makes a condition and a boss whose bite gives it, and it ticks, is shaken off, and is undone", async ({
  gm,
  join,
}) => {
  test.slow();
  const player = await join("player1");
  const venom = await create(gm, "Items", "Envenomed", "Effect");
  await press(venom, "Add a modifier");
  await press(venom, "Add damage or healing");
  await fillIn(gm, venom, { Lasts: "Rounds", "How many": 5, By: -1, "On stat": "Power", Amount: 2 });
  await fillIn(gm, venom.locator("[data-node=check]"), { Skill: "Stamina" });
  await expect(venom).toContainText("−1 d4, Power. As each turn starts, 2 damage. Stamina 15 ends it. Lasts 5 rounds.");
  await gm.closeAll();

  const boss = await create(gm, "Actors", "Vault Wyrm", "NPC");
  await fillIn(gm, boss, { Swiftness: 30, Size: "Large", "Extra major actions": 1 });
  await press(boss, "Inventory");
  await press(boss, "Add: Weapon");
  const bite = gm.page.locator(".tm-item-sheet");
  await press(bite, "Give an effect");
  await fillIn(gm, bite, { Name: "Bite", Damage: "1d1 + 1d1[fire]", "Damage type": "Stabbing", Effect: "Envenomed" });
  await gm.closeAll();
  await press(await gm.sidebar("Actors"), "Place a token of Vault Wyrm");
  await gm.select("Vault Wyrm (1)");
  await gm.select("Kaede", SHIFT);
  const tracker = await gm.sidebar("Combat");
  await press(tracker, "Add selected");
  await gm.dice("d20:20,20");
  await press(tracker, "Roll all");
  await press(tracker, "Begin combat");
  await gm.sidebar("Chat");

  await gm.target("Kaede");
  await gm.onToken("Vault Wyrm (1)", "Open Vault Wyrm (1)");
  await press(gm.page.locator(".tm-actor-sheet"), "Play");
  await gm.dice("d20:20");
  await press(gm.page.locator(".tm-actor-sheet"), /^Bite/, SHIFT);
  await gm.closeAll();
  await expect(player.card).toContainText(/Envenomed.*1 Stabbing.*1 Fire/s);
  await press(player.card, "Apply");
  await expect(player.token("Kaede").getByAltText("Envenomed")).toBeVisible();
  const sheet = await player.sheet("Kaede");
  await expect(sheet.locator(".tm-trouble")).toContainText("5 rounds left");
  const vp = () => bench.actor("Kaede").system.vp.value;

  await nextTurn(gm);
  await player.sees(vp).toBe(10);
  await nextTurn(gm);
  await player.dice("d20:1 d4:1,1");
  await press(player.card, "Shake off Envenomed", SHIFT);
  await expect(player.card).toContainText("Envenomed stays");
  await press(sheet, /^Envenomed/);
  await expect(player.notice).toContainText("has been tried this turn");

  await nextTurn(gm);
  await player.sees(vp).toBe(8);
  await nextTurn(gm);
  await player.dice("d20:20");
  await press(player.card, "Shake off Envenomed", SHIFT);
  await expect(player.card).toContainText("Envenomed ends");
  await expect(player.token("Kaede").getByAltText("Envenomed")).toBeHidden();

  await press(gm.card, "Undo");
  await expect(sheet.locator(".tm-trouble")).toContainText("3 rounds left");
  await nextTurn(gm);
  await player.sees(vp).toBe(6);
  await press(gm.card, "Undo");
  await player.sees(vp).toBe(8);
});

test("a journal springs a trap on the party, awards gold, and tells the GM why a link is broken", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  const content =
    "<p>[[/damage 2d6 fire dodge 15 half burning 2]] [[/attack +6 1d8 stabbing]] [[/award 202 gold]] [[/effect soggy]]</p>";
  await gm.run(
    (text) =>
      JournalEntry.create({
        name: "Vault",
        ownership: { default: 2 },
        pages: [{ name: "Hall", text: { content: text } }],
      }),
    content,
  );
  const open = async (seat) => {
    await press(await seat.sidebar("Journal"), "Vault");
    await seat.sidebar("Chat");
    return seat.page.locator(".tm-journal");
  };
  const [journal, handout] = [await open(gm), await open(player)];
  await expect(journal).toContainText('There is no effect called "soggy"');
  await expect(handout).not.toContainText("There is no effect");

  await gm.dice("d6:4,4 d20:20 d4:1");
  await press(journal, "2d6 Fire, Burning 2, Dodge 15 for half");
  await expect(gm.card.locator(".tm-target")).toHaveCount(4);
  await gm.run(() => bench.api.press(bench.last, "apply", 1));
  await gm.run(() => void (CONFIG.Dice.randomUniform = () => 0.999));
  await press(gm.card, "Apply All");
  await gm.sees(effectsOn, "Ilse").toEqual(["Burning 2"]);
  expect(await gm.run(effectsOn, "Kaede")).toEqual(["Burning 1"]);
  expect(await gm.run(() => ["Kaede", "Ilse"].map((name) => bench.actor(name).system.vp.value))).toEqual([10, 2]);

  await gm.dice("d20:10");
  await press(journal, "+6 to hit, 1d8 Stabbing");
  await expect(gm.card.locator(".tm-verdict")).toHaveText(["Glancing", "Miss", "Glancing", "Hit"]);

  await press(handout, "202 Gold to share");
  await expect(player.notice).toContainText("GM");
  await press(journal, "202 Gold to share", SHIFT);
  await gm.sees(() => bench.actor("Kaede").system.gold).toBe(450);
});

for (const core of [13, 14])
  test(`v${core}: an effect is dropped, toggled and given again, counts once, and ends by the clock on a card that undoes`, async ({
    join,
  }) => {
    const gm = await join("gm", `core=${core}`);
    const uuid = await gm.run(async () => {
      const system = { modifiers: [{ kind: "dice", value: 1, stat: "power" }], duration: { value: 3, unit: "rounds" } };
      return (await Item.create({ name: "Might", type: "effect", system })).uuid;
    });
    const formula = () => bench.tm.check(bench.actor("Ilse"), { stat: "power" }).then((roll) => roll.formula);
    await gm.drop(uuid, await gm.sheet("Ilse"));
    await expect(gm.card).toContainText("Gains Might");
    await gm.closeAll();
    await gm.run(() => game.time.advance(12).then(bench.idle));
    await gm.drop(uuid, gm.token("Ilse"));
    await expect(gm.card).toContainText("Might starts over");
    await gm.run(() => game.time.advance(12).then(bench.idle));
    expect(await gm.run(formula)).toBe("1d20 + 2 + 1d4");
    expect(await gm.run(() => bench.actor("Ilse").effects.map(({ name }) => name))).toEqual(["Might"]);

    await gm.run(() => game.time.advance(6).then(bench.idle));
    await expect(gm.cards.filter({ hasText: "Might ends" })).toHaveCount(1);
    expect(await gm.run(() => bench.actor("Ilse").effects.size)).toBe(0);
    await press(gm.card, "Undo");
    await gm.sees(effectsOn, "Ilse").toEqual(["Might 1"]);
    expect(await gm.run(formula)).toBe("1d20 + 2 + 1d4");

    for (const wanted of [["Might 1", "Stunned 1"], ["Might 1"]]) {
      await gm.onToken("Ilse", "Statuses of Ilse");
      await press(gm.page.locator("#context-menu"), "Stunned");
      await gm.sees(effectsOn, "Ilse").toEqual(wanted);
    }
  });

test("a one-off from the party window lasts until a rest, and severities add up through their tiers", async ({
  gm,
}) => {
  await gm.run(() => bench.api.useTool("party"));
  await press(gm.page.locator(".tm-party"), "Give an effect");
  await gm.fill({ Changes: "AR", By: 2, Lasts: "Until a rest", Ilse: false });
  await gm.confirm();
  await gm.sees(() => ["Kaede", "Ilse"].map((name) => bench.actor(name).system.ar.total)).toEqual([4, 1]);
  const seen = await gm.run(async () => {
    const kaede = bench.actor("Kaede");
    const corroded = await bench.fromPack("conditions", "Corroded");
    const armor = [];
    for (const severity of [2, 1, -2])
      await bench.api.applyEffect(kaede, corroded, { severity }).then(() => armor.push(kaede.system.ar.total));
    await bench.tm.rest(kaede, "quick");
    const prone = await bench.fromPack("conditions", "Prone");
    return [armor, kaede.system.ar.total, await bench.refusal(bench.api.applyEffect(kaede, prone, { severity: 2 }))];
  });
  expect(seen).toEqual([[3, 2, 3], 2, "Prone has no severity."]);
});

test("a boss has two turns, recharges its breath on a die, resists one of two types, and runs out of ammunition", async ({
  gm,
}) => {
  const seen = await gm.run(async () => {
    const { tm, item, idle, refusal } = bench;
    const items = [
      { name: "Breath", type: "spell", system: { damage: "1", recharge: { kind: "die", value: 5 } } },
      { name: "Spines", type: "weapon", system: { ammunition: "spine", equipped: true } },
      { name: "Spine", type: "gear" },
    ];
    const system = { turns: 2, hp: { base: 40 }, vp: { base: 0 }, resistances: [{ kind: "resist", type: "fire" }] };
    const token = await bench.place(await Actor.create({ name: "Wyrm", type: "npc", system, items }));
    const wyrm = token.actor;
    await bench.fight(token, ...bench.tokens("Kaede"));
    await idle();
    const order = game.combat.turns.map(({ name }) => name);
    const breathe = () => refusal(tm.use(item(wyrm, "Breath"), { targets: [] }));
    const breaths = [await breathe(), await breathe()];
    for (const face of [4, 5]) {
      bench.dice(`d6:${face}`);
      await game.combat.nextRound().then(idle);
      breaths.push(await breathe());
    }
    const shoot = () => refusal(tm.attack(item(wyrm, "Spines"), { targets: [] }));
    const shots = [await shoot(), await shoot()];
    const trap = await Item.create({
      name: "Vent",
      type: "trap",
      system: { damage: "3 + 5[fire]", damageType: "crushing" },
    });
    await bench.api.press(await tm.use(trap, { targets: [token] }), "apply");
    return { order, breaths, shots, hp: wyrm.system.hp.value };
  });
  const spent = "Breath has not recharged yet.";
  expect(seen).toEqual({
    order: ["Wyrm", "Kaede", "Wyrm"],
    breaths: ["done", spent, spent, "done"],
    shots: ["done", "Spines needs spine, and there is none left."],
    hp: 34,
  });
});

test("a player's summon joins the fight under their control, and leaves with its spell", async ({ gm, join }) => {
  const player = await join("player2");
  await gm.run(async () => {
    await bench.give(bench.actor("Zephyrine"), "examples", "Call Drone");
    await bench.fight(...bench.tokens("Zephyrine"), bench.tokens("Goblin")[0]);
  });
  const sheet = await player.sheet("Zephyrine");
  await press(sheet, /^Call Drone/, SHIFT);
  const order = () => game.combat.turns.map(({ name }) => name);
  await player.sees(order).toEqual(["Zephyrine", "Sentry Drone", "Goblin"]);
  const drone = await player.run(async () => {
    const [{ actor, disposition }] = bench.tokens("Sentry Drone");
    return [
      actor.isOwner,
      disposition,
      await bench.refusal(bench.tm.attack(actor.itemTypes.weapon[0], { targets: [] })),
    ];
  });
  expect(drone).toEqual([true, 1, "done"]);
  await sheet.getByRole("button", { name: "End: Call Drone" }).first().click();
  await player.sees(order).toEqual(["Zephyrine", "Goblin"]);
  await press(gm.card, "Undo");
  await player.sees(order).toEqual(["Zephyrine", "Sentry Drone", "Goblin"]);
});

test("a companion is linked, is its keeper's player's, and can be ridden", async ({ gm, join }) => {
  const player = await join("player1");
  const uuid = await gm.run(
    async () => (await Actor.create({ name: "Strider", type: "npc", system: { speed: { base: 14 } } })).uuid,
  );
  await gm.drop(uuid, await gm.sheet("Kaede"));
  const sheet = await player.sheet("Kaede");
  await press(sheet, "Ride: Strider");
  await player.sees(() => bench.actor("Kaede").system.speed.total).toBe(14);
  await press(sheet, /^Strider/);
  await expect(player.page.locator(".tm-compact").getByRole("button", { name: "Done" })).toBeVisible();
});

test("Titan Mage: a check resists Infect, Family Tree counts turns, the dead rise, and a GM's effect changes defense", async ({
  gm,
}) => {
  await gm.play("titanMage");
  const seen = await gm.run(async () => {
    const { titan, item, api, idle } = bench;
    const make = async (magic, spell) => {
      const actor = await Actor.create({
        name: magic,
        type: "titanCharacter",
        system: { class: "scholar", magic, level: 6, souls: 3, stats: { presence: { value: 4 } } },
      });
      await bench.give(actor, "titan-spells", spell);
      return bench.place(actor);
    };
    const [caller, harvester] = [await make("caller", "Family Tree"), await make("harvester", "Reanimate")];
    await bench.enter("titan-foes", "Rotting Zombie");
    const [zombie] = bench.tokens("Rotting Zombie");
    await bench.fight(caller, zombie, harvester);
    const seen = { exhausted: [], grappled: [] };
    for (const face of [5, 4]) {
      const card = await titan.use(item(zombie.actor, "Infect"), { targets: [caller] });
      bench.dice(`d12:${face}`);
      await api.press(card, "apply");
      seen.exhausted.push(caller.actor.system.conditions.exhausted);
    }
    await api.press(await titan.use(item(caller.actor, "Family Tree"), { targets: [zombie] }), "apply");
    for (let round = 0; round < 2; round++) {
      await game.combat.nextRound().then(idle);
      seen.grappled.push(zombie.actor.system.conditions.grappled);
    }
    seen.exhausted.push(caller.actor.system.conditions.exhausted);
    await titan.setLife(zombie.actor, "dead");
    await titan.use(item(harvester.actor, "Reanimate"), { targets: [zombie], extraSouls: 1 }).then(idle);
    const { actor: risen } = game.combat.turns.at(-1);
    seen.risen = [risen.token.name, risen.system.hp.value, risen.statuses.has("dead")];

    const system = { modifiers: [{ kind: "defense", value: 2 }], check: { stat: "power", difficulty: 0 } };
    await api.applyEffect(caller.actor, await Item.create({ name: "Barkskin", type: "titanEffect", system }));
    const blade = await Item.create({
      name: "Blade",
      type: "titanGear",
      system: { consumable: true, damage: "5 + 3[magic]", damageKind: "physical" },
    });
    const before = caller.actor.system.hp.value;
    await api.press(await titan.use(blade, { targets: [caller] }), "apply");
    await titan.shakeOff(item(caller.actor, "Barkskin"));
    return { ...seen, lost: before - caller.actor.system.hp.value, defense: caller.actor.system.defense.total };
  });
  expect(seen).toEqual({
    exhausted: [0, 1, 0],
    grappled: [1, 0],
    risen: ["Risen Rotting Zombie", 20, false],
    lost: 6,
    defense: 0,
  });
});

test("Magitech: a hit gives an effect, which ticks, and Luck's reroll can shake it off", async ({ gm }) => {
  await gm.play("magitech");
  const seen = await gm.run(async () => {
    const { magitech, item, api, idle } = bench;
    const sable = await bench.enter("magitech-examples", "Sable Okoro", "Player 1");
    const burning = await bench.fromPack("magitech-conditions", "Burning");
    const system = { damage: 0, inflicts: [{ effect: burning.uuid, severity: 3 }] };
    bench.dice("d6:6,6,6");
    await api.press(
      await magitech.use(await Item.create({ name: "Flamer", type: "magitechWeapon", system }), {
        targets: [sable],
        bonus: 3,
      }),
      "apply",
    );
    await bench.fight(...bench.tokens("Sable Okoro")).then(idle);
    const hp = sable.system.hp.value;
    bench.dice("d6:1,1,1,1,6,6,6,6");
    const { card } = await magitech.shakeOff(item(sable, "Burning"));
    const stayed = sable.statuses.size;
    await api.press(card, "reroll");
    return [hp, stayed, sable.statuses.size];
  });
  expect(seen).toEqual([11, 1, 0]);
});

test("format 1's running spells and Titan Mage's lasting effects arrive whole", async ({ gm }) => {
  const stored = JSON.parse(readFileSync(new URL("../worlds/format-1-applied.json", import.meta.url), "utf8"));
  const [kaede, zephyrine, wren] = ["Kaede", "Zephyrine", "Wren"].map((name) =>
    stored.actors.find((one) => one.name === name),
  );
  const time = Number(stored.settings.find(({ key }) => key === "core.time")?.value ?? 0);
  const boon = (_id, name, system) => ({
    _id,
    name,
    type: "boon",
    system: { modifiers: [{ kind: "armor", value: 1 }], caster: `Actor.${zephyrine._id}`, ...system },
  });
  kaede.items.push(
    boon("timed00000000000", "Stone Skin", { endsAt: time + 12, casting: "" }),
    boon("held000000000000", "Force Ward", { endsAt: null, casting: "ward" }),
  );
  zephyrine.system.sustained = [{ id: "ward", name: "Force Ward" }];
  wren.system.boons = [
    { id: "veil", name: "Armor of the Veil", lasts: "combat", turns: 1, until: time + 3600, resistance: 2 },
  ];
  await gm.restore(stored);
  await gm.sees(() => bench.actor("Wren").effects.map(({ name }) => name)).toEqual(["Armor of the Veil"]);

  const saved = (await gm.dump()).actors;
  expect(saved.find(({ name }) => name === "Kaede").items.filter(({ type }) => type === "effect")).toHaveLength(2);
  expect(saved.find(({ name }) => name === "Wren")).toMatchObject({ system: { boons: [] } });
  const numbers = () => [bench.actor("Kaede").system.ar.total, bench.actor("Wren").system.resistance.total];
  expect(await gm.run(numbers)).toEqual([4, 2]);
  expect(await gm.run(() => bench.actor("Wren").system.boons)).toEqual(wren.system.boons);
  await expect((await gm.sheet("Kaede")).locator(".tm-trouble")).toContainText([
    "2 rounds left",
    "While it is sustained",
  ]);
  await gm.run(() => game.time.advance(3600).then(bench.idle));
  await gm.run(() => bench.tm.stopSustaining(bench.actor("Zephyrine"), "ward"));
  expect(await gm.run(numbers)).toEqual([2, 0]);
});
