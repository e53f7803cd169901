import { button, type Button, type CardKind, type Press } from "../../../kernel/chat/card-kind.ts";
import { previewOf } from "../../../kernel/chat/preview.ts";
import { applyRows, openRows, removeButton, targetsOfRows, withRows } from "../../../kernel/chat/rows.ts";
import { labelled } from "../../../kernel/language.ts";
import { readWhole } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { labelsOf } from "../../../kernel/rules/spec.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { isOneOf } from "../../../kernel/rules/values.ts";
import { prompt } from "../../../kernel/sheets/prompt.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import { beingAt } from "../actions/apply-rule.ts";
import { applyRow, blowOf, impactOf } from "../actions/impact.ts";
import { type Row, StrikeCardModel, type StrikeData } from "../data/message.ts";
import { InjuryModel } from "../models/traits.ts";
import { RESULTS } from "../rules/attack.ts";
import { takeDamage } from "../rules/damage.ts";
import { answerButtons, remainingAnswers } from "./strike-answers.ts";
import { blowButtons } from "./strike-blows.ts";
import { strikeView } from "./strike-view.ts";

const ADJUSTMENT = { min: -LIMITS.pool, max: LIMITS.pool };

function hasEffect(strike: StrikeData, row: Row): boolean {
  const { damage, healing, ailment } = blowOf(strike, row);
  return Boolean(damage ?? healing ?? ailment ?? strike.boon ?? strike.cures) && impactOf(strike, row, undefined).lands;
}

const landed = (press: Press<StrikeData>): [number, Row][] => openRows(press, (row) => hasEffect(press.data, row));

function askWhichInjury(row: Row, skip: boolean): Promise<string | null> {
  const injuries = beingAt(row.who).itemsOf(InjuryModel);
  if (injuries.length < 2) return Promise.resolve("");
  const question = { title: row.who, icon: "notes-medical", confirm: phrase("KERNEL.Card.apply"), skip };
  return prompt(
    question,
    (form) => form.pick("injury", phrase("TM.ItemField.cures"), injuries, ({ name }) => name, "").id,
  );
}

const apply = button<StrikeData, Record<number, { answers: Row["answers"]; injury: string }>>({
  isForTargets: true,
  check: (press) => void landed(press),
  async ask(press, skipDialog) {
    const rows: { index: number; row: Row; injury: string }[] = [];
    for (const [index, row] of landed(press)) {
      const injury = press.data.cures ? await askWhichInjury(row, skipDialog) : "";
      if (injury === null) return null;
      rows.push({ index, row, injury });
    }
    return Object.fromEntries(
      await Promise.all(
        rows.map(
          async ({ index, row, injury }) =>
            [index, { answers: await remainingAnswers(press.data, row), injury }] as const,
        ),
      ),
    );
  },
  run(transaction, press, given) {
    const rows = landed(press).filter(([index]) => given[index]);
    const data = withRows(
      press.data,
      rows.map(([index, row]) => [index, { answers: { ...given[index]?.answers, ...row.answers } }]),
    );
    const rollers = rows.filter(([index]) => Object.keys(given[index]?.answers ?? {}).length);
    transaction.markRolled(...rollers.map(([, { who }]) => who));
    return applyRows(
      transaction,
      data,
      rows.map(([index]) => index),
      (row, index) => applyRow(transaction, data, row, given[index]?.injury),
    );
  },
});

const measurable = (press: Press<StrikeData>): [number, Row][] =>
  openRows(
    press,
    (row) => Boolean(blowOf(press.data, row).damage ?? blowOf(press.data, row).healing) && hasEffect(press.data, row),
  );

/** Pressing it again puts the amount back. */
const scaleButton = (scale: number): Button<StrikeData> => ({
  check: (press) => void measurable(press),
  run: (_transaction, press) =>
    withRows(
      press.data,
      measurable(press).map(([index, row]) => [index, { scale: row.scale === scale ? 1 : scale }]),
    ),
});

/** Only the GM turns a miss into a hit, or a hit into a miss. */
const adjust = button<StrikeData, Pick<Row, "adjust" | "override">>({
  check: (press) => void (press.user.isGM && press.data.blows[0]?.aim ? openRows(press) : measurable(press)),
  ask(press) {
    const [, row] = openRows(press)[0] ?? refuse("KERNEL.Refused.rowClosed");
    return prompt({ title: row.who, icon: "sliders", confirm: phrase("KERNEL.save") }, (form) => {
      const by = form.whole("adjust", phrase("TM.Strike.adjustBy"), ADJUSTMENT, row.adjust);
      const results = labelled({ "": "TM.Strike.asRolled", ...labelsOf(RESULTS, "TM.Result") });
      const override =
        (game.user.isGM
          ? form.select("override", phrase("TM.Strike.countsAs"), results, row.override ?? "")
          : row.override) || null;
      const { damage } = blowOf(press.data, row);
      const target = beingAt(row.who);
      if (damage)
        previewOf(form, (transaction) =>
          transaction.apply(target, (state) =>
            takeDamage(state, impactOf(press.data, { ...row, adjust: by, override }, target).damage, damage),
          ),
        );
      return { adjust: by, override };
    });
  },
  run(_transaction, press, answer) {
    const [index, row] = openRows(press)[0] ?? refuse("KERNEL.Refused.rowClosed");
    if (answer.override !== row.override) requireGM(press.user);
    const changes = {
      adjust: readWhole(answer.adjust, phrase("TM.Strike.adjustBy"), ADJUSTMENT),
      override: isOneOf(RESULTS, answer.override) ? answer.override : null,
    };
    return withRows(press.data, [[index, changes]]);
  },
});

export const strikeCard: CardKind<StrikeData> = {
  model: StrikeCardModel,
  template: "kernel/strike",
  buttons: {
    ...answerButtons,
    ...blowButtons,
    apply,
    halve: scaleButton(0.5),
    double: scaleButton(2),
    adjust,
    remove: removeButton(),
  },
  targets: targetsOfRows,
  watches: ({ rows, blows }) => [...rows.filter(({ applied }) => !applied), ...blows].map(({ who }) => who.uuid),
  view: strikeView,
};
