import { type MigrationStep, renameCardKeys } from "../../kernel/rules/index.ts";

export const migrations: MigrationStep[] = [
  renameCardKeys(["strike"], { blows: "attacks", blow: "attack", aim: "attackRoll", answers: "targetRolls" }),
];
