import { refuse } from "../../../kernel/rules/index.ts";
import { EXCEPTIONS } from "./book.ts";
import { isDown, type Life } from "./state.ts";

/** In the order of the d8. An 8 leaves nothing. */
export const INJURIES = ["eye", "jaw", "torso", "leg", "arm", "organ", "phobia"] as const;
export type InjuryKey = (typeof INJURIES)[number];

export const TREATMENTS = ["surgery", "chamber", "therapy"] as const;
export type Treatment = (typeof TREATMENTS)[number];

/** The roll comes once, when HP returns. Revival has its own table. */
export const injuryIsDue = (before: Life, after: Life, injuringStage = EXCEPTIONS.injuryStage.book): boolean =>
  isDown(before) && after.state === "alive" && before.deepest >= injuringStage;

export const injuryFor = (d8: number): InjuryKey | undefined => INJURIES[d8 - 1];

export const treatmentsFor = (isMental: boolean): Treatment[] => (isMental ? ["therapy"] : ["surgery", "chamber"]);

export function requireTreatable(isMental: boolean, treatment: Treatment): void {
  if (!treatmentsFor(isMental).includes(treatment))
    refuse(isMental ? "TM.Refused.needsTherapy" : "TM.Refused.notMental");
}
