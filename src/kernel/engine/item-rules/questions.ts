/** A trigger that waits for its owner's word. It is stored with the record that set it off, and goes with it. */
import type { ActorRef } from "../../rules/index.ts";
import type { AboutTheUse } from "./conditions.ts";
import type { HeldTrigger } from "./rows.ts";

export interface RuleQuestion extends HeldTrigger, Pick<AboutTheUse, "degrees"> {
  who: ActorRef;
  other?: ActorRef | undefined;
  ally?: ActorRef | undefined;
  damage?: number | undefined;
  extraMp?: number | undefined;
  /** The triggers that have fired in its chain. */
  chain: string[];
  /** What waits for the answer: its record's row, or some damage that no row dealt. */
  holds?: "row" | { intent: object };
  /** The trigger has fired, and what is left is to roll its attack on `other`. */
  isAttack?: boolean;
}

/** Stops a row that a question could change. Nothing of the row stands. */
export class RowHeld extends Error {
  readonly question: RuleQuestion;

  constructor(question: RuleQuestion) {
    super("A row waits for an answer");
    this.question = question;
  }
}
