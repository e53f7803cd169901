/** Pointing at an item, a skill, a number or a link, or focusing it, shows a card about it in Foundry's tooltip. */
import { closest, itemCard, type ReadingCard } from "../applications/index.ts";
import { activeGame, gameOf } from "../config/index.ts";
import { actorModelOf, itemModelOf, PlaceModel } from "../data/index.ts";
import { passes } from "../rules/index.ts";
import { actorAt, enrich, inEveryWindow, localize, notifyOnError } from "../utils/index.ts";

const HAS_TIP = "[data-tip], [data-tip-uuid], [data-game] [data-drag], a.content-link[data-uuid]";
const DELAY_MS = 350;

const draw = Handlebars.compile("{{> tm/kernel/reading-card card description=description}}");

interface Tip {
  card: ReadingCard;
  /** Markup that Foundry has enriched. It never comes from an attribute, which a user's own text could hold. */
  description?: string;
  gameId?: string | undefined;
}

async function itemTip(uuid: string): Promise<Tip | undefined> {
  const item: unknown = uuid.split(".").at(-2) === "Item" ? await foundry.utils.fromUuid(uuid) : undefined;
  const model = item instanceof Item ? itemModelOf(item) : undefined;
  if (!model) return undefined;
  const { parent } = model;
  const holder = actorModelOf(parent.actor);
  const isOnShow =
    holder instanceof PlaceModel
      ? passes(() => holder.requireAccess(game.user)) || parent.isOwner
      : parent.testUserPermission(game.user, "LIMITED");
  const mayRead = parent.pack ? game.packs.get(parent.pack)?.visible : isOnShow;
  if (!mayRead) return undefined;
  return { card: itemCard(model), description: await enrich(model.description, parent), gameId: gameOf(parent)?.id };
}

async function tipFor({ dataset }: HTMLElement): Promise<Tip | undefined> {
  if (dataset.tip) return { card: JSON.parse(dataset.tip) as ReadingCard };
  const {
    uuid = dataset.tipUuid ?? dataset.uuid,
    actor = "",
    roll,
  } = JSON.parse(dataset.drag ?? "{}") as Partial<Record<string, string>>;
  const roller = actorAt(actor);
  if (!roll || !roller?.testUserPermission(game.user, "OBSERVER")) return itemTip(uuid ?? "");
  const card = gameOf(roller)?.describeRoll(roller, roll);
  return card && { card: { ...card, sentences: [...(card.sentences ?? []), localize("KERNEL.Item.rollHint")] } };
}

let wanted: HTMLElement | null = null;

async function show(element: HTMLElement): Promise<void> {
  const tip = element === wanted ? await tipFor(element) : undefined;
  if (!tip || element !== wanted || !element.isConnected) return;
  const html = Object.assign(document.createElement("div"), { className: "tm-root tm-tip" });
  html.dataset.game = tip.gameId ?? element.closest<HTMLElement>("[data-game]")?.dataset.game ?? activeGame().id;
  html.innerHTML = draw({ description: "", ...tip, card: { ...tip.card, description: undefined } });
  // A content link's own tooltip names only its type, and would replace ours.
  for (const key of ["data-tooltip", "data-tooltip-text"]) element.removeAttribute(key);
  game.tooltip.activate(element, { html, cssClass: "tm-tooltip" });
}

function pointAt(element: HTMLElement | null): void {
  if (element === wanted) return;
  if (wanted && game.tooltip.element === wanted) game.tooltip.deactivate();
  wanted = element;
  if (element) setTimeout(() => void notifyOnError(() => show(element)), DELAY_MS);
}

function listenIn(page: Document): void {
  page.addEventListener("pointerover", (event) => pointAt(closest(event, HAS_TIP)));
  page.addEventListener("focusin", (event) => pointAt(closest(event, ":focus-visible")?.closest(HAS_TIP) ?? null));
  for (const type of ["pointerdown", "focusout"]) page.addEventListener(type, () => pointAt(null));
  page.addEventListener("keydown", ({ key }) => key === "Escape" && pointAt(null));
}

export const listenForTooltips = (): void => inEveryWindow(listenIn);
