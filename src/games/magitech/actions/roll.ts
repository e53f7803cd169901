import { type Audience, audienceFor } from "../../../kernel/chat/audience.ts";
import { update } from "../../../kernel/documents/writes.ts";
import { changeCount } from "../../../kernel/features/trade/trade.ts";
import { action, withCard } from "../../../kernel/hooks.ts";
import { named } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { readOnScale } from "../../../kernel/rolls/scale.ts";
import { isBlank, readChoice, readFlag, readOptions, readWholeOr, tidy } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { listOf, recordOf } from "../../../kernel/rules/values.ts";
import { rollInitiatives } from "../../../kernel/table/encounter.ts";
import { distinct, targeted } from "../../../kernel/table/selection.ts";
import { defineRoll } from "../../../kernel/transactions/actions.ts";
import { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireGM, requireOwner } from "../../../kernel/utils/permissions.ts";
import type { RollData, Row } from "../data/message.ts";
import { Hero, heroAt, heroOf, ownerOf } from "../models/hero.ts";
import { Deed, Spell, Trait } from "../models/items.ts";
import {
  DIFFICULTY,
  type MagitechRoll,
  modifiersFor,
  PLAIN_TASK,
  type Plan,
  planTask,
  type Task,
  taskTitle,
  throwPool,
} from "../rolls/pool-roll.ts";
import { type Attribute, ATTRIBUTES, SKILLS, spendAction, spendLuck } from "../rules/character.ts";
import { shifted } from "../rules/pool.ts";

export const COUNTS = { min: 0, max: LIMITS.stat };
const TASK_OPTIONS = ["attribute", "difficulty", ...(Object.keys(PLAIN_TASK) as (keyof typeof PLAIN_TASK)[])] as const;

export const readAttribute = (raw: unknown): Attribute =>
  readChoice(raw, phrase("MC.ItemField.attribute"), named(ATTRIBUTES, "MC.Attribute"));

export const readSkill = (raw: unknown): string =>
  isBlank(raw) ? "" : readChoice(raw, phrase("MC.ItemField.skill"), named(SKILLS, "MC.Skill"));

export const usualAttribute = (hero: Hero, skill: string, deed?: Deed): Attribute | "" =>
  deed?.attribute || (hero.skills[skill]?.attribute ?? "");

function readTask(
  hero: Hero,
  skill: string,
  given: Partial<Record<(typeof TASK_OPTIONS)[number], unknown>>,
  deed?: Deed,
): Task {
  const task = {
    skill,
    attribute: readAttribute(
      given.attribute ?? (usualAttribute(hero, skill, deed) || refuse("MC.Refused.noAttribute")),
    ),
    difficulty: readOnScale(given.difficulty, DIFFICULTY),
    situations: listOf(given.situations ?? []).map(tidy),
    ...recordOf(["bonus", "penalty", "harder", "favor"], (key) =>
      readWholeOr(0, given[key], phrase(`MC.Roll.${key}`), COUNTS),
    ),
    ...recordOf(["edge", "nullified", "luck"], (key) => readFlag(given[key], key)),
  };
  const known = modifiersFor(hero, skill, deed).map(({ key }) => key);
  const stray = task.situations.find((key) => !known.includes(key));
  if (stray !== undefined) refuse("KERNEL.Refused.option", { text: stray, names: known.join(", ") });
  if (task.favor || (deed?.defense && task.difficulty !== null)) requireGM(game.user);
  return task;
}

/** A situational nullifier is the GM's to apply, from the card. */
export function rowFor(target: Hero, { defense, skill }: Pick<RollData, "defense" | "skill">): Row {
  const nullifies = target
    .itemsOf(Trait)
    .some(({ modifiers }) =>
      modifiers.some((row) => row.kind === "nullifies" && !row.situational && (!row.skill || row.skill === skill)),
    );
  return {
    who: actorRef(target.parent),
    applied: false,
    defense: defense ? target.defenses[defense].total : null,
    armor: target.armor.total,
    nullifies,
    waived: false,
    avoided: false,
  };
}

/** A spell is paid for, pass or fail. On a scratch transaction this is the dialog's preview. */
export function payFor(transaction: Transaction, hero: Hero, { luck }: Task, deed?: Deed): void {
  requireOwner(hero.parent, transaction.user);
  if (deed) transaction.relyOnItem(deed);
  if (luck) transaction.apply(hero, (state) => spendLuck(state, "edge"));
  if (deed instanceof Spell) changeCount(transaction, hero, -deed.cost, "spellPool.value");
  if (deed) transaction.apply(hero, (state) => spendAction(state));
}

export async function throwTask(
  hero: Hero,
  task: Task,
  plan: Plan,
  audience: Audience,
  deed?: Deed,
): Promise<{ roll: MagitechRoll; data: RollData }> {
  const { edge, mastery, shift, shortfall, reasons } = plan;
  const { damage = null, defense = "", effects = [] } = deed ?? {};
  const { skill, favor, difficulty } = task;
  const { roll, faces } = await throwPool(plan, difficulty === null ? null : shifted(difficulty, shift), audience);
  const data = {
    who: actorRef(hero.parent),
    title: deed?.name ?? taskTitle(task),
    faces,
    edge,
    mastery,
    shift,
    shortfall,
    reasons,
    damage,
    defense,
    effects,
    skill,
    favor,
    difficulty,
    rows: [],
  };
  return { roll, data };
}

const postRoll = defineRoll(
  "magitech.roll",
  (transaction, task: Task, deed: Deed | undefined, targets: Hero[], thrown: RollData, roll: Roll) => {
    payFor(transaction, heroAt(thrown.who), task, deed);
    const data = { ...thrown, rows: targets.map((target) => rowFor(target, thrown)) };
    return {
      type: data.damage !== null || data.defense ? "magitechAttack" : "magitechCheck",
      data,
      speaker: data.who,
      rolls: [roll],
    };
  },
);

async function perform(
  hero: Hero,
  task: Task,
  deed?: Deed,
  targets: Hero[] = [],
): Promise<{ roll: MagitechRoll; card: ChatMessage }> {
  // What cannot be paid for is refused before any die is rolled.
  payFor(new Transaction(), hero, task, deed);
  const { roll, data } = await throwTask(hero, task, planTask(hero, task, deed), audienceFor(), deed);
  const card = await postRoll(task, deed, targets, data, roll);
  // A skill remembers the attribute that it was last paired with, which is no part of what undo takes back.
  if (task.skill && !deed?.attribute && hero.skills[task.skill]?.attribute !== task.attribute)
    await update(hero.parent, { [`system.skills.${task.skill}.attribute`]: task.attribute });
  return { roll, card };
}

export const check = action("magitechCheck", async (actor: unknown, options: unknown) => {
  const given = readOptions(options, ["skill", ...TASK_OPTIONS]);
  const { roll, card } = await perform(heroOf(actor), readTask(heroOf(actor), readSkill(given.skill), given));
  return withCard(roll, card);
});

/** Attacks with a weapon, casts a spell, or uses an ability. */
export const use = action("magitechUse", async (item: unknown, options?: unknown) => {
  const deed = modelOf(Deed, item, phrase("MC.Wanted.deed"));
  const given = readOptions(options, ["targets", ...TASK_OPTIONS]);
  const targets = given.targets === undefined ? targeted(Hero) : distinct(listOf(given.targets).map(heroOf));
  return (await perform(ownerOf(deed), readTask(ownerOf(deed), deed.skill, given, deed), deed, targets)).card;
});

export const rollInitiative = (combatants: Combatant[]): Promise<void> =>
  rollInitiatives(
    combatants,
    phrase("MC.Field.initiative.value"),
    (actor) => `1d6 + ${heroOf(actor).attributes.agility.total} + ${heroOf(actor).initiative.total}`,
  );
