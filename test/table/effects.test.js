/** Effects: how they are given, what they change, and when they end. */
import { cardOf, logOf, newestWindow, partyOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { iconsOn, testOf, toggleStatus } from "./support/playing.js";

const effectsOn = (name) => bench.actor(name).itemTypes.effect.map(({ name, system }) => `${name} ${system.severity}`);

test("links spring a trap on the party and award gold, and only the GM is told why one is broken", async ({
  gm,
  join,
}) => {
  await gm.run(() => bench.byHand());
  const player = await join("player1");
  const content =
    "<p>[[/damage 2d6 fire dodge 15 half burning 2]] [[/attack +6 1d8 stabbing]] [[/award 202 gold]] [[/effect soggy]]</p>";
  await gm.run(
    (biography) => Actor.create({ name: "Vault", type: "npc", ownership: { default: 2 }, system: { biography } }),
    content,
  );
  const [notes, handout] = [await sheetOf(gm, "Vault", "Notes"), await sheetOf(player, "Vault", "Notes")];
  expect(await notes.text()).toMatch('There is no effect called "soggy"');
  expect(await handout.text()).not.toMatch("There is no effect");

  gm.dice("d6:4,4 d20:20 d4:1");
  await notes.press("2d6 Fire, Burning 2, Dodge 15 for half");
  expect(await cardOf(gm).texts(".tm-target")).toHaveLength(4);
  await gm.run(() => bench.api.press(bench.last, "apply", 1));
  await gm.run(() => void (CONFIG.Dice.randomUniform = () => 0.999));
  await cardOf(gm).press("Apply All");
  expect(await gm.run(effectsOn, "Ilse")).toEqual(["Burning 2"]);
  expect(await gm.run(effectsOn, "Kaede")).toEqual(["Burning 1"]);
  expect(await gm.run(() => ["Kaede", "Ilse"].map((name) => bench.actor(name).system.vp.value))).toEqual([10, 2]);

  gm.dice("d20:10");
  await notes.press("+6 to hit, 1d8 Stabbing");
  expect(await cardOf(gm).texts(".tm-verdict")).toEqual(["Glancing", "Miss", "Glancing", "Hit"]);

  await handout.press("202 Gold to share");
  expect(player.notice).toBe("Only the GM can do that.");
  await notes.press("202 Gold to share", SHIFT);
  expect(await gm.run(() => bench.actor("Kaede").system.gold)).toBe(450);
});

for (const core of [13, 14])
  test(`v${core}: an effect is dropped, toggled and given again, counts once, and ends by the clock on a card that undoes`, async ({
    join,
  }) => {
    const gm = await join("gm", { core });
    const uuid = await gm.run(async () => {
      const system = { modifiers: [{ kind: "dice", value: 1, stat: "power" }], duration: { value: 3, unit: "rounds" } };
      return (await Item.create({ name: "Might", type: "effect", system })).uuid;
    });
    const formula = () => bench.tm.check(bench.actor("Ilse"), { stat: "power" }).then((roll) => roll.formula);
    await (await sheetOf(gm, "Ilse")).drop(uuid);
    expect(await cardOf(gm).text()).toMatch("Gains Might");
    await gm.run(() => game.time.advance(12).then(bench.idle));
    await gm.run(
      (dropped) =>
        Hooks.call("dropCanvasData", canvas, { type: "Item", uuid: dropped, ...bench.tokens("Ilse")[0].object.center }),
      uuid,
    );
    expect(await cardOf(gm).text()).toMatch("Might starts over");
    await gm.run(() => game.time.advance(12).then(bench.idle));
    expect(await gm.run(formula)).toBe("1d20 + 2 + 1d4");
    expect(await gm.run(() => bench.actor("Ilse").effects.map(({ name }) => name))).toEqual(["Might"]);

    await gm.run(() => game.time.advance(6).then(bench.idle));
    expect((await logOf(gm)).match(/Might ends/g)).toHaveLength(1);
    expect(await gm.run(() => bench.actor("Ilse").effects.size)).toBe(0);
    await cardOf(gm).press("Undo");
    expect(await gm.run(effectsOn, "Ilse")).toEqual(["Might 1"]);
    expect(await gm.run(formula)).toBe("1d20 + 2 + 1d4");

    for (const wanted of [["Might 1", "Stunned 1"], ["Might 1"]]) {
      await toggleStatus(gm, "Ilse", "Stunned");
      expect(await gm.run(effectsOn, "Ilse")).toEqual(wanted);
    }
  });

test("a one-off from the party window lasts until a rest, and severities add up through their tiers", async ({
  gm,
}) => {
  await (await partyOf(gm)).press("Give an effect");
  await gm.fill({ Changes: "AR", By: 2, Lasts: "Until a rest", Ilse: false });
  await gm.confirm();
  expect(await gm.run(() => ["Kaede", "Ilse"].map((name) => bench.actor(name).system.ar.total))).toEqual([4, 1]);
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
  const sheet = await sheetOf(player, "Zephyrine");
  await sheet.press(/^Call Drone/, SHIFT);
  const order = () => game.combat.turns.map(({ name }) => name);
  expect(await player.run(order)).toEqual(["Zephyrine", "Sentry Drone", "Goblin"]);
  const drone = await player.run(async () => {
    const [{ actor, disposition }] = bench.tokens("Sentry Drone");
    return [
      actor.isOwner,
      disposition,
      await bench.refusal(bench.tm.attack(actor.itemTypes.weapon[0], { targets: [] })),
    ];
  });
  expect(drone).toEqual([true, 1, "done"]);
  await sheet.part(".tm-trouble").press("End: Call Drone");
  expect(await player.run(order)).toEqual(["Zephyrine", "Goblin"]);
  await cardOf(gm).press("Undo");
  expect(await player.run(order)).toEqual(["Zephyrine", "Sentry Drone", "Goblin"]);
});

test("a companion is linked, is its keeper's player's, and can be ridden", async ({ gm, join }) => {
  const player = await join("player1");
  const uuid = await gm.run(
    async () => (await Actor.create({ name: "Strider", type: "npc", system: { speed: { base: 14 } } })).uuid,
  );
  await (await sheetOf(gm, "Kaede")).drop(uuid);
  const sheet = await sheetOf(player, "Kaede");
  await sheet.press("Ride: Strider");
  expect(await player.run(() => bench.actor("Kaede").system.speed.total)).toBe(14);
  await sheet.press(/^Strider/);
  expect(newestWindow(player).findApp().title).toMatch("Strider");
  expect(await newestWindow(player).buttons()).toContain("Done");
});

testOf("titanMage")(
  "Titan Mage: a check resists Infect, Family Tree counts turns, the dead rise, and a GM's effect changes defense",
  async ({ gm }) => {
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
  },
);

testOf("magitech")(
  "Magitech: a hit gives an effect, which ticks, and Luck's reroll can shake it off",
  async ({ gm }) => {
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
  },
);

test("a bite's effect ticks as each turn starts, is tried once a turn, and its end and its tick are undone", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  await gm.run(async () => {
    const system = { duration: { value: 5, unit: "rounds" }, ticks: [{ formula: "2" }], check: { skill: "stamina" } };
    const venom = await Item.create({ name: "Envenomed", type: "effect", system });
    const bite = {
      name: "Bite",
      type: "weapon",
      system: { damage: "1d1 + 1d1[fire]", damageType: "stabbing", inflicts: [{ effect: venom.uuid }] },
    };
    const wyrm = await bench.place(await Actor.create({ name: "Wyrm", type: "npc", items: [bite] }));
    await bench.fight(wyrm, ...bench.tokens("Kaede"));
    bench.dice("d20:20");
    await bench.tm.attack(bench.item(wyrm.actor, "Bite"), { targets: bench.tokens("Kaede") });
  });
  await cardOf(player).press("Apply");
  const sheet = await sheetOf(player, "Kaede");
  const nextTurn = () => gm.run(() => game.combat.nextTurn());
  const vp = () => player.run(() => bench.actor("Kaede").system.vp.value);

  await nextTurn();
  expect(await vp()).toBe(10);
  await nextTurn();
  player.dice("d20:1 d4:1,1");
  await cardOf(player).press("Shake off Envenomed", SHIFT);
  expect(await cardOf(player).text()).toMatch("Envenomed stays");
  await sheet.part(".tm-trouble").press(/^Envenomed/);
  expect(player.notice).toMatch("has been tried this turn");

  await nextTurn();
  expect(await vp()).toBe(8);
  await nextTurn();
  player.dice("d20:20");
  await cardOf(player).press("Shake off Envenomed", SHIFT);
  expect(await cardOf(player).text()).toMatch("Envenomed ends");
  expect(await iconsOn(player, "Kaede")).toEqual([]);

  await cardOf(gm).press("Undo");
  expect(await sheet.part(".tm-trouble").text()).toMatch("3 rounds left");
  await nextTurn();
  expect(await vp()).toBe(6);
  await cardOf(gm).press("Undo");
  expect(await vp()).toBe(8);
});
