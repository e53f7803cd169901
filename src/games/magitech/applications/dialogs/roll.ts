import { askThen, ROLL } from "../../../../kernel/applications/index.ts";
import { companionsOf, userTargets } from "../../../../kernel/canvas/index.ts";
import { areaOf, current } from "../../../../kernel/data/index.ts";
import {
  Aiming,
  askTogether,
  askWhichOf,
  knownTargets,
  previewItem,
  previewOf,
  showDistances,
} from "../../../../kernel/dialogs/index.ts";
import { trapTargets } from "../../../../kernel/features/party/index.ts";
import { rollTogether } from "../../../../kernel/roll-requests/index.ts";
import { i18nText } from "../../../../kernel/rules/index.ts";
import { check, COUNTS, payFor, use, useAlone } from "../../actions/roll.ts";
import { MagitechActorModel } from "../../data/actor.ts";
import type { RollableModel } from "../../data/item.ts";
import { DIFFICULTY } from "../../dice/pool-roll.ts";
import { DIFFICULTIES } from "../../rules/pool.ts";
import { askedFor, askModifiers, askPair, type RollDefaults, showOdds } from "./task.ts";

/** The pool that an item with no user starts from. The number is our ruling. */
const TRAP_DICE = 5;

/** A skill with no attribute yet always asks. */
export function askToRoll(roller: MagitechActorModel, defaults: RollDefaults, skip: boolean): Promise<void> {
  const { rollable, difficulty = skip || rollable?.defense ? null : DIFFICULTIES.moderate } = defaults;

  const aiming = new Aiming(MagitechActorModel);
  const others = rollable ? [] : companionsOf(MagitechActorModel, roller);
  return askThen(
    {
      ...ROLL,
      title: rollable?.name ?? roller.parent.name,
      skip: skip && Boolean(defaults.attribute),
      width: 500,
      template: "magitech/dialogs/roll",
    },
    (form) => {
      const creature = current(roller);
      const inArea = rollable && aiming.ask(form, rollable);
      const targets = inArea ? knownTargets(inArea.targets) : rollable ? userTargets(MagitechActorModel) : [];
      const pair = askPair(form, defaults, creature);
      const against = rollable?.defense && !game.user.isGM ? null : form.onScale(DIFFICULTY, difficulty);
      const together = askTogether(form, others);
      const task = {
        ...pair,
        difficulty: against,
        ...form.section("modifiers", () => askModifiers(form, creature, pair.skill, rollable, !together)),
      };
      showOdds(form, creature, task, rollable, targets);
      if (rollable && !inArea) showDistances(form, creature, areaOf(rollable) ? null : rollable.range, targets);
      if (rollable) previewItem(form, rollable);
      previewOf(form, (transaction) => payFor(transaction, creature, task, rollable));
      const { skill, ...options } = task;
      if (together)
        return () =>
          rollTogether(
            [creature, ...others].map(({ parent }) => parent),
            askedFor(task),
          );
      return () =>
        rollable ? use(rollable, { ...options, targets, ...inArea }) : check(creature, { ...options, skill });
    },
  );
}

/** A GM springs an item that nobody holds. */
export function askToUseAlone(item: RollableModel, skip: boolean): Promise<void> {
  const aiming = new Aiming(MagitechActorModel);
  return askThen({ ...ROLL, title: item.name, skip }, (form) => {
    const bonus = form.integer("bonus", i18nText("MC.Sheet.dice"), COUNTS, TRAP_DICE);
    const difficulty = form.onScale(DIFFICULTY, item.defense ? null : DIFFICULTIES.simple);
    const aim = aiming.ask(form, item) ?? { targets: askWhichOf(form, trapTargets(MagitechActorModel)) };
    previewItem(form, item);
    return () => useAlone(item, aim, { bonus, difficulty });
  });
}
