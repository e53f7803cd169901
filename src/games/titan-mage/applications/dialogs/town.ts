import { askThen, type Form } from "../../../../kernel/applications/index.ts";
import { itemModelOf, modelsOf } from "../../../../kernel/data/index.ts";
import { askWho, previewItem, previewOf } from "../../../../kernel/dialogs/index.ts";
import { i18nText, LIMITS, sum } from "../../../../kernel/rules/index.ts";
import { changeCount } from "../../../../kernel/transactions/index.ts";
import { catalogue, localize } from "../../../../kernel/utils/index.ts";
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
} from "../../actions/downtime.ts";
import { TitanActorModel } from "../../data/actor/creature.ts";
import { TradeSkillModel } from "../../data/item/items.ts";
import { COINS, type Station, STATIONS } from "../../rules/downtime.ts";

function askStation(form: Form, creature: TitanActorModel): Station {
  const options = Object.fromEntries(
    Object.entries(stationNames()).map(([key, name]) => [
      key,
      localize("TI.Town.stationCost", { name, shells: STATIONS[key as Station] }),
    ]),
  ) as Record<Station, string>;
  return form.select("station", i18nText("TI.Actor.FIELDS.station.label"), options, creature.station);
}

/** For one character, or with a list for the party, whose months move the clock. */
export function askForMonths(who: TitanActorModel | Actor[]): Promise<void> {
  return askThen({ title: i18nText("TI.Town.title"), icon: "city", confirm: i18nText("TI.Town.pay") }, (form) => {
    const months = form.integer("months", i18nText("TI.Town.months"), MONTHS, 1);
    const station = who instanceof TitanActorModel ? askStation(form, who) : undefined;
    if (!station) form.note(i18nText("TI.Town.partyHint"));
    const party = who instanceof TitanActorModel ? [who] : modelsOf(TitanActorModel, askWho(form, who));
    const working = party.filter(({ parent }) =>
      form.check(`working.${parent.uuid}`, i18nText("TI.Town.working", { name: parent.name })),
    );
    previewOf(form, (transaction) => {
      for (const member of party)
        liveInTown(transaction, member, months, station ?? member.station, working.includes(member));
    });
    return () => town(party, { months, station, working, clock: !station });
  });
}

export async function askToLearnSkill(creature: TitanActorModel): Promise<void> {
  const tradeSkills = (await catalogue(["titanSkill"]))
    .map(itemModelOf)
    .filter((item) => item instanceof TradeSkillModel);
  return askThen(
    { title: i18nText("TI.Town.learnSkill"), icon: "toolbox", confirm: i18nText("TI.Town.learn") },
    (form) => {
      const tradeSkill = form.pick(
        "skill",
        i18nText("TYPES.Item.titanSkill"),
        tradeSkills,
        ({ name, fee }) => localize("TI.Town.skillFee", { name, fee }),
        i18nText("TI.Refused.nothingToLearn"),
      );
      const station = askStation(form, creature);
      previewItem(form, tradeSkill);
      previewOf(form, (transaction) => study(transaction, creature, tradeSkill, station));
      return () => learnSkill(creature, tradeSkill, { station });
    },
  );
}

export function askForCoins(creature: TitanActorModel): Promise<void> {
  return askThen({ title: i18nText("TI.Town.coins"), icon: "coins", confirm: i18nText("KERNEL.save") }, (form) => {
    form.note(i18nText("TI.Town.coinsHint"));
    const amount = sum(
      Object.entries(COINS).map(
        ([coin, worth]) =>
          worth *
          form.integer(coin, i18nText(`TI.Coin.${coin}`), { min: -LIMITS.money, max: LIMITS.money }, 0, {
            narrow: true,
          }),
      ),
    );
    previewOf(form, (transaction) => changeCount(transaction, creature, amount));
    return () => addShells(creature, amount);
  });
}

export function askToRestParty(
  members: Actor[],
  kind: "respite" | "recovery",
  { card, skip }: { card?: ChatMessage; skip?: boolean } = {},
): Promise<void> {
  const title = i18nText(`TI.Town.${kind}`);
  return askThen({ title, icon: "bed", confirm: title, skip }, (form) => {
    form.note(i18nText(`TI.Town.${kind}Hint`));
    const party = modelsOf(TitanActorModel, askWho(form, members));
    return () => (kind === "respite" ? respite(party, { clock: true, card }) : recover(party, { clock: true }));
  });
}
