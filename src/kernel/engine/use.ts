/**
 * A use is aim, pay, roll, respond, resolve and apply. The order is here, and each game supplies the steps. A trap or
 * a link is a use with no user, so nothing is paid. A lasting area is a use from `respond` on.
 */
import {
  type ActorRef,
  type Area,
  dealOut,
  type Dice,
  type Duration,
  present,
  publicLine,
  refuse,
  type Rule,
  type Text,
} from "../rules/index.ts";
import { change } from "./change.ts";
import { castingId, type EffectSource, type Inflicted } from "./effects.ts";
import { giveEffect } from "./giving.ts";
import { indexesOf, requireInReach, type Rows, type TargetRow } from "./rows.ts";
import { type Fight, isTimeUp, placeUnderWay, type Timing } from "./time.ts";
import {
  type Creature,
  creatureIn,
  type Inflicts,
  isDead,
  type RulesOfEffects,
  snapshotOf,
  type World,
} from "./world.ts";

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

/** What every game's card for a use has. */
export interface UseCard<Row = TargetRow> extends Rows<Row> {
  title: Text;
  img?: string | undefined;
  area?: PlacedArea | undefined;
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

export interface UseSteps<Game extends UseTypes> {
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
  /** Makes the rolls that a target has not made by now. */
  respond?(world: World<Game["creature"]>, card: Game["card"], row: RowOf<Game>): RowOf<Game>;
  /** Null where nothing reaches the target. */
  resolve(world: World<Game["creature"]>, card: Game["card"], row: RowOf<Game>): Impact<Game["creature"]> | null;
}

export interface RolledUse<Game extends UseTypes> extends Use<Game> {
  rolled: Game["rolled"];
}

/** What is asked for. Each of several attackers has a means of their own, and the targets are dealt out among them. */
export interface UseRequest<Game extends UseTypes> {
  users: { user: Game["creature"] | null; means: Game["means"] }[];
  targets: Game["creature"][];
  area?: PlacedArea | undefined;
  choices: Game["choices"];
}

export const isOwn = <Game extends UseTypes>(use: Use<Game>): use is OwnUse<Game> => use.user !== null;

/** Aims a use and pays for it. Each part that it returns has its user as they were before. */
export function prepareUse<Game extends UseTypes>(
  world: World<Game["creature"]>,
  steps: UseSteps<Game>,
  { users, targets, area, choices }: UseRequest<Game>,
): Use<Game>[] {
  const dealt = users.length === 1 ? [targets] : dealOut(users.length, targets);
  return users.map(({ user, means }, index) => {
    const casting = user && steps.isSustained?.(means) ? castingId(means.id, world.newId()) : "";
    const use: Use<Game> = { user, means, choices, casting, hasArea: Boolean(area), targets: dealt[index] ?? [] };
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

function laid<Game extends UseTypes>(
  world: World<Game["creature"]>,
  area: PlacedArea,
  { user, casting, targets }: Use<Game>,
): PlacedArea {
  if (!area.rounds) return area;
  const fight = present([user, ...targets])
    .map((one) => world.fightOf(one))
    .find(Boolean);
  const duration: Duration = { value: area.rounds, unit: "rounds" };
  return {
    ...area,
    lasts: { startedAt: world.now, duration, place: placeUnderWay(fight), giver: user?.id ?? "", casting },
  };
}

/**
 * Carries a use as far as its card, and applies the rows that are settled. `roll` is given each part in turn, since at
 * the table the dice have been thrown already, on their roller's client.
 */
export function makeUse<Game extends UseTypes>(
  world: World<Game["creature"]>,
  steps: UseSteps<Game>,
  request: UseRequest<Game>,
  roll: (use: Use<Game>, index: number) => Game["rolled"],
): Game["card"] {
  const uses = prepareUse(world, steps, request).map((use, index) => ({ ...use, rolled: roll(use, index) }));
  const first = uses[0] ?? refuse("KERNEL.Refused.nothingChosen");
  const made = steps.card(world, uses);
  const card = request.area ? { ...made, area: laid(world, request.area, first) } : made;
  requireInReach(card);
  const settled = indexesOf(card.rows, (row) => steps.isSettled?.(card, row, first) ?? false);
  return applyRows(world, steps, card, settled);
}

function applyRow<Game extends UseTypes>(
  world: World<Game["creature"]>,
  steps: UseSteps<Game>,
  card: Game["card"],
  row: RowOf<Game>,
): void {
  const target = creatureIn(world, row.who);
  const impact = steps.resolve(world, card, steps.respond?.(world, card, row) ?? row);
  if (!impact) return;
  const { hits, healing, toUser, effects, casting } = impact;
  const by = impact.by ? world.find(impact.by.uuid) : undefined;
  if (hits.length) world.addFacts(target, publicLine("KERNEL.Fact.struck"));
  for (const [index, hit] of hits.entries()) if (!index || !isDead(world, target)) change(world, target, hit, { by });
  const patient = toUser ? by && world.allowIfOwned(by) && by : target;
  if (healing && patient) change(world, patient, healing, { by });
  if (isDead(world, target)) return;
  impact.rest?.();
  for (const effect of effects) giveEffect(world, target, effect, { giver: impact.by?.uuid, casting });
}

/** Applies some rows, each as a record of its own, and returns the card with them marked. */
export function applyRows<Game extends UseTypes>(
  world: World<Game["creature"]>,
  steps: UseSteps<Game>,
  card: Game["card"],
  indexes: readonly number[],
): Game["card"] {
  if (!indexes.length) return card;
  const rows = card.rows.map((row, index) => {
    if (!indexes.includes(index)) return row;
    world.record.inRow(index, () => applyRow(world, steps, card, row));
    return { ...row, applied: true };
  });
  return { ...card, rows };
}

/** A lasting area does again what its card did. Nothing, where that is nothing. */
export function catchInArea<Game extends UseTypes>(
  world: World<Game["creature"]>,
  steps: UseSteps<Game>,
  source: Game["card"],
  target: Game["creature"],
): Game["card"] | undefined {
  const bare = { ...source, rows: [], area: undefined, summons: undefined };
  if (!steps.takesTargets(bare)) return undefined;
  const card = steps.withTargets(world, bare, [target]);
  return applyRows(world, steps, card, steps.awaitsTarget(card) ? [] : [0]);
}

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
