import type { ActorModel } from "../data/index.ts";

/** What the card of a fight's end needs of a game. It has no line for what the game leaves out. */
export interface FightEndRules {
  /** The item type of a lasting injury. */
  injuryType: string;
  strengthOf?(foe: ActorModel): number;
  /** The XP that each of a party earns for beating foes of this strength in all. */
  xpFor?(strength: number, party: ActorModel[]): number;
  /** Each opens the game's own dialog, whose action is given the card and must call `useFightEndOffer`. */
  askToAward?(members: Actor[], amount: number, card: ChatMessage, skipDialog: boolean): Promise<unknown>;
  askToRest(members: Actor[], card: ChatMessage, skipDialog: boolean): Promise<unknown>;
}
