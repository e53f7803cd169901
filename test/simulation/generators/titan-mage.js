import { forecast } from "./forecast.js";

const isHero = ({ system }) => system.class;
const resters = (c) => (c.isGM && c.random.chance(0.6) ? c.party : c.own(isHero));

export const titanMage = {
  forecast,
  check: [2, (c) => [c.own(), { stat: c.one(["power", "reflex"]), difficulty: c.maybe(8, 0.7) }]],
  attack: [
    14,
    (c) => [
      c.item(({ type, system }) => type === "titanWeapon" && system.equipped),
      { targets: c.targets(1), free: c.maybe(true) },
    ],
  ],
  use: [
    18,
    (c) => {
      const item = c.item(
        ({ type, system }) => ["titanSpell", "titanPotion"].includes(type) || system.key === "engage",
      );
      return [item, /Rune/.test(item.name) ? {} : c.aim(item)];
    },
  ],
  block: (c) => [c.item("titanShield").actor],
  equip: [2, (c) => [c.item(["titanWeapon", "titanArmor", "titanShield"]), c.random.chance(0.8)]],
  shakeOff: (c) => [c.item("titanEffect")],
  dismiss(c) {
    const actor = c.own(({ system }) => system.liveBoons.length);
    return [actor, c.one(actor.system.liveBoons).id];
  },
  damage: [3, (c) => [c.own(), c.number(c.one([6, 30])), { kind: c.one(["pure", "physical", "magic"]) }]],
  heal: [4, (c) => [c.own(), { hp: c.number(20), mp: c.number(20) }]],
  condition: (c) => [c.own(), c.one(["poisoned", "bleed", "fallen", "chilled"]), c.number(1, 0)],
  wound: (c) => [c.own(isHero)],
  setLife: [2, (c) => [c.own(), c.one(["up", "up", "incapacitated", "dead"])]],
  respite: [2, (c) => [resters(c)]],
  recover: (c) => [resters(c)],
  town: (c) => [resters(c), { months: 1 }],
  create: (c) => [c.own(({ system }) => system.isBlank), { class: "bereft", stats: ["power", "reflex"] }],
  levelUp: (c) => [c.own(isHero), { stats: c.random.shuffled(["power", "reflex", "presence", "focus"]).slice(0, 2) }],
  learnSpell(c) {
    const forget = c.item("titanSpell");
    return [forget.actor, c.inPacks("titanSpell"), { forget }];
  },
  learnSkill: (c) => [c.own(isHero), c.inPacks("titanSkill")],
};
