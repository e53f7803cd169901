import { named, notify, words } from "../../../kernel/language.ts";
import { readChoice } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { rollInitiatives } from "../../../kernel/table/encounter.ts";
import { defineAction, macroAction } from "../../../kernel/transactions/actions.ts";
import { type Draft, report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { latestTurnOf } from "../../../kernel/utils/encounters.ts";
import { requireOwner } from "../../../kernel/utils/permissions.ts";
import { type Being, beingOf } from "../models/being.ts";
import * as rules from "../rules/turn.ts";
import { applyRuleAndReport, takeAction } from "./apply-rule.ts";
import { askForDeathCheck } from "./dying.ts";

export const rollEngagement = (combatants: Combatant[]): Promise<void> =>
  rollInitiatives(combatants, phrase("TM.Turn.engagement"), (actor) => {
    const { swiftness, intuition } = beingOf(actor).stats;
    return `1d20 + ${swiftness.total} + ${intuition.total}`;
  });

/** Spends an action on something that the system does not roll. Only Bleeding is worth a card. */
export const spendAction = macroAction("spendAction", (transaction, actor: unknown, kind: unknown) => {
  const being = beingOf(actor);
  const spent = readChoice(kind, phrase("TM.ItemField.action"), named(rules.ACTIONS, "TM.Action"));
  requireOwner(being.parent, transaction.user);
  if (!being.state().turn.combat) refuse("TM.Refused.notInCombat");
  const bleeds = rules.spendAction(being.state(), spent).facts.some(({ open }) => open);
  takeAction(transaction, being, spent);
  return bleeds
    ? report(phrase(`TM.Action.${spent}`), "person-running", { speaker: actorRef(being.parent) })
    : undefined;
});

export const regainAction = defineAction("terraMagia.regainAction", (transaction, being: Being, kind: rules.Action) =>
  transaction.apply(being, (state) => rules.regainAction(state, kind)),
);

/** A check is called for only in its own turn, so one whose turn has long passed is not. */
export function startTurn(transaction: Transaction, being: Being, round: number): Draft | undefined {
  const { life, turn } = transaction.state(being);
  const isDue = life.state === "dying" && turn.round === round && turn.deathStep === "due" && !turn.started;
  return isDue ? askForDeathCheck(transaction, being) : undefined;
}

export function endTurn(transaction: Transaction, being: Being, round: number): Draft | undefined {
  const { life, turn } = being;
  const isThisTurn = turn.combat === latestTurnOf(being.parent)?.combat && turn.round === round;
  if (life.state === "dying" && isThisTurn && turn.started && turn.deathStep === "due" && !transaction.isPreview)
    notify("warn", words("TM.Dying.overdue", { name: being.name }));
  if (life.state !== "borrowed" || (isThisTurn && turn.ended)) return undefined;
  transaction.apply(being, (state) => rules.endTurn(state, round));
  return report(phrase("TM.Life.borrowed"), "hourglass-half", { speaker: actorRef(being.parent) });
}

export const stopSustaining = macroAction("stopSustaining", (transaction, actor: unknown, id: unknown) =>
  applyRuleAndReport(transaction, beingOf(actor), phrase("TM.Field.sustained.label"), "wand-sparkles", (state) => {
    const spell = state.sustained.find((one) => one.id === id) ?? refuse("TM.Refused.notSustained");
    return {
      state: { ...state, sustained: state.sustained.filter((one) => one !== spell) },
      facts: [news("TM.Fact.spellEnds", { name: spell.name })],
    };
  }),
);
