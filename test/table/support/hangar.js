/** The arena in The Magitech Chronicles. Everyone rolls 4 dice with their Blaster, which deals 4 against Dodge 1. */
import { addArenaHelpers } from "./arena.js";
import { testOf } from "./playing.js";

/** Runs in a tab, after `addArenaHelpers`. */
function addHangarHelpers() {
  const { one } = bench;
  Object.assign(bench, {
    perk: (name, system, item = "Knack") => bench.add(name, item, "magitechPerk", system),
    modify: (name, ...modifiers) => bench.perk(name, { modifiers }),
    except: (name, rule, value) => bench.perk(name, { exceptions: [{ rule, value }] }),
    condition: async (name) => (await bench.fromPack("magitech-conditions", name)).uuid,
    afflict: async (name, effect) => bench.api.applyEffect(one(name), await fromUuid(await bench.condition(effect))),
    blaster: (name) => one(name).items.getName("Blaster"),
    attack(name, targets, faces = "5,1,1,1", options = {}) {
      bench.dice(`d6:${faces}`);
      const tokens = [targets].flat().map((target) => bench.tokens(target)[0]);
      return bench.magitech.use(bench.blaster(name), { targets: tokens, ...options });
    },
    check(faces, options = {}) {
      bench.dice(`d6:${faces}`);
      return bench.magitech.check(one("Hero"), { skill: "ranged", ...options });
    },
    mana: (name) => one(name).system.spellPool.value,
    effects: (name) => one(name).itemTypes.magitechEffect.map((effect) => effect.name),
  });
}

/** In row 10, from column 9 on, stand Friend, Hero and Brute. Imp is in column 15. */
async function layHangar() {
  const scene = await Scene.create({ name: "Hangar", width: 3000, height: 3000, padding: 0 });
  await scene.activate();
  const system = { hp: { base: 20 }, spellPool: { base: 10, value: 5 }, luck: 5, skills: { ranged: { rank: 2 } } };
  const blaster = { name: "Blaster", type: "magitechWeapon", system: { damage: 4 } };
  const cast = [
    ["Friend", 9, "Player 2"],
    ["Hero", 10, "Player 1"],
    ["Brute", 11],
    ["Imp", 15],
  ];
  for (const [name, column, player] of cast) {
    const own = player ? { type: "magitechCharacter", ownership: bench.ownedBy(player) } : { type: "magitechFoe" };
    await bench.place(await Actor.create({ name, system, items: [blaster], ...own }), bench.space(column, 10));
  }
}

export const test = testOf("magitech", layHangar).extend({
  async hangar({ gm, join }, use) {
    const tabs = { gm, player: await join("player1") };
    for (const tab of Object.values(tabs)) for (const add of [addArenaHelpers, addHangarHelpers]) await tab.run(add);
    await use(tabs);
  },
});
