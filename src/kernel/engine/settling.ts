/** Which rows of a card are applied by themselves, and why the others wait. */
import { isToApply } from "./applying.ts";
import type { Wait } from "./rows.ts";
import type { Responses, RowOf, UseSteps, UseTypes } from "./use.ts";
import type { Creature, CreatureRules } from "./world.ts";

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

/** Someone who is down and still acts, as on borrowed vigor, is fair game. */
export const hasFallen = <One extends Creature>(rules: CreatureRules<One>, { state }: One): boolean =>
  rules.standing(state) === "dead" || (rules.standing(state) === "down" && !rules.canAct(state));

/** A miss counts too, since its triggers could hurt. */
export const strikesTheFallen = <Game extends UseTypes>(
  rules: CreatureRules<Game["creature"]>,
  steps: UseSteps<Game>,
  card: Game["card"],
  row: RowOf<Game>,
  target: Game["creature"],
): boolean => !row.bystander && steps.verdict(card, row).isHarmful && hasFallen(rules, target);

/** A row waits, or is applied after its target's defence, if they make one. Nothing, where it would do nothing. */
export function nextFor<Game extends UseTypes>(
  rules: CreatureRules<Game["creature"]>,
  steps: UseSteps<Game>,
  card: Game["card"],
  row: RowOf<Game>,
  { target, order, isBehind, strikesFallen }: RowSituation<Game>,
): { waits: Wait } | { defence: string | undefined } | undefined {
  if (!isToApply(steps, card, row)) return undefined;
  if (row.waits === "reworked") return { defence: undefined };
  const hasAnswered = row.waits === "answered";
  if (isBehind && !hasAnswered) return { waits: "queue" };
  if (!strikesFallen && strikesTheFallen(rules, steps, card, row, target)) return { waits: "fallen" };
  if (rules.standing(target.state) === "dead" && steps.verdict(card, row).isHarmful) return { waits: "fallen" };
  if (steps.isLeftToTable?.(card, row, target)) return { waits: "table" };
  if (hasAnswered || order === "take") return { defence: undefined };
  const { defences, checks } = responsesTo(steps, card, row, target);
  if (order === "ask" && defences.length + checks.length > 0) return { waits: "answer" };
  return { defence: defences.find(({ isScarce }) => order === "defend" || !isScarce)?.button };
}
