import { changed, i18nText, publicLine, refuse } from "../../../kernel/rules/index.ts";
import { applyRuleAndPost, endCasting, rollInitiatives } from "../../../kernel/table/index.ts";
import {
  defineAction,
  definePublicAction,
  type Draft,
  report,
  type Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, latestTurnOf, localize, notify, requireOwner } from "../../../kernel/utils/index.ts";
import { type CreatureModel, creatureOf } from "../data/actor/creature.ts";
import { takeAction } from "./consequences.ts";
import { askForDeathCheck } from "./dying.ts";
import * as rules from "../rules/turn.ts";

export const rollEngagement = (combatants: Combatant[]): Promise<void> =>
  rollInitiatives(combatants, i18nText("TM.Turn.engagement"), (actor) => {
    const { swiftness, intuition } = creatureOf(actor).stats;
    return `1d20 + ${swiftness.total} + ${intuition.total}`;
  });

/** Spends an action on something that the system does not roll. Only Bleeding is worth a card. */
export const spendAction = definePublicAction(
  "spendAction",
  (transaction, creature: CreatureModel, spent: rules.Action) => {
    requireOwner(creature.parent, transaction.user);
    if (!creature.state().turn.combat) refuse("TM.Refused.notInCombat");
    const bleeds = rules.spendAction(creature.state(), spent).facts.some(({ open }) => open);
    takeAction(transaction, creature, spent);
    return bleeds
      ? report(i18nText(`TM.Action.${spent}`), "person-running", { speaker: actorRef(creature.parent) })
      : undefined;
  },
);

export const regainAction = defineAction(
  "terraMagia.regainAction",
  (transaction, creature: CreatureModel, kind: rules.Action) =>
    transaction.apply(creature, (state) => rules.regainAction(state, kind)),
);

/** A check is called for only in its own turn, so one whose turn has long passed is not. */
export function startTurn(transaction: Transaction, creature: CreatureModel, round: number): Draft | undefined {
  const { life, turn } = transaction.state(creature);
  const isDue = life.state === "dying" && turn.round === round && turn.deathStep === "due" && !turn.started;
  return isDue ? askForDeathCheck(transaction, creature) : undefined;
}

export function endTurn(transaction: Transaction, creature: CreatureModel, round: number): Draft | undefined {
  const { life, turn } = creature;
  const isThisTurn = turn.combat === latestTurnOf(creature.parent)?.combat && turn.round === round;
  if (life.state === "dying" && isThisTurn && turn.started && turn.deathStep === "due" && !transaction.isPreview)
    notify("warn", localize("TM.Dying.overdue", { name: creature.name }));
  if (life.state !== "borrowed" || (isThisTurn && turn.ended)) return undefined;
  transaction.apply(creature, (state) => rules.endTurn(state, round));
  return report(i18nText("TM.Life.borrowed"), "hourglass-half", { speaker: actorRef(creature.parent) });
}

export const stopSustaining = definePublicAction(
  "stopSustaining",
  (transaction, creature: CreatureModel, id: string) => {
    const spell = creature.sustained.find((one) => one.id === id) ?? refuse("TM.Refused.notSustained");
    endCasting(transaction, creature, id);
    return applyRuleAndPost(
      transaction,
      creature,
      i18nText("TM.Actor.FIELDS.sustained.label"),
      "wand-sparkles",
      (state) =>
        changed(
          state,
          { sustained: state.sustained.filter((one) => one.id !== id) },
          publicLine("TM.Fact.spellEnds", { name: spell.name }),
        ),
    );
  },
);
