const isHero = ({ system }) => system.kind.isCharacter;

export const magitech = {
  check: [
    8,
    (c) => [c.own(), { skill: c.one(["piloting", "stealth"]), difficulty: c.maybe(2, 0.7), edge: c.maybe(true, 0.5) }],
  ],
  use: [
    22,
    (c) => {
      const item = c.item(["magitechWeapon", "magitechSpell"]);
      return [item, { ...c.aim(item), bonus: c.maybe(4, 0.6), edge: c.maybe(true, 0.5), settle: c.maybe(true) }];
    },
  ],
  damage: [3, (c) => [c.own(), c.number(9)]],
  heal: [4, (c) => [c.own(), { hp: c.number(12) }]],
  shakeOff: [2, (c) => [c.item("magitechEffect")]],
  sufferFlaw: [2, (c) => [c.item("magitechFlaw")]],
  awardLuck: [3, (c) => [c.own(isHero)]],
  awardXp: (c) => [c.party, c.number(9)],
  spendXp: (c) => [c.own(isHero), c.one(["piloting", "stealth", "agility"])],
};
