import { prompt, ROLL } from "../../../kernel/applications/index.ts";
import {
  answering,
  type AttackCardView,
  type Button,
  button,
  namedRows,
  type Offer,
  openRows,
  type Press,
  removeButton,
  requireUnapplied,
  requireUnlapsed,
  reworking,
  withRows,
} from "../../../kernel/chat/index.ts";
import { plain, type Target, targetAt, withFields } from "../../../kernel/data/index.ts";
import { readFace, rollAgain } from "../../../kernel/dice/index.ts";
import { type ActorRef, type Face, i18nText, range, refuse } from "../../../kernel/rules/index.ts";
import { UseChatCard, type UsesOfCard } from "../../../kernel/table/index.ts";
import { audienceOf, localize, requireActor, requireOwner } from "../../../kernel/utils/index.ts";
import { fitsPosition } from "../actions/position.ts";
import { uses } from "../actions/use.ts";
import { creatureAt } from "../data/actor/creature.ts";
import { USE_CARD_FIELDS } from "../data/message.ts";
import type { GuardKind } from "../rules/creature.ts";
import type { Reroll } from "../rules/features.ts";
import { unusedRune, withRunePaid } from "../rules/runes.ts";
import { spendAction } from "../rules/turn.ts";
import { aimedRows, type Attack, attacksOn, type Row, type UseData } from "../rules/use-card.ts";
import { useView } from "./use-view.ts";

function runeButton(kind: GuardKind): Button<UseData> {
  const due = (press: Press<UseData>): [number, Row][] =>
    openRows(press, (row) => Boolean(unusedRune(press.data, row, plain(creatureAt(row.who)), kind)));
  const paying: Button<UseData> = {
    isForTargets: true,
    check: (press) => void due(press),
    run: (transaction, press) =>
      withRows(
        press.data,
        due(press).map(([index, row]) => [index, withRunePaid(uses.world(transaction), press.data, row, kind)]),
      ),
  };
  return reworking(answering(paying), namedRows);
}

const attackerOf = ({ data }: Press<UseData>): ActorRef => data.who ?? refuse("TI.Refused.noFeature");

const targetsOf = (useData: UseData): Target[] => aimedRows(useData).flatMap(({ who }) => targetAt(who) ?? []);

type Faces = Record<number, number>;

/** Each is a minor action, and the new faces stand. `which` gives the places of the dice to throw again. */
function rerollButton(
  feature: Reroll,
  which: (attack: Attack, skip: boolean) => Promise<number[] | null>,
): Button<UseData> {
  const attackAt = ({ data, key }: Press<UseData>): Attack =>
    data.attacks[Number(key)] ?? refuse("KERNEL.Refused.notACard");
  const facesIn = (attack: Attack): Face[] =>
    feature === "powerStrike" ? (attack.crit?.faces ?? []).map((result) => ({ sides: 20, result })) : attack.faces;
  const rerolling = button<UseData, Faces>({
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
      transaction.apply(creatureAt(attackerOf(press)), (state) => spendAction(state, "minor"));
      return data;
    },
  });
  return reworking(rerolling, ({ data }, row) => attacksOn(data, row).length > 0);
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

export class TitanUseCard extends withFields(UseChatCard<UseData>, USE_CARD_FIELDS) {
  static override buttons = {
    apply: uses.applyButton,
    remove: removeButton(),
    defenseRune: runeButton("defense"),
    resistanceRune: runeButton("resistance"),
    feintStrike: rerollButton("feintStrike", askWhichDie),
    soleBadGuy: rerollButton("soleBadGuy", ({ faces }) => Promise.resolve(range(Math.min(2, faces.length)))),
    powerStrike: rerollButton("powerStrike", ({ crit }) =>
      Promise.resolve([crit?.faces.indexOf(Math.max(...crit.faces)) ?? 0]),
    ),
    addTargets: uses.addTargetsButton,
  };

  override get uses(): UsesOfCard<UseData> {
    return uses;
  }

  override watches(): string[] {
    const { rows } = this.data;
    return rows.filter(({ applied }) => !applied).map(({ who }) => who.uuid);
  }

  override view(offer: Offer): AttackCardView {
    return useView(this, offer);
  }
}
