import type { ActorRef, Audience } from "../rules/index.ts";
import { actorAt, keptSecret, mayRead } from "../utils/index.ts";

interface DiceSoNice {
  showForRoll(
    roll: object,
    user: User,
    synchronize: boolean,
    whisper: string[] | null,
    blind: boolean,
    ...about: [] | [messageId: null, speaker: { actor: string | null }]
  ): Promise<unknown>;
}

/** A tab in the background may never finish an animation, and the game must go on. */
const PATIENCE_MS = 6_000;

/** Tells Dice So Nice not to animate a message's rolls, where they have been shown already. */
export const ALREADY_SHOWN = { "dice-so-nice": { skip: true } };

const diceSoNice = (): DiceSoNice | undefined => (game as { dice3d?: DiceSoNice }).dice3d;

export const hasDiceSoNice = (): boolean => Boolean(diceSoNice());

/** Dice So Nice can hide an NPC's dice if it is told the speaker. A card does not store an NPC's id, so we show those ourselves. */
export const isNpc = (speaker: ActorRef | undefined): boolean =>
  speaker !== undefined && !actorAt(speaker.uuid)?.hasPlayerOwner;

/** Shows dice to their audience, and resolves when they have landed: to false where there was nothing to show them with. */
export async function showDice(
  rolls: readonly Roll[],
  wanted: Audience,
  speaker: ActorRef | undefined,
  roller: User = game.user,
): Promise<boolean> {
  const dice3d = diceSoNice();
  if (!dice3d || !rolls.length) return false;
  const audience = keptSecret(wanted, speaker);
  const shown = [roller, true, audience.whisper.length ? audience.whisper : null, !mayRead(audience)] as const;
  const show = (roll: Roll): Promise<unknown> =>
    speaker && isNpc(speaker)
      ? dice3d.showForRoll(roll, ...shown, null, { actor: actorAt(speaker.uuid)?.id ?? null })
      : dice3d.showForRoll(roll, ...shown);
  await Promise.race([Promise.allSettled(rolls.map(show)), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return true;
}
