import { itemFromPack, packId } from "../../../kernel/documents/packs.ts";
import type { ItemData } from "../../../kernel/documents/writes.ts";
import type { Who } from "../../../kernel/models/card-model.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import type { Ledger } from "../../../kernel/outcomes/ledger.ts";
import { requireActor, requireOwner, whoIs } from "../../../kernel/outcomes/who.ts";
import { rollDie } from "../../../kernel/rolls/dice.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, type Text } from "../../../kernel/rules/text.ts";
import { type Being, beingOf } from "../models/being.ts";
import { canAct } from "../rules/ailments.ts";
import { injuryFor, injuryIsDue, type InjuryKey } from "../rules/injury.ts";
import type { Life, Result, State } from "../rules/state.ts";

export type Rule = (state: State) => Result;

export const beingAt = (who: Who): Being => beingOf(requireActor(who));

export const bookInjury = (key: InjuryKey): Promise<ItemData> => itemFromPack("injuries", packId(key));

export async function rollInjuryIfDue(ledger: Ledger, being: Being, before: Life): Promise<void> {
  if (!injuryIsDue(before, ledger.state(being).life)) return;
  const { roll, face } = await rollDie(8);
  ledger.rolls.push(roll);
  const key = injuryFor(face);
  const injury = key && (await bookInjury(key));
  if (injury) ledger.createItem(being, injury);
  ledger.tell(being, news(injury ? "TM.Fact.injured" : "TM.Fact.unhurt", { roll: face, name: injury?.name ?? "" }));
}

/** Applies a rule, and rolls for an injury if that brought the character back from deep enough. */
export async function settle(ledger: Ledger, being: Being, rule: Rule): Promise<void> {
  const { life } = ledger.state(being);
  ledger.apply(being, rule);
  await rollInjuryIfDue(ledger, being, life);
}

/** One rule on one actor, with its card. */
export function enact(being: Being, title: Text, icon: string, rule: Rule): Promise<ChatMessage> {
  requireOwner(being.parent);
  return transact(async (ledger) => {
    await settle(ledger, being, rule);
    return report(title, icon, { speaker: whoIs(being.parent) });
  });
}

export function requireAble(being: Being): void {
  if (!canAct(being.state())) refuse("TM.Refused.cannotAct", { name: whoIs(being.parent).name });
}
