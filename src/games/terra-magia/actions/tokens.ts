import { action } from "../../../kernel/hooks.ts";
import { named } from "../../../kernel/language.ts";
import type { Who } from "../../../kernel/models/card-model.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import { sharedStep } from "../../../kernel/outcomes/requests.ts";
import { requireGM, requireOwner, whoIs } from "../../../kernel/outcomes/who.ts";
import { oneLine, readChoice, readWhole, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { listOf } from "../../../kernel/rules/values.ts";
import { distinct } from "../../../kernel/table/selection.ts";
import { changeCount } from "../../../kernel/table/trade.ts";
import { beingOf } from "../models/being.ts";
import * as rules from "../rules/tokens.ts";
import { beingAt, enact, settle } from "./settle.ts";

export const TOKEN_RANGE = { min: 1, max: LIMITS.stat };
const TOKENS = phrase("TM.Field.tokens");

export const awardTokens = action("awardTokens", (actors: unknown, amount?: unknown) =>
  transact((ledger) => {
    requireGM();
    const beings = distinct(listOf(actors).map(beingOf));
    if (!beings.length) refuse("KERNEL.Refused.nobodyChosen");
    for (const being of beings) changeCount(ledger, being, readWholeOr(1, amount, TOKENS, TOKEN_RANGE), "tokens");
    return report(TOKENS, "gem");
  }),
);

/** For what only the story decides: a flashback, or a fact at the GM's price. */
export const spendTokens = action("spendTokens", (actor: unknown, cost: unknown, reason?: unknown) =>
  enact(beingOf(actor), oneLine(reason) || TOKENS, "gem", (state) =>
    rules.spendTokens(state, readWhole(cost, TOKENS, TOKEN_RANGE)),
  ),
);

const buyRescue = sharedStep(
  "terraMagia.rescue",
  async (ledger, { who, kind }: { who: Who; kind: rules.Rescue }, user) => {
    const being = beingAt(who);
    requireOwner(being.parent, user);
    await settle(ledger, being, (state) => rules.rescue(state, kind));
    return report(TOKENS, "gem", { speaker: who });
  },
);

export const rescue = action("rescue", (actor: unknown, kind: unknown) =>
  buyRescue({ who: whoIs(beingOf(actor).parent), kind: readChoice(kind, TOKENS, named(rules.RESCUES, "TM.Rescue")) }),
);
