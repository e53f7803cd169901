import type { Button, CardKind, Offer } from "../../../kernel/chat/card-kind.ts";
import { APPLY, cardButtons, rowViews, standingRows, targetsOfRows } from "../../../kernel/chat/rows.ts";
import {
  type ButtonView,
  offered,
  type RollView,
  type RowView,
  type StrikeView,
  successOrFailure,
  unfold,
  type Unfolded,
} from "../../../kernel/chat/views.ts";
import { say, words } from "../../../kernel/language.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { knowsDice, observes } from "../../../kernel/utils/actor-ref.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import { FlawCardModel, type FlawData, RollCardModel, type RollData, type Row } from "../data/message.ts";
import { heroAt } from "../models/hero.ts";
import { Flaw } from "../models/items.ts";
import { DIFFICULTY, outcomeOf, resultOf } from "../rolls/pool-roll.ts";
import { earnLuck } from "../rules/character.ts";
import { lowestSuccess, successesOf } from "../rules/pool.ts";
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
    ["reroll", phrase("MC.Card.reroll"), "clover"],
    ["force", phrase("MC.Card.force"), "clover"],
    ["favor", phrase("MC.Card.favor"), "plus"],
    ["nullify", phrase("MC.Card.nullify"), "ban"],
    ["difficulty", DIFFICULTY.label, "bullseye"],
  );

const fired = ({ effects }: RollData, extra: number): string[] =>
  effects.filter((effect) => effect.extra <= extra && effect.text).map(({ text }) => text);

const successesWord = (data: RollData): string =>
  words(successesOf(data) === 1 ? "MC.Card.success" : "MC.Card.successes");

const watches = ({ who, rows }: RollData): string[] => [who.uuid, ...rows.map((row) => row.who.uuid)];

export const checkCard: CardKind<RollData> = {
  model: RollCardModel,
  template: "kernel/roll",
  buttons: rollButtons,
  result: resultOf,
  watches,
  view({ data }, offer): RollView {
    const outcome = outcomeOf(data);
    const { verdict, tone } = outcome
      ? successOrFailure(outcome.passed)
      : { verdict: words("MC.Card.counted"), tone: "even" as const };
    return {
      game: "magitech",
      heading: say(data.title),
      total: successesOf(data),
      verdict: say(verdict),
      tone,
      detail:
        outcome && knowsDice(data.who)
          ? words("MC.Card.extra", { extra: outcome.extra, difficulty: outcome.difficulty })
          : "",
      lines: outcome?.passed ? fired(data, outcome.extra) : [],
      unfolded: diceOf(data),
      buttons: rollOffers(offer),
    };
  },
};

/** The sums are for those who may observe the target. The roller reads which effects fire, since it is for them to tell. */
function rowView(data: RollData, offer: Offer, row: Row, index: number): Omit<RowView, "who" | "applied" | "name"> {
  const outcome = outcomeOf(data, row);
  const hit = !row.avoided && outcome?.passed;
  const sums =
    !outcome || !observes(row.who)
      ? []
      : [
          ...(data.edge && row.nullifies ? [words("MC.Card.nullified", { successes: outcome.successes })] : []),
          words("MC.Card.extra", { extra: outcome.extra, difficulty: outcome.difficulty }),
          ...(hit && data.damage !== null
            ? [
                words("MC.Card.sum", {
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
    verdict: words(`MC.Card.${row.avoided ? "avoided" : !outcome ? "noDifficulty" : hit ? "hit" : "miss"}`),
    tone: !outcome ? "even" : hit ? "good" : "bad",
    lines: [...sums, ...effects],
    buttons: offered(
      offer,
      index,
      ["avoid", phrase("MC.Card.avoid"), "clover"],
      ["waive", phrase("MC.Card.waive"), "shield", { pressed: row.waived }],
      APPLY,
    ),
  };
}

export const attackCard: CardKind<RollData> = {
  model: RollCardModel,
  targets: targetsOfRows,
  template: "kernel/strike",
  buttons: { ...rollButtons, ...rowButtons },
  watches,
  view(card, offer): StrikeView {
    const { data } = card;
    const rows = rowViews(card, offer, (row, index) => rowView(data, offer, row, index));
    const alone = standingRows(data.rows).length || !knowsDice(data.who) ? null : outcomeOf(data);
    const numbers = [
      { value: successesOf(data), label: successesWord(data) },
      ...(data.damage === null
        ? []
        : [
            {
              value: alone?.passed ? alone.damage : data.damage,
              label: words(alone?.passed ? "MC.ItemField.damage" : "MC.Card.baseDamage"),
            },
          ]),
    ];
    return {
      game: "magitech",
      heading: say(data.title),

      text: alone
        ? [
            words(alone.passed ? "MC.Card.hit" : "MC.Card.miss"),
            ...(alone.passed ? fired(data, alone.extra) : []),
          ].join("\n")
        : "",
      blows: [{ name: "", numbers, unfolded: diceOf(data), buttons: rollOffers(offer) }],
      rows,
      buttons: cardButtons(data, offer, rows),
    };
  },
};

const award: Button<FlawData> = {
  check({ user, records }) {
    requireGM(user);
    if (records.some(({ changes }) => changes.length)) refuse("KERNEL.Refused.rowClosed");
  },
  run(transaction, press) {
    const hero = heroAt(press.data.who);
    transaction.apply(hero, (state) => earnLuck(state, hero.itemsOf(Flaw).length));
    return press.data;
  },
};

export const flawCard: CardKind<FlawData> = {
  model: FlawCardModel,
  template: "kernel/report",
  buttons: { award },
  view: ({ data }, offer) => ({
    title: data.name,
    icon: "clover",
    text: words("MC.Card.suffers", { name: data.who }),
    buttons: offered(offer, "", ["award", phrase("MC.Sheet.awardLuck"), "clover", { primary: true }]),
  }),
};
