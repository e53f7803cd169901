/** What each of Terra Magia's fighters has to choose from, and how the table carries out what is not a use. */
import { anyForecast, type NamedAction } from "../../../kernel/config/index.ts";
import { type ActorModel, areaFormOf, ItemModel, plain } from "../../../kernel/data/index.ts";
import { atDegrees, inflictsAny, type Option } from "../../../kernel/engine/index.ts";
import { averageOf, isOneOf, passes, refuse } from "../../../kernel/rules/index.ts";
import { creatureAt, creatureOf } from "../data/actor/creature.ts";
import { TerraEffectModel } from "../data/item/effect.ts";
import { unarmedWeapon, WeaponModel } from "../data/item/equipment.ts";
import { isUsable, meansOfItem, type Usable } from "../data/item/usable.ts";
import { notationFor } from "../rules/amounts.ts";
import type { TerraCreature } from "../rules/creature.ts";
import { NO_CHOICES } from "../rules/plan.ts";
import { tactics } from "../rules/tactics.ts";
import { RESCUES } from "../rules/tokens.ts";
import { helpsOneTarget, isHarmful, PLAIN, type TerraMeans } from "../rules/usage.ts";
import { requireHands, type TerraUse } from "../rules/use-steps.ts";
import { deathCheck, firstAid } from "./dying.ts";
import { shakeOff } from "./effects.ts";
import { rescue } from "./tokens.ts";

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
  const isByHand = helpsOneTarget(means) || (means.using.includes("melee") && !means.hasArea);
  const range = item.usage.range ?? (isByHand ? 1 : Infinity);
  return role && { means, choices: PLAIN, role, isForSelf, range, area: areaFormOf(item), targets: 1, healing };
}

const usablesOf = (model: ActorModel): Usable[] => model.itemsOf(ItemModel).filter(isUsable);

function perform(model: ActorModel, { action, on, detail }: NamedAction): Promise<unknown> {
  const creature = creatureOf(model);
  if (isOneOf(RESCUES, detail)) return rescue(creature, detail);
  if (action === "deathCheck") return deathCheck(creature, { ...NO_CHOICES, calledFor: true });
  if (action === "firstAid") return firstAid(creature, creatureAt({ uuid: on, name: "" }), NO_CHOICES);
  const effect = creature.itemsOf(TerraEffectModel).find(({ id }) => id === detail);
  return shakeOff(effect ?? refuse("KERNEL.Refused.effectEnded"), NO_CHOICES);
}

export const forecastRules = anyForecast<TerraUse>({
  tactics,
  usablesOf,
  choicesOf: () => ({}),
  perform,
  optionsOf(model) {
    const user = plain(creatureOf(model));
    const items = usablesOf(model);
    const isArmed = items.some(
      (item) => item instanceof WeaponModel && item.quantity && passes(() => requireHands(user, item)),
    );
    return [...items, ...(isArmed ? [] : [unarmedWeapon(model.parent)])].flatMap((item) => optionFor(user, item) ?? []);
  },
});
