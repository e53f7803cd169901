/** Effects that last for some of their bearer's turns, or until a fight or a rest is over. */
import { expect, it } from "vitest";
import { endFight, finishRest, giveEffect } from "../../../src/kernel/engine/index.ts";
import { fc } from "../support.ts";
import { effect, Encounter, encounterOf, fighter, namesOn } from "./support.ts";

const lasting = (unit, value = 1, rest = {}) => effect(unit, { duration: { value, unit }, ...rest });

it("ends an effect of N turns as its bearer's Nth turn starts, or as it ends if it outlasts the turn", () => {
  const few = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(few, few, fc.boolean(), (count, turns, outlastsTurn) => {
      const fight = new Encounter([fighter(), fighter({ turns }), fighter()]).next();
      const bearer = fight.party[1];
      giveEffect(fight.world, bearer, lasting("turns", count, { outlastsTurn }));
      for (let own = 0; own <= count;) {
        const isOwn = fight.next().acting === bearer;
        own += Number(isOwn);
        expect(namesOn(bearer).length > 0).toBe(own < count || (own === count && isOwn && outlastsTurn));
      }
    }),
  );
});

it("counts each source's turns from its own giving", () => {
  const fight = encounterOf(1);
  const [bearer] = fight.party;
  giveEffect(fight.world, bearer, lasting("turns", 2));
  giveEffect(fight.next().world, bearer, lasting("turns", 2));
  expect([1, 1].map((turns) => namesOn(fight.next(turns).acting))).toEqual([["turns"], []]);
});

it.each([
  ["fight", (world, bearer) => endFight(world, [bearer]), ["none", "hours", "rest"]],
  ["rest", (world, bearer) => finishRest(world, bearer, (state) => ({ state, facts: [] })), ["none", "hours", "fight"]],
])("ends with a %s what lasted until then, or for some turns", (_, end, left) => {
  const { world, acting } = encounterOf(1);
  for (const unit of ["none", "hours", "turns", "fight", "rest"]) giveEffect(world, acting, lasting(unit));
  end(world, acting);
  expect(namesOn(acting)).toEqual(left);
});
