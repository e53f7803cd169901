import { type Audience, mayRead } from "../outcomes/audience.ts";

interface DiceSoNice {
  showForRoll(
    roll: object,
    user: User,
    synchronize: boolean,
    whisper: string[] | null,
    blind: boolean,
  ): Promise<unknown>;
}

/** A tab in the background may never finish an animation, and the game must go on. */
const PATIENCE_MS = 6_000;

/** Tells Dice So Nice not to animate a message's rolls, where they have been shown already. */
export const ALREADY_SHOWN = { "dice-so-nice": { skip: true } };

/** Shows dice to their audience, and resolves when they have landed: to false where there was nothing to show them with. */
export async function showDice(
  rolls: readonly (Roll | string)[],
  audience: Audience,
  roller: User = game.user,
): Promise<boolean> {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  if (!dice3d || !rolls.length) return false;
  const whisper = audience.whisper.length ? audience.whisper : null;
  const show = (roll: Roll | string): Promise<unknown> =>
    dice3d.showForRoll(
      typeof roll === "string" ? foundry.dice.Roll.fromJSON(roll) : roll,
      roller,
      true,
      whisper,
      !mayRead(audience),
    );
  await Promise.race([Promise.allSettled(rolls.map(show)), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return true;
}
