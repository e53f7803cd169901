import { plain } from "../../../kernel/data/index.ts";
import type { TurnStep } from "../../../kernel/engine/index.ts";
import { i18nText, refuse } from "../../../kernel/rules/index.ts";
import { applyRuleAndPost, play, rollInitiatives } from "../../../kernel/table/index.ts";
import {
  defineAction,
  definePublicAction,
  type Draft,
  report,
  type Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, localize, notify, requireOwner } from "../../../kernel/utils/index.ts";
import { type CreatureModel, creatureOf } from "../data/actor/creature.ts";
import { initiativeFormula } from "../rules/creature.ts";
import { takeAction } from "../rules/engine.ts";
import { endSustained } from "../rules/state.ts";
import { deathCheckCard } from "./dying.ts";
import * as rules from "../rules/turn.ts";

export const rollEngagement = (combatants: Combatant[]): Promise<void> =>
  rollInitiatives(combatants, i18nText("TM.Turn.engagement"), (actor) => initiativeFormula(plain(creatureOf(actor))));

/** Spends an action on something that the system does not roll. Only Bleeding is worth a card. */
export const spendAction = definePublicAction(
  "spendAction",
  async (transaction, creature: CreatureModel, spent: rules.Action) => {
    requireOwner(creature.parent, transaction.user);
    if (!creature.state().turn.combat) refuse("TM.Refused.notInCombat");
    const bleeds = rules.spendAction(creature.state(), spent).facts.some(({ open }) => open);
    await play(transaction, creature, (world, own) => takeAction(world, own, spent));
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

/** A dying character's turn starts with a call for their check, and one on borrowed vigor ends with its count. */
export function turnCard(
  transaction: Transaction,
  creature: CreatureModel,
  { round, isEnd }: TurnStep,
): Draft | undefined {
  const { life, turn } = creature.state();
  const after = transaction.state(creature);
  if (!isEnd) return after.turn.started && !turn.started ? deathCheckCard(transaction, creature) : undefined;
  const isOverdue = life.state === "dying" && turn.round === round && turn.started && turn.deathStep === "due";
  if (isOverdue && !transaction.isPreview) notify("warn", localize("TM.Dying.overdue", { name: creature.name }));
  return life.state === "borrowed" && transaction.sections.length
    ? report(i18nText("TM.Life.borrowed"), "hourglass-half", { speaker: actorRef(creature.parent) })
    : undefined;
}

export const stopSustaining = definePublicAction(
  "stopSustaining",
  (transaction, creature: CreatureModel, id: string) => {
    if (!creature.sustains(id)) refuse("TM.Refused.notSustained");
    return applyRuleAndPost(transaction, creature, creature.label("sustained"), "wand-sparkles", (state) =>
      endSustained(state, id),
    );
  },
);
