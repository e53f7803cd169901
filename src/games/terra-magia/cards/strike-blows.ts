/** The attacker's buttons on a strike card: rerolls, the threshold, and more targets. */
import { audienceOf } from "../../../kernel/chat/audience.ts";
import { button, type Card, type Press } from "../../../kernel/chat/card-kind.ts";
import { addTargetsButton, requireUnapplied, standingRows } from "../../../kernel/chat/rows.ts";
import { words } from "../../../kernel/language.ts";
import { facesOf, readFace, rollAgain } from "../../../kernel/rolls/dice.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { dealOut } from "../../../kernel/rules/values.ts";
import { prompt } from "../../../kernel/sheets/prompt.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import { blowOf, receptionOf, rowFor } from "../actions/impact.ts";
import { readThreshold } from "../actions/inputs.ts";
import { openings } from "../actions/strike-plan.ts";
import type { Blow, Row, StrikeData } from "../data/message.ts";
import { Being } from "../models/being.ts";
import { keepHigher } from "../rolls/dice-view.ts";
import { requireFewDice } from "../rolls/plan.ts";
import { totalOn } from "../rules/modifiers.ts";
import { landing } from "../rules/strike.ts";
import { rerollCost } from "../rules/tokens.ts";
import { askThreshold } from "../sheets/check-dialog.ts";
import { payTokens, requireTokens } from "./tokens.ts";

const pressedBlow = ({ data, key }: Press<StrikeData>): Blow =>
  data.blows[Number(key)] ?? refuse("KERNEL.Refused.notACard");

function changeBlow(
  transaction: Transaction,
  press: Press<StrikeData>,
  cost: number,
  changes: Partial<Blow>,
): StrikeData {
  const blow = pressedBlow(press);
  payTokens(transaction, blow.who, cost);
  return { ...press.data, blows: press.data.blows.with(Number(press.key), { ...blow, ...changes }) };
}

export function aimRerollCost({ data, message }: Card<StrikeData>, index: number): number {
  const aim = data.blows[index]?.aim ?? null;
  // A price that followed a private defence would give it away.
  const asShown = (row: Row): Row => (row.answers.defence?.audience.whisper.length ? { ...row, answers: {} } : row);
  return rerollCost(
    !message.blind &&
      standingRows(data.rows).some(
        (row) => !row.who.hidden && row.blow === index && landing(aim, receptionOf(data, asShown(row))) === "miss",
      ),
  );
}

const rerollAim = button<StrikeData, number>({
  check(press) {
    const { aim, who } = pressedBlow(press);
    if (!aim || aim.discarded !== undefined) refuse("TM.Refused.rerolled");
    requireUnapplied(press.data);
    requireTokens(press, who, aimRerollCost(press, Number(press.key)));
  },
  ask: (press) => rollAgain(20, audienceOf(press.message), pressedBlow(press).who),
  run(transaction, press, face) {
    const { aim } = pressedBlow(press);
    return changeBlow(transaction, press, aimRerollCost(press, Number(press.key)), {
      aim: aim && { ...aim, ...keepHigher(aim.dice, readFace(face, 20)) },
    });
  },
});

const rerollDamage = button<StrikeData, { die: number; face: number }>({
  check(press) {
    const { damage, who } = pressedBlow(press);
    if (!damage?.faces.length || damage.rerolled) refuse("TM.Refused.rerolled");
    requireUnapplied(press.data);
    requireTokens(press, who, rerollCost(false));
  },
  async ask(press, skipDialog) {
    const faces = pressedBlow(press).damage?.faces ?? [];
    const [worst] = faces.toSorted((a, b) => b.sides - b.result - (a.sides - a.result));
    const question = {
      title: phrase("TM.Tokens.damage"),
      icon: "gem",
      confirm: phrase("KERNEL.roll"),
      skip: skipDialog || faces.length === 1,
    };
    const chosen = await prompt(question, (form) =>
      form.pick("die", phrase("KERNEL.whichDie"), faces, (face) => words("KERNEL.die", { ...face }), "", worst),
    );
    return (
      chosen && {
        die: faces.indexOf(chosen),
        face: await rollAgain(chosen.sides, audienceOf(press.message), pressedBlow(press).who),
      }
    );
  },
  run(transaction, press, { die, face }) {
    const { damage } = pressedBlow(press);
    const faces =
      damage?.faces.map((old, index) =>
        index === die ? { ...old, result: Math.max(old.result, readFace(face, old.sides)) } : old,
      ) ?? [];
    return changeBlow(transaction, press, rerollCost(false), {
      damage: damage && { ...damage, faces, rerolled: true },
    });
  },
});

const threshold = button<StrikeData, number>({
  check({ data, user }) {
    requireGM(user);
    requireUnapplied(data);
    if (!data.blows.some(({ aim }) => aim)) refuse("TM.Refused.noThreshold");
  },
  ask: ({ data }) =>
    prompt({ title: phrase("TM.Strike.base"), icon: "bullseye", confirm: phrase("KERNEL.save") }, (form) =>
      askThreshold(form, (data.blows[0]?.aim?.base ?? 0) - (data.blows[0]?.aim?.shift ?? 0), false),
    ),
  run(_transaction, { data }, answer) {
    const named = readThreshold(answer) ?? refuse("TM.Refused.noThreshold");
    // Each attacker's own modifiers move the threshold that the GM names.
    return {
      ...data,
      blows: data.blows.map((blow) => ({
        ...blow,
        aim: blow.aim && { ...blow.aim, base: named + (blow.aim.shift ?? 0) },
      })),
    };
  },
});

/** A new target's own state counts, in place of that of the one whom the roll was made against. */
function extraDiceFor({ aim }: Blow, target: Being): number {
  const own = aim?.occasion ? totalOn(openings(target, { ...aim.occasion, switched: {} }), "incoming") : 0;
  return own - (aim?.openings ?? 0);
}

async function withSpareD4s(transaction: Transaction, blow: Blow, rows: Row[]): Promise<Blow> {
  const { aim } = blow;
  const lacking = aim
    ? Math.max(0, ...rows.map(({ extraDice }) => Math.abs(aim.dice.net + extraDice))) - aim.dice.d4s.length
    : 0;
  if (!aim || lacking <= 0) return blow;
  requireFewDice(lacking);
  const faces = facesOf(await transaction.roll(new foundry.dice.Roll(`${lacking}d4`))).map(({ result }) => result);
  return { ...blow, aim: { ...aim, dice: { ...aim.dice, d4s: [...aim.dice.d4s, ...faces] } } };
}

async function withTargets(data: StrikeData, targets: Being[], transaction: Transaction): Promise<StrikeData> {
  const { blows, rows } = data;
  const added = dealOut(rows.length ? 1 : blows.length, targets).flatMap((own, dealt) =>
    own.map((target, place) => {
      const row = rowFor(target, rows.length ? (rows.length + place) % blows.length : dealt);
      return { ...row, extraDice: extraDiceFor(blowOf(data, row), target) };
    }),
  );
  const completed = blows.map((blow, index) =>
    withSpareD4s(
      transaction,
      blow,
      added.filter((row) => row.blow === index),
    ),
  );
  return { ...data, blows: await Promise.all(completed), rows: [...rows, ...added] };
}

const addTargets = addTargetsButton<StrikeData, Being>(Being, {
  takesTargets: ({ blows, boon, cures }) =>
    Boolean(boon) || cures || blows.some((blow) => blow.aim ?? blow.damage ?? blow.healing ?? blow.ailment),
  isHazard: ({ blows }) => blows.every(({ name }) => !name),
  withTargets,
});

export const blowButtons = { rerollAim, rerollDamage, threshold, addTargets };
