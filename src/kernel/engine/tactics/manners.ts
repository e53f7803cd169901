/** How a foe fights. Neither game's book says, so these are ours. */
export const MANNERS = [
  "closesIn",
  "keepsDistance",
  "huntsWeakest",
  "fleesWhenHurt",
  "holdsGround",
  "merciless",
] as const;

export type Manner = (typeof MANNERS)[number];
