/** What each manner does, and what every foe promises, in worked turns. */
import { describe, expect, it } from "vitest";
import { Refusal, Walls } from "../../../src/kernel/rules/index.ts";
import { solid } from "../../support/random-walls.ts";
import * as terra from "../terra-magia/fighters.ts";
import * as titan from "../titan-mage/fighters.ts";
import { area, BOW, CLUB, DYING, foe, hero, planned, spell } from "./support.ts";

const plan = (scene) => planned(terra, scene);
const ann = (x, y, fields) => ({ Ann: [hero(fields), [x, y]] });

describe("a foe that closes in", () => {
  it("walks to the nearest enemy, pays a Major for each move, and attacks with the rest", () => {
    const turn = (x) =>
      plan({ party: { ...ann(0, 5), Bo: [hero(), [0, 25]] }, foes: { Orc: [foe([CLUB]), [x, 5]] } })[0];
    expect([1, 7, 8, 19, 25].map(turn)).toEqual([
      "club Ann; club Ann; club Ann",
      "to 1,5; club Ann; club Ann",
      "to 1,5; club Ann",
      "to 1,5",
      "to 7,5",
    ]);
  });

  it("would rather walk than shoot, and shoots as it comes where the walk is too long", () => {
    const turn = (x) =>
      plan({ party: ann(0, 5), foes: { Orc: [foe([BOW, CLUB], { manner: "closesIn" }), [x, 5]] } })[0];
    expect([7, 16].map(turn)).toEqual(["to 1,5; club Ann; club Ann", "to 10,5; bow Ann; bow Ann"]);
  });

  it("stops at the edge of its reach", () => {
    const pike = { ...CLUB, range: 3 };
    expect(plan({ party: ann(0, 5), foes: { Orc: [foe([pike]), [6, 5]] } })).toEqual(["to 3,5; club Ann; club Ann"]);
  });
});

describe("a foe that keeps its distance", () => {
  const archer = (x) => plan({ party: ann(10, 5), foes: { Elf: [foe([BOW]), [x, 5]] } })[0];

  it("shoots from where it stands, and walks only into range", () => {
    expect([16, 28].map(archer)).toEqual(["bow Ann; bow Ann; bow Ann", "to 25,5; bow Ann; bow Ann"]);
  });

  it("backs away for one move from an enemy who comes near, and still shoots", () => {
    expect(archer(11)).toMatch(/^to 17,\d+; bow Ann; bow Ann$/);
  });

  it("stands and shoots with its back to the wall", () => {
    const walls = [
      [9, 5, 12, 5],
      [9, 6, 12, 6],
      [12, 5, 12, 6],
    ];
    expect(plan({ party: ann(10, 5), foes: { Elf: [foe([BOW]), [11, 5]] }, walls })).toEqual([
      "bow Ann; bow Ann; bow Ann",
    ]);
  });
});

describe("a foe that hunts the weakest", () => {
  const hunt = (health, x = 10) =>
    plan({
      party: { ...ann(4, 5), Bo: [hero({ hp: [health, 40] }), [x, 5]] },
      foes: { Wolf: [foe([CLUB], { manner: "huntsWeakest" }), [5, 5]] },
    })[0];

  it("leaves a sturdy enemy for a hurt one", () => expect(hunt(15)).toBe("to 9,5; club Bo; club Bo"));

  it("cannot tell a scratch from none", () => expect(hunt(39)).toBe("club Ann; club Ann; club Ann"));

  it("fights whom it can where the weakest is too far", () =>
    expect(hunt(15, 28)).toBe("club Ann; club Ann; club Ann"));
});

describe("a foe that flees when hurt", () => {
  const rat = (health, map = {}) =>
    plan({
      party: ann(2, 2),
      foes: { Rat: [foe([CLUB], { manner: "fleesWhenHurt", hp: [health, 10] }), [3, 2]] },
      ...map,
    })[0];

  it("fights until it is at half its health, and then runs with all its moves", () => {
    expect([6, 5].map((health) => rat(health))).toEqual(["club Ann; club Ann; club Ann", "to 21,20; (flees)"]);
  });

  it("fights when it is cornered", () => {
    expect(
      rat(5, {
        walls: [
          [0, 2, 4, 2],
          [0, 3, 4, 3],
          [4, 2, 4, 3],
        ],
      }),
    ).toBe("club Ann; club Ann; club Ann");
  });

  it("stays hidden once it is out of sight", () => expect(rat(5, { walls: [[3, 0, 3, 30]] })).toBe("(hides)"));

  it("fights on at the GM's word", () => {
    expect(rat(5, { orders: { Rat: { target: "Ann" } } })).toBe("club Ann; club Ann; club Ann");
  });
});

it("a foe that holds its ground attacks what is in range, and never walks", () => {
  const guard = (x) =>
    plan({ party: ann(x, 5), foes: { Guard: [foe([CLUB, BOW], { manner: "holdsGround" }), [0, 5]] } })[0];
  expect([1, 9, 20].map(guard)).toEqual([
    "club Ann; club Ann; club Ann",
    "bow Ann; bow Ann; bow Ann",
    "(nobodyInRange)",
  ]);
});

describe("the fallen", () => {
  const turn = (manner, party) => plan({ party, foes: { Orc: [foe([CLUB], { manner }), [5, 5]] } })[0];
  const both = { ...ann(4, 5, DYING), Bo: [hero(), [6, 5]] };

  it("are struck by a merciless foe, before the standing", () => {
    expect(turn("merciless", both)).toBe("club Ann; club Ann; club Ann");
  });

  it.each(["", "closesIn", "keepsDistance", "huntsWeakest", "fleesWhenHurt", "holdsGround"])(
    "are left alone by the manner %j",
    (manner) => {
      expect([turn(manner, both), turn(manner, ann(4, 5, DYING))]).toEqual([
        "club Bo; club Bo; club Bo",
        "(seesNobody)",
      ]);
    },
  );

  it("are kept out of an area", () => {
    const party = { ...ann(10, 5, DYING), Bo: [hero(), [11, 5]] };
    expect(plan({ party, foes: { Mage: [foe([area("burst", 2)], { mp: [1, 1] }), [20, 5]] } })).toEqual(["burst Bo"]);
  });
});

describe("abilities", () => {
  const mage = (options, fields) => foe(options, { mp: [1, 1], ...fields });
  const crowd = { ...ann(10, 4), Bo: [hero(), [10, 8]], Cy: [hero(), [10, 20]] };

  it("lays an area between two enemies, and then goes back to its weapon", () => {
    const [turn] = plan({ party: crowd, foes: { Mage: [mage([BOW, area("burst", 2)]), [20, 6]] } });
    expect(turn).toMatch(/^burst Ann Bo; bow \w+; bow \w+$/);
  });

  it("shifts an area off a friend, and forgoes one that must catch a friend or a bystander", () => {
    const turn = (others, more) =>
      plan({
        party: ann(10, 10),
        foes: { Mage: [mage([area("burst", 2)], { manner: "holdsGround" }), [20, 10]], ...others },
        ...more,
      })[0];
    const ring = [
      [9, 10],
      [11, 10],
      [10, 9],
      [10, 11],
    ];
    expect(turn({ Orc: [foe([]), [11, 10]] })).toBe("burst Ann");
    expect(turn(Object.fromEntries(ring.map((at) => [`Orc${at}`, [foe([]), at]])))).toBe("(nobodyInRange)");
    expect(turn({}, { bystanders: ring })).toBe("(nobodyInRange)");
  });

  it("walks to where a cone reaches", () => {
    const party = { ...ann(10, 4), Bo: [hero(), [10, 6]] };
    expect(plan({ party, foes: { Drake: [mage([area("cone", 4)]), [17, 5]] } })[0]).toMatch(
      /^to 1[1-3],\d; cone Ann Bo$/,
    );
  });

  it("keeps later foes out of an area that is planned", () => {
    const foes = {
      Mage: [mage([area("burst", 2)], { manner: "holdsGround" }), [20, 10]],
      Orc: [foe([CLUB]), [15, 10]],
    };
    const [first, second] = plan({ party: ann(10, 10), foes });
    expect([first, second]).toEqual(["burst Ann", expect.stringMatching(/^to 12,(9|11)$/)]);
  });

  it("uses an ability that is ready once, and one that is waiting not at all", () => {
    const breath = (wait) =>
      spell("breath", { damage: "9" }, { item: { recharge: { kind: "rounds", value: 2, wait } } });
    const turn = (wait) => plan({ party: ann(4, 5), foes: { Drake: [foe([CLUB, breath(wait)]), [5, 5]] } })[0];
    expect([0, 1].map(turn)).toEqual(["breath Ann; club Ann; club Ann", "club Ann; club Ann; club Ann"]);
  });

  it("does not walk for a spell that it cannot pay for", () => {
    const touch = spell("touch", { damage: "30" }, { range: 1, item: { uses: { max: 1, spent: 1, rest: "full" } } });
    expect(
      plan({ party: ann(0, 5), foes: { Mage: [foe([touch, BOW], { manner: "keepsDistance" }), [6, 5]] } }),
    ).toEqual(["bow Ann; bow Ann; bow Ann"]);
  });

  it("walks to heal a badly hurt friend, whom a second healer then leaves", () => {
    const healer = foe([BOW, spell("mend", { healing: "3" }, { role: "heal", healing: 3, range: 1 })]);
    const foes = { First: [healer, [14, 5]], Second: [healer, [14, 8]], Orc: [foe([], { hp: [2, 10] }), [10, 5]] };
    expect(plan({ party: ann(2, 5), foes }).slice(0, 2)).toEqual([
      "to 11,5; mend Orc; bow Ann",
      "bow Ann; bow Ann; bow Ann",
    ]);
  });

  it("hinders the strongest enemy early in a fight, and nobody twice", () => {
    const witch = foe([BOW, spell("hex", { ailment: "fear", severity: 1 }, { role: "hinder" })]);
    const scene = (fields, round) => ({
      party: { ...ann(2, 5, fields), Bo: [hero({ hp: [20, 40] }), [2, 9]] },
      foes: { First: [witch, [10, 5]], Second: [witch, [10, 9]] },
      round,
    });
    const firsts = (...inputs) => plan(scene(...inputs)).map((turn) => turn.split(";")[0]);
    expect(firsts({}, 1)).toEqual(["hex Ann", "hex Bo"]);
    expect(firsts({ ailments: { fear: 1 } }, 1)).toEqual(["hex Bo", "bow Bo"]);
    expect(firsts({}, 3)).toEqual(["bow Ann", "bow Bo"]);
  });
});

describe("the ground", () => {
  const orc = (at) => ({ Orc: [foe([CLUB]), at] });

  it("hides an enemy behind a wall", () => {
    expect(plan({ party: ann(4, 5), foes: orc([5, 5]), walls: [[5, 3, 5, 8]] })).toEqual(["(seesNobody)"]);
  });

  it("has a foe go round a window, through which it sees and cannot strike", () => {
    const window = (...ends) => new Walls([{ ...solid(...ends), stopsSight: false }]);
    expect(plan({ party: ann(4, 5), foes: orc([5, 5]), walls: window(5, 0, 5, 7) })).toEqual([
      "to 4,6; club Ann; club Ann",
    ]);
    expect(plan({ party: ann(4, 5), foes: orc([5, 5]), walls: window(5, 0, 5, 30) })).toEqual(["(noWay)"]);
  });

  it("lets a foe pass a friend in a corridor, and not an enemy", () => {
    const walls = [
      [0, 5, 30, 5],
      [0, 6, 30, 6],
    ];
    const wolf = { Wolf: [foe([CLUB], { manner: "huntsWeakest" }), [8, 5]] };
    const weak = { Bo: [hero({ hp: [15, 40] }), [3, 5]] };
    expect(plan({ party: weak, foes: { ...wolf, Orc: [foe([]), [6, 5]] }, walls })[0]).toBe("to 4,5; club Bo; club Bo");
    expect(plan({ party: { ...weak, ...ann(6, 5) }, foes: wolf, walls })[0]).toBe("to 7,5; club Ann; club Ann");
  });

  it("keeps a large foe out of a gap that is too narrow", () => {
    const walls = [
      [5, 0, 5, 5],
      [5, 6, 5, 30],
    ];
    const turn = (size) => plan({ party: ann(1, 5), foes: { Orc: [foe([CLUB], { size }), [8, 5]] }, walls })[0];
    expect([1, 2].map(turn)).toEqual(["to 2,5; club Ann; club Ann", "(noWay)"]);
  });
});

describe("several foes", () => {
  const pack = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, row) => [`Orc${row}`, [foe([CLUB]), [9, 3 + row]]]));

  it("share their blows between enemies who are as easy to get at", () => {
    const turns = plan({ party: { ...ann(5, 4), Bo: [hero(), [5, 6]] }, foes: pack(4) });
    expect(turns.map((turn) => turn.split(" ").at(-1)).sort()).toEqual(["Ann", "Ann", "Bo", "Bo"]);
    expect(new Set(turns.map((turn) => turn.split(";")[0])).size).toBe(4);
  });

  it("turn to another enemy once one has had enough to drop", () => {
    const party = { ...ann(8, 3, { hp: [2, 40] }), Bo: [hero(), [8, 4]] };
    expect(plan({ party, foes: pack(1) })).toEqual(["club Ann; club Bo; club Bo"]);
  });
});

describe("the GM's orders", () => {
  const ordered = (order, options = [CLUB, BOW]) =>
    plan({
      party: { ...ann(4, 5), Bo: [hero(), [12, 5]] },
      foes: { Orc: [foe(options, { mp: [1, 1] }), [5, 5]] },
      orders: { Orc: order },
    })[0];

  it("set the place, the target and the item, and the rest follows", () => {
    expect(ordered({ to: { x: 11, y: 5 } })).toBe("to 11,5; club Bo; club Bo");
    expect(ordered({ target: "Bo" })).toBe("to 11,5; club Bo; club Bo");
    expect(ordered({ target: "Bo", to: "stay" })).toBe("bow Bo; bow Bo; bow Bo");
    expect(ordered({ item: "bow" })).toBe("bow Ann; bow Ann; bow Ann");
  });

  it("have a foe use an item for as long as it can, even an area that catches itself", () => {
    expect(ordered({ item: "burst", to: "stay" }, [CLUB, { ...area("burst", 30), range: 1 }])).toBe(
      "burst Ann Bo Orc; club Ann; club Ann",
    );
  });

  it.each([
    [{ to: { x: 29, y: 5 } }, "KERNEL.Plan.tooFar"],
    [{ to: { x: 40, y: 5 } }, "KERNEL.Plan.walled"],
    [{ to: { x: 4, y: 5 } }, "KERNEL.Plan.taken"],
    [{ item: "sword" }, "KERNEL.Plan.noSuchItem"],
  ])("refuse %j with its cause", (order, key) => {
    expect(() => ordered(order)).toThrow(expect.objectContaining({ constructor: Refusal, message: key }));
  });
});

describe("in Titan Mage", () => {
  const bite = { ...titan.option({ id: "bite", damage: "2" }), range: 1 };
  const turn = (x, fields) =>
    planned(titan, {
      party: { Ann: [titan.entrant(), [0, 5]] },
      foes: { Wolf: [titan.entrant({ options: [bite], isFoe: true, ...fields }), [x, 5]] },
      grid: { kind: "square", diagonals: "alternating" },
    })[0];

  it("the minor action pays for one move, and the major for a second", () => {
    expect([7, 8, 20].map((x) => turn(x))).toEqual(["to 1,5; bite Ann", "to 1,5", "to 8,5"]);
  });

  it("a grappled foe stays, a fallen one stands up, and a feared one runs", () => {
    expect(turn(3, { conditions: { grappled: 1 } })).toBe("(nobodyInRange)");
    expect(turn(1, { conditions: { fallen: 1 } })).toBe("standUp Wolf; bite Ann");
    expect(turn(1, { conditions: { feared: 1 } })).toMatch(/^to 1[23],\d+; \(flees\)$/);
  });
});
