/** Terra Magia's fighters, and what they use, as plain data. */
import { creatureRules } from "../../../src/games/terra-magia/rules/engine.ts";
import { STATS } from "../../../src/games/terra-magia/rules/stats.ts";
import { tactics } from "../../../src/games/terra-magia/rules/tactics.ts";
import { PLAIN } from "../../../src/games/terra-magia/rules/usage.ts";
import { madeEffect } from "../../../src/kernel/engine/index.ts";
import { recordOf } from "../../../src/kernel/rules/values.ts";
import { asFighter, asFoe, optionOf } from "../support.ts";
import { character } from "./support.ts";

/** It takes one Major action and does nothing. */
export const means = (fields = {}) => ({
  ...{
    id: "",
    name: "Spell",
    type: "spell",
    text: "",
    ammunition: "",
    sources: [],
    using: [],
    table: {},
    mostExtraMp: null,
    twoHanded: false,
    hasArea: false,
  },
  ...{ action: "major", actions: 1, mp: 0, toll: "", tollSeverity: 0, ranged: false },
  ...{ roll: "", threshold: 15, base: 15, bonus: 0, stat: "power", skill: "", ap: 0 },
  ...{ damage: "", damageType: "fire", direct: false, ailment: "", severity: 0, inflicts: [], grants: [] },
  ...{ saveSkill: "", saveThreshold: 15, saveEffect: "half", healing: "", healingPool: "hp", heals: "", cures: false },
  ...{ summons: "", rounds: 0, sustained: false },
  ...fields,
});

export const option = (fields, rest = {}) => optionOf(means(fields), PLAIN, rest);

export const effect = (name, rules = {}) => madeEffect(creatureRules, { name }, rules);

export const rounds = (value) => ({ value, unit: "rounds" });

/** The rules of an effect that takes 1 HP on each of its bearer's turns. */
export const burning = (when = "start") => ({ ticks: [{ when, kind: "direct", formula: "1", from: 1 }] });

/** They have 1 HP, one Major action and no Reaction. Each stat is 0, and Intuition sets the turn order. */
export const entrant = (
  options = [],
  { stats = {}, armor = 0, turns = 1, speed = 6, manner, kind, size, ...state } = {},
) => ({
  turns,
  options,
  ...asFighter({ manner, kind, size }),
  creature: {
    id: "",
    who: { uuid: "", name: "Fighter" },
    state: character({ hp: [1, 1], vp: [0, 0], extraActions: { major: -2, minor: 0, reaction: -1 }, ...state }),
    traits: {
      scope: { ...recordOf(STATS, () => 0), level: 1, ...stats },
      skills: {},
      armor,
      speed,
      resistances: [],
    },
    items: options.flatMap(({ item }) => item ?? []),
  },
});

/** `book` has the effects and the creatures that their options name. */
export const setup = (party, foes, book = {}) => ({
  tactics,
  party,
  foes: foes.map(asFoe),
  now: 0,
  library: {
    bookItem: ({ key }) => ({ id: key, name: key, type: "injury", quantity: null, recharge: null, sources: [] }),
    inflicted: (row) => book[row.effect],
    summon: (uuid) => book[uuid],
  },
});
