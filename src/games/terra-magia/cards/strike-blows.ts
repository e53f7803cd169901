/** The attacker's buttons on a strike card: rerolls, the threshold, and more targets. */
import { words } from "../../../kernel/language.ts";
import { audienceOf } from "../../../kernel/outcomes/audience.ts";
import { button, type Card, type Press } from "../../../kernel/outcomes/card-kind.ts";
import { amend, saveCard } from "../../../kernel/outcomes/cards.ts";
import { addTargetsButton, requireUnapplied } from "../../../kernel/outcomes/rows.ts";
import { requireGM } from "../../../kernel/outcomes/who.ts";
import { readFace, rollAgain } from "../../../kernel/rolls/dice.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { dealOut } from "../../../kernel/rules/values.ts";
import { prompt } from "../../../kernel/sheets/prompt.ts";
import { receptionOf, rowFor } from "../actions/impact.ts";
import { readThreshold } from "../actions/inputs.ts";
import { Being } from "../models/being.ts";
import type { Blow, Row, StrikeData } from "../models/cards.ts";
import { keepHigher } from "../rolls/dice-view.ts";
import { landing } from "../rules/strike.ts";
import { rerollCost } from "../rules/tokens.ts";
import { askThreshold } from "../sheets/check-dialog.ts";
import { payTokens, requireTokens } from "./tokens.ts";

const pressedBlow = ({ data, key }: Press<StrikeData>): Blow =>
  data.blows[Number(key)] ?? refuse("KERNEL.Refused.notACard");

const changeBlow = (press: Press<StrikeData>, cost: number, changes: Partial<Blow>): Promise<void> =>
  amend(press, (ledger) => {
    const blow = pressedBlow(press);
    payTokens(ledger, blow.who, cost);
    return { ...press.data, blows: press.data.blows.with(Number(press.key), { ...blow, ...changes }) };
  });

export function aimRerollCost({ data, message }: Card<StrikeData>, index: number): number {
  const aim = data.blows[index]?.aim ?? null;
  // A price that followed a private defence would give it away.
  const asShown = (row: Row): Row => (row.answers.defence?.audience.whisper.length ? { ...row, answers: {} } : row);
  return rerollCost(
    !message.blind &&
      data.rows.some((row) => row.blow === index && landing(aim, receptionOf(data, asShown(row))) === "miss"),
  );
}

const rerollAim = button<StrikeData, number>({
  check(press) {
    const { aim, who } = pressedBlow(press);
    if (!aim || aim.discarded !== undefined) refuse("TM.Refused.rerolled");
    requireUnapplied(press.data);
    requireTokens(who, aimRerollCost(press, Number(press.key)), press.user);
  },
  ask: ({ message }) => rollAgain(20, audienceOf(message)),
  run(press, face) {
    const { aim } = pressedBlow(press);
    return changeBlow(press, aimRerollCost(press, Number(press.key)), {
      aim: aim && { ...aim, ...keepHigher(aim.dice, readFace(face, 20)) },
    });
  },
});

const rerollDamage = button<StrikeData, { die: number; face: number }>({
  check(press) {
    const { damage, who } = pressedBlow(press);
    if (!damage?.faces.length || damage.rerolled) refuse("TM.Refused.rerolled");
    requireUnapplied(press.data);
    requireTokens(who, rerollCost(false), press.user);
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
    return chosen && { die: faces.indexOf(chosen), face: await rollAgain(chosen.sides, audienceOf(press.message)) };
  },
  run(press, { die, face }) {
    const { damage } = pressedBlow(press);
    const faces =
      damage?.faces.map((old, index) =>
        index === die ? { ...old, result: Math.max(old.result, readFace(face, old.sides)) } : old,
      ) ?? [];
    return changeBlow(press, rerollCost(false), { damage: damage && { ...damage, faces, rerolled: true } });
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
      askThreshold(form, data.blows[0]?.aim?.base ?? 0, false),
    ),
  run(press, answer) {
    const blows = press.data.blows.map((blow) => ({
      ...blow,
      aim: blow.aim && { ...blow.aim, base: readThreshold(answer) ?? blow.aim.base },
    }));
    return saveCard(press, { data: { ...press.data, blows } });
  },
});

const addTargets = addTargetsButton<StrikeData, Being>(Being, {
  takesTargets: ({ blows, boon, cures }) =>
    Boolean(boon) || cures || blows.some((blow) => blow.aim ?? blow.damage ?? blow.healing ?? blow.ailment),
  isHazard: ({ blows }) => blows.every(({ name }) => !name),
  rowsFor: ({ blows, rows }, targets) =>
    dealOut(rows.length ? 1 : blows.length, targets).flatMap((own, blow) =>
      own.map((target, place) => rowFor(target, rows.length ? (rows.length + place) % blows.length : blow)),
    ),
});

export const blowButtons = { rerollAim, rerollDamage, threshold, addTargets };
