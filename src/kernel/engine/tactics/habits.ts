import type { Manner } from "./manners.ts";

/** What a manner comes to. */
export interface Habits {
  /** Whether it presses on, backs away, never moves, or walks only as far as an attack needs. */
  footing: "closes" | "backsAway" | "stays" | "plain";
  /** Whom it goes for. The party's `weakestNear` gives up no attack for the walk. */
  prey: "nearest" | "weakest" | "weakestNear" | "fallen";
  flees: boolean;
  /** Players learn what hurts a foe, and how much it has left. A foe goes by looks. */
  knowsNumbers: boolean;
}

export const PARTY_HABITS: Habits = { footing: "plain", prey: "weakestNear", flees: false, knowsNumbers: true };

const OWN_HABITS: Record<Manner, Partial<Habits>> = {
  closesIn: { footing: "closes" },
  keepsDistance: { footing: "backsAway" },
  huntsWeakest: { prey: "weakest" },
  fleesWhenHurt: { flees: true },
  holdsGround: { footing: "stays" },
  merciless: { prey: "fallen" },
};

/** A manner that says nothing of footwork has that of the one which the foe's attacks suggest. */
export const habitsOf = (manner: Manner, suggested: Manner): Habits => ({
  ...PARTY_HABITS,
  prey: "nearest",
  knowsNumbers: false,
  ...OWN_HABITS[suggested],
  ...OWN_HABITS[manner],
});
