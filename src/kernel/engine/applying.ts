/** The second half of a use: its dice, its card, and applying each row with the triggers that answer it. */
import { type Dice, type Duration, isOneOf, present, publicLine, refuse, sum } from "../rules/index.ts";
import { change, damageBy } from "./change.ts";
import { giveEffect } from "./giving.ts";
import { rowsIn } from "./item-rules/conditions.ts";
import { ridersAgainst, ridersToThrow, withDiceFor } from "./item-rules/riders.ts";
import { hasRules, type RuleSource, skippedRule, STATE_TESTS } from "./item-rules/rows.ts";
import { sourcesIn, triggersIn } from "./item-rules/sources.ts";
import { conditionReading, relyOnConditions } from "./item-rules/undo-readings.ts";
import { indexesOf, requireInReach, type TargetRow } from "./rows.ts";
import { placeUnderWay } from "./time.ts";
import {
  type Impact,
  isOwn,
  type MadeUse,
  type PlacedArea,
  prepareUse,
  type RolledUse,
  type RowOf,
  type Thrown,
  type Use,
  type UseCard,
  type UseRequest,
  type UseSteps,
  type UseTypes,
} from "./use.ts";
import { type Cause, type Creature, creatureIn, type CreatureRules, isDead, type World } from "./world.ts";

/** Throws a use's dice, and those of the riders that count against any of its targets. */
export function throwUse<Game extends UseTypes>(
  rules: CreatureRules<Game["creature"]>,
  steps: UseSteps<Game>,
  dice: Dice,
  use: Use<Game>,
): Thrown<Game> {
  const rolled = steps.roll(dice, use);
  const riders = isOwn(use) ? steps.riders(use) : [];
  const { user: self, means, targets } = use;
  if (!self || !riders.length) return { rolled, riders };
  const wanted = [undefined, ...targets].flatMap((other) =>
    ridersToThrow(rules.book, riders, { self, other, using: means.using }),
  );
  return { rolled, riders: withDiceFor(dice, riders, wanted) };
}

function madeFrom<Game extends UseTypes>(
  world: World<Game["creature"]>,
  steps: UseSteps<Game>,
  use: RolledUse<Game>,
  chain?: string[],
): MadeUse {
  const { user, means, choices, riders } = use;
  const extraMp = steps.extraMp?.(choices);
  if (user) {
    const conditions = rowsIn(sourcesIn(user.state, means.sources), (row) => Boolean(row.if?.length)).flatMap(
      (row) => row.if ?? [],
    );
    for (const condition of conditions.filter(({ of, test }) => of === "self" && isOneOf(STATE_TESTS, test)))
      world.record.relyOn(user, conditionReading(condition));
    if (riders.length) world.record.relyOn(user, { of: "modifiers", key: "damage,healing" });
    for (const { name, failure } of riders) if (failure) world.addFacts(user, skippedRule(name, failure));
  }
  return {
    using: means.using,
    ...(means.sources.some(hasRules) && { sources: means.sources }),
    ...(riders.length > 0 && { riders }),
    ...(extraMp && { extraMp }),
    ...(chain && { chain }),
  };
}

const NOT_MADE: MadeUse = { using: [] };

export const madeAt = ({ made }: UseCard, part: number): MadeUse => made?.[part] ?? NOT_MADE;

/** Which outcomes of a row a trigger may answer. */
function answeredOn<One extends Creature>(target: One, user: One | undefined, made: MadeUse): TargetRow["answered"] {
  const own = user ? sourcesIn(user.state, made.sources) : (made.sources ?? []);
  const theirs = sourcesIn(target.state);
  const isHeard = {
    hit: triggersIn(own, "hits").length + triggersIn(theirs, "isHit").length,
    miss: triggersIn(own, "misses").length + triggersIn(theirs, "isMissed").length,
  };
  return (["hit", "miss"] as const).filter((result) => isHeard[result]);
}

/** Notes on each row from some number on which riders count, and whether triggers may answer it. */
function withRulesOnRows<Game extends UseTypes>(
  world: World<Game["creature"]>,
  steps: UseSteps<Game>,
  card: Game["card"],
  first: number,
  users: Game["creature"][] = [],
): Game["card"] {
  const made = [...(card.made ?? [])];
  const rows = card.rows.map((row, index) => {
    const other = index < first || row.bystander ? undefined : world.find(row.who.uuid);
    if (!other) return row;
    const { by, part } = steps.verdict(card, row);
    const own = madeAt(card, part);
    const self = by ? (users.find(({ id }) => id === by.uuid) ?? world.find(by.uuid)) : undefined;
    const answered = answeredOn(other, self, own);
    const [riders = [], thrown = []] = [ridersAgainst, ridersToThrow].map((among) =>
      self && own.riders ? among(world.rules.book, own.riders, { self, other, using: own.using }) : [],
    );
    for (const { modifiers } of self ? sourcesIn(self.state, own.sources) : [])
      for (const row of modifiers) relyOnConditions(world, row.if ?? [], { other });
    for (const { modifiers } of sourcesIn(other.state))
      for (const row of modifiers) relyOnConditions(world, row.if ?? [], { self: other, other: self });
    if (thrown.length) made[part] = { ...own, riders: withDiceFor(world.dice, made[part]?.riders ?? [], thrown) };
    return answered?.length || riders.length
      ? { ...row, ...(answered?.length && { answered }), ...(riders.length > 0 && { riders }) }
      : row;
  });
  return { ...card, made, rows };
}

/** The card with rows for more targets. */
export const addTargets = <Game extends UseTypes>(
  world: World<Game["creature"]>,
  steps: UseSteps<Game>,
  card: Game["card"],
  targets: Game["creature"][],
): Game["card"] => withRulesOnRows(world, steps, steps.withTargets(world, card, targets), card.rows.length);

/** Whether a card can take targets: for what it does itself, or for what its item's triggers do. */
export const takesTargets = <Game extends UseTypes>(steps: UseSteps<Game>, card: Game["card"]): boolean =>
  steps.takesTargets(card) || (!card.rows.length && (card.made ?? []).some(({ sources = [] }) => actsOnHits(sources)));

export const actsOnHits = (sources: readonly RuleSource[]): boolean => triggersIn(sources, "hits").length > 0;

/** Whether applying a row would do anything. */
export const isToApply = <Game extends UseTypes>(
  steps: UseSteps<Game>,
  card: Game["card"],
  row: RowOf<Game>,
): boolean =>
  steps.hasEffect(card, row) || Boolean(row.answered?.includes(steps.verdict(card, row).lands ? "hit" : "miss"));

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
  roll: (use: Use<Game>, index: number) => Thrown<Game>,
): Game["card"] {
  const uses = prepareUse(world, steps, request).map((use, index) => ({ ...use, ...roll(use, index) }));
  const first = uses[0] ?? refuse("KERNEL.Refused.nothingChosen");
  const made = uses.map((use) => {
    const own = madeFrom(world, steps, use, request.chain);
    const self = use.user && use.means.using.length ? world.find(use.user.id) : undefined;
    const played = { inUse: own.sources, using: own.using, extraMp: own.extraMp };
    const other = use.targets[0];
    if (self) world.chain.run(() => world.chain.raise({ on: "uses", self, other }, played), request.chain);
    return own;
  });
  const aimed = withRulesOnRows(
    world,
    steps,
    { ...steps.card(world, uses), made },
    0,
    present(uses.map(({ user }) => user)),
  );
  const card = request.area ? { ...aimed, area: laid(world, request.area, first) } : aimed;
  requireInReach(card);
  const settled = indexesOf(card.rows, (row) => steps.isSettled?.(card, row, first) ?? false);
  return applyRows(world, steps, card, settled);
}

/** What a row's own steps do to its target. `between` comes after the hits, and is told what they dealt. */
function land<One extends Creature>(
  world: World<One>,
  target: One,
  impact: Impact<One>,
  cause: Cause<One>,
  between: (dealt: number) => void,
): void {
  const { hits, healing, toUser, effects, casting } = impact;
  const { by } = cause;
  if (hits.length) world.addFacts(target, publicLine("KERNEL.Fact.struck"));
  between(sum(hits.map((hit, index) => (!index || !isDead(world, target) ? damageBy(world, target, hit, cause) : 0))));
  const patient = toUser ? by && world.allowIfOwned(by) && by : target;
  if (healing && patient) change(world, patient, healing, { by });
  if (isDead(world, target)) return;
  impact.rest?.();
  for (const effect of effects) giveEffect(world, target, effect, { giver: impact.by?.uuid, casting });
}

function applyRow<Game extends UseTypes>(
  world: World<Game["creature"]>,
  steps: UseSteps<Game>,
  card: Game["card"],
  given: RowOf<Game>,
): void {
  const { by: user, part, lands, isHarmful, degrees, damageTypes, using = [] } = steps.verdict(card, given);
  const made = madeAt(card, part);
  const named = user ? world.find(user.uuid) : undefined;
  const by = named && world.isVouchedFor(named) ? named : undefined;
  const use = { degrees, damageTypes, using: [...made.using, ...using], inUse: made.sources, extraMp: made.extraMp };
  const aimedAt = creatureIn(world, given.who);
  const guardian = lands && isHarmful ? world.chain.guardianOf(aimedAt, { by, use }) : undefined;
  const target = guardian ?? aimedAt;
  const isHeard = !given.bystander && !isDead(world, target);
  const impact = steps.resolve(world, card, guardian ? { ...given, who: guardian.who } : given);
  // What helps is no attack, so only its own rules answer it. Nobody is behind a trap's, so they count as its target's.
  const only = isHarmful && by ? undefined : (made.sources ?? []);
  const own =
    isHeard && world.chain.expect({ on: impact ? "hits" : "misses", self: by ?? target, other: target, only }, use);
  const theirs =
    isHeard && isHarmful && world.chain.expect({ on: impact ? "isHit" : "isMissed", self: target, other: by }, use);
  const raise = (damage: number): void => {
    if (own) own(damage);
    if (theirs) theirs(damage);
  };
  if (impact) land(world, target, impact, { by, use }, raise);
  else raise(0);
}

/** Applies some rows, each as a record of its own, and returns the card with them marked. One that a question holds up stays open. */
export function applyRows<Game extends UseTypes>(
  world: World<Game["creature"]>,
  steps: UseSteps<Game>,
  card: Game["card"],
  indexes: readonly number[],
): Game["card"] {
  if (!indexes.length) return card;
  const rows = card.rows.map((row, index) => {
    if (!indexes.includes(index)) return row;
    let answered = row;
    const applied = world.record.inRow(index, () => {
      answered = steps.respond?.(world, card, row) ?? row;
      world.chain.run(() => applyRow(world, steps, card, answered), madeAt(card, steps.verdict(card, row).part).chain);
    });
    // A row that waits keeps the rolls that were made for it.
    return applied ? { ...row, applied } : answered;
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
  if (!takesTargets(steps, bare)) return undefined;
  const card = addTargets(world, steps, bare, [target]);
  return applyRows(world, steps, card, steps.awaitsTarget(card) ? [] : [0]);
}
