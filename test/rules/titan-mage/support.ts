import { CONDITIONS } from "../../../src/games/titan-mage/rules/state.ts";
import { NEW_TURN } from "../../../src/games/titan-mage/rules/turn.ts";

/** Each pool is given as [value, maximum]. */
export const character = ({ hp = [30, 30], mp = [30, 30], ...rest } = {}) => ({
  hp: { value: hp[0], max: hp[1] },
  mp: { value: mp[0], max: mp[1] },
  life: { state: "up" },
  conditions: Object.fromEntries(CONDITIONS.map((key) => [key, 0])),
  ...{
    effects: {},
    lapsed: [],
    carried: [],
    table: {},
    triggered: [],
    extraActions: { major: 0, minor: 0 },
    turn: NEW_TURN,
    casts: [],
    level: 1,
    souls: 0,
    favorsCast: 0,
    respite: { dice: 0, day: null },
    enGuardeUsed: false,
    spirited: 0,
    features: [],
    isFoe: false,
    now: 0,
  },
  ...rest,
});
