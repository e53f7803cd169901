import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { BLANK_CONSEQUENCE, BLANK_TRIGGER, NO_RULES } from "../../../src/kernel/engine/index.ts";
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

    spirited: 0,

    isFoe: false,
    now: 0,
  },
  ...rest,
});

/** Some rules, with a new row's values for whatever they leave out. */
export const source = (name, { modifiers = [], exceptions = [], triggers = [] }) => ({
  ...NO_RULES,
  ...{ key: name, name, item: name, modifiers, exceptions },
  triggers: triggers.map((one) => ({
    ...BLANK_TRIGGER,
    ...one,
    if: (one.if ?? []).map((row) => ({ of: "self", ...row })),
    then: one.then.map((row) => ({ ...BLANK_CONSEQUENCE, ...row })),
  })),
});

/** The rules of some of the compendium's features, by the names of their files. */
export const features = (...files) =>
  files.map((file) => {
    const path = new URL(`../../../packs/titan-mage/titan-features/${file}.yaml`, import.meta.url);
    return source(file, parse(readFileSync(path, "utf8")).system);
  });
