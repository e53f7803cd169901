/** Titan Mage's fighters, and what they use, as plain data. */
import { magicLimits } from "../../../src/games/titan-mage/rules/character.ts";
import { tactics } from "../../../src/games/titan-mage/rules/tactics.ts";
import { USUAL_CHOICES } from "../../../src/games/titan-mage/rules/usage.ts";
import { asFighter, asFoe, optionOf } from "../support.ts";
import { character } from "./support.ts";

export const NO_BOON = {
  ...{ lasts: "", turns: 1, hours: 0, once: false, modifiers: [], exceptions: [], triggers: [] },
  ...{ strongDamage: "", upkeep: "", turnMp: 0, weapon: "", negates: false },
};

/** It takes the major action and does nothing. */
export const means = (fields = {}) => ({
  ...{
    id: "",
    name: "Feature",
    key: "",
    text: "",
    ammunition: "",
    inflicts: [],
    sources: [],
    using: [],
    hasArea: false,
    isConsumable: false,
  },
  ...{ spell: null, weapon: null, shield: null, action: "major", self: false, mostTargets: null, gate: "" },
  ...{ damage: "", damageKind: "pure", hits: 1, healing: "", heals: "", summons: "", special: "", boon: NO_BOON },
  ...{ condition: "", conditionLevel: 1, untilNextTurn: false, conditionTurns: "", save: { stat: "" } },
  ...fields,
});

export const option = (fields, rest = {}) => optionOf(means(fields), USUAL_CHOICES, rest);

export const weapon = (damage) =>
  option({ damage, using: ["weapon", "attack", "melee"], weapon: { hands: 1, range: 1 } });

const WOUND_KEYS = {
  luckySave: "lucky",
  headTrauma: "head",
  gnarlyScars: "scars",
  damagedArm: "arm",
  damagedLeg: "leg",
  death: "death",
};

const wound = (key) => ({ id: key, name: key, quantity: null, recharge: null, sources: [], hands: 0, wound: { key } });

/** Each stat is 0, and Reflex sets the turn order. */
export const entrant = ({
  options = [],
  stats = {},
  defense = 0,
  wounds = [],
  rules = [],
  speed = 6,
  manner,
  size,
  ...state
} = {}) => ({
  turns: 1,
  options,
  ...asFighter({ manner, size }),
  creature: {
    id: "",
    who: { uuid: "", name: "Fighter" },
    state: character(state),
    traits: {
      scope: { power: 0, reflex: 0, presence: 0, focus: 0, level: 1, ...stats },
      ...{ defense, resistance: 0, speed, isLarge: false },
      limits: magicLimits(state.magic ?? "", 1, 0),
    },
    items: [
      ...wounds.map(wound),
      ...rules.map((one) => ({ id: one.key, quantity: null, sources: [one] })),
      ...options.flatMap(({ item }) => item ?? []),
    ],
  },
});

/** `book` has the effects and the creatures that their options name. */
export const setup = (party, foes, book = {}) => ({
  tactics,
  party,
  foes: foes.map(asFoe),
  now: 0,
  library: {
    bookItem: ({ key }) => wound(WOUND_KEYS[key]),
    inflicted: (row) => book[row.effect],
    summon: (uuid) => book[uuid],
  },
});
