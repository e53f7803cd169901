import { closest, keepKeysIfTabbedTo, onCommand } from "../commands.ts";
import { requireCard } from "../data/card-model.ts";
import { plainText } from "../documents/prose.ts";
import { attempt } from "../language.ts";
import { raiseDialogs } from "../sheets/open-dialogs.ts";
import { partialsLoaded } from "../templates.ts";
import { press } from "./buttons.ts";
import { cardKindOf } from "./card-kind.ts";
import { cardView } from "./card-view.ts";
import { watch } from "./watch.ts";

/** Presses that are under way, so that a double click, or a second copy of the card, counts once. */
const pressing = new Set<string>();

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

async function onClick(message: ChatMessage, event: MouseEvent): Promise<void> {
  const { button, key = "" } = closest(event, "[data-button]")?.dataset ?? {};
  const id = [message.id, button, key].join();
  if (!button) return;
  if (pressing.has(id)) return raiseDialogs();
  pressing.add(id);
  // A click with no pointer came from the keyboard.
  keyboardCard = event.detail ? undefined : message;
  await attempt(() => press(message, button, key, event.shiftKey));
  pressing.delete(id);
  forgetKeyboardCard();
}

const compiled = Handlebars.compile("{{> tm/kernel/card}}");
const template = (context: object): string => compiled(context, { allowProtoPropertiesByDefault: true });

/** Puts this viewer's view of a card in place of its stored content. */
export async function drawCard(message: ChatMessage, into: HTMLElement): Promise<void> {
  await partialsLoaded;
  const view = cardView(message);
  watch(message, cardKindOf(message)?.watches?.(requireCard(message).data as never) ?? []);
  if (!view) return;
  into.innerHTML = template(view.context);
  keepKeyboard(message, into);
  into.addEventListener("click", (event) => void onClick(message, event));
  onCommand(into, () => ({ tool: ({ key, skip }) => view.tools[Number(key)]?.use(skip) }));
}

/** A card as plain text, for a chat log that is exported. */
export function cardText(message: ChatMessage): string | undefined {
  const view = cardView(message);
  if (!view) return undefined;
  const { body } = new DOMParser().parseFromString(template(view.context), "text/html");
  for (const control of body.querySelectorAll("button, summary")) control.remove();
  for (const part of body.querySelectorAll("b, span, small")) part.after(" ");
  return plainText(body.innerHTML).replace(/ {2,}/g, " ");
}
