import type { FightEndRules } from "../../../kernel/config/index.ts";
import type { ActorModel } from "../../../kernel/data/index.ts";
import { CreatureModel } from "../data/actor/creature.ts";
import { growth } from "../data/settings.ts";
import { strengthOfFoes, xpForFight } from "../rules/growth.ts";
import { askToAwardXp } from "./dialogs/growth.ts";
import { askToRest } from "./dialogs/index.ts";

const creaturesIn = (models: ActorModel[]): CreatureModel[] => models.filter((one) => one instanceof CreatureModel);

export const fightEnd: FightEndRules = {
  injuryType: "injury",
  strengthOf: (foe) => strengthOfFoes(creaturesIn([foe])),
  xpFor: (strength, party) => xpForFight(strength, creaturesIn(party), growth.get()),
  askToAward: (members, amount, card, skip) => askToAwardXp(members, { amount, card, skip }),
  askToRest: (members, card, skip) => askToRest(members, skip, card),
};
