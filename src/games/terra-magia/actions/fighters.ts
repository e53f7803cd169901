/** What each of Terra Magia's fighters has to choose from in a forecast. */
import { anyForecast } from "../../../kernel/config/index.ts";
import { type ActorModel, areaInSpaces, ItemModel, plain } from "../../../kernel/data/index.ts";
import { atDegrees, inflictsAny, type Option } from "../../../kernel/engine/index.ts";
import { averageOf, passes } from "../../../kernel/rules/index.ts";
import { creatureOf } from "../data/actor/creature.ts";
import { unarmedWeapon, WeaponModel } from "../data/item/equipment.ts";
import { isUsable, meansOfItem, type Usable } from "../data/item/usable.ts";
import { notationFor } from "../rules/amounts.ts";
import type { TerraCreature } from "../rules/creature.ts";
import { tactics } from "../rules/tactics.ts";
import { isHarmful, PLAIN, type TerraMeans } from "../rules/usage.ts";
import { requireHands, type TerraUse } from "../rules/use-steps.ts";

function roleOf(means: TerraMeans): Option<TerraUse>["role"] | undefined {
  if (means.action !== "major" && means.action !== "minor") return undefined;
  if (means.damage) return "attack";
  if (means.healing) return means.healingPool === "mp" ? undefined : "heal";
  if (means.summons) return "summon";
  const changesAnyone = means.grants.length > 0 || inflictsAny(means.inflicts) || (means.ailment && means.severity > 0);
  return changesAnyone ? (isHarmful(means) ? "hinder" : "help") : undefined;
}

function optionFor(user: TerraCreature, item: Usable): Option<TerraUse> | undefined {
  const means = meansOfItem(item);
  const role = roleOf(means);
  const healing = role === "heal" ? averageOf(atDegrees(notationFor(user, means.healing))) : 0;
  const isForSelf = item.usage.range === 0 && !means.hasArea;
  return role && { means, choices: PLAIN, role, isForSelf, area: areaInSpaces(item), targets: 1, healing };
}

const usablesOf = (model: ActorModel): Usable[] => model.itemsOf(ItemModel).filter(isUsable);

export const forecastRules = anyForecast<TerraUse>({
  tactics,
  usablesOf,
  optionsOf(model) {
    const user = plain(creatureOf(model));
    const items = usablesOf(model);
    const isArmed = items.some(
      (item) => item instanceof WeaponModel && item.quantity && passes(() => requireHands(user, item)),
    );
    return [...items, ...(isArmed ? [] : [unarmedWeapon(model.parent)])].flatMap((item) => optionFor(user, item) ?? []);
  },
});
