/** The two public functions of a suggested turn. The rest loads on first use. */
import { ActorModel, distinct } from "../../data/index.ts";
import { listOf } from "../../rules/index.ts";
import { action, forMacros, query, rethrowReadable } from "../../transactions/index.ts";
import { actingIn, requireGM } from "../../utils/index.ts";
import type { Plan, PlanChange } from "./steps.ts";

export const playTurn = action("playTurn", async (models: ActorModel[], changes?: Record<string, PlanChange>) =>
  (await import("./play.ts")).playSuggestedTurn(models, changes),
);

/** A game's `suggestTurn` and `playTurn` as macros call them. With no actors, they are for those whose turn it is. */
export function turnsForMacros(creatureOf: (raw: unknown) => ActorModel): object {
  const read = (actors: unknown): [ActorModel[]] => {
    requireGM(game.user);
    const acting = game.combat ? actingIn(game.combat).flatMap(({ actor }) => actor ?? []) : [];
    return [distinct(listOf(actors ?? acting).map(creatureOf))];
  };
  return {
    async suggestTurn(actors: unknown): Promise<Plan> {
      const { suggestTurn } = await import("./plan.ts");
      return suggestTurn(...query(read)(actors)).catch(rethrowReadable);
    },
    playTurn: forMacros(playTurn, read),
  };
}
