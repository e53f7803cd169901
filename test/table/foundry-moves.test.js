/** Foundry takes a move back as a teleport. Titan Mage must then return just what that move cost. */
import { expect, test as base, worldOf } from "./support/fixtures.js";

/** Wren, a Mercenary with a Speed of 6, has the turn. The spider, next to her, is second. */
async function stage() {
  const hero = await Actor.create({ name: "Wren", type: "titanCharacter", ownership: bench.ownedBy("Player 1") });
  await bench.titan.create(hero, { class: "mercenary", magic: "whisperer", stats: ["power", "reflex"] });
  const spider = await Actor.create((await bench.fromPack("titan-foes", "Wolf Spider")).toObject());
  await bench.fight(await bench.place(hero, bench.space(2, 12)), await bench.place(spider, bench.space(2, 13)));
}

const move = (tab, name, across, down = 0) =>
  tab.run(
    ([who, x, y]) => {
      const [token] = bench.tokens(who);
      return token.move({ x: token.x + x * 100, y: token.y + y * 100 }, { method: "dragging" });
    },
    [name, across, down],
  );
const takeBack = (tab, name) => tab.run((who) => bench.tokens(who)[0].revertRecordedMovement(), name);
const mark = (tab, kind) =>
  tab.run((one) => source("games/titan-mage/actions/turns.ts").markAction(bench.actor("Wren").system, one, true), kind);
const spent = (tab) =>
  tab.run(() => ["minor", "major"].filter((kind) => bench.actor("Wren").system.state().turn[kind]));
const engage = (tab) =>
  tab.run(() => bench.titan.use(bench.item("Wren", "Engage"), { targets: bench.tokens("Wolf Spider") }));
const isEngaged = (tab) =>
  tab.run(() => bench.actor("Wren").itemTypes.titanEffect.some(({ system }) => system.engaged));
const offersFreeAttack = async (tab) => (await tab.run(() => bench.chat())).includes("Free attack");

for (const core of [13, 14]) {
  const test = base.extend({
    table: ({ open }, use) => use(open(worldOf("titanMage"), { core })),
    async player({ gm, join }, use) {
      await gm.run(stage);
      await use(await join("player1"));
    },
  });

  test(`v${core}: each move that is taken back returns its own action and its own tiles`, async ({ player }) => {
    for (const tiles of [4, 4, 1]) await move(player, "Wren", tiles);
    const left = [];
    for (let step = 0; step < 3; step++) left.push(await takeBack(player, "Wren").then(() => spent(player)));
    expect(left).toEqual([["minor", "major"], ["minor"], []]);
    await move(player, "Wren", 6);
    expect(await spent(player)).toEqual(["minor"]);
  });

  test(`v${core}: a move that took the major action returns that one`, async ({ player }) => {
    await mark(player, "minor");
    await move(player, "Wren", 3);
    await takeBack(player, "Wren");
    expect(await spent(player)).toEqual(["minor"]);
  });

  test(`v${core}: a move that had no action to spend returns none, and its warning is undone`, async ({ player }) => {
    for (const kind of ["minor", "major"]) await mark(player, kind);
    await move(player, "Wren", 3);
    await takeBack(player, "Wren");
    expect([await spent(player), await player.run(() => bench.last.system.undone)]).toEqual([["minor", "major"], true]);
  });

  test(`v${core}: the mover's own Engage comes back with the action`, async ({ player }) => {
    await engage(player);
    const before = await spent(player);
    await move(player, "Wren", 2);
    await move(player, "Wren", 1);
    expect([await isEngaged(player), await spent(player)]).toEqual([false, ["minor", "major"]]);
    await player.run(() => {
      const [token] = bench.tokens("Wren");
      return token.revertRecordedMovement(token.movementHistory[0].movementId);
    });
    expect([await isEngaged(player), await spent(player)]).toEqual([true, before]);
  });

  test(`v${core}: an enemy who is put back is engaged again, and open to no free attack`, async ({ gm, player }) => {
    await engage(player);
    await gm.run(() => game.combat.nextTurn());
    await move(gm, "Wolf Spider", 3);
    expect([await isEngaged(player), await offersFreeAttack(player)]).toEqual([false, true]);
    await takeBack(gm, "Wolf Spider");
    expect([await isEngaged(player), await offersFreeAttack(player)]).toEqual([true, false]);
  });

  test(`v${core}: a move whose card was undone is not returned twice`, async ({ player }) => {
    await engage(player);
    const before = await spent(player);
    await move(player, "Wren", 2);
    await player.run(() => bench.api.undo(bench.last));
    await takeBack(player, "Wren");
    expect([await isEngaged(player), await spent(player)]).toEqual([true, before]);
  });

  test(`v${core}: a move of an earlier turn returns nothing`, async ({ gm, player }) => {
    await move(player, "Wren", 2);
    for (let turn = 0; turn < 2; turn++) await gm.run(() => game.combat.nextTurn());
    await mark(player, "minor");
    await player.run(() => bench.tokens("Wren")[0].update(bench.space(2, 12), { method: "undo" }));
    expect(await spent(player)).toEqual(["minor"]);
  });

  test(`v${core}: a move's record cannot be made to undo another card`, async ({ gm, player }) => {
    await move(player, "Wren", 2);
    await gm.run(() => bench.titan.damage(bench.actor("Wren"), 3));
    const hp = () => bench.actor("Wren").system.hp.value;
    const hurt = await player.run(hp);
    await player.run(() => {
      const history = bench.actor("Wren").system.turn.history.map((one) => ({ ...one, card: bench.last.id }));
      return bench.actor("Wren").update({ "system.turn.history": history });
    });
    await takeBack(player, "Wren");
    expect([await player.run(hp), await player.run(() => bench.last.system.undone)]).toEqual([hurt, false]);
  });
}
