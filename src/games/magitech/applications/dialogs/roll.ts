import { askThen, ROLL } from "../../../../kernel/applications/index.ts";
import { companionsOf, userTargets } from "../../../../kernel/canvas/index.ts";
import { areaOf, current } from "../../../../kernel/data/index.ts";
import {
  Aiming,
  askTogether,
  knownTargets,
  previewItem,
  previewOf,
  showDistances,
  warnOfStrayTargets,
} from "../../../../kernel/dialogs/index.ts";
import { askToSpring } from "../../../../kernel/features/party/index.ts";
import { rollTogether } from "../../../../kernel/roll-requests/index.ts";
import { i18nText } from "../../../../kernel/rules/index.ts";
import { check, COUNTS, use, uses } from "../../actions/roll.ts";
import { MagitechActorModel } from "../../data/actor.ts";
import { type RollableModel, WeaponModel } from "../../data/item.ts";
import { DIFFICULTY } from "../../dice/pool-roll.ts";
import { DIFFICULTIES } from "../../rules/pool.ts";
import { PLAIN_TASK } from "../../rules/task.ts";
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
      if (rollable?.defense && !inArea)
        warnOfStrayTargets(
          form,
          creature,
          targets,
          rollable instanceof WeaponModel && !areaOf(rollable) ? 1 : undefined,
        );
      previewOf(
        form,
        (transaction) => void uses.prepare(transaction, { sources: [rollable ?? creature], choices: task, targets }),
      );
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

export const askToSpringTrap = (item: RollableModel, skip: boolean): Promise<void> =>
  askToSpring(MagitechActorModel, item, skip, (form) => {
    const bonus = form.integer("bonus", i18nText("MC.Modifier.Kind.dice"), COUNTS, TRAP_DICE);
    const difficulty = form.onScale(DIFFICULTY, item.defense ? null : DIFFICULTIES.simple);
    return (aim) => use(item, { ...PLAIN_TASK, attribute: undefined, bonus, difficulty, ...aim });
  });
