/** Attacks, spells, features, potions, traps, and raising a shield. */
import type { Aim } from "../../../kernel/canvas/index.ts";
import { ItemModel, rangeOf, type Target } from "../../../kernel/data/index.ts";
import { change, giveEffect } from "../../../kernel/engine/index.ts";
import { i18nText, refuse, type Text } from "../../../kernel/rules/index.ts";
import {
  applyRuleAndPost,
  play,
  type Posting,
  TableUses,
  type TrapOptions,
  type UseOrder,
} from "../../../kernel/table/index.ts";
import { action, definePublicAction, type GrantedAttack, report } from "../../../kernel/transactions/index.ts";
import { actorRef, requireOwner } from "../../../kernel/utils/index.ts";
import { TitanActorModel } from "../data/actor/creature.ts";
import { type ShieldModel, WeaponModel } from "../data/item/items.ts";
import { blockWith, meansFrom, meansOfTrap } from "../data/item/usable.ts";
import { requireAble } from "../rules/creature.ts";
import { effectsWith } from "../rules/effects.ts";
import { ruleFor } from "../rules/intents.ts";
import { spendAction } from "../rules/turn.ts";
import { type TitanMeans, type TitanUse, USUAL_CHOICES } from "../rules/usage.ts";
import { steps } from "../rules/use-steps.ts";
import { gameRules } from "./game-rules.ts";
import { reanimate } from "./reanimate.ts";

/** A throw's range is the GM's to set, and a free attack is made as its target leaves. */
export function rangeOfUse(source: ItemModel | TitanActorModel, { free = false } = {}): number | null {
  if (free || (source instanceof WeaponModel && source.thrown && source.range === 1)) return null;
  return source instanceof ItemModel ? rangeOf(source) : 1;
}

export const uses = new TableUses<TitanUse, TitanActorModel>({
  name: "titanMage.use",
  kind: TitanActorModel,
  rules: gameRules,
  steps,
  meansOf: meansFrom,
  cardType: () => "titanDeed",
  isTrap: ({ who }) => !who,
  rangeOf: rangeOfUse,
  finish: reanimate,
});

export interface UseOptions extends Partial<TitanUse["choices"]>, Aim<TitanActorModel>, Posting<TitanActorModel> {
  /** Who gets the MP that Magic Osmosis shares. */
  shareWith?: TitanActorModel | undefined;
  /** The others who attack on the same card. */
  others?: (ItemModel | TitanActorModel)[];
}

export const orderOf = (
  source: ItemModel | TitanActorModel,
  { targets, area, shareWith, others = [], settle, aims, isPlanned, ...choices }: UseOptions,
): UseOrder<TitanUse, TitanActorModel> => ({
  sources: [source, ...others],
  targets,
  area,
  settle,
  aims,
  isPlanned,
  choices: { ...USUAL_CHOICES, ...choices, friend: shareWith && actorRef(shareWith.parent) },
});

const useOne = async (source: ItemModel | TitanActorModel, options: UseOptions): Promise<ChatMessage> =>
  (await uses.use(orderOf(source, options))).card;

export const use = action("titanUse", useOne);

/** Takes a weapon, or an actor for an attack with none. Battle Master's two attacks go one each to two targets. */
export const attack = action("titanAttack", useOne);

export function attackAsGranted(
  attacker: TitanActorModel,
  item: string,
  target: Target<TitanActorModel>,
  granted: GrantedAttack,
): Promise<unknown> {
  const weapons = attacker.inHand.filter((one) => one instanceof WeaponModel);
  const weapon = weapons.find(({ id }) => id === item) ?? weapons[0] ?? attacker;
  return uses.use({ ...orderOf(weapon, { targets: [target] }), granted });
}

/** Springs what a link or a plain chat roll describes. */
export const spring = (
  title: Text,
  usage: Partial<TitanMeans>,
  targets: Target<TitanActorModel>[],
  options: TrapOptions = {},
): Promise<unknown> => uses.use({ sources: [meansOfTrap(title, usage)], targets, choices: USUAL_CHOICES, ...options });

export const block = definePublicAction(
  "titanBlock",
  async (transaction, creature: TitanActorModel, { shield }: { shield?: ShieldModel } = {}) => {
    requireOwner(creature.parent, transaction.user);
    await play(transaction, creature, (world, blocker) => {
      requireAble(blocker);
      world.record.relyOn(blocker, { of: "able" });
      change(world, blocker, (state) => spendAction(state, "major"));
      giveEffect(world, blocker, blockWith(creature, shield) ?? refuse("TI.Refused.noShield"), { giver: blocker.id });
    });
    return report(i18nText("TI.Attack.block"), "shield-halved", { speaker: actorRef(creature.parent) });
  },
);

/** `id` is one of those in the actor's `boons`. */
export const dismiss = definePublicAction("titanDismiss", (transaction, creature: TitanActorModel, id: string) => {
  const { key } =
    effectsWith(creature.state(), ({ origin }) => origin && origin === id)[0] ?? refuse("TI.Refused.noBoon");
  return applyRuleAndPost(
    transaction,
    creature,
    i18nText("KERNEL.Sheet.effects"),
    "xmark",
    ruleFor({ kind: "endEffect", key }),
  );
});
