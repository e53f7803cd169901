import { type Form, prompt } from "../../applications/index.ts";
import { ActorModel, modelsOf, type PhysicalModel } from "../../data/index.ts";
import { askWho } from "../../dialogs/index.ts";
import { i18nText, sum } from "../../rules/index.ts";
import { Transaction } from "../../transactions/index.ts";
import { localize, nameOf } from "../../utils/index.ts";
import { ensureStash } from "../trade/index.ts";
import type { FightEnd } from "./fields.ts";
import { bodiesOf, moneyOf, shareOut, type Sharing, valuablesOf } from "./loot.ts";
import { survivorsOf } from "./offers.ts";

function askMembers(form: Form, party: ActorModel[], amount: number): ActorModel[] {
  if (!amount) return [];
  const members = modelsOf(
    ActorModel,
    askWho(
      form,
      party.map(({ parent }) => parent),
    ),
  );
  const label = members[0]?.labelAt(members[0].kind.currencies[0] ?? "") ?? "";
  const left = amount % members.length;
  const share = (amount - left) / members.length;
  form.preview([i18nText(left ? "KERNEL.FightEnd.splitWithRest" : "KERNEL.FightEnd.split", { share, label, left })]);
  return members;
}

/** Things of one name are one choice, however many bodies they are on. */
function askTakers(form: Form, party: ActorModel[], stash: ActorModel, items: PhysicalModel[]): Sharing["takers"] {
  const options = { "": nameOf(stash), ...Object.fromEntries(party.map((one) => [one.parent.uuid, nameOf(one)])) };
  if (items.length) form.heading(i18nText("KERNEL.FightEnd.whoGets"));
  return Object.fromEntries(
    [...Map.groupBy(items, ({ name }) => name)].flatMap(([name, alike]) => {
      const label = localize("KERNEL.Group.name", { name, count: sum(alike.map(({ quantity }) => quantity)) });
      const chosen: string = form.select(`taker.${alike[0]?.parent.uuid}`, label, options);
      const taker = party.find(({ parent }) => parent.uuid === chosen);
      return taker ? alike.map(({ parent }) => [parent.uuid, taker] as const) : [];
    }),
  );
}

export async function askToShareOut(data: FightEnd, skip: boolean): Promise<Sharing | null> {
  const stash = await ensureStash();
  const title = i18nText("KERNEL.FightEnd.share");
  return prompt({ title, icon: "sack-dollar", confirm: title, skip }, (form) => {
    const party = survivorsOf(data);
    const bodies = bodiesOf(data);
    const sharing = {
      members: askMembers(form, party, moneyOf(bodies)),
      takers: askTakers(form, party, stash, bodies.flatMap(valuablesOf)),
    };
    shareOut(new Transaction(), data, sharing);
    return sharing;
  });
}
