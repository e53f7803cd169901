import { expect, it } from "vitest";
import { giveEffect } from "../../../src/kernel/engine/index.ts";
import { recordOf } from "../../../src/kernel/rules/index.ts";
import { fc } from "../support.ts";
import { burning, effect, Encounter, fighter } from "./support.ts";

const hit = (amount) => ({ kind: "hit", amount, direct: false });
const heal = (amounts) => ({ kind: "heal", amounts });
const DEAD = { kind: "life", life: "dead" };

/** A fighter with 5 HP, another, and the events that are raised. */
function watched(fields = {}) {
  const events = [];
  const names = ["died", "dropped", "rose", "damaged", "healed"];
  const on = recordOf(names, (name) => (_world, event) => events.push({ name, ...event }));
  const fight = new Encounter([fighter({ hp: [5, 5], ...fields }), fighter()], { rules: { on } });
  return { fight, events, target: fight.party[0], other: fight.party[1] };
}

it.each([
  ["a hit", [], hit(1), ["damaged"]],
  ["a hit that costs nothing", [], hit(0), ["damaged"]],
  ["a lower number", [], { kind: "set", amounts: { hp: 2 } }, ["damaged"]],
  ["a hit that drops", [], hit(5), ["dropped", "damaged"]],
  ["a hit on the fallen", [hit(5)], hit(1), ["damaged"]],
  ["a hit at the last stage", [{ kind: "life", life: "dying", stage: 5 }], hit(1), ["died", "damaged"]],
  ["a death from full health", [], DEAD, ["died", "damaged"]],
  ["healing", [hit(2)], heal({ hp: 1 }), ["healed"]],
  ["healing the fallen", [hit(5)], heal({ hp: 1 }), ["rose", "healed"]],
  ["healing the unhurt", [], heal({ hp: 1 }), []],
  ["healing the dead", [DEAD], heal({ hp: 1 }), []],
  ["becoming stable", [hit(5)], { kind: "life", life: "stable" }, []],
])("raises the events of %s, the gravest first", (_, earlier, intent, expected) => {
  const { fight, events, target } = watched();
  for (const one of earlier) fight.do(target, one);
  events.length = 0;
  fight.do(target, intent);
  expect(events.map(({ name }) => name)).toEqual(expected);
});

it("tells an event its cause, and the state before and after", () => {
  const { fight, events, target, other } = watched();
  const before = target.state;
  fight.do(target, hit(2), { by: other, isByHand: true });
  expect(events).toEqual([
    { name: "damaged", target, by: other, isByHand: true, before, after: target.state, intent: hit(2), dealt: 2 },
  ]);
});

it("raises the same events for a use, a trap and a tick", () => {
  const ways = [
    ({ fight, target, other }) => fight.apply(fight.post(other, { damage: "1" }, [target])),
    ({ fight, target }) => fight.apply(fight.post(null, { damage: "1" }, [target])),
    ({ fight, target }) => {
      giveEffect(fight.world, target, effect("Burn", burning()));
      fight.next();
    },
  ];
  for (const way of ways) {
    const table = watched({ hp: [1, 5] });
    way(table);
    expect(table.events.map(({ name }) => name)).toEqual(["dropped", "damaged"]);
  }
});

it("accounts for every point of health and every change of standing, once", () => {
  const amount = fc.nat(6);
  const intent = fc.oneof(amount.map(hit), fc.record({ hp: amount, vp: amount }, { requiredKeys: [] }).map(heal));
  fc.assert(
    fc.property(fc.array(intent, { maxLength: 15, size: "max" }), fc.boolean(), (intents, deathStages) => {
      const { fight, events, target } = watched({ vp: [3, 3], deathStages });
      const { book, standing } = fight.world.rules;
      const health = (state) => book.health(state).value;
      for (const one of intents) fight.do(target, one);
      let [points, last] = [8, "rose"];
      for (const { name, before, after } of events) {
        const moved = Math.abs(health(after) - health(before));
        if (name === "damaged" || name === "healed") points += name === "healed" ? moved : -moved;
        else {
          expect(name).not.toBe(last);
          last = name;
        }
      }
      expect([points, { rose: "up", dropped: "down", died: "dead" }[last]]).toEqual([
        health(target.state),
        standing(target.state),
      ]);
    }),
  );
});
