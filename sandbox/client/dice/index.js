/** `foundry.dice` and `CONFIG.Dice`. */
import { generation } from "../address.js";
import { MODE_NAMES } from "../documents/message.js";
import { Coin, DiceTerm, Die, FateDie } from "./dice-terms.js";
import { RollParser } from "./parser.js";
import { Roll } from "./roll.js";
import { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm, RollTerm, StringTerm } from "./terms.js";

const termTypes = { DiceTerm, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm, StringTerm };

export const dice = { Roll, RollParser, terms: { ...termTypes, Coin, Die, FateDie, RollTerm } };

export const modeChoices = Object.fromEntries(Object.entries(MODE_NAMES).map(([mode, label]) => [mode, { label }]));

export const diceConfig = {
  rolls: [Roll],
  types: [Die, FateDie],
  terms: { c: Coin, d: Die, f: FateDie },
  termTypes,
  functions: {},
  parser: RollParser,
  randomUniform: Math.random,
  ...(generation < 14 && { rollModes: modeChoices }),
};
