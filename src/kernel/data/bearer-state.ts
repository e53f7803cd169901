/** The part of an actor's state that the engine keeps. */
import {
  type Bearer,
  type Effect,
  type EffectRules,
  modifiersFor,
  type Party,
  poolRaisedBy,
  rowsIn,
  type RuleBook,
} from "../engine/index.ts";
import { valueAt } from "../rules/index.ts";
import type { ActorModel } from "./actor-model.ts";
import { hasAnyAura } from "./aura-effects.ts";
import { aurasOn } from "./auras.ts";
import { EffectModel } from "./effect-model.ts";
import { ItemModel } from "./item-model.ts";
import { CreatureReader } from "./plain-creature.ts";

/** `carried` are the rules of the items in force, and `table` the table's exceptions. */
export function bearerState<Rules extends EffectRules>(
  model: ActorModel,
  carried: Bearer<Rules>["carried"],
  table: Bearer["table"],
): Bearer<Rules> {
  const all = [...carried, ...(aurasOn(model) as unknown[] as typeof carried)];
  const triggered = model.triggered.map(({ id }) => ({ id }));
  const state: Bearer<Rules> = { effects: {}, lapsed: [], carried: all, table, triggered };
  for (const effect of model.itemsOf(EffectModel)) {
    const held = (state.effects[effect.id] = effect.held as Effect<Rules>);
    const live = valueAt(game, "ready") ? effect.liveSources : held.sources;
    state.lapsed = [
      ...state.lapsed,
      ...held.sources.map(({ id }) => id).filter((id) => !live.some((one) => one.id === id)),
    ];
  }
  return state;
}

/** Whether any rule could change one kind of number, so that most actors are spared working it out. */
export const mayBeModified = (model: ActorModel, kind: string): boolean =>
  hasAnyAura() ||
  model.itemsOf(ItemModel).some((item) => rowsIn(item.ruleSources(), (row) => row.kind === kind).length);

/** Each item's share of a pool's maximum. Preparation may not look at the clock, so an effect counts while it is stored. */
export function sharesOfMaximum(model: ActorModel, pool: string): { name: string; value: number }[] {
  return model.itemsOf(ItemModel).flatMap((item) => {
    const rows = rowsIn(item.ruleSources(), (row) => poolRaisedBy(row) === pool);
    return rows.length && (item instanceof EffectModel || model.benefitsFrom(item)) ? rows : [];
  });
}

/** Each item's share of a stat. */
export const sharesOfStat = (model: ActorModel, stat: string): { name: string; value: number }[] => {
  const { ruleBook } = model.kind;
  if (!ruleBook || !valueAt(game, "ready") || !mayBeModified(model, "stat")) return [];
  const self: Party = new CreatureReader({ model });
  return modifiersFor(ruleBook as RuleBook<Bearer>, ["stat"], { self }).filter((row) => row.stat === stat);
};
