import type { Audience } from "../../../kernel/chat/audience.ts";
import type { Tone } from "../../../kernel/chat/views.ts";
import type { CheckResult } from "../../../kernel/features/roll-request/roll-request.ts";
import { facesOf, rolled } from "../../../kernel/rolls/dice.ts";
import type { Scale } from "../../../kernel/rolls/scale.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase, signed, type Text } from "../../../kernel/rules/text.ts";
import { sum } from "../../../kernel/rules/values.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import type { Exchange, Side } from "../data/message.ts";
import { type Edge, Stunt } from "../models/items.ts";
import type { Persona } from "../models/persona.ts";
import { skillName } from "../models/skills.ts";
import { type Action, degreeOf, LADDER } from "../rules/fate.ts";

/** 4dF + skill + bonuses. */
export class TerrinRoll extends foundry.dice.Roll {}

export const DIFFICULTY: Scale = {
  label: phrase("TE.Roll.difficulty"),
  steps: LADDER,
  names: "TE.Ladder",
  min: -LIMITS.stat,
  max: LIMITS.stat,
};

export interface Attempt {
  skill: string;
  action: Action;
  modifier: number;
  /** Each helper with the skill at Average or better adds 1. */
  helpers: number;
  /** The ids of the stunts and artifacts that apply. */
  stunts: string[];
}

export const edgesFor = (persona: Persona, skill: string, action: Action): Edge[] =>
  [...persona.itemsOf(Stunt), ...persona.usableArtifacts].filter((edge) => edge.fits(skill, action));

/** `rating` stands in place of the skill, as a ritual's does. */
export function bonusesFor(
  persona: Persona,
  { skill, action, modifier, helpers, stunts }: Attempt,
  rating?: Side["bonuses"][number],
): Side["bonuses"] {
  const edges = stunts.map(
    (id) => edgesFor(persona, skill, action).find((edge) => edge.id === id) ?? refuse("TE.Refused.stunt"),
  );
  const others = [
    ...edges.map(({ name, bonus }) => ({ name, value: bonus })),
    { name: phrase("TE.Roll.helpers"), value: helpers },
    { name: phrase("TE.Roll.modifier"), value: modifier },
  ];
  return [rating ?? { name: skillName(skill), value: persona.rating(skill) }, ...others.filter(({ value }) => value)];
}

export const bonusOf = ({ bonuses }: Pick<Side, "bonuses">): number => sum(bonuses.map(({ value }) => value));

export const sideTotal = (side: Side): number => sum(side.faces) + bonusOf(side);

export async function throwFate(bonus: number, audience: Audience): Promise<{ roll: TerrinRoll; faces: number[] }> {
  const roll = await rolled(new TerrinRoll(`4df ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`), audience);
  return { roll, faces: facesOf(roll).map(({ result }) => result) };
}

export const newExchange = (actor: Side, given: Partial<Exchange>): Exchange => ({
  ...{ heading: actor.title, action: "overcome", aim: { kind: "plain" }, actor, difficulty: null, raised: 0 },
  ...{ target: null, defender: null, paid: [], paidAgainst: [], invoked: [], resolved: false, hit: 0 },
  ...given,
});

export async function throwSide(
  persona: Persona,
  bonuses: Side["bonuses"],
  audience: Audience,
): Promise<{ roll: TerrinRoll; side: Side }> {
  const { roll, faces } = await throwFate(bonusOf({ bonuses }), audience);
  return {
    roll,
    side: { who: actorRef(persona.parent), title: bonuses[0]?.name ?? "", faces, bonuses, empowered: false, audience },
  };
}

/** An invoke makes Fair opposition where there was none. Null is none at all. */
export const oppositionOf = ({ defender, difficulty, raised, floor = -Infinity }: Exchange): number | null =>
  defender ? Math.max(floor, sideTotal(defender)) : difficulty === null && !raised ? null : (difficulty ?? 0) + raised;

export function shiftsOf(exchange: Exchange): number | null {
  const opposition = oppositionOf(exchange);
  return opposition === null ? null : sideTotal(exchange.actor) - opposition;
}

export function degreeView(shifts: number | null): { verdict: Text; tone: Tone } {
  return shifts === null
    ? { verdict: "", tone: "even" }
    : { verdict: phrase(`TE.Degree.${degreeOf(shifts)}`), tone: shifts < 0 ? "bad" : shifts ? "good" : "even" };
}

export const resultOf = (exchange: Exchange): CheckResult => ({
  ...degreeView(shiftsOf(exchange)),
  total: signed(sideTotal(exchange.actor)),
  detail: exchange.actor.faces.map(faceSign).join(" "),
});

export const faceSign = (face: number): string => (face < 0 ? "−" : face ? "+" : "0");
