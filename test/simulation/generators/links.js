/** The links that a journal can hold. */
const EFFECTS = [
  "effect slow burn",
  "effect dwindling rot 2",
  "effect favoured for 2 rounds",
  "effect favoured for 7 days",
];

const LINKS = {
  terraMagia: [
    ...EFFECTS,
    "award 200 gold",
    "award 3 xp each",
    "check power athletics 18",
    "damage 2d6 fire dodge 15 half",
    "damage 3 direct",
    "heal 1d4 vp",
    "ailment bleeding 2",
    "attack +6 1d8 stabbing ap 1 prone",
    "effect stunned stamina hard",
  ],
  titanMage: [
    ...EFFECTS,
    "award 50 shells each",
    "check reflex tough",
    "damage 2d6 magic",
    "damage 2d6 magic reflex 10 half fallen",
    "heal 2d4",
    "condition poisoned 2",
  ],
  magitech: [...EFFECTS, "award 3 xp each", "check agility piloting 3", "effect burning 2"],
  terrin: ["check notice good"],
};

/** A click on a link returns nothing to wait for. */
const follow = async ({ bench }, { text, skip }) => (await bench.link(text, { shiftKey: skip }))?.();

export const links = {
  link: {
    weight: 6,
    isClick: true,
    choose: (c) => ({ text: c.one(LINKS[c.rules.id]), skip: c.random.chance(0.7) }),
    act: follow,
  },
  sceneLink: {
    weight: 0.5,
    isGMs: true,
    isClick: true,
    isShared: () => true,
    choose(c) {
      const scene = c.one(c.game.scenes.contents);
      return { text: `scene ${scene.name}`, name: scene.name };
    },
    act: follow,
    verify: ({ game }, { name }) =>
      game.scenes.active.name !== name && `The link to ${name} went to ${game.scenes.active.name}.`,
  },
};
