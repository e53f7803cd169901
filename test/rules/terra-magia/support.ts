import { ALIVE } from "../../../src/games/terra-magia/rules/dying.ts";
import { NEW_TURN } from "../../../src/games/terra-magia/rules/turn.ts";

const pool = ([value, max]) => ({ value, max, sacrificed: 0, gained: 0 });

/** Each pool is given as [value, maximum]. */
export const character = ({ hp = [9, 9], vp = [0, 10], mp = [0, 9], ailments, ...rest } = {}) => ({
  hp: pool(hp),
  vp: pool(vp),
  mp: pool(mp),
  life: ALIVE,
  turn: NEW_TURN,
  ailments: { exhaustion: 0, bleeding: 0, fear: 0, ...ailments },
  materials: { poor: 0, average: 0, premium: 0 },
  stats: Object.fromEntries(
    ["power", "swiftness", "endurance", "influence", "logic", "intuition"].map((stat, index) => [
      stat,
      { value: index + 1 },
    ]),
  ),
  level: 1,
  xp: 0,
  milestones: 0,
  skills: {},
  gold: 0,
  tokens: 0,
  age: 31,
  sleptAt: 0,
  sleeplessDays: 0,
  revivals: [],
  sustained: [],
  effects: {},
  lapsed: [],
  carried: [],
  table: {},
  triggered: [],
  extraActions: { major: 0, minor: 0, reaction: 0 },
  deathStages: true,
  now: 0,
  ...rest,
});

export const pools = ({ hp, vp, mp }) => [hp.value, vp.value, mp.value];
