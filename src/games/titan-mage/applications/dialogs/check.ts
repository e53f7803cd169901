import { askThen, type Form, ROLL } from "../../../../kernel/applications/index.ts";
import { companionsOf } from "../../../../kernel/canvas/index.ts";
import type { Asked, CheckSource, InlineLink } from "../../../../kernel/config/index.ts";
import { current, plainAsKnown } from "../../../../kernel/data/index.ts";
import { askTogether } from "../../../../kernel/dialogs/index.ts";
import { takeDifficulty } from "../../../../kernel/dice/index.ts";
import { keyOfName } from "../../../../kernel/engine/index.ts";
import { rollOrRequest } from "../../../../kernel/features/party/index.ts";
import { rollTogether } from "../../../../kernel/roll-requests/index.ts";
import { i18nText } from "../../../../kernel/rules/index.ts";
import { failRequestedCheck, worldOf } from "../../../../kernel/table/index.ts";
import { localizedChoices, localizeText } from "../../../../kernel/utils/index.ts";
import { check, MODIFIER_RANGE, readStat, rollCheckFor } from "../../actions/check.ts";
import { creatureOf, TitanActorModel } from "../../data/actor/creature.ts";
import { PotionModel, TradeSkillModel, WeaponModel } from "../../data/item/items.ts";
import { chartOf, DIFFICULTY, verdictOf } from "../../dice/rolls.ts";
import { DIFFICULTIES, type Stat, statName, STATS } from "../../rules/character.ts";
import { type Check, payForCheck, planCheck } from "../../rules/check.ts";
import { identifyingCheck } from "../../rules/identifying.ts";

const askedFor = (asked: Check): Asked<Check> => ({
  title: statName(asked.stat),
  difficulty: verdictOf(0, asked.difficulty).detail,
  check: asked,
});

function askSettings(form: Form, stat: Stat, difficulty: number | null): Check {
  return {
    stat: form.select("stat", i18nText("TI.Check.stat"), localizedChoices(STATS, "TI.Stat"), stat),
    modifier: form.integer("modifier", i18nText("TI.Check.modifier"), MODIFIER_RANGE),
    difficulty: form.onScale(DIFFICULTY, difficulty),
  };
}

export function askForCheck(
  creature: TitanActorModel,
  stat: Stat,
  skip: boolean,
  difficulty: number | null = skip ? null : DIFFICULTIES.tough,
): Promise<void> {
  const others = companionsOf(TitanActorModel, creature);
  return askThen(
    { ...ROLL, title: i18nText("TI.Check.title", { name: creature.parent.name }), skip, width: 480 },
    (form) => {
      const asked = askSettings(form, stat, difficulty);
      const together = askTogether(form, others);
      const { formula, reasons } = planCheck(plainAsKnown(current(creature)), asked);
      for (const { name, amount } of reasons) form.note(name, localizeText(amount));
      form.chart = chartOf(formula, asked.difficulty);
      return () =>
        together
          ? rollTogether(
              [creature, ...others].map(({ parent }) => parent),
              askedFor(asked),
            )
          : check(creature, asked);
    },
  );
}

export const checks: CheckSource = {
  choose: (form) => askedFor(askSettings(form, "presence", DIFFICULTIES.tough)),
  pay(transaction, actor) {
    const world = worldOf(transaction, creatureOf(actor));
    payForCheck(world, world.creature(creatureOf(actor)));
  },
  fail: failRequestedCheck,
  identifying: {
    scale: DIFFICULTY,
    usual: DIFFICULTIES.tough,
    checkFor(holder, item, difficulty) {
      const trades = holder.itemsOf(TradeSkillModel).map(({ parent }) => keyOfName(parent));
      const kind = item instanceof PotionModel ? "potion" : item instanceof WeaponModel ? "weapon" : "other";
      return askedFor(identifyingCheck(trades, kind, difficulty));
    },
  },
  async roll(actor, asked: Check, audience) {
    const { roll } = await rollCheckFor(creatureOf(actor), asked, audience);
    const shortfall = (asked.difficulty ?? -Infinity) - (roll.total ?? 0);
    return {
      roll,
      failedBy: shortfall > 0 ? shortfall : undefined,
      result: { ...verdictOf(roll.total ?? 0, asked.difficulty), total: String(roll.total), detail: roll.formula },
    };
  },
};

export function checkLink(words: string[]): InlineLink {
  const [rest, difficulty] = takeDifficulty(words, DIFFICULTY);
  const stat = readStat(rest.join(" "));
  return {
    text: difficulty === null ? statName(stat) : i18nText("KERNEL.against", { title: statName(stat), difficulty }),
    icon: "dice-d20",
    follow: (skip) =>
      rollOrRequest(TitanActorModel, askedFor({ stat, difficulty, modifier: 0 }), (creature) =>
        askForCheck(creature, stat, skip, difficulty),
      ),
  };
}
