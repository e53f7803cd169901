/** Next turn and End combat ask the GM about the cards that wait. */
import { expect } from "./support/fixtures.js";
import { testIn } from "./support/skirmish.js";

/** A fight in which Foe's hit on Hero waits. `press` calls one of the encounter's methods as a click does. */
async function stage() {
  await bench.begin();
  await bench.strike(bench.foe(), bench.hero());
  bench.press = (method) => {
    globalThis.event = { type: "click" };
    void game.combat[method]();
    globalThis.event = undefined;
    return bench.idle();
  };
}

const press = (gm, method) => gm.run((name) => bench.press(name), method);
const turn = (gm) => gm.run(() => game.combat && [game.combat.round, game.combat.turn]);
const asked = (gm) => gm.run(() => bench.dialogs().map(({ title, view }) => [title, ...view.previews[0].lines]));
const answer = (gm, goesOn) =>
  gm.run((yes) => bench.dialogs()[0][yes ? "confirm" : "close"]().then(bench.idle), goesOn);

testIn(
  ["terraMagia", "titanMage"],
  "Next turn names what waits, stays if told to, and asks once about a card",
  async ({ gm }) => {
    await gm.run(stage);
    await press(gm, "nextTurn");
    await press(gm, "nextTurn");
    expect(await asked(gm)).toEqual([["1 card is waiting", "Strike (Hero)"]]);
    await answer(gm, false);
    expect(await turn(gm)).toEqual([1, 0]);
    await press(gm, "nextTurn");
    await answer(gm, true);
    await press(gm, "nextTurn");
    expect([await turn(gm), await asked(gm)]).toEqual([[2, 0], []]);
    expect(gm.notice ?? "").not.toMatch("Still open");
  },
);

testIn(["terraMagia"], "going on does nothing if a player has ended the turn meanwhile", async ({ gm, player }) => {
  await gm.run(stage);
  await press(gm, "nextTurn");
  await player.run(() => game.combat.nextTurn());
  await answer(gm, true);
  expect(await turn(gm)).toEqual([1, 1]);
});

testIn(["terraMagia"], "End combat asks again about a card that Next turn passed over", async ({ gm }) => {
  await gm.run(stage);
  await press(gm, "nextRound");
  await answer(gm, true);
  await press(gm, "endCombat");
  await answer(gm, false);
  expect(await turn(gm)).toEqual([2, 0]);
  await press(gm, "endCombat");
  await answer(gm, true);
  expect(await gm.run(() => game.combats.size)).toBe(0);
});

testIn(["terraMagia"], "a script is never held up, and the GM is told instead", async ({ gm }) => {
  await gm.run(stage);
  await gm.run(() => game.combat.nextTurn().then(() => game.combat.update({ round: 2, turn: 0 })));
  expect([await turn(gm), await asked(gm)]).toEqual([[2, 0], []]);
  expect(gm.notice).toMatch("Still open in the chat: Strike (Hero)");
});
