import type { Bearer } from "../../../../kernel/engine/index.ts";
import { range, type Text } from "../../../../kernel/rules/index.ts";
import { localize, localizeText } from "../../../../kernel/utils/index.ts";
import { lifeText } from "../../data/actor/summary.ts";
import { ruled } from "../../rules/book.ts";
import { isDown, type State } from "../../rules/state.ts";

/** The track of death stages, for the sheet and the dying character's card. */
export function lifeView(state: Pick<State, "life" | "now"> & Bearer, odds: Text[]): object {
  const { life } = state;
  return {
    state: life.state,
    text: localizeText(lifeText(state)) || localize("TM.Life.alive"),
    track:
      isDown(life) &&
      range(Math.max(life.stage, ruled(state, "deathStages"))).map((index) => ({
        number: index + 1,
        reached: index < life.stage,
        current: index + 1 === life.stage,
      })),
    odds: odds.map(localizeText),
  };
}
