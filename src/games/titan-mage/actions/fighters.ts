/** What each of Titan Mage's fighters has to choose from, and how the table carries out what is not a use. */
import { anyForecast, type NamedAction } from "../../../kernel/config/index.ts";
import { type ActorModel, areaFormOf, ItemModel, plain } from "../../../kernel/data/index.ts";
import { actsOnHits, inflictsAny, type Option } from "../../../kernel/engine/index.ts";
import { averageOf, LIMITS, refuse } from "../../../kernel/rules/index.ts";
import { creatureOf } from "../data/actor/creature.ts";
import { TitanEffectModel } from "../data/item/effect.ts";
import { WeaponModel } from "../data/item/items.ts";
import { isUsable, meansFrom, type Usable } from "../data/item/usable.ts";
import { rulesOfBoon } from "../rules/boon.ts";
import { scopeOf, type TitanCreature } from "../rules/creature.ts";
import { joined } from "../rules/formula.ts";
import { ESCAPES, isEscape, tactics } from "../rules/tactics.ts";
import { isHelpful, isRune, reachOf, splitFor, type TitanMeans, type TitanUse, USUAL_CHOICES } from "../rules/usage.ts";
import { canOffhand } from "../rules/weapon-attack.ts";
import { shakeOff } from "./check.ts";
import { condition } from "./health.ts";
import { markAction } from "./turns.ts";

/** A rune and an engagement need choices of their own, and a sourcery may not find its surroundings. */
function roleOf(user: TitanCreature, means: TitanMeans): Option<TitanUse>["role"] | undefined {
  if (!means.action || isRune(means) || means.spell?.surroundings || means.spell?.variable) return undefined;
  if (means.damage) return means.self ? undefined : "attack";
  if (means.healing || means.special === "revive") return "heal";
  if (means.summons) return "summon";
  if (means.condition || means.special === "disarm" || inflictsAny(means.inflicts))
    return means.self ? "help" : "hinder";
  if (actsOnHits(means.sources)) return means.self || isHelpful(means) ? "help" : "hinder";
  const { modifiers, exceptions = [], triggers = [], negates } = rulesOfBoon(means.boon, means.name, scopeOf(user));
  const helps =
    modifiers.some(({ kind }) => !["speed", "tiles", "check"].includes(kind)) ||
    exceptions.some(({ rule }) => !["freeMoves", "ignoresArmorSpeed"].includes(rule)) ||
    triggers.length > 0 ||
    negates;
  return means.boon.lasts && helps ? "help" : undefined;
}

const usablesOf = (model: ActorModel): Usable[] =>
  model
    .itemsOf(ItemModel)
    .filter(isUsable)
    .filter(({ action }) => action);

function optionsOf(model: ActorModel): Option<TitanUse>[] {
  const creature = creatureOf(model);
  const user = plain(creature);
  const usual = {
    choices: USUAL_CHOICES,
    role: "attack",
    isForSelf: false,
    range: 1,
    area: null,
    targets: 1,
    healing: 0,
  } as const;
  const attacks = creature.inHand
    .filter((item) => item instanceof WeaponModel)
    .map((weapon) => ({ ...usual, means: meansFrom(weapon), range: weapon.range, area: areaFormOf(weapon) }));
  const offhand = attacks
    .filter(({ means }) => canOffhand(user, means))
    .map((one) => ({ ...one, choices: { ...USUAL_CHOICES, offhand: true } }));
  const others = usablesOf(creature).flatMap((item) => {
    const means = meansFrom(item);
    const role = roleOf(user, means);
    const healing = means.special === "revive" ? LIMITS.pool : averageOf(joined(splitFor(user, means.healing)));
    // Several hits go to one target.
    const targets = means.hits > 1 ? 1 : (reachOf(means) ?? 1);
    // A dose with no range is given by hand.
    const range = item.range ?? (means.isConsumable && (role === "heal" || role === "help") ? 1 : Infinity);
    return role
      ? { ...usual, means, role, isForSelf: means.self, range, area: areaFormOf(item), targets, healing }
      : [];
  });
  return [...attacks, ...offhand, { ...usual, means: meansFrom(creature) }, ...others];
}

async function perform(model: ActorModel, { action, detail }: NamedAction): Promise<unknown> {
  const creature = creatureOf(model);
  if (isEscape(action)) {
    await markAction(creature, ESCAPES[action].action, true);
    return condition(creatureOf(creature.parent), ESCAPES[action].condition, 0);
  }
  const effect = creature.itemsOf(TitanEffectModel).find(({ id }) => id === detail);
  return shakeOff(effect ?? refuse("KERNEL.Refused.effectEnded"));
}

export const forecastRules = anyForecast<TitanUse>({
  tactics,
  usablesOf,
  optionsOf,
  choicesOf: ({ choices: { offhand } }) => (offhand ? { offhand } : {}),
  perform,
});
