import {
  APPLY,
  type AttackCardView,
  type Button,
  type ButtonView,
  cardButtons,
  ChatCard,
  type CheckCardView,
  type CheckResult,
  type Offer,
  offered,
  type RowView,
  rowViews,
  successOrFailure,
  unfold,
  type Unfolded,
} from "../../../kernel/chat/index.ts";
import { withFields } from "../../../kernel/data/index.ts";
import { inflictedTitle, standingRows } from "../../../kernel/engine/index.ts";
import { i18nText, refuse } from "../../../kernel/rules/index.ts";
import { UseChatCard, type UsesOfCard } from "../../../kernel/table/index.ts";
import { knowsDice, localize, localizeText, observes, requireGM } from "../../../kernel/utils/index.ts";
import { uses } from "../actions/roll.ts";
import { creatureAt } from "../data/actor.ts";
import { FlawModel } from "../data/item.ts";
import { FLAW_FIELDS, type FlawData, ROLL_FIELDS } from "../data/message.ts";
import { resultOf } from "../dice/pool-roll.ts";
import { earnLuck } from "../rules/character.ts";
import { lowestSuccess, successesOf } from "../rules/pool.ts";
import { outcomeOf, type RollData, type Row } from "../rules/use-steps.ts";
import { rollButtons, rowButtons } from "./buttons.ts";

const diceOf = ({ who, faces, mastery, reasons }: RollData): Unfolded | false =>
  knowsDice(who) &&
  unfold(
    faces.map((face) => ({ face, sides: 6, mark: face >= lowestSuccess(mastery) ? "good" : undefined })),
    reasons,
  );

const rollOffers = (offer: Offer): ButtonView[] =>
  offered(
    offer,
    "",
    ["reroll", i18nText("MC.Card.reroll"), "clover"],
    ["force", i18nText("MC.Card.force"), "clover"],
    ["favor", i18nText("MC.Card.favor"), "plus"],
    ["nullify", i18nText("MC.Card.nullify"), "ban"],
    ["difficulty", i18nText("MC.Card.setDifficulty"), "bullseye"],
  );

const fired = ({ effects }: RollData, extra: number): string[] =>
  effects.filter((effect) => effect.extra <= extra && effect.text).map(({ text }) => text);

const successesWord = (data: RollData): string =>
  localize(successesOf(data) === 1 ? "MC.Card.success" : "MC.Card.successes");

export class CheckCard extends withFields(ChatCard<RollData>, ROLL_FIELDS) {
  static override template = "kernel/check-card";
  static override buttons = { ...rollButtons, difficulty: { ...rollButtons.difficulty, lasts: true } };

  override checkResult(): CheckResult {
    return resultOf(this.data);
  }

  override watches(): string[] {
    const { who, rows } = this.data;
    return [who.uuid, ...rows.map((row) => row.who.uuid)];
  }

  override view(offer: Offer): CheckCardView {
    const { data } = this;
    const outcome = outcomeOf(data);
    const { verdict, tone } = outcome
      ? successOrFailure(outcome.passed)
      : { verdict: localize("MC.Card.counted"), tone: "even" as const };
    return {
      game: "magitech",
      who: data.who,
      heading: localizeText(data.title),
      total: successesOf(data),
      verdict: localizeText(verdict),
      tone,
      detail:
        outcome && knowsDice(data.who)
          ? localize("MC.Card.extra", { extra: outcome.extra, difficulty: outcome.difficulty })
          : "",
      lines: outcome?.passed ? fired(data, outcome.extra) : [],
      unfolded: diceOf(data),
      buttons: rollOffers(offer),
    };
  }
}

/** The sums are for those who may observe the target. The roller reads which effects fire, since it is for them to tell. */
function rowView(data: RollData, offer: Offer, row: Row, index: number): Omit<RowView, "who" | "applied" | "name"> {
  const outcome = outcomeOf(data, row);
  const hit = !row.avoided && outcome?.passed;
  const sums =
    !outcome || !observes(row.who)
      ? []
      : [
          ...(data.edge && row.nullifies ? [localize("MC.Card.nullified", { successes: outcome.successes })] : []),
          localize("MC.Card.extra", { extra: outcome.extra, difficulty: outcome.difficulty }),
          ...(hit && data.damage !== null
            ? [
                localize("MC.Card.sum", {
                  base: data.damage,
                  extra: outcome.extra,
                  armor: row.waived ? 0 : row.armor,
                  damage: outcome.damage,
                }),
              ]
            : []),
        ];
  const effects = hit && (observes(row.who) || observes(data.who)) ? fired(data, outcome.extra) : [];
  return {
    verdict: localize(`MC.Card.${row.avoided ? "avoided" : !outcome ? "noDifficulty" : hit ? "hit" : "miss"}`),
    tone: !outcome ? "even" : hit ? "good" : "bad",
    lines: [...sums, ...effects],
    amount: hit && data.damage !== null && observes(row.who) ? outcome.damage : undefined,
    // The roller has an effect to tell the table.
    isOpen: effects.length > 0 || undefined,
    buttons: offered(
      offer,
      index,
      ["avoid", i18nText("MC.Card.avoid"), "clover", { isAnswer: true }],
      ["waive", i18nText("MC.Card.waive"), "shield", { pressed: row.waived }],
      APPLY,
    ),
  };
}

export class AttackCard extends withFields(UseChatCard<RollData>, ROLL_FIELDS) {
  static override buttons = { ...rollButtons, ...rowButtons };

  override get uses(): UsesOfCard<RollData> {
    return uses;
  }

  override watches(): string[] {
    const { who, rows } = this.data;
    return [who.uuid, ...rows.map((row) => row.who.uuid)];
  }

  override view(offer: Offer): AttackCardView {
    const { data } = this;
    const rows = rowViews(this, offer, (row, index) => rowView(data, offer, row, index));
    const alone = standingRows(data.rows).length || !knowsDice(data.who) ? null : outcomeOf(data);
    const numbers = [
      { value: successesOf(data), label: successesWord(data) },
      ...(data.damage === null
        ? []
        : [
            {
              value: alone?.passed ? alone.damage : data.damage,
              label: localize(alone?.passed ? "MC.Item.FIELDS.damage.label" : "MC.Card.baseDamage"),
            },
          ]),
    ];
    return {
      game: "magitech",
      who: data.who,
      img: data.img,
      tint: "harm",
      subheading: data.inflicts.map((effect) => localizeText(inflictedTitle(effect))).join(" · "),
      heading: localizeText(data.title),
      text: alone
        ? [
            localize(alone.passed ? "MC.Card.hit" : "MC.Card.miss"),
            ...(alone.passed ? fired(data, alone.extra) : []),
          ].join("\n")
        : "",
      attacks: [{ name: "", numbers, unfolded: diceOf(data), buttons: rollOffers(offer) }],
      rows,
      buttons: cardButtons(data, offer, rows),
    };
  }
}

const award: Button<FlawData> = {
  lasts: true,
  check({ user, records }) {
    requireGM(user);
    if (records.some(({ changes }) => changes.length)) refuse("KERNEL.Refused.rowClosed");
  },
  run(transaction, press) {
    const creature = creatureAt(press.data.who);
    transaction.apply(creature, (state) => earnLuck(state, creature.itemsOf(FlawModel).length));
    return press.data;
  },
};

export class FlawCard extends withFields(ChatCard<FlawData>, FLAW_FIELDS) {
  static override buttons = { award };

  override view(offer: Offer): object {
    const { data } = this;
    return {
      title: data.name,
      icon: "clover",
      text: localize("MC.Card.suffers", { name: data.who }),
      buttons: offered(offer, "", ["award", i18nText("MC.Sheet.awardLuck"), "clover", { primary: true }]),
    };
  }
}
