/** Runs in a GM's tab, and fills an empty world with everything that has broken a promise or could. */
export async function furnish(
  { game, bench, Actor, Item, Scene, JournalEntry },
  cast,
  { SECRET, SECRET_BLOCK, BOSS_HP },
) {
  const { types, money } = cast;
  const rules = game.system.api[game.settings.get("terra-magia", "game")];
  const fromPack = async ([pack, name]) =>
    game[pack.match(/actors|foes|characters/) ? "actors" : "items"].fromCompendium(await bench.fromPack(pack, name));
  const inSystem = (values) =>
    Object.fromEntries(Object.entries(values).map(([path, value]) => [`system.${path}`, value]));
  const goods = (name, system) =>
    types.goods ? [{ name, type: types.goods, system: { price: 10, quantity: 3, ...system } }] : [];
  const purse = (amount) => (money ? { [money]: amount } : {});
  const spell = (name, system) => (cast.spell ? [{ name, ...cast.spell(system) }] : []);
  const give = (actor, items) => actor.createEmbeddedDocuments("Item", items, { terraMagiaRuled: true });

  const map = { width: 1600, height: 1200, padding: 0, grid: { size: 100 } };
  const yard = await Scene.create({ ...map, name: "Level 1-1", active: true });
  const cellar = await Scene.create({ ...map, name: "Level 11" });
  const place = async (actor, column, row, data = {}, scene = yard) => {
    const token = await actor.getTokenDocument({ ...bench.space(column, row), ...data });
    return (await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...data }]))[0];
  };
  await JournalEntry.create({ name: `${SECRET} Plans` });

  const effects = await Item.create((cast.effects ?? []).map((data) => ({ ...data, ownership: { default: 2 } })));
  await Item.create(
    [...goods("Ruby", { price: 500 }), ...goods("Curio", { description: SECRET_BLOCK })].map((data) => ({
      ...data,
      ownership: { default: 2 },
    })),
  );
  await Item.create(goods(`${SECRET} Relic`));
  const inflicts = (name) => ({
    inflicts: effects.filter((one) => one.name === name).map(({ uuid }) => ({ effect: uuid })),
  });
  const summoned = cast.summon && (await bench.fromPack(...cast.summon));

  const secretFoe = await Actor.create({
    ...(await fromPack(cast.foe)),
    name: `${SECRET} Lurker`,
    "prototypeToken.name": "Shadow",
  });
  await give(secretFoe, goods(`${SECRET} Dagger`));
  await place(secretFoe, 6, 4, { hidden: true, name: secretFoe.name });

  // The GM has imported the summoned creature, and made it something that the players must not have.
  if (summoned) await give(await Actor.create(await fromPack(cast.summon)), goods(`${SECRET} Collar`));
  const pet = await Actor.create({
    ...(await fromPack(cast.foe)),
    name: "Pet",
    "prototypeToken.name": "Pet",
    "system.summonable": true,
  });
  await give(pet, goods("Chew Toy", { description: SECRET_BLOCK }));

  const heroes = [];
  for (const [index, plan] of cast.heroes.entries()) {
    const ownership = bench.ownedBy(`Player ${1 + Math.floor(index / 2)}`);
    const hero = await Actor.create({
      ...(Array.isArray(plan) ? await fromPack(plan) : { name: `The ${plan.class}`, type: types.character }),
      ownership,
    });
    if (!Array.isArray(plan)) await rules.create(hero, plan);
    await hero.update(inSystem(cast.heroValues));
    heroes.push(hero);
    const carried = Object.entries(cast.carried ?? {}).flatMap(([pack, names]) =>
      names.map((name) => fromPack([pack, name])),
    );
    await give(hero, [
      ...(await Promise.all(carried)).filter(({ name }) => !hero.items.getName(name)),
      ...(cast.heroItems ?? []),
      ...goods("Heirloom"),
      ...(types.shop ? goods("Grey Stone", { truth: { name: "Lodestone", price: 90, difficulty: 10 } }) : []),
      ...spell("Brand", { ...cast.hit, ...inflicts("Slow Burn") }),
      ...spell("Embers", { ...cast.area, sustained: index % 2 === 1 }),
      ...spell("Blessing", { sustained: true, ...inflicts("Battle Fury") }),
      ...spell("Call Friend", { summons: index % 2 || !summoned?.system.summonable ? pet.uuid : summoned?.uuid }),
    ]);
    await place(hero, 3, 2 + index);
    if (index % 2)
      await place(
        hero,
        2,
        2 + index,
        index === 1 ? { actorLink: false, name: "Double" } : {},
        index === 1 ? yard : cellar,
      );
    else await game.users.getName(`Player ${1 + index / 2}`).update({ character: hero.id });
  }
  await Actor.create({ name: "Newcomer", type: types.character, ownership: bench.ownedBy("Player 1") });

  const foe = await Actor.create(await fromPack(cast.foe));
  await give(foe, goods("Trinket", { description: SECRET_BLOCK }));
  for (const [row, scene] of [yard, yard, cellar].entries())
    await place(foe, 4, 2 + row, { name: `${foe.name} ${row + 1}` }, scene);
  const boss = await Actor.create({ ...(await fromPack(cast.boss)), "prototypeToken.actorLink": true });
  await boss.update(inSystem({ turns: 2, ...cast.bossValues(BOSS_HP) }));
  await give(boss, [...spell("Breath", { ...cast.breath, ...inflicts("Smoulder") }), ...spell("Embers", cast.area)]);
  await place(boss, 5, 5, { width: 2, height: 2 });

  const mule = await Actor.create({
    ...(await fromPack(cast.foe)),
    name: "Mule",
    prototypeToken: { name: "Mule", actorLink: true },
    ownership: heroes[2].ownership,
  });
  await heroes[2].update({ "system.companions": [mule.uuid] });
  await cast.prepare?.({ api: rules, give, fromPack, heroes, boss });

  if (!types.shop) return;
  const shop = await Actor.create({
    name: "Shop",
    type: types.shop,
    system: { open: true },
    ownership: { default: 1 },
  });
  const chest = await Actor.create({ name: "Chest", type: types.chest, system: purse(300) });
  const vault = await Actor.create({ name: "Vault", type: types.chest, system: { locked: true, ...purse(900) } });
  await give(shop, [...goods("Lamp Oil"), ...goods("Last Map", { quantity: 1 })]);
  await give(chest, goods("Gem", { description: SECRET_BLOCK }));
  await give(vault, goods(`${SECRET} Crown`));
  for (const [column, actor] of [shop, chest, vault].entries()) await place(actor, 1 + column, 8);
  const listed = [foe, await bench.fromPack(...cast.summon)].map(({ uuid, name }) => ({ uuid, name, count: 1 }));
  const ambush = await Actor.create({
    name: `${SECRET} Lurker's Ambush`,
    type: types.encounter,
    system: { foes: listed, hidden: true, money: "2d6 × 10" },
  });
  await give(ambush, goods("Bauble"));
  await Actor.create({ name: "Stash", type: types.chest, system: { isStash: true }, ownership: { default: 3 } });
}
