import type { GameRules } from "../../../kernel/transactions/index.ts";
import type { CreatureModel } from "../data/actor/creature.ts";
import { CheckRoll } from "../dice/check-roll.ts";
import { DamageRoll } from "../dice/damage-roll.ts";
import { creatureRules } from "../rules/engine.ts";
import { describeUpdate, pools } from "./health.ts";

export const gameRules: GameRules<CreatureModel> = {
  engine: creatureRules,
  rolls: { check: CheckRoll, amount: DamageRoll },
  pools,
  describeUpdate,
};
