import { clamp, type I18nText, i18nText, inOrder, LIMITS } from "../../../kernel/rules/index.ts";
import type { Verdict } from "./check.ts";
import type { Occasion } from "./modifiers.ts";
import { type Ailment, endSustained, type Result, type State, unchanged } from "./state.ts";

export const MODERATE = 5;
export const MAJOR = 10;

export const tierOf = (severity: number): "none" | "minor" | "moderate" | "major" =>
  severity >= MAJOR ? "major" : severity >= MODERATE ? "moderate" : severity > 0 ? "minor" : "none";

export const ailmentName = (ailment: Ailment): I18nText => i18nText(`TM.Ailment.${ailment}`);

export const resistedWith = (ailment: Ailment): Occasion =>
  ailment === "fear"
    ? { stat: "endurance", skill: "mentalFortitude", uses: ["mentalAilment"] }
    : { stat: "endurance", skill: "stamina", uses: ["physicalAilment"] };

/** A success takes its degrees off the incoming severity. */
export const afterResisting = (severity: number, { success, degrees }: Verdict): number =>
  success ? Math.max(0, severity - degrees) : severity;

export function changeAilment(state: State, ailment: Ailment, by: number): Result {
  const from = state.ailments[ailment];
  const to = clamp(from + by, 0, LIMITS.stat);
  if (to === from) return unchanged(state);
  const fact = i18nText("TM.Fact.ailment", {
    label: ailmentName(ailment),
    from,
    to,
    tier: i18nText(`TM.Tier.${tierOf(to)}`),
  });
  return inOrder(
    { ...state, ailments: { ...state.ailments, [ailment]: to } },
    (next) => unchanged(next, fact),
    faintIfSpent,
  );
}

export const endAilment = (state: State, ailment: Ailment): Result =>
  changeAilment(state, ailment, -state.ailments[ailment]);

export function isUnconscious({ life, vp, ailments }: State): boolean {
  if (life.state === "dead" || vp.value > 0) return false;
  return life.state !== "alive" || (ailments.exhaustion >= MAJOR && vp.max > 0);
}

/** Nobody sustains a spell while unconscious. */
export const faintIfSpent = (state: State): Result => (isUnconscious(state) ? endSustained(state) : unchanged(state));

export const canAct = (state: State): boolean => state.life.state !== "dead" && !isUnconscious(state);
