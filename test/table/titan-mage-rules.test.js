/** The rules that Titan Mage's items carry, at a table. */
import { cardOf, dialogOf, sheetOf } from "./support/drawn.js";
import { expect } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { target, testOf } from "./support/playing.js";

/** In row 10, from column 9 on, stand Friend, Hero and Brute, and Imp is in column 15. A sword deals 4 physical damage. */
const test = testOf("titanMage", async () => {
  const scene = await Scene.create({ name: "Arena", width: 3000, height: 3000, padding: 0 });
  await scene.activate();
  const one = (name) => bench.tokens(name)[0].actor;
  const names = ["Hero", "Friend", "Brute", "Imp"];
  const sword = { name: "Sword", type: "titanWeapon", system: { damage: "4", equipped: true } };
  const system = { hp: { base: 20 }, mp: { base: 50 }, level: 16 };
  for (const [index, name] of names.entries()) {
    const own =
      index < 2 ? { type: "titanCharacter", ownership: bench.ownedBy(`Player ${index + 1}`) } : { type: "titanFoe" };
    await bench.place(
      await Actor.create({ name, system, items: [sword], ...own }),
      bench.space([10, 9, 11, 15][index], 10),
    );
  }
  Object.assign(bench, {
    one,
    add: async (name, item, type, rules) =>
      (await one(name).createEmbeddedDocuments("Item", [{ name: item, type, system: rules }]))[0],
    knack: (name, rules, item = "Knack") => bench.add(name, item, "titanFeature", rules),
    feature: (name, item, changes) => bench.give(one(name), "titan-features", item, changes),
    potion: (name, item) => bench.give(one(name), "titan-equipment", item),
    async spell(name, item) {
      const { magic } = (await bench.fromPack("titan-spells", item)).system;
      await one(name).update({ system: { magic, souls: 5 } });
      return bench.give(one(name), "titan-spells", item);
    },
    use: (item, whom = [], options) =>
      bench.titan.use(item, { targets: whom.map((name) => bench.tokens(name)[0]), ...options }),
    attack(name, whom, dice = "d20:20") {
      bench.dice(dice);
      return bench.titan.attack(one(name).items.getName("Sword"), { targets: [bench.tokens(whom)[0]] });
    },
    async applied(posted) {
      const card = await posted;
      await bench.api.press(card, "apply", "all");
      await bench.idle();
      return card;
    },
    hit: (...attack) => bench.applied(bench.attack(...attack)),
    hp: (name) => one(name).system.hp.value,
    mp: (name) => one(name).system.mp.value,
    set: (name, values) => one(name).update({ system: values }),
    effects: (name) => one(name).itemTypes.titanEffect.map((effect) => effect.name),
    actions: (name) =>
      one(name)
        .system.actionsThisTurn()
        .map(({ allowed, spent }) => allowed - spent),
    begin: () => bench.fight(...names.map((name) => bench.tokens(name)[0])).then(bench.idle),
    async next(turns = 1) {
      for (let turn = 0; turn < turns; turn++) await game.combat.nextTurn().then(bench.idle);
    },
    column: (name) => bench.tokens(name)[0].x / 100,
    walk: (name, column, row) =>
      bench.tokens(name)[0].move(bench.space(column, row), { method: "dragging" }).then(bench.idle),
  });
});

test("stats, maximums, defense, speed and checks follow an item while it is worn", async ({ gm }) => {
  const told = await gm.run(async () => {
    const modifiers = [
      { kind: "stat", stat: "power", value: 4 },
      { kind: "maximum", pool: "hp", value: 5 },
      { kind: "defense", value: 1 },
      { kind: "defense", value: 2, if: [{ test: "using", value: "melee" }] },
      { kind: "speed", value: 2, if: [{ test: "healthBelow", value: "90" }] },
      { kind: "check", stat: "power", formula: "Power/2" },
    ];
    const armor = await bench.add("Hero", "Troll Hide", "titanArmor", { modifiers });
    const figures = ({ system } = bench.one("Hero")) => [
      system.stats.power.total,
      system.hp.max,
      system.defense.total,
      system.speed.total,
    ];
    const seen = { carried: figures() };
    await bench.titan.equip(armor);
    await bench.set("Hero", { hp: { value: 25 } });
    seen.preview = await bench.textOf(await bench.attack("Brute", "Hero"));
    await bench.applied(bench.last);
    await bench.titan.damage(bench.one("Hero"), 4, { kind: "physical" });
    bench.dice("d12:1,1");
    const checks = [];
    for (const stat of ["power", "focus"]) checks.push((await bench.titan.check(bench.one("Hero"), { stat })).total);
    return { ...seen, worn: figures(), hp: bench.hp("Hero"), checks };
  });
  expect(told).toEqual({
    carried: [0, 20, 0, 6],
    preview: said("Troll Hide: +2 defense"),
    worn: [4, 25, 1, 8],
    hp: 21,
    checks: [7, 1],
  });
});

test("added dice are pure and added numbers physical, on the rows where their conditions hold", async ({ gm }) => {
  const told = await gm.run(async () => {
    const modifiers = [
      { kind: "damage", formula: "1d6 + 1", if: [{ of: "other", test: "has", value: "fallen" }] },
      { kind: "damage", value: 3, type: "magic", if: [{ test: "using", value: "critical" }] },
      { kind: "damage", value: 1 },
    ];
    await bench.knack("Hero", { modifiers, exceptions: [{ rule: "critRange", value: 2 }] }, "Bully");
    await bench.set("Brute", { hp: { base: 99, value: 99 }, defense: { base: 20 }, resistance: { base: 1 } });
    const lost = async (dice) => {
      const card = await bench.hit("Hero", "Brute", dice);
      const result = [99 - bench.hp("Brute"), await bench.textOf(card)];
      await bench.api.undo(card);
      return result;
    };
    const seen = { standing: await lost("d20:3"), critical: await lost("d20:2") };
    await bench.titan.condition(bench.one("Brute"), "fallen");
    await bench.set("Brute", { defense: { base: 2 } });
    return { ...seen, fallen: await lost("d20:3 d6:5") };
  });
  expect(told).toEqual({
    standing: [0, said("Bully")],
    critical: [2, said("Bully: +3 damage")],
    fallen: [9, said("Bully: +6 damage")],
  });
  await target(gm, "Brute");
  await (await sheetOf(gm, "Hero")).press(/^Sword/);
  expect(await dialogOf(gm).text()).toMatch(
    /10% chance.*Bully: \+1 damage.*Presence \+ 2.*Bully: \+1d6 \+ 1 damage.*on a critical hit/,
  );
});

test("a weapon's rules about attacking count for its own attacks only, and beat the table's", async ({ gm }) => {
  const lost = await gm.run(async () => {
    await game.settings.set("terra-magia", "titanExceptions", { critMultiplier: 3, critRange: 20 });
    const exceptions = [
      { rule: "critMultiplier", value: 1 },
      { rule: "piercing", value: 1 },
    ];
    const pick = await bench.add("Hero", "Pick", "titanWeapon", { damage: "4", equipped: true, exceptions });
    await bench.set("Brute", { defense: { base: 2 } });
    await bench.hit("Hero", "Brute");
    await bench.applied(bench.titan.attack(pick, { targets: [bench.one("Imp")] }));
    const before = bench.hp("Brute");
    await bench.applied(bench.titan.attack(pick, { targets: [bench.one("Brute")] }));
    return [20 - before, 20 - bench.hp("Imp"), before - bench.hp("Brute")];
  });
  expect(lost).toEqual([10, 4, 3]);
});

test("a spell takes extra MP where a formula names it, and rules change its price and its healing", async ({ gm }) => {
  const told = await gm.run(async () => {
    await bench.set("Hero", { magic: "whisperer" });
    await bench.knack("Hero", {
      modifiers: [
        { kind: "cost", value: -2 },
        { kind: "healing", formula: "2" },
        { kind: "damage", value: 9 },
      ],
    });
    const bolt = await bench.add("Hero", "Bolt", "titanSpell", { damage: "1 + (extraMp)d6" });
    await bench.applied(bench.use(bolt, ["Imp"]));
    bench.dice("d6:2,3");
    await bench.applied(bench.use(bolt, ["Brute"], { extraMp: 2 }));
    const mend = await bench.add("Hero", "Mend", "titanSpell", { healing: "1" });
    await bench.applied(bench.use(mend, ["Brute"]));
    return [
      bench.hp("Imp"),
      bench.hp("Brute"),
      bench.mp("Hero"),
      await bench.refusal(bench.use(mend, [], { extraMp: 1 })),
    ];
  });
  expect(told).toEqual([19, 17, 39, said("does not vary")]);
});

test("a failed gate is a miss that applies nothing, a failed check is answered, and the large are not shoved", async ({
  gm,
}) => {
  const told = await gm.run(async () => {
    const regain = (on) => ({ on, then: [{ do: "heal", pool: "hp", formula: "1" }] });
    await bench.knack("Hero", { triggers: [regain("misses"), regain("checkFails")] });
    await bench.set("Hero", { hp: { value: 10 } });
    const shove = await bench.feature("Hero", "Shove");
    bench.dice("d12:6");
    await bench.applied(bench.use(shove, ["Brute"]));
    for (const face of [9, 10]) {
      bench.dice(`d12:${face}`);
      await bench.titan.check(bench.one("Hero"), { stat: "power", difficulty: 10 });
    }
    await bench.set("Imp", { size: "large" });
    return [
      bench.one("Brute").system.conditions.fallen,
      bench.hp("Hero"),
      await bench.refusal(bench.use(shove, ["Imp"])),
    ];
  });
  expect(told).toEqual([0, 12, said("too large")]);
});

test("a failed roll that the GM asked for is answered", async ({ gm }) => {
  await gm.run(async () => {
    await bench.knack("Hero", { triggers: [{ on: "checkFails", then: [{ do: "lose", pool: "mp", formula: "3" }] }] });
    void bench.api.useTool("request");
  });
  await gm.confirm();
  gm.dice("d12:9");
  await cardOf(gm).press("Roll for Hero");
  expect(await gm.run(() => bench.mp("Hero"))).toBe(47);
});

test("Rapid Strike and Flourish Strike each grant an action once a turn, which Undo takes back", async ({ gm }) => {
  const left = await gm.run(async () => {
    for (const name of ["Rapid Strike", "Flourish Strike"]) await bench.feature("Hero", name);
    await bench.set("Hero", { stats: { presence: { value: 5 } } });
    for (const name of ["Brute", "Imp"]) await bench.set(name, { hp: { value: 1 } });
    await bench.begin();
    const seen = [];
    const kill = await bench.hit("Hero", "Brute", "d20:1");
    seen.push(bench.actions("Hero"));
    await bench.api.undo(kill);
    seen.push(bench.actions("Hero"));
    for (const name of ["Brute", "Imp"]) await bench.hit("Hero", name, "d20:1");
    return [...seen, bench.actions("Hero")];
  });
  expect(left).toEqual([
    [1, 2],
    [1, 1],
    [0, 2],
  ]);
});

test("En Guarde stops poison too, once between rests, and returns when its hit is undone", async ({ gm }) => {
  const told = await gm.run(async () => {
    await bench.feature("Hero", "En Guarde");
    const now = () => [bench.hp("Hero"), bench.one("Hero").system.triggered.length];
    await bench.api.undo(await bench.titan.damage(bench.one("Hero"), 50));
    const seen = [now()];
    await bench.titan.condition(bench.one("Hero"), "poisoned", 30);
    await bench.begin();
    await bench.next();
    seen.push(now());
    bench.dice("d6:1");
    await bench.hit("Brute", "Hero");
    seen.push(now());
    await game.combat.delete().then(bench.idle);
    await bench.titan.respite(bench.one("Hero"));
    return [...seen, now()];
  });
  expect(told).toEqual([
    [20, 0],
    [1, 1],
    [0, 1],
    [0, 0],
  ]);
  expect(await (await sheetOf(gm, "Hero")).text()).toMatch("En Guarde: 1 left");
});

test("MP Recycle answers a spell and no rune, and Magic Osmosis shares what it gave", async ({ gm }) => {
  const told = await gm.run(async () => {
    for (const name of ["MP Recycle", "Magic Osmosis"]) await bench.feature("Hero", name);
    await bench.set("Friend", { mp: { value: 0 } });
    bench.dice("d4:3,4");
    await bench.applied(bench.use(await bench.spell("Hero", "Tongues"), [], { shareWith: bench.one("Friend") }));
    await bench.use(await bench.spell("Hero", "Attack Rune"));
    return [bench.mp("Hero"), bench.mp("Friend")];
  });
  expect(told).toEqual([47, 7]);
});

test("Hatred Guard, a Venom Vial and Enchant each work once, and Venom Strike only on the Grappled", async ({ gm }) => {
  const told = await gm.run(async () => {
    const borrow = async (foe, item) => {
      const { system } = (await bench.fromPack("titan-foes", foe)).items.getName(item).toObject();
      return bench.knack("Brute", system, item);
    };
    await bench.use(await bench.spell("Hero", "Hatred Guard"));
    await bench.use(await borrow("Arakin Warrior", "Venom Vial"));
    await borrow("Wolf Spider", "Venom Strike");
    const now = () => [bench.hp("Brute"), bench.one("Hero").system.conditions.poisoned];
    await bench.hit("Brute", "Hero");
    await bench.hit("Brute", "Hero");
    const seen = { twice: now(), left: [...bench.effects("Hero"), ...bench.effects("Brute")] };
    await bench.titan.condition(bench.one("Hero"), "grappled");
    await bench.hit("Brute", "Hero");
    await bench.feature("Friend", "Battle Master");
    await bench.use(await bench.feature("Friend", "Enchant"));
    const modes = async () => (await bench.attack("Friend", "Imp", "d20:20,20")).system.attacks.map(({ mode }) => mode);
    return { ...seen, grappled: now(), modes: [await modes(), await modes()] };
  });
  expect(told).toEqual({
    twice: [16, 2],
    left: [],
    grappled: [16, 3],
    modes: [
      ["enchanted", "weapon"],
      ["weapon", "weapon"],
    ],
  });
});

test("Defend takes the weapon attacks that are meant for an incapacitated ally", async ({ gm }) => {
  const told = await gm.run(async () => {
    await bench.use(await bench.feature("Hero", "Defend"));
    await bench.hit("Brute", "Friend");
    const standing = [bench.hp("Hero"), bench.hp("Friend")];
    await bench.titan.setLife(bench.one("Friend"), "incapacitated");
    await bench.hit("Brute", "Friend");
    return [standing, bench.hp("Hero"), bench.one("Friend").itemTypes.titanWound.length];
  });
  expect(told).toEqual([[20, 16], 16, 0]);
});

test("Traveling Combatant asks its player, and Shot Calling gives an ally an action", async ({ gm, join }) => {
  const player = await join("player2");
  await gm.run(async () => {
    await bench.feature("Friend", "Traveling Combatant");
    await bench.begin();
    await bench.use(await bench.feature("Hero", "Major Shot Calling"), ["Friend"]);
    await bench.hit("Brute", "Friend");
  });
  await cardOf(player).press("Do it");
  expect(await gm.run(() => [bench.column("Friend"), bench.actions("Hero"), bench.actions("Friend")])).toEqual([
    8,
    [0, 1],
    [2, 1],
  ]);
});

test("Instant Arrows makes one attack that takes no further action", async ({ gm }) => {
  await gm.run(async () => {
    await bench.feature("Hero", "Battle Master");
    const spell = await bench.spell("Hero", "Instant Arrows");
    await bench.begin();
    await bench.use(spell, ["Imp"]);
  });
  const told = await gm.run(async () => {
    const card = await bench.applied(bench.last);
    return [bench.hp("Imp"), bench.actions("Hero"), await bench.textOf(card)];
  });
  expect(told).toEqual([16, [0, 1], expect.not.stringContaining("major action")]);
});

test("Bug Juice, Borrowed Vigor and the movement runes change what a move costs", async ({ gm }) => {
  const told = await gm.run(async () => {
    await bench.set("Hero", { stats: { presence: { value: 8 } } });
    await bench.use(await bench.potion("Friend", "Bug Juice"));
    const vigor = await bench.spell("Hero", "Borrowed Vigor");
    await bench.begin();
    await bench.use(vigor);
    await bench.walk("Hero", 10, 18);
    const seen = { vigor: bench.actions("Hero") };
    await bench.next();
    await bench.walk("Friend", 9, 16);
    seen.juice = bench.actions("Friend");
    await bench.next();
    const runes = [await bench.spell("Imp", "Jump Rune"), await bench.spell("Imp", "Movement Speed Rune")];
    await bench.add("Imp", "Plate", "titanArmor", { speedPenalty: 3, equipped: true });
    for (const rune of runes) await bench.use(rune);
    await bench.next();
    seen.active = bench.one("Imp").system.speed.total;
    for (const rune of runes) await bench.use(rune);
    await bench.walk("Imp", 15, 17);
    return { ...seen, paid: [bench.mp("Imp"), bench.actions("Imp")] };
  });
  expect(told).toEqual({ vigor: [1, 0], juice: [1, 1], active: 3, paid: [40, [1, 0]] });
});

test("Earthen Armor takes its bearer's actions and its caster's MP, and Magnetism pulls one target to the other", async ({
  gm,
}) => {
  const told = await gm.run(async () => {
    await bench.set("Hero", { mp: { value: 17 }, stats: { presence: { value: 4 } } });
    const [armor, magnetism] = [await bench.spell("Hero", "Earthen Armor"), await bench.spell("Hero", "Magnetism")];
    await bench.begin();
    await bench.applied(bench.use(armor, ["Friend"], { surroundings: true }));
    await bench.applied(bench.use(magnetism, ["Imp", "Brute"], { surroundings: true }));
    await bench.next(4);
    const kept = [bench.mp("Hero"), bench.one("Friend").system.defense.total, bench.actions("Friend")];
    await bench.next(4);
    return [kept, bench.effects("Friend"), bench.column("Imp"), bench.column("Brute")];
  });
  expect(told).toEqual([[2, 2, [0, 0]], [], 12, 11]);
});

test("Destiny Bind deals the damage of either to the other, once, and Undo takes both back", async ({ gm }) => {
  const told = await gm.run(async () => {
    await bench.set("Hero", { stats: { presence: { value: 4 } } });
    const spell = await bench.spell("Hero", "Destiny Bind");
    await bench.set("Hero", { souls: 6 });
    const seen = [await bench.refusal(bench.use(spell, ["Hero"]))];
    await bench.applied(bench.use(spell, ["Brute", "Imp"]));
    const first = await bench.hit("Hero", "Brute");
    await bench.titan.damage(bench.one("Imp"), 1);
    seen.push([bench.hp("Brute"), bench.hp("Imp")]);
    await bench.api.undo(first);
    return [...seen, [bench.hp("Brute"), bench.hp("Imp")]];
  });
  expect(told).toEqual([said("Target the two"), [15, 15], [19, 19]]);
});

test("showing a feature that is always in force sets off none of its triggers", async ({ gm }) => {
  const rows = await gm.run(async () => {
    const knack = await bench.knack("Hero", {
      triggers: [{ on: "hits", then: [{ do: "damage", to: "other", formula: "3" }] }],
    });
    const { system } = await bench.use(knack, ["Brute"]);
    await bench.hit("Hero", "Brute");
    return [system.rows.length, bench.hp("Brute")];
  });
  expect(rows).toEqual([0, 13]);
});

test("an aura, a reaction with a price and a rest's trigger work", async ({ gm }) => {
  const told = await gm.run(async () => {
    const ward = await Item.create({
      name: "Warded",
      type: "titanEffect",
      system: { modifiers: [{ kind: "defense", value: 3 }] },
    });
    const triggers = [
      { on: "isHit", cost: { action: "minor", mp: 5 }, then: [{ do: "damage", to: "other", formula: "damage" }] },
      { on: "rests", then: [{ do: "heal", pool: "hp", formula: "1d4" }] },
    ];
    await bench.knack("Hero", { aura: { size: 1, affects: "allies", effect: ward.uuid }, triggers });
    await bench.begin();
    await bench.hit("Brute", "Friend");
    await bench.api.press(await bench.hit("Brute", "Hero"), "react");
    const seen = [bench.hp("Friend"), bench.hp("Brute"), bench.mp("Hero"), bench.actions("Hero")];
    await game.combat.delete().then(bench.idle);
    bench.dice("d4:3");
    await bench.titan.respite(bench.one("Hero"));
    return [...seen, bench.hp("Hero")];
  });
  expect(told).toEqual([19, 16, 45, [1, 0], 19]);
});

test("exceptions change limits, prices, respite dice and wounds", async ({ gm }) => {
  const told = await gm.run(async () => {
    const hero = bench.one("Hero");
    const rules = {
      carriedPotions: 9,
      livingPercent: 50,
      respiteSides: 8,
      survivesRepeats: 1,
      reviveHp: 5,
      extraRunes: 1,
    };
    await bench.knack("Hero", { exceptions: Object.entries(rules).map(([rule, value]) => ({ rule, value })) });
    await bench.set("Hero", { shells: 475, magic: "runecast", hp: { value: 1 } });
    await bench.api.buy(hero, await bench.fromPack("titan-equipment", "Sungrass Potion"), { quantity: 9 });
    await bench.titan.town(hero);
    const respite = await bench.titan.respite(hero);
    bench.dice("d8:8");
    for (const button of ["roll", "hp"]) await bench.api.press(respite, button, 0);
    const seen = [hero.system.shells, bench.hp("Hero"), hero.system.limits.activeRunes];
    for (const amount of [50, 0]) {
      bench.dice("d6:5");
      await (amount ? bench.titan.damage(hero, amount) : bench.titan.wound(hero));
    }
    await bench.applied(bench.use(await bench.potion("Friend", "Medical Kit"), ["Hero"]));
    return [...seen, bench.hp("Hero"), hero.itemTypes.titanWound.length];
  });
  expect(told).toEqual([0, 9, 5, 5, 1]);
});

test("Undo of an effect names the attack whose dice it changed", async ({ gm }) => {
  const refusal = await gm.run(async () => {
    const boon = { lasts: "open", exceptions: [{ rule: "critDice", value: 2 }] };
    const card = await bench.use(await bench.knack("Hero", { action: "minor", self: true, boon }));
    await bench.attack("Hero", "Brute", "d20:20,20");
    return bench.refusal(bench.api.undo(card));
  });
  expect(refusal).toMatch(/since.*Sword/);
});

test("the forecast counts an item's rules", async ({ gm }) => {
  const wins = await gm.run(async () => {
    await bench.set("Brute", { stats: { reflex: { value: 1 } } });
    const win = async () =>
      (await bench.titan.forecast({ party: [bench.one("Hero")], foes: [bench.one("Brute")], fights: 5, seed: 1 })).win;
    const seen = [await win()];
    for (const rules of [
      { triggers: [{ on: "wouldDrop", then: [{ do: "stayUp" }], limit: { uses: 1, per: "rest" } }] },
      { modifiers: [{ kind: "damage", value: 6, if: [{ of: "other", test: "healthBelow", value: "50" }] }] },
      { exceptions: [{ rule: "attacks", value: 2 }] },
    ]) {
      const knack = await bench.knack("Hero", rules);
      seen.push(await win());
      await knack.delete();
    }
    return seen;
  });
  expect(wins).toEqual([0, 1, 1, 1]);
});

test("every sentence that the editor offers can be added to its item, and reads whole", async ({ gm }) => {
  const sentences = await gm.run(async () => {
    const { wordingOf, sentenceText } = source("kernel/data/sentences/item-sentences.ts");
    const kinds = Object.entries(CONFIG.Item.dataModels).filter(([type]) => type.startsWith("titan"));
    const all = [];
    for (const [type, kind] of kinds) {
      const system = kind.clauses.reduce((stored, clause) => clause.added(wordingOf(kind, stored)) ?? stored, {});
      const wording = wordingOf(kind, (await Item.create({ name: type, type, system })).system.stored);
      const own = kind.clauses.flatMap((clause) => clause.sentences(wording));
      const labels = own.flatMap(({ words }) => words.flatMap((word) => word.label?.() ?? []));
      all.push(...own.map(sentenceText), ...labels);
    }
    return all;
  });
  expect(sentences).toEqual(expect.arrayContaining(["While it lasts: My defense gains 1.", "Takes 1 from speed."]));
  expect(sentences.filter((text) => /TI\.|KERNEL\.|[{}]|undefined/.test(text))).toEqual([]);
});
