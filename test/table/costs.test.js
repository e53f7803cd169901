/** The budgets that are exact. */
import { costOfAttack, costOfBlast } from "../support/costs.js";
import { expect, test } from "./support/fixtures.js";
import { watchWrites } from "./support/watch-writes.js";

test("an applied attack stores under 1.79 kB beside Foundry's rolls", async ({ gm }) => {
  watchWrites(gm);
  const { bytes, rollBytes } = await costOfAttack(gm);
  expect(bytes - rollBytes).toBeLessThan(1_790);
});

test("Apply All on 100 takes four trips and stores under 70 kB", async ({ gm }) => {
  watchWrites(gm);
  const { bytes, ...blast } = await costOfBlast(gm, 100);
  expect(blast).toEqual({ trips: 4, dead: 100 });
  expect(bytes).toBeLessThan(70_000);
});
