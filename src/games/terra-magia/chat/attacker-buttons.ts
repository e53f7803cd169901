/** The attacker's buttons on an attack's card: rerolls and the threshold. */
import { prompt } from "../../../kernel/applications/index.ts";
import {
  button,
  type Card,
  everyRow,
  type Press,
  requireUnapplied,
  reworking,
  type RowsOfPress,
} from "../../../kernel/chat/index.ts";
import { readFace, rollAgain } from "../../../kernel/dice/index.ts";
import { standingRows } from "../../../kernel/engine/index.ts";
import { i18nText, refuse } from "../../../kernel/rules/index.ts";
import type { Transaction } from "../../../kernel/transactions/index.ts";
import { audienceOf, localize, requireGM } from "../../../kernel/utils/index.ts";
import { askThreshold } from "../applications/dialogs/check.ts";
import { readThreshold } from "../data/parsing.ts";
import { keepHigher } from "../dice/dice-view.ts";
import { type Attack, type AttackData, defenseOf, type Row } from "../rules/attack-card.ts";
import { hitResult } from "../rules/hit.ts";
import { rerollCost } from "../rules/tokens.ts";
import { payTokens, requireTokens, rulesOfRoller } from "./tokens.ts";

const pressedAttack = ({ data, key }: Press<AttackData>): Attack =>
  data.attacks[Number(key)] ?? refuse("KERNEL.Refused.notACard");

function changeAttack(
  transaction: Transaction,
  press: Press<AttackData>,
  cost: number,
  changes: Partial<Attack>,
): AttackData {
  const attack = pressedAttack(press);
  payTokens(transaction, attack.who, cost);
  return { ...press.data, attacks: press.data.attacks.with(Number(press.key), { ...attack, ...changes }) };
}

/** Whether an attack misses each of its targets, as far as the whole table can tell. Anything more would give a secret away. */
function missesOf({ data, message }: Card<AttackData>, index: number): boolean[] {
  const attackRoll = data.attacks[index]?.attackRoll ?? null;
  const asShown = (row: Row): Row =>
    row.targetRolls.defence?.audience.whisper.length ? { ...row, targetRolls: {} } : row;
  return standingRows(message.blind ? [] : data.rows)
    .filter((row) => !row.who.hidden && row.attack === index)
    .map((row) => hitResult(attackRoll, defenseOf(data, asShown(row))) === "miss");
}

export const attackRerollCost = (card: Card<AttackData>, index: number): number =>
  rerollCost(
    missesOf(card, index).includes(true),
    rulesOfRoller(card.data.attacks[index]?.who ?? refuse("KERNEL.Refused.notACard")),
  );

/** Another attacker's row on the same card is no matter. */
const requireOpen = ({ data, key }: Press<AttackData>): void =>
  requireUnapplied({ rows: data.rows.filter(({ attack }) => attack === Number(key)) });

function requireAHit(press: Press<AttackData>): void {
  const misses = missesOf(press, Number(press.key));
  if (misses.length && misses.every(Boolean)) refuse("KERNEL.Refused.nobodyHit");
}

const rerollAim = button<AttackData, number>({
  check(press) {
    const { attackRoll, who } = pressedAttack(press);
    if (!attackRoll || attackRoll.discarded !== undefined) refuse("TM.Refused.rerolled");
    requireOpen(press);
    requireTokens(press, who, attackRerollCost(press, Number(press.key)));
  },
  ask: (press) => rollAgain(20, audienceOf(press.message), pressedAttack(press).who),
  run(transaction, press, face) {
    const { attackRoll } = pressedAttack(press);
    return changeAttack(transaction, press, attackRerollCost(press, Number(press.key)), {
      attackRoll: attackRoll && { ...attackRoll, ...keepHigher(attackRoll.dice, readFace(face, 20)) },
    });
  },
});

const rerollDamage = button<AttackData, { die: number; face: number }>({
  check(press) {
    const { damage, who } = pressedAttack(press);
    if (!damage?.faces.length || damage.rerolled) refuse("TM.Refused.rerolled");
    requireOpen(press);
    requireAHit(press);
    requireTokens(press, who, rerollCost(false, rulesOfRoller(who)));
  },
  async ask(press, skipDialog) {
    const faces = pressedAttack(press).damage?.faces ?? [];
    const kept = faces.filter(({ isDropped }) => !isDropped);
    const [worst] = kept.toSorted((a, b) => b.sides - b.result - (a.sides - a.result));
    const question = {
      title: i18nText("TM.Tokens.damage"),
      icon: "gem",
      confirm: i18nText("KERNEL.roll"),
      skip: skipDialog || kept.length === 1,
    };
    const chosen = await prompt(question, (form) =>
      form.pick(
        "die",
        i18nText("KERNEL.whichDie"),
        kept,
        ({ sides, result }) => localize("KERNEL.die", { sides, result }),
        "",
        worst,
      ),
    );
    return (
      chosen && {
        die: faces.indexOf(chosen),
        face: await rollAgain(chosen.sides, audienceOf(press.message), pressedAttack(press).who),
      }
    );
  },
  run(transaction, press, { die, face }) {
    const { damage, who } = pressedAttack(press);
    const faces =
      damage?.faces.map((old, index) =>
        index === die ? { ...old, result: Math.max(old.result, readFace(face, old.sides)) } : old,
      ) ?? [];
    return changeAttack(transaction, press, rerollCost(false, rulesOfRoller(who)), {
      damage: damage && { ...damage, faces, rerolled: true },
    });
  },
});

const threshold = button<AttackData, number>({
  check({ data, user }) {
    requireGM(user);
    requireUnapplied(data);
    if (!data.attacks.some(({ attackRoll }) => attackRoll)) refuse("TM.Refused.noThreshold");
  },
  ask: ({ data }) =>
    prompt({ title: i18nText("TM.Strike.base"), icon: "bullseye", confirm: i18nText("KERNEL.save") }, (form) =>
      askThreshold(form, (data.attacks[0]?.attackRoll?.base ?? 0) - (data.attacks[0]?.attackRoll?.shift ?? 0), false),
    ),
  run(_transaction, { data }, answer) {
    const named = readThreshold(answer) ?? refuse("TM.Refused.noThreshold");
    // Each attacker's own modifiers move the threshold that the GM names.
    return {
      ...data,
      attacks: data.attacks.map((attack) => ({
        ...attack,
        attackRoll: attack.attackRoll && { ...attack.attackRoll, base: named + (attack.attackRoll.shift ?? 0) },
      })),
    };
  },
});

const rowsOfAttack: RowsOfPress<AttackData> = ({ key }, { attack }) => attack === Number(key);

export const attackerButtons = {
  rerollAim: reworking(rerollAim, rowsOfAttack),
  rerollDamage: reworking(rerollDamage, rowsOfAttack),
  threshold: reworking(threshold, everyRow),
};
