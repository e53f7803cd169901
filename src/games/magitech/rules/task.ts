/** The pool that a task rolls. */
import { type Dice, i18nText, type Reason, signed, takesAll, type Text } from "../../../kernel/rules/index.ts";
import type { Attribute, Modifier } from "./character.ts";
import { type MagitechCreature, modifiersFor } from "./creature.ts";
import { type DicePool, EDGE_SUCCESSES, lowestSuccess, poolOf } from "./pool.ts";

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

export const modifierText = ({ kind, value }: { kind: string; value: number }): Text =>
  kind === "actions" && takesAll(value)
    ? i18nText("KERNEL.Effect.noActions", { name: i18nText("MC.Modifier.actions") })
    : i18nText(`MC.ModifierAmount.${kind}`, { value: signed(value), count: Math.abs(value) });

export interface Plan extends DicePool {
  mastery: boolean;
  reasons: Reason[];
}

/** The pool that a task will roll, and why. The dialog and the roll both read this. */
export function planTask(creature: MagitechCreature, task: Task, itemId = ""): Plan {
  const { rank = 0, mastery = false } = creature.traits.skills[task.skill] ?? {};
  const total = creature.traits.attributes[task.attribute];
  const typed = [
    { name: i18nText("MC.Roll.bonus"), kind: "dice" as const, value: task.bonus },
    { name: i18nText("MC.Roll.penalty"), kind: "dice" as const, value: -task.penalty },
    { name: i18nText("MC.Roll.harder"), kind: "difficulty" as const, value: task.harder },
  ].filter(({ value }) => value);
  const rows = [
    ...modifiersFor(creature, task.skill, itemId).filter(
      ({ situational, key }) => !situational || task.situations.includes(key),
    ),
    ...typed,
  ];
  const valuesOf = (wanted: Modifier["kind"]): number[] =>
    rows.filter(({ kind }) => kind === wanted).map(({ value }) => value);
  const pool = poolOf({
    ...task,
    base: total + rank,
    dice: valuesOf("dice"),
    difficulty: valuesOf("difficulty"),
    edge: task.edge || valuesOf("edge").length > 0,
  });
  const dice = (value: number): Text => modifierText({ kind: "dice", value });
  const reasons = [
    { name: i18nText(`MC.Attribute.${task.attribute}`), amount: dice(total) },
    task.skill && { name: i18nText(`MC.Skill.${task.skill}`), amount: dice(rank) },
    mastery && { name: i18nText("MC.Roll.mastery"), amount: i18nText("MC.Roll.masteryFaces") },
    ...rows.map((row) => ({ name: row.name, amount: modifierText(row) })),
    task.favor && { name: i18nText("MC.Roll.favor"), amount: dice(task.favor) },
    task.luck && { name: i18nText("MC.Actor.FIELDS.luck.label"), amount: i18nText("MC.Roll.luckDoes") },
    pool.edge && { name: i18nText("MC.Roll.edge"), amount: i18nText("MC.Roll.edgeDoes") },
  ];
  return { ...pool, mastery, reasons: reasons.filter((one) => typeof one === "object") };
}

export function throwPool(
  dice: Dice,
  { size, edge, mastery }: Pick<Plan, "size" | "edge" | "mastery">,
  difficulty: number | null,
): number[] {
  const formula = [size ? `${size}d6cs>=${lowestSuccess(mastery)}` : "0", ...(edge ? [EDGE_SUCCESSES] : [])].join(
    " + ",
  );
  return dice.roll(formula, { kind: "pool", difficulty }).map(({ result }) => result);
}
