import { closest, isRepeat, keepKeysIfTabbedTo, keyOf, runClick, type Tool } from "../applications/index.ts";
import { refuse } from "../rules/index.ts";
import { partialsLoaded, plainText } from "../utils/index.ts";
import { cardIn, ChatCard } from "./card.ts";
import { cardView } from "./card-view.ts";
import { press } from "./press.ts";
import { isJoined } from "./turn-head.ts";
import { redrawLiveCards, watch } from "./watch.ts";

/** Foundry replaces a card when it changes, so one that has just been pressed by keyboard takes the focus back. */
let keyboardCard: ChatMessage | undefined;
const REDRAWN_WITHIN_MS = 1_000;
const forgetKeyboardCard = foundry.utils.debounce(() => (keyboardCard = undefined), REDRAWN_WITHIN_MS);

function keepKeyboard(message: ChatMessage, card: HTMLElement): void {
  card.querySelectorAll<HTMLElement>("button, summary").forEach(keepKeysIfTabbedTo);
  if (message !== keyboardCard) return;
  setTimeout(() => {
    const { activeElement, body } = card.ownerDocument;
    if (activeElement === body)
      (card.querySelector<HTMLElement>("button.tm-primary") ?? card.querySelector("button"))?.focus();
  });
}

async function pressFrom(event: MouseEvent, message: ChatMessage, button: HTMLElement): Promise<void> {
  // A click with no pointer came from the keyboard.
  keyboardCard = event.detail ? undefined : message;
  await press(
    message,
    button.dataset.button ?? "",
    keyOf(button),
    event.shiftKey !== "quick" in button.dataset,
  ).finally(forgetKeyboardCard);
}

/** A step's moment can pass before its card is drawn again, so it is looked for afresh. */
async function useTool(message: ChatMessage, drawn: Tool[], index: number, skipDialog: boolean): Promise<void> {
  const isSame = ({ label }: Tool): boolean => label === drawn[index]?.label;
  const tool = cardView(message)?.tools.filter(isSame)[drawn.slice(0, index).filter(isSame).length];
  try {
    await (tool ?? refuse("KERNEL.Refused.noLongerOffered")).use(skipDialog);
  } finally {
    redrawLiveCards();
  }
}

/** A card can be on the screen twice, in the log and in a pop-out, so a click goes by its message. */
function onClick(event: MouseEvent, message: ChatMessage, tools: Tool[]): void {
  const target = closest(event, "[data-action]");
  if (!target) return;
  const { action, button } = target.dataset;
  const id = [message.id, action, button, keyOf(target)].join();
  if (action === "press") void runClick(id, () => pressFrom(event, message, target));
  if (action === "useTool" && !isRepeat(event))
    void runClick(id, () => useTool(message, tools, Number(keyOf(target)), event.shiftKey));
}

/** The parts of each card that this user has unfolded, since Foundry draws a card afresh on every change. */
const unfolded = new WeakMap<ChatMessage, Set<string>>();

function keepUnfolded(message: ChatMessage, card: HTMLElement): void {
  const open = unfolded.get(message) ?? new Set();
  unfolded.set(message, open);
  for (const details of card.querySelectorAll<HTMLDetailsElement>("details:not([open])")) {
    const key = details.dataset.node ?? "";
    details.open = open.has(key);
    details.ontoggle = () => (details.open ? open.add(key) : open.delete(key));
  }
}

const compiled = Handlebars.compile("{{> tm/kernel/card}}");
const template = (context: object): string => compiled(context, { allowProtoPropertiesByDefault: true });

/** Puts this viewer's view of a card in place of its stored content. */
export async function drawCard(message: ChatMessage, entry: HTMLElement): Promise<void> {
  const into = entry.querySelector<HTMLElement>(".message-content");
  await partialsLoaded;
  const view = cardView(message);
  watch(message, cardIn(ChatCard, message)?.watches() ?? []);
  if (!view || !into) return;
  entry.classList.add("tm-message", ...(isJoined(message) ? ["tm-joined"] : []));
  into.innerHTML = template(view.context);
  entry.dataset.game = into.querySelector<HTMLElement>("[data-game]")?.dataset.game;
  keepKeyboard(message, into);
  keepUnfolded(message, into);
  into.addEventListener("click", (event) => onClick(event, message, view.tools));
}

/** A card as plain text, for a chat log that is exported. */
export function cardText(message: ChatMessage): string | undefined {
  const view = cardView(message);
  if (!view) return undefined;
  const { body } = new DOMParser().parseFromString(template(view.context), "text/html");
  for (const control of body.querySelectorAll("button, summary")) control.remove();
  for (const line of body.querySelectorAll("p:not(.tm-text), .tm-side"))
    line.innerHTML = line.innerHTML.replace(/\s+/g, " ");
  for (const part of body.querySelectorAll("b, span, small")) part.after(" ");
  return plainText(body.innerHTML).replace(/ {2,}/g, " ");
}
