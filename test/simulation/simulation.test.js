/** Ten thousand actions at the simulated table, and that the simulation itself can be believed. */
import { beforeAll, describe } from "vitest";
import { expect, test } from "../table/support/fixtures.js";
import { unplayed } from "./coverage.js";
import { ELSEWHERE, MACROS } from "./generators/macros.js";
import { playHistory } from "./history.js";
import { playAll, seedsFor } from "./pool.js";
import { shrink, tell } from "./shrink.js";

describe("10,000 actions of every kind", () => {
  let totals;
  beforeAll(async () => void (totals = await playAll(seedsFor(0, 10_000))), 1_800_000);

  test("break no promise", () => {
    expect(totals.stories.join("\n\n")).toBe("");
    expect(totals.actions).toBeGreaterThanOrEqual(10_000);
  });

  test("are mostly carried out, with tabs closing among them", () => {
    expect(totals.outcomes.done).toBeGreaterThan(7_000);
    expect(totals.outcomes["tabs closed"]).toBeGreaterThan(50);
  });

  test("carry out every action, button and generator, so that an action with none fails", async ({ gm }) => {
    // Any change to the system draws other histories, and what is seldom possible may then take a few more.
    for (let seed = 1; seed <= 4 && unplayed(gm.globals, totals.played).length; seed++)
      await playAll(seedsFor(seed, 3_200), { totals });
    expect([...unplayed(gm.globals, totals.played), ...totals.stories]).toEqual([]);

    gm.globals.source("kernel/transactions/actions.ts").defineAction("juggle", () => undefined);
    gm.globals.CONFIG.ChatMessage.dataModels.report.buttons = { applaud: { check() {} } };
    expect(unplayed(gm.globals, totals.played)).toEqual(["juggle", "report.applaud"]);
  }, 1_800_000);
});

test("every function of the macro API has a generator", ({ gm }) => {
  const { api } = gm.globals.game.system;
  for (const [gameId, calls] of Object.entries(MACROS)) {
    const names = Object.entries(api[gameId] ?? api).flatMap(([name, value]) =>
      typeof value === "function" ? name : [],
    );
    expect(names.filter((name) => !ELSEWHERE.includes(name)).sort()).toEqual(Object.keys(calls).sort());
  }
});

test("a history is a pure function of its seed", async () => {
  const [first, again] = [await playHistory(3, { actions: 60 }), await playHistory(3, { actions: 60 })];
  expect(JSON.stringify([again.rounds, again.table.server.world])).toBe(
    JSON.stringify([first.rounds, first.table.server.world]),
  );
});

test("a fault that is planted is found, plays again, and is told in a few rounds", async () => {
  /** Whoever is handed money gets one coin more. */
  function plant({ source }) {
    const { jobs } = source("kernel/transactions/requests.ts");
    const transfer = jobs.get("transfer");
    jobs.set("transfer", async (request, ...rest) => {
      const card = await transfer(request, ...rest);
      const { parent } = request.inputs[1];
      await parent.update({ "system.gold": (parent.system.gold ?? 0) + 1 });
      return card;
    });
  }
  const history = await playHistory(2, { plant });
  expect(history.failure).toEqual({ name: "Serial: conserved", text: "1 of money came from nowhere." });
  const short = await shrink(history);
  expect(short.rounds.length).toBeLessThanOrEqual(2);
  expect(tell(short)).toMatch(/^Seed 2 \(terraMagia.*\n {2}1\. \w+: .*came from nowhere.*--only 2$/s);
});
