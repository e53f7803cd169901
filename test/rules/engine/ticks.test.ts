import { expect, it } from "vitest";
import { giveEffect, plainSource, summon } from "../../../src/kernel/engine/index.ts";
import { fc } from "../support.ts";
import { burning, effect, Encounter, encounterOf, fighter, lostBy, namesOn, rounds } from "./support.ts";

/** `turns` says how many each fighter has in a round, and `wait` how many pass before the effect is given. */
const cases = fc.record({
  turns: fc.array(fc.constantFrom(1, 1, 2, 3), { minLength: 2, maxLength: 4 }),
  wait: fc.nat(12),
  count: fc.integer({ min: 1, max: 4 }),
  when: fc.constantFrom("start", "end"),
  outlastsTurn: fc.boolean(),
});

/** Whoever is acting gives everyone the effect. Then comes `meanwhile`, and the rounds pass. */
function expectTicks({ turns, wait, count, when, outlastsTurn }, meanwhile = undefined) {
  const fighters = turns.map((own) => fighter({ turns: own }));
  const fight = new Encounter(fighters, { book: { hound: fighter() } }).next(1 + wait);
  const { world, party, acting } = fight;
  const last = world.fight.round + count;
  const burn = effect("Burn", { ...burning(when), duration: rounds(count), outlastsTurn });
  for (const bearer of party) giveEffect(world, bearer, burn, { giver: acting.id });
  meanwhile?.(fight, acting);
  fight.toRound(last + 2);
  const bearers = party.filter(({ id }) => world.find(id));
  expect(bearers.map((bearer) => [lostBy(bearer), namesOn(bearer)])).toEqual(bearers.map(() => [count, []]));
}

it("ticks N times in N rounds on every bearer, wherever they and the giver stand", () => {
  fc.assert(
    fc.property(cases, (one) => expectTicks(one)),
    { numRuns: 200 },
  );
});

it("ticks N times though the giver leaves the order", () => {
  fc.assert(
    fc.property(cases, fc.nat(8), (one, later) =>
      expectTicks(one, (fight, giver) => fight.next(later).world.removeSummon(giver, giver.id)),
    ),
    { numRuns: 200 },
  );
});

it("ticks N times though someone joins the order", () => {
  const keeping = { name: "Call", duration: rounds(1) };
  fc.assert(
    fc.property(cases, fc.nat(2), (one, later) =>
      expectTicks(one, (fight) => summon(fight.world, fight.next(later).party[0], "hound", keeping)),
    ),
  );
});

it.each(["start", "end"])("ticks N times at a turn's %s when it was given before the fight", (when) => {
  const fight = new Encounter([fighter(), fighter({ turns: 2 })]);
  const { data: item } = effect("Burn", burning(when));
  const sources = [plainSource("early", 1, { startedAt: 0, duration: rounds(3), place: null })];
  for (const bearer of fight.party)
    fight.do(bearer, { kind: "giveEffect", effect: { id: "burn", key: "burn", item, sources } });
  fight.toRound(6);
  expect(fight.party.map(lostBy)).toEqual([3, 3]);
});

it.each([
  [false, [["Ward"], [], []]],
  [true, [["Ward"], ["Ward"], []]],
])("ends a round's effect in its giver's next turn, with outlastsTurn %s", (outlastsTurn, expected) => {
  const fight = encounterOf(3).next();
  const [bearer] = fight.party;
  giveEffect(fight.world, bearer, effect("Ward", { duration: rounds(1), outlastsTurn }));
  expect([2, 1, 1].map((turns) => namesOn(fight.next(turns).party[0]))).toEqual(expected);
});

it("does not tick an effect that an earlier tick of the same turn has ended", () => {
  const regrowth = effect("Regrowth", { ticks: [{ when: "start", kind: "hp", formula: "5", from: 1 }] });
  const fight = new Encounter([fighter({ hp: [1, 9] })], { book: { regrowth } }).next();
  const [caster] = fight.party;
  giveEffect(fight.world, caster, effect("Burn", burning()));
  fight.apply(fight.post(caster, { sustained: true, inflicts: [{ effect: "regrowth" }] }, [caster]));
  expect(namesOn(caster)).toEqual(["Burn", "Regrowth"]);
  fight.next();
  expect([namesOn(caster), caster.state.life.state]).toEqual([["Burn"], "dying"]);
});
