import type { Form } from "../applications/index.ts";
import type { CheckResult } from "../chat/index.ts";
import type { ActorModel, ItemModel } from "../data/index.ts";
import type { DifficultyScale } from "../dice/index.ts";
import type { Audience, Text } from "../rules/index.ts";
import type { Transaction } from "../transactions/index.ts";

/** A check as one game words it, in plain data that can sit on a card. */
export interface Asked<Check = object> {
  title: Text;
  /** Shown to players only when the roll is open. */
  difficulty: Text;
  check: Check;
}

export interface CheckSource {
  /** The GM's fields in the request dialog. */
  choose(form: Form): Asked;
  /** Rolls for one actor, and posts nothing. A blind roll's dialog shows no difficulty. */
  roll(actor: Actor, check: never, audience: Audience, skipDialog: boolean): Promise<(Reply & { roll: Roll }) | null>;
  /** Takes whatever such a roll uses up, on the writer's client. */
  pay?(transaction: Transaction, actor: Actor): void;
  /** Sets off what answers a failed roll. */
  fail?(transaction: Transaction, actor: Actor, degrees: number, audience: Audience): Promise<void>;
  /** The check that identifies an item, in a game that has unidentified ones. `usual` is its difficulty unless the GM sets another. */
  identifying?: {
    scale: DifficultyScale;
    usual: number;
    checkFor(holder: ActorModel, item: ItemModel, difficulty: number): Asked;
  };
}

/** One actor's roll. `card` is the same roll as a card of its own, on which its owner could reroll or invoke. */
export interface Reply {
  result: CheckResult;
  /** The degrees by which it failed, if it did. */
  failedBy?: number | undefined;
  card?: { type: string; data: object } | undefined;
}
