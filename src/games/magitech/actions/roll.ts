import type { Aim } from "../../../kernel/canvas/index.ts";
import { type Target, targetRef } from "../../../kernel/data/index.ts";
import { i18nText, isBlank, LIMITS, readChoice, refuse } from "../../../kernel/rules/index.ts";
import {
  effectToShakeOff,
  inflictedBy,
  noteAttempt,
  rollInitiatives,
  settleAttempt,
  shakeOffTitle,
  spendCharge,
  summon,
} from "../../../kernel/table/index.ts";
import {
  action,
  changeCount,
  defineAction,
  defineRoll,
  postCard,
  Transaction,
  withCard,
} from "../../../kernel/transactions/index.ts";
import {
  actorRef,
  type Audience,
  audienceFor,
  localizedChoices,
  localizeText,
  requireGM,
  requireOwner,
  update,
} from "../../../kernel/utils/index.ts";
import { creatureAt, creatureOf, type MagitechActorModel, ownerOf } from "../data/actor.ts";
import type { MagitechEffectModel } from "../data/effect.ts";
import { type RollableModel, SpellModel, TraitModel } from "../data/item.ts";
import type { RollData, Row } from "../data/message.ts";
import {
  type MagitechRoll,
  modifiersFor,
  outcomeOf,
  PLAIN_TASK,
  type Plan,
  planTask,
  rollPool,
  type Task,
  taskTitle,
} from "../dice/pool-roll.ts";
import { type Attribute, ATTRIBUTES, SKILLS, spendAction, spendLuck } from "../rules/character.ts";
import { shifted } from "../rules/pool.ts";

export const COUNTS = { min: 0, max: LIMITS.stat };

export const readAttribute = (raw: unknown): Attribute =>
  readChoice(raw, i18nText("MC.Item.FIELDS.attribute.label"), localizedChoices(ATTRIBUTES, "MC.Attribute"));

export const readSkill = (raw: unknown): string =>
  isBlank(raw) ? "" : readChoice(raw, i18nText("MC.Item.FIELDS.skill.label"), localizedChoices(SKILLS, "MC.Skill"));

export const usualAttribute = (creature: MagitechActorModel, skill: string, rollable?: RollableModel): Attribute | "" =>
  rollable?.attribute || (creature.skills[skill]?.attribute ?? "");

/** What the roller chooses. With no attribute, it is the usual one for the skill. */
export type TaskOptions = Omit<Task, "skill" | "attribute"> & { attribute: Attribute | undefined };

function taskOf(creature: MagitechActorModel, skill: string, options: TaskOptions, rollable?: RollableModel): Task {
  const attribute =
    options.attribute ?? (usualAttribute(creature, skill, rollable) || refuse("MC.Refused.noAttribute"));
  const known = modifiersFor(creature, skill, rollable).map(({ key }) => key);
  const stray = options.situations.find((key) => !known.includes(key));
  if (stray !== undefined) refuse("KERNEL.Refused.option", { text: stray, names: known.join(", ") });
  if (options.favor || (rollable?.defense && options.difficulty !== null)) requireGM(game.user);
  return { ...options, skill, attribute };
}

/** A situational nullifier is the GM's to apply, from the card. */
export function rowFor(
  target: Target<MagitechActorModel>,
  { defense, skill }: Pick<RollData, "defense" | "skill">,
): Row {
  const rows = [
    ...target.model.itemsOf(TraitModel).flatMap(({ modifiers }) => modifiers),
    ...target.model.liveEffects.flatMap(({ rollModifiers }) => rollModifiers),
  ];
  const nullifies = rows.some(
    (row) => row.kind === "nullifies" && !row.situational && (!row.skill || row.skill === skill),
  );
  return {
    who: targetRef(target),
    applied: false,
    defense: defense ? target.model.defenses[defense].total : null,
    armor: target.model.armor.total,
    nullifies,
    waived: false,
    avoided: false,
  };
}

/** A spell is paid for, pass or fail. On a scratch transaction this is the dialog's preview. */
export function payFor(
  transaction: Transaction,
  creature: MagitechActorModel,
  { luck }: Task,
  rollable?: RollableModel,
): void {
  requireOwner(creature.parent, transaction.user);
  if (rollable) transaction.relyOnItem(rollable);
  if (rollable) spendCharge(transaction, creature, rollable);
  if (luck) transaction.apply(creature, (state) => spendLuck(state, "edge"));
  if (rollable instanceof SpellModel) changeCount(transaction, creature, -rollable.cost, "spellPool.value");
  if (rollable) transaction.apply(creature, (state) => spendAction(state));
}

export async function rollTask(
  creature: MagitechActorModel,
  task: Task,
  plan: Plan,
  audience: Audience,
  rollable?: RollableModel,
): Promise<{ roll: MagitechRoll; data: RollData }> {
  const { edge, mastery, shift, shortfall, reasons } = plan;
  const { damage = null, defense = "", effects = [] } = rollable ?? {};
  const { skill, favor, difficulty } = task;
  const { roll, faces } = await rollPool(plan, difficulty === null ? null : shifted(difficulty, shift), audience);
  const data = {
    who: actorRef(creature.parent),
    title: rollable?.name ?? taskTitle(task),
    img: rollable?.parent.img ?? undefined,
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
    inflicts: await inflictedBy(rollable?.inflicts ?? []),
    summons: rollable?.summons || undefined,
  };
  return { roll, data };
}

/** What follows from a roll's own result. Luck can change that result, so this is ruled again after it. */
export async function resolveRoll(transaction: Transaction, data: RollData): Promise<void> {
  const { who, shakesOff, summons, title, img } = data;
  if (!shakesOff && !summons) return;
  transaction.closeRecord({ isCost: true });
  const passed = outcomeOf(data)?.passed ?? true;
  if (shakesOff) settleAttempt(transaction, creatureAt(who), shakesOff, passed);
  if (summons && passed)
    await summon(transaction, creatureAt(who), summons, {
      name: localizeText(title),
      img,
      duration: { value: 1, unit: "fight" },
    });
}

export const cardTypeOf = ({ damage, defense, inflicts }: RollData): string =>
  damage !== null || defense || inflicts?.length ? "magitechAttack" : "magitechCheck";

const postRoll = defineRoll(
  "magitech.roll",
  async (
    transaction,
    task: Task,
    rollable: RollableModel | undefined,
    targets: Target<MagitechActorModel>[],
    thrown: RollData,
    roll: Roll,
  ) => {
    payFor(transaction, creatureAt(thrown.who), task, rollable);
    if (thrown.shakesOff) noteAttempt(transaction, creatureAt(thrown.who), thrown.shakesOff);
    const data = { ...thrown, rows: targets.map((target) => rowFor(target, thrown)) };
    await resolveRoll(transaction, data);
    return { type: cardTypeOf(data), data, speaker: data.who, rolls: [roll] };
  },
);

async function perform(
  creature: MagitechActorModel,
  task: Task,
  rollable?: RollableModel,
  { targets, area }: Aim<MagitechActorModel> = { targets: [] },
): Promise<{ roll: MagitechRoll; card: ChatMessage }> {
  // What cannot be paid for is refused before any die is rolled.
  payFor(new Transaction(), creature, task, rollable);
  const { roll, data } = await rollTask(creature, task, planTask(creature, task, rollable), audienceFor(), rollable);
  const card = await postRoll(task, rollable, targets, { ...data, area }, roll);
  // A skill remembers the attribute that it was last paired with, which is no part of what undo takes back.
  if (task.skill && !rollable?.attribute && creature.skills[task.skill]?.attribute !== task.attribute)
    await update(creature.parent, { [`system.skills.${task.skill}.attribute`]: task.attribute });
  return { roll, card };
}

export const check = action(
  "magitechCheck",
  async (creature: MagitechActorModel, options: TaskOptions & { skill: string }) => {
    const { roll, card } = await perform(creature, taskOf(creature, options.skill, options));
    return withCard(roll, card);
  },
);

/** Attacks with a weapon, casts a spell, or uses an ability. */
export const use = action(
  "magitechUse",
  async (item: RollableModel, { targets, area, ...options }: TaskOptions & Aim<MagitechActorModel>) => {
    if (!item.parent.actor) return useAlone(item, { targets, area }, options);
    const user = ownerOf(item);
    return (await perform(user, taskOf(user, item.skill, options, item), item, { targets, area })).card;
  },
);

export const rollInitiative = (combatants: Combatant[]): Promise<void> =>
  rollInitiatives(
    combatants,
    i18nText("MC.Actor.FIELDS.initiative.value.label"),
    (actor) => `1d6 + ${creatureOf(actor).attributes.agility.total} + ${creatureOf(actor).initiative.total}`,
  );

/** Spends actions on something that the system does not roll, or takes them back. */
export const markActions = defineAction(
  "magitech.markActions",
  (transaction, creature: MagitechActorModel, count: number) =>
    transaction.apply(creature, (state) => spendAction(state, count)),
);

export const shakeOff = action("magitechShakeOff", async (effect: MagitechEffectModel) => {
  const creature = ownerOf(effect);
  effectToShakeOff(creature, effect.id);
  const task = {
    ...PLAIN_TASK,
    attribute: readAttribute(effect.check.attribute),
    skill: "",
    difficulty: effect.check.difficulty,
  };
  const { roll, data } = await rollTask(creature, task, planTask(creature, task), audienceFor());
  return withCard(
    roll,
    await postRoll(task, undefined, [], { ...data, title: shakeOffTitle(effect), shakesOff: effect.id }, roll),
  );
});

/** A GM uses an item that nobody holds. Its pool is the bonus dice alone. */
export async function useAlone(
  item: RollableModel,
  { targets, area }: Aim<MagitechActorModel>,
  { bonus, difficulty }: Pick<Task, "bonus" | "difficulty">,
): Promise<ChatMessage> {
  requireGM(game.user);
  const { name, damage, defense, effects, skill } = item;
  const pool = { edge: false, mastery: false };
  const { roll, faces } = await rollPool({ ...pool, size: bonus }, difficulty, audienceFor());
  const data: RollData = {
    ...{ ...pool, faces, damage, defense, effects, skill, difficulty, area },
    ...{
      who: { uuid: "", name },
      title: name,
      img: item.parent.img ?? undefined,
      reasons: [],
      favor: 0,
      shortfall: 0,
      shift: 0,
    },
    rows: targets.map((target) => rowFor(target, item)),
    inflicts: await inflictedBy(item.inflicts),
  };
  return postCard({ type: cardTypeOf(data), data, rolls: [roll] });
}
