import { say } from "../../../kernel/language.ts";
import type { Summary } from "../../../kernel/models/actor-model.ts";
import { duration } from "../../../kernel/rules/duration.ts";
import { phrase, type Text } from "../../../kernel/rules/text.ts";
import { ailmentName } from "../rules/ailments.ts";
import { BORROWED_ROUNDS } from "../rules/dying.ts";
import { timeToRevive } from "../rules/revival.ts";
import { AILMENTS, poolName, POOLS, type State } from "../rules/state.ts";
import type { Being } from "./being.ts";
import { InjuryModel } from "./traits.ts";

/** The life state in a line, or nothing for the living. */
export function lifeText(state: Pick<State, "life" | "now">): Text {
  const { life } = state;
  if (life.state === "alive") return "";
  if (life.state !== "dead")
    return phrase(`TM.LifeLine.${life.state}`, { stage: life.stage, rounds: BORROWED_ROUNDS - life.rounds });
  const left = timeToRevive(state);
  return left < 0 ? phrase("TM.LifeLine.gone") : phrase("TM.LifeLine.dead", { time: duration(left) });
}

export function summaryOf(being: Being): Summary {
  const state = being.state();
  const ailments = AILMENTS.filter((key) => state.ailments[key]).map((key) =>
    phrase("TM.Tag.ailment", { label: ailmentName(key), severity: state.ailments[key] }),
  );
  return {
    bars: POOLS.map((key) => ({ key, label: say(poolName(key)), value: state[key].value, max: state[key].max })),
    troubles: [lifeText(state), ...ailments, ...being.itemsOf(InjuryModel).map(({ name }) => name)].filter(Boolean),
    notes: [
      phrase("TM.Party.tokens", { tokens: state.tokens }),
      phrase("TM.Party.gold", { gold: state.gold }),
      phrase("TM.Party.awake", { time: duration(state.now - (state.sleptAt ?? 0)) }),
    ],
  };
}
