/** For each game, a world with every kind of actor, item and card in it. Each resolves to the actors worth opening. */
export const STAGES = {
  async terraMagia() {
    const { tm, item, actor, crowd, LONG_NAME } = bench;
    const [kaede, ilse, tarun, zephyrine] = ["Kaede", "Ilse", "Tarun", "Zephyrine"].map(actor);
    const goblins = bench.tokens("Goblin");
    await game.time.advance(25 * 3600).then(bench.settled);
    await crowd(kaede, ["examples", "injuries"]);
    await kaede.update({ name: LONG_NAME, system: { gold: 1_000_000_000, tokens: 9, ailments: { bleeding: 2 } } });
    await tm.use(item(zephyrine, "Force Ward"), { targets: [kaede] });
    await tm.buyBlueprint(ilse, item(ilse, "Coil Pistol"));
    bench.dice("d20:20");
    await tm.craft(ilse.itemTypes.blueprint[0]);
    await tm.check(kaede, { skill: "stamina", threshold: 15 });
    await tm.attack(item(kaede, "Arc Blade"), { targets: goblins });
    await tm.attack(goblins[0].actor.itemTypes.weapon[0], { targets: [kaede] });
    await tm.use(item(zephyrine, "Flame Burst"), { targets: goblins });
    await tm.setLife(goblins[2].actor, "dead");
    await tm.setLife(zephyrine, "dead");
    await tm.setLife(tarun, "dying", { stage: 2 });
    await tm.callForDeathCheck(tarun);
    bench.dice("d20:20");
    await tm.deathCheck(tarun);
    await bench.fight(...bench.tokens("Tarun"), goblins[2]);
    await game.combat.delete().then(bench.idle);
    await bench.fight(...bench.tokens("Kaede"), goblins[0]);
    bench.dice("d20:2");
    await tm.attack(item(kaede, "Arc Blade"), { targets: [goblins[0]], settle: true });
    bench.dice("d20:20,20");
    const shivs = goblins.slice(0, 2).map(({ actor: goblin }) => goblin.itemTypes.weapon[0]);
    await tm.attack(shivs, { targets: [kaede], settle: true });
    const turns = [{ who: { uuid: tarun.uuid, name: tarun.name }, round: 1, isEnd: false, isDone: false }];
    await ChatMessage.create({ type: "missedTurns", system: { turns }, whisper: [game.user.id] });
    const shop = await bench.enter("shops", "Odile's Outfitting");
    await shop.update({ "system.open": true });
    return [
      kaede,
      ilse,
      tarun,
      zephyrine,
      goblins[0].actor,
      shop,
      await Actor.create({
        ...(await bench.fromPack("adventure-cast", "The Gallery Drones")).toObject(),
        "system.hidden": true,
      }),
      await bench.enter("adventure-cast", "Krake's Strongbox"),
    ];
  },

  async titanMage() {
    const { titan, item, crowd, LONG_NAME } = bench;
    const hero = await Actor.create({ name: LONG_NAME, type: "titanCharacter", ownership: bench.ownedBy("Player 1") });
    await titan.create(hero, { class: "scholar", magic: "caller", stats: ["power", "focus"] });
    await hero.update({ "system.shells": 100_000 });
    await crowd(hero, ["titan-features", "titan-spells", "titan-equipment"]);
    await bench.give(hero, "titan-wounds", "Damaged Leg");
    const foe = await bench.place(await Actor.create((await bench.fromPack("titan-foes", "Wolf Spider")).toObject()));
    await titan.damage(hero, 3);
    await titan.respite(hero);
    await titan.condition(hero, "poisoned");
    await titan.check(hero, { stat: "power", difficulty: 8 });
    await bench.fight(await bench.place(hero), foe);
    await titan.attack(item(hero, "Short Sword"), { targets: [foe] });
    await titan.attack(foe.actor.itemTypes.titanWeapon[0], { targets: [hero] });
    const foes = [{ uuid: foe.baseActor.uuid, name: foe.name }];
    return [hero, await Actor.create({ name: "Den", type: "titanEncounter", system: { foes } }), foe.actor];
  },

  async magitech() {
    const { magitech, item, LONG_NAME } = bench;
    const hero = await bench.enter("magitech-examples", "Sable Okoro", "Player 1");
    const foe = await bench.enter("magitech-examples", "Void Raider");
    await hero.update({ name: LONG_NAME, system: { xp: 50, luck: 3 } });
    await magitech.check(hero, { skill: "piloting", difficulty: 2 });
    await magitech.sufferFlaw(item(hero, "Never Backs Down"));
    await magitech.use(item(hero, "Ember Lance"), { targets: bench.tokens("Void Raider") });
    await magitech.use(item(foe, "Boarding Axe"), { targets: [hero] });
    return [hero, foe];
  },

  async terrin() {
    const { terrin, LONG_NAME } = bench;
    const hero = await bench.enter("terrin-examples", "Maren Vell", "Player 1");
    const foe = await bench.enter("terrin-examples", "Dock Cutthroat");
    await hero.update({ name: LONG_NAME });
    await hero.createEmbeddedDocuments(
      "Item",
      ["terrinArtifact", "terrinPower", "terrinRitual"].map((type) => ({ name: LONG_NAME, type })),
    );
    await terrin.startScene();
    await terrin.addSource("twilight");
    await terrin.addAspect(LONG_NAME);
    await terrin.channel(hero, "mild");
    await terrin.compel(hero, { aspect: "Owes Every Captain a Favor" });
    await terrin.roll(hero, { skill: "lore", action: "advantage", aspect: "Mist", difficulty: 0 });
    await terrin.roll(foe, { skill: "lore", action: "attack", target: hero, modifier: 5 });
    return [hero, foe, game.actors.find(({ type }) => type === "terrinScene")];
  },
};
