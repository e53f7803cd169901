/** Putting an effect on someone, and taking it off. */
import { gameOf } from "../../config/index.ts";
import {
  ActorModel,
  completeItem,
  EffectModel,
  effectTitle,
  type Inflicted,
  type Inflicts,
  modelOf,
  type Report,
  statusOfEffect,
  unsavedItem,
} from "../../data/index.ts";
import { type Duration, i18nText, LIMITS, publicLine, refuse, type Text } from "../../rules/index.ts";
import { definePublicAction, type Draft, type Transaction } from "../../transactions/index.ts";
import {
  combatantOf,
  dataOf,
  now,
  originalNameKept,
  requireOwner,
  requireVisible,
  splitSecrets,
} from "../../utils/index.ts";
import { dismiss } from "./dismissing.ts";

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
  const data = { name, type, img, effects, system: { ...system, ...open, ...(duration && { duration }) } };
  return { data: { ...data, ...originalNameKept(effect.parent) }, ...(effect.hasSeverity && { severity }) };
}

export async function effectAt(uuid: string): Promise<EffectModel> {
  return effectModelOf((await foundry.utils.fromUuid(uuid)) ?? refuse("KERNEL.Refused.effectGone"));
}

/** The effects that an item's rows name. */
export const inflictedBy = (rows: readonly Inflicts[]): Promise<Inflicted[]> =>
  Promise.all(
    rows
      .filter(({ effect }) => effect)
      .map(async ({ effect, severity, rounds }) =>
        inflicted(await effectAt(effect), {
          severity,
          duration: rounds ? { value: rounds, unit: "rounds" } : undefined,
        }),
      ),
  );

export const inflictedTitle = ({ data, severity }: Inflicted): Text => effectTitle(data.name, severity);

/** A target who passed a check for half gets half of a severity, and none of an effect that has no severity. */
export const halved = (effects: readonly Inflicted[]): Inflicted[] =>
  effects.flatMap((one) => (one.severity ? { ...one, severity: Math.ceil(one.severity / 2) } : []));

export function removeEffect(transaction: Transaction, effect: EffectModel): void {
  const bearer = bearerOf(effect);
  if (gameOf(bearer.parent)?.effects?.end?.(transaction, effect)) return;
  transaction.deleteItem(bearer, effect.id);
  transaction.addFacts(bearer, publicLine("KERNEL.Effect.ends", { name: effect.name }));
  dismiss(transaction, bearer, effect);
}

/** Where an effect comes from. */
export type EffectOrigin = Partial<Pick<EffectModel, "caster" | "casting" | "summoned">>;

/** Given again, an effect is there once, its duration starts over, and its severity follows its game's rule. */
export function giveEffect(
  transaction: Transaction,
  target: ActorModel,
  { data, severity }: Inflicted,
  origin: EffectOrigin = {},
): void {
  const pattern = effectModelOf(unsavedItem(data));
  const { name } = data;
  if (gameOf(pattern.parent) !== gameOf(target.parent)) refuse("KERNEL.Refused.otherGame", { name });
  target.admit?.(pattern, 1);
  const held = transaction.itemsOf(target, EffectModel).find((one) => statusOfEffect(one) === statusOfEffect(data));
  const from = held?.isActive && held.hasSeverity ? held.severity : 0;
  const to =
    severity === undefined ? 1 : Math.min(LIMITS.stat, severity > 0 ? pattern.stack(from, severity) : from + severity);
  if (to < 1) return held && from ? removeEffect(transaction, held) : undefined;
  if (severity !== undefined) transaction.addFacts(target, i18nText("KERNEL.Fact.moves", { label: name, from, to }));
  if (held && severity !== undefined && severity <= 0) return transaction.editItem(target, held, { severity: to });

  const { caster, casting = "", summoned = "" } = origin;
  const timekeeper = caster || (combatantOf(target.parent)?.parent.combatant?.actor?.uuid ?? "");
  const given = completeItem(data);
  const system = {
    ...given.system,
    severity: to,
    startedAt: now(),
    caster: timekeeper,
    casting,
    summoned,
    isKept: false,
    triedOn: "",
  };
  if (held && !held.summoned) transaction.documents.edit(held.parent.uuid, { img: given.img, system });
  else {
    if (held) removeEffect(transaction, held);
    transaction.createItem(target, { ...given, system });
  }
  transaction.addFacts(target, publicLine(held?.isActive ? "KERNEL.Effect.renewed" : "KERNEL.Effect.gains", { name }));
}

export const applyEffect = definePublicAction(
  "applyEffect",
  (transaction, targets: ActorModel[], effect: EffectModel, changes: EffectChanges = {}) => {
    if (!targets.length) refuse("KERNEL.Refused.nobodyChosen");
    requireVisible(effect.parent, transaction.user);
    if (changes.severity !== undefined && !effect.hasSeverity)
      refuse("KERNEL.Refused.noSeverity", { name: effect.name });
    for (const target of targets) {
      requireOwner(target.parent, transaction.user);
      giveEffect(transaction, target, inflicted(effect, changes));
    }
    if (!transaction.sections.length) refuse("KERNEL.Refused.noSuchEffect", { name: effect.name });
    return effectReport(effect);
  },
);

export const endEffect = definePublicAction("endEffect", (transaction, effect: EffectModel) => {
  requireOwner(bearerOf(effect).parent, transaction.user);
  removeEffect(transaction, effect);
  return effectReport(effect);
});

const effectReport = (effect: EffectModel): Draft => ({
  type: "report",
  data: {
    title: effect.name,
    icon: "wand-sparkles",
    img: effect.parent.img ?? undefined,
    tint: effect.summary().tint,
  } satisfies Report,
});
