/** Magitech's steps of a use. A plain check is one too, with no item and no rows. */
import {
  bareState,
  change,
  creatureIn,
  failCheck,
  inflictedBy,
  madeAt,
  namesInFormulas,
  noteAttempt,
  type OwnUse,
  reasonLine,
  relyOnConditions,
  type Responses,
  type RolledUse,
  rowsIn,
  settleAttempt,
  shakeOffTitle,
  sourcesIn,
  spendCharge,
  summon,
  totalOfRows,
  triggersIn,
  type Use,
  type UseSteps,
  type UseTypes,
} from "../../../kernel/engine/index.ts";
import { type Dice, i18nText, oneLine, refuse, requireEnough, type Rule } from "../../../kernel/rules/index.ts";
import { exceptionsOfRoll, ruledOn } from "./book.ts";
import { ATTRIBUTES, changePool, poolName, spendAction, type State } from "./character.ts";
import {
  armorOf,
  defenseOf,
  defenseRows,
  type Facing,
  type MagitechCreature,
  type MagitechWorld,
  modifiersOn,
  nullifiersOf,
} from "./creature.ts";
import { armorFromEffects, ruleFor } from "./intents.ts";
import { hasLuckFor, luckCost, luckReading, spendLuck } from "./luck.ts";
import type { MagitechMeans } from "./means.ts";
import {
  damageOn,
  hasConsequences,
  hits,
  isAimed,
  isAttack,
  meetsArmor,
  outcomeOf,
  type RollData,
  type Row,
} from "./outcome.ts";
import { type RolledPool, shifted } from "./pool.ts";
import { costOf, damageRows, ridersOf } from "./riders.ts";
import { planTask, reasonFor, type Task, taskTitle, throwPool } from "./task.ts";

export interface MagitechUse extends UseTypes {
  creature: MagitechCreature;
  means: MagitechMeans;
  choices: Task & Pick<RollData, "shakesOff">;
  rolled: RolledPool & Pick<RollData, "shift" | "shortfall" | "reasons">;
  card: RollData;
}

/** What a target sets against a roll. */
export function rowFor(
  target: MagitechCreature,
  roll: Pick<RollData, "defense" | "skill" | "damage" | "exceptions">,
  facing: Facing,
): Row {
  const { defense, skill, damage } = roll;
  const nullifiers = ruledOn(roll, "keepsEdge") ? [] : nullifiersOf(target, skill, facing);
  const guards = [
    ...(defense ? defenseRows(target, defense, facing) : []),
    ...(damage === null ? [] : modifiersOn(target, "armor", facing)),
    ...nullifiers,
  ].map(reasonFor);
  return {
    who: target.who,
    applied: false,
    defense: defense ? defenseOf(target, defense, facing) : null,
    armor: armorOf(target, facing),
    nullifies: nullifiers.length > 0,
    ...(guards.length > 0 && { guards }),
    waived: false,
    avoided: false,
  };
}

const facingOf = (world: MagitechWorld, data: RollData): Facing => ({
  other: world.find(data.who.uuid),
  using: madeAt(data, 0).using,
});

function withTargets(
  world: MagitechWorld,
  data: RollData,
  targets: MagitechCreature[],
  facing = facingOf(world, data),
): RollData {
  for (const target of targets) world.record.relyOn(target, { of: "target", key: [data.defense, data.skill].join() });
  return { ...data, rows: [...data.rows, ...targets.map((target) => rowFor(target, data, facing))] };
}

/** A spell is paid for, pass or fail. */
function pay(world: MagitechWorld, { user, means, choices, isFree }: OwnUse<MagitechUse>): void {
  const { cost, rows } = costOf(user, means, choices);
  world.record.relyOn(user, { of: "task", key: [choices.attribute, choices.skill].join() });
  if (means.cost) world.record.relyOn(user, { of: "modifiers", key: "cost" });
  if (choices.luck) world.record.relyOn(user, luckReading("edge"));
  spendCharge(world, user, means);
  if (choices.luck) change(world, user, (state) => spendLuck(state, "edge"));
  requireEnough(poolName("spellPool"), user.state.spellPool.value, cost, user.who);
  for (const row of rows) world.addFacts(user, reasonLine(reasonFor(row)));
  if (cost) change(world, user, (state) => changePool(state, "spellPool", -cost));
  if (means.isItem && !isFree) change(world, user, (state) => spendAction(state));
  if (choices.shakesOff) noteAttempt(world, user, choices.shakesOff);
}

/** A trap's pool is the bonus dice alone. */
function roll(dice: Dice, { user, means, choices }: Use<MagitechUse>): MagitechUse["rolled"] {
  const alone = {
    size: choices.bonus,
    edge: false,
    mastery: false,
    shift: 0,
    shortfall: 0,
    reasons: [],
    ...exceptionsOfRoll(bareState(means.table), means.sources),
  };
  const { size, ...plan } = user ? planTask(user, choices, means) : alone;
  const difficulty = choices.difficulty === null ? null : shifted(choices.difficulty, plan.shift);
  return { ...plan, faces: throwPool(dice, { ...plan, size }, difficulty) };
}

/** What follows from a roll's own result. Luck can change that result, so this is ruled again after it. */
export function resolveRoll(world: MagitechWorld, data: RollData): void {
  const { who, shakesOff, summons, title, img } = data;
  if (!hasConsequences(data)) return;
  world.record.closeCost();
  const user = creatureIn(world, who);
  const { passed = true, degrees } = outcomeOf(data) ?? {};
  if (shakesOff) settleAttempt(world, user, shakesOff, passed);
  if (!passed && data.answersFailure) failCheck(world, user, degrees);
  if (summons && passed)
    summon(world, user, summons, { name: oneLine(title), img, duration: { value: 1, unit: "fight" } });
}

/** The card of a roll, with no rows and no effects. */
export function rollCard({
  user,
  means,
  choices,
  rolled,
}: Pick<RolledUse<MagitechUse>, "user" | "means" | "choices" | "rolled">): RollData {
  const { name, img, damage, defense, effects } = means;
  const { skill, favor, difficulty, shakesOff, nullified } = choices;
  const who = user?.who ?? { uuid: "", name };
  const effect = user?.state.effects[shakesOff ?? ""];
  const title = effect ? shakeOffTitle(effect.item) : name || taskTitle(choices);
  const summons = (user && means.summons) || undefined;
  return {
    ...rolled,
    who,
    title,
    img,
    damage,
    defense,
    effects,
    skill,
    favor,
    difficulty,
    shakesOff,
    summons,
    ...(nullified && { nullified }),
    rows: [],
    inflicts: [],
  };
}

function card(
  world: MagitechWorld,
  [use = refuse("KERNEL.Refused.nothingChosen")]: RolledUse<MagitechUse>[],
): RollData {
  const { user, means, targets } = use;
  const rolled = { ...rollCard(use), inflicts: inflictedBy(world, means) };
  const answersFailure =
    user && !isAimed(rolled, means.sources) && triggersIn(sourcesIn(user.state), "checkFails").length > 0;
  const data = withTargets(world, { ...rolled, ...(answersFailure && { answersFailure }) }, targets, {
    other: user,
    using: means.using,
  });
  const named =
    user &&
    namesInFormulas(
      ATTRIBUTES,
      damageRows(user, means, data.skill).map(({ formula }) => formula),
    );
  if (named) world.record.relyOn(user, { of: "scope", key: named });
  resolveRoll(world, data);
  return data;
}

/** The target's Armor is read as the hit lands, since that may be long after the roll. */
function hitOn(world: MagitechWorld, data: RollData, row: Row): Rule<State> {
  const target = creatureIn(world, row.who);
  const facing = facingOf(world, data);
  for (const { if: conditions = [] } of rowsIn(sourcesIn(target.state), ({ kind }) => kind === "armor"))
    relyOnConditions(world, conditions, { self: target });
  const armor =
    target.traits.armor + totalOfRows(modifiersOn(target, "armor", facing)) - armorFromEffects(target.state);
  const { base, extra } = damageOn(data, row);
  const least = ruledOn(data, "leastDamage");
  return ruleFor({
    kind: "hit",
    damage: base + extra,
    armor: meetsArmor(data, row) ? armor : null,
    ...(least > 0 && { least }),
  });
}

export function avoided(world: MagitechWorld, row: Row): Row {
  const target = creatureIn(world, row.who);
  world.record.relyOn(target, luckReading("avoid"));
  world.apply(target, (state) => spendLuck(state, "avoid"));
  return { ...row, avoided: true };
}

function responses(data: RollData, row: Row, { state }: MagitechCreature): Responses {
  const label = i18nText("MC.Card.avoid", { cost: luckCost(state, "avoid") });
  const mayAvoid = isAttack(data) && hits(data, row) && hasLuckFor(state, "avoid");
  return { defences: mayAvoid ? [{ button: "avoid", label, isScarce: true }] : [], checks: [] };
}

export const steps: UseSteps<MagitechUse> = {
  riders: ({ user, means, choices }) => (means.isItem ? ridersOf(user, means, choices) : []),
  extraMp: ({ extraMp = 0 }) => extraMp,
  verdict: (data, row) => ({
    by: data.who.uuid ? data.who : null,
    part: 0,
    lands: hits(data, row),
    isHarmful: isAttack(data),
    degrees: row.avoided ? 0 : outcomeOf(data, row)?.degrees,
  }),
  aim: ({ targets }) => targets,
  pay,
  roll,
  card,
  withTargets,
  takesTargets: () => true,
  hasEffect: (data, row) => (data.damage !== null || data.inflicts.length > 0) && hits(data, row),
  responses,
  defend: (world, _data, row, button) => (button ? avoided(world, row) : row),
  // With no DT a row is neither a hit nor a miss.
  isLeftToTable: (data, row) => !outcomeOf(data, row),
  // A target may spend Luck to avoid it.
  awaitsTarget: () => true,
  resolve(world, data, row) {
    if (!hits(data, row)) return null;
    const hit = data.damage === null ? [] : [hitOn(world, data, row)];
    return { by: data.who, hits: hit, healing: null, toUser: false, effects: data.inflicts };
  },
};
