/** The auras that an actor stands in. */
import { type Aura, aurasIn, effectsFrom, type RuleSource, sourceOfAura } from "../engine/index.ts";
import { valueAt } from "../rules/index.ts";
import { isItem } from "../utils/index.ts";
import type { ActorModel } from "./actor-model.ts";
import { auraEffectAt, hasAnyAura } from "./aura-effects.ts";
import { EffectModel } from "./effect-model.ts";
import { ItemModel, itemModelOf } from "./item-model.ts";
import { nearbyFrom, othersAround, tokenInPlay } from "./nearby.ts";

/** What an aura's effect does, unless it is gone. */
export function auraSourceOf(effect: unknown, pools: readonly string[]): RuleSource | undefined {
  const model = isItem(effect) && itemModelOf(effect);
  return model instanceof EffectModel ? sourceOfAura(model.held.item, pools) : undefined;
}

const aurasBorneBy = (model: ActorModel): Aura[] =>
  model.itemsOf(ItemModel).flatMap((item) => {
    const auras = aurasIn(item.ruleSources());
    return auras.length && model.benefitsFrom(item) ? auras : [];
  });

export function aurasOn({ parent, kind }: ActorModel): RuleSource[] {
  const token = hasAnyAura() && valueAt(game, "ready") ? tokenInPlay(parent) : undefined;
  if (!token) return [];
  return othersAround(token)
    .filter(([, bearer]) => bearer.parent.items.some((item) => itemModelOf(item)?.hasAura ?? false))
    .flatMap(([other, bearer]) => effectsFrom(nearbyFrom(token, other, bearer), aurasBorneBy(bearer)))
    .flatMap((uuid) => {
      const effect = auraEffectAt(uuid);
      const isOfTheirGame = itemModelOf(isItem(effect) ? effect : undefined)?.kind.ruleWords?.book === kind.ruleBook;
      return (isOfTheirGame && auraSourceOf(effect, kind.bars)) || [];
    });
}
