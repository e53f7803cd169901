import type { ActorModel } from "../models/actor-model.ts";
import type { Outcome, Text } from "../rules/text.ts";
import { report, transact } from "./cards.ts";
import type { StateOf } from "./ledger.ts";
import { requireOwner, whoIs } from "./who.ts";

/** One rule on one actor, with its card. */
export function enactRule<Model extends ActorModel>(
  model: Model,
  title: Text,
  icon: string,
  rule: (state: StateOf<Model>) => Outcome<StateOf<Model>>,
): Promise<ChatMessage> {
  return transact((ledger) => {
    requireOwner(model.parent);
    ledger.apply(model, rule);
    return report(title, icon, { speaker: whoIs(model.parent) });
  });
}
