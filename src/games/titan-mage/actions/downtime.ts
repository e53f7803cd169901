import { copyOf } from "../../../kernel/documents/packs.ts";
import { action } from "../../../kernel/hooks.ts";
import { named } from "../../../kernel/language.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import type { Transaction } from "../../../kernel/outcomes/transaction.ts";
import { requireGM, requireOwner, actorRef } from "../../../kernel/outcomes/who.ts";
import { readChoice, readFlag, readOptions, readWholeOr } from "../../../kernel/rules/entry.ts";
import { passes, refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { isList, listOf } from "../../../kernel/rules/values.ts";
import { now } from "../../../kernel/table/clock.ts";
import { distinct } from "../../../kernel/table/selection.ts";
import { changeCount } from "../../../kernel/table/trade.ts";
import { type Adventurer, adventurerOf } from "../models/adventurer.ts";
import type { RespiteData } from "../models/cards.ts";
import { Trade } from "../models/items.ts";
import * as rules from "../rules/downtime.ts";

export const MONTHS = { min: 1, max: 120 };
export const stationNames = (): Record<rules.Station, string> =>
  named(Object.keys(rules.STATIONS) as rules.Station[], "TI.Station");

/** A GM who passes a list means the party, whose time moves the clock. */
function readParty(actors: unknown, clock: unknown, seconds: number): { party: Adventurer[]; elapsed: number } {
  const party = distinct(listOf(actors).map(adventurerOf)).filter(({ isFallen }) => !isFallen);
  if (!party.length) refuse("KERNEL.Refused.nobodyChosen");
  for (const { parent } of party) requireOwner(parent);
  const elapsed = readFlag(clock ?? (game.user.isGM && isList(actors)), "clock") ? seconds : 0;
  if (elapsed) requireGM();
  return { party, elapsed };
}

export const respite = action("titanRespite", (actors: unknown, options?: unknown) =>
  transact((transaction) => {
    const { party, elapsed } = readParty(actors, readOptions(options, ["clock"]).clock, rules.RESPITE_SECONDS);
    // Whoever cannot take one sits it out, unless that is everyone.
    const able = party.filter((member) => passes(() => rules.takeRespite(member.state())));
    for (const member of party) {
      if (able.length && !able.includes(member)) transaction.tell(member, news("TI.Fact.noRespite"));
      else transaction.apply(member, (state) => rules.takeRespite(state, elapsed));
    }
    transaction.advanceClock(elapsed);
    const data: RespiteData = {
      day: rules.dayOf({ now: now() + elapsed }),
      rows: able.map(({ parent }) => ({ who: actorRef(parent), face: null })),
    };
    return { type: "titanRespite", data };
  }),
);

export const recover = action("titanRecover", (actors: unknown, options?: unknown) =>
  transact((transaction) => {
    const { party, elapsed } = readParty(actors, readOptions(options, ["clock"]).clock, rules.RECOVERY_SECONDS);
    for (const member of party) transaction.apply(member, rules.recover);
    transaction.advanceClock(elapsed);
    return report(phrase("TI.Town.recovery"), "bed");
  }),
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
}

const readStation = (raw: unknown, { station }: Adventurer): rules.Station =>
  readChoice(raw ?? station, phrase("TI.Field.station"), stationNames());

/** Each pays for their own station, unless one is given. Those in `working` live at Frugal for nothing. */
export const town = action("titanTown", (actors: unknown, options?: unknown) =>
  transact((transaction) => {
    const given = readOptions(options, ["months", "station", "working", "clock"]);
    const months = readWholeOr(1, given.months, phrase("TI.Town.months"), MONTHS);
    const { party, elapsed } = readParty(actors, given.clock, months * rules.MONTH);
    const working = listOf(given.working ?? []).map(adventurerOf);
    for (const member of party)
      liveInTown(transaction, member, months, readStation(given.station, member), working.includes(member));
    transaction.advanceClock(elapsed);
    return report(phrase("TI.Town.title"), "city");
  }),
);

export function study(transaction: Transaction, adventurer: Adventurer, trade: Trade, station: rules.Station): void {
  adventurer.admit(trade, 1);
  if (adventurer.itemsOf(Trade).some(({ name }) => name === trade.name))
    refuse("TI.Refused.alreadyKnown", { name: trade.name });
  transaction.tell(
    adventurer,
    news("TI.Fact.learns", { name: trade.name }),
    news("TI.Fact.lives", { months: rules.SKILL_MONTHS, station: phrase(`TI.Station.${station}`) }),
  );
  changeCount(transaction, adventurer, -trade.fee - rules.livingCost(station, rules.SKILL_MONTHS));
  transaction.createItem(adventurer, copyOf(trade.parent));
}

export const learnSkill = action("titanLearnSkill", (actor: unknown, skill: unknown, options?: unknown) =>
  transact((transaction) => {
    const adventurer = adventurerOf(actor);
    study(
      transaction,
      adventurer,
      modelOf(Trade, skill, phrase("TYPES.Item.titanSkill")),
      readStation(readOptions(options, ["station"]).station, adventurer),
    );
    return report(phrase("TI.Town.learnSkill"), "toolbox", { speaker: actorRef(adventurer.parent) });
  }),
);
