import type { Aim } from "../../../kernel/canvas/index.ts";
import {
  type ItemModel,
  meansCalled,
  meansOf,
  modelOf,
  plain,
  rechargeOf,
  type Target,
} from "../../../kernel/data/index.ts";
import { effectToShakeOff } from "../../../kernel/engine/index.ts";
import { type Audience, i18nText, isBlank, LIMITS, readChoice, refuse } from "../../../kernel/rules/index.ts";
import { rollInitiatives, TableUses, throwDice } from "../../../kernel/table/index.ts";
import {
  action,
  defineAction,
  type GameRules,
  type GrantedAttack,
  withCard,
} from "../../../kernel/transactions/index.ts";
import { localizedChoices, requireGM, update } from "../../../kernel/utils/index.ts";
import { creatureOf, MagitechActorModel, ownerOf } from "../data/actor.ts";
import type { MagitechEffectModel } from "../data/effect.ts";
import { RollableModel, SpellModel, unarmedWeapon, WeaponModel } from "../data/item.ts";
import { exceptions } from "../data/settings.ts";
import { MagitechRoll } from "../dice/pool-roll.ts";
import { type Attribute, ATTRIBUTES, SKILLS, spendAction } from "../rules/character.ts";
import { initiativeFormula, situationKeys } from "../rules/creature.ts";
import { creatureRules } from "../rules/engine.ts";
import type { MagitechMeans } from "../rules/means.ts";
import { isAimed, type RollData } from "../rules/outcome.ts";
import { PLAIN_TASK, type Task } from "../rules/task.ts";
import { type MagitechUse, rollCard, steps } from "../rules/use-steps.ts";
import { pools } from "./health.ts";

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
  // One whose conditions fail just now may still be named, and adds nothing.
  const known = situationKeys(plain(creature), skill, rollable?.ruleSources());
  const stray = options.situations.find((key) => !known.includes(key));
  if (stray !== undefined) refuse("KERNEL.Refused.option", { text: stray, names: known.join(", ") });
  if (options.favor || (rollable?.defense && options.difficulty !== null)) requireGM(game.user);
  return { ...options, skill, attribute };
}

/** An actor stands for a plain check of theirs. */
export function meansFrom(source: ItemModel | MagitechActorModel): MagitechMeans {
  const table = exceptions.get();
  const blank = { damage: null, defense: "" as const, effects: [], cost: 0, summons: "", isItem: false, table };
  if (source instanceof MagitechActorModel) return { ...meansCalled(""), title: undefined, ...blank };
  const item = modelOf(RollableModel, source, i18nText("MC.Wanted.usable"));
  const { damage, defense, effects, summons, inflicts } = item;
  return {
    ...meansOf(item, inflicts),
    damage,
    defense,
    effects,
    summons,
    cost: item instanceof SpellModel ? item.cost : 0,
    isItem: true,
    using: item.using,
    table,
  };
}

/** Rolls a plain check for its card, and posts nothing. */
export async function rollTask(
  creature: MagitechActorModel,
  choices: Task,
  audience: Audience,
): Promise<{ roll: Roll; data: RollData }> {
  const use = { user: plain(creature), means: meansFrom(creature), choices, targets: [], hasArea: false, casting: "" };
  const [rolled, [roll]] = await throwDice(gameRules, audience, (dice) => steps.roll(dice, use));
  return { roll: roll as Roll, data: rollCard({ ...use, rolled }) };
}

export const gameRules: GameRules<MagitechActorModel> = {
  engine: creatureRules,
  rolls: { pool: MagitechRoll },
  pools,
  attack: attackAsGranted,
};

export const uses = new TableUses<MagitechUse, MagitechActorModel>({
  name: "magitech.use",
  kind: MagitechActorModel,
  rules: gameRules,
  steps,
  meansOf: meansFrom,
  cardType: (data) => (isAimed(data) ? "magitechAttack" : "magitechCheck"),
  isTrap: () => false,
});

/** With the weapon that has the rule, or else the first that is ready. Nobody is asked, so an unpaired skill goes with Agility. */
function attackAsGranted(
  attacker: MagitechActorModel,
  item: string,
  target: Target<MagitechActorModel>,
  granted: GrantedAttack,
): Promise<unknown> {
  const weapons = attacker.itemsOf(WeaponModel).filter((one) => !rechargeOf(one)?.wait);
  const weapon = weapons.find(({ id }) => id === item) ?? weapons[0] ?? unarmedWeapon(attacker.parent);
  const { skill } = weapon;
  const attribute = usualAttribute(attacker, skill, weapon) || "agility";
  const choices = { ...PLAIN_TASK, skill, attribute, difficulty: null };
  return uses.use({ sources: [weapon], choices, targets: [target], granted });
}

async function perform(
  creature: MagitechActorModel,
  task: MagitechUse["choices"],
  rollable?: RollableModel,
  aim: Aim<MagitechActorModel> & { settle?: boolean | undefined } = { targets: [], settle: false },
): Promise<{ roll: MagitechRoll; card: ChatMessage }> {
  const { card, rolls } = await uses.use({ sources: [rollable ?? creature], choices: task, ...aim });
  const roll = rolls[0] as MagitechRoll;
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
  async (
    item: RollableModel,
    { targets, area, settle, ...options }: TaskOptions & Aim<MagitechActorModel> & { settle?: boolean },
  ) => {
    // Nobody's attribute counts for an item that nobody holds.
    const alone = { ...options, skill: item.skill, attribute: ATTRIBUTES[0] };
    if (!item.parent.actor) return (await uses.use({ sources: [item], choices: alone, targets, area, settle })).card;
    const user = ownerOf(item);
    return (await perform(user, taskOf(user, item.skill, options, item), item, { targets, area, settle })).card;
  },
);

export const rollInitiative = (combatants: Combatant[]): Promise<void> =>
  rollInitiatives(combatants, i18nText("MC.Actor.FIELDS.initiative.value.label"), (actor) =>
    initiativeFormula(plain(creatureOf(actor))),
  );

/** Spends actions on something that the system does not roll, or takes them back. */
export const markActions = defineAction(
  "magitech.markActions",
  (transaction, creature: MagitechActorModel, count: number) =>
    transaction.apply(creature, (state) => spendAction(state, count)),
);

export const shakeOff = action("magitechShakeOff", async (effect: MagitechEffectModel) => {
  const creature = ownerOf(effect);
  effectToShakeOff(creature.state(), effect.id);
  const task = {
    ...PLAIN_TASK,
    attribute: readAttribute(effect.check.attribute),
    skill: "",
    difficulty: effect.check.difficulty,
  };
  const { roll, card } = await perform(creature, { ...task, shakesOff: effect.id });
  return withCard(roll, card);
});
