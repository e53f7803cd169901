import type { Target } from "../../../kernel/data/index.ts";
import { recordOf, refuse } from "../../../kernel/rules/index.ts";
import { conjuredFrom, summonToken, tokenOfSummoner } from "../../../kernel/table/index.ts";
import type { Transaction } from "../../../kernel/transactions/index.ts";
import { actorRef, localize, requireWriter } from "../../../kernel/utils/index.ts";
import { ownerOf, type TitanActorModel } from "../data/actor/creature.ts";
import { SpellModel } from "../data/item/items.ts";
import { CONDITIONS } from "../rules/state.ts";
import type { Usable } from "./plan-use.ts";

const HP_FOR_A_SOUL = 10;

/** A copy of the dead rises beside the caster, with its own weapon and armor. The body's token stays for its loot. */
export function reanimate(
  transaction: Transaction,
  spell: Usable,
  targets: Target<TitanActorModel>[],
  extraSouls: number,
): void {
  requireWriter(game.user.isGM);
  const { model: dead } = targets.find(({ model }) => model.isFallen) ?? refuse("TI.Refused.notDead");
  const token = tokenOfSummoner(dead).toObject();
  const hp = HP_FOR_A_SOUL * Math.max(1, extraSouls + (spell instanceof SpellModel ? spell.souls : 0));
  const system = {
    ...dead.stored,
    hp: { base: hp, value: hp, bonus: 0 },
    life: { state: "up" },
    conditions: recordOf(CONDITIONS, () => 0),
  };
  const name = localize("TI.Cast.risen", { name: actorRef(dead.parent) });
  summonToken(
    transaction,
    ownerOf(spell),
    { ...token, name, delta: conjuredFrom(dead, system) },
    { name, img: spell.parent.img, duration: { value: 1, unit: "none" } },
  );
}
