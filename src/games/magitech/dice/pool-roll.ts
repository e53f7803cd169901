import { type CheckResult, type Reason, successOrFailure } from "../../../kernel/chat/index.ts";
import { type DifficultyScale, evaluated, facesOf } from "../../../kernel/dice/index.ts";
import { i18nText, LIMITS, type Text } from "../../../kernel/rules/index.ts";
import type { Audience } from "../../../kernel/utils/index.ts";
import type { MagitechActorModel } from "../data/actor.ts";
import { type Modifier, modifierText, type RollableModel, SpellModel, TraitModel, WeaponModel } from "../data/item.ts";
import type { RollData, Row } from "../data/message.ts";
import type { Attribute } from "../rules/character.ts";
import {
  damageOf,
  type DicePool,
  DIFFICULTIES,
  EDGE_SUCCESSES,
  judge,
  lowestSuccess,
  poolOf,
  shifted,
  successesOf,
} from "../rules/pool.ts";

/** A pool of d6 whose total is its successes. Its options hold the DT. */
export class MagitechRoll extends foundry.dice.Roll {
  get #result(): { passed: boolean; extra: number } | null {
    const { difficulty = null } = this.options as { difficulty?: number | null };
    return difficulty === null || this.total === undefined ? null : judge(this.total, difficulty);
  }

  /** Null where there is no DT. */
  get success(): boolean | null {
    return this.#result?.passed ?? null;
  }

  get extra(): number | null {
    return this.#result?.extra ?? null;
  }
}

export async function rollPool(
  { size, edge, mastery }: Pick<DicePool, "size" | "edge"> & { mastery: boolean },
  difficulty: number | null,
  audience: Audience,
): Promise<{ roll: MagitechRoll; faces: number[] }> {
  const options: object = { difficulty };
  const formula = [size ? `${size}d6cs>=${lowestSuccess(mastery)}` : "0", ...(edge ? [EDGE_SUCCESSES] : [])].join(
    " + ",
  );
  const roll = await evaluated(new MagitechRoll(formula, {}, options), audience);
  return { roll, faces: facesOf(roll).map(({ result }) => result) };
}

export const DIFFICULTY: DifficultyScale = {
  label: i18nText("MC.Roll.difficulty"),
  steps: DIFFICULTIES,
  names: "MC.Difficulty",
  min: 0,
  max: LIMITS.stat,
};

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

/** A weapon's or a spell's modifiers count only on its own rolls. */
export function modifiersFor(
  creature: MagitechActorModel,
  skill: string,
  rollable?: RollableModel,
): (Modifier & { key: string; name: string })[] {
  const traits = creature
    .itemsOf(TraitModel)
    .filter((trait) => !(trait instanceof WeaponModel || trait instanceof SpellModel) || trait.id === rollable?.id);
  const effects = creature.liveEffects.map(({ id, name, rollModifiers }) => ({ id, name, modifiers: rollModifiers }));
  return [...traits, ...effects]
    .flatMap(({ id, name, modifiers }) => modifiers.map((row, index) => ({ ...row, name, key: `${id}:${index}` })))
    .filter((row) => row.kind !== "nullifies" && (!row.skill || row.skill === skill));
}

export interface Plan extends DicePool {
  mastery: boolean;
  reasons: Reason[];
}

/** The pool that a task will roll, and why. The dialog and the roll both read this. */
export function planTask(creature: MagitechActorModel, task: Task, rollable?: RollableModel): Plan {
  const { rank = 0, mastery = false } = creature.skills[task.skill] ?? {};
  const { total } = creature.attributes[task.attribute];
  const typed = [
    { name: i18nText("MC.Roll.bonus"), kind: "dice" as const, value: task.bonus },
    { name: i18nText("MC.Roll.penalty"), kind: "dice" as const, value: -task.penalty },
    { name: i18nText("MC.Roll.harder"), kind: "difficulty" as const, value: task.harder },
  ].filter(({ value }) => value);
  const rows = [
    ...modifiersFor(creature, task.skill, rollable).filter(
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

export function resultOf(data: RollData): CheckResult {
  const outcome = outcomeOf(data);
  return {
    ...(outcome ? successOrFailure(outcome.passed) : { verdict: "", tone: "even" }),
    total: String(successesOf(data)),
    detail: data.faces.join(" "),
  };
}

/** How a roll fares, alone or against one target. Null where it has no DT. */
export function outcomeOf(
  data: RollData,
  row?: Row,
): { successes: number; difficulty: number; passed: boolean; extra: number; damage: number } | null {
  const base = data.difficulty ?? row?.defense ?? null;
  if (base === null) return null;
  const [successes, difficulty] = [
    successesOf({ ...data, edge: data.edge && !row?.nullifies }),
    shifted(base, data.shift),
  ];
  const { passed, extra } = judge(successes, difficulty);
  return {
    successes,
    difficulty,
    passed,
    extra,
    damage: damageOf(data.damage ?? 0, extra, row && !row.waived ? row.armor : 0),
  };
}
