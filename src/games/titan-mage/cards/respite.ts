import { words } from "../../../kernel/language.ts";
import { audienceOf } from "../../../kernel/outcomes/audience.ts";
import { button, type Button, type CardKind, type Press } from "../../../kernel/outcomes/card-kind.ts";
import { amend } from "../../../kernel/outcomes/cards.ts";
import { offered, type StrikeView, type Wanted } from "../../../kernel/outcomes/views.ts";
import { actorAt, observes, requireOwner } from "../../../kernel/outcomes/who.ts";
import { readFace, rollAgain } from "../../../kernel/rolls/dice.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { now } from "../../../kernel/table/clock.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import { Adventurer, adventurerAt } from "../models/adventurer.ts";
import type { RespiteData } from "../models/cards.ts";
import { dayOf, respiteDiceLeft, rollRespiteDie, spendRespiteDie } from "../rules/downtime.ts";
import { poolName } from "../rules/state.ts";

type Rester = RespiteData["rows"][number];

/** The row of a press, whose owner may use it until the day is over. */
function resterOf({ data, key, user }: Press<RespiteData>, holdsDie: boolean): { row: Rester; adventurer: Adventurer } {
  const row = data.rows[Number(key)] ?? refuse("KERNEL.Refused.notACard");
  const adventurer = adventurerAt(row.who);
  requireOwner(adventurer.parent, user);
  if (
    (row.face !== null) !== holdsDie ||
    (!holdsDie && (dayOf({ now: now() }) !== data.day || adventurer.state().turn.combat))
  )
    refuse("KERNEL.Refused.rowClosed");
  return { row, adventurer };
}

const withFace = ({ data, key }: Press<RespiteData>, face: number | null): RespiteData => ({
  ...data,
  rows: data.rows.map((row, index) => (index === Number(key) ? { ...row, face } : row)),
});

const roll = button<RespiteData, number>({
  check: (press) => void rollRespiteDie(resterOf(press, false).adventurer.state()),
  ask: ({ message }) => rollAgain(6, audienceOf(message)),
  run: (press, thrown) =>
    amend(press, (transaction) => {
      const { adventurer } = resterOf(press, false);
      const face = readFace(thrown, 6);
      transaction.apply(adventurer, rollRespiteDie);
      transaction.tell(adventurer, phrase("TI.Fact.respiteDie", { face }));
      if (!adventurer.has("restEnjoyer")) return withFace(press, face);
      transaction.apply(adventurer, (state) => spendRespiteDie(state, face, "hp"));
      return press.data;
    }),
});

const giveTo = (pool: "hp" | "mp"): Button<RespiteData> => ({
  check: (press) => void resterOf(press, true),
  run: (press) =>
    amend(press, (transaction) => {
      const { row, adventurer } = resterOf(press, true);
      transaction.apply(adventurer, (state) => spendRespiteDie(state, row.face ?? 0, pool));
      return withFace(press, null);
    }),
});

/** Each die is rolled, seen, and only then given to HP or MP. */
export const respiteCard: CardKind<RespiteData> = {
  template: "kernel/strike",
  buttons: { roll, hp: giveTo("hp"), mp: giveTo("mp") },
  view: ({ data }, offer): StrikeView => ({
    game: "titanMage",
    heading: words("TI.Town.respite"),
    img: null,
    text: "",
    blows: [],
    buttons: [],
    rows: data.rows.map(({ who, face }, index) => ({
      name: who.name,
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
    })),
  }),
};
