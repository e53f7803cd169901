import { words } from "../../../kernel/language.ts";
import { audienceOf } from "../../../kernel/outcomes/audience.ts";
import { type Button, button, type CardKind, type Press } from "../../../kernel/outcomes/card-kind.ts";
import { amend } from "../../../kernel/outcomes/cards.ts";
import {
  addTargetsButton,
  applyButton,
  openRows,
  requireUnapplied,
  rowUndo,
  withRows,
} from "../../../kernel/outcomes/rows.ts";
import { actorAt, requireActor, requireOwner } from "../../../kernel/outcomes/who.ts";
import { readFace, rollAgain } from "../../../kernel/rolls/dice.ts";
import type { Face } from "../../../kernel/rules/formula.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { range } from "../../../kernel/rules/values.ts";
import { prompt, ROLL } from "../../../kernel/sheets/prompt.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import { applyRow, blowsOn, hasEffect, rowsFor } from "../actions/impact.ts";
import { Adventurer, adventurerAt } from "../models/adventurer.ts";
import type { Blow, DeedData, Row } from "../models/cards.ts";
import { hitFrom } from "../rolls/rolls.ts";
import { pay } from "../rules/magic.ts";
import type { Boon } from "../rules/state.ts";
import { grantAction, spendAction } from "../rules/turn.ts";
import { deedView } from "./deed-view.ts";

const landed = (press: Press<DeedData>): [number, Row][] =>
  openRows(press, (row) => Boolean(row.mana) || hasEffect(press.data));

const apply = applyButton(landed, (transaction, row, { data, user, message }) =>
  applyRow(transaction, data, row, [user, message.author ?? user]),
);

/** The target's active rune of one kind, if it could soften this card and has not been paid for yet. */
function unusedRune(deed: DeedData, row: Row, key: "defense" | "resistance"): Boon | undefined {
  const isOfUse = blowsOn(deed, row).some((blow) => hitFrom(blow)[key === "defense" ? "physical" : "magic"]);
  const [target] = modelsOf(Adventurer, [actorAt(row.who.uuid)]);
  return isOfUse
    ? target?.liveBoons.find(
        (boon) => boon[key] && boon.rune !== undefined && boon.rune <= target.mp.value && !row.runes.includes(boon.id),
      )
    : undefined;
}

const runeButton = (key: "defense" | "resistance"): Button<DeedData> => ({
  check: (press) => void openRows(press, (row) => Boolean(unusedRune(press.data, row, key))),
  run: (press) =>
    amend(press, (transaction) =>
      withRows(
        press.data,
        openRows(press).map(([index, row]) => {
          const { id, rune = 0 } = unusedRune(press.data, row, key) ?? refuse("KERNEL.Refused.rowClosed");
          transaction.apply(adventurerAt(row.who), (state) => pay(state, "mp", rune));
          return [index, { runes: [...row.runes, id] }];
        }),
      ),
    ),
});

type Faces = Record<number, number>;

/** Each is a minor action, and the new faces stand. `which` gives the places of the dice to throw again. */
function rerollButton(
  feature: string,
  which: (blow: Blow, skip: boolean) => Promise<number[] | null>,
): Button<DeedData> {
  const blowAt = ({ data, key }: Press<DeedData>): Blow => data.blows[Number(key)] ?? refuse("KERNEL.Refused.notACard");
  const facesIn = (blow: Blow): Face[] =>
    feature === "powerStrike" ? (blow.crit?.faces ?? []).map((result) => ({ sides: 20, result })) : blow.faces;
  return button<DeedData, Faces>({
    check(press) {
      const { who, rerolls } = press.data;
      if (!who || !rerolls.includes(feature) || !facesIn(blowAt(press)).length) refuse("TI.Refused.noFeature");
      requireOwner(requireActor(who), press.user);
      requireUnapplied(press.data);
    },
    async ask(press, skipDialog) {
      const places = await which(blowAt(press), skipDialog);
      const faces: Faces = {};
      for (const place of places ?? [])
        faces[place] = await rollAgain(facesIn(blowAt(press))[place]?.sides ?? 0, audienceOf(press.message));
      return places && faces;
    },
    run: (press, thrown) =>
      amend(press, (transaction) => {
        const { who, blows, rerolls, rows } = press.data;
        const blow = blowAt(press);
        const faces = facesIn(blow).map((face, place) => ({
          ...face,
          result: readFace(thrown[place] ?? face.result, face.sides),
        }));
        const rerolled =
          feature === "powerStrike"
            ? { ...blow, crit: blow.crit && { ...blow.crit, faces: faces.map(({ result }) => result) } }
            : { ...blow, faces };
        const attacker = adventurerAt(who ?? refuse("TI.Refused.noFeature"));
        transaction.apply(attacker, (state) => spendAction(state, "minor"));
        if (
          hitFrom(
            rerolled,
            rows.some(({ distracted }) => distracted),
          ).multiplier > 1
        )
          transaction.apply(attacker, (state) => grantAction(state, "flourishStrike"));
        return {
          ...press.data,
          blows: blows.with(Number(press.key), rerolled),
          rerolls: rerolls.filter((key) => key !== feature),
        };
      }),
  });
}

function askWhichDie({ faces }: Blow, skip: boolean): Promise<number[] | null> {
  return prompt({ ...ROLL, title: phrase("TI.Reroll.feintStrike"), skip }, (form) => [
    faces.indexOf(form.pick("die", phrase("KERNEL.whichDie"), faces, (face) => words("KERNEL.die", { ...face }), "")),
  ]);
}

export const deedCard: CardKind<DeedData> = {
  ...rowUndo,
  template: "kernel/strike",
  buttons: {
    apply,
    defenseRune: runeButton("defense"),
    resistanceRune: runeButton("resistance"),
    feintStrike: rerollButton("feintStrike", askWhichDie),
    soleBadGuy: rerollButton("soleBadGuy", ({ faces }) => Promise.resolve(range(Math.min(2, faces.length)))),
    powerStrike: rerollButton("powerStrike", ({ crit }) =>
      Promise.resolve([crit?.faces.indexOf(Math.max(...crit.faces)) ?? 0]),
    ),
    addTargets: addTargetsButton<DeedData, Adventurer>(Adventurer, {
      takesTargets: (deed) =>
        hasEffect(deed) && deed.special !== "revive" && !(deed.blows.length > 1 && deed.rows.length),
      isHazard: ({ who }) => !who,
      rowsFor,
    }),
  },
  watches: ({ rows }) => rows.filter(({ applied }) => !applied).map(({ who }) => who.uuid),
  view: deedView,
};
