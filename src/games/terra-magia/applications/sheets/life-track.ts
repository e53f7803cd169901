import { range, type Text } from "../../../../kernel/rules/index.ts";
import { localize, localizeText } from "../../../../kernel/utils/index.ts";
import { lifeText } from "../../data/actor/summary.ts";
import { isDown, LAST_STAGE, type State } from "../../rules/state.ts";

/** The five-stage track, for the sheet and the dying character's card. */
export function lifeView(state: Pick<State, "life" | "now">, odds: Text[]): object {
  const { life } = state;
  return {
    state: life.state,
    text: localizeText(lifeText(state)) || localize("TM.Life.alive"),
    track:
      isDown(life) &&
      range(LAST_STAGE).map((index) => ({
        number: index + 1,
        reached: index < life.stage,
        current: index + 1 === life.stage,
      })),
    odds: odds.map(localizeText),
  };
}
