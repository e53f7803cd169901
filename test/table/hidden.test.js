/** What was hidden stays hidden, and no card goes dead. */
import { cardOf, cardsOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { leave, setRollMode, testOf } from "./support/playing.js";

/** For each game, every kind of card that an NPC can be on. Its numbers all begin with 77. */
const CARDS = {
  async terraMagia(place) {
    const { tm, api, item } = bench;
    const [kaede, lurker] = [
      bench.actor("Kaede"),
      await place("npc", { hp: { base: 779 }, gold: 7700, deathStages: true }),
    ];
    await api.press(await tm.use(item("Zephyrine", "Flame Burst"), { targets: [lurker, kaede] }), "apply", "all");
    const shiv = await bench.give(lurker, "examples", "Scrap Shiv");
    bench.dice("d20:20");
    await api.press(await tm.use(shiv, { targets: [kaede] }), "apply", "all");
    await tm.check(lurker, { stat: "power" });
    await api.transfer(lurker, kaede, { counts: { gold: 1 } });
    await api.splitMoney([lurker, kaede], 2);
    await tm.rest([lurker, kaede], "quick");
    await bench.fight(lurker.token, ...bench.tokens("Kaede"));
    await game.combat.delete();
    await lurker.update({ "system.hp.value": 0 }).then(bench.idle);
    await tm.callForDeathCheck(lurker);
    await tm.deathCheck(lurker);
  },
  async titanMage(place) {
    const { titan, api } = bench;
    const hero = await Actor.create({ name: "Wren", type: "titanCharacter", ownership: bench.ownedBy("Player 1") });
    const lurker = await place("titanFoe", { hp: { base: 779 } });
    await api.press(await titan.attack(hero, { targets: [lurker] }), "apply", "all");
    await api.press(await titan.attack(lurker, { targets: [hero] }), "apply", "all");
    await titan.check(lurker, { stat: "power" });
    await titan.condition(lurker, "bleed", 2);
    await titan.respite([lurker, hero]);
  },
  async magitech(place) {
    const { magitech, api } = bench;
    const hero = await bench.enter("magitech-examples", "Sable Okoro", "Player 1");
    const lurker = await place("magitechFoe", { hp: { base: 779 } });
    const [claw, flaw] = await lurker.createEmbeddedDocuments(
      "Item",
      ["magitechWeapon", "magitechFlaw"].map((type) => ({ name: "Claw", type })),
    );
    await api.press(await magitech.use(bench.item(hero, "Sidearm"), { targets: [lurker], edge: true }), "apply", "all");
    await api.press(await magitech.use(claw, { targets: [hero], edge: true, difficulty: 0 }), "apply", "all");
    await magitech.check(lurker, { attribute: "will" });
    await api.press(await magitech.sufferFlaw(flaw), "award");
    await magitech.awardXp([lurker, hero], 1);
  },
  async terrin(place) {
    const { terrin, api } = bench;
    const hero = await bench.enter("terrin-examples", "Maren Vell", "Player 1");
    const lurker = await place("terrinNpc", { aspects: { concept: "Mole" }, magics: { sorcery: true } });
    await terrin.startScene();
    await terrin.channel(lurker, "mild");
    await terrin.compel(lurker, { aspect: "Mole" });
    await terrin.roll(lurker, { skill: "lore", action: "attack", target: hero });
    const card = await terrin.roll(hero, { skill: "lore", action: "attack", target: lurker });
    for (const button of ["defend", "resolve"]) await api.press(card, button);
    await terrin.addAspect("Fog", { holder: lurker });
  },
};

async function placeLurker(type, system) {
  bench.lurker = await bench.place(await Actor.create({ name: "Lurker", type, system }), { hidden: true });
  return bench.lurker.actor;
}

for (const [gameId, story] of Object.entries(CARDS))
  testOf(gameId)(
    `${gameId}: no card tells a player of a hidden NPC, when its token is moved or deleted`,
    async ({ gm, join }) => {
      const player = await join("player1");
      await gm.run(story, gm.adopt(placeLurker));
      const missing = await gm.run(
        (id) => bench.typesOf("ChatMessage", id).filter((type) => !game.messages.some((card) => card.type === type)),
        gameId,
      );
      const wanted = gameId === "terraMagia" ? ["check", "strike", "dying", "report"] : missing;
      expect(missing.filter((type) => wanted.includes(type))).toEqual([]);
      const steps = [
        () => {},
        async () => {
          const cellar = await Scene.create({ name: "Cellar" });
          await cellar.createEmbeddedDocuments("Token", [{ ...bench.lurker.toObject(), hidden: false }]);
        },
        () => bench.lurker.delete(),
      ];
      for (const step of steps) {
        await gm.run(step);
        const stored = await player.run(() => game.messages.map(({ content, speaker }) => content + speaker.alias));
        const scene = gameId === "terrin" ? await (await sheetOf(player, "Scene")).html() : "";
        const read = [await player.run(() => bench.chat()), scene, ...stored].join();
        expect(read.replace(/data-(message-id|node|key)="[^"]*"/g, "")).not.toMatch(/Lurker|\b77\d|7,[67]\d\d/);
        expect(read).toContain("tm-card");
      }
    },
  );

test("a token on a scene that the players have not seen, and a hidden corpse, are not named to them", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  const corpse = await gm.run(async () => {
    const cellar = await Scene.create({ name: "Cellar" });
    const [token] = await cellar.createEmbeddedDocuments("Token", [
      await bench.actor("Goblin").getTokenDocument({ name: "Lurker" }),
    ]);
    await token.actor.modifyTokenAttribute("hp", 0);
    await bench.tokens("Goblin")[0].actor.modifyTokenAttribute("vp", 2);
    return token.actor.uuid;
  });
  const refusal = await player.run(
    (uuid) => bench.refusal(bench.api.transfer(fromUuidSync(uuid), bench.actor("Kaede"), { counts: { gold: 99 } })),
    corpse,
  );
  expect(refusal).toBe("You do not own Someone.");
  expect(cardsOf(player)).toHaveLength(0);
});

test("the target of a private attack defends and applies it without reading it", async ({ gm, join }) => {
  const [defender, other] = [await join("player1"), await join("player2")];
  await setRollMode(gm, "gm");
  await gm.run(
    () => (
      bench.dice("d20:19 d6:2"),
      bench.tm.attack(bench.item("Goblin", "Scrap Shiv"), { targets: [bench.actor("Kaede")] })
    ),
  );
  expect(await cardOf(defender).text()).toMatch("A private roll targets you");
  expect(await cardOf(defender).text()).not.toMatch(/Shiv|23/);
  defender.dice("d20:1 d4:1");
  await cardOf(defender).press("Dodge", SHIFT);
  expect(await cardOf(gm).text()).toMatch("Dodge 6");
  await cardOf(defender).press("Apply");
  expect(await cardOf(defender).text()).toMatch("VP 14 → 12");
  expect(await other.run(() => bench.chat())).not.toMatch(/aimed|Shiv|Dodge/);
});

test("a card keeps its buttons after Reveal to Everyone and after a reroll with no GM", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(() => bench.tm.awardTokens(bench.actor("Kaede"), 5));
  await leave(gm);
  await setRollMode(player, "gm");
  await player.run(
    () => (
      bench.dice("d20:19 d8:2 d20:20"),
      bench.tm.attack(bench.item("Kaede", "Arc Blade"), { targets: [bench.tokens("Goblin")[0]] })
    ),
  );
  await cardOf(player).press(/^Reroll \(/);
  expect(await player.run(() => bench.actor("Kaede").system.tokens)).toBe(5);
  await player.run(() => bench.last.update({ whisper: [], blind: false }));
  expect(await player.run(() => bench.last.whisper)).toEqual([]);
  const second = await join("gm2");
  await cardOf(second).press("Apply");
  expect(await second.run(() => bench.health(bench.tokens("Goblin")[0].actor))).toEqual([4, 0]);
});

test("an item's numbers, secrets and GM's notes stay from those who only know of it, or loot it", async ({
  gm,
  join,
}) => {
  const player = await join("player1");
  const uuid = await gm.run(async () => {
    const system = {
      price: 777,
      damage: "7d7",
      description: '<p>A fine blade.</p><section class="secret"><p>It is cursed.</p></section>',
      gmNotes: "<p>The duke wants it.</p>",
    };
    const { actor } = bench.tokens("Goblin")[0];
    await actor.createEmbeddedDocuments("Item", [{ name: "Sabre", type: "weapon", system }]);
    await bench.tm.damage(actor, 50);
    return (await Item.create({ name: "Sabre", type: "weapon", system, ownership: { default: 1 } })).uuid;
  });
  const known = await (await sheetOf(player, uuid)).html();
  expect([known.includes("A fine blade"), /777|7d7|cursed|duke/.test(known)]).toEqual([true, false]);
  const looted = await player.run(async () => {
    const { actor } = bench.tokens("Goblin")[0];
    await bench.api.transfer(actor, bench.actor("Kaede"), { items: { [bench.item(actor, "Sabre").id]: 1 } });
    return bench.item("Kaede", "Sabre").uuid;
  });
  expect(await (await sheetOf(player, looted)).html()).not.toMatch(/cursed|duke/);
  expect(await (await sheetOf(gm, looted)).text()).toMatch(/GM's notes.*duke.*cursed/s);
});

test("Dice So Nice is told whose an NPC's dice are, and one deleted actor does not block Roll for all", async ({
  gm,
}) => {
  const speaker = await gm.run(async () => {
    game.dice3d = { showForRoll: async (...shown) => (bench.speaker = shown[6]) };
    await bench.tm.check(bench.tokens("Goblin")[0].actor, { skill: "sneak" });
    void bench.api.useTool("request");
    return bench.speaker.actor === bench.actor("Goblin").id;
  });
  expect(speaker).toBe(true);
  await gm.confirm();
  expect(await cardOf(gm).text()).toMatch("Tarun");
  await gm.run(() => bench.actor("Tarun").delete());
  await cardOf(gm).press("Roll for all");
  expect(await cardOf(gm).texts(".tm-score")).toHaveLength(3);
});
