/** What moving costs, and what a place on the map decides. */
import type { Move } from "../../../kernel/config/index.ts";
import { areAllies, neighboursOf, type Target, tokensApart } from "../../../kernel/data/index.ts";
import { change } from "../../../kernel/engine/index.ts";
import { type ActorRef, publicLine, refuse } from "../../../kernel/rules/index.ts";
import { cardOfMove, worldOf } from "../../../kernel/table/index.ts";
import type { Draft, Transaction } from "../../../kernel/transactions/index.ts";
import { actorRef, hasTheTurn, turnUnderWay } from "../../../kernel/utils/index.ts";
import { creatureAt, creatureOf, type TitanActorModel } from "../data/actor/creature.ts";
import { effectsWith } from "../rules/effects.ts";
import { ruleFor } from "../rules/intents.ts";
import { recordMove } from "../rules/movement.ts";
import { canAct } from "../rules/turn.ts";

/** Whether an Assassin's feature fits where the target stands. With no map, that is for the table to say. */
export function fitsPosition(feature: string, attacker: TitanActorModel, targets: readonly Target[]): boolean {
  const fits = (target: Target): boolean => {
    const [own, foe] = tokensApart(attacker, target) ?? [];
    if (!own || !foe) return true;
    const others = neighboursOf(foe).filter((token) => token !== own);
    const isFlanked = others.some((token) => areAllies(token, own));
    return isFlanked && (feature === "feintStrike" || !others.some((token) => areAllies(token, foe)));
  };
  return !["feintStrike", "soleBadGuy"].includes(feature) || !targets.length || targets.some(fits);
}

/** The lines that tell of a chance for a free action. Their cards offer it. */
export const CHANCES = { attack: "TI.Fact.provoked", charge: "TI.Fact.mayCharge" };

/** A free action against an enemy, which can pass while its dialog is open. */
export interface Chance {
  enemy: TitanActorModel;
  isOpen(): boolean;
}

export const enemyIn = (chance: Chance | undefined): TitanActorModel | undefined =>
  chance && (chance.isOpen() ? chance.enemy : refuse("KERNEL.Refused.noLongerOffered"));

function offer(transaction: Transaction, taker: TitanActorModel, chance: keyof typeof CHANCES, enemy: ActorRef): void {
  if (canAct(transaction.state(taker)))
    transaction.addFacts(taker, publicLine(CHANCES[chance], { name: enemy, turn: turnUnderWay(taker.parent) }));
}

/** Engage ends when either of the two moves, and an enemy who leaves can be attacked for it. */
function breakEngagements(transaction: Transaction, model: TitanActorModel): void {
  const world = worldOf(transaction, model);
  const mover = world.creature(model);
  // With no GM online, another player's Mercenary cannot be written to.
  for (const fighter of world.fightersWith(mover).filter((one) => world.canWrite(one)))
    for (const { key } of effectsWith(
      fighter.state,
      ({ engaged }) => engaged && [engaged, fighter.id].includes(mover.id),
    )) {
      world.allow(fighter);
      change(world, fighter, ruleFor({ kind: "endEffect", key }));
      if (fighter.id !== mover.id) offer(transaction, creatureAt(fighter.who), "attack", mover.who);
    }
}

/** A move outside the mover's own turn is a push or a feature's, and takes no action. */
export function moved(
  transaction: Transaction,
  { model, token }: Required<Target>,
  move: Move & { kind: "made" },
): Draft | undefined {
  const mover = creatureOf(model);
  const tiles = hasTheTurn(mover.parent) ? move.cost : 0;
  const made = { from: move.from, card: transaction.cardId };
  transaction.apply(mover, (state) => recordMove(state, tiles, mover.movement, made));
  breakEngagements(transaction, mover);
  const charges = move.isStraight && tiles > 0 && mover.featureWith("charge") !== undefined;
  const enemy = charges ? neighboursOf(token).find((other) => !areAllies(other, token))?.actor : undefined;
  if (enemy) offer(transaction, mover, "charge", actorRef(enemy));
  return cardOfMove(transaction, mover);
}
