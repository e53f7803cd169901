import { action } from "../../../kernel/hooks.ts";
import { named, notify, words } from "../../../kernel/language.ts";
import { report, transact, writeQuietly } from "../../../kernel/outcomes/cards.ts";
import { requireOwner, whoIs } from "../../../kernel/outcomes/who.ts";
import { readChoice } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { latestTurnOf, rollInitiatives } from "../../../kernel/table/encounter.ts";
import { type Being, beingOf } from "../models/being.ts";
import * as rules from "../rules/turn.ts";
import { callForDeathCheck } from "./dying.ts";
import { enact } from "./settle.ts";

export const rollEngagement = (combatants: Combatant[]): Promise<void> =>
  rollInitiatives(combatants, phrase("TM.Turn.engagement"), (actor) => {
    const { swiftness, intuition } = beingOf(actor).stats;
    return `1d20 + ${swiftness.total} + ${intuition.total}`;
  });

/** Spends an action on something that the system does not roll. Only Bleeding is worth a card. */
export const spendAction = action("spendAction", async (actor: unknown, kind: unknown) => {
  const being = beingOf(actor);
  const spent = readChoice(kind, phrase("TM.ItemField.action"), named(rules.ACTIONS, "TM.Action"));
  requireOwner(being.parent);
  if (!being.state().turn.combat) refuse("TM.Refused.notInCombat");
  const rule = (state: ReturnType<Being["state"]>) => rules.spendAction(state, spent);
  if (rule(being.state()).facts.some(({ open }) => open))
    return enact(being, phrase(`TM.Action.${spent}`), "person-running", rule);
  await writeQuietly((ledger) => ledger.apply(being, rule));
  return undefined;
});

export const regainAction = (being: Being, kind: rules.Action): Promise<void> =>
  writeQuietly((ledger) => ledger.apply(being, (state) => rules.regainAction(state, kind)));

export async function startTurn(being: Being): Promise<void> {
  const { life, turn } = being.state();
  if (life.state === "dying" && turn.deathStep === "due" && !turn.started) await callForDeathCheck(being.parent);
}

export async function endTurn(being: Being, round: number): Promise<void> {
  const turn = rules.turnRecord(being.turn, { combat: latestTurnOf(being.parent)?.combat ?? "", round });
  if (being.life.state === "dying" && turn.started && turn.deathStep === "due")
    notify("warn", words("TM.Dying.overdue", { name: being.name }));
  if (being.life.state !== "borrowed" || turn.ended || turn.round > round) return;
  await transact((ledger) => {
    ledger.apply(being, (state) => rules.endTurn(state, turn));
    return report(phrase("TM.Life.borrowed"), "hourglass-half", { speaker: whoIs(being.parent) });
  });
}

export const stopSustaining = action("stopSustaining", (actor: unknown, id: unknown) =>
  enact(beingOf(actor), phrase("TM.Field.sustained.label"), "wand-sparkles", (state) => {
    const spell = state.sustained.find((one) => one.id === id) ?? refuse("TM.Refused.notSustained");
    return {
      state: { ...state, sustained: state.sustained.filter((one) => one !== spell) },
      facts: [news("TM.Fact.spellEnds", { name: spell.name })],
    };
  }),
);
