/** Time, sources, castings, their Undo, and what a card says. Each rule has the shortest scene that once broke it. */
import { describe } from "vitest";
import { newWorld } from "../../sandbox/server/new-world.js";
import { testExample } from "../support/example.js";
import { cardOf, cardsOf, dialogOf, partyOf, sheetOf, SHIFT } from "./support/drawn.js";
import { readSetup } from "./support/files.js";
import { exampleWorld, expect, test, worldOf } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { leave } from "./support/playing.js";

/** Runs in the GM's tab. */
function addHelpers() {
  const { tm, api, actor, idle } = bench;
  const add = async (to, name, type, system) => (await to.createEmbeddedDocuments("Item", [{ name, type, system }]))[0];
  Object.assign(bench, {
    spell: (caster, name, system) => add(caster, name, "spell", system),
    learn: (name, spell) => bench.give(actor(name), "spells", spell),
    effect: (name, system) => Item.create({ name, type: "effect", system }),
    effectsOn: (name) =>
      actor(name)
        .itemTypes.effect.filter(({ system }) => system.isActive)
        .map((one) => one.name),
    cast: async (item, target) => api.press(await tm.use(item, { targets: [target] }), "apply"),
    lay: (item, at) => tm.use(item, { at }).then((card) => idle().then(() => card)),
    stop: (caster) => tm.stopSustaining(caster, caster.system.sustained.at(-1).id),
    begin: (...names) => bench.fight(...names.map((name) => bench.tokens(name)[0])).then(idle),
    async turns(count) {
      for (let turn = 0; turn < count; turn++) await game.combat.nextTurn().then(idle);
    },
    burn: () =>
      bench.effect("Burn", { duration: { value: 3, unit: "rounds" }, ticks: [{ kind: "damage", formula: "1" }] }),
    lost: (name) => actor(name).system.vp.max - actor(name).system.vp.value,
    /** A fight of the boss, Kaede and the boss again, at the boss's second turn. */
    async bossSecondTurn() {
      const boss = await bench.place(await Actor.create({ name: "Boss", type: "npc", system: { turns: 2 } }));
      await bench.begin("Boss", "Kaede");
      await bench.turns(2);
      if (game.combat.turn !== 2 || game.combat.combatant.actor !== boss.actor)
        bench.fail("It is not the boss's turn.");
      return boss.actor;
    },
    callHound: async () =>
      tm.use(bench.item("Zephyrine", "Call Hound") ?? (await bench.learn("Zephyrine", "Call Hound"))),
    hounds: () => bench.tokens("Scrap Hound"),
  });
}

async function seatedAt(table) {
  const gm = await table.join("gm");
  await gm.run(addHelpers);
  return gm;
}

const titanWorld = () => worldOf("titanMage");
const withExampleFight = () => newWorld(readSetup().packs, testExample({ hasFight: true }));

const inTab = (work) => (gm) => gm.run(work);

/** `play` resolves to what happens. */
const holds = (rule, right, play, world = exampleWorld) =>
  test(rule, async ({ open }) => expect(await play(await seatedAt(open(world())), open)).toEqual(right));

describe("Time is exact", () => {
  holds(
    "a burn of 3 rounds that is given before the fight ticks three times",
    3,
    inTab(async () => {
      await bench.api.applyEffect(bench.actor("Kaede"), await bench.burn());
      await bench.begin("Kaede", "Goblin");
      await bench.turns(10);
      return bench.lost("Kaede");
    }),
  );

  holds(
    "a burn of 3 rounds from a boss's second turn ticks three times",
    3,
    inTab(async () => {
      await bench.bossSecondTurn();
      await bench.api.applyEffect(bench.actor("Kaede"), await bench.burn());
      await bench.turns(12);
      return bench.lost("Kaede");
    }),
  );

  holds(
    "Stunned from a boss's second turn costs its target a turn",
    ["Kaede", ["Stunned"]],
    inTab(async () => {
      await bench.bossSecondTurn();
      await bench.api.applyEffect(bench.actor("Kaede"), await bench.fromPack("conditions", "Stunned"));
      await bench.turns(2);
      return [game.combat.combatant.name, bench.effectsOn("Kaede")];
    }),
  );

  holds(
    "an area of 2 rounds acts as often on one who is before its caster as on one who is after",
    0,
    inTab(async () => {
      const embers = await bench.spell(bench.actor("Ilse"), "Embers", {
        damage: "1",
        area: { shape: "square", size: 5, rounds: 2 },
      });
      await bench.begin("Kaede", "Ilse", "Tarun");
      await bench.turns(1);
      await bench.lay(embers, { x: 450, y: 650 });
      await bench.turns(9);
      if (!bench.lost("Tarun")) bench.fail("The area caught nobody.");
      return bench.lost("Tarun") - bench.lost("Kaede");
    }),
  );

  holds(
    "a token that is put down or summoned inside a lasting area is caught",
    [1, 1],
    inTab(async () => {
      const embers = await bench.spell(bench.actor("Kaede"), "Embers", {
        damage: "1",
        area: { shape: "square", size: 3, rounds: 9 },
      });
      await bench.begin("Zephyrine", "Kaede");
      await bench.lay(embers, { x: 250, y: 350 });
      await bench.callHound().then(bench.idle);
      const goblin = await bench.place(bench.actor("Goblin"), bench.space(2, 3));
      await bench.idle();
      return [15 - bench.hounds()[0].actor.system.hp.value, 4 - goblin.actor.system.vp.value];
    }),
  );

  holds(
    "a summon acts after its summoner in the example fight",
    ["Kaede", "Zephyrine", "Scrap Hound"],
    inTab(async () => {
      await game.combat.startCombat();
      await bench.callHound().then(bench.idle);
      return game.combat.turns.slice(0, 3).map(({ name }) => name);
    }),
    withExampleFight,
  );

  holds(
    "a change to Turns a round counts in a fight under way",
    ["Goblin", "Goblin", "Kaede"],
    inTab(async () => {
      await bench.begin("Goblin", "Kaede");
      await bench.tokens("Goblin")[0].actor.update({ "system.turns": 2 }).then(bench.idle);
      return game.combat.turns.map(({ name }) => name).sort();
    }),
  );
});

describe("An effect is the sum of its sources, and a casting ends whole", () => {
  holds(
    "a short Blinded does not cut a long one short",
    ["Blinded"],
    inTab(async () => {
      for (const duration of [
        { value: 7, unit: "days" },
        { value: 2, unit: "rounds" },
      ])
        await bench.api.applyEffect(bench.actor("Kaede"), await bench.effect("Blinded", { duration }));
      await game.time.advance(13).then(bench.idle);
      return bench.effectsOn("Kaede");
    }),
  );

  holds(
    "Stone Skin stays while either of two casters sustains it",
    ["Stone Skin"],
    inTab(async () => {
      for (const name of ["Ilse", "Zephyrine"])
        await bench.cast(await bench.learn(name, "Stone Skin"), bench.actor("Kaede"));
      await bench.stop(bench.actor("Zephyrine"));
      return bench.effectsOn("Kaede");
    }),
  );

  holds("a one-off of −1 d4 does not overwrite one of +1 d4", [-1, 1], async (gm) => {
    for (const by of [1, -1]) {
      await (await partyOf(gm)).press("Give an effect");
      await gm.fill({ By: by });
      await gm.confirm();
    }
    return gm.run(() =>
      bench
        .actor("Kaede")
        .itemTypes.effect.map(({ system }) => system.modifiers[0].value)
        .sort(),
    );
  });

  holds(
    "a sustained spell that is cast again on one target is sustained once",
    1,
    inTab(async () => {
      for (let cast = 0; cast < 2; cast++)
        await bench.cast(bench.item("Zephyrine", "Force Ward"), bench.actor("Kaede"));
      return bench.actor("Zephyrine").system.sustained.length;
    }),
  );

  holds("a sustained summon is listed once", 1, async (gm) => {
    await gm.run(() => bench.callHound());
    const buttons = await (await sheetOf(gm, "Zephyrine")).buttons();
    return buttons.filter((name) => /^(End|Stop).*Call Hound/.test(name)).length;
  });

  holds(
    "ending a sustained summon's effect ends its spell",
    0,
    inTab(async () => {
      await bench.callHound();
      await bench.api.endEffect(bench.actor("Zephyrine").itemTypes.effect[0]);
      return bench.actor("Zephyrine").system.sustained.length;
    }),
  );

  holds(
    "ending the spell on a copy of a summoner leaves the original's summon",
    1,
    inTab(async () => {
      await bench.callHound();
      await bench.stop(await bench.actor("Zephyrine").clone({ name: "Copy" }, { save: true }));
      return bench.hounds().length;
    }),
  );

  holds(
    "a summon leaves when its summoner's token is deleted",
    0,
    inTab(async () => {
      const [goblin] = bench.tokens("Goblin");
      await goblin.actor.update({ "system.mp": { base: 9, value: 9 } });
      await bench.tm.use(await bench.give(goblin.actor, "spells", "Call Hound"));
      await goblin.delete().then(bench.idle);
      return bench.hounds().length;
    }),
  );

  for (const [how, end] of [
    ["spell", () => bench.tm.stopSustaining(bench.actor("Zephyrine"), bench.actor("Zephyrine").system.sustained[0].id)],
    ["effect", () => bench.refusal(bench.api.endEffect(bench.actor("Zephyrine").itemTypes.effect[0]))],
  ])
    holds(`a summon whose ${how} is ended with no GM online is gone once one is back`, 0, async (gm) => {
      await gm.run(() => bench.callHound());
      const player = await gm.table.join("player2");
      await leave(gm);
      await player.run(end);
      return (await gm.reload()).run(() => bench.tokens("Scrap Hound").length);
    });

  holds("a summon joins the tracker wherever the GM's tab closes during the cast", [], async (gm, open) => {
    await gm.run(() => bench.learn("Zephyrine", "Call Hound").then(() => bench.begin("Zephyrine", "Goblin")));
    const missed = [];
    for (let count = 1, isCut = true; isCut; count++) {
      const cut = await open(gm.table.dump(), { seed: 2, now: gm.table.clock.now }).join("gm");
      cut.closeAfter(count);
      await cut.run(() => bench.tm.use(bench.item("Zephyrine", "Call Hound")));
      isCut = !cut.isOpen;
      if (!(await (await cut.reload()).run(() => bench.tokens("Scrap Hound")[0].inCombat))) missed.push(count);
    }
    return missed;
  });

  holds(
    "a summon does not appear under a large token",
    false,
    inTab(async () => {
      await bench.place(bench.actor("Goblin"), { ...bench.space(2, 3), width: 2, height: 2 });
      await bench.callHound();
      const [{ x, y }] = bench.hounds();
      return [200, 300].includes(x) && [300, 400].includes(y);
    }),
  );
});

describe("Undo is true for effects too", () => {
  holds(
    "a token whose gift was undone follows its sidebar actor again",
    77,
    inTab(async () => {
      const { actor } = bench.tokens("Goblin")[0];
      await bench.actor("Kaede").update({ "system.gold": 10 });
      await bench.api.undo(await bench.api.transfer(bench.actor("Kaede"), actor, { counts: { gold: 5 } }));
      await bench.actor("Goblin").update({ "system.gold": 77 });
      return actor.system.gold;
    }),
  );
  holds(
    "Prone from a second hit stays when the first is undone",
    ["Prone"],
    inTab(async () => {
      const { uuid } = await bench.fromPack("conditions", "Prone");
      const shove = await bench.spell(bench.actor("Ilse"), "Shove", { damage: "1", inflicts: [{ effect: uuid }] });
      const first = await bench.cast(shove, bench.actor("Kaede"));
      await bench.cast(shove, bench.actor("Kaede"));
      await bench.api.undo(first);
      return bench.effectsOn("Kaede");
    }),
  );

  holds(
    "undoing the second of three renewals leaves the third's whole hour",
    60,
    inTab(async () => {
      const glow = await bench.effect("Glow", { duration: { value: 1, unit: "hours" } });
      const cards = [];
      for (const minutes of [0, 50, 5]) {
        await game.time.advance(minutes * 60).then(bench.idle);
        cards.push(await bench.api.applyEffect(bench.actor("Kaede"), glow));
      }
      await bench.api.undo(cards[1]);
      return (bench.item("Kaede", "Glow").system.endsAt - game.time.worldTime) / 60;
    }),
  );

  holds(
    "undoing a weakness works the damage that it doubled again",
    6,
    inTab(async () => {
      const oil = await bench.effect("Oil", { modifiers: [{ kind: "weak", type: "fire" }] });
      const card = await bench.api.applyEffect(bench.actor("Kaede"), oil);
      await bench.tm.damage(bench.actor("Kaede"), 6, { type: "fire" });
      await bench.api.undo(card);
      return bench.lost("Kaede");
    }),
  );

  holds(
    "undoing Furnace Floor takes back its burns and its open cards, or is refused",
    "whole",
    inTab(async () => {
      const { api, refusal, idle } = bench;
      await bench.begin("Zephyrine", "Kaede", "Tarun");
      const cast = await bench.lay(await bench.learn("Zephyrine", "Furnace Floor"), { x: 650, y: 650 });
      const cards = [];
      for (const [name, row] of [
        ["Kaede", 5],
        ["Tarun", 7],
      ]) {
        await bench.tokens(name)[0].move(bench.space(5, row), { method: "dragging" }).then(idle);
        cards.push(bench.last);
      }
      await api.press(cards[0], "apply");
      if (!bench.lost("Kaede") || cards.includes(cast)) bench.fail("The floor burnt nobody.");
      if ((await refusal(api.undo(cast))).includes("Furnace Floor")) return "whole";
      await refusal(api.press(cards[1], "apply"));
      const burnt = ["Kaede", "Tarun"].filter(bench.lost);
      return burnt.length ? burnt : "whole";
    }),
  );
});

describe("A card says what happened", () => {
  const unfolded = async (card) => {
    const element = (await card.element()).cloneNode(true);
    for (const fold of element.querySelectorAll("details:not([open])")) fold.remove();
    return element.textContent;
  };

  for (const [what, words, target] of [
    ["fall", /dying/i, "Kaede"],
    ["death", /dies/i, "Goblin"],
  ])
    holds(`a ${what} shows without unfolding the card`, expect.stringMatching(words), async (gm) => {
      await gm.run(async (name) => {
        const [{ actor }] = bench.tokens(name);
        const damage = String(actor.system.hp.value + actor.system.vp.value + actor.system.ar.total);
        await bench.cast(await bench.spell(bench.actor("Ilse"), "Bolt", { damage }), actor);
      }, target);
      expect(await cardOf(gm).text()).toMatch(words);
      return unfolded(cardOf(gm));
    });

  holds("an injury shows without unfolding the card", said("Damaged Leg"), async (gm) => {
    await gm.run(async () => {
      await bench.tm.setLife(bench.actor("Kaede"), "dying", { stage: 3 });
      const card = await bench.tm.use(await bench.spell(bench.actor("Ilse"), "Mend", { healing: "2" }), {
        targets: [bench.actor("Kaede")],
      });
      bench.dice("d8:4");
      await bench.api.press(card, "apply");
    });
    expect(await cardOf(gm).text()).toMatch("Damaged Leg");
    return unfolded(cardOf(gm));
  });

  holds(
    "a wound shows without unfolding the card",
    expect.stringMatching(/wound/i),
    async (gm) => {
      await gm.run(async () => {
        const wren = await Actor.create({ name: "Wren", type: "titanCharacter" });
        await bench.titan.create(wren, { class: "mercenary", magic: "whisperer", stats: ["power", "reflex"] });
        const blade = await Item.create({
          name: "Blade",
          type: "titanGear",
          system: { consumable: true, damage: "99" },
        });
        const card = await bench.titan.use(blade, { targets: [wren] });
        bench.dice("d6:5");
        await bench.api.press(card, "apply");
      });
      expect(await cardOf(gm).text()).toMatch(/wound/i);
      return unfolded(cardOf(gm));
    },
    titanWorld,
  );

  holds(
    "a later card does not say that a goblin dies whom an undo has saved",
    expect.not.stringMatching(/dies/i),
    async (gm) => {
      await gm.run(async () => {
        const [{ actor }] = bench.tokens("Goblin");
        const first = await bench.tm.damage(actor, 5);
        await bench.tm.damage(actor, 4);
        await bench.api.undo(first);
        if (actor.system.isFallen) bench.fail("The goblin is still dead.");
      });
      return cardOf(gm).text();
    },
  );

  holds(
    "Force Ward, applied after it has ended, does not say that it is gained",
    expect.not.stringContaining("Gains"),
    inTab(async () => {
      const card = await bench.tm.use(bench.item("Zephyrine", "Force Ward"), { targets: [bench.actor("Kaede")] });
      await bench.stop(bench.actor("Zephyrine"));
      await bench.refusal(bench.api.press(card, "apply"));
      return bench.textOf(card);
    }),
  );

  holds(
    "a spell that harms and heals heals its user, and not its target",
    [1, 3],
    inTab(async () => {
      const drain = await bench.spell(bench.actor("Ilse"), "Drain", { damage: "3", healing: "2", healingPool: "vp" });
      await bench.tm.damage(bench.actor("Ilse"), 3);
      await bench.cast(drain, bench.actor("Tarun"));
      return [bench.lost("Ilse"), bench.lost("Tarun")];
    }),
  );

  for (const [whom, targets] of [
    ["two characters with one shiv", ["Kaede", "Tarun"]],
    ["oneself", ["Goblin"]],
  ])
    holds(`attacking ${whom} brings a warning`, true, async (gm) => {
      const uuid = await gm.run(async (names) => {
        const [goblin] = bench.tokens("Goblin");
        await goblin.update(bench.space(3, 6));
        bench.target(...names.map((name) => bench.tokens(name)[0]));
        return goblin.actor.uuid;
      }, targets);
      await (await sheetOf(gm, uuid)).press(/^Scrap Shiv/);
      return Boolean(gm.dialog.view.problem) || (await dialogOf(gm).texts(".tm-caution")).length > 0;
    });

  holds(
    "a forecast that is never won has someone dead in most fights",
    [0, true],
    inTab(async () => {
      const items = [{ name: "Club", type: "weapon", system: { damage: "14", equipped: true } }];
      const system = { hp: { base: 999 }, stats: { power: { value: 20 } } };
      const foes = await Actor.create({ name: "Giant", type: "npc", system, items });
      const { win, anyDead } = await bench.tm.forecast({ party: bench.actor("Kaede"), foes, fights: 100 });
      return [win, anyDead > 0.5];
    }),
  );

  holds(
    "a critical hit of 4 does not read as 4 × 2",
    expect.not.stringMatching(/4 Physical\W*×2/),
    inTab(async () => {
      const items = [{ name: "Knife", type: "titanWeapon", system: { damage: "2", equipped: true } }];
      const foe = await Actor.create({
        name: "Thug",
        type: "titanFoe",
        system: { stats: { presence: { value: 5 } } },
        items,
      });
      bench.dice("d20:1");
      const text = await bench.textOf(await bench.titan.attack(foe.items.contents[0], { targets: [] }));
      return text.includes("Critical") ? text : bench.fail(`It is no critical hit: ${text}`);
    }),
    titanWorld,
  );

  holds("damage of two types is written in words", said("Deals 1d8 + 2 Stabbing, 1d6 Fire."), async (gm) => {
    const { uuid } = await gm.run(() => {
      const system = { damage: "1d8 + 1d6[fire] + 2", damageType: "stabbing", equipped: true };
      return Item.create({ name: "Bite", type: "weapon", system });
    });
    return (await sheetOf(gm, uuid)).text();
  });

  holds("a trap's card has the label of its link", said("Falling rocks"), async (gm) => {
    const system = { biography: "<p>[[/damage 2d6 crushing]]{Falling rocks}</p>" };
    await gm.run((data) => Actor.create({ name: "Vault", type: "npc", system: data }), system);
    const before = cardsOf(gm).length;
    await (await sheetOf(gm, "Vault", "Notes")).press("Falling rocks", SHIFT);
    expect(cardsOf(gm)).toHaveLength(before + 1);
    return cardOf(gm).text();
  });
});
