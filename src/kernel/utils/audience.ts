import type { ActorRef, Audience } from "../rules/index.ts";
import { currentRollMode, type RollMode } from "./versions.ts";

export function audienceFor(mode: RollMode = currentRollMode(), roller: User = game.user): Audience {
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  // The roller is named too, because the GM's client may be the one that posts the card.
  const whisper = { public: [], gm: [...new Set([...gms, roller.id ?? ""])], blind: gms, self: [roller.id ?? ""] }[
    mode
  ];
  return { whisper, blind: mode === "blind" };
}

/** For a roll that goes onto someone else's card. The GM has to rule on that card, so a self roll includes them. */
export const audienceOnCard = (): Audience => audienceFor(currentRollMode() === "self" ? "gm" : undefined);

/** For a use that may have no dice. With none, there is nothing to hide from its own user. */
export const audienceOfUse = ({ user, audience }: { user: User; audience: Audience }, hasDice: boolean): Audience =>
  !hasDice && audience.blind ? audienceFor("gm", user) : audience;

/** What a hidden token does is for the GMs, whatever the roll mode. */
export const keptSecret = (audience: Audience, speaker: ActorRef | undefined): Audience =>
  speaker?.hidden && !audience.whisper.length ? { ...audienceFor("blind"), blind: false } : audience;

/** A card that follows from another is as private as that one. */
export const audienceOf = (message: ChatMessage): Audience => ({
  whisper: message.whisper.map(String),
  blind: message.blind,
});

export const isReadBy = (user: User, { whisper }: Audience): boolean =>
  !whisper.length || whisper.includes(user.id ?? "");

/** Whether this viewer may read a roll that was put on someone else's card. */
export const mayRead = (audience: Audience): boolean => isReadBy(game.user, audience);

/** Foundry shows the author a whisper that has no dice, even a blind one, and a card's targets see its entry, so we ask the list. */
export const canRead = (message: ChatMessage): boolean =>
  mayRead(audienceOf(message)) || (message.isAuthor && !message.blind);
