import { partyOf } from "./support/drawn.js";
import { expect, test } from "./support/fixtures.js";

test("a player's party window has no forecast, and a macro refuses them a foe's odds", async ({ gm, join }) => {
  const player = await join("player1");
  expect(await (await partyOf(gm)).text()).toContain("Forecast");
  expect(await (await partyOf(player)).text()).not.toContain("Forecast");
  expect(await player.run(() => bench.refusal(bench.tm.forecast({ foes: bench.tokens("Goblin") })))).toMatch(
    "The numbers of Goblin are hidden from you",
  );
});

test("a forecast that cannot be run names the cause", async ({ gm }) => {
  const refusals = await gm.run(() => {
    const foes = bench.actor("Goblin");
    const calls = [{}, { foes, fights: "10,001" }, { foes: Array(51).fill(foes) }, { foes, seed: "x" }];
    return Promise.all(calls.map((options) => bench.refusal(bench.tm.forecast(options))));
  });
  expect(refusals.join("\n")).toMatch(/living foe.*\n.*10,000.*\n.*50 fighters.*\nSeed/);
});
