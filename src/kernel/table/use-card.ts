import { ChatCard, targetsOfRows } from "../chat/index.ts";
import type { Target } from "../data/index.ts";
import type { Responses, RowVerdict, UseCard } from "../engine/index.ts";
import { type ActorRef, refuse } from "../rules/index.ts";
import type { Transaction } from "../transactions/index.ts";

/** What a card asks of its game's uses. */
export interface UsesOfCard<Data> {
  applyRows(transaction: Transaction, card: Data, indexes: number[]): Promise<Data>;
  settling(
    transaction: Transaction,
    message?: ChatMessage,
  ): { isDue(card: Data): boolean; run(card: Data): Promise<Data> };
  verdictOn(card: Data, index: number): RowVerdict | undefined;
  /** What a row's target could do about it. */
  responsesTo(card: Data, index: number): Responses | undefined;
  /** Its data for someone who has come into its lasting area. */
  catchIn(transaction: Transaction, card: Data, target: Target): Promise<Data | undefined>;
}

/** The card of a use, with a row for each target. */
export class UseChatCard<Data extends UseCard = UseCard> extends ChatCard<Data> {
  static override template = "kernel/attack-card";

  get uses(): UsesOfCard<Data> {
    return refuse("KERNEL.Refused.notACard");
  }

  override get foldsCosts(): boolean {
    return true;
  }

  override landsOn(index: number): boolean {
    return this.uses.verdictOn(this.data, index)?.lands ?? false;
  }

  responsesTo(index: number): Responses | undefined {
    return this.uses.responsesTo(this.data, index);
  }

  override async afterPress(transaction: Transaction, data: Data): Promise<Data> {
    return this.isSettling ? this.uses.settling(transaction, this.message).run(data) : data;
  }

  override aimedAt(): ActorRef[] {
    return targetsOfRows(this.data);
  }
}
