/** Varied perks, each typed as its sentence, given to Hero and played. */
import { test } from "./support/arena.js";
import { expect } from "./support/fixtures.js";
import { said } from "./support/matchers.js";

/** Runs in a tab. */
function addHelpers() {
  const { rulesColumn } = source("kernel/features/import/rules-column.ts");
  Object.assign(bench, {
    typed: (text) => bench.perk("Hero", rulesColumn(CONFIG.Item.dataModels.perk).read(text)),
    hero: () => bench.one("Hero").system,
    hurt: (name, amount, options) => bench.tm.damage(bench.one(name), amount, options),
    tryToHit: (...attack) => bench.refusal(bench.hit(...attack)),
    react: () => bench.api.press(bench.last, "react").then(bench.idle),
    attacks: () => game.messages.filter(({ type }) => type === "strike").length,
    async cast(system, target, options) {
      const spell = await bench.add("Hero", "Spell", "spell", system);
      await bench.api.press(await bench.tm.use(spell, { targets: [bench.one(target)], ...options }), "apply");
    },
  });
}

const perk = (sentence, right, play) =>
  test(sentence, async ({ arena: { gm } }) => {
    await gm.run(addHelpers);
    await gm.run((text) => bench.typed(text), sentence);
    expect(await gm.run(play)).toEqual(right);
  });

perk("When I drop a foe, grant me 1 more Major action, once a turn.", 4, async () => {
  await bench.begin();
  for (const name of ["Brute", "Imp"]) await bench.set(name, { hp: { value: 1 } }).then(() => bench.hit("Hero", name));
  return bench.hero().actionsThisTurn()[0].allowed;
});

perk("My rolls have 2 advantages on attacks if I have health below 25%.", [16], async () => {
  await bench.tryToHit("Hero", "Brute", 10, "d4:4,4");
  await bench.set("Hero", { hp: { value: 4 } });
  await bench.tryToHit("Hero", "Brute", 10, "d4:4,4");
  return bench.hp("Brute");
});

perk("My rolls have 1 advantage on attacks if the target stands beside an ally of mine.", [16], async () => {
  await bench.walk("Friend", 11, 11);
  await bench.tryToHit("Hero", "Brute", 13, "d4:4");
  return bench.hp("Brute");
});

perk("When I am hit if the attacker is within 1 m, deal 2 Stabbing damage to the attacker.", [18, 20], async () => {
  for (const name of ["Brute", "Imp"]) await bench.hit(name, "Hero");
  return bench.hp("Brute", "Imp");
});

perk("When my turn starts if I have health below 50%, regain 1d6 + Endurance VP, once a fight.", 5, async () => {
  await bench.set("Hero", { hp: { value: 2 }, stats: { endurance: { value: 2 } } });
  bench.dice("d6:3,3");
  await bench.begin();
  for (let turn = 0; turn < 4; turn++) await bench.next();
  return bench.vp("Hero");
});

perk("When I would drop, ask me to spend 3 MP and stay up with 1 HP, once between rests.", [1, 7, 0], async () => {
  await bench.hurt("Hero", 30).then(bench.react);
  const saved = [...bench.hp("Hero"), bench.hero().mp.value];
  await bench.hurt("Hero", 1);
  return [...saved, ...bench.hp("Hero")];
});

perk("When a foe leaves my reach, ask me to spend a Reaction and attack the foe.", 1, async () => {
  await bench.begin();
  await bench.walk("Brute", 14, 11).then(bench.react);
  return bench.attacks();
});

perk("My damage gains degrees if the target has health below 50%.", [2, 16], async () => {
  await bench.set("Brute", { hp: { value: 9 } });
  for (const name of ["Brute", "Imp"]) await bench.hit("Hero", name, 18);
  return bench.hp("Brute", "Imp");
});

perk("When I am missed with a melee attack, ask me to spend a Reaction and attack the attacker.", 2, async () => {
  await bench.begin();
  await bench.hit("Brute", "Hero", 2).then(bench.react);
  return bench.attacks();
});

perk("VP from a Quick Rest is 100% of the maximum.", 10, async () => {
  await bench.tm.rest(bench.one("Hero"), "quick");
  return bench.vp("Hero");
});

perk("Crafting takes 3 days.", 3, async () => {
  await bench.set("Hero", { gold: 10_000 });
  await bench.tm.buyBlueprint(bench.one("Hero"), await bench.fromPack("examples", "Serrated Knife"));
  bench.dice("d20:15");
  await bench.tm.craft(bench.one("Hero").itemTypes.blueprint[0], { buy: true });
  return bench.one("Hero").itemTypes.project[0].system.secondsLeft / 86_400;
});

perk("My maximum MP gains 5. When my turn ends, regain 1 MP.", [15, 1], async () => {
  await bench.set("Hero", { mp: { value: 0 } });
  await bench.begin().then(bench.next);
  return [bench.hero().mp.max, bench.hero().mp.value];
});

perk("When an ally drops within 6 m, give me Emboldened.", ["Emboldened"], async () => {
  await bench.hurt("Friend", 20);
  return bench.effects("Hero");
});

perk("When I take damage of the type Electricity, regain damage / 2 MP.", 3, async () => {
  await bench.set("Hero", { mp: { value: 0 } });
  for (const type of ["fire", "electricity"]) await bench.hurt("Hero", 6, { type });
  return bench.hero().mp.value;
});

perk("When I fail a check, regain 1 VP, once between rests.", 1, async () => {
  bench.dice("d20:2,2");
  for (const stat of ["power", "logic"]) await bench.tm.check(bench.one("Hero"), { stat, threshold: 15 });
  return bench.vp("Hero");
});

perk("Foes within 2 m have Blinded.", [20, 16], async () => {
  await bench.idle();
  await bench.tryToHit("Brute", "Hero", 16, "d4:4,4");
  await bench.tryToHit("Imp", "Friend", 16);
  return bench.hp("Hero", "Friend");
});

perk("My Engagement gains 5.", 15, async () => {
  await bench.begin();
  const { id } = game.combat.combatants.getName("Hero");
  bench.dice("d20:10");
  await game.combat.rollInitiative([id]);
  return game.combat.combatants.get(id).initiative;
});

perk("Each further drop in a day raises the death check by 0.", 15, async () => {
  await bench.hurt("Hero", 20);
  await bench.tm.heal(bench.one("Hero"), { hp: 5 });
  await bench.hurt("Hero", 5);
  return (await bench.tm.deathCheck(bench.one("Hero"))).threshold;
});

perk("When I drop, deal 2d6 Fire damage to foes within 2 m.", [13, 20, 20], async () => {
  bench.dice("d6:3,4");
  await bench.hurt("Hero", 20);
  return bench.hp("Brute", "Imp", "Friend");
});

perk("When my turn ends, end Bleeding on me.", 0, async () => {
  await bench.set("Hero", { ailments: { bleeding: 2 } });
  await bench.begin().then(bench.next);
  return bench.hero().ailments.bleeding;
});

perk("My damage gains (extraMp)d4 with a spell.", [11], async () => {
  bench.dice("d4:3,4");
  await bench.cast({ mp: 2, damage: "2" }, "Brute", { extraMp: 2 });
  return bench.hp("Brute");
});

perk("My AR gains 2 if I stand beside an ally.", [2, 0], async () => {
  const beside = bench.hero().ar.total;
  await bench.walk("Friend", 7);
  return [beside, bench.hero().ar.total];
});

perk("When I hit, drain 2 MP from the target and regain 2 MP.", [8, 2], async () => {
  await bench.set("Hero", { mp: { value: 0 } });
  await bench.hit("Hero", "Brute");
  return ["Brute", "Hero"].map((name) => bench.one(name).system.mp.value);
});

perk("My MP cost falls by 1.", 8, async () => {
  await bench.cast({ mp: 3, damage: "2" }, "Brute");
  return bench.hero().mp.value;
});

perk(
  "When an ally is hit within 1 m, ask me to spend a Reaction and take the hit in their place.",
  [16, 20],
  async () => {
    await bench.begin();
    await bench.hit("Brute", "Friend").then(bench.react);
    return bench.hp("Hero", "Friend");
  },
);

perk("My healing gains 2.", [6], async () => {
  await bench.set("Friend", { hp: { value: 1 } });
  await bench.cast({ healing: "3" }, "Friend");
  return bench.hp("Friend");
});

perk("When I am missed, ask me to push me 2 m.", 8, async () => {
  await bench.walk("Friend", 5);
  await bench.hit("Brute", "Hero", 2).then(bench.react);
  return bench.column("Hero");
});

perk("My AP gains 3 if the target is above my level.", [16, 20], async () => {
  await bench.set("Brute", { level: 5, ar: { natural: 3 } });
  await bench.set("Imp", { ar: { natural: 3 } });
  for (const name of ["Brute", "Imp"]) await bench.tryToHit("Hero", name);
  return bench.hp("Brute", "Imp");
});

perk(
  "When I use something that is an ability, restore 2 VP to allies within 5 m and say “To me!”.",
  [2, said("“To me!”")],
  async () => {
    const card = await bench.tm.use(await bench.add("Hero", "Shout", "ability", {}));
    return [bench.vp("Friend"), await bench.textOf(card)];
  },
);
