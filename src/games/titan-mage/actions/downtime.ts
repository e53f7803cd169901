import { copyOf } from "../../../kernel/documents/packs.ts";
import { changeCount, requireUnknown } from "../../../kernel/features/trade/trade.ts";
import { named } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { readChoice, readFlag, readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import { passes, refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { isList, listOf } from "../../../kernel/rules/values.ts";
import { now } from "../../../kernel/table/clock.ts";
import { distinct } from "../../../kernel/table/selection.ts";
import { defineAction, macroAction } from "../../../kernel/transactions/actions.ts";
import { report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireGM, requireOwner } from "../../../kernel/utils/permissions.ts";
import type { RespiteData } from "../data/message.ts";
import { type Adventurer, adventurerOf } from "../models/adventurer.ts";
import { Trade } from "../models/items.ts";
import * as rules from "../rules/downtime.ts";
import { endBriefEffects } from "../rules/health.ts";
import { intend } from "../rules/intents.ts";

export const MONTHS = { min: 1, max: 120 };
export const stationNames = (): Record<rules.Station, string> =>
  named(Object.keys(rules.STATIONS) as rules.Station[], "TI.Station");

/** A GM who passes a list means the party, whose time moves the clock. */
function readParty(
  user: User,
  actors: unknown,
  clock: unknown,
  seconds: number,
): { party: Adventurer[]; elapsed: number } {
  const chosen = distinct(listOf(actors).map(adventurerOf));
  const [first] = chosen;
  const party = chosen.filter(({ isFallen }) => !isFallen);
  if (!first) refuse("KERNEL.Refused.nobodyChosen");
  if (!party.length) refuse("TI.Refused.dead", { name: actorRef(first.parent) });
  for (const { parent } of party) requireOwner(parent, user);
  const elapsed = readFlag(clock ?? (user.isGM && isList(actors)), "clock") ? seconds : 0;
  if (elapsed) requireGM(user);
  return { party, elapsed };
}

export const respite = macroAction("titanRespite", (transaction, actors: unknown, options?: unknown) => {
  const { party, elapsed } = readParty(
    transaction.user,
    actors,
    readOptions(options, ["clock"]).clock,
    rules.RESPITE_SECONDS,
  );
  // Whoever cannot take one sits it out, unless that is everyone.
  const able = party.filter((member) => passes(() => rules.takeRespite(member.state())));
  for (const member of party) {
    if (able.length && !able.includes(member)) transaction.tell(member, news("TI.Fact.noRespite"));
    else transaction.apply(member, rules.takeRespite);
  }
  transaction.advanceClock(elapsed);
  const data: RespiteData = {
    day: rules.dayOf({ now: now() + elapsed }),
    rows: able.map(({ parent }) => ({ who: actorRef(parent), face: null })),
  };
  return { type: "titanRespite", data };
});

export const recover = macroAction("titanRecover", (transaction, actors: unknown, options?: unknown) => {
  const { party, elapsed } = readParty(
    transaction.user,
    actors,
    readOptions(options, ["clock"]).clock,
    rules.RECOVERY_SECONDS,
  );
  for (const member of party) transaction.apply(member, intend({ kind: "recover" }));
  transaction.advanceClock(elapsed);
  return report(phrase("TI.Town.recovery"), "bed");
});

export const addShells = defineAction("titanMage.addShells", (transaction, adventurer: Adventurer, amount: number) =>
  changeCount(transaction, adventurer, amount),
);

/** On a scratch transaction it is the dialog's preview. */
export function liveInTown(
  transaction: Transaction,
  adventurer: Adventurer,
  months: number,
  station: rules.Station,
  isWorking = false,
): void {
  transaction.tell(
    adventurer,
    news(isWorking ? "TI.Fact.works" : "TI.Fact.lives", { months, station: phrase(`TI.Station.${station}`) }),
  );
  changeCount(transaction, adventurer, -rules.livingCost(station, months, isWorking));
  transaction.apply(adventurer, endBriefEffects);
}

const readStation = (raw: unknown, { station }: Adventurer): rules.Station =>
  readChoice(raw ?? station, phrase("TI.Field.station"), stationNames());

/** Each pays for their own station, unless one is given. Those in `working` live at Frugal for nothing. */
export const town = macroAction("titanTown", (transaction, actors: unknown, options?: unknown) => {
  const given = readOptions(options, ["months", "station", "working", "clock"]);
  const months = readWholeOr(1, given.months, phrase("TI.Town.months"), MONTHS);
  const { party, elapsed } = readParty(transaction.user, actors, given.clock, months * rules.MONTH);
  const working = listOf(given.working ?? []).map(adventurerOf);
  for (const member of party)
    liveInTown(transaction, member, months, readStation(given.station, member), working.includes(member));
  transaction.advanceClock(elapsed);
  return report(phrase("TI.Town.title"), "city");
});

export function study(transaction: Transaction, adventurer: Adventurer, trade: Trade, station: rules.Station): void {
  requireOwner(adventurer.parent, transaction.user);
  requireUnknown(adventurer, trade);
  adventurer.admit(trade, 1);
  transaction.tell(
    adventurer,
    news("TI.Fact.learns", { name: trade.name }),
    news("TI.Fact.lives", { months: rules.SKILL_MONTHS, station: phrase(`TI.Station.${station}`) }),
  );
  changeCount(transaction, adventurer, -trade.fee - rules.livingCost(station, rules.SKILL_MONTHS));
  transaction.createItem(adventurer, copyOf(trade.parent));
}

export const learnSkill = macroAction(
  "titanLearnSkill",
  (transaction, actor: unknown, skill: unknown, options?: unknown) => {
    const adventurer = adventurerOf(actor);
    study(
      transaction,
      adventurer,
      modelOf(Trade, skill, phrase("TYPES.Item.titanSkill")),
      readStation(readOptions(options, ["station"]).station, adventurer),
    );
    return report(phrase("TI.Town.learnSkill"), "toolbox", { speaker: actorRef(adventurer.parent) });
  },
);
