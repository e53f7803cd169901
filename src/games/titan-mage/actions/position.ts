/** What moving costs, and what a place on the map decides. */
import { areAllies, neighboursOf, tokensApart } from "../../../kernel/canvas/index.ts";
import type { Move } from "../../../kernel/config/index.ts";
import type { Target } from "../../../kernel/data/index.ts";
import { type ActorRef, i18nText, publicLine, refuse } from "../../../kernel/rules/index.ts";
import { type Draft, report, type Transaction } from "../../../kernel/transactions/index.ts";
import { actorRef, hasTheTurn, turnUnderWay } from "../../../kernel/utils/index.ts";
import { creatureOf, type TitanActorModel } from "../data/actor/creature.ts";
import { recordMove } from "../rules/movement.ts";
import { type Boon, endBoons } from "../rules/state.ts";
import { canAct } from "../rules/turn.ts";
import { fightersWith } from "./consequences.ts";
import { takeBackMoves } from "./take-back-moves.ts";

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
function breakEngagements(transaction: Transaction, mover: TitanActorModel): void {
  const isOnMover = ({ engaged }: Boon): boolean => engaged === mover.parent.uuid;
  transaction.apply(mover, (state) => endBoons(state, ({ engaged }) => engaged));
  // With no GM online, another player's Mercenary cannot be written to.
  for (const mercenary of fightersWith(mover).filter(
    ({ liveBoons, parent }) => parent.isOwner && liveBoons.some(isOnMover),
  )) {
    transaction.allow(mercenary);
    transaction.apply(mercenary, (state) => endBoons(state, isOnMover));
    offer(transaction, mercenary, "attack", actorRef(mover.parent));
  }
}

/** A move outside the mover's own turn is a push or a feature's, and takes no action. */
export function moved(transaction: Transaction, { model, token }: Required<Target>, move: Move): Draft | undefined {
  const mover = creatureOf(model);
  if (move.kind === "takenBack") {
    takeBackMoves(transaction, mover, move.to);
    return undefined;
  }
  const tiles = hasTheTurn(mover.parent) ? move.cost : 0;
  const made = { from: move.from, card: transaction.cardId };
  transaction.apply(mover, (state) => recordMove(state, tiles, mover.movement, made));
  breakEngagements(transaction, mover);
  const charges = move.isStraight && tiles > 0 && mover.has("charge");
  const enemy = charges ? neighboursOf(token).find((other) => !areAllies(other, token))?.actor : undefined;
  if (enemy) offer(transaction, mover, "charge", actorRef(enemy));
  const isNews = transaction.sections.some(({ facts }) => facts.some(({ key }) => key !== "KERNEL.Turn.spends"));
  return isNews
    ? report(i18nText("TI.Turn.movement"), "person-running", { speaker: actorRef(mover.parent) })
    : undefined;
}
