const SLOTS = ["mild", "moderate", "severe"];
const skill = (c) => c.one(["lore", "athletics", "notice"]);
const difficulty = (c) => c.one([-1, 0, 2]);
const sceneOf = (c) => c.one(c.game.actors.filter(({ type }) => type === "terrinScene")).system;
const holder = (c) => c.own(({ system }) => system.invokes.length);

export const terrin = {
  roll: [
    24,
    (c) => {
      const action = c.one(["overcome", "advantage", "attack", "attack"]);
      const against = action === "attack" || c.random.chance(0.2) ? { target: c.targets(1)[0] } : {};
      return [
        c.own(),
        {
          skill: skill(c),
          action,
          aspect: "Mist",
          difficulty: c.maybe(difficulty(c), 0.8),
          modifier: c.maybe(3),
          ...against,
        },
      ];
    },
  ],
  takeHit: [
    2,
    (c) => [c.own(), c.number(3), { box: c.number(2), consequences: c.maybe({ [c.one(SLOTS)]: "Bruised" }, 0.6) }],
  ],
  treat(c) {
    const slot = c.one(SLOTS);
    return [c.own(), c.known(({ system }) => system.consequences[slot].text), slot, { skill: "lore", modifier: 4 }];
  },
  concede: (c) => [c.own()],
  declare: (c) => [c.own(), "A door is ajar"],
  compel: [
    4,
    (c) => {
      const victim = c.known();
      return [victim, { aspect: victim.system.aspects.trouble, by: c.isGM ? undefined : c.own() }];
    },
  ],
  passInvoke: [
    2,
    (c) => {
      const giver = holder(c);
      return [giver, c.known(), c.one(giver.system.invokes).name];
    },
  ],
  takeMagic: [
    2,
    (c) => [
      c.own(),
      c.one(["sorcery", "seeing", "enchanting", "alchemy", "ritual"]),
      { aspect: "Touched by the Weave" },
    ],
  ],
  channel: [2, (c) => [c.own(({ system }) => system.magics.sorcery), c.one(SLOTS)]],
  brew: [
    2,
    (c) => [c.item(({ type, actor }) => type === "terrinFormula" && actor.system.magics.alchemy), { modifier: 4 }],
  ],
  lastNight: (c) => [c.item(({ type, actor }) => type === "terrinFormula" && actor.system.magics.alchemy)],
  learnFormula: (c) => [c.own(({ system }) => system.magics.alchemy), `Tonic ${c.number(9)}`, { modifier: 5 }],
  prepareRitual: [
    4,
    (c) => [
      c.item(({ type, actor }) => type === "terrinRitual" && actor.system.magics.ritual),
      { aspect: "Chalk Ring", skill: "lore", modifier: 4 },
    ],
  ],
  castRitual: [3, (c) => [c.item(({ system }) => system.preparations?.length), { difficulty: difficulty(c) }]],
  startScene: [3, () => []],
  end: (c) => [c.one(["scene", "scene", "session", "scenario"])],
  addAspect: [2, (c) => [`Smoke ${c.number(9)}`, { holder: c.maybe(() => c.own(), 0.7) }]],
  removeAspect: (c) => [c.one(sceneOf(c).aspects).text],
  addSource: [2, (c) => [{ name: "Ley Line", rating: c.number(4), isTime: c.maybe(true, 0.5) }]],
  removeSource: (c) => [c.one(sceneOf(c).sources).id],
};
