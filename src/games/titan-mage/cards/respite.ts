import { audienceOf } from "../../../kernel/chat/audience.ts";
import { button, type Button, type CardKind, type Press } from "../../../kernel/chat/card-kind.ts";
import { offered, type StrikeView, type Wanted } from "../../../kernel/chat/views.ts";
import { say, words } from "../../../kernel/language.ts";
import { readFace, rollAgain } from "../../../kernel/rolls/dice.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorAt, isUnseen, observes } from "../../../kernel/utils/actor-ref.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import { RespiteCardModel, type RespiteData } from "../data/message.ts";
import { Adventurer, adventurerAt } from "../models/adventurer.ts";
import { requireStillResting, respiteDiceLeft, respiteGain, rollRespiteDie } from "../rules/downtime.ts";
import { intend } from "../rules/intents.ts";
import { poolName } from "../rules/state.ts";

type Rester = RespiteData["rows"][number];

/** The row of a press, whose owner may use it until the day is over or a fight begins. */
function resterOf({ data, key, user }: Press<RespiteData>, holdsDie: boolean): { row: Rester; adventurer: Adventurer } {
  const row = data.rows[Number(key)] ?? refuse("KERNEL.Refused.notACard");
  const adventurer = adventurerAt(row.who);
  requireOwner(adventurer.parent, user);
  requireStillResting(adventurer.state(), data.day);
  if ((row.face !== null) !== holdsDie) refuse("KERNEL.Refused.rowClosed");
  return { row, adventurer };
}

const spendDie = (transaction: Transaction, adventurer: Adventurer, face: number, pool: "hp" | "mp"): void =>
  transaction.apply(adventurer, intend({ kind: "heal", ...respiteGain(adventurer.state(), face, pool) }));

const withFace = ({ data, key }: Press<RespiteData>, face: number | null): RespiteData => ({
  ...data,
  rows: data.rows.map((row, index) => (index === Number(key) ? { ...row, face } : row)),
});

const roll = button<RespiteData, number>({
  check: (press) => void rollRespiteDie(resterOf(press, false).adventurer.state()),
  ask: (press) => rollAgain(6, audienceOf(press.message), resterOf(press, false).row.who),
  run(transaction, press, thrown) {
    const { row, adventurer } = resterOf(press, false);
    const face = readFace(thrown, 6);
    transaction.markRolled(row.who);
    transaction.apply(adventurer, rollRespiteDie);
    transaction.tell(adventurer, phrase("TI.Fact.respiteDie", { face }));
    if (!adventurer.has("restEnjoyer")) return withFace(press, face);
    spendDie(transaction, adventurer, face, "hp");
    return press.data;
  },
});

const giveTo = (pool: "hp" | "mp"): Button<RespiteData> => ({
  check: (press) => void resterOf(press, true),
  run(transaction, press) {
    const { row, adventurer } = resterOf(press, true);
    spendDie(transaction, adventurer, row.face ?? 0, pool);
    return withFace(press, null);
  },
});

/** Each die is rolled, seen, and only then given to HP or MP. */
export const respiteCard: CardKind<RespiteData> = {
  model: RespiteCardModel,
  template: "kernel/strike",
  buttons: { roll, hp: giveTo("hp"), mp: giveTo("mp") },
  watches: ({ rows }) => rows.map(({ who }) => who.uuid),
  view: ({ data }, offer): StrikeView => ({
    game: "titanMage",
    heading: words("TI.Town.respite"),

    text: "",
    blows: [],
    buttons: [],
    rows: data.rows.flatMap(({ who, face }, index) =>
      isUnseen(who)
        ? []
        : {
            who,
            name: say(who),
            verdict: "",
            tone: "even",
            applied: false,
            lines: modelsOf(Adventurer, observes(who) ? [actorAt(who.uuid)] : []).map((adventurer) =>
              words("TI.Tag.respiteDice", { left: respiteDiceLeft(adventurer.state()) }),
            ),
            buttons: offered(
              offer,
              index,
              ["roll", phrase("TI.Town.rollDie"), "dice-six", { primary: true }],
              ...(["hp", "mp"] as const).map((pool): Wanted => [
                pool,
                phrase("TI.Town.giveDie", { face: face ?? 0, label: poolName(pool) }),
                "plus",
                { primary: true },
              ]),
            ),
          },
    ),
  }),
};
