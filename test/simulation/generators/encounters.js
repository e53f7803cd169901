/** An encounter's sheet, and making a foe stronger or weaker. */
const MOST_TOKENS = 22;

const shared = { games: ["terraMagia", "titanMage"], isGMs: true };
const encounterOf = (c) => c.place(({ system }) => "draws" in system);
const click = ({ bench }, { actor, action, key = "" }) => bench.click(actor.sheet, action, { key }, {});

export const encounters = {
  placeEncounter: {
    ...shared,
    weight: 1.5,
    isClick: true,
    isShared: () => true,
    choose: (c) => (c.tokens.length > MOST_TOKENS ? c.giveUp() : { actor: encounterOf(c), action: "place" }),
    act: click,
  },
  revealEncounter: {
    ...shared,
    weight: 0.5,
    isClick: true,
    isShared: () => true,
    choose: (c) => ({ actor: encounterOf(c), action: "reveal", key: { asText: c.one(["foes", "treasure"]) } }),
    act: click,
  },
  editEncounter: {
    ...shared,
    isFoundrys: true,
    choose(c) {
      const actor = encounterOf(c);
      const action = c.one(["moreFoes", "fewerFoes", "fewerFoes", "strongerFoe", "weakerFoe", "takeScene"]);
      return { actor, action, key: { asText: c.one(actor.system.foes).uuid } };
    },
    act: click,
  },
  foeLevel: {
    ...shared,
    weight: 0.5,
    // It is an edit of the sheet, which no card records.
    isFoundrys: true,
    choose: (c) => ({ actor: c.known(({ system }) => "role" in system), action: c.one(["stronger", "weaker"]) }),
    act: click,
  },
};
