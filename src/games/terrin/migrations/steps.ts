import { type MigrationStep, renameCardKeys } from "../../../kernel/rules/index.ts";

/** A roll request keeps an exchange for each row that has been rolled. */
export const migrations: MigrationStep[] = [renameCardKeys(["terrinExchange", "request"], { aim: "purpose" })];
