import { balance, forecast, makeFoe } from "./forecast.js";

const inState =
  (...states) =>
  ({ system }) =>
    states.includes(system.life.state);
const dying = (c) => c.own(inState("dying"));
const isHero = ({ hasPlayerOwner }) => hasPlayerOwner;
const MADE = ["weapon", "armor", "gear"];
const withAim = (c, item) => [item, { ...c.aim(item), advantage: c.maybe(1), settle: c.maybe(true) }];

export const terraMagia = {
  forecast,
  balance,
  makeFoe,
  suggestTurn: (c) => [c.several(() => c.known(({ hasPlayerOwner }) => !hasPlayerOwner))],
  check: [3, (c) => [c.own(), { skill: c.one(["athletics", "stamina", "awareness"]), threshold: c.maybe(15, 0.7) }]],
  attack: [10, (c) => withAim(c, c.item("weapon"))],
  use: [14, (c) => withAim(c, c.item("spell"))],
  damage: [4, (c) => [c.own(), c.number(c.one([6, 30])), { type: c.maybe("fire") }]],
  heal: [3, (c) => [c.own(), { hp: c.number(9), vp: c.number(9), mp: c.maybe(20) }]],
  afflict: (c) => [c.own(), c.one(["exhaustion", "bleeding", "fear"]), c.one([-1, 1, 2]), { resist: c.maybe(true) }],
  staunch: (c) => [c.own(), c.known(({ system }) => system.ailments.bleeding), { threshold: 12 }],
  spendAction: (c) => [c.own(), c.one(["major", "minor", "reaction"])],
  stopSustaining: [
    4,
    (c) => {
      const caster = c.own(({ system }) => system.sustained.length);
      return [caster, c.one(caster.system.sustained).id];
    },
  ],
  callForDeathCheck: [4, (c) => [dying(c)]],
  deathCheck: [3, (c) => [dying(c)]],
  willUp: [4, (c) => [c.own(inState("dying", "stable"))]],
  firstAid: [2, (c) => [c.own(), c.known(inState("dying"))]],
  rescue: [2, (c) => [c.own(inState("dying", "stable")), c.one(["stable", "up"])]],
  setLife: [
    3,
    (c) => [c.own(c.maybe(() => isHero, 0.7)), c.one(["alive", "alive", "dying", "dying", "stable", "dead"])],
  ],
  revive: [
    3,
    (c) => [
      c.known((actor) => isHero(actor) && inState("dead")(actor)),
      c.random.chance(0.7) ? { payer: c.own(isHero) } : { donors: [{ actor: c.own(isHero), mp: 5 }] },
    ],
  ],
  faceInjury: (c) => [c.item("injury")],
  shakeOff: [2, (c) => [c.item(({ type, system }) => type === "effect" && system.check.skill)]],
  treat(c) {
    const injury = c.item("injury");
    const way = injury.system.mental ? "therapy" : c.one(["surgery", "chamber", "chamber"]);
    return [injury, way, { by: way === "surgery" ? c.own() : undefined }];
  },
  swapInjury: (c) => [c.item("injury"), c.one(["arm", "eye", "phobia"])],
  rest: [2, (c) => [c.isGM && c.random.chance(0.6) ? c.party : c.own(), c.one(["quick", "full"])]],
  passTime: (c) => [{ [c.one(["days", "hours", "minutes"])]: c.number(9), resting: c.maybe(c.party) }],
  create: (c) => [c.own(({ system }) => system.isBlank), { name: "Made", stats: { power: 2, endurance: 3 } }],
  levelUp: (c) => [c.own(isHero), {}],
  awardXp: (c) => [c.party, c.number(50)],
  awardLevel: (c) => [c.party],
  awardTokens: (c) => [c.party, c.number(3)],
  spendTokens: (c) => [c.own(isHero), c.number(2), "A lucky find"],
  buyMaterials: (c) => [c.own(isHero), c.number(200)],
  buyBlueprint: [2, (c) => [c.own(isHero), c.inPacks(MADE)]],
  drawBlueprint(c) {
    const item = c.item(MADE);
    return [item.actor, item];
  },
  craft: [4, (c) => [c.item("blueprint"), { buy: true, advantage: 3 }]],
  finishProject: [2, (c) => [c.item("project")]],
  fitMod(c) {
    const mod = c.item("mod");
    return [mod, c.one(mod.actor.itemTypes.weapon)];
  },
  salvage: (c) => [c.item(MADE)],
};
