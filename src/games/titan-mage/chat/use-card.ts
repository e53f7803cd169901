import { prompt, ROLL } from "../../../kernel/applications/index.ts";
import {
  addTargetsButton,
  applyButton,
  type Button,
  button,
  type CardKind,
  openRows,
  type Press,
  removeButton,
  requireUnapplied,
  requireUnlapsed,
  targetsOfRows,
  withRows,
} from "../../../kernel/chat/index.ts";
import { type Target, targetAt } from "../../../kernel/data/index.ts";
import { readFace, rollAgain } from "../../../kernel/dice/index.ts";
import { type ActorRef, type Face, i18nText, range, refuse } from "../../../kernel/rules/index.ts";
import { audienceOf, localize, requireActor, requireOwner } from "../../../kernel/utils/index.ts";
import { applyAtOnce, applyHit } from "../actions/apply-hit.ts";
import { fitsPosition } from "../actions/position.ts";
import { rewardCritical } from "../actions/roll-attack.ts";
import {
  aimedRows,
  attacksOn,
  hasEffect,
  hitsOn,
  isSoftenedBy,
  paymentsFor,
  rowFor,
  rowsFor,
  type RuneKind,
} from "../actions/targets.ts";
import { creatureAt, TitanActorModel } from "../data/actor/creature.ts";
import { type Attack, type Row, UseCardModel, type UseData } from "../data/message.ts";
import { pay } from "../rules/magic.ts";
import type { Boon } from "../rules/state.ts";
import { spendAction } from "../rules/turn.ts";
import { useView } from "./use-view.ts";

const landed = (press: Press<UseData>): [number, Row][] =>
  openRows(press, (row) => Boolean(row.mana) || hasEffect(press.data));

const apply = applyButton(landed, (transaction, row, { data, user, message }) =>
  applyHit(transaction, data, row, [user, message.author ?? user]),
);

/** The target's active rune of one kind, if it could soften a hit that it has not been paid for yet. */
function unusedRune(useData: UseData, row: Row, kind: RuneKind): Boon | undefined {
  const target = creatureAt(row.who);
  const hits = hitsOn(useData, row, target, target.state()).filter(({ hit }) => isSoftenedBy(hit, kind));
  return target.liveBoons.find(
    (boon) =>
      boon[kind] && boon.rune !== undefined && boon.rune <= target.mp.value && paymentsFor(row, boon) < hits.length,
  );
}

function runeButton(kind: RuneKind): Button<UseData> {
  const due = (press: Press<UseData>): [number, Row][] =>
    openRows(press, (row) => Boolean(unusedRune(press.data, row, kind)));
  return {
    isForTargets: true,
    check: (press) => void due(press),
    run: (transaction, press) =>
      withRows(
        press.data,
        due(press).map(([index, row]) => {
          const { id, rune = 0 } = unusedRune(press.data, row, kind) ?? refuse("KERNEL.Refused.rowClosed");
          transaction.apply(creatureAt(row.who), (state) => pay(state, "mp", rune));
          return [index, { runes: [...row.runes, id] }];
        }),
      ),
  };
}

const attackerOf = ({ data }: Press<UseData>): ActorRef => data.who ?? refuse("TI.Refused.noFeature");

const targetsOf = (useData: UseData): Target[] => aimedRows(useData).flatMap(({ who }) => targetAt(who) ?? []);

type Faces = Record<number, number>;

/** Each is a minor action, and the new faces stand. `which` gives the places of the dice to throw again. */
function rerollButton(
  feature: string,
  which: (attack: Attack, skip: boolean) => Promise<number[] | null>,
): Button<UseData> {
  const attackAt = ({ data, key }: Press<UseData>): Attack =>
    data.attacks[Number(key)] ?? refuse("KERNEL.Refused.notACard");
  const facesIn = (attack: Attack): Face[] =>
    feature === "powerStrike" ? (attack.crit?.faces ?? []).map((result) => ({ sides: 20, result })) : attack.faces;
  return button<UseData, Faces>({
    check(press) {
      const { who, rerolls } = press.data;
      if (!who || !rerolls.includes(feature) || !facesIn(attackAt(press)).length) refuse("TI.Refused.noFeature");
      requireOwner(requireActor(who), press.user);
      if (!fitsPosition(feature, creatureAt(who), targetsOf(press.data))) refuse("TI.Refused.noFeature");
      requireUnapplied(press.data);
      requireUnlapsed(press, who);
    },
    async ask(press, skipDialog) {
      const places = await which(attackAt(press), skipDialog);
      const faces: Faces = {};
      for (const place of places ?? [])
        faces[place] = await rollAgain(
          facesIn(attackAt(press))[place]?.sides ?? 0,
          audienceOf(press.message),
          attackerOf(press),
        );
      return places && faces;
    },
    run(transaction, press, thrown) {
      const { attacks, rerolls } = press.data;
      const attack = attackAt(press);
      const faces = facesIn(attack).map((face, place) => ({
        ...face,
        result: readFace(thrown[place] ?? face.result, face.sides),
      }));
      const rerolled =
        feature === "powerStrike"
          ? { ...attack, crit: attack.crit && { ...attack.crit, faces: faces.map(({ result }) => result) } }
          : { ...attack, faces };
      const data = {
        ...press.data,
        attacks: attacks.with(Number(press.key), rerolled),
        rerolls: rerolls.filter((key) => key !== feature),
      };
      const attacker = creatureAt(attackerOf(press));
      transaction.apply(attacker, (state) => spendAction(state, "minor"));
      rewardCritical(transaction, attacker, data);
      return data;
    },
  });
}

function askWhichDie({ faces }: Attack, skip: boolean): Promise<number[] | null> {
  return prompt({ ...ROLL, title: i18nText("TI.Reroll.feintStrike"), skip }, (form) => [
    faces.indexOf(
      form.pick(
        "die",
        i18nText("KERNEL.whichDie"),
        faces.filter(({ isDropped }) => !isDropped),
        ({ sides, result }) => localize("KERNEL.die", { sides, result }),
        "",
      ),
    ),
  ]);
}

function takesTargets(useData: UseData): boolean {
  const rows = aimedRows(useData);
  const hasRoom =
    useData.attacks.length > 1
      ? useData.attacks.some((attack) => !rows.some((row) => attacksOn(useData, row).includes(attack)))
      : rows.length < (useData.mostTargets ?? Infinity);
  return hasEffect(useData) && useData.special !== "revive" && (Boolean(useData.single) || hasRoom);
}

export const useCard: CardKind<UseData> = {
  model: UseCardModel,
  template: "kernel/attack-card",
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
    addTargets: addTargetsButton<UseData, TitanActorModel>(TitanActorModel, {
      takesTargets,
      isHazard: ({ who }) => !who,
      withTargets: (useData, targets) => ({ ...useData, rows: [...useData.rows, ...rowsFor(useData, targets)] }),
    }),
  },
  targets: targetsOfRows,
  again: (transaction, useData, target) =>
    hasEffect(useData) ? applyAtOnce(transaction, { ...useData, rows: [rowFor(target)] }, () => true) : undefined,
  watches: ({ rows }) => rows.filter(({ applied }) => !applied).map(({ who }) => who.uuid),
  view: useView,
};
