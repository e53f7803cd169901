/** What is left of a turn, and how walking eats into it. Lengths are in the game's unit. */
import { movesNeeded } from "../../rules/index.ts";

export interface Budget {
  /** The actions that are left. A major one can pay for a minor one. */
  major: number;
  minor: number;
  /** What one move covers, and what is left of the moves that are paid for. */
  speed: number;
  paidFor: number;
  /** Whether a minor action pays for a move. Otherwise only a major one does. */
  minorMoves: boolean;
}

/** With no `majors`, it takes a minor action. */
export const hasActionsFor = ({ major, minor }: Budget, majors: number): boolean =>
  majors ? major >= majors : major + minor > 0;

/** How far it can walk with all that it has. */
export const longestWalk = ({ major, minor, speed, paidFor, minorMoves }: Budget): number =>
  speed && paidFor + speed * (major + (minorMoves ? minor : 0));

/** How far it can walk and still do something that takes these major actions, or with none a minor one. */
export function walkBefore(budget: Budget, majors: number): number {
  const isFree = !majors && budget.minor > 0 && !budget.minorMoves;
  return longestWalk(budget) - (isFree ? 0 : budget.speed * Math.max(1, majors));
}

/** The major actions that a walk takes. */
export function majorsToWalk({ minor, speed, paidFor, minorMoves }: Budget, length: number): number {
  return Math.max(0, movesNeeded(length - paidFor, speed || 1) - (minorMoves ? minor : 0));
}

/** The share of its major actions that a walk leaves it, and a little less for each step, so that nobody walks for nothing. */
export const shareAfter = (budget: Budget, length: number): number =>
  Math.max(0.1, 1 - majorsToWalk(budget, length) / Math.max(1, budget.major)) - length * 1e-6;
