import {
  type AttackCardView,
  button,
  type Button,
  ChatCard,
  lasting,
  type Offer,
  offered,
  type Press,
  type Wanted,
} from "../../../kernel/chat/index.ts";
import { modelsOf, withFields } from "../../../kernel/data/index.ts";
import { readFace, rollAgain } from "../../../kernel/dice/index.ts";
import { i18nText, refuse } from "../../../kernel/rules/index.ts";
import type { Transaction } from "../../../kernel/transactions/index.ts";
import {
  actorAt,
  audienceOf,
  isUnseen,
  localize,
  localizeText,
  observes,
  requireOwner,
} from "../../../kernel/utils/index.ts";
import { creatureAt, TitanActorModel } from "../data/actor/creature.ts";
import { RESPITE_FIELDS, type RespiteData } from "../data/message.ts";
import { ruled, ruledFacts } from "../rules/book.ts";
import { requireStillResting, respiteDiceLeft, respiteGain, rollRespiteDie } from "../rules/downtime.ts";
import { ruleFor } from "../rules/intents.ts";
import { poolName } from "../rules/state.ts";

type Rester = RespiteData["rows"][number];

/** The row of a press, whose owner may use it until the day is over or a fight begins. */
function resterOf(
  { data, key, user }: Press<RespiteData>,
  holdsDie: boolean,
): { row: Rester; creature: TitanActorModel } {
  const row = data.rows[Number(key)] ?? refuse("KERNEL.Refused.notACard");
  const creature = creatureAt(row.who);
  requireOwner(creature.parent, user);
  requireStillResting(creature.state(), data.day);
  if ((row.face !== null) !== holdsDie) refuse("KERNEL.Refused.rowClosed");
  return { row, creature };
}

const spendDie = (transaction: Transaction, creature: TitanActorModel, face: number, pool: "hp" | "mp"): void =>
  transaction.apply(creature, ruleFor({ kind: "heal", ...respiteGain(creature.state(), face, pool) }));

const withFace = ({ data, key }: Press<RespiteData>, face: number | null): RespiteData => ({
  ...data,
  rows: data.rows.map((row, index) => (index === Number(key) ? { ...row, face } : row)),
});

const sidesFor = (press: Press<RespiteData>): number => ruled(resterOf(press, false).creature.state(), "respiteSides");

const roll = button<RespiteData, number>({
  check: (press) => void rollRespiteDie(resterOf(press, false).creature.state()),
  ask: (press) => rollAgain(sidesFor(press), audienceOf(press.message), resterOf(press, false).row.who),
  run(transaction, press, thrown) {
    const { row, creature } = resterOf(press, false);
    const face = readFace(thrown, sidesFor(press));
    transaction.markRolled(row.who);
    transaction.relyOnExceptions(creature, "respiteSides", "respiteGivesBoth");
    transaction.apply(creature, rollRespiteDie);
    transaction.addFacts(
      creature,
      i18nText("TI.Fact.respiteDie", { face }),
      ...ruledFacts(creature.state(), "respiteSides", "respiteGivesBoth"),
    );
    if (!creature.allows("respiteGivesBoth")) return withFace(press, face);
    spendDie(transaction, creature, face, "hp");
    return press.data;
  },
});

const giveTo = (pool: "hp" | "mp"): Button<RespiteData> => ({
  check: (press) => void resterOf(press, true),
  run(transaction, press) {
    const { row, creature } = resterOf(press, true);
    spendDie(transaction, creature, row.face ?? 0, pool);
    return withFace(press, null);
  },
});

/** Each die is rolled, seen, and only then given to HP or MP. */
export class RespiteCard extends withFields(ChatCard<RespiteData>, RESPITE_FIELDS) {
  static override template = "kernel/attack-card";
  static override buttons = lasting({ roll, hp: giveTo("hp"), mp: giveTo("mp") });

  override watches(): string[] {
    const { rows } = this.data;
    return rows.map(({ who }) => who.uuid);
  }

  override view(offer: Offer): AttackCardView {
    const { data } = this;
    return {
      game: "titanMage",
      heading: localize("TI.Town.respite"),

      text: "",
      attacks: [],
      buttons: [],
      rows: data.rows.flatMap(({ who, face }, index) =>
        isUnseen(who)
          ? []
          : {
              who,
              name: localizeText(who),
              verdict: "",
              tone: "even",
              applied: false,
              isOpen: true,
              lines: modelsOf(TitanActorModel, observes(who) ? [actorAt(who.uuid)] : []).map((creature) =>
                localize("TI.Tag.respiteDice", { left: respiteDiceLeft(creature.state()) }),
              ),
              buttons: offered(
                offer,
                index,
                ["roll", i18nText("TI.Town.rollDie"), "dice-six", { primary: true }],
                ...(["hp", "mp"] as const).map((pool): Wanted => [
                  pool,
                  i18nText("TI.Town.giveDie", { face: face ?? 0, label: poolName(pool) }),
                  "plus",
                  { primary: true },
                ]),
              ),
            },
      ),
    };
  }
}
