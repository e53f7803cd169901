/** Magitech's steps of a use. A plain check is one too, with no item and no rows. */
import {
  change,
  creatureIn,
  type Inflicted,
  inflictedBy,
  type Means,
  noteAttempt,
  type OwnUse,
  type RolledUse,
  settleAttempt,
  shakeOffTitle,
  spendCharge,
  summon,
  type TargetRow,
  type Use,
  type UseCard,
  type UseSteps,
  type UseTypes,
} from "../../../kernel/engine/index.ts";
import { type ActorRef, type Dice, oneLine, type Reason, refuse, requireEnough } from "../../../kernel/rules/index.ts";
import { changePool, type Defense, type MagitechEffect, poolName, spendAction, spendLuck } from "./character.ts";
import { defenseOf, type MagitechCreature, type MagitechWorld, nullifies } from "./creature.ts";
import { armorOf, ruleFor } from "./intents.ts";
import { damageOf, judge, type RolledPool, shifted, successesOf } from "./pool.ts";
import { planTask, type Task, taskTitle, throwPool } from "./task.ts";

export interface Row extends TargetRow {
  defense: number | null;
  armor: number;
  /** The target has an ability that nullifies the attacker's Edge. */
  nullifies: boolean;
  waived: boolean;
  avoided: boolean;
}

export interface RollData extends RolledPool, UseCard<Row> {
  who: ActorRef;
  reasons: Reason[];
  skill: string;
  favor: number;
  shortfall: number;
  /** The DT that was named, which stands in place of any target's defense, and what modifiers add to either. */
  difficulty: number | null;
  shift: number;
  damage: number | null;
  defense: Defense | "";
  effects: { extra: number; text: string }[];
  inflicts: Inflicted<MagitechEffect>[];
  /** The id of the effect that it was rolled to end. */
  shakesOff?: string;
  /** The UUID of the actor that a success summons. */
  summons?: string;
}

export interface MagitechMeans extends Means, Pick<RollData, "damage" | "defense" | "effects"> {
  /** What it takes from the Spell Pool. */
  cost: number;
  summons: string;
  /** Using an item takes an action, and a plain check takes none. */
  isItem: boolean;
}

export interface MagitechUse extends UseTypes {
  creature: MagitechCreature;
  means: MagitechMeans;
  choices: Task & Pick<RollData, "shakesOff">;
  rolled: RolledPool & Pick<RollData, "shift" | "shortfall" | "reasons">;
  card: RollData;
}

/** How a roll fares, alone or against one target. Null where it has no DT. */
export function outcomeOf(
  data: RollData,
  row?: Row,
): { successes: number; difficulty: number; passed: boolean; extra: number; damage: number } | null {
  const base = data.difficulty ?? row?.defense ?? null;
  if (base === null) return null;
  const successes = successesOf({ ...data, edge: data.edge && !row?.nullifies });
  const difficulty = shifted(base, data.shift);
  const { passed, extra } = judge(successes, difficulty);
  return {
    successes,
    difficulty,
    passed,
    extra,
    damage: damageOf(data.damage ?? 0, extra, row && !row.waived ? row.armor : 0),
  };
}

export const rowFor = (target: MagitechCreature, { defense, skill }: Pick<RollData, "defense" | "skill">): Row => ({
  who: target.who,
  applied: false,
  defense: defense ? defenseOf(target.state, target.traits.defenses[defense]) : null,
  armor: armorOf(target.state, target.traits.armor),
  nullifies: nullifies(target, skill),
  waived: false,
  avoided: false,
});

function withTargets(world: MagitechWorld, data: RollData, targets: MagitechCreature[]): RollData {
  for (const target of targets) world.record.relyOn(target, { of: "target", key: [data.defense, data.skill].join() });
  return { ...data, rows: [...data.rows, ...targets.map((target) => rowFor(target, data))] };
}

/** A spell is paid for, pass or fail. */
function pay(world: MagitechWorld, { user, means, choices }: OwnUse<MagitechUse>): void {
  const { cost } = means;
  world.record.relyOn(user, { of: "task", key: [choices.attribute, choices.skill].join() });
  spendCharge(world, user, means);
  if (choices.luck) change(world, user, (state) => spendLuck(state, "edge"));
  requireEnough(poolName("spellPool"), user.state.spellPool.value, cost, user.who);
  if (cost) change(world, user, (state) => changePool(state, "spellPool", -cost));
  if (means.isItem) change(world, user, (state) => spendAction(state));
  if (choices.shakesOff) noteAttempt(world, user, choices.shakesOff);
}

/** A trap's pool is the bonus dice alone. */
function roll(dice: Dice, { user, means, choices }: Use<MagitechUse>): MagitechUse["rolled"] {
  const alone = { size: choices.bonus, edge: false, mastery: false, shift: 0, shortfall: 0, reasons: [] };
  const { size, ...plan } = user ? planTask(user, choices, means.id) : alone;
  const difficulty = choices.difficulty === null ? null : shifted(choices.difficulty, plan.shift);
  return { ...plan, faces: throwPool(dice, { ...plan, size }, difficulty) };
}

/** What follows from a roll's own result. Luck can change that result, so this is ruled again after it. */
export function resolveRoll(world: MagitechWorld, data: RollData): void {
  const { who, shakesOff, summons, title, img } = data;
  if (!shakesOff && !summons) return;
  world.record.closeCost();
  const user = creatureIn(world, who);
  const passed = outcomeOf(data)?.passed ?? true;
  if (shakesOff) settleAttempt(world, user, shakesOff, passed);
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
  const { skill, favor, difficulty, shakesOff } = choices;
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
    rows: [],
    inflicts: [],
  };
}

export const hits = (data: RollData, row: Row): boolean => !row.avoided && Boolean(outcomeOf(data, row)?.passed);

export const steps: UseSteps<MagitechUse> = {
  riders: () => [],
  verdict: (data, row) => ({ by: data.who, part: 0, lands: hits(data, row), isHarmful: data.damage !== null }),
  aim: ({ targets }) => targets,
  pay,
  roll,
  card(world, [use = refuse("KERNEL.Refused.nothingChosen")]) {
    const data = withTargets(world, { ...rollCard(use), inflicts: inflictedBy(world, use.means) }, use.targets);
    resolveRoll(world, data);
    return data;
  },
  withTargets,
  takesTargets: () => true,
  hasEffect: (data, row) => (data.damage !== null || data.inflicts.length > 0) && hits(data, row),
  // A target may spend Luck to avoid it.
  awaitsTarget: () => true,
  resolve(world, data, row) {
    const armor = row.waived ? null : creatureIn(world, row.who).traits.armor;
    const damage = (data.damage ?? 0) + (outcomeOf(data, row)?.extra ?? 0);
    const hit = data.damage === null ? [] : [ruleFor({ kind: "hit", damage, armor })];
    return { by: data.who, hits: hit, healing: null, toUser: false, effects: data.inflicts };
  },
};
