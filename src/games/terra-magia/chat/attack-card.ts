import { prompt } from "../../../kernel/applications/index.ts";
import {
  applyRows,
  button,
  type Button,
  type CardKind,
  openRows,
  type Press,
  removeButton,
  targetsOfRows,
  withRows,
} from "../../../kernel/chat/index.ts";
import type { Target } from "../../../kernel/data/index.ts";
import { previewOf } from "../../../kernel/dialogs/index.ts";
import { i18nText, isOneOf, labelsOf, LIMITS, readInteger, refuse } from "../../../kernel/rules/index.ts";
import type { Transaction } from "../../../kernel/transactions/index.ts";
import { localizeAll, requireGM } from "../../../kernel/utils/index.ts";
import { applyHit, attackOf, hitOn, resistedAs } from "../actions/apply-hit.ts";
import { creatureAt, creatureOf } from "../data/actor/creature.ts";
import { InjuryModel } from "../data/item/traits.ts";
import { type Row, StrikeCardModel, type StrikeData } from "../data/message.ts";
import { RESULTS } from "../rules/attack.ts";
import { takeDamage } from "../rules/damage.ts";
import { strikeView } from "./attack-view.ts";
import { attackerButtons, takesTargets, withTargets } from "./attacker-buttons.ts";
import { remainingTargetRolls, targetRollButtons } from "./target-rolls.ts";

const ADJUSTMENT = { min: -LIMITS.pool, max: LIMITS.pool };

function hasEffect(strike: StrikeData, row: Row): boolean {
  const { damage, healing, ailment, effects } = attackOf(strike, row);
  return (
    Boolean(damage ?? healing ?? ailment ?? effects ?? strike.boon ?? strike.cures) &&
    hitOn(strike, row, undefined).lands
  );
}

const landed = (press: Press<StrikeData>): [number, Row][] => openRows(press, (row) => hasEffect(press.data, row));

function askWhichInjury(row: Row, skip: boolean): Promise<string | null> {
  const injuries = creatureAt(row.who).itemsOf(InjuryModel);
  if (injuries.length < 2) return Promise.resolve("");
  const question = { title: row.who, icon: "notes-medical", confirm: i18nText("KERNEL.Card.apply"), skip };
  return prompt(
    question,
    (form) => form.pick("injury", i18nText("TM.Item.FIELDS.cures.label"), injuries, ({ name }) => name, "").id,
  );
}

const apply = button<StrikeData, Record<number, { targetRolls: Row["targetRolls"]; injury: string }>>({
  isForTargets: true,
  isAwaited: true,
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
            [index, { targetRolls: await remainingTargetRolls(press.data, row), injury }] as const,
        ),
      ),
    );
  },
  run(transaction, press, given) {
    const rows = landed(press).filter(([index]) => given[index]);
    const data = withRows(
      press.data,
      rows.map(([index, row]) => [index, { targetRolls: { ...given[index]?.targetRolls, ...row.targetRolls } }]),
    );
    const rollers = rows.filter(([index]) => Object.keys(given[index]?.targetRolls ?? {}).length);
    transaction.markRolled(...rollers.map(([, { who }]) => who));
    return applyRows(
      transaction,
      data,
      rows.map(([index]) => index),
      (row, index) => applyHit(transaction, data, row, given[index]?.injury),
    );
  },
});

const measurable = (press: Press<StrikeData>): [number, Row][] =>
  openRows(
    press,
    (row) =>
      Boolean(attackOf(press.data, row).damage ?? attackOf(press.data, row).healing) && hasEffect(press.data, row),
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
  check: (press) => void (press.user.isGM && press.data.attacks[0]?.attackRoll ? openRows(press) : measurable(press)),
  ask(press) {
    const [, row] = openRows(press)[0] ?? refuse("KERNEL.Refused.rowClosed");
    return prompt({ title: row.who, icon: "sliders", confirm: i18nText("KERNEL.save") }, (form) => {
      const by = form.integer("adjust", i18nText("TM.Strike.adjustBy"), ADJUSTMENT, row.adjust);
      const results = localizeAll({ "": "TM.Strike.asRolled", ...labelsOf(RESULTS, "TM.Result") });
      const override =
        (game.user.isGM
          ? form.select("override", i18nText("TM.Strike.countsAs"), results, row.override ?? "")
          : row.override) || null;
      const { damage } = attackOf(press.data, row);
      const target = creatureAt(row.who);
      if (damage)
        previewOf(form, (transaction) =>
          transaction.apply(target, (state) =>
            takeDamage(state, hitOn(press.data, { ...row, adjust: by, override }, target).damage, damage),
          ),
        );
      return { adjust: by, override };
    });
  },
  run(_transaction, press, answer) {
    const [index, row] = openRows(press)[0] ?? refuse("KERNEL.Refused.rowClosed");
    if (answer.override !== row.override) requireGM(press.user);
    const changes = {
      adjust: readInteger(answer.adjust, i18nText("TM.Strike.adjustBy"), ADJUSTMENT),
      override: isOneOf(RESULTS, answer.override) ? answer.override : null,
    };
    return withRows(press.data, [[index, changes]]);
  },
});

async function again(transaction: Transaction, strike: StrikeData, { model, token }: Target): Promise<StrikeData> {
  const data = await withTargets({ ...strike, rows: [] }, [{ model: creatureOf(model), token }], transaction);
  const hasRoll =
    Boolean(data.save) ||
    data.attacks.some(({ attackRoll, ailment, effects }) => attackRoll ?? ailment ?? effects?.some(resistedAs));
  return applyRows(transaction, data, hasRoll ? [] : [0], (row) => applyHit(transaction, data, row));
}

export const strikeCard: CardKind<StrikeData> = {
  model: StrikeCardModel,
  template: "kernel/attack-card",
  buttons: {
    ...targetRollButtons,
    ...attackerButtons,
    apply,
    halve: scaleButton(0.5),
    double: scaleButton(2),
    adjust,
    remove: removeButton(),
  },
  targets: targetsOfRows,
  again: (transaction, strike, target) => (takesTargets(strike) ? again(transaction, strike, target) : undefined),
  watches: ({ rows, attacks }) => [...rows.filter(({ applied }) => !applied), ...attacks].map(({ who }) => who.uuid),
  view: strikeView,
};
