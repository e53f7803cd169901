export const create = defineAction("terrin.create", (transaction, character: TerrinActorModel, options: NewCharacter & Identity) => {
const { aspects, skills, magics, stunts } = options;
const budget = startingBudget(character.refresh.base, options);
requireBlank(transaction, character);
requireDistinctNames(skills.map(skillName));
requireAspects(options);
requireRefresh(budget);
transaction.apply(character, (state) => changed(state, { aspects, magics, fate: budget.refresh }));
for (const magic of MAGICS.filter((one) => magics[one] && !character.magics[one])) gainBenefits(transaction, character, magic);
for (const { name, ...system } of stunts) gainItem(transaction, character, { name, type: "terrinStunt", system });
return finishCharacter(transaction, character, options, { skills: recordOf(skills, (skill) => ({ rating: PYRAMID[skills.indexOf(skill)] ?? 0 })) });
});
