import { prompt } from "../../../kernel/applications/index.ts";
import {
  type AttackCardView,
  type Button,
  button,
  namedRows,
  type Offer,
  openRows,
  type Press,
  removeButton,
  reworking,
  withRows,
} from "../../../kernel/chat/index.ts";
import { plain, withFields } from "../../../kernel/data/index.ts";
import { previewOf } from "../../../kernel/dialogs/index.ts";
import { i18nText, isOneOf, labelsOf, LIMITS, readInteger, refuse, same } from "../../../kernel/rules/index.ts";
import { UseChatCard, type UsesOfCard } from "../../../kernel/table/index.ts";
import { localizeAll, requireGM } from "../../../kernel/utils/index.ts";
import { uses } from "../actions/use.ts";
import { creatureAt } from "../data/actor/creature.ts";
import { InjuryModel } from "../data/item/traits.ts";
import { ATTACK_CARD_FIELDS } from "../data/message.ts";
import { RESULTS } from "../rules/attack.ts";
import { type AttackData, attackOf, hitOn, landsOn, type Row } from "../rules/attack-card.ts";
import { damageOf, takeHit } from "../rules/hit.ts";
import { rollRemaining, withRemaining } from "../rules/responses.ts";
import { attackCardView, attackerOn } from "./attack-view.ts";
import { attackerButtons } from "./attacker-buttons.ts";
import { rollAsTarget, targetRollButtons } from "./target-rolls.ts";

const ADJUSTMENT = { min: -LIMITS.pool, max: LIMITS.pool };

const landed = (press: Press<AttackData>): [number, Row][] => uses.rowsToApply(press);

function askWhichInjury(row: Row, skip: boolean): Promise<string | null> {
  const injuries = creatureAt(row.who).itemsOf(InjuryModel);
  if (injuries.length < 2) return Promise.resolve("");
  const question = { title: row.who, icon: "notes-medical", confirm: i18nText("KERNEL.Card.apply"), skip };
  return prompt(
    question,
    (form) => form.pick("injury", i18nText("TM.Item.FIELDS.cures.label"), injuries, ({ name }) => name, "").id,
  );
}

/** The checks that a target has not made are rolled by whoever applies their row. */
const apply = button<AttackData, Record<number, Pick<Row, "targetRolls" | "injury">>>({
  isForTargets: true,
  isAwaited: (card) => uses.awaitsApply(card),
  check: (press) => void landed(press),
  async ask(press, skipDialog) {
    const rows: [number, Row][] = [];
    for (const [index, row] of landed(press)) {
      const injury = press.data.cures ? await askWhichInjury(row, skipDialog) : "";
      if (injury === null) return null;
      rows.push([index, injury ? { ...row, injury } : row]);
    }
    const answers = rows.map(async ([index, row]) => {
      const { targetRolls, injury } = await rollAsTarget(row, (dice, target, audience) =>
        rollRemaining(dice, press.data, row, target, audience),
      );
      return [index, { targetRolls, injury }] as const;
    });
    return Object.fromEntries(await Promise.all(answers));
  },
  run(transaction, press, given) {
    const world = uses.world(transaction);
    const rows = landed(press).flatMap(([index, row]): [number, Row][] => {
      const answer = given[index];
      if (!answer) return [];
      const answered = withRemaining(world, press.data, { ...row, injury: answer.injury }, answer.targetRolls);
      if (!same(answered.targetRolls, row.targetRolls)) transaction.markRolled(row.who);
      return [[index, answered]];
    });
    return uses.applyPressed(
      transaction,
      { ...press, data: withRows(press.data, rows) },
      rows.map(([index]) => index),
    );
  },
});

const measurable = (press: Press<AttackData>): [number, Row][] =>
  openRows(
    press,
    (row) => Boolean(attackOf(press.data, row).damage ?? attackOf(press.data, row).healing) && landsOn(press.data, row),
  );

/** Pressing it again puts the amount back. */
const scaleButton = (scale: number): Button<AttackData> => ({
  check: (press) => void measurable(press),
  run: (_transaction, press) =>
    withRows(
      press.data,
      measurable(press).map(([index, row]) => [index, { scale: row.scale === scale ? 1 : scale }]),
    ),
});

/** Only the GM turns a miss into a hit, or a hit into a miss. */
const adjust = button<AttackData, Pick<Row, "adjust" | "override">>({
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
      const target = creatureAt(row.who);
      const adjusted = { ...row, adjust: by, override };
      const hit =
        landsOn(press.data, adjusted) && hitOn(press.data, adjusted, plain(target), attackerOn(press.data, row));
      // The pools of a settled row's target have the hit in them already.
      if (hit && row.waits === "reworked") form.preview(damageOf(target.state(), hit).facts);
      else if (hit) previewOf(form, (transaction) => transaction.apply(target, (state) => takeHit(state, hit)));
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

/** An attack, a spell, a perk, a consumable or a trap. */
export class AttackCard extends withFields(UseChatCard<AttackData>, ATTACK_CARD_FIELDS) {
  static override buttons = {
    ...targetRollButtons,
    ...attackerButtons,
    addTargets: uses.addTargetsButton,
    apply,
    halve: reworking(scaleButton(0.5), namedRows),
    double: reworking(scaleButton(2), namedRows),
    adjust: reworking(adjust, namedRows),
    remove: removeButton(),
  };

  override get uses(): UsesOfCard<AttackData> {
    return uses;
  }

  override watches(): string[] {
    const { rows, attacks } = this.data;
    return [...rows.filter(({ applied }) => !applied), ...attacks].map(({ who }) => who.uuid);
  }

  override view(offer: Offer): AttackCardView {
    return attackCardView(this, offer);
  }
}
