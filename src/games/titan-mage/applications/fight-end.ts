import type { FightEndRules } from "../../../kernel/config/index.ts";
import { askToRestParty } from "./dialogs/index.ts";

/** Levels are bought with training, so a fight gives no XP. */
export const fightEnd: FightEndRules = {
  injuryType: "titanWound",
  askToRest: (members, card, skip) => askToRestParty(members, "respite", { card, skip }),
};
