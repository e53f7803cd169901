/**
 * What each game puts into a simulated world. Documents of the compendiums go by their pack and name. `prepare` starts
 * what a history would seldom come to by itself.
 */
const THREE_ROUNDS = { value: 3, unit: "rounds" };
const LASTING_AREA = { shape: "burst", size: 3, rounds: 3 };
const BREATH = { recharge: { kind: "die", value: 5 } };

/** `harm` is a kind of damage, and `help` a modifier that is good to have. */
const effects = (type, harm, help) =>
  [
    ...Object.entries({
      "Slow Burn": { duration: THREE_ROUNDS, ticks: [{ when: "start", kind: harm, formula: "1" }] },
      "Dwindling Rot": {
        hasSeverity: true,
        severity: 2,
        fades: true,
        ticks: [{ when: "start", kind: harm, formula: "6/(severity-1)" }],
      },
      Smoulder: { duration: { value: 1, unit: "minutes" }, ticks: [{ when: "end", kind: harm, formula: "1d4" }] },
      Favoured: { duration: { value: 1, unit: "hours" }, modifiers: [help] },
      "Battle Fury": { duration: { unit: "fight" }, modifiers: [help, { kind: "maximum", value: 4 }] },
      Rattled: {
        duration: { value: 2, unit: "turns" },
        modifiers: [
          { ...help, value: -1 },
          { kind: "maximum", value: -3 },
        ],
      },
    }),
    // It shares its name, and so its item, with a longer and weaker one.
    ["Favoured", { duration: { value: 2, unit: "rounds" }, modifiers: [{ ...help, value: 3 }] }],
  ].map(([name, system]) => ({ name, type, system }));

export const CASTS = {
  terraMagia: {
    types: {
      character: "character",
      foe: "npc",
      goods: "gear",
      shop: "shop",
      chest: "container",
      encounter: "encounter",
    },
    money: "gold",
    heroes: ["Kaede", "Tarun", "Ilse", "Zephyrine"].map((name) => ["example-actors", name]),
    heroValues: { gold: 250_000, tokens: 30, milestones: 4, "mp.base": 60, "materials.average": 900 },
    foe: ["example-actors", "Goblin"],
    boss: ["example-actors", "Rogue Mage"],
    bossValues: (hp) => ({ "hp.base": hp }),
    summon: ["foes", "Scrap Hound"],
    carried: {
      spells: ["Call Hound", "Stone Skin", "Furnace Floor"],
      equipment: ["Pocket Pistol"],
      examples: ["Honed Edge"],
    },
    async prepare({ api, give, fromPack, heroes }) {
      await give(heroes[1], [await fromPack(["injuries", "Phobia"]), await fromPack(["injuries", "Damaged Eye"])]);
      const fallen = await heroes[3].clone({ name: "Old Friend", items: [] }, { save: true });
      await api.setLife(fallen, "dead");
      await api.afflict(heroes[3], "bleeding", 1);
    },
    library: ["perks", "spells", "equipment", "examples", "injuries"],
    effects: [
      ...effects("effect", "fire", { kind: "dice", value: 1 }),
      {
        name: "Oiled",
        type: "effect",
        system: { modifiers: ["fire", "physical"].map((type) => ({ kind: "weak", type })) },
      },
    ],
    spell: (system) => ({ type: "spell", system: { mp: 1, ...system } }),
    breath: { damage: "1d6", damageType: "fire", ...BREATH },
    area: { damage: "1", range: 20, area: LASTING_AREA },
    hit: { damage: "1d6", damageType: "fire", roll: "attack", range: 20, healing: "1" },
  },
  titanMage: {
    types: {
      character: "titanCharacter",
      foe: "titanFoe",
      goods: "titanGear",
      shop: "titanShop",
      chest: "titanContainer",
      encounter: "titanEncounter",
    },
    money: "shells",
    heroes: [
      { class: "assassin", magic: "runecast", stats: ["power", "reflex"] },
      { class: "mercenary", magic: "harvester", stats: ["power", "presence"] },
      { class: "scholar", magic: "caller", stats: ["focus", "presence"] },
      { class: "tactician", magic: "naturalist", stats: ["focus", "reflex"] },
    ],
    heroValues: { shells: 250_000, level: 6, souls: 5, "hp.value": null, "mp.value": null },
    foe: ["titan-foes", "Arakin Warrior"],
    boss: ["titan-foes", "Arakin Webweaver"],
    bossValues: (hp) => ({ "hp.base": hp }),
    summon: ["titan-foes", "Squirrel"],
    carried: {
      "titan-features": ["Feint Strike", "Sole Bad Guy", "Power Strike", "Engage", "Charge"],
      "titan-spells": ["Defense Rune", "Magic Defense Rune", "Reanimate"],
      "titan-equipment": ["Buckler", "Clover Potion"],
    },
    async prepare({ api, give, fromPack, heroes, boss }) {
      const runes = ["Defense Rune", "Magic Defense Rune"];
      await give(boss, await Promise.all(runes.map((name) => fromPack(["titan-spells", name]))));
      await boss.update({ "system.mp.base": 90, "system.mp.value": 90 });
      for (const name of runes) for (const actor of [heroes[0], boss]) await api.use(actor.items.getName(name));
      for (const hero of heroes) await api.use(hero.items.getName("Clover Potion"), { targets: [hero] });
    },
    library: ["titan-features", "titan-spells", "titan-equipment"],
    effects: [
      ...effects("titanEffect", "pure", { kind: "defense", value: 1 }),
      { name: "Snared", type: "titanEffect", system: { check: { stat: "power" } } },
    ],
    spell: (system) => ({ type: "titanSpell", system: { mp: 1, ...system } }),
    breath: { damage: "1d6", ...BREATH },
    area: { damage: "1", range: 20, area: LASTING_AREA },
    hit: { damage: "1d6", range: 20, healing: "1" },
  },
  magitech: {
    types: { character: "magitechCharacter", foe: "magitechFoe", goods: "magitechGear" },
    heroes: ["Calla Reyes", "Dax Morrow", "Juniper Tal", "Oren Vash"].map((name) => ["magitech-characters", name]),
    heroValues: { xp: 60, luck: 3 },
    foe: ["magitech-foes", "Station Thug"],
    boss: ["magitech-foes", "Dread Captain Ione"],
    bossValues: (hp) => ({ "hp.base": hp }),
    summon: ["magitech-foes", "Security Drone"],
    effects: effects("magitechEffect", "damage", { kind: "dice", value: 1 }),
    spell: (system) => ({ type: "magitechSpell", system: { cost: 0, ...system } }),
    breath: { damage: 2, defense: "dodge", ...BREATH },
    area: { damage: 1, defense: "dodge", range: 20, area: LASTING_AREA },
    hit: { damage: 2, defense: "dodge", range: 20, modifiers: [{ kind: "edge" }] },
  },
  terrin: {
    types: { character: "terrinCharacter", foe: "terrinNpc" },
    heroes: ["Bastien Roake", "Doctor Amaranth", "Isolde Fenn", "Pell Underbough"].map((name) => [
      "terrin-characters",
      name,
    ]),
    heroValues: { fate: 9 },
    async prepare({ api, heroes }) {
      await api.addSource({ name: "Old Well", rating: 3, isTime: true });
      for (const hero of heroes.slice(1, 3))
        await hero.update({
          "system.magics": { enchanting: true, alchemy: true, ritual: true },
        });
      await api.takeHit(heroes[3], 2, { consequences: { mild: "Winded" } });
      const winded = { key: `${heroes[3].uuid}:mild`, name: "Winded", kind: "lasting", count: 3 };
      await heroes[0].update({ "system.invokes": [winded] });
      await heroes[1].items
        .getName("Circle of Salt")
        .update({ "system.preparations": [{ id: "candles000000000", text: "Candles" }] });
    },
    foe: ["terrin-foes", "Press Gang"],
    boss: ["terrin-foes", "Countess Verrane"],
    bossValues: () => ({}),
    heroItems: [
      { name: "Circle of Salt", type: "terrinRitual", system: { rating: 1 } },
      { name: "Bottled Dawn", type: "terrinFormula", system: {} },
      { name: "Grandmother's Ring", type: "terrinArtifact", system: {} },
    ],
  },
};
