/** Putting an effect on someone, and taking it off. */
import { gameOf } from "../../config/index.ts";
import type { ActorModel, EffectModel, Report } from "../../data/index.ts";
import { change, giveEffect } from "../../engine/index.ts";
import { refuse } from "../../rules/index.ts";
import { definePublicAction, type Draft } from "../../transactions/index.ts";
import { requireOwner, requireVisible } from "../../utils/index.ts";
import { play } from "../world.ts";
import { bearerOf, type EffectChanges, inflicted } from "./patterns.ts";

export const applyEffect = definePublicAction(
  "applyEffect",
  async (transaction, targets: ActorModel[], effect: EffectModel, changes: EffectChanges = {}) => {
    if (!targets.length) refuse("KERNEL.Refused.nobodyChosen");
    requireVisible(effect.parent, transaction.user);
    if (changes.severity !== undefined && !effect.hasSeverity)
      refuse("KERNEL.Refused.noSeverity", { name: effect.name });
    for (const target of targets) {
      requireOwner(target.parent, transaction.user);
      if (gameOf(effect.parent) !== gameOf(target.parent)) refuse("KERNEL.Refused.otherGame", { name: effect.name });
      target.admit?.(effect, 1);
      await play(transaction, target, (world, bearer) => giveEffect(world, bearer, inflicted(effect, changes)));
    }
    if (!transaction.sections.length) refuse("KERNEL.Refused.noSuchEffect", { name: effect.name });
    return effectReport(effect);
  },
);

export const endEffect = definePublicAction("endEffect", async (transaction, effect: EffectModel) => {
  requireOwner(bearerOf(effect).parent, transaction.user);
  await play(transaction, bearerOf(effect), (world, bearer) =>
    change(world, bearer, world.rules.ruleFor({ kind: "endEffect", key: effect.held.key })),
  );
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
