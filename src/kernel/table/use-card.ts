import { ChatCard, targetsOfRows } from "../chat/index.ts";
import type { Target } from "../data/index.ts";
import type { UseCard } from "../engine/index.ts";
import type { ActorRef } from "../rules/index.ts";
import type { Transaction } from "../transactions/index.ts";

/** The card of a use, with a row for each target. */
export class UseChatCard<Data extends UseCard = UseCard> extends ChatCard<Data> {
  static override template = "kernel/attack-card";

  override aimedAt(): ActorRef[] {
    return targetsOfRows(this.data);
  }

  /** Its data for someone who has come into its lasting area. */
  catchIn?(transaction: Transaction, target: Target): Promise<Data | undefined>;
}
