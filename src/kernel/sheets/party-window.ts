import type { Commands } from "../commands.ts";
import { postRollRequest } from "../features/roll-request/roll-request.ts";
import { anyActor, splitMoney } from "../features/trade/trade.ts";
import { activeGame, type Tool } from "../games.ts";
import { templatePath } from "../id.ts";
import { say, words } from "../language.ts";
import { within } from "../rules/entry.ts";
import { LIMITS } from "../rules/limits.ts";
import { refuse } from "../rules/refusal.ts";
import { phrase } from "../rules/text.ts";
import { dateText } from "../table/clock.ts";
import { isAway, joinsByDefault, partyCandidates, partyMembers, partySetting, presentMembers } from "../table/party.ts";
import { actorAt } from "../utils/actor-ref.ts";
import { requireGM } from "../utils/permissions.ts";
import { openSheet } from "./document-sheet.ts";
import type { Form } from "./form.ts";
import { askThen } from "./prompt.ts";
import { liveWindows, overviews } from "./redraw.ts";
import { percentOf } from "./views.ts";
import { SystemWindow } from "./window.ts";

/** A tick for each actor, and those that stay ticked. */
export function askWho(form: Form, actors: Actor[]): Actor[] {
  if (!actors.length) refuse("KERNEL.Refused.nobodyPresent");
  form.heading(phrase("KERNEL.Party.who"));
  const chosen = actors.filter((actor) => form.check(actor.uuid, actor.name, true));
  return chosen.length ? chosen : refuse("KERNEL.Refused.nobodyChosen");
}

function askForRolls(): Promise<void> {
  requireGM(game.user);
  const title = phrase("KERNEL.Request.title");
  return askThen({ title, icon: "bullhorn", confirm: phrase("KERNEL.Request.ask") }, (form) => {
    const asked = activeGame().checks.choose(form);
    const blind = form.check("blind", phrase("KERNEL.Request.blind"), false, phrase("KERNEL.Request.blindHint"));
    const actors = askWho(form, presentMembers());
    return () => postRollRequest(actors, asked, blind);
  });
}

function askToSplit(): Promise<void> {
  return askThen(
    { title: phrase("KERNEL.Party.split"), icon: "coins", confirm: phrase("KERNEL.Party.split") },
    (form) => {
      const amount = form.whole("amount", phrase("KERNEL.amount"), { min: 0, max: LIMITS.money }, 100);
      const actors = askWho(form, presentMembers());
      within(amount, phrase("KERNEL.amount"), { min: actors.length, max: LIMITS.money });
      form.preview([
        phrase("KERNEL.Party.splitTitle", {
          amount,
          share: Math.floor(amount / actors.length),
          left: amount % actors.length,
        }),
      ]);
      return () => splitMoney(actors, amount);
    },
  );
}

function askForMembers(): Promise<void> {
  const candidates = partyCandidates();
  const members = partyMembers();
  return askThen({ title: phrase("KERNEL.Party.members"), icon: "users", confirm: phrase("KERNEL.save") }, (form) => {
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
  });
}

export function partyTools(): (Tool & { key: string })[] {
  const members = presentMembers();
  const hasMoney = members.some((actor) => anyActor(actor).kind.purses.length);
  return [
    { key: "request", label: words("KERNEL.Request.title"), icon: "bullhorn", use: askForRolls },
    ...activeGame().partyTools(members),
    ...(hasMoney ? [{ key: "split", label: words("KERNEL.Party.split"), icon: "coins", use: askToSplit }] : []),
  ];
}

class PartyWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    window: { title: "KERNEL.Party.title", icon: "fa-solid fa-users", resizable: true },
    position: { width: 780 },
  };
  static override PARTS = { body: { template: templatePath("kernel/party") } };

  protected view(): object {
    const members = partyMembers().map((model) => {
      const { bars, troubles, notes } = model.summary();
      const { uuid, name, img } = model.parent;
      return {
        uuid,
        name,
        img,
        bars: bars.map((bar) => ({ ...bar, percent: percentOf(bar.value, bar.max) })),
        away: isAway(model),
        troubles: troubles.map(say),
        notes: notes.map(say),
      };
    });
    return { game: activeGame().id, date: dateText(), members, tools: partyTools() };
  }

  protected commands(): Commands {
    return {
      tool: ({ key, skip }) => partyTools()[Number(key)]?.use(skip),
      members: askForMembers,
      open: ({ key }) => openSheet(actorAt(key)),
      away: ({ key }) => {
        const party = partySetting.get();
        return partySetting.set({
          ...party,
          away: party.away.includes(key) ? party.away.filter((uuid) => uuid !== key) : [...party.away, key],
        });
      },
    };
  }

  protected override listen(): void {
    liveWindows.add(this);
    overviews.add(this);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    liveWindows.delete(this);
    overviews.delete(this);
  }
}

let party: PartyWindow | undefined;

export function openParty(): Promise<unknown> {
  requireGM(game.user);
  return (party ??= new PartyWindow()).render({ force: true });
}
