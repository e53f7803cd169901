/** A target's own rolls on a strike card: its defence, its check against the effect, and resisting the ailment. */
import { audienceOnCard, canRead } from "../../../kernel/chat/audience.ts";
import { button, type Button } from "../../../kernel/chat/card-kind.ts";
import { openRows, withRows } from "../../../kernel/chat/rows.ts";
import { showDice } from "../../../kernel/compatibility/dice-so-nice.ts";
import { readFace, rollAgain } from "../../../kernel/rolls/dice.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { isOneOf } from "../../../kernel/rules/values.ts";
import { resistOf } from "../actions/ailments.ts";
import { beingAt, takeAction } from "../actions/apply-rule.ts";
import { blowOf, impactOf } from "../actions/impact.ts";
import { type Answer, ANSWERS, type Row, type StrikeData } from "../data/message.ts";
import { skillAt, skillName } from "../models/settings.ts";
import { throwCheck } from "../rolls/check-roll.ts";
import { keepHigher } from "../rolls/dice-view.ts";
import { type Check, NO_CHOICES, planCheck } from "../rolls/plan.ts";
import { canAct } from "../rules/ailments.ts";
import { checkTotal, THRESHOLDS } from "../rules/check.ts";
import { isEnergy } from "../rules/damage.ts";
import { thresholdFor, totalFor } from "../rules/strike.ts";
import { rerollCost } from "../rules/tokens.ts";
import { askChoices } from "../sheets/check-dialog.ts";
import { payTokens, requireTokens } from "./tokens.ts";

type Thrown = NonNullable<Row["answers"][Answer]>;
/** The check that a row may still make, if any. */
type Due = (strike: StrikeData, row: Row) => Check | undefined;

const reaches = (strike: StrikeData, row: Row): boolean =>
  impactOf(strike, row, undefined).lands && !beingAt(row.who).isFallen;

const defenceDue =
  (skill: "block" | "dodge"): Due =>
  (strike, row) => {
    const { aim, damage } = blowOf(strike, row);
    const target = beingAt(row.who);
    if (
      aim?.kind !== "attack" ||
      row.answers.defence ||
      row.override ||
      !reaches(strike, row) ||
      !canAct(target.state())
    )
      return undefined;
    if (skill === "block" && isEnergy(damage?.type ?? "") && !target.canBlockEnergy) return undefined;
    return {
      stat: skill === "block" ? "power" : "swiftness",
      skill,
      uses: ["defence"],
      threshold: THRESHOLDS.average,
      ...NO_CHOICES,
    };
  };

/** A defence stops an attack only with more degrees than it has. */
function degreesToStop(strike: StrikeData, row: Row): number {
  const { aim } = blowOf(strike, row);
  return aim ? totalFor(aim, row.extraDice) - thresholdFor(aim, row.armor) + 1 : 0;
}

const saveDue: Due = (strike, row) => {
  const { save } = strike;
  if (!save || row.answers.save || !reaches(strike, row)) return undefined;
  if (isOneOf(["block", "dodge"], save.skill) && !canAct(beingAt(row.who).state())) return undefined;
  return {
    stat: skillAt(save.skill)?.stat ?? "endurance",
    skill: save.skill,
    uses: [],
    threshold: save.threshold,
    ...NO_CHOICES,
  };
};

const resistDue: Due = (strike, row) => {
  const { ailment } = blowOf(strike, row);
  return ailment && ailment.severity > 0 && !row.answers.resist && reaches(strike, row)
    ? resistOf(ailment.key)
    : undefined;
};

async function throwFor(row: Row, check: Check): Promise<Thrown> {
  const audience = audienceOnCard();
  const plan = planCheck(beingAt(row.who), check);
  const { roll, dice } = await throwCheck(plan, audience);
  await showDice([roll], audience, row.who);
  return { title: skillName(check.skill), dice, reasons: plan.reasons, threshold: plan.threshold, audience };
}

/** The checks that a row has not made by the time it is applied are made for it. */
export async function remainingAnswers(strike: StrikeData, row: Row): Promise<Row["answers"]> {
  const answers: Row["answers"] = {};
  for (const [answer, due] of [
    ["save", saveDue],
    ["resist", resistDue],
  ] as const) {
    const check = due(strike, { ...row, answers: { ...answers, ...row.answers } });
    if (check) answers[answer] = await throwFor(row, check);
  }
  return answers;
}

function answerButton(answer: Answer, due: Due): Button<StrikeData> {
  return button<StrikeData, Record<number, Thrown>>({
    isForTargets: true,
    check: (press) => void openRows(press, (row) => Boolean(due(press.data, row))),
    async ask(press, skipDialog) {
      const throws: Promise<[number, Thrown]>[] = [];
      for (const [index, row] of openRows(press, (one) => Boolean(due(press.data, one)))) {
        const check = due(press.data, row) ?? refuse("KERNEL.Refused.rowClosed");
        const choices = await askChoices(beingAt(row.who), check, {
          skip: skipDialog || press.key === "all",
          tokens: false,
          // The odds of stopping a private attack would give its roll away.
          secret: !canRead(press.message),
          margin: answer === "defence" ? degreesToStop(press.data, row) : 0,
        });
        if (!choices) return null;
        throws.push(throwFor(row, { ...check, ...choices }).then((thrown) => [index, thrown]));
      }
      return Object.fromEntries(await Promise.all(throws));
    },
    run(transaction, press, thrown) {
      const rows = openRows(press, (row) => Boolean(due(press.data, row))).filter(([index]) => thrown[index]);
      if (answer === "defence") for (const [, { who }] of rows) takeAction(transaction, beingAt(who), "reaction");
      transaction.markRolled(...rows.map(([, { who }]) => who));
      return withRows(
        press.data,
        rows.map(([index, row]) => [index, { answers: { ...row.answers, [answer]: thrown[index] } }]),
      );
    },
  });
}

/** The row's latest roll that a Terra Token could still improve. */
export function rerollable(row: Row): { answer: Answer; thrown: Thrown; cost: number } | undefined {
  const answer = ANSWERS.findLast(
    (one) => row.answers[one] && row.answers[one].discarded === undefined && !row.answers[one].audience.blind,
  );
  const thrown = answer && row.answers[answer];
  return answer && thrown && { answer, thrown, cost: rerollCost(checkTotal(thrown.dice) < (thrown.threshold ?? 0)) };
}

function pressedAnswer(
  press: Parameters<Button<StrikeData>["check"]>[0],
): { index: number; row: Row } & NonNullable<ReturnType<typeof rerollable>> {
  const [index, row] = openRows(press)[0] ?? refuse("KERNEL.Refused.rowClosed");
  return { index, row, ...(rerollable(row) ?? refuse("TM.Refused.rerolled")) };
}

const rerollAnswer = button<StrikeData, number>({
  isForTargets: true,
  check(press) {
    const { row, cost } = pressedAnswer(press);
    requireTokens(press, row.who, cost);
  },
  ask: (press) => rollAgain(20, pressedAnswer(press).thrown.audience, pressedAnswer(press).row.who),
  run(transaction, press, face) {
    const { index, row, answer, thrown, cost } = pressedAnswer(press);
    payTokens(transaction, row.who, cost);
    const answers = { ...row.answers, [answer]: { ...thrown, ...keepHigher(thrown.dice, readFace(face, 20)) } };
    return withRows(press.data, [[index, { answers }]]);
  },
});

export const answerButtons = {
  block: answerButton("defence", defenceDue("block")),
  dodge: answerButton("defence", defenceDue("dodge")),
  save: answerButton("save", saveDue),
  resist: answerButton("resist", resistDue),
  rerollAnswer,
};
