/** The auras that an actor stands in. */
import {
  type Aura,
  aurasIn,
  effectsFrom,
  type RuleSource,
  sourceOfAura,
  type TriggerEvent,
  triggersIn,
} from "../engine/index.ts";
import { present, valueAt } from "../rules/index.ts";
import { isItem } from "../utils/index.ts";
import type { ActorModel } from "./actor-model.ts";
import { auraEffectAt, auraEffects, hasAnyAura } from "./aura-effects.ts";
import { EffectModel } from "./effect-model.ts";
import { itemModelOf } from "./item-model.ts";
import { nearbyFrom, othersAround, tokenInPlay } from "./nearby.ts";

/** What an aura's effect does, unless it is gone. */
export function auraSourceOf(effect: unknown, pools: readonly string[]): RuleSource | undefined {
  const model = isItem(effect) && itemModelOf(effect);
  return model instanceof EffectModel ? sourceOfAura(model.held.item, pools) : undefined;
}

const aurasBorneBy = (model: ActorModel): Aura[] =>
  model.parent.items
    .filter((item) => itemModelOf(item)?.hasAura ?? false)
    .flatMap((item) => itemModelOf(item) ?? [])
    .flatMap((item) => (model.benefitsFrom(item) ? aurasIn(item.ruleSources()) : []));

export function aurasOn({ parent, kind }: ActorModel): RuleSource[] {
  const token = hasAnyAura() && valueAt(game, "ready") ? tokenInPlay(parent) : undefined;
  if (!token) return [];
  const uuids: string[] = [];
  for (const [other, bearer] of othersAround(token)) {
    // An effect counts once, so the way to its further bearers is not measured.
    const auras = aurasBorneBy(bearer).filter(({ effect }) => !uuids.includes(effect));
    if (auras.length) uuids.push(...effectsFrom(nearbyFrom(token, other, bearer), auras));
  }
  return uuids.flatMap((uuid) => {
    const effect = auraEffectAt(uuid);
    const isOfTheirGame = itemModelOf(isItem(effect) ? effect : undefined)?.kind.ruleWords?.book === kind.ruleBook;
    return (isOfTheirGame && auraSourceOf(effect, kind.bars)) || [];
  });
}

/** Whether the effect of any aura has a trigger for an event, which anyone could then have. */
export const anyAuraAnswers = (on: TriggerEvent): boolean =>
  auraEffects().some((effect) => triggersIn(present([auraSourceOf(effect, [])]), on).length > 0);
