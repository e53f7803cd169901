/** A bare scene for trying rules: Hero and Friend, who are the two players', and the foes Brute and Imp. */
import { testOf } from "./playing.js";

/** Runs in a tab. Every stat is 0, so an attack's total is its d20, and a sword deals 4. */
export function addArenaHelpers() {
  const one = (name) => bench.tokens(name)[0].actor;
  Object.assign(bench, {
    one,
    add: async (name, item, type, system) =>
      (await one(name).createEmbeddedDocuments("Item", [{ name: item, type, system }]))[0],
    perk: (name, system, item = "Knack") => bench.add(name, item, "perk", system),
    when: (name, trigger, item) => bench.perk(name, { triggers: [trigger] }, item),
    condition: async (name) => (await bench.fromPack("conditions", name)).uuid,
    async attack(name, target, d20 = 16, more = "") {
      bench.dice(`d20:${d20} ${more}`);
      await bench.tm.attack(one(name).items.getName("Sword"), { targets: [bench.tokens(target)[0]] });
      return bench.last;
    },
    async hit(...attack) {
      const card = await bench.attack(...attack);
      await bench.api.press(card, "apply");
      await bench.idle();
      return card;
    },
    hp: (...names) => names.map((name) => one(name).system.hp.value),
    vp: (name) => one(name).system.vp.value,
    set: (name, values) => one(name).update({ system: values }),
    effects: (name) => one(name).itemTypes.effect.map((effect) => effect.name),
    begin: () =>
      bench.fight(...["Hero", "Friend", "Brute", "Imp"].map((name) => bench.tokens(name)[0])).then(bench.idle),
    next: () => game.combat.nextTurn().then(bench.idle),
    column: (name) => bench.tokens(name)[0].x / 100,
    async walk(name, column, row = 10) {
      await bench.tokens(name)[0].move(bench.space(column, row), { method: "dragging" });
      await bench.idle();
    },
    wall: (column) => canvas.scene.createEmbeddedDocuments("Wall", [{ c: [column * 100, 0, column * 100, 3000] }]),
  });
}

/** In row 10, from column 9 on, stand Friend, Hero and Brute. Imp is in column 15. */
async function layArena() {
  const scene = await Scene.create({ name: "Arena", width: 3000, height: 3000, padding: 0 });
  await scene.activate();
  const pools = { hp: { base: 20 }, vp: { base: 10, value: 0 }, mp: { base: 10 } };
  const sword = { name: "Sword", type: "weapon", system: { damage: "4", damageType: "slashing", equipped: true } };
  const cast = [
    ["Friend", 9, "Player 2"],
    ["Hero", 10, "Player 1"],
    ["Brute", 11],
    ["Imp", 15],
  ];
  for (const [name, column, player] of cast) {
    const own = player ? { type: "character", ownership: bench.ownedBy(player) } : { type: "npc" };
    await bench.place(await Actor.create({ name, system: pools, items: [sword], ...own }), bench.space(column, 10));
  }
}

export const test = testOf("terraMagia", layArena).extend({
  async arena({ gm, join }, use) {
    const tabs = { gm, player: await join("player1"), friend: await join("player2") };
    for (const tab of Object.values(tabs)) await tab.run(addArenaHelpers);
    await use(tabs);
  },
});
