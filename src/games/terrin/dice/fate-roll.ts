import type { CheckResult, Tone } from "../../../kernel/chat/index.ts";
import { type DifficultyScale, evaluated, facesOf } from "../../../kernel/dice/index.ts";
import { type Audience, i18nText, LIMITS, refuse, signed, sum, type Text } from "../../../kernel/rules/index.ts";
import { actorRef } from "../../../kernel/utils/index.ts";
import type { TerrinActorModel } from "../data/actor/character.ts";
import { type BonusItemModel, StuntModel } from "../data/item.ts";
import type { Exchange, Side } from "../data/message.ts";
import { skillName } from "../data/skills.ts";
import { type Action, degreeOf, LADDER } from "../rules/fate.ts";

/** 4dF + skill + bonuses. */
export class TerrinRoll extends foundry.dice.Roll {}

export const DIFFICULTY: DifficultyScale = {
  label: i18nText("TE.Roll.difficulty"),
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

export const bonusItemsFor = (character: TerrinActorModel, skill: string, action: Action): BonusItemModel[] =>
  [...character.itemsOf(StuntModel), ...character.usableArtifacts].filter((bonusItem) => bonusItem.fits(skill, action));

/** `rating` stands in place of the skill, as a ritual's does. */
export function bonusesFor(
  character: TerrinActorModel,
  { skill, action, modifier, helpers, stunts }: Attempt,
  rating?: Side["bonuses"][number],
): Side["bonuses"] {
  const bonusItems = stunts.map(
    (id) =>
      bonusItemsFor(character, skill, action).find((bonusItem) => bonusItem.id === id) ?? refuse("TE.Refused.stunt"),
  );
  const others = [
    ...bonusItems.map(({ name, bonus }) => ({ name, value: bonus })),
    { name: i18nText("TE.Roll.helpers"), value: helpers },
    { name: i18nText("TE.Roll.modifier"), value: modifier },
  ];
  return [rating ?? { name: skillName(skill), value: character.rating(skill) }, ...others.filter(({ value }) => value)];
}

export const bonusOf = ({ bonuses }: Pick<Side, "bonuses">): number => sum(bonuses.map(({ value }) => value));

export const sideTotal = (side: Side): number => sum(side.faces) + bonusOf(side);

export async function rollFateDice(bonus: number, audience: Audience): Promise<{ roll: TerrinRoll; faces: number[] }> {
  const roll = await evaluated(new TerrinRoll(`4df ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`), audience);
  return { roll, faces: facesOf(roll).map(({ result }) => result) };
}

export const newExchange = (actor: Side, given: Partial<Exchange>): Exchange => ({
  ...{ heading: actor.title, action: "overcome", purpose: { kind: "plain" }, actor, difficulty: null, raised: 0 },
  ...{ target: null, defender: null, paid: [], paidAgainst: [], invoked: [], resolved: false, hit: 0 },
  ...given,
});

export async function rollSide(
  character: TerrinActorModel,
  bonuses: Side["bonuses"],
  audience: Audience,
): Promise<{ roll: TerrinRoll; side: Side }> {
  const { roll, faces } = await rollFateDice(bonusOf({ bonuses }), audience);
  return {
    roll,
    side: {
      who: actorRef(character.parent),
      title: bonuses[0]?.name ?? "",
      faces,
      bonuses,
      empowered: false,
      audience,
    },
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
    : { verdict: i18nText(`TE.Degree.${degreeOf(shifts)}`), tone: shifts < 0 ? "bad" : shifts ? "good" : "even" };
}

export const resultOf = (exchange: Exchange): CheckResult => ({
  ...degreeView(shiftsOf(exchange)),
  total: signed(sideTotal(exchange.actor)),
  detail: exchange.actor.faces.map(faceSign).join(" "),
});

export const faceSign = (face: number): string => (face < 0 ? "−" : face ? "+" : "0");
