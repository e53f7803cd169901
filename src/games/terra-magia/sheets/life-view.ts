import { say, words } from "../../../kernel/language.ts";
import { percent } from "../../../kernel/rolls/odds-chart.ts";
import { range } from "../../../kernel/rules/values.ts";
import { deathCheckOf, willUpOf } from "../actions/dying.ts";
import type { Being } from "../models/being.ts";
import { lifeText } from "../models/summary.ts";
import { type Check, planCheck } from "../rolls/plan.ts";
import { chance } from "../rules/check.ts";
import { isDown, LAST_STAGE } from "../rules/state.ts";

function oddsLine(being: Being, key: string, check: Check): string {
  const { bonus, net, threshold } = planCheck(being, check);
  return words(key, { threshold: threshold ?? 0, chance: percent(chance(bonus, net, threshold ?? 0)) });
}

/** The five-stage track, for the sheet and the dying character's card. */
export function lifeView(being: Being, withOdds = true): object {
  const { life } = being;
  return {
    state: life.state,
    text: say(lifeText(being.state())) || words("TM.Life.alive"),
    track:
      isDown(life) &&
      range(LAST_STAGE).map((index) => ({
        number: index + 1,
        reached: index < life.stage,
        current: index + 1 === life.stage,
      })),
    odds:
      life.state === "dying" && withOdds
        ? [
            oddsLine(being, "TM.Dying.checkOdds", deathCheckOf(being)),
            oddsLine(being, "TM.Dying.willUpOdds", willUpOf()),
          ]
        : [],
  };
}
