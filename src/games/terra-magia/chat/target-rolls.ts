/** The buttons for a target's own rolls on an attack's card. */
import {
  answering,
  type Button,
  button,
  namedRows,
  openRows,
  reworking,
  withRows,
} from "../../../kernel/chat/index.ts";
import { plain } from "../../../kernel/data/index.ts";
import { readFace, rollAgain, showDice } from "../../../kernel/dice/index.ts";
import { type Audience, type Dice, refuse } from "../../../kernel/rules/index.ts";
import { throwDice } from "../../../kernel/table/index.ts";
import { audienceOnCard, canRead } from "../../../kernel/utils/index.ts";
import { gameRules } from "../actions/game-rules.ts";
import { uses } from "../actions/use.ts";
import { askChoices } from "../applications/dialogs/check.ts";
import { creatureAt } from "../data/actor/creature.ts";
import { keepHigher } from "../dice/dice-view.ts";
import {
  type AttackData,
  degreesToStop,
  type Row,
  TARGET_ROLLS,
  type TargetRoll,
  type TargetRollKind,
} from "../rules/attack-card.ts";
import { checkTotal } from "../rules/check.ts";
import type { TerraCreature } from "../rules/creature.ts";
import type { Check } from "../rules/plan.ts";
import { defenceDue, type Due, resistDue, rollForRow, saveDue, withTargetRoll } from "../rules/responses.ts";
import { rerollCost } from "../rules/tokens.ts";
import { payTokens, requireTokens, rulesOfRoller } from "./tokens.ts";

/** Throws a target's dice on this client, and shows them. */
export async function rollAsTarget<Result>(
  { who }: Row,
  work: (dice: Dice, target: TerraCreature, audience: Audience) => Result,
): Promise<Result> {
  const audience = audienceOnCard();
  const [result, rolls] = await throwDice(gameRules, audience, (dice) => work(dice, plain(creatureAt(who)), audience));
  await showDice(rolls, audience, who);
  return result;
}

function targetRollButton(rollKind: TargetRollKind, dueFor: Due): Button<AttackData> {
  const due = (card: AttackData, row: Row): Check | undefined => dueFor(card, row, plain(creatureAt(row.who)));
  return button<AttackData, Record<number, TargetRoll>>({
    isForTargets: true,
    check: (press) => void openRows(press, (row) => Boolean(due(press.data, row))),
    async ask(press, skipDialog) {
      const throws: Promise<[number, TargetRoll]>[] = [];
      for (const [index, row] of openRows(press, (one) => Boolean(due(press.data, one)))) {
        const check = due(press.data, row) ?? refuse("KERNEL.Refused.rowClosed");
        const choices = await askChoices(creatureAt(row.who), check, {
          skip: skipDialog || press.key === "all",
          tokens: false,
          // The odds of stopping a private attack would give its roll away.
          secret: !canRead(press.message),
          margin: rollKind === "defence" ? degreesToStop(press.data, row) : 0,
        });
        if (!choices) return null;
        throws.push(
          rollAsTarget(row, (dice, target, audience) =>
            rollForRow(dice, target, { ...check, ...choices }, audience),
          ).then((thrown) => [index, thrown]),
        );
      }
      return Object.fromEntries(await Promise.all(throws));
    },
    async run(transaction, press, thrown) {
      const world = uses.world(transaction);
      const open = openRows(press, (row) => Boolean(due(press.data, row)));
      const rows = await world.run(() =>
        open.flatMap(([index, row]): [number, Row][] => {
          const check = due(press.data, row);
          const rolled = thrown[index];
          return check && rolled ? [[index, withTargetRoll(world, row, rollKind, check, rolled)]] : [];
        }),
      );
      transaction.markRolled(...rows.map(([, { who }]) => who));
      return withRows(press.data, rows);
    },
  });
}

/** The row's latest roll that a Terra Token could still improve. */
export function rerollable(row: Row): { rollKind: TargetRollKind; thrown: TargetRoll; cost: number } | undefined {
  const rollKind = TARGET_ROLLS.findLast(
    (one) =>
      row.targetRolls[one] && row.targetRolls[one].discarded === undefined && !row.targetRolls[one].audience.blind,
  );
  const thrown = rollKind && row.targetRolls[rollKind];
  return (
    rollKind &&
    thrown && {
      rollKind,
      thrown,
      cost: rerollCost(checkTotal(thrown.dice) < (thrown.threshold ?? 0), rulesOfRoller(row.who)),
    }
  );
}

function pressedTargetRoll(
  press: Parameters<Button<AttackData>["check"]>[0],
): { index: number; row: Row } & NonNullable<ReturnType<typeof rerollable>> {
  const [index, row] = openRows(press)[0] ?? refuse("KERNEL.Refused.rowClosed");
  return { index, row, ...(rerollable(row) ?? refuse("TM.Refused.rerolled")) };
}

const rerollAnswer = button<AttackData, number>({
  isForTargets: true,
  check(press) {
    const { row, cost } = pressedTargetRoll(press);
    requireTokens(press, row.who, cost);
  },
  ask: (press) => rollAgain(20, pressedTargetRoll(press).thrown.audience, pressedTargetRoll(press).row.who),
  run(transaction, press, face) {
    const { index, row, rollKind, thrown, cost } = pressedTargetRoll(press);
    payTokens(transaction, row.who, cost);
    const targetRolls = {
      ...row.targetRolls,
      [rollKind]: { ...thrown, ...keepHigher(thrown.dice, readFace(face, 20)) },
    };
    return withRows(press.data, [[index, { targetRolls }]]);
  },
});

export const targetRollButtons = {
  block: answering(targetRollButton("defence", defenceDue("block"))),
  dodge: answering(targetRollButton("defence", defenceDue("dodge"))),
  save: answering(targetRollButton("save", saveDue)),
  resist: answering(targetRollButton("resist", resistDue)),
  rerollAnswer: reworking(rerollAnswer, namedRows),
};
