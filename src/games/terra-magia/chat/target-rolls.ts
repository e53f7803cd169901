/** A target's own rolls on a strike card: its defence, its check against the effect, and resisting the ailment. */
import { type Button, button, openRows, withRows } from "../../../kernel/chat/index.ts";
import { readFace, rollAgain, showDice } from "../../../kernel/dice/index.ts";
import { isOneOf, refuse } from "../../../kernel/rules/index.ts";
import { audienceOnCard, canRead } from "../../../kernel/utils/index.ts";
import { resistOf } from "../actions/ailments.ts";
import { attackOf, hitOn, resistedAs } from "../actions/apply-hit.ts";
import { takeAction } from "../actions/consequences.ts";
import { defenceOf, saveCheckOf } from "../actions/plan-attack.ts";
import { askChoices } from "../applications/dialogs/check.ts";
import { creatureAt } from "../data/actor/creature.ts";
import { type Row, type StrikeData, TARGET_ROLLS, type TargetRollKind } from "../data/message.ts";
import { skillName } from "../data/settings.ts";
import { rollCheckDice } from "../dice/check-roll.ts";
import { keepHigher } from "../dice/dice-view.ts";
import { type Check, planCheck } from "../dice/plan.ts";
import { canAct } from "../rules/ailments.ts";
import { checkTotal } from "../rules/check.ts";
import { isEnergy } from "../rules/damage.ts";
import { thresholdFor, totalFor } from "../rules/hit.ts";
import { rerollCost } from "../rules/tokens.ts";
import { payTokens, requireTokens } from "./tokens.ts";

type RolledCheck = NonNullable<Row["targetRolls"][TargetRollKind]>;
/** The check that a row may still make, if any. */
type Due = (strike: StrikeData, row: Row) => Check | undefined;

const reaches = (strike: StrikeData, row: Row): boolean =>
  hitOn(strike, row, undefined).lands && !creatureAt(row.who).isFallen;

const defenceDue =
  (skill: "block" | "dodge"): Due =>
  (strike, row) => {
    const { attackRoll, damage } = attackOf(strike, row);
    const target = creatureAt(row.who);
    if (
      attackRoll?.kind !== "attack" ||
      row.targetRolls.defence ||
      row.override ||
      !reaches(strike, row) ||
      !canAct(target.state())
    )
      return undefined;
    if (skill === "block" && isEnergy(damage?.type ?? "") && !target.canBlockEnergy) return undefined;
    return defenceOf(skill);
  };

/** A defence stops an attack only with more degrees than it has. */
export function degreesToStop(strike: StrikeData, row: Row): number {
  const { attackRoll } = attackOf(strike, row);
  return attackRoll ? totalFor(attackRoll, row.extraDice) - thresholdFor(attackRoll, row.armor) + 1 : 0;
}

const saveDue: Due = (strike, row) => {
  const { save } = strike;
  if (!save || row.targetRolls.save || !reaches(strike, row)) return undefined;
  if (isOneOf(["block", "dodge"], save.skill) && !canAct(creatureAt(row.who).state())) return undefined;
  return saveCheckOf(save);
};

const resistDue: Due = (strike, row) => {
  const { ailment, effects = [] } = attackOf(strike, row);
  const kind = effects.map(resistedAs).find(Boolean);
  const like = ailment && ailment.severity > 0 ? ailment.key : kind && (kind === "mental" ? "fear" : "exhaustion");
  return like && !row.targetRolls.resist && reaches(strike, row) ? resistOf(like) : undefined;
};

async function rollFor(row: Row, check: Check): Promise<RolledCheck> {
  const audience = audienceOnCard();
  const plan = planCheck(creatureAt(row.who), check);
  const { roll, dice } = await rollCheckDice(plan, audience);
  await showDice([roll], audience, row.who);
  return { title: skillName(check.skill), dice, reasons: plan.reasons, threshold: plan.threshold, audience };
}

/** The checks that a row has not made by the time it is applied are made for it. */
export async function remainingTargetRolls(strike: StrikeData, row: Row): Promise<Row["targetRolls"]> {
  const targetRolls: Row["targetRolls"] = {};
  for (const [rollKind, due] of [
    ["save", saveDue],
    ["resist", resistDue],
  ] as const) {
    const check = due(strike, { ...row, targetRolls: { ...targetRolls, ...row.targetRolls } });
    if (check) targetRolls[rollKind] = await rollFor(row, check);
  }
  return targetRolls;
}

function targetRollButton(rollKind: TargetRollKind, due: Due): Button<StrikeData> {
  return button<StrikeData, Record<number, RolledCheck>>({
    isForTargets: true,
    check: (press) => void openRows(press, (row) => Boolean(due(press.data, row))),
    async ask(press, skipDialog) {
      const throws: Promise<[number, RolledCheck]>[] = [];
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
        throws.push(rollFor(row, { ...check, ...choices }).then((thrown) => [index, thrown]));
      }
      return Object.fromEntries(await Promise.all(throws));
    },
    run(transaction, press, thrown) {
      const rows = openRows(press, (row) => Boolean(due(press.data, row))).filter(([index]) => thrown[index]);
      if (rollKind === "defence") for (const [, { who }] of rows) takeAction(transaction, creatureAt(who), "reaction");
      transaction.markRolled(...rows.map(([, { who }]) => who));
      return withRows(
        press.data,
        rows.map(([index, row]) => [index, { targetRolls: { ...row.targetRolls, [rollKind]: thrown[index] } }]),
      );
    },
  });
}

/** The row's latest roll that a Terra Token could still improve. */
export function rerollable(row: Row): { rollKind: TargetRollKind; thrown: RolledCheck; cost: number } | undefined {
  const rollKind = TARGET_ROLLS.findLast(
    (one) =>
      row.targetRolls[one] && row.targetRolls[one].discarded === undefined && !row.targetRolls[one].audience.blind,
  );
  const thrown = rollKind && row.targetRolls[rollKind];
  return (
    rollKind && thrown && { rollKind, thrown, cost: rerollCost(checkTotal(thrown.dice) < (thrown.threshold ?? 0)) }
  );
}

function pressedTargetRoll(
  press: Parameters<Button<StrikeData>["check"]>[0],
): { index: number; row: Row } & NonNullable<ReturnType<typeof rerollable>> {
  const [index, row] = openRows(press)[0] ?? refuse("KERNEL.Refused.rowClosed");
  return { index, row, ...(rerollable(row) ?? refuse("TM.Refused.rerolled")) };
}

const rerollAnswer = button<StrikeData, number>({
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
  block: targetRollButton("defence", defenceDue("block")),
  dodge: targetRollButton("defence", defenceDue("dodge")),
  save: targetRollButton("save", saveDue),
  resist: targetRollButton("resist", resistDue),
  rerollAnswer,
};
