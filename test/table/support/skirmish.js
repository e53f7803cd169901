/** The same small scene in each game, for rules that hold in all of them. */
import { test, worldOf } from "./fixtures.js";

/** Each game's types. `attack` and `spell` are items that Hero and Foe can use as they are. */
const KINDS = {
  terraMagia: {
    ...{ foe: "npc", effect: "effect", gear: "gear", container: "container", money: "gold", tick: "direct" },
    attack: { type: "spell", system: { damage: "3" } },
    spell: { type: "spell", system: {} },
  },
  titanMage: {
    ...{ foe: "titanFoe", effect: "titanEffect", gear: "titanGear", container: "titanContainer" },
    ...{ money: "shells", tick: "pure" },
    attack: { type: "titanWeapon", system: { damage: "3", equipped: true } },
    spell: { type: "titanSpell", system: { magic: "caller", mp: 0 } },
  },
  magitech: {
    ...{ foe: "magitechFoe", effect: "magitechEffect", tick: "damage" },
    attack: { type: "magitechWeapon", system: { damage: 3 } },
    spell: { type: "magitechAbility", system: { skill: "ranged", attribute: "agility" } },
  },
};

export const WITH_EFFECTS = Object.keys(KINDS);
export const WITH_GOODS = WITH_EFFECTS.filter((gameId) => KINDS[gameId].money);

/** Runs in each tab. */
function addHelpers([gameId, kinds]) {
  const rules = bench.api[gameId];
  const add = async (actor, name, { type, system }, more) =>
    (await actor.createEmbeddedDocuments("Item", [{ name, type, system: { ...system, ...more } }]))[0];
  // Magitech rolls for everything, and the dice are not what these scenes are about.
  const use = (item, targets) => {
    if (gameId === "magitech") bench.dice(`d6:${Array(12).fill(6)}`);
    const verb = item.type === "titanWeapon" ? "attack" : "use";
    return rules[verb](item, { targets, ...(gameId === "magitech" && { bonus: 3 }) });
  };
  Object.assign(bench, {
    ...{ kinds, rules, add, use },
    hero: () => bench.actor("Hero"),
    foe: () => bench.tokens("Foe")[0].actor,
    /** HP, and VP where the game has it. */
    life: ({ system }) => system.hp.value + (system.vp?.value ?? 0),
    effect: (name, system) => Item.create({ name, type: kinds.effect, system }),
    /** Resolves to the card of a hit that is still to be applied. */
    strike: (attacker, target) => use(bench.item(attacker, "Strike"), [target]),
    /** Hero casts a new spell that names an actor. */
    async summon(summons) {
      await bench.item("Hero", "Call")?.delete();
      return use(await add(bench.hero(), "Call", kinds.spell, { summons }), []);
    },
    summoned: () => canvas.scene.tokens.filter(({ flags }) => flags["terra-magia"]?.summoner),
    dismiss: () => bench.api.endEffect(bench.hero().itemTypes[kinds.effect][0]),
  });
}

/** Runs in the GM's tab. */
async function takePlaces(gameId) {
  const { kinds, add } = bench;
  const type = { terraMagia: "character", titanMage: "titanCharacter", magitech: "magitechCharacter" }[gameId];
  const system = { hp: { base: 30 } };
  const hero = await Actor.create({ name: "Hero", type, ownership: bench.ownedBy("Player 1") });
  if (gameId === "titanMage")
    await bench.titan.create(hero, { class: "scholar", magic: "caller", stats: ["power", "focus"] });
  await hero.update({ system: { hp: { base: 30, value: 30 }, ...(kinds.money && { [kinds.money]: 500 }) } });
  const foe = await Actor.create({ name: "Foe", type: kinds.foe, system });
  for (const actor of [hero, foe]) await add(actor, "Strike", kinds.attack);
  await bench.place(hero, bench.space(15, 10));
  await bench.place(foe, bench.space(16, 10));
  bench.begin = () => bench.fight(...bench.tokens("Hero"), ...bench.tokens("Foe")).then(bench.idle);
}

/** `test`, where Player 1's Hero stands beside the GM's Foe, which is unlinked. Both have 30 HP and a Strike of 3. */
const skirmishOf = (gameId) =>
  test.extend({
    table: ({ open }, use) => use(open(worldOf(gameId))),
    join: ({ table }, use) =>
      use(async (user, options) => {
        const tab = await table.join(user, options);
        await tab.run(addHelpers, [gameId, KINDS[gameId]]);
        return tab;
      }),
    async gm({ join }, use) {
      const gm = await join("gm");
      await gm.run(takePlaces, gameId);
      await use(gm);
    },
    player: async ({ gm, join }, use) => use(gm && (await join("player1"))),
  });

/** A test for each of some games. */
export function testIn(gameIds, name, work) {
  for (const gameId of gameIds) skirmishOf(gameId)(`${gameId}: ${name}`, work);
}
