/** What walking adds to a forecast. */
import { expect, it } from "vitest";
import { BLANK_CONSEQUENCE, BLANK_TRIGGER, NO_AURA, seededFight } from "../../../src/kernel/engine/index.ts";
import { range } from "../../../src/kernel/rules/index.ts";
import { setup } from "../terra-magia/fighters.ts";
import * as titan from "../titan-mage/fighters.ts";
import { area, BOW, CLUB, DYING, foe, hero, spell, standing } from "./support.ts";

const FIRST = { stats: { intuition: 90 } };

function played(fightSetup, seed = 1) {
  const fight = seededFight(fightSetup, seed);
  return { ...fight.play(), party: fight.party, foes: fight.foes };
}

const healthOf = ({ state }) => state.hp.value;
const placeOf = ({ place: { footprint } }) => [footprint.x, footprint.y];

/** An entrant with an item that has one trigger. */
function withTrigger(entrant, on, consequence) {
  const triggers = [{ ...BLANK_TRIGGER, on, then: [{ ...BLANK_CONSEQUENCE, to: "other", ...consequence }] }];
  const sources = [{ key: "rule", name: "Rule", modifiers: [], exceptions: [], triggers, aura: NO_AURA }];
  return {
    ...entrant,
    creature: { ...entrant.creature, items: [{ id: "rule", isActive: true, quantity: null, sources }] },
  };
}

it("starts the sides six spaces apart, so that the first blow costs a move", () => {
  const rounds = (hp) => played(setup([hero(FIRST, [CLUB])], [foe([], { hp: [hp, hp] })])).rounds;
  expect([8, 9].map(rounds)).toEqual([1, 2]);
});

it("lets archers shoot at a party that has ground to cross", () => {
  const left = (x) => {
    const sides = setup([hero(FIRST, [CLUB])], [foe([{ ...BOW, range: 60 }], { manner: "holdsGround", hp: [4, 4] })]);
    return healthOf(played(standing(sides, [[0, 5]], [[x, 5]], { side: 60 })).party[0]);
  };
  expect([6, 25, 45].map(left)).toEqual([40, 31, 22]);
});

it("sends the party round a wall to find its foes", () => {
  const sides = standing(setup([hero(FIRST, [CLUB])], [foe([CLUB], { hp: [4, 4] })]), [[4, 0]], [[5, 0]], {
    walls: [[5, 0, 5, 20]],
  });
  expect(played(sides)).toMatchObject({ win: true, rounds: 3 });
});

it("reports a stalemate where nobody can reach anybody, and neither a win nor a rout", () => {
  const sides = standing(setup([hero({}, [CLUB, BOW])], [foe([CLUB])]), [[4, 5]], [[5, 5]], { walls: [[5, 0, 5, 30]] });
  expect(played(sides)).toMatchObject({ stalemate: true, win: false, allDown: false, anyDead: false, rounds: 1 });
});

it("ends a stalemate soon, though someone keeps up a spell that costs nothing", () => {
  const ward = spell("ward", { rounds: 1, grants: [{ kind: "armor", value: 1 }] }, { role: "help", isForSelf: true });
  const sides = standing(setup([hero({}, [CLUB, ward])], [foe([CLUB])]), [[4, 5]], [[5, 5]], {
    walls: [[5, 0, 5, 30]],
  });
  expect(played(sides)).toMatchObject({ stalemate: true, rounds: 1 });
});

it("counts a foe who gets away as beaten, and says so", () => {
  const coward = foe([CLUB], { manner: "fleesWhenHurt", hp: [16, 16] });
  const { foes, ...result } = played(setup([hero(FIRST, [CLUB])], [coward]));
  expect(result).toMatchObject({ win: true, anyFled: true, stalemate: false, rounds: 2 });
  expect(healthOf(foes[0])).toBe(8);
});

it("lets the party shoot down a foe who runs", () => {
  const coward = foe([CLUB], { manner: "fleesWhenHurt", hp: [16, 16] });
  expect(played(setup([hero(FIRST, [{ ...BOW, range: 60 }])], [coward]))).toMatchObject({ win: true, anyFled: false });
});

it("raises foeLeavesReach as a foe walks off", () => {
  const guard = withTrigger(hero({ hp: [3, 3] }), "foeLeavesReach", { do: "damage", formula: "2" });
  const { foes } = played(standing(setup([guard], [foe([BOW], FIRST)]), [[10, 5]], [[11, 5]]));
  expect(healthOf(foes[0])).toBe(8);
});

it("makes a bleeding fighter bleed for a move, as for the attack", () => {
  const { party } = played(setup([hero({ ...FIRST, ailments: { bleeding: 1 } }, [CLUB])], [foe([], { hp: [4, 4] })]));
  expect(healthOf(party[0])).toBe(36);
});

it("pushes a target as far as a wall", () => {
  const shover = withTrigger(hero({ ...FIRST, mp: [1, 1] }, [spell("jab", { damage: "1", mp: 1 })]), "hits", {
    do: "push",
    formula: "5",
  });
  const end = (walls) => placeOf(played(standing(setup([shover], [foe([])]), [[4, 5]], [[5, 5]], { walls })).foes[0]);
  expect([end([]), end([[8, 0, 8, 30]])]).toEqual([
    [10, 5],
    [7, 5],
  ]);
});

it("catches whoever walks through a lasting area", () => {
  const caster = hero({ ...FIRST, mp: [1, 1], hp: [4, 4] }, [area("burst", 1, 5)]);
  const walls = [
    [0, 5, 30, 5],
    [0, 6, 30, 6],
  ];
  const foes = [foe([], { hp: [4, 4] }), foe([CLUB])];
  const { foes: after } = played(
    standing(
      setup([caster], foes),
      [[2, 5]],
      [
        [6, 5],
        [10, 5],
      ],
      { walls },
    ),
  );
  expect(after.map(healthOf)).toEqual([0, 6]);
});

it("walks to a dying friend to give first aid after a win", () => {
  const medic = hero({ stats: { intuition: 90, logic: 99 } }, [BOW]);
  const patient = hero({ ...DYING, stats: { endurance: -99 } });
  const { anyDead, party } = played(
    standing(
      setup([medic, patient], [foe([], { hp: [3, 3] })]),
      [
        [0, 0],
        [0, 25],
      ],
      [[6, 0]],
    ),
  );
  expect([anyDead, placeOf(party[0])[1], party[1].state.life.state]).toEqual([false, 24, "stable"]);
});

it("gives foes of one kind one place in the order", () => {
  const kinds = ["orc", "wolf", "orc", "wolf", "orc"];
  const sides = setup(
    [hero(), hero()],
    kinds.map((kind) => foe([], { kind })),
  );
  for (const seed of range(20)) {
    const order = seededFight(sides, seed).world.fight.order.map(({ fighter }) => fighter.entrant.kind[0] ?? "-");
    expect(order.join("")).toMatch(/^(?=.*ooo)(?=.*ww)/);
  }
});

it("has a grappled character in Titan Mage spend a turn to break free", () => {
  const sword = { ...titan.weapon("9"), range: 1 };
  const rounds = (grappled) => {
    const sides = [
      titan.entrant({ options: [sword], conditions: { grappled } }),
      titan.entrant({ isFoe: true, hp: [5, 5] }),
    ];
    return played(standing(titan.setup([sides[0]], [sides[1]]), [[0, 0]], [[6, 0]])).rounds;
  };
  expect([0, 1].map(rounds)).toEqual([1, 2]);
});
