import {
  finishCharacter,
  gainItem,
  type Identity,
  requireBlank,
} from "../../../kernel/features/new-character/index.ts";
import { changed, recordOf, requireDistinctNames } from "../../../kernel/rules/index.ts";
import { defineAction } from "../../../kernel/transactions/index.ts";
import type { TerrinActorModel } from "../data/actor/character.ts";
import { skillName } from "../data/skills.ts";
import { type NewCharacter, PYRAMID, requireAspects, startingBudget } from "../rules/creation.ts";
import { requireRefresh } from "../rules/magic.ts";
import { MAGICS } from "../rules/state.ts";
import { gainBenefits } from "./magic.ts";

export const create = defineAction(
  "terrin.create",
  (transaction, character: TerrinActorModel, options: NewCharacter & Identity) => {
    const { aspects, skills, magics, stunts } = options;
    const budget = startingBudget(character.refresh.base, options);
    requireBlank(transaction, character);
    requireDistinctNames(skills.map(skillName));
    requireAspects(options);
    requireRefresh(budget);
    transaction.apply(character, (state) => changed(state, { aspects, magics, fate: budget.refresh }));
    for (const magic of MAGICS.filter((one) => magics[one] && !character.magics[one]))
      gainBenefits(transaction, character, magic, options.chosen[magic]);
    for (const { name, ...system } of stunts) gainItem(transaction, character, { name, type: "terrinStunt", system });
    return finishCharacter(transaction, character, options, {
      skills: recordOf(skills, (skill) => ({ rating: PYRAMID[skills.indexOf(skill)] ?? 0 })),
    });
  },
);
