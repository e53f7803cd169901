import {
  actions,
  keyOf,
  liveWindows,
  onDragStart,
  openSheet,
  overviews,
  SystemWindow,
  type Tool,
} from "../../applications/index.ts";
import { activeGame, gameOf } from "../../config/index.ts";
import { type ActorModel, anyActor, type Bar, effectsOn, EncounterModel, modelsOf } from "../../data/index.ts";
import { oneLine, percentOf, present, sum, valueAt } from "../../rules/index.ts";
import {
  actorAt,
  actorRef,
  dateText,
  isUnknownToPlayers,
  isUnseen,
  localize,
  localizeText,
  notifyOnError,
  observes,
  portraitOf,
  templatePath,
} from "../../utils/index.ts";
import { newEncounter } from "../encounter/index.ts";
import { carriedBy } from "../trade/goods-fields.ts";
import { askForStash, containerType, partyStash } from "../trade/index.ts";
import { askForMembers, partyTools } from "./dialogs.ts";
import { isAway, partyMembers, toggleAway } from "./party.ts";

interface MemberContext {
  uuid: string;
  name: string;
  img: string | undefined;
  bars: (Bar & { percent: number })[];
  away: boolean;
  troubles: string[];
  notes: string[];
  goods: { uuid: string; text: string }[];
}

/** Anyone sees a member's effects, as on their token. The rest is for those who may observe them. */
function memberContext(model: ActorModel): MemberContext {
  const who = actorRef(model.parent);
  const isKnown = observes(who);
  const { bars, troubles, notes } = isKnown ? model.summary() : { bars: [], troubles: [], notes: [] };
  return {
    uuid: who.uuid,
    name: game.user.isGM ? model.parent.name : localizeText(who),
    img: portraitOf(who),
    bars: bars.map((bar) => ({ ...bar, percent: percentOf(bar.value, bar.max) })),
    away: isAway(model),
    troubles: [...troubles, ...effectsOn(model).map((effect) => (isKnown ? effect.title : effect.name))].map(
      localizeText,
    ),
    notes: notes.map(localizeText),
    goods: (isKnown ? carriedBy(model) : []).map(({ name, quantity, parent }) => ({
      uuid: parent.uuid,
      text: quantity > 1 ? localize("KERNEL.Party.several", { name, count: quantity }) : name,
    })),
  };
}

function tools(): Tool[] {
  const stash = { label: localize("KERNEL.Place.stash"), icon: "box-open", use: () => askForStash() };
  return [...(game.user.isGM ? partyTools() : []), ...(containerType() ? [stash] : [])];
}

const hasEncounters = (): boolean => game.user.isGM && activeGame().forecaster !== undefined;

const encounterRows = (): object[] =>
  modelsOf(EncounterModel, game.actors)
    .filter(({ parent }) => gameOf(parent) === activeGame())
    .map(({ parent: { uuid, name, img }, foes, challenge }) => ({
      uuid,
      name,
      img,
      drag: JSON.stringify({ type: "Actor", uuid }),
      about: present([
        challenge && localize(`KERNEL.Encounter.Challenge.${challenge}`),
        localize("KERNEL.Encounter.foeCount", { count: sum(foes.map(({ count }) => count)) }),
      ]).join(" · "),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));

class PartyWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: object = {
    window: { title: "KERNEL.Party.title", icon: "fa-solid fa-users", resizable: true },
    position: { width: 780 },
    actions: actions<PartyWindow>({
      useTool: (event, target) => tools()[Number(keyOf(target))]?.use(event.shiftKey),
      members: askForMembers,
      toggleGoods() {
        this.#showsGoods = !this.#showsGoods;
        return this.render();
      },
      newEncounter: () => newEncounter(),
      open: (_event, target) => openSheet(actorAt(keyOf(target))),
      away: (_event, target) => toggleAway(keyOf(target)),
    }),
  };
  static override PARTS = { body: { template: templatePath("kernel/party") } };

  #showsGoods = !game.user.isGM;

  async #onDrop(event: DragEvent): Promise<void> {
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    if (!hasEncounters() || valueAt(data, "type") !== "Actor") return;
    const { parent } = anyActor(await foundry.utils.fromUuid(oneLine(valueAt(data, "uuid"))));
    await newEncounter(parent, partyMembers());
  }

  protected override _prepareContext(): Promise<object> {
    const members = partyMembers()
      .filter(({ parent }) => !isUnseen(actorRef(parent)) && (game.user.isGM || !isUnknownToPlayers(parent)))
      .map(memberContext);
    const holders = [...members, ...present([partyStash()]).map(memberContext)].filter(({ goods }) => goods.length);
    return Promise.resolve({
      date: dateText(),
      members,
      holders,
      showsGoods: this.#showsGoods,
      encounters: hasEncounters() && { rows: encounterRows() },
      tools: tools(),
      isGM: game.user.isGM,
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void notifyOnError(() => this.#onDrop(event)));
    onDragStart(this.element);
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
  return (party ??= new PartyWindow()).render({ force: true });
}
