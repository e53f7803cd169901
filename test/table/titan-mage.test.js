/** Titan Mage at a table. */
import { cardOf, cardsOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect } from "./support/fixtures.js";
import { matching, said } from "./support/matchers.js";
import { target, testOf } from "./support/playing.js";

const test = testOf("titanMage", () => {
  bench.hero = async (calling, level, magic = "whisperer", stats = {}) => {
    const features = (await game.packs.get("terra-magia.titan-features").getDocuments()).filter(
      ({ system }) => system.class === calling && system.level <= level,
    );
    const system = {
      class: calling,
      magic,
      level,
      stats: Object.fromEntries(Object.entries(stats).map(([key, value]) => [key, { value }])),
    };
    return Actor.create({ name: calling, type: "titanCharacter", system, items: features });
  };
  bench.dummy = (system) => Actor.create({ name: "Dummy", type: "titanFoe", system: { hp: { base: 99 }, ...system } });
  bench.arm = (actor, name) => bench.give(actor, "titan-equipment", name, { equipped: true });
  bench.applied = async (card) => bench.api.press(await card, "apply", "all");
});

test("a token is offered only this game's conditions, and a sheet refuses another game's item", async ({ gm }) => {
  expect(
    await gm.run(() => CONFIG.statusEffects.filter(({ hud }) => hud).every(({ id }) => /^(titan|dead)/.test(id))),
  ).toBe(true);
  await gm.run(() => bench.hero("bereft", 1, ""));
  await (await sheetOf(gm, "bereft")).drop("Compendium.terra-magia.injuries.Item.arm0000000000000");
  expect(gm.notice).toMatch("belongs to another game");
});

test("a dragged wound applies, and a repeat of any but Lucky Save kills", async ({ gm }) => {
  await gm.run(async () => void (await bench.arm(await bench.hero("bereft", 1, ""), "Staff")));
  const sheet = await sheetOf(gm, "bereft");
  const now = () => [
    bench.actor("bereft").system.life.state,
    bench.actor("bereft").itemTypes.titanWound.length,
    bench.item("bereft", "Staff").system.equipped,
  ];
  for (const [id, cards, state] of [
    ["luckySave0000000", 2, ["up", 0, true]],
    ["luckySave0000000", 3, ["up", 0, true]],
    ["damagedArm000000", 4, ["up", 1, false]],
    ["damagedArm000000", 5, ["dead", 1, false]],
  ]) {
    await sheet.drop(`Compendium.terra-magia.titan-wounds.Item.${id}`);
    expect(cardsOf(gm)).toHaveLength(cards);
    expect(await gm.run(now)).toEqual(state);
  }
  await cardOf(gm).press("Undo");
  expect(await gm.run(now)).toEqual(["up", 1, false]);
});

test("0 HP is the same by damage and by a plain update, and poison strikes once when the tracker is stepped back", async ({
  gm,
}) => {
  await gm.run(async () => {
    const hero = await bench.hero("bereft", 1, "");
    bench.dice("d6:5");
    await hero.update({ "system.hp.value": 0 });
  });
  expect(await cardOf(gm).text()).toMatch(/Is incapacitated.*Damaged Leg/);
  await cardOf(gm).press("Undo");
  expect(
    await gm.run(() => [
      bench.actor("bereft").system.hp.value,
      bench.actor("bereft").items.size,
      bench.actor("bereft").effects.size,
    ]),
  ).toEqual([20, 0, 0]);
  await gm.run(async () => {
    await bench.titan.condition(bench.actor("bereft"), "Poisoned", 5);
    await bench.fight(await bench.place(bench.actor("bereft")), await bench.place(await bench.dummy()));
    await game.combat.nextTurn();
  });
  expect(await cardOf(gm).text()).toMatch("Poison deals 5");
  await gm.run(() =>
    game.combat
      .previousTurn()
      .then(() => game.combat.nextTurn())
      .then(() => bench.titan.check(bench.actor("bereft"), { stat: "power" })),
  );
  expect(
    await gm.run(() => [bench.actor("bereft").system.hp.value, bench.actor("bereft").system.conditions.poisoned]),
  ).toEqual([15, 4]);
});

test("the Assassin's, the Mercenary's and the Tactician's features change dice and numbers", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { titan, api } = bench;
    const dummy = await bench.dummy({ defense: { base: 2 } });
    const lost = async (card) => {
      const report = await bench.applied(card);
      const amount = 99 - dummy.system.hp.value;
      await titan.undo(report);
      return amount;
    };
    const assassin = await bench.hero("assassin", 16, "whisperer", { presence: 8, reflex: 10 });
    const katana = await bench.arm(assassin, "Katana");
    const swing = (dice) => (bench.dice(dice), titan.attack(katana, { targets: [dummy] }));
    const seen = { deepCut: [await lost(swing("d4:1 d6:6 d20:8,20")), await lost(swing("d4:1 d6:6 d20:8,1"))] };
    const weak = await swing("d4:1 d6:1 d20:20,20 d4:4 d6:1");
    await api.press(weak, "soleBadGuy", "0");
    seen.soleBadGuy = await lost(weak);

    const mercenary = await bench.hero("mercenary", 16);
    await titan.use(bench.item(mercenary, "Engage"), { targets: [dummy] });
    seen.distracted = await lost(swing("d4:1 d6:1 d20:18,19"));
    bench.dice("d4:4,1 d20:20 d4:3,1 d20:20");
    seen.battleMaster = await lost(titan.attack(await bench.arm(mercenary, "Short Sword"), { targets: [dummy] }));
    bench.dice("d12:7");
    await bench.applied(titan.use(bench.item(mercenary, "Shove"), { targets: [dummy] }));
    seen.shove = dummy.statuses.has("titanFallen");
    await titan.damage(mercenary, 999);
    seen.enGuarde = mercenary.system.hp.value;

    const tactician = await bench.hero("tactician", 5);
    await bench.arm(tactician, "Shield of the Woods");
    await bench.applied(titan.use(bench.item(tactician, "Dual Guard"), { targets: [assassin] }));
    await titan.damage(assassin, 5, { kind: "physical" });
    return { ...seen, dualGuard: assassin.system.hp.max - assassin.system.hp.value };
  });
  expect(told).toEqual({
    deepCut: [18, 33],
    soleBadGuy: 6,
    distracted: 13,
    battleMaster: 5,
    shove: true,
    enGuarde: 1,
    dualGuard: 3,
  });
});

test("each magic system keeps its own resources", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { titan, refusal } = bench;
    const dummy = await bench.dummy();
    const mage = async (magic, name, level = 1, calling = "tactician") => {
      const actor = await bench.hero(calling, level, magic, { presence: 4 });
      return [actor, await bench.give(actor, "titan-spells", name)];
    };
    const [scholar, tongues] = await mage("whisperer", "Tongues", 11, "scholar");
    await scholar.update({ "system.mp.value": 12 });
    bench.dice("d4:3,4");
    await titan.use(tongues);
    const seen = { recycled: scholar.system.mp.value };

    const [, pillar] = await mage("naturalist", "Instapillar");
    seen.surroundings = [await refusal(titan.use(pillar)), await refusal(titan.use(pillar, { surroundings: true }))];

    const [harvester, knife] = await mage("harvester", "Shadow Knife");
    const victim = await bench.place(await bench.dummy());
    await bench.fight(await bench.place(harvester), victim);
    seen.souls = [
      await refusal(titan.use(knife)),
      await titan.damage(victim.actor, 99).then(() => harvester.system.souls),
    ];

    const [runecast, rune] = await mage("runecast", "Attack Rune");
    await titan.use(rune);
    bench.dice("d20:20");
    await bench.applied(titan.attack(runecast, { targets: [dummy], runes: [rune.id] }));
    seen.rune = [runecast.system.mp.value, dummy.system.hp.value];

    const [caller, veil] = await mage("caller", "Armor of the Veil");
    await caller.update({ "system.mp.base": 99 });
    seen.favors = [await refusal(titan.use(veil)), await refusal(titan.use(veil)), await refusal(titan.use(veil))];
    await titan.damage(caller, 5, { kind: "magic" });
    await game.time.advance(3600);
    await titan.damage(caller, 5, { kind: "magic" });
    return { ...seen, veiled: caller.system.hp.value };
  });
  expect(told).toEqual({
    recycled: 9,
    surroundings: ["Instapillar needs: Underground.", "done"],
    souls: ["Soul pieces: 0 of the 1 needed.", 1],
    rune: [15, 97],
    favors: ["done", "done", "They have no favors left until a full recovery."],
    veiled: 12,
  });
});

test("hands, loads, requirements and town months have their limits and prices", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { titan, refusal, api } = bench;
    const hero = await bench.hero("bereft", 1, "");
    await hero.update({ "system.shells": 5000 });
    const buy = async (name, quantity) =>
      refusal(api.buy(hero, await bench.fromPack("titan-equipment", name), { quantity }));
    const answers = [
      await buy("Greatsword"),
      await buy("Short Sword"),
      await buy("Buckler"),
      await buy("Dagger"),
      await buy("Sungrass Potion", 9),
      await refusal(titan.equip(bench.item(hero, "Greatsword"))),
    ];
    await titan.learnSkill(hero, await bench.fromPack("titan-features", "Alchemy"), { station: "average" });
    answers.push(await refusal(titan.learnSkill(hero, await bench.fromPack("titan-features", "Smithing"))));
    await titan.town([hero], { months: 2, station: "high", working: [hero] });
    return [...answers, hero.system.shells, game.time.worldTime / 86_400];
  });
  expect(told).toEqual([
    "done",
    "done",
    "done",
    said("4 hands"),
    said("8 potions"),
    said("Needs Power 4"),
    said("only 1 trade skill at"),
    2300,
    60,
  ]);
});

test("the book's dice notation works in links", async ({ gm }) => {
  await gm.run(async () => {
    const hero = await bench.hero("bereft", 1, "", { reflex: 5 });
    await hero.update({
      "system.biography": "[[/check REFLEX tough]] [[/damage ~(2d4) magic]] [[/condition bleed 2]]",
    });
    (await bench.place(hero)).object.control();
  });
  gm.dice("d12:5");
  const sheet = await sheetOf(gm, "bereft", "Notes");
  expect(await sheet.texts(".tm-link")).toEqual(["Reflex against 10", "~(2d4) Magic", "Bleed (2)"]);
  await sheet.press(/^Reflex/, SHIFT);
  expect(await cardOf(gm).text()).toMatch(/10\s*Success/);
});

test("Gnarly Scars is undone with its hit, a disarmed foe cannot attack, and thorns answer a row that a player applies", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  const told = await gm.run(async () => {
    const { titan } = bench;
    const hero = await bench.hero("assassin", 3);
    bench.dice("d6:3");
    await titan.undo(await titan.damage(hero, 99));
    const [scout, spider] = [
      await bench.enter("titan-foes", "Arakin Scout"),
      await bench.enter("titan-foes", "Wolf Spider"),
    ];
    bench.dice("d12:12");
    await bench.applied(titan.use(bench.item(hero, "Disarm"), { targets: [scout] }));
    await titan.use(await bench.give(hero, "titan-equipment", "Rose Stem Potion"));
    await hero.update({ ownership: bench.ownedBy("Player 1") });
    const disarmed = await bench.refusal(titan.attack(bench.item(scout, "Shiv")));
    await titan.attack(bench.item(spider, "Bite"), { targets: [hero] });
    bench.dice("d4:4,1");
    return [hero.system.hp.value, disarmed];
  });
  expect(told).toEqual([30, "Shiv is not equipped."]);
  await cardOf(player).press("Apply");
  expect(await gm.run(() => bench.actor("Wolf Spider").system.hp.value)).toBe(12);
});

test("a spell's condition lasts until its caster's next turn, and nobody rests during a fight", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { titan, refusal } = bench;
    const [caster, foe] = [await bench.hero("scholar", 1, "naturalist"), await bench.place(await bench.dummy())];
    await bench.fight(await bench.place(caster), foe);
    const spell = await bench.give(caster, "titan-spells", "Darker Dungeon");
    await bench.applied(titan.use(spell, { targets: [caster, foe], surroundings: true }));
    const blinded = async (step) => {
      await step();
      await bench.settled();
      return [caster, foe.actor].map(({ system }) => system.conditions.blinded);
    };
    const [forward, back] = [() => game.combat.nextTurn(), () => game.combat.previousTurn()];
    return {
      blinded: [await blinded(forward), await blinded(back), await blinded(forward), await blinded(forward)].join(" "),
      rests: [await refusal(titan.respite(caster)), await refusal(titan.recover(caster))],
    };
  });
  const refused = said("no rest during a fight");
  expect(told).toEqual({ blinded: "1,1 1,1 1,1 0,0", rests: [refused, refused] });
});

test("Soul Siphon triples only an enemy's death, however it comes, and souls stop at their maximum", async ({ gm }) => {
  const souls = await gm.run(async () => {
    const [harvester, friend] = [await bench.hero("mercenary", 16, "harvester"), await bench.hero("bereft", 1, "")];
    const foe = await bench.place(await bench.dummy());
    await bench.fight(await bench.place(harvester), await bench.place(friend), foe);
    await harvester.update({ "system.souls": 1 });
    await bench.titan.use(await bench.give(harvester, "titan-spells", "Soul Siphon"), { targets: [] });
    const after = (dead) => bench.titan.setLife(dead, "dead").then(() => harvester.system.souls);
    return [await after(friend), await after(foe)];
  });
  expect(souls).toEqual([1, 4]);
  await (await sheetOf(gm, "mercenary")).type(/^Soul/, "40");
  expect(gm.notice).toBe("Soul pieces must be from 0 to 12, not 40.");
});

test("a blessing stops one spear of two, Offering buys only missing HP, and a Bite is not dropped", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { titan, give } = bench;
    const [caller, whisperer] = [
      await bench.hero("bereft", 6, "caller", { presence: 4 }),
      await bench.hero("mercenary", 16),
    ];
    await titan.use(await give(caller, "titan-spells", "Blessing of Protection"), { targets: [] });
    const spears = await give(whisperer, "titan-spells", "Light Spears", { damage: "3" });
    await bench.applied(titan.use(spears, { targets: [caller] }));
    const spider = await bench.enter("titan-foes", "Wolf Spider");
    await bench.applied(
      titan.use(await give(whisperer, "titan-features", "Disarm", { gate: "" }), { targets: [spider] }),
    );
    return [
      caller.system.hp.max - caller.system.hp.value,
      await bench.refusal(titan.use(await give(caller, "titan-spells", "Offering"), { extraMp: 4 })),
      bench.item(spider, "Bite").system.equipped,
    ];
  });
  expect(told).toEqual([3, said("Only 3 HP"), true]);
});

test("a Clover Potion joins a requested roll and is used up, and one who has rested sits out the party's respite", async ({
  gm,
}) => {
  await gm.run(async () => {
    const [lucky, rested] = [await bench.hero("bereft", 1, ""), await bench.hero("scholar", 1)];
    await lucky.update({ ownership: bench.ownedBy("Player 1") });
    await bench.titan.use(await bench.give(lucky, "titan-equipment", "Clover Potion"), { targets: [] });
    await bench.titan.respite(rested);
    await bench.titan.respite([lucky, rested]);
    void bench.api.useTool("request");
  });
  expect(await cardOf(gm).text()).toMatch(/scholar\s*Cannot take a respite.*bereft/);
  await gm.confirm();
  await cardOf(gm).press("Roll for bereft");
  expect(await cardOf(gm).text()).toMatch(/1d12 \+ 1d\d/);
  expect(await gm.run(() => bench.actor("bereft").system.boons)).toEqual([]);
});

test("a recovery is not undone from under the respite that it allowed", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { titan, api, refusal } = bench;
    const [hero] = [await bench.hero("mercenary", 7), await bench.hero("scholar", 1)];
    await titan.respite(hero);
    const recovery = await titan.recover(hero);
    await api.press(await titan.respite(hero), "roll", 0);
    return [await refusal(api.undo(recovery)), hero.system.respite.dice];
  });
  expect(told).toEqual([expect.stringMatching(/undo/i), 1]);
});

test("an attack and a potion reach one target, however many are targeted", async ({ gm }) => {
  const refusals = await gm.run(async () => {
    const hero = await bench.hero("bereft", 1, "", { power: 2, reflex: 2 });
    const foes = [await bench.enter("titan-foes", "Wolf Spider"), await bench.enter("titan-foes", "Arakin Scout")];
    const [sword, potion] = [
      await bench.arm(hero, "Short Sword"),
      await bench.give(hero, "titan-equipment", "Sungrass Potion", { self: false }),
    ];
    bench.target(...bench.tokens("Wolf Spider"), ...bench.tokens("Arakin Scout"));
    return [
      await bench.refusal(bench.titan.attack(sword, { targets: foes })),
      await bench.refusal(bench.titan.use(potion, { targets: foes })),
      bench.item(hero, "Sungrass Potion").system.quantity,
    ];
  });
  const refused = "This reaches only one target. Choose one.";
  expect(refusals).toEqual([refused, refused, 1]);

  await (await sheetOf(gm, "bereft")).press(/^Short Sword/, SHIFT);
  await gm.fill({ "Which one of your targets": "Arakin Scout" });
  await gm.confirm();
  const rows = () => cardOf(gm).texts(".tm-target-line b:first-child");
  expect(await rows()).toEqual(["Arakin Scout"]);
  await gm.run(() => bench.target(...bench.tokens("Wolf Spider")));
  await cardOf(gm).press("Change the target");
  expect(await rows()).toEqual(["Wolf Spider"]);
});

test("one-target spells, runes, Battle Master, shields and a distracted critical do what they show", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { titan, api, refusal, give } = bench;
    const foes = [await bench.dummy(), await bench.dummy(), await bench.dummy()];
    const mercenary = await bench.hero("mercenary", 16, "whisperer", { power: 4 });
    const spears = await give(mercenary, "titan-spells", "Light Spears", { damage: "3" });
    const seen = {
      reach: await Promise.all(
        [bench.item(mercenary, "Shove"), await give(mercenary, "titan-spells", "Half Magic"), spears].map((item) =>
          refusal(titan.use(item, { targets: foes })),
        ),
      ),
    };
    seen.attacks = [
      (await titan.attack(mercenary, { targets: [foes[0]], free: true })).system.attacks.length,
      (await titan.attack(mercenary, { targets: [foes[0]] })).system.attacks.length,
    ];

    const runecast = await bench.hero("tactician", 1, "runecast");
    const rune = await give(runecast, "titan-spells", "Magic Defense Rune");
    await titan.use(rune);
    const card = await titan.use(spears, { targets: [runecast] });
    await api.press(card, "resistanceRune");
    await api.press(card, "apply");
    await rune.delete();
    seen.rune = [runecast.system.hp.value, runecast.system.mp.value, runecast.system.boons];

    await bench.arm(runecast, "Buckler");
    await api.useShortcut({ actor: runecast, item: (await bench.arm(runecast, "Knight's Shield")).id }, true);
    seen.block = runecast.itemTypes.titanEffect.map(({ system }) => system.block.effect);
    bench.dice("d20:9");
    seen.critical = await bench.textOf(await titan.attack(runecast, { targets: [foes[0]], distracted: true }));
    return seen;
  });
  expect(told).toEqual({
    reach: [said("only one"), said("only one"), said("2 attacks")],
    attacks: [1, 2],
    rune: [15, 15, []],
    block: ["either"],
    critical: matching(/2\s*Physical, critical.*×2/),
  });
});

test("a fight's effects follow its own turns and end with it, whatever the tracker or an old encounter does", async ({
  gm,
}) => {
  const told = await gm.run(async () => {
    const { titan, idle } = bench;
    const [tactician, ally] = [await bench.hero("tactician", 5, "harvester"), await bench.hero("bereft", 1, "")];
    const zombie = await bench.place(
      await Actor.create((await bench.fromPack("titan-foes", "Rotting Zombie")).toObject()),
    );
    const tokens = [await bench.place(tactician), await bench.place(ally), zombie];
    await bench.fight(tokens[1]);
    const forgotten = game.combat;
    await idle();
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      tokens.map(({ id, actorId }, index) => ({
        tokenId: id,
        actorId,
        sceneId: canvas.scene.id,
        initiative: 9 - index,
      })),
    );
    await combat.startCombat().then(idle);
    await bench.arm(tactician, "Shield of the Woods");
    await bench.applied(titan.use(bench.item(tactician, "Dual Guard"), { targets: [ally] }));
    await combat.nextTurn().then(idle);
    await titan.condition(tactician, "poisoned", 3);
    await combat
      .previousTurn()
      .then(() => combat.nextTurn())
      .then(idle);
    const seen = {
      guarded: [tactician, ally].map(({ system }) => system.defense.total),
      poison: tactician.system.conditions.poisoned,
    };
    await titan.setLife(ally, "incapacitated");
    await forgotten.delete().then(idle);
    seen.down = ally.system.life.state;
    await titan.condition(tactician, "blinded");
    await titan.damage(zombie.actor, 99);
    await combat.delete().then(idle);
    return {
      ...seen,
      after: [ally.system.life.state, tactician.system.conditions.blinded, tactician.system.souls, ally.system.boons],
    };
  });
  expect(told).toEqual({ guarded: [2, 2], poison: 3, down: "incapacitated", after: ["up", 0, 1, []] });
});

test("respites, levels, typed numbers and a new character keep to the rules, and undo", async ({ gm }) => {
  const told = await gm.run(async () => {
    const { titan, api, refusal, idle, textOf } = bench;
    const hero = await bench.hero("mercenary", 7, "caller");
    await game.time.advance(22 * 3600);
    await titan.respite([hero]);
    const respite = await titan.respite(hero);
    await api.press(respite, "roll", 0);
    await bench.fight(await bench.place(hero)).then(idle);
    await game.combat.delete().then(idle);
    const seen = { lateDie: await refusal(api.press(respite, "hp", 0)) };
    seen.veil = await textOf(await titan.use(await bench.give(hero, "titan-spells", "Armor of the Veil")));
    await titan.condition(hero, "bleed", 3);
    seen.bleed = await textOf(await titan.condition(hero, "bleed", 1));
    bench.dice("d6:1");
    await hero.modifyTokenAttribute("hp", 0);
    seen.typed = [hero.system.life.state, hero.system.triggered];
    await hero.update({ "system.shells": 5000 });
    const level = await titan.levelUp(hero, { stats: ["power", "focus"] });
    seen.level = [await textOf(level), await refusal(api.undo(level)), hero.system.level];
    await hero.update({ "system.class": "bereft" });
    await titan.setLife(hero, "dead");
    const blank = await Actor.create({ name: "Blank", type: "titanCharacter" });
    const made = await titan.create(blank, { name: "Wren", class: "bereft", stats: ["power", "focus"] });
    const names = [blank.name, await api.undo(made).then(() => blank.name)];
    return { ...seen, names, magic: hero.system.magic, dead: await refusal(titan.respite(hero)) };
  });
  expect(told).toEqual({
    lateDie: said("respite is over"),
    veil: said("will have no effect"),
    bleed: said("does not stack"),
    typed: ["incapacitated", []],
    level: [said("may now learn"), "done", 7],
    names: ["Wren", "Blank"],
    magic: "",
    dead: "mercenary is dead.",
  });
});

test("a player cannot switch off a wound, goods from a module arrive past the limit, and help goes to a friend", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  const wound = await gm.run(async () => {
    const hero = await bench.hero("scholar", 1, "naturalist", { presence: 4 });
    await hero.update({ ownership: bench.ownedBy("Player 1") });
    await bench.give(hero, "titan-equipment", "Sungrass Potion", { quantity: 9 });
    await bench.give(hero, "titan-spells", "Earthen Armor");
    await bench.place(await bench.dummy());
    return (await bench.give(hero, "titan-wounds", "Gnarly Scars")).uuid;
  });
  expect(await gm.run(() => bench.item("scholar", "Sungrass Potion").system.quantity)).toBe(9);
  const woundSheet = await sheetOf(player, wound);
  expect(await woundSheet.text()).toMatch("Halves maximum HP");
  expect(await woundSheet.buttons()).not.toContain("Edit");
  await target(player, "Dummy");
  await (await sheetOf(player, "scholar")).press(/^Earthen Armor/);
  await player.fill({ "It has what it needs: Bare stone near the target": true });
  await player.confirm();
  expect(await player.run(() => bench.actor("scholar").system.defense.total)).toBe(2);
});
