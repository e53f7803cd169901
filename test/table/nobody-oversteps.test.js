/** A player changes only what is theirs, and reads and copies only what they may see. */
import { pack } from "../../src/kernel/data/undo-record.ts";
import { cardsOf, logOf, sheetOf, SHIFT } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { testIn, WITH_EFFECTS, WITH_GOODS } from "./support/skirmish.js";

const SECRET = '<p>Loyal.</p><section class="secret"><p>A spy.</p></section>';

/** Runs in the GM's tab. Resolves to the UUIDs of things that are not a player's to delete. */
async function makeValuables() {
  const made = [await Scene.create({ name: "Vault" }), await JournalEntry.create({ name: "Plans" })];
  return [...made, bench.tokens("Goblin")[0], bench.actor("Goblin")].map(({ uuid }) => uuid);
}
const missing = (uuids) => uuids.filter((uuid) => !fromUuidSync(uuid));

testIn(WITH_EFFECTS, "ending an effect deletes nothing that its player named as its summon", async ({ gm, player }) => {
  const uuids = await gm.run(makeValuables);
  const left = await player.run(async (named) => {
    const type = bench.kinds.effect;
    for (const summoned of named)
      await bench.api.endEffect(await bench.add(bench.hero(), "Trick", { type }, { summoned }));
    await bench.add(bench.hero(), "Fuse", { type }, { summoned: named[2], duration: { value: 1, unit: "rounds" } });
    return bench.hero().itemTypes[type].length;
  }, uuids);
  await gm.run(() => game.time.advance(60));
  expect([left, await gm.run(missing, uuids)]).toEqual([1, []]);
});

test("a card's button deletes nothing that a player's effect names as its summon", async ({ gm, join }) => {
  const [uuids, player] = [await gm.run(makeValuables), await join("player1")];
  const told = await player.run(async ([, , summoned]) => {
    const system = { summoned, check: { skill: "stamina", threshold: 15 } };
    const kaede = bench.actor("Kaede");
    const [effect] = await kaede.createEmbeddedDocuments("Item", [{ name: "Trick", type: "effect", system }]);
    await kaede.update({ "system.tokens": 9 });
    bench.dice("d20:1 d4:1,1 d20:20");
    await bench.api.press((await bench.tm.shakeOff(effect)).card, "reroll");
    return kaede.itemTypes.effect.length;
  }, uuids);
  expect([told, await gm.run(missing, uuids)]).toEqual([0, []]);
});

test("a pending action or a log that a player wrote on their card deletes nothing and blocks nobody", async ({
  gm,
  join,
}) => {
  const [uuids, player] = [await gm.run(makeValuables), await join("player1")];
  const changes = await gm.run((all) => all.map((uuid) => ({ uuid, data: fromUuidSync(uuid).toObject() })), uuids);
  const as = (kind) => changes.map((change) => ({ kind, ...change }));
  const action = { request: "r", tab: "t", user: "player0000000001", cards: [], receipts: [], isNew: true };
  const record = { at: 1, time: 0, user: action.user, sections: [] };
  const forgeries = [
    { pending: "not packed" },
    { pending: pack({ changes: 3 }) },
    { pending: pack({ ...action, changes: as("deleted") }) },
    { pending: pack({ ...action, changes: [], receipts: [["Actor.ilse000000000000", ["abc"]]] }) },
    { pending: pack({ ...action, changes: [], receipts: [null], cards: [null] }) },
    { log: "not packed" },
    { log: pack([null]) },
    { log: pack([{ ...record, changes: as("created") }]) },
    { log: pack([{ ...record, sections: [null], changes: [{ kind: "state", uuid: "Actor.kaede00000000000" }] }]) },
  ];
  for (const system of forgeries) {
    const id = await player.run(async (forged) => {
      const card = await bench.tm.damage(bench.actor("Kaede"), 1);
      await card.update({ system: forged });
      await bench.refusal(bench.api.undo(card));
      return card.id;
    }, system);
    if (system.pending) await gm.reload();
    const answers = await gm.run(async () => {
      const { tm, api, actor, refusal } = bench;
      const hurtAndUndo = (name) => refusal(tm.damage(actor(name), 1).then(api.undo));
      return [await hurtAndUndo("Ilse"), await hurtAndUndo("Kaede")];
    });
    const shape = `forgery ${forgeries.indexOf(system)}`;
    expect
      .soft([answers, await gm.run(missing, uuids), gm.table.errors.splice(0)], shape)
      .toEqual([["done", "done"], [], []]);
    await gm.run((card) => game.messages.get(card)?.delete(), id);
  }
});

test("a casting id that a player copied ends nobody else's spell", async ({ gm, join }) => {
  const player = await join("player1");
  await gm.run(async () => {
    const card = await bench.tm.use(bench.item("Zephyrine", "Force Ward"), { targets: [bench.actor("Ilse")] });
    await bench.api.press(card, "apply");
  });
  await player.run(async () => {
    const { sustained } = bench.actor("Zephyrine").toObject().system;
    await bench.actor("Kaede").update({ "system.sustained": sustained });
    await bench.tm.stopSustaining(bench.actor("Kaede"), sustained[0].id);
  });
  expect(await gm.run(() => bench.actor("Ilse").system.ar.total)).toBe(3);
});

testIn(WITH_GOODS, "a player buys nothing out of a locked chest or an unseen NPC", async ({ gm, player }) => {
  const uuids = await gm.run(async () => {
    const chest = await Actor.create({ name: "Chest", type: bench.kinds.container, system: { locked: true } });
    await bench.place(chest);
    const hide = (actor) => bench.add(actor, "Key", { type: bench.kinds.gear }, { price: 1 });
    return [await hide(chest), await hide(bench.actor("Foe")), await hide(bench.foe())].map(({ uuid }) => uuid);
  });
  const answers = await player.run(
    (all) => Promise.all(all.map((uuid) => bench.refusal(bench.api.buy(bench.hero(), fromUuidSync(uuid))))),
    uuids,
  );
  expect(answers).toEqual(Array(3).fill(said("may not look at that item")));
});

testIn(
  ["terraMagia"],
  "a player gets no blueprint, perk or effect from what they may not see",
  async ({ gm, player }) => {
    await gm.run(async () => {
      for (const type of ["weapon", "perk", "effect"]) await Item.create({ name: type, type, system: { price: 10 } });
    });
    const answers = await player.run(async () => {
      const [weapon, perk, effect] = ["weapon", "perk", "effect"].map((name) => game.items.getName(name));
      return [
        await bench.refusal(bench.tm.buyBlueprint(bench.hero(), weapon)),
        await bench.refusal(bench.tm.create(bench.hero(), { perks: [perk] })),
        await bench.refusal(bench.api.applyEffect(bench.hero(), effect)),
      ];
    });
    expect(answers).toEqual(Array(3).fill(said("may not look at that item")));
  },
);

testIn(WITH_GOODS, "a player pays for a priced item until the GM lets them take it free", async ({ gm, player }) => {
  const { uuid } = await gm.run(() =>
    Item.create({ name: "Rope", type: bench.kinds.gear, system: { price: 20 }, ownership: { default: 2 } }),
  );
  const held = () => [bench.hero().system[bench.kinds.money], bench.item("Hero", "Rope").system.quantity];
  await (await sheetOf(player, "Hero")).drop(uuid, SHIFT);
  expect(await gm.run(held)).toEqual([480, 1]);
  await gm.run(() => game.settings.set("terra-magia", "freeItems", true));
  await (await sheetOf(player, "Hero")).drop(uuid, SHIFT);
  expect(await gm.run(held)).toEqual([480, 2]);
});

testIn(WITH_EFFECTS, "players get no card for a recharge roll or a hidden foe's tick", async ({ gm, player }) => {
  await gm.run(async () => {
    await bench.item(bench.foe(), "Strike").delete();
    const { spell, attack } = bench.kinds;
    const breath = await bench.add(
      bench.foe(),
      "Breath",
      attack.type === "titanWeapon" ? { type: "titanFeature", system: { damage: "1" } } : spell,
      { recharge: { kind: "die", value: 6 } },
    );
    await bench.begin();
    await bench.use(breath, [bench.hero()]);
  });
  const [shown, rolled] = [cardsOf(player).length, () => game.messages.filter(({ rolls }) => rolls.length).length];
  const before = await gm.run(rolled);
  await gm.run(async () => {
    bench.dice("d6:1");
    await game.combat.nextTurn().then(bench.idle);
    await bench.tokens("Foe")[0].update({ hidden: true });
    const ticks = [{ when: "end", kind: bench.kinds.tick, formula: "1d4" }];
    await bench.add(bench.foe(), "Rot", { type: bench.kinds.effect }, { ticks });
    await game.combat.nextTurn().then(bench.idle);
  });
  expect(await gm.run(rolled)).toBe(before + 2);
  expect(await logOf(player)).not.toMatch("???");
  expect(cardsOf(player)).toHaveLength(shown);
});

for (const actorLink of [false, true])
  testIn(
    WITH_EFFECTS,
    `a ${actorLink ? "linked" : "copied"} companion keeps its secrets, and Undo takes it back`,
    async ({ gm, player }) => {
      const pet = await gm.run(
        ([description, isLinked]) => {
          const items = [{ name: "Collar", type: bench.kinds.attack.type, system: { description } }];
          const prototypeToken = { actorLink: isLinked };
          return Actor.create({
            name: "Pet",
            type: bench.kinds.foe,
            system: { biography: description },
            items,
            prototypeToken,
          });
        },
        [SECRET, actorLink],
      );
      const stored = () =>
        game.actors
          .filter(({ name }) => name === "Pet")
          .map((actor) => actor.toObject())
          .map(({ ownership, items }) => [ownership, items[0].system]);
      const before = await gm.run(stored);
      await (await sheetOf(gm, "Hero")).drop(pet.uuid);
      const owned = await player.run(() => game.actors.find(({ name, isOwner }) => name === "Pet" && isOwner));
      for (const sheet of [
        await sheetOf(player, owned.uuid, "Notes"),
        await sheetOf(player, owned.items.contents[0].uuid),
      ]) {
        expect(await sheet.html()).toMatch("Loyal");
        expect(await sheet.html()).not.toMatch("A spy");
      }
      expect(await (await sheetOf(gm, owned.uuid, "Notes")).text()).toMatch("A spy");
      await gm.run(() => bench.api.undo(bench.last));
      expect(await gm.run(stored)).toEqual(before);
    },
  );

testIn(WITH_GOODS, "a player's forecast takes in no ally whose health is hidden", async ({ gm, player }) => {
  await gm.run(async () => {
    await game.settings.set("terra-magia", "showAllies", false);
    await bench.actor("Foe").update({ "ownership.default": 2 });
    const ownership = { ...bench.ownedBy("Player 2"), [game.users.getName("Player 1").id]: 1 };
    await Actor.create({ ...bench.hero().toObject(), name: "Ally", ownership });
  });
  const answers = await player.run(() =>
    Promise.all(
      [undefined, [bench.actor("Ally")], [bench.hero()]].map((party) =>
        bench.refusal(bench.rules.forecast({ party, foes: bench.actor("Foe"), fights: 1 })),
      ),
    ),
  );
  expect(answers).toEqual([said("are hidden from you"), said("numbers of Ally are hidden"), "done"]);
});

test("of two records made in one millisecond with no GM online, Undo takes back only its own", async ({ join }) => {
  const players = [await join("player1"), await join("player2")];
  const give = async () => {
    const actor = game.actors.find(({ isOwner }) => isOwner);
    const card = await bench.api.applyEffect(actor, bench.deafened);
    return [card.id, card.system.records[0].at];
  };
  for (const player of players)
    await player.run(async () => void (bench.deafened = await bench.fromPack("conditions", "Deafened")));
  const [[id, at], [, otherAt]] = await Promise.all(players.map((player) => player.run(give)));
  expect(at).toBe(otherAt);
  const gm = await join("gm");
  await players[0].run((card) => bench.api.undo(game.messages.get(card)), id);
  expect(await gm.run(() => game.actors.filter(({ items }) => items.getName("Deafened")).length)).toBe(1);
});
