import { askThen, type Tool } from "../../applications/index.ts";
import { marked } from "../../canvas/index.ts";
import { activeGame, gameOf } from "../../config/index.ts";
import { ActorModel, anyActor, eachOnce, type EffectModel, modelsIn, modelsOf } from "../../data/index.ts";
import { askWho } from "../../dialogs/index.ts";
import { postRollRequest } from "../../roll-requests/index.ts";
import { i18nText, refuse } from "../../rules/index.ts";
import { askToGiveEffect } from "../../table/index.ts";
import { localize, requireGM } from "../../utils/index.ts";
import { askWhoGets, readAward, splitMoney } from "./awards.ts";
import { joinsByDefault, partyCandidates, partyMembers, partySetting, presentMembers } from "./party.ts";

function askForRolls(): Promise<void> {
  requireGM(game.user);
  const title = i18nText("KERNEL.Request.title");
  return askThen({ title, icon: "bullhorn", confirm: i18nText("KERNEL.Request.ask") }, (form) => {
    const asked = activeGame().checks.choose(form);
    const blind = form.check("blind", i18nText("KERNEL.Request.blind"), false, i18nText("KERNEL.Request.blindHint"));
    const actors = askWho(form, presentMembers());
    return () => postRollRequest(actors, asked, blind);
  });
}

function askToSplit(): Promise<void> {
  return askThen(
    { title: i18nText("KERNEL.Party.split"), icon: "coins", confirm: i18nText("KERNEL.Party.split") },
    (form) => {
      const amount = form.read("amount", i18nText("KERNEL.amount"), "100", readAward, {
        wide: true,
        hint: localize("KERNEL.Award.hint"),
      });
      const members = askWhoGets(form, amount, {});
      return () => splitMoney(members, amount);
    },
  );
}

export function askForMembers(): Promise<void> {
  const candidates = partyCandidates();
  const members = partyMembers();
  return askThen(
    { title: i18nText("KERNEL.Party.members"), icon: "users", confirm: i18nText("KERNEL.save") },
    (form) => {
      if (!candidates.length) refuse("KERNEL.Party.empty");
      const changed = candidates.filter(
        (model) => form.check(model.parent.uuid, model.parent.name, members.includes(model)) !== joinsByDefault(model),
      );
      const uuids = (isDefault: boolean): string[] =>
        changed.filter((model) => joinsByDefault(model) === isDefault).map(({ parent }) => parent.uuid);
      // The other games' members are not on this list, and keep their places.
      const others = (list: string[]): string[] =>
        list.filter((uuid) => !candidates.some(({ parent }) => parent.uuid === uuid));
      const { added, removed, away } = partySetting.get();
      return () =>
        partySetting.set({
          away,
          added: [...others(added), ...uuids(false)],
          removed: [...others(removed), ...uuids(true)],
        });
    },
  );
}

/** The party, and any tokens that are targeted or selected. Where there are such tokens, only they start ticked. */
export function askForEffect(effect?: EffectModel, skip = false): Promise<void> {
  const party = modelsOf(ActorModel, presentMembers());
  const chosen = modelsIn(marked(ActorModel)).filter(
    ({ parent, kind }) => gameOf(parent) === activeGame() && !kind.isPlace,
  );
  return askToGiveEffect(eachOnce([...chosen, ...party]), chosen.length ? chosen : party, effect, skip);
}

export function partyTools(): (Tool & { key: string })[] {
  const members = presentMembers();
  const hasMoney = members.some((actor) => anyActor(actor).kind.currencies.length);
  return [
    { key: "request", label: localize("KERNEL.Request.title"), icon: "bullhorn", use: askForRolls },
    ...activeGame().partyTools(members),
    ...(activeGame().effects
      ? [{ key: "effect", label: localize("KERNEL.Effect.give"), icon: "wand-sparkles", use: () => askForEffect() }]
      : []),
    ...(hasMoney ? [{ key: "split", label: localize("KERNEL.Party.split"), icon: "coins", use: askToSplit }] : []),
  ];
}
