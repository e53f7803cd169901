/** The pool that a task rolls. */
import type { Counted, ModifierRow } from "../../../kernel/engine/index.ts";
import {
  addedTerm,
  type Dice,
  i18nText,
  isOneOf,
  type Reason,
  signed,
  takesAll,
  type Text,
} from "../../../kernel/rules/index.ts";
import { type ExceptionName, exceptionsOfRoll, ruledOn, ruledReasons, type RuledRoll } from "./book.ts";
import { type Attribute, type Modifier, POOL_KINDS, poolName, POOLS } from "./character.ts";
import {
  attributesOf,
  goesByTarget,
  type MagitechCreature,
  modifiersOfRoll,
  modifiersOn,
  NOTHING_WIELDED,
  type Wielded,
} from "./creature.ts";
import { type DicePool, lowestSuccess, poolOf, type Scoring, successesFromEdge } from "./pool.ts";

export interface Task {
  attribute: Attribute;
  skill: string;
  difficulty: number | null;
  bonus: number;
  penalty: number;
  harder: number;
  favor: number;
  edge: boolean;
  nullified: boolean;
  luck: boolean;
  /** The keys of the situational modifiers that apply. */
  situations: string[];
  /** Spell Pool that is spent beyond its cost. */
  extraMp?: number;
}

export const PLAIN_TASK = {
  bonus: 0,
  penalty: 0,
  harder: 0,
  favor: 0,
  edge: false,
  nullified: false,
  luck: false,
  situations: [],
};

export const taskTitle = ({ attribute, skill }: Pick<Task, "attribute" | "skill">): Text =>
  skill
    ? i18nText("KERNEL.plus", { first: i18nText(`MC.Attribute.${attribute}`), second: i18nText(`MC.Skill.${skill}`) })
    : i18nText(`MC.Attribute.${attribute}`);

/** The attribute, the pool or the defense that a modifier changes, for the kinds that name one. */
function nameChangedBy({ kind, stat, pool, defense }: ModifierRow & Pick<Modifier, "defense">): Text {
  if (kind === "stat") return stat ? i18nText(`MC.Attribute.${stat}`) : "";
  if (kind === "maximum") return poolName(isOneOf(POOLS, pool) ? pool : "hp");
  return defense ? i18nText(`MC.Defense.${defense}`) : "";
}

export function modifierText(row: ModifierRow & Pick<Modifier, "defense">): Text {
  const { kind, value } = row;
  if (kind === "actions" && takesAll(value))
    return i18nText("KERNEL.Effect.noActions", { name: i18nText("MC.Modifier.actions") });
  const amount = { value: signed(value), count: Math.abs(value) };
  const isNamed = kind === "stat" || kind === "maximum" || (kind === "defense" && row.defense);
  return isNamed
    ? i18nText(`MC.ModifierAmount.${kind === "maximum" ? kind : "named"}`, { ...amount, name: nameChangedBy(row) })
    : i18nText(`MC.ModifierAmount.${kind}`, amount);
}

export const reasonFor = (row: ModifierRow & { name: Text }): Reason => ({ name: row.name, amount: modifierText(row) });

export const edgeText = (roll: RuledRoll): Text =>
  i18nText("MC.Roll.edgeAdds", { count: ruledOn(roll, "edgeSuccesses") });

export interface Plan extends DicePool, Scoring {
  reasons: Reason[];
}

/** The modifiers of a task's pool, less the situational ones that were not chosen. */
export const chosenRows = (
  creature: MagitechCreature,
  task: Pick<Task, "skill" | "situations">,
  wielded: Wielded,
): Counted<Modifier>[] =>
  modifiersOfRoll(creature, POOL_KINDS, task.skill, wielded).filter(
    ({ situational, key }) => !situational || task.situations.includes(key),
  );

/** The exceptions that make a difference to a roll, and so are named on it. */
function exceptionsAtWork(
  { mastery, edge }: Scoring,
  isUntrained: boolean,
  favor: number,
  { id, using }: Wielded,
): ExceptionName[] {
  const groups: [boolean, ...ExceptionName[]][] = [
    [true, "successFace"],
    [mastery, "masteryFace"],
    [isUntrained, "untrainedRank"],
    [edge, "edgeSuccesses", "keepsEdge"],
    [favor > 0, "mostFavor"],
    [using.includes("attack"), "extraDamage", "ignoresArmor", "leastDamage"],
    [using.includes("weapon") && !id, "unarmedDamage"],
  ];
  return groups.flatMap(([isAtWork, ...rules]) => (isAtWork ? rules : []));
}

/** The pool that a task will roll against anyone, and why. The dialog and the roll both read this. */
export function planTask(creature: MagitechCreature, task: Task, wielded = NOTHING_WIELDED): Plan {
  const { attribute, skill } = task;
  const changed = exceptionsOfRoll(creature.state, wielded.sources);
  const { rank: trained = 0, mastery = false } = creature.traits.skills[skill] ?? {};
  const isUntrained = skill !== "" && !trained;
  const rank = isUntrained ? ruledOn(changed, "untrainedRank") : trained;
  const typed = [
    { name: i18nText("MC.Roll.bonus"), kind: "dice" as const, value: task.bonus },
    { name: i18nText("MC.Roll.penalty"), kind: "dice" as const, value: -task.penalty },
    { name: i18nText("MC.Roll.harder"), kind: "difficulty" as const, value: task.harder },
  ].filter(({ value }) => value);
  const rows = [...chosenRows(creature, task, wielded).filter((row) => !goesByTarget(row)), ...typed];
  const valuesOf = (wanted: Modifier["kind"]): number[] =>
    rows.filter(({ kind }) => kind === wanted).map(({ value }) => value);
  const pool = poolOf({
    ...task,
    ...changed,
    base: attributesOf(creature)[attribute] + rank,
    dice: valuesOf("dice"),
    difficulty: valuesOf("difficulty"),
    edge: task.edge || valuesOf("edge").length > 0,
  });
  const scored = { ...pool, ...changed, mastery };
  const dice = (value: number): Text => modifierText({ kind: "dice", value });
  const reasons = [
    { name: i18nText(`MC.Attribute.${attribute}`), amount: dice(creature.traits.attributes[attribute]) },
    ...modifiersOn(creature, "stat")
      .filter(({ stat }) => stat === attribute)
      .map(reasonFor),
    skill && { name: i18nText(`MC.Skill.${skill}`), amount: dice(rank) },
    mastery && {
      name: i18nText("MC.Roll.mastery"),
      amount: i18nText("MC.Roll.succeedsOn", { face: lowestSuccess(scored) }),
    },
    ...rows.map(reasonFor),
    task.favor && { name: i18nText("MC.Roll.favor"), amount: dice(task.favor) },
    task.luck && { name: i18nText("MC.Actor.FIELDS.luck.label"), amount: i18nText("MC.Roll.luckDoes") },
    pool.edge && { name: i18nText("MC.Roll.edge"), amount: edgeText(scored) },
    ...ruledReasons(creature.state, exceptionsAtWork(scored, isUntrained, task.favor, wielded), wielded.sources),
  ];
  return { ...scored, reasons: reasons.filter((one) => typeof one === "object") };
}

export function throwPool(dice: Dice, pool: Scoring & { size: number }, difficulty: number | null): number[] {
  const formula = (pool.size ? `${pool.size}d6cs>=${lowestSuccess(pool)}` : "0") + addedTerm(successesFromEdge(pool));
  return dice.roll(formula, { kind: "pool", difficulty }).map(({ result }) => result);
}
