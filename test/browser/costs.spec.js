/** The budgets that are exact. */
import { costOfAttack, costOfBlast } from "./support/costs.js";
import { expect, test } from "./support/table.js";

test("an applied attack stores under 1.63 kB beside Foundry's rolls, and Apply All on 100 takes four trips and stores under 70 kB", async ({
  gm,
}) => {
  const attack = await costOfAttack(gm);
  expect(attack.bytes - attack.rollBytes).toBeLessThan(1_630);
  const { bytes, ...blast } = await costOfBlast(gm, 100);
  expect(blast).toEqual({ trips: 4, dead: 100 });
  expect(bytes).toBeLessThan(70_000);
});
