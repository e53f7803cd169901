import type { GameRules } from "../../../kernel/transactions/index.ts";
import type { TitanActorModel } from "../data/actor/creature.ts";
import { TitanCheckRoll, TitanDamageRoll } from "../dice/rolls.ts";
import { creatureRules } from "../rules/engine.ts";
import { describeUpdate, pools } from "./health.ts";

export const gameRules: GameRules<TitanActorModel> = {
  engine: creatureRules,
  rolls: { check: TitanCheckRoll, amount: TitanDamageRoll },
  pools,
  describeUpdate,
};
