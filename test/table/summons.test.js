/** A summon is a fresh copy of the creature that is named, and takes nothing real away with it. */
import { cardOf, sheetOf } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";
import { said } from "./support/matchers.js";
import { testIn, WITH_EFFECTS, WITH_GOODS } from "./support/skirmish.js";

/** Runs in the GM's tab. */
async function makeBeast() {
  const { foe, gear, attack, money } = bench.kinds;
  const description = '<p>Worn.</p><section class="secret"><p>A spy.</p></section>';
  const items = [{ name: "Fang", type: gear ?? attack.type, system: { description, price: 50 } }];
  const system = { summonable: true, hp: { base: 12 }, ...(money && { [money]: 900 }) };
  return (await Actor.create({ name: "Beast", type: foe, system, items })).uuid;
}
const summon = (uuid) => bench.refusal(bench.summon(uuid));

test("Call Hound brings the compendium's hound, and not the boss that the GM made of it", async ({ gm, join }) => {
  await gm.run(async () => {
    const boss = await Actor.create(game.actors.fromCompendium(await bench.fromPack("foes", "Scrap Hound")));
    await boss.update({ system: { hp: { base: 99 }, gold: 900, turns: 2 } });
    await boss.createEmbeddedDocuments("Item", [{ name: "Crown", type: "gear" }]);
    await bench.give(bench.actor("Zephyrine"), "spells", "Call Hound");
  });
  const hound = await (
    await join("player2")
  ).run(async () => {
    await bench.tm.use(bench.item("Zephyrine", "Call Hound"));
    const [{ actor }] = bench.tokens("Scrap Hound");
    return [actor.isOwner, actor.system.hp.max, actor.system.gold, actor.items.map(({ name }) => name).sort()];
  });
  expect(hound).toEqual([true, 15, 0, ["Simple Mind", "Vice Jaws"]]);
});

testIn(WITH_EFFECTS, "a player summons only an NPC that the GM has ticked", async ({ gm, player }) => {
  const [foe, hero] = await gm.run(() => [bench.actor("Foe").uuid, bench.hero().uuid]);
  expect(await player.run(summon, foe)).toMatch("Players may not summon that creature");
  expect(await player.run(summon, hero)).toMatch("The actor that this summons");
  expect(await gm.run(() => bench.summoned().length)).toBe(0);
  await gm.run(() => bench.actor("Foe").update({ "system.summonable": true }));
  expect(await player.run(summon, foe)).toBe("done");
  expect(await player.run(() => bench.summoned().map(({ actor }) => actor.isOwner))).toEqual([true]);
});

testIn(WITH_EFFECTS, "a dead creature is summoned alive and whole, without its secrets", async ({ gm, player }) => {
  const uuid = await gm.run(makeBeast);
  await gm.run(() => bench.rules.damage(bench.actor("Beast"), 999));
  expect(await player.run(summon, uuid)).toBe("done");
  const { system, statuses, items } = await player.run(() => bench.summoned()[0].actor);
  expect([system.hp.value, system.isFallen, [...statuses]]).toEqual([12, false, []]);
  const page = await (await sheetOf(player, items.getName("Fang").uuid)).html();
  expect([page.includes("Worn"), page.includes("A spy")]).toEqual([true, false]);
});

testIn(WITH_GOODS, "what the GM hands a summon's pattern reaches it without its secrets", async ({ gm, player }) => {
  const uuids = [await gm.run(makeBeast), await gm.run(makeBeast)];
  await player.run(summon, uuids[0]);
  await gm.run(async (both) => {
    const [pattern, other] = both.map((uuid) => fromUuidSync(uuid));
    const fang = await other.items.getName("Fang").update({ name: "Tusk" });
    await bench.api.transfer(other, pattern, { items: { [fang.id]: 1 } });
  }, uuids);
  const tusk = await player.run(() => bench.summoned()[0].actor.items.getName("Tusk").uuid);
  const page = await (await sheetOf(player, tusk)).html();
  expect([page.includes("Worn"), page.includes("A spy")]).toEqual([true, false]);
});

testIn(WITH_GOODS, "a summon's own items and money cannot be handed on", async ({ gm, player }) => {
  await player.run(summon, await gm.run(makeBeast));
  const answers = await player.run(async () => {
    const { api, hero, refusal, kinds } = bench;
    const [{ actor }] = bench.summoned();
    const fang = bench.item(actor, "Fang");
    return [
      await refusal(api.transfer(actor, hero(), { items: { [fang.id]: 1 } })),
      await refusal(api.transfer(actor, hero(), { counts: { [kinds.money]: 1 } })),
      await refusal(api.buy(hero(), fang)),
    ];
  });
  const conjured = said("was summoned with its bearer");
  expect(answers).toEqual([conjured, expect.stringMatching(/\b0\b/), conjured]);
});

testIn(["terraMagia"], "a summon's own item cannot be salvaged into materials to keep", async ({ gm, player }) => {
  await player.run(summon, await gm.run(makeBeast));
  player.dice("d20:20");
  const answer = await player.run(() => bench.refusal(bench.tm.salvage(bench.item(bench.summoned()[0].actor, "Fang"))));
  expect(answer).toMatch("was summoned with its bearer");
});

testIn(WITH_GOODS, "what a summon was given falls to its summoner, and the card says so", async ({ gm, player }) => {
  await player.run(summon, await gm.run(makeBeast));
  await player.run(async () => {
    const { hero, kinds } = bench;
    const { id } = await bench.add(hero(), "Pistol", { type: kinds.gear });
    await bench.api.transfer(hero(), bench.summoned()[0].actor, { items: { [id]: 1 }, counts: { [kinds.money]: 40 } });
    await bench.dismiss();
  });
  const held = () =>
    [bench.hero(), ...bench.summoned().map(({ actor }) => actor)].map((actor) => [
      actor.system[bench.kinds.money],
      actor.items.filter(({ name }) => ["Pistol", "Fang"].includes(name)).map(({ name }) => name),
    ]);
  expect(await gm.run(held)).toEqual([[500, ["Pistol"]]]);
  expect(await cardOf(player).text()).toMatch("Pistol");
  await cardOf(gm).press("Undo");
  expect(await gm.run(held)).toEqual([
    [460, []],
    [40, ["Fang", "Pistol"]],
  ]);
});

testIn(WITH_GOODS, "undoing a summoning loses nothing that the summon was given", async ({ gm, player }) => {
  await player.run(summon, await gm.run(makeBeast));
  const answer = await gm.run(async () => {
    const { hero, kinds, last } = bench;
    await bench.api.transfer(hero(), bench.summoned()[0].actor, { counts: { [kinds.money]: 40 } });
    return [await bench.refusal(bench.api.undo(last)), bench.summoned().length];
  });
  expect(answer).toEqual([said("Handed over"), 1]);
});

testIn(
  ["titanMage"],
  "Reanimate raises a body without copying its loot, which stays on the body",
  async ({ gm, player }) => {
    await gm.run(async () => {
      await bench.hero().update({ system: { magic: "harvester", level: 6, souls: 3 } });
      await bench.give(bench.hero(), "titan-spells", "Reanimate");
      await bench.add(bench.foe(), "Ring", { type: "titanGear" });
      await bench.foe().update({ "system.shells": 70 });
      await bench.titan.setLife(bench.foe(), "dead");
    });
    const told = await player.run(async () => {
      await bench.titan.use(bench.item("Hero", "Reanimate"), { targets: bench.tokens("Foe") });
      const [{ actor }] = bench.summoned();
      const ring = { items: { [bench.item(actor, "Ring").id]: 1 } };
      const risen = [actor.isOwner, actor.system.isFallen, actor.statuses.size, actor.system.shells];
      const handed = await bench.refusal(bench.api.transfer(actor, bench.hero(), ring));
      await bench.dismiss();
      const rings = [bench.hero(), bench.foe()].map((one) => Boolean(bench.item(one, "Ring")));
      return [risen, handed, bench.summoned().length, rings, bench.foe().system.shells];
    });
    expect(told).toEqual([[true, false, 0, 0], said("was summoned with its bearer"), 0, [false, true], 70]);
  },
);

testIn(WITH_EFFECTS, "a player's spell calls its creature by its token's name", async ({ gm, player }) => {
  await gm.run(async () => {
    const assassin = await Actor.create({ name: "Assassin", type: bench.kinds.foe, "prototypeToken.name": "Stranger" });
    await bench.add(bench.hero(), "Call", bench.kinds.spell, { summons: assassin.uuid });
  });
  const about = await player.run(() =>
    JSON.stringify(source("kernel/data/index.ts").fullSummary(bench.item("Hero", "Call").system)),
  );
  expect([about.includes("Stranger"), about.includes("Assassin")]).toEqual([true, false]);
});
