import { previewOf } from "../../../kernel/chat/preview.ts";
import { catalogue } from "../../../kernel/documents/packs.ts";
import { changeCount } from "../../../kernel/features/trade/trade.ts";
import type { Game } from "../../../kernel/games.ts";
import { words } from "../../../kernel/language.ts";
import { itemModelOf } from "../../../kernel/models/item-model.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { sum } from "../../../kernel/rules/values.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askWho } from "../../../kernel/sheets/party-window.ts";
import { askThen } from "../../../kernel/sheets/prompt.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import {
  addShells,
  learnSkill,
  liveInTown,
  MONTHS,
  recover,
  respite,
  stationNames,
  study,
  town,
} from "../actions/downtime.ts";
import { Adventurer } from "../models/adventurer.ts";
import { Trade } from "../models/items.ts";
import { COINS, type Station, STATIONS } from "../rules/downtime.ts";

function askStation(form: Form, adventurer: Adventurer): Station {
  const options = Object.fromEntries(
    Object.entries(stationNames()).map(([key, name]) => [
      key,
      words("TI.Town.stationCost", { name, shells: STATIONS[key as Station] }),
    ]),
  ) as Record<Station, string>;
  return form.select("station", phrase("TI.Field.station"), options, adventurer.station);
}

/** For one character, or with a list for the party, whose months move the clock. */
export function askForMonths(who: Adventurer | Actor[]): Promise<void> {
  return askThen({ title: phrase("TI.Town.title"), icon: "city", confirm: phrase("TI.Town.pay") }, (form) => {
    const months = form.whole("months", phrase("TI.Town.months"), MONTHS, 1);
    const station = who instanceof Adventurer ? askStation(form, who) : undefined;
    if (!station) form.note(phrase("TI.Town.partyHint"));
    const party = who instanceof Adventurer ? [who] : modelsOf(Adventurer, askWho(form, who));
    const working = party.filter(({ parent }) =>
      form.check(`working.${parent.uuid}`, phrase("TI.Town.working", { name: parent.name })),
    );
    previewOf(form, (transaction) => {
      for (const member of party)
        liveInTown(transaction, member, months, station ?? member.station, working.includes(member));
    });
    return () =>
      town(
        party.map(({ parent }) => parent),
        { months, station, working: working.map(({ parent }) => parent), clock: !station },
      );
  });
}

export async function askToLearnSkill(adventurer: Adventurer): Promise<void> {
  const trades = (await catalogue(["titanSkill"])).map(itemModelOf).filter((item) => item instanceof Trade);
  return askThen({ title: phrase("TI.Town.learnSkill"), icon: "toolbox", confirm: phrase("TI.Town.learn") }, (form) => {
    const trade = form.pick(
      "skill",
      phrase("TYPES.Item.titanSkill"),
      trades,
      ({ name, fee }) => words("TI.Town.skillFee", { name, fee }),
      phrase("TI.Refused.nothingToLearn"),
    );
    const station = askStation(form, adventurer);
    previewOf(form, (transaction) => study(transaction, adventurer, trade, station));
    return () => learnSkill(adventurer.parent, trade.parent, { station });
  });
}

export function askForCoins(adventurer: Adventurer): Promise<void> {
  return askThen({ title: phrase("TI.Town.coins"), icon: "coins", confirm: phrase("KERNEL.save") }, (form) => {
    form.note(phrase("TI.Town.coinsHint"));
    const amount = sum(
      Object.entries(COINS).map(
        ([coin, worth]) =>
          worth *
          form.whole(coin, phrase(`TI.Coin.${coin}`), { min: -LIMITS.money, max: LIMITS.money }, 0, { narrow: true }),
      ),
    );
    previewOf(form, (transaction) => changeCount(transaction, adventurer, amount));
    return () => addShells(adventurer, amount);
  });
}

function askToRestParty(members: Actor[], kind: "respite" | "recovery"): Promise<void> {
  return askThen({ title: phrase(`TI.Town.${kind}`), icon: "bed", confirm: phrase(`TI.Town.${kind}`) }, (form) => {
    form.note(phrase(`TI.Town.${kind}Hint`));
    const actors = askWho(form, members);
    return () => (kind === "respite" ? respite : recover)(actors);
  });
}

export const partyTools: Game["partyTools"] = (members) => [
  { key: "respite", label: words("TI.Town.respite"), icon: "mug-hot", use: () => askToRestParty(members, "respite") },
  { key: "recovery", label: words("TI.Town.recovery"), icon: "bed", use: () => askToRestParty(members, "recovery") },
  { key: "town", label: words("TI.Town.title"), icon: "city", use: () => askForMonths(members) },
];
