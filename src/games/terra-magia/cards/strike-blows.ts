/** The attacker's buttons on a strike card: rerolls, the threshold, and more targets. */
import { words } from "../../../kernel/language.ts";
import { audienceOf } from "../../../kernel/outcomes/audience.ts";
import { button, type Card, type Press } from "../../../kernel/outcomes/card-kind.ts";
import { amend, saveCard } from "../../../kernel/outcomes/cards.ts";
import { requireUnapplied } from "../../../kernel/outcomes/rows.ts";
import { actorAt, requireGM } from "../../../kernel/outcomes/who.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { prompt } from "../../../kernel/sheets/prompt.ts";
import { aimedAt, distinct } from "../../../kernel/table/selection.ts";
import { receptionOf, rowFor } from "../actions/impact.ts";
import { readThreshold } from "../actions/inputs.ts";
import { Being, beingOf } from "../models/being.ts";
import type { Blow, StrikeData } from "../models/cards.ts";
import { landing } from "../rules/strike.ts";
import { rerollCost } from "../rules/tokens.ts";
import { askThreshold } from "../sheets/check-dialog.ts";
import { keepHigher } from "../rolls/dice-view.ts";
import { payTokens, readFace, requireTokens, rollAgain } from "./tokens.ts";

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
  return rerollCost(
    !message.blind && data.rows.some((row) => row.blow === index && landing(aim, receptionOf(data, row)) === "miss"),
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
      form.pick("die", phrase("TM.Tokens.whichDie"), faces, (face) => words("KERNEL.die", { ...face }), "", worst),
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

/** Anyone may step into a hazard. Only its author and the GM aim an attack. */
const addTargets = button<StrikeData, string[]>({
  check({ data, user, message }) {
    const { blows, boon, cures } = data;
    if (!boon && !cures && !blows.some((blow) => blow.aim ?? blow.damage ?? blow.healing ?? blow.ailment))
      refuse("KERNEL.Refused.rowClosed");
    if (blows.some(({ name }) => name) && message.author?.id !== user.id) requireGM(user);
  },
  ask: () => Promise.resolve(aimedAt(Being).map(({ parent }) => parent.uuid)),
  run(press, uuids) {
    const { rows, blows } = press.data;
    const added = distinct(
      uuids.filter((uuid) => !rows.some(({ who }) => who.uuid === uuid)).map((uuid) => beingOf(actorAt(uuid))),
    );
    if (!added.length) refuse("KERNEL.Refused.alreadyTargets");
    return saveCard(press, {
      data: {
        ...press.data,
        rows: [...rows, ...added.map((target, index) => rowFor(target, (rows.length + index) % blows.length))],
      },
    });
  },
});

export const blowButtons = { rerollAim, rerollDamage, threshold, addTargets };
