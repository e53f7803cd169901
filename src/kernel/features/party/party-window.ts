import {
  actions,
  keyOf,
  liveWindows,
  openSheet,
  overviews,
  SystemWindow,
  type Tool,
} from "../../applications/api/index.ts";
import { type Bar, effectsOn } from "../../data/index.ts";
import { percentOf } from "../../rules/index.ts";
import { actorAt, dateText, localizeText, requireGM, templatePath } from "../../utils/index.ts";
import { askForMembers, partyTools } from "./dialogs.ts";
import { isAway, partyMembers, toggleAway } from "./party.ts";

interface PartyContext {
  date: string;
  tools: Tool[];
  members: {
    uuid: string;
    name: string;
    img: string | null;
    bars: (Bar & { percent: number })[];
    away: boolean;
    troubles: string[];
    notes: string[];
  }[];
}

class PartyWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: object = {
    window: { title: "KERNEL.Party.title", icon: "fa-solid fa-users", resizable: true },
    position: { width: 780 },
    actions: actions<PartyWindow>({
      useTool: (event, target) => partyTools()[Number(keyOf(target))]?.use(event.shiftKey),
      members: askForMembers,
      open: (_event, target) => openSheet(actorAt(keyOf(target))),
      away: (_event, target) => toggleAway(keyOf(target)),
    }),
  };
  static override PARTS = { body: { template: templatePath("kernel/party") } };

  protected override _prepareContext(): Promise<PartyContext> {
    const members = partyMembers().map((model) => {
      const { bars, troubles, notes } = model.summary();
      const { uuid, name, img } = model.parent;
      return {
        uuid,
        name,
        img,
        bars: bars.map((bar) => ({ ...bar, percent: percentOf(bar.value, bar.max) })),
        away: isAway(model),
        troubles: [...troubles, ...effectsOn(model).map(({ title }) => title)].map(localizeText),
        notes: notes.map(localizeText),
      };
    });
    return Promise.resolve({ date: dateText(), members, tools: partyTools() });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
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
