import { ChatCard, targetsOfRows } from "../chat/index.ts";
import type { Target } from "../data/index.ts";
import type { UseCard } from "../engine/index.ts";
import { type ActorRef, refuse } from "../rules/index.ts";
import type { Transaction } from "../transactions/index.ts";

/** What a card asks of its game's uses. */
export interface UsesOfCard<Data> {
  applyRows(transaction: Transaction, card: Data, indexes: number[]): Promise<Data>;
  /** Its data for someone who has come into its lasting area. */
  catchIn(transaction: Transaction, card: Data, target: Target): Promise<Data | undefined>;
}

/** The card of a use, with a row for each target. */
export class UseChatCard<Data extends UseCard = UseCard> extends ChatCard<Data> {
  static override template = "kernel/attack-card";

  get uses(): UsesOfCard<Data> {
    return refuse("KERNEL.Refused.notACard");
  }

  override aimedAt(): ActorRef[] {
    return targetsOfRows(this.data);
  }
}
