import { describe, expect, it } from "vitest";
import { addedTo, effectsOf, giveEffect, severityOf } from "../../../src/kernel/engine/index.ts";
import { sum } from "../../../src/kernel/rules/index.ts";
import { fc } from "../support.ts";
import { effect, encounterOf, lostBy, namesOn, rounds } from "./support.ts";

const venom = (severity, rules = {}) => ({ ...effect("Venom", { hasSeverity: true, ...rules }), severity });
const severitiesOn = ({ state }) => effectsOf(state).map(severityOf);
const upTo = (max) => fc.integer({ min: 1, max });
const some = (arbitrary) => fc.array(arbitrary, { minLength: 1, maxLength: 5 });

describe.each([
  ["sum", true, sum],
  ["highest", false, (severities) => Math.max(0, ...severities)],
])("an effect that is the %s of its sources", (_, severitiesAddUp, totalOf) => {
  const alone = () => encounterOf(1, { rules: { severitiesAddUp } });

  it("counts those that are left, and lasts until the last one ends", () => {
    fc.assert(
      fc.property(some(fc.record({ severity: upTo(9), count: upTo(4) })), (sources) => {
        const fight = alone();
        for (const { severity, count } of sources)
          giveEffect(fight.world, fight.acting, venom(severity, { duration: rounds(count) }));
        for (let passed = 0; passed <= 4; passed++, fight.next()) {
          const left = sources.filter(({ count }) => count > passed).map(({ severity }) => severity);
          expect(severitiesOn(fight.acting)).toEqual(left.length ? [totalOf(left)] : []);
        }
      }),
    );
  });

  it("is eased by just as much as is taken, and ends at nothing", () => {
    fc.assert(
      fc.property(some(upTo(9)), upTo(20), (severities, by) => {
        const { world, acting } = alone();
        for (const severity of [...severities, -by]) giveEffect(world, acting, venom(severity));
        const left = totalOf(severities) - by;
        expect(severitiesOn(acting)).toEqual(left > 0 ? [left] : []);
      }),
    );
  });
});

it("eases the oldest source first", () => {
  const { world, acting } = encounterOf(1);
  for (const severity of [2, 3, 4, -3]) giveEffect(world, acting, venom(severity));
  expect(effectsOf(acting.state)[0].sources.map(({ severity }) => severity)).toEqual([2, 4]);
});

it("fades by one at the end of each turn, after it has ticked at its severity", () => {
  const fight = encounterOf(1);
  const ticks = [{ when: "end", kind: "direct", formula: "severity", from: 1 }];
  giveEffect(fight.world, fight.acting, venom(3, { fades: true, ticks }));
  fight.next(5);
  expect([lostBy(fight.acting), namesOn(fight.acting)]).toEqual([3 + 2 + 1, []]);
});

it("keeps a week's effect when two rounds of it are given as well", () => {
  const fight = encounterOf(1);
  for (const duration of [{ value: 7, unit: "days" }, rounds(2)])
    giveEffect(fight.world, fight.acting, effect("Blinded", { duration }));
  expect(namesOn(fight.next(5).acting)).toEqual(["Blinded"]);
});

it("counts a modifier once for all its sources, and apart from its opposite of the same name", () => {
  const { world, acting } = encounterOf(1);
  for (const value of [3, 3, -1]) giveEffect(world, acting, effect("Luck", { modifiers: [{ kind: "dice", value }] }));
  expect([namesOn(acting), addedTo(world.rules.book, acting, "dice")]).toEqual([["Luck", "Luck"], 2]);
});

it("leaves out a source that has lapsed but is still stored", () => {
  const { world, acting } = encounterOf(1);
  for (const severity of [2, 3]) giveEffect(world, acting, venom(severity));
  const ids = effectsOf(acting.state)[0].sources.map(({ id }) => id);
  expect([ids.slice(0, 1), ids].map((lapsed) => severitiesOn({ state: { ...acting.state, lapsed } }))).toEqual([
    [3],
    [],
  ]);
});
