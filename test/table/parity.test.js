/** The forecast and the table are one engine, so the same choices and dice come to the same. `npm run parity` plays 200 a game. */
import { describe } from "vitest";
import { expect, test, worldOf } from "./support/fixtures.js";
import { muster, playAtTable, playForecast } from "./support/parity.js";

const FIGHTS = process.env.npm_lifecycle_event === "parity" ? 200 : 3;

/** What the fights of a game must have had in them. */
const PLAYED = {
  terraMagia: ["walk", "attack", "heal", "help", "summon", "area", "dodge", "deathCheck", "rescue"],
  titanMage: ["walk", "attack", "hinder", "summon", "lastingArea", "shakeOff"],
};

for (const [gameId, wanted] of Object.entries(PLAYED))
  describe(gameId, () => {
    const played = new Set();

    for (let seed = 1; seed <= FIGHTS; seed++)
      test(`fight ${seed} leaves everyone the same after every turn, at the table and in the forecast`, async ({
        open,
      }) => {
        const gm = await open({ ...worldOf(gameId), actors: [], scenes: [] }).join("gm");
        await gm.run(muster, { gameId, seed });
        const forecast = await gm.run(playForecast, { gameId, seed });
        const table = await gm.run(playAtTable, { gameId, seed });
        for (const [turn, fighters] of table.standings.entries())
          expect(fighters, `turn ${turn + 1}`).toEqual(forecast.standings[turn]);
        expect(table.stoppedAt).toBeUndefined();
        expect([table.tokens, table.diceThrown]).toEqual([forecast.standings.at(-1).length, forecast.diceThrown]);
        expect(forecast.noted).toEqual(forecast.result);
        for (const play of forecast.plays) played.add(play);
      });

    test("the fights have spells, effects, summons and dying in them", () => {
      expect([...played]).toEqual(expect.arrayContaining(wanted));
    });
  });
