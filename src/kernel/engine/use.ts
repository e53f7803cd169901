/**
 * A use is aim, pay, roll, respond, resolve and apply. The order is here, and each game supplies the steps. A trap or
 * a link is a use with no user, so nothing is paid. A lasting area is a use from `respond` on.
 */
import { type ActorRef, type Area, dealOut, type Dice, type Rule, type Text } from "../rules/index.ts";
import { castingId, type EffectSource, type Inflicted } from "./effects.ts";
import type { AboutTheUse } from "./item-rules/conditions.ts";
import type { Rider } from "./item-rules/riders.ts";
import type { RuleSource } from "./item-rules/rows.ts";
import type { Rows, TargetRow } from "./rows.ts";
import { type Fight, isTimeUp, type Timing } from "./time.ts";
import { type Creature, type Inflicts, type RulesOfEffects, snapshotOf, type World } from "./world.ts";

/** What is used: a weapon, a spell, a potion, a trap, or what a link describes. Each game adds its own fields. */
export interface Means {
  /** The id of the user's item. Empty where there is none. */
  id: string;
  name: string;
  /** What its card is called, where that is not its name. */
  title?: Text;
  img?: string | undefined;
  /** Its description, as plain text. */
  text: string;
  ammunition: string;
  inflicts: Inflicts[];
  /** Its own rules, and the game's words for what it is, which conditions go by. */
  sources: RuleSource[];
  using: string[];
}

/** An area on the map, as its card keeps it. */
export interface PlacedArea extends Area {
  scene: string;
  /** The id of the token whose area it is, and whether it spares them. */
  user: string;
  sparesUser: boolean;
  /** How long it stays. Most are gone at once. */
  rounds: number;
  /** Set as a lasting one is used: when it began, and the sustained spell that it ends with. */
  lasts?: (Timing & Pick<EffectSource, "giver" | "casting">) | undefined;
}

/** What a card keeps of one user's rules, since their item may be used up before a row is applied. */
export interface MadeUse {
  using: string[];
  sources?: RuleSource[];
  riders?: Rider[];
  extraMp?: number;
  /** The triggers that had fired when one of them granted it. */
  chain?: string[];
}

/** What every game's card for a use has. */
export interface UseCard<Row = TargetRow> extends Rows<Row> {
  title: Text;
  img?: string | undefined;
  area?: PlacedArea | undefined;
  /** How far it reaches, on a card that settles, for the targets that are added later. */
  range?: number | undefined;
  /** One for each user. A card of an earlier release has none. */
  made?: MadeUse[];
}

/** The types that a game's uses are made of. */
export interface UseTypes {
  creature: Creature;
  means: Means;
  choices: object;
  rolled: unknown;
  card: UseCard;
}

export type RowOf<Game extends UseTypes> = Game["card"]["rows"][number];

/** One user's part of a use. */
export interface Use<Game extends UseTypes> {
  /** Null for a trap. */
  user: Game["creature"] | null;
  means: Game["means"];
  choices: Game["choices"];
  targets: Game["creature"][];
  hasArea: boolean;
  /** The id that a sustained spell will have. */
  casting: string;
  /** A rule has granted it, so it takes no action. */
  isFree?: boolean;
}

/** A use that someone makes. */
export type OwnUse<Game extends UseTypes> = Use<Game> & { user: Game["creature"] };

/** What a row comes to for its target. */
export interface Impact<One extends Creature> {
  /** Who did it, as the card names them. */
  by: ActorRef | null;
  hits: Rule<One["state"]>[];
  healing: Rule<One["state"]> | null;
  /** The healing goes to the user, as a drain's does. */
  toUser: boolean;
  /** Whatever else the game does to a target who lives. */
  rest?: (() => void) | undefined;
  effects: readonly Inflicted[];
  casting?: string | undefined;
}

/** How a row stands, as triggers see it. */
export interface RowVerdict extends Pick<AboutTheUse, "degrees" | "damageTypes"> {
  by: ActorRef | null;
  /** Which of the card's users made it. */
  part: number;
  lands: boolean;
  isHarmful: boolean;
  /** More of the game's words for it, such as "critical". */
  using?: string[];
}

/** A roll or a price with which a target can meet a row. */
export interface Defence {
  /** The card's button for it. */
  button: string;
  label: Text;
  /** The chance that it works, where it is rolled. */
  chance?: number;
  /** It spends something scarce, so a foe does it only if the GM says so. */
  isScarce?: boolean;
}

/** All that a target has a say in: one of the defences, best first, and then each of the checks. */
export interface Responses {
  defences: Defence[];
  checks: Defence[];
}

export interface UseSteps<Game extends UseTypes> {
  /** The riders of a use, with no dice thrown. */
  riders(use: OwnUse<Game>): Rider[];
  extraMp?(choices: Game["choices"]): number;
  verdict(card: Game["card"], row: RowOf<Game>): RowVerdict;
  /** Those who get a row. It refuses an aim that the rules do not allow. */
  aim(use: Use<Game>): Game["creature"][];
  /** Takes what it costs, or refuses. */
  pay(world: World<Game["creature"]>, use: OwnUse<Game>): void;
  /** Its user is as they were before they paid. */
  roll(dice: Dice, use: Use<Game>): Game["rolled"];
  /** Makes the card, and does what follows from the roll alone. Several users can share one card. */
  card(world: World<Game["creature"]>, uses: RolledUse<Game>[]): Game["card"];
  /** Whether it keeps going until its user stops it. */
  isSustained?(means: Game["means"]): boolean;
  /** Whether a row leaves nothing to decide, and so is applied as its card is posted. */
  isSettled?(card: Game["card"], row: RowOf<Game>, use: Use<Game>): boolean;
  /** The card with rows for more targets, and whether it can take any. */
  withTargets(world: World<Game["creature"]>, card: Game["card"], targets: Game["creature"][]): Game["card"];
  takesTargets(card: Game["card"]): boolean;
  /** Whether a row has anything to apply. */
  hasEffect(card: Game["card"], row: RowOf<Game>): boolean;
  /** Whether a target has a roll or a choice to make before their row is applied. */
  awaitsTarget(card: Game["card"]): boolean;
  /** What a target could do about a row. */
  responses?(card: Game["card"], row: RowOf<Game>, target: Game["creature"]): Responses;
  /** Makes one of those defences for them, if one is named, and then their checks. */
  defend?(world: World<Game["creature"]>, card: Game["card"], row: RowOf<Game>, button?: string): RowOf<Game>;
  /** Whether someone has to choose or to rule before a row can be applied. */
  isLeftToTable?(card: Game["card"], row: RowOf<Game>, target: Game["creature"]): boolean;
  /** Whether a use can be one of several on a card, with others of its item. */
  canShareCard?(use: OwnUse<Game>): boolean;
  /** Makes the rolls that a target has not made by now. */
  respond?(world: World<Game["creature"]>, card: Game["card"], row: RowOf<Game>): RowOf<Game>;
  /** Null where nothing reaches the target. */
  resolve(world: World<Game["creature"]>, card: Game["card"], row: RowOf<Game>): Impact<Game["creature"]> | null;
}

export interface RolledUse<Game extends UseTypes> extends Use<Game> {
  rolled: Game["rolled"];
  riders: Rider[];
}

export type Thrown<Game extends UseTypes> = Pick<RolledUse<Game>, "rolled" | "riders">;

/** What is asked for. Each of several attackers has a means of their own, and targets of their own or a share of these. */
export interface UseRequest<Game extends UseTypes> {
  users: { user: Game["creature"] | null; means: Game["means"]; targets?: Game["creature"][] | undefined }[];
  targets: Game["creature"][];
  area?: PlacedArea | undefined;
  choices: Game["choices"];
  /** The chain of the trigger that granted it. */
  chain?: string[] | undefined;
}

export const isOwn = <Game extends UseTypes>(use: Use<Game>): use is OwnUse<Game> => use.user !== null;

/** Aims a use and pays for it. Each part that it returns has its user as they were before. */
export function prepareUse<Game extends UseTypes>(
  world: World<Game["creature"]>,
  steps: UseSteps<Game>,
  { users, targets, area, choices, chain }: UseRequest<Game>,
): Use<Game>[] {
  const dealt = users.length === 1 ? [targets] : dealOut(users.length, targets);
  return users.map(({ user, means, targets: own }, index) => {
    const casting = user && steps.isSustained?.(means) ? castingId(means.id, world.newId()) : "";
    const use: Use<Game> = {
      user,
      means,
      choices,
      casting,
      hasArea: Boolean(area),
      targets: own ?? dealt[index] ?? [],
      isFree: Boolean(chain),
    };
    use.targets = steps.aim(use);
    const before = user && snapshotOf(user);
    if (user && means.id) world.record.relyOnItem(user, means.id);
    if (isOwn(use)) steps.pay(world, use);
    return { ...use, user: before };
  });
}

/** The effects that a means names. */
export const inflictedBy = <One extends Creature>(
  world: World<One>,
  { inflicts }: Means,
): Inflicted<RulesOfEffects<One>>[] => inflicts.filter(({ effect }) => effect).map((row) => world.inflicted(row));

/** A lasting area ends with its rounds, or with the spell that it is part of. */
export const isAreaOver = (
  { lasts }: PlacedArea,
  now: number,
  fight: Fight | undefined,
  isSustained: boolean,
): boolean => !lasts || isTimeUp(lasts, now, () => fight) || (Boolean(lasts.casting) && !isSustained);

export const inflictsAny = (rows: readonly Inflicts[]): boolean => rows.some(({ effect }) => effect);

/** Whom an item's healing goes to. With no choice made, one that also harms heals its user. */
export const HEALS = ["", "targets", "user"] as const;

export const healsUser = (heals: (typeof HEALS)[number], isHarmful: boolean): boolean =>
  heals ? heals === "user" : isHarmful;
