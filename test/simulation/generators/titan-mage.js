import { balance, forecast, makeFoe } from "./forecast.js";

const isHero = ({ system }) => system.class;
const resters = (c) => (c.isGM && c.random.chance(0.6) ? c.party : c.own(isHero));

const isRune = ({ name, type }) => type === "titanSpell" && /Defense Rune/.test(name);

/** Someone who could answer a hit with a rune is a likely target. */
function runeBearer(c) {
  const bearers = c.tokens.filter(({ actor, hidden }) => !hidden && actor.system.boons?.some(({ rune }) => rune));
  return bearers.length && c.random.chance(0.4) ? [c.one(bearers)] : undefined;
}

function aimed(c, item) {
  const targets = item.system.area?.shape ? undefined : runeBearer(c);
  return targets ? { targets } : c.aim(item);
}

export const titanMage = {
  forecast,
  balance,
  makeFoe,
  suggestTurn: (c) => [c.several(() => c.known(({ hasPlayerOwner }) => !hasPlayerOwner))],
  check: [2, (c) => [c.own(), { stat: c.one(["power", "reflex"]), difficulty: c.maybe(8, 0.7) }]],
  attack: [
    14,
    (c) => [
      c.item(({ type, system }) => type === "titanWeapon" && system.equipped),
      { targets: runeBearer(c) ?? c.targets(1), free: c.maybe(true) },
    ],
  ],
  use: [
    18,
    (c) => {
      const isUsable = ({ type, system }) => ["titanSpell", "titanPotion"].includes(type) || system.key === "engage";
      const item = c.item(c.random.chance(0.15) ? isRune : isUsable);
      return [item, isRune(item) ? {} : aimed(c, item)];
    },
  ],
  block: (c) => [c.item("titanShield").actor],
  equip: [2, (c) => [c.item(["titanWeapon", "titanArmor", "titanShield"]), c.random.chance(0.8)]],
  shakeOff: (c) => [c.item(({ type, system }) => type === "titanEffect" && system.check.stat)],
  dismiss(c) {
    const actor = c.own(({ system }) => system.boons.length);
    return [actor, c.one(actor.system.boons).id];
  },
  damage: [3, (c) => [c.own(), c.number(c.one([6, 30])), { kind: c.one(["pure", "physical", "magic"]) }]],
  heal: [4, (c) => [c.own(), { hp: c.number(20), mp: c.number(20) }]],
  condition: (c) => [c.own(), c.one(["poisoned", "bleed", "fallen", "chilled"]), c.number(1, 0)],
  wound: (c) => [c.own(isHero)],
  setLife: [2, (c) => [c.own(), c.one(["up", "up", "incapacitated", "dead"])]],
  respite: [3, (c) => [resters(c)]],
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
