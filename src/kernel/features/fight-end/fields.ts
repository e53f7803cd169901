import { actorRefField } from "../../data/index.ts";
import {
  type ActorRef,
  type FieldsOf,
  flag,
  list,
  number,
  optional,
  shape,
  storedText,
  type Text,
  text,
  word,
} from "../../rules/index.ts";

export interface Foe {
  who: ActorRef;
  isBeaten: boolean;
}

export interface Member {
  who: ActorRef;
  /** "fell" is for one who dropped in the fight, and was up again at its end. */
  fate: "stood" | "fell" | "down" | "dead";
  /** The ids of the injuries that the fight gave them. */
  injuries: string[];
}

/** One of the card's offers that was taken: the id of the card that it posted, and what its line says since. */
export interface Taken {
  card: string;
  line: Text;
}

export type OfferName = "award" | "share" | "rest";

export interface FightEnd extends Partial<Record<OfferName, Taken>> {
  /** The id of the encounter. */
  combat: string;
  rounds: number;
  foes: Foe[];
  party: Member[];
  /** What each of the party has earned. */
  xp: number;
  /** Its game's own title for a fight that nobody won. */
  title?: Text;
}

const taken = () => optional(shape<Taken>({ card: text(), line: storedText() }));

export const FIELDS: FieldsOf<FightEnd> = {
  combat: text(),
  rounds: number(),
  foes: list(shape<Foe>({ who: actorRefField(), isBeaten: flag() })),
  party: list(shape<Member>({ who: actorRefField(), fate: word(), injuries: list(text()) })),
  xp: number(),
  title: optional(storedText()),
  award: taken(),
  share: taken(),
  rest: taken(),
};
