/** An actor's latest turn. Before their first it is round 0, and outside combat `combat` is empty. */
export interface TurnId {
  combat: string;
  round: number;
}

/** The record of a turn. A later one stays in force when the tracker is stepped back, so nothing happens twice. */
export function recordOfTurn<Turn extends TurnId>(stored: Turn, blank: Turn, id: TurnId | null): Turn {
  const { combat, round } = id ?? { combat: "", round: 0 };
  return stored.combat === combat && stored.round >= round ? { ...stored } : { ...blank, combat, round };
}

/** A boss's turns are spread evenly below its initiative. Its first turn is turn 0. */
export const initiativeOfTurn = (initiative: number, turn: number, turns: number): number =>
  Math.floor((initiative * (turns - turn)) / turns);
