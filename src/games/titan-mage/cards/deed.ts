import { audienceOf } from "../../../kernel/chat/audience.ts";
import { type Button, button, type CardKind, type Press } from "../../../kernel/chat/card-kind.ts";
import { requireUnlapsed } from "../../../kernel/chat/chances.ts";
import {
  addTargetsButton,
  applyButton,
  openRows,
  removeButton,
  requireUnapplied,
  targetsOfRows,
  withRows,
} from "../../../kernel/chat/rows.ts";
import { words } from "../../../kernel/language.ts";
import { readFace, rollAgain } from "../../../kernel/rolls/dice.ts";
import type { Face } from "../../../kernel/rules/formula.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { type ActorRef, phrase } from "../../../kernel/rules/text.ts";
import { range } from "../../../kernel/rules/values.ts";
import { prompt, ROLL } from "../../../kernel/sheets/prompt.ts";
import { requireActor } from "../../../kernel/utils/actor-ref.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import { rewardCritical } from "../actions/attack.ts";
import { applyRow } from "../actions/impact.ts";
import {
  aimedRows,
  blowsOn,
  hasEffect,
  hitsOn,
  isSoftenedBy,
  paymentsFor,
  rowsFor,
  type RuneKind,
} from "../actions/rows.ts";
import { type Blow, DeedCardModel, type DeedData, type Row } from "../data/message.ts";
import { Adventurer, adventurerAt } from "../models/adventurer.ts";
import { pay } from "../rules/magic.ts";
import type { Boon } from "../rules/state.ts";
import { spendAction } from "../rules/turn.ts";
import { deedView } from "./deed-view.ts";

const landed = (press: Press<DeedData>): [number, Row][] =>
  openRows(press, (row) => Boolean(row.mana) || hasEffect(press.data));

const apply = applyButton(landed, (transaction, row, { data, user, message }) =>
  applyRow(transaction, data, row, [user, message.author ?? user]),
);

/** The target's active rune of one kind, if it could soften a hit that it has not been paid for yet. */
function unusedRune(deed: DeedData, row: Row, kind: RuneKind): Boon | undefined {
  const target = adventurerAt(row.who);
  const hits = hitsOn(deed, row, target, target.state()).filter(({ hit }) => isSoftenedBy(hit, kind));
  return target.liveBoons.find(
    (boon) =>
      boon[kind] && boon.rune !== undefined && boon.rune <= target.mp.value && paymentsFor(row, boon) < hits.length,
  );
}

function runeButton(kind: RuneKind): Button<DeedData> {
  const due = (press: Press<DeedData>): [number, Row][] =>
    openRows(press, (row) => Boolean(unusedRune(press.data, row, kind)));
  return {
    isForTargets: true,
    check: (press) => void due(press),
    run: (transaction, press) =>
      withRows(
        press.data,
        due(press).map(([index, row]) => {
          const { id, rune = 0 } = unusedRune(press.data, row, kind) ?? refuse("KERNEL.Refused.rowClosed");
          transaction.apply(adventurerAt(row.who), (state) => pay(state, "mp", rune));
          return [index, { runes: [...row.runes, id] }];
        }),
      ),
  };
}

const attackerOf = ({ data }: Press<DeedData>): ActorRef => data.who ?? refuse("TI.Refused.noFeature");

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
      requireUnlapsed(press, who);
    },
    async ask(press, skipDialog) {
      const places = await which(blowAt(press), skipDialog);
      const faces: Faces = {};
      for (const place of places ?? [])
        faces[place] = await rollAgain(
          facesIn(blowAt(press))[place]?.sides ?? 0,
          audienceOf(press.message),
          attackerOf(press),
        );
      return places && faces;
    },
    run(transaction, press, thrown) {
      const { blows, rerolls } = press.data;
      const blow = blowAt(press);
      const faces = facesIn(blow).map((face, place) => ({
        ...face,
        result: readFace(thrown[place] ?? face.result, face.sides),
      }));
      const rerolled =
        feature === "powerStrike"
          ? { ...blow, crit: blow.crit && { ...blow.crit, faces: faces.map(({ result }) => result) } }
          : { ...blow, faces };
      const data = {
        ...press.data,
        blows: blows.with(Number(press.key), rerolled),
        rerolls: rerolls.filter((key) => key !== feature),
      };
      const attacker = adventurerAt(attackerOf(press));
      transaction.apply(attacker, (state) => spendAction(state, "minor"));
      rewardCritical(transaction, attacker, data);
      return data;
    },
  });
}

function askWhichDie({ faces }: Blow, skip: boolean): Promise<number[] | null> {
  return prompt({ ...ROLL, title: phrase("TI.Reroll.feintStrike"), skip }, (form) => [
    faces.indexOf(form.pick("die", phrase("KERNEL.whichDie"), faces, (face) => words("KERNEL.die", { ...face }), "")),
  ]);
}

function takesTargets(deed: DeedData): boolean {
  const rows = aimedRows(deed);
  const hasRoom =
    deed.blows.length > 1
      ? deed.blows.some((blow) => !rows.some((row) => blowsOn(deed, row).includes(blow)))
      : rows.length < (deed.mostTargets ?? Infinity);
  return hasEffect(deed) && deed.special !== "revive" && (Boolean(deed.single) || hasRoom);
}

export const deedCard: CardKind<DeedData> = {
  model: DeedCardModel,
  template: "kernel/strike",
  buttons: {
    apply,
    remove: removeButton(),
    defenseRune: runeButton("defense"),
    resistanceRune: runeButton("resistance"),
    feintStrike: rerollButton("feintStrike", askWhichDie),
    soleBadGuy: rerollButton("soleBadGuy", ({ faces }) => Promise.resolve(range(Math.min(2, faces.length)))),
    powerStrike: rerollButton("powerStrike", ({ crit }) =>
      Promise.resolve([crit?.faces.indexOf(Math.max(...crit.faces)) ?? 0]),
    ),
    addTargets: addTargetsButton<DeedData, Adventurer>(Adventurer, {
      takesTargets,
      isHazard: ({ who }) => !who,
      withTargets: (deed, targets) => ({ ...deed, rows: [...deed.rows, ...rowsFor(deed, targets)] }),
    }),
  },
  targets: targetsOfRows,
  watches: ({ rows }) => rows.filter(({ applied }) => !applied).map(({ who }) => who.uuid),
  view: deedView,
};
