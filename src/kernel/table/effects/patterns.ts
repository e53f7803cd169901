/** Reads an effect's item into what the engine gives. */
import { ActorModel, EffectModel, modelOf, NOT_HELD, withEffectKeys } from "../../data/index.ts";
import type { EffectRules, Inflicted, Inflicts } from "../../engine/index.ts";
import { type Duration, i18nText, refuse } from "../../rules/index.ts";
import { dataOf, originalNameKept, splitSecrets } from "../../utils/index.ts";

export interface EffectChanges {
  severity?: number | undefined;
  duration?: Duration | undefined;
}

export const effectModelOf = (value: unknown): EffectModel =>
  modelOf(EffectModel, value, i18nText("KERNEL.Wanted.effect"));

export const bearerOf = (effect: EffectModel): ActorModel =>
  modelOf(ActorModel, effect.parent.actor, i18nText("KERNEL.Wanted.owned"));

export function inflicted(
  effect: EffectModel,
  { severity = effect.severity, duration }: EffectChanges = {},
): Inflicted {
  const { name, type, img, system } = dataOf(effect.parent);
  const { effects } = effect.parent.toObject();
  // A card stores this, and its bearer will own it.
  const open = { description: splitSecrets(effect.description).open, gmNotes: "" };
  const rules = { ...withEffectKeys(system as EffectRules), ...open, ...NOT_HELD, ...(duration && { duration }) };
  const data = { name, type, img, effects, system: rules };
  return { data: { ...data, ...originalNameKept(effect.parent) }, ...(effect.hasSeverity && { severity }) };
}

export async function effectAt(uuid: string): Promise<EffectModel> {
  return effectModelOf((await foundry.utils.fromUuid(uuid)) ?? refuse("KERNEL.Refused.effectGone"));
}

/** The effect that an item's row or a link names. */
export async function inflictedAt({ effect, severity, rounds, duration }: Inflicts): Promise<Inflicted> {
  return inflicted(await effectAt(effect), {
    severity,
    duration: rounds ? { value: rounds, unit: "rounds" } : duration,
  });
}
