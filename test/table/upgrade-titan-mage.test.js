/** Titan Mage's stored features, spells and lasting effects become rules, and lose nothing. */
import { expect, storedWorld, test } from "./support/fixtures.js";

const named = (list, name) => list.find((one) => one.name === name);

/** Adds an item as format 2 stored it, under a name that says nothing. */
function hold(actor, type, system, source) {
  const _id = `old${actor.items.length}`.padEnd(16, "x");
  const _stats = source && { compendiumSource: `Compendium.terra-magia.${source}` };
  actor.items.push({ _id, name: `Renamed ${actor.items.length}`, type, system, ...(_stats && { _stats }) });
  return _id;
}

for (const world of ["format-1", "format-2"])
  test(`${world}: features and potions that are held gain their rules, once`, async ({ open }) => {
    const gm = await open(storedWorld(world)).join("gm");
    await gm.reload();
    const { items } = gm.table.dump().actors.find(({ type }) => type === "titanCharacter");
    expect(
      ["Rest Enjoyer", "Battle Commander", "Arcane Wisdom"].map((name) => named(items, name).system.exceptions),
    ).toEqual([[{ rule: "respiteGivesBoth", value: 1 }], [{ rule: "freeShotCalls", value: 1 }], []]);
    expect(named(items, "Bug Juice").system.boon).toMatchObject({ lasts: "turns", turns: 2, modifiers: [] });
  });

test("a feature with only its key has the rules of the compendium's", async ({ open }) => {
  const gm = await open(storedWorld("format-2")).join("gm");
  const [old, book] = await gm.run(async () => {
    const features = (await game.packs.get("terra-magia.titan-features").getDocuments()).filter(
      ({ system }) => system.key,
    );
    const rulesOf = ({ system: { key, exceptions, triggers } }) => ({ key, exceptions, triggers });
    const stored = features.map(({ type, system: { key } }) => ({ name: "Renamed", type, system: { key } }));
    return [await Item.createDocuments(stored), features].map((items) => items.map((item) => rulesOf(item.toObject())));
  });
  expect(book.filter(({ exceptions, triggers }) => exceptions.length + triggers.length).length).toBeGreaterThan(20);
  expect(old).toEqual(book);
});

test("a spell or a potion with the old fields has the rules of the compendium's", async ({ open }) => {
  const boons = {
    "titan-spells": {
      "Ancestral Weapon": { lasts: "combat", damage: "1d4", strongDamage: "1d8" },
      "Attack Rune": { lasts: "open", damage: "1" },
      "Blessing of Protection": { lasts: "combat", trick: "negate" },
      "Borrowed Vigor": { lasts: "" },
      "Destiny Bind": { lasts: "" },
      "Earthen Armor": { lasts: "open", defense: "Presence/2" },
      "Hatred Guard": { lasts: "turn", trick: "reflect" },
      "Instant Arrows": { lasts: "" },
      "Jump Rune": { lasts: "open" },
      Magnetism: { lasts: "" },
      "Movement Speed Rune": { lasts: "open" },
      "Soul Siphon": { lasts: "turn", trick: "siphon" },
    },
    "titan-equipment": {
      "Bug Juice": { lasts: "turns", turns: 2 },
      "Clover Potion": { lasts: "use", check: "1d4" },
      "Rose Stem Potion": { lasts: "turns", turns: 5, thorns: "~(2d4)" },
      "Star Potion": { lasts: "turns", turns: 3, mana: "1d4" },
    },
  };
  const gm = await open(storedWorld("format-2")).join("gm");
  const pairs = await gm.run(async (packs) => {
    const found = [];
    for (const [pack, items] of Object.entries(packs))
      for (const [name, boon] of Object.entries(items)) {
        const book = await bench.fromPack(pack, name);
        const system = { boon: { defense: "", poison: 0, trick: "", ...boon } };
        const old = await Item.create({
          name: "Renamed",
          type: book.type,
          system,
          _stats: { compendiumSource: book.uuid },
        });
        found.push(
          [old, book].map((item) => item.toObject().system).map((one) => [name, one.boon, one.triggers, one.special]),
        );
      }
    return found;
  }, boons);
  for (const [old, book] of pairs) expect(old).toEqual(book);
});

test("a fight goes on with a spent En Guarde, a granted action, thorns, a coated blade and an active rune", async ({
  open,
}) => {
  const stored = storedWorld("format-2-mid-fight");
  const wren = named(stored.actors, "Wren");
  const { startedAt } = wren.items.find(({ type }) => type === "titanEffect").system;
  const effect = (boon) =>
    hold(wren, "titanEffect", { startedAt, boon: { id: "", lasts: "open", turns: 1, until: null, ...boon } });
  for (const key of ["enGuarde", "rapidStrike"]) hold(wren, "titanFeature", { key });
  const rune = hold(
    wren,
    "titanSpell",
    { magic: "runecast", boon: { lasts: "open", damage: "1" } },
    "titan-spells.Item.attackRune000000",
  );
  effect({ id: rune, name: "Rune", rune: 5, damage: "1" });
  effect({ name: "Thorns", thorns: "2" });
  effect({ name: "Coating", lasts: "use", poison: 2 });
  Object.assign(wren.system, { enGuardeUsed: true, turn: { ...wren.system.turn, used: ["rapidStrike"] } });
  const gm = await open(stored).join("gm");
  const told = await gm.run(async (runeId) => {
    const { titan, api } = bench;
    const hero = bench.actor("Wren");
    const foe = await Actor.create({ name: "Ogre", type: "titanFoe", system: { hp: { base: 30 } } });
    const seen = { majors: hero.system.turn.majorGained };
    bench.dice("d20:20,20,20");
    for (const runes of [[runeId], []]) await api.press(await titan.attack(hero, { targets: [foe], runes }), "apply");
    await api.press(await titan.attack(foe, { targets: [hero] }), "apply");
    bench.dice("d6:1");
    await titan.damage(hero, 99);
    return { ...seen, foe: [foe.system.hp.value, foe.system.conditions.poisoned], life: hero.system.life.state };
  }, rune);
  expect(told).toEqual({ majors: 1, foe: [25, 2], life: "incapacitated" });
});
