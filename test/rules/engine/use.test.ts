import { expect, it } from "vitest";
import { PLAIN } from "../../../src/games/terra-magia/rules/usage.ts";
import { steps } from "../../../src/games/terra-magia/rules/use-steps.ts";
import { applyRows, makeUse, throwUse } from "../../../src/kernel/engine/index.ts";
import { recordOf, refuse } from "../../../src/kernel/rules/index.ts";
import { fc, refusalOf } from "../support.ts";
import { means } from "../terra-magia/fighters.ts";
import { effect, Encounter, encounterOf, fighter, lostBy, namesOn, option } from "./support.ts";

const BOLT = { damage: "3", mp: 2 };

/** Makes a use of BOLT and applies it, with `own` in place of some steps. It returns the steps that were called. */
function traced(world, user, target, own = {}) {
  const called = [];
  const traces = recordOf(["aim", "pay", "roll", "card", "respond", "resolve"], (name) => (...given) => {
    called.push(name);
    return (own[name] ?? steps[name])(...given);
  });
  const noted = { ...steps, ...traces };
  const request = { users: [{ user, means: means(BOLT) }], targets: [target], choices: PLAIN };
  const refusal = refusalOf(() => {
    const card = makeUse(world, noted, request, (use) => throwUse(world.rules, noted, world.dice, use));
    applyRows(world, noted, card, [0]);
  });
  return refusal ? [...called, refusal] : called;
}

it("aims, pays, rolls, and then lets its target respond", () => {
  const { world, party } = encounterOf(2);
  const [user, target] = party;
  expect(traced(world, user, target)).toEqual(["aim", "pay", "roll", "card", "respond", "resolve"]);
  expect([user.state.mp.value, user.state.turn.major, lostBy(target)]).toEqual([7, 1, 3]);
});

it("rolls for its user as they were before they paid", () => {
  const { world, party } = encounterOf(2);
  const seen = [];
  const roll = (dice, use) => seen.push(use.user.state.mp.value, party[0].state.mp.value) && steps.roll(dice, use);
  traced(world, ...party, { roll });
  expect(seen).toEqual([9, 7]);
});

it("pays nothing for an aim that is refused", () => {
  const { world, party } = encounterOf(2);
  expect(traced(world, ...party, { aim: () => refuse("noTarget") })).toEqual(["aim", "noTarget"]);
  expect(party[0].state.mp.value).toBe(9);
});

it("rolls nothing for a price that is refused", () => {
  const { world, party } = new Encounter([fighter({ mp: [1, 9] }), fighter()]).next();
  expect(traced(world, ...party)).toEqual(["aim", "pay", "funds"]);
});

it("pays nothing with no user, and still lands", () => {
  const { world, acting } = encounterOf(1);
  expect(traced(world, null, acting)).toEqual(["aim", "roll", "card", "respond", "resolve"]);
  expect([acting.state.mp.value, acting.state.turn.major, lostBy(acting)]).toEqual([9, 0, 3]);
});

const holdingsOf = ({ party }) => party.map(({ state, items }) => ({ state, items }));

it("takes its whole price, or is refused and changes nothing", () => {
  const holdings = fc.record({ mp: fc.nat(4), quantity: fc.nat(3), spent: fc.nat(1), wait: fc.nat(1) });
  fc.assert(
    fc.property(holdings, ({ mp, quantity, spent, wait }) => {
      const item = { quantity, uses: { max: 1, spent }, recharge: { kind: "rounds", value: 2, wait } };
      const bomb = option({ ...BOLT, id: "bomb", type: "gear" }, { item });
      const fight = new Encounter([fighter(), fighter({ mp: [mp, 9] }, [bomb])]).next();
      const [target, user] = fight.party;
      const before = structuredClone(holdingsOf(fight));
      const canPay = mp >= 2 && quantity > 0 && !spent && !wait;
      expect(fight.use(user, { option: bomb, targets: [target] })).toBe(canPay);
      if (!canPay) return void expect(holdingsOf(fight)).toEqual(before);
      const left = quantity > 1 ? [{ quantity: quantity - 1, uses: { spent: 1 }, recharge: { wait: 2 } }] : [];
      expect([user.state.mp.value, user.items, lostBy(target)]).toMatchObject([mp - 2, left, 3]);
    }),
    { numRuns: 200 },
  );
});

it("applies at once only a row that leaves nothing to decide", () => {
  const fight = new Encounter([fighter({ hp: [1, 9] }), fighter({ hp: [1, 9] })]).next();
  const cards = fight.party.map((target) => fight.post(fight.acting, { healing: "4" }, [target]));
  expect(cards.map(({ rows }) => rows[0].applied)).toEqual([true, false]);
  expect(fight.party.map(({ state }) => state.hp.value)).toEqual([5, 1]);
});

it("heals the user of something that also harms", () => {
  const fight = new Encounter([fighter({ hp: [1, 9] }), fighter()]).next();
  const [user, target] = fight.party;
  fight.apply(fight.post(user, { damage: "3", healing: "2" }, [target]));
  expect([user.state.hp.value, lostBy(target)]).toEqual([3, 3]);
});

it("gives its effects only to those who live through it", () => {
  const frail = fighter({ hp: [3, 3], deathStages: false });
  const fight = new Encounter([fighter(), fighter(), frail], { book: { prone: effect("Prone") } }).next();
  const [user, ...targets] = fight.party;
  fight.apply(fight.post(user, { ...BOLT, inflicts: [{ effect: "prone" }] }, targets));
  expect(targets.map(namesOn)).toEqual([["Prone"], []]);
});
