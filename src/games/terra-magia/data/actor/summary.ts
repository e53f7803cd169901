import type { ActorModel, Summary } from "../../../../kernel/data/index.ts";
import type { Bearer } from "../../../../kernel/engine/index.ts";
import { duration, i18nText, type Text } from "../../../../kernel/rules/index.ts";
import { localizeText } from "../../../../kernel/utils/index.ts";
import { ailmentName } from "../../rules/ailments.ts";
import { ruled } from "../../rules/book.ts";
import { timeToRevive } from "../../rules/revival.ts";
import { AILMENTS, poolName, POOLS, type State } from "../../rules/state.ts";
import { InjuryModel } from "../item/traits.ts";

/** The life state in a line, or nothing for the living. */
export function lifeText(state: Pick<State, "life" | "now"> & Bearer): Text {
  const { life } = state;
  if (life.state === "alive") return "";
  if (life.state !== "dead")
    return i18nText(`TM.LifeLine.${life.state}`, {
      rounds: ruled(state, "borrowedRounds") - life.rounds,
      stage: life.stage,
    });
  const left = timeToRevive(state);
  return left < 0 ? i18nText("TM.LifeLine.gone") : i18nText("TM.LifeLine.dead", { time: duration(left) });
}

export function summaryOf(creature: ActorModel, state: State): Summary {
  const ailments = AILMENTS.filter((key) => state.ailments[key]).map((key) =>
    i18nText("TM.Tag.ailment", { label: ailmentName(key), severity: state.ailments[key] }),
  );
  return {
    bars: POOLS.map((key) => ({
      key,
      label: localizeText(poolName(key)),
      value: state[key].value,
      max: state[key].max,
    })),
    troubles: [lifeText(state), ...ailments, ...creature.itemsOf(InjuryModel).map(({ name }) => name)].filter(Boolean),
    notes: [
      i18nText("TM.Party.tokens", { tokens: state.tokens }),
      i18nText("TM.Party.gold", { gold: state.gold }),
      i18nText("TM.Party.awake", { time: duration(state.now - (state.sleptAt ?? 0)) }),
    ],
  };
}
