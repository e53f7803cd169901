import { copyFor } from "../../../kernel/data/index.ts";
import { finishRest } from "../../../kernel/engine/index.ts";
import { useFightEndOffer } from "../../../kernel/features/fight-end/index.ts";
import { i18nText, passes, publicLine, refuse, type Rule } from "../../../kernel/rules/index.ts";
import { play } from "../../../kernel/table/index.ts";
import {
  changeCount,
  defineAction,
  definePublicAction,
  report,
  requireUnknown,
  type Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, localizedChoices, now, requireGM, requireOwner } from "../../../kernel/utils/index.ts";
import type { TitanActorModel } from "../data/actor/creature.ts";
import type { TradeSkillModel } from "../data/item/items.ts";
import type { RespiteData } from "../data/message.ts";
import { ruledFacts } from "../rules/book.ts";
import { endBriefConditions } from "../rules/health.ts";
import { ruleFor } from "../rules/intents.ts";
import type { State } from "../rules/state.ts";
import * as rules from "../rules/downtime.ts";

export const MONTHS = { min: 1, max: 120 };
export const stationNames = (): Record<rules.Station, string> =>
  localizedChoices(Object.keys(rules.STATIONS) as rules.Station[], "TI.Station");

/** Whether the time that an action takes moves the clock, as the party's does. */
interface Timing {
  clock: boolean;
}

/** Those of the chosen who are alive, and how far the clock moves. */
function partyOf(
  user: User,
  chosen: TitanActorModel[],
  { clock }: Timing,
  seconds: number,
): { party: TitanActorModel[]; elapsed: number } {
  const [first] = chosen;
  const party = chosen.filter(({ isFallen }) => !isFallen);
  if (!first) refuse("KERNEL.Refused.nobodyChosen");
  if (!party.length) refuse("TI.Refused.dead", { name: actorRef(first.parent) });
  for (const { parent } of party) requireOwner(parent, user);
  if (clock) requireGM(user);
  return { party, elapsed: clock ? seconds : 0 };
}

const applyRest = (transaction: Transaction, creature: TitanActorModel, rule: Rule<State>): Promise<void> =>
  play(transaction, creature, (world, rester) => finishRest(world, rester, rule));

/** What someone pays of the book's price, with a line for the item that changes it. */
export function paidFor(
  transaction: Transaction,
  creature: TitanActorModel,
  rule: "livingPercent" | "trainingPercent",
  shells: number,
): number {
  const state = transaction.state(creature);
  for (const fact of ruledFacts(state, rule)) transaction.addFacts(creature, fact);
  transaction.relyOnExceptions(creature, rule);
  return rules.priceFor(state, rule, shells);
}

/** `card` is that of the fight's end, where the respite is taken from one. */
export const respite = definePublicAction(
  "titanRespite",
  async (transaction, chosen: TitanActorModel[], timing: Timing & { card?: ChatMessage }) => {
    const { party, elapsed } = partyOf(transaction.user, chosen, timing, rules.RESPITE_SECONDS);
    useFightEndOffer(transaction, timing.card, "rest", i18nText("KERNEL.FightEnd.rested"));
    // Whoever cannot take one sits it out, unless that is everyone.
    const able = party.filter((member) => passes(() => rules.takeRespite(member.state())));
    for (const member of party) {
      transaction.relyOn(member, { of: "lastRespite" });
      if (able.length && !able.includes(member)) transaction.addFacts(member, publicLine("TI.Fact.noRespite"));
      else await applyRest(transaction, member, rules.takeRespite);
    }
    transaction.advanceClock(elapsed);
    const data: RespiteData = {
      day: rules.dayOf({ now: now() + elapsed }),
      rows: able.map(({ parent }) => ({ who: actorRef(parent), face: null })),
    };
    return { type: "titanRespite", data };
  },
);

export const recover = definePublicAction(
  "titanRecover",
  async (transaction, chosen: TitanActorModel[], timing: Timing) => {
    const { party, elapsed } = partyOf(transaction.user, chosen, timing, rules.RECOVERY_SECONDS);
    for (const member of party) await applyRest(transaction, member, ruleFor({ kind: "recover" }));
    transaction.advanceClock(elapsed);
    return report(i18nText("TI.Town.recovery"), "bed");
  },
);

export const addShells = defineAction("titanMage.addShells", (transaction, creature: TitanActorModel, amount: number) =>
  changeCount(transaction, creature, amount),
);

/** On a scratch transaction it is the dialog's preview. */
export function liveInTown(
  transaction: Transaction,
  creature: TitanActorModel,
  months: number,
  station: rules.Station,
  isWorking = false,
): void {
  transaction.addFacts(
    creature,
    publicLine(isWorking ? "TI.Fact.works" : "TI.Fact.lives", { months, station: i18nText(`TI.Station.${station}`) }),
  );
  changeCount(
    transaction,
    creature,
    -paidFor(transaction, creature, "livingPercent", rules.livingCost(station, months, isWorking)),
  );
}

export interface TownOptions extends Timing {
  months: number;
  station: rules.Station | undefined;
  working: TitanActorModel[];
}

/** Each pays for their own station, unless one is given. Those in `working` live at Frugal for nothing. */
export const town = definePublicAction(
  "titanTown",
  async (transaction, chosen: TitanActorModel[], { months, station, working, clock }: TownOptions) => {
    const { party, elapsed } = partyOf(transaction.user, chosen, { clock }, months * rules.MONTH);
    for (const member of party) {
      liveInTown(transaction, member, months, station ?? member.station, working.includes(member));
      await applyRest(transaction, member, endBriefConditions);
    }
    transaction.advanceClock(elapsed);
    return report(i18nText("TI.Town.title"), "city");
  },
);

export function study(
  transaction: Transaction,
  creature: TitanActorModel,
  tradeSkill: TradeSkillModel,
  station: rules.Station,
): void {
  requireOwner(creature.parent, transaction.user);
  requireUnknown(creature, tradeSkill);
  creature.admit(tradeSkill, 1);
  transaction.addFacts(
    creature,
    publicLine("TI.Fact.learns", { name: tradeSkill.name }),
    publicLine("TI.Fact.lives", { months: rules.SKILL_MONTHS, station: i18nText(`TI.Station.${station}`) }),
  );
  changeCount(
    transaction,
    creature,
    -tradeSkill.fee - paidFor(transaction, creature, "livingPercent", rules.livingCost(station, rules.SKILL_MONTHS)),
  );
  transaction.createItem(creature, copyFor(transaction.user, tradeSkill, creature.parent));
}

export const learnSkill = definePublicAction(
  "titanLearnSkill",
  (transaction, creature: TitanActorModel, skill: TradeSkillModel, { station }: Pick<TownOptions, "station">) => {
    study(transaction, creature, skill, station ?? creature.station);
    return report(i18nText("TI.Town.learnSkill"), "toolbox", { speaker: actorRef(creature.parent) });
  },
);
