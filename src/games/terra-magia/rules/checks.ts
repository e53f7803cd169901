/** The checks that the rules themselves ask for. */
import { resistedWith } from "./ailments.ts";
import { THRESHOLDS } from "./check.ts";
import { statFor, type TerraCreature } from "./creature.ts";
import { deathThreshold } from "./dying.ts";
import { type Check, type Choices, NO_CHOICES } from "./plan.ts";
import type { Ailment, State, TerraEffect } from "./state.ts";

export const defenceOf = (skill: "block" | "dodge"): Check => ({
  stat: skill === "block" ? "power" : "swiftness",
  skill,
  uses: ["defence"],
  rule: "defenceThreshold",
  threshold: THRESHOLDS.average,
  ...NO_CHOICES,
});

export const saveCheckOf = (
  roller: TerraCreature,
  { skill, threshold }: { skill: string; threshold: number },
): Check => ({
  stat: statFor(roller, skill),
  skill,
  uses: [],
  threshold,
  ...NO_CHOICES,
});

export const resistOf = (ailment: Ailment, choices = NO_CHOICES): Check => ({
  ...resistedWith(ailment),
  rule: "resistThreshold",
  threshold: THRESHOLDS.average,
  ...choices,
});

const endure = (threshold: number, choices: Choices): Check => ({
  stat: "endurance",
  skill: "stamina",
  uses: ["dying"],
  ...choices,
  threshold,
});

export const deathCheckOf = (state: State, choices = NO_CHOICES): Check => ({
  ...endure(deathThreshold(state.life, state), choices),
  named: ["deathThreshold", "deathThresholdStep", "degreesToRise"],
});

export const willUpOf = (choices = NO_CHOICES): Check => ({
  ...endure(THRESHOLDS.extreme, choices),
  rule: "willUpThreshold",
});

export const firstAidOf = (choices = NO_CHOICES): Check => ({
  stat: "logic",
  skill: "medicine",
  rule: "firstAidThreshold",
  uses: [],
  threshold: THRESHOLDS.average,
  ...choices,
});

export const shakeOffCheck = (
  roller: TerraCreature,
  { check, resisted }: Pick<TerraEffect, "check" | "resisted">,
  choices = NO_CHOICES,
): Check => ({
  ...saveCheckOf(roller, check),
  uses: resisted ? [`${resisted}Ailment`] : [],
  ...choices,
});
