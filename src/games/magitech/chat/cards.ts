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
  riderNotes,
  type RowView,
  rowViews,
  successOrFailure,
  unfold,
  type Unfolded,
} from "../../../kernel/chat/index.ts";
import { modelsOf, withFields } from "../../../kernel/data/index.ts";
import {
  bareState,
  inflictedTitle,
  readsSecret,
  reasonLine,
  type Rider,
  standingRows,
  totalOfRiders,
} from "../../../kernel/engine/index.ts";
import { type ActorRef, i18nText, refuse, type Text, workedOut } from "../../../kernel/rules/index.ts";
import { UseChatCard, type UsesOfCard } from "../../../kernel/table/index.ts";
import {
  actorAt,
  isUnseen,
  knowsDice,
  localize,
  localizeText,
  observes,
  requireGM,
} from "../../../kernel/utils/index.ts";
import { uses } from "../actions/roll.ts";
import { creatureAt, MagitechActorModel } from "../data/actor.ts";
import { FlawModel } from "../data/item.ts";
import { FLAW_FIELDS, type FlawData, ROLL_FIELDS } from "../data/message.ts";
import { exceptions } from "../data/settings.ts";
import { resultOf } from "../dice/pool-roll.ts";
import { earnLuck, luckCost, type LuckUse } from "../rules/luck.ts";
import {
  damageOn,
  damageRidersOn,
  hits,
  outcomeOf,
  poolAgainst,
  poolRidersOn,
  type RollData,
  type Row,
} from "../rules/outcome.ts";
import { lowestSuccess, type RolledPool, successesOf } from "../rules/pool.ts";
import { valueOfRider } from "../rules/riders.ts";
import { modifierText } from "../rules/task.ts";
import { opponents, rollButtons, rowButtons } from "./buttons.ts";

/** `pool` is the roll's own, or that against its one target. */
const diceOf = ({ who, reasons }: RollData, pool: RolledPool, riders: readonly Rider[] = []): Unfolded | false =>
  knowsDice(who) &&
  unfold(
    pool.faces.map((face) => ({ face, sides: 6, mark: face >= lowestSuccess(pool) ? "good" : undefined })),
    [
      ...reasons,
      ...riders.map(({ name, formula }) => ({
        name,
        amount: i18nText("MC.Roll.adds", { amount: workedOut(formula) }),
      })),
    ],
  );

const luckLabel = (use: LuckUse, spender: MagitechActorModel | undefined): Text =>
  i18nText(`MC.Card.${use}`, { cost: luckCost(spender?.state() ?? bareState(exceptions.get()), use) });

const creatureOn = ({ uuid }: ActorRef): MagitechActorModel | undefined =>
  modelsOf(MagitechActorModel, [actorAt(uuid)])[0];

const rollOffers = (data: RollData, offer: Offer): ButtonView[] =>
  offered(
    offer,
    "",
    ["reroll", luckLabel("reroll", creatureOn(data.who)), "clover"],
    ["force", luckLabel("force", offer("force", "") ? opponents({ data, user: game.user })[0] : undefined), "clover"],
    ["favor", i18nText("MC.Card.favor"), "plus"],
    ["nullify", i18nText("MC.Card.nullify"), "ban"],
    ["difficulty", i18nText("MC.Card.setDifficulty"), "bullseye"],
  );

const fired = ({ effects }: RollData, extra: number): string[] =>
  effects.filter((effect) => effect.extra <= extra && effect.text).map(({ text }) => text);

const successesWord = (pool: RolledPool): string =>
  localize(successesOf(pool) === 1 ? "MC.Card.success" : "MC.Card.successes");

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
      unfolded: diceOf(data, data),
      buttons: rollOffers(data, offer),
    };
  }
}

/** Whether a row's own dice can be shown, without giving away a number of its target's. */
const showsPool = (data: RollData, row: Row): boolean =>
  knowsDice(data.who) &&
  !isUnseen(row.who) &&
  (observes(row.who) || !poolRidersOn(data, row).some((rider) => rider.if.some(readsSecret)));

/** The attacker's rules that count on a row, each with what it adds. */
function notesOn(data: RollData, row: Row): string[] {
  const onPool = poolRidersOn(data, row);
  const riders = [...onPool, ...(hits(data, row) ? damageRidersOn(data, row) : [])];
  const amountOf = (rider: Rider): Text =>
    modifierText({ kind: rider.kind, value: rider.kind === "damage" ? totalOfRiders([rider]) : valueOfRider(rider) });
  const notes = riderNotes(riders, data.who, row.who, amountOf);
  if (!onPool.length || standingRows(data.rows).length === 1 || !showsPool(data, row)) return notes;
  const pool = poolAgainst(data, row);
  return [...notes, localize("MC.Card.ownPool", { count: successesOf(pool), faces: pool.faces.join(" ") })];
}

/** The sums are for those who may observe the target. The roller reads which effects fire, since it is for them to tell. */
function rowView(data: RollData, offer: Offer, row: Row, index: number): Omit<RowView, "who" | "applied" | "name"> {
  const outcome = outcomeOf(data, row);
  const hit = !row.avoided && outcome?.passed;
  const sums =
    !outcome || !observes(row.who)
      ? []
      : [
          ...(row.guards ?? []).map((guard) => localizeText(reasonLine(guard))),
          ...(poolAgainst(data, row).edge && row.nullifies
            ? [localize("MC.Card.nullified", { successes: outcome.successes })]
            : []),
          localize("MC.Card.extra", { extra: outcome.extra, difficulty: outcome.difficulty }),
          ...(hit && data.damage !== null ? [localize("MC.Card.sum", damageOn(data, row))] : []),
        ];
  const effects = hit && (observes(row.who) || observes(data.who)) ? fired(data, outcome.extra) : [];
  return {
    verdict: localize(`MC.Card.${row.avoided ? "avoided" : !outcome ? "noDifficulty" : hit ? "hit" : "miss"}`),
    tone: !outcome ? "even" : hit ? "good" : "bad",
    degrees:
      hit && outcome.extra && observes(row.who) ? localize("MC.Card.degrees", { count: outcome.extra }) : undefined,
    isMiss: Boolean(outcome) && !hit,
    notes: notesOn(data, row),
    lines: [...sums, ...effects],
    amount: hit && data.damage !== null && observes(row.who) ? damageOn(data, row).damage : undefined,
    // The roller has an effect to tell the table.
    isOpen: effects.length > 0 || undefined,
    buttons: offered(
      offer,
      index,
      ["avoid", luckLabel("avoid", creatureOn(row.who)), "clover", { isAnswer: true }],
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
    const [first, ...others] = standingRows(data.rows);
    const pool = first && !others.length && showsPool(data, first) ? poolAgainst(data, first) : data;
    const numbers = [
      { value: successesOf(pool), label: successesWord(pool) },
      ...(data.damage === null
        ? []
        : [
            {
              value: alone?.passed ? damageOn(data).damage : data.damage,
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
      attacks: [
        {
          name: "",
          numbers,
          unfolded: diceOf(data, pool, standingRows(data.rows).length ? [] : damageRidersOn(data)),
          buttons: rollOffers(data, offer),
        },
      ],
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
