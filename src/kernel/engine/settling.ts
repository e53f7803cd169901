/** Which rows of a card are applied by themselves, and why the others wait. */
import { isToApply } from "./applying.ts";
import type { Wait } from "./rows.ts";
import type { Responses, RowOf, UseSteps, UseTypes } from "./use.ts";
import type { CreatureRules } from "./world.ts";

/** What someone does when they are hit. With none given, a player is asked and a foe defends. */
export const STANDING_ORDERS = ["ask", "defend", "take"] as const;

export type StandingOrder = (typeof STANDING_ORDERS)[number];

/** What the table knows of a row that its card does not. */
export interface RowSituation<Game extends UseTypes> {
  target: Game["creature"];
  order: StandingOrder | undefined;
  /** An earlier row on the same target is still open. */
  isBehind: boolean;
  strikesFallen: boolean;
}

export const responsesTo = <Game extends UseTypes>(
  steps: UseSteps<Game>,
  card: Game["card"],
  row: RowOf<Game>,
  target: Game["creature"],
): Responses => steps.responses?.(card, row, target) ?? { defences: [], checks: [] };

/** A row waits, or is applied after its target's defence, if they make one. Nothing, where it would do nothing. */
export function nextFor<Game extends UseTypes>(
  rules: CreatureRules<Game["creature"]>,
  steps: UseSteps<Game>,
  card: Game["card"],
  row: RowOf<Game>,
  { target, order, isBehind, strikesFallen }: RowSituation<Game>,
): { waits: Wait } | { defence: string | undefined } | undefined {
  if (!isToApply(steps, card, row)) return undefined;
  const hasAnswered = row.waits === "answered";
  if (isBehind && !hasAnswered) return { waits: "queue" };
  const { isHarmful, lands } = steps.verdict(card, row);
  const standing = rules.standing(target.state);
  const isSpared = standing === "dead" || (standing === "down" && !rules.canAct(target.state) && !strikesFallen);
  if (isHarmful && lands && isSpared && !row.bystander) return { waits: "fallen" };
  if (steps.isLeftToTable?.(card, row, target)) return { waits: "table" };
  if (hasAnswered || order === "take") return { defence: undefined };
  const { defences, checks } = responsesTo(steps, card, row, target);
  if (order === "ask" && defences.length + checks.length > 0) return { waits: "answer" };
  return { defence: defences.find(({ isScarce }) => order === "defend" || !isScarce)?.button };
}
