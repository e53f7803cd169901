import {
  type Asked,
  type CheckSource,
  rollOrRequest,
  rollTogether,
} from "../../../kernel/features/roll-request/roll-request.ts";
import type { InlineLink } from "../../../kernel/games.ts";
import { named, say } from "../../../kernel/language.ts";
import { current } from "../../../kernel/models/model.ts";
import { takeDifficulty } from "../../../kernel/rolls/scale.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askThen, ROLL } from "../../../kernel/sheets/prompt.ts";
import { askTogether } from "../../../kernel/sheets/targets.ts";
import { companionsOf } from "../../../kernel/table/selection.ts";
import { check, MODIFIER_RANGE, payForCheck, readStat } from "../actions/check.ts";
import { Adventurer, adventurerOf } from "../models/adventurer.ts";
import { chartOf, type Check, checkBoons, DIFFICULTY, planCheck, throwCheck, verdictOf } from "../rolls/rolls.ts";
import { DIFFICULTIES, type Stat, statName, STATS } from "../rules/character.ts";

const askedFor = (asked: Check): Asked<Check> => ({
  title: statName(asked.stat),
  difficulty: verdictOf(0, asked.difficulty).detail,
  check: asked,
});

function askSettings(form: Form, stat: Stat, difficulty: number | null): Check {
  return {
    stat: form.select("stat", phrase("TI.Check.stat"), named(STATS, "TI.Stat"), stat),
    modifier: form.whole("modifier", phrase("TI.Check.modifier"), MODIFIER_RANGE),
    difficulty: form.onScale(DIFFICULTY, difficulty),
  };
}

export function askForCheck(
  adventurer: Adventurer,
  stat: Stat,
  skip: boolean,
  difficulty: number | null = skip ? null : DIFFICULTIES.tough,
): Promise<void> {
  const others = companionsOf(Adventurer, adventurer);
  return askThen(
    { ...ROLL, title: phrase("TI.Check.title", { name: adventurer.parent.name }), skip, width: 480 },
    (form) => {
      const asked = askSettings(form, stat, difficulty);
      const together = askTogether(form, others);
      const { formula, reasons } = planCheck(current(adventurer), asked, checkBoons(current(adventurer)));
      for (const { name, amount } of reasons) form.note(name, say(amount));
      form.chart = chartOf(formula, asked.difficulty);
      return () =>
        together
          ? rollTogether(
              [adventurer, ...others].map(({ parent }) => parent),
              askedFor(asked),
            )
          : check(adventurer.parent, asked);
    },
  );
}

export const checks: CheckSource = {
  choose: (form) => askedFor(askSettings(form, "presence", DIFFICULTIES.tough)),
  pay: (transaction, actor) => payForCheck(transaction, adventurerOf(actor)),
  async roll(actor, asked: Check, audience) {
    const adventurer = adventurerOf(actor);
    const roll = await throwCheck(
      planCheck(adventurer, asked, checkBoons(adventurer)).formula,
      asked.difficulty,
      audience,
    );

    return {
      roll,
      result: { ...verdictOf(roll.total ?? 0, asked.difficulty), total: String(roll.total), detail: roll.formula },
    };
  },
};

export function checkLink(words: string[]): InlineLink {
  const [rest, difficulty] = takeDifficulty(words, DIFFICULTY);
  const stat = readStat(rest.join(" "));
  return {
    text: difficulty === null ? statName(stat) : phrase("KERNEL.against", { title: statName(stat), difficulty }),
    icon: "dice-d20",
    follow: (skip) =>
      rollOrRequest(Adventurer, askedFor({ stat, difficulty, modifier: 0 }), (adventurer) =>
        askForCheck(adventurer, stat, skip, difficulty),
      ),
  };
}
