import { expect, it } from "vitest";
import { identifyingCheck } from "../../../src/games/titan-mage/rules/identifying.ts";

it.each([
  [[], "other", 0, 15],
  [["appraisal"], "other", 5, 15],
  [["smithing"], "weapon", 5, 15],
  [["smithing"], "potion", 0, 15],
  [["appraisal", "smithing"], "weapon", 5, 15],
  [["alchemy"], "potion", 0, 0],
  [["alchemy"], "weapon", 0, 15],
])("with the trades %j, a Challenging %s is a Focus check at +%i against %i", (trades, kind, modifier, difficulty) => {
  expect(identifyingCheck(trades, kind, 15)).toEqual({ stat: "focus", modifier, difficulty });
});
