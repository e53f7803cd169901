import { closest, keepKeysIfTabbedTo, onCommand } from "../commands.ts";
import { activeGame, games } from "../games.ts";
import { templatePath } from "../id.ts";
import { attempt, say } from "../language.ts";
import type { Section } from "../models/card-model.ts";
import { passes } from "../rules/refusal.ts";
import { partialsLoaded } from "../templates.ts";
import { checkedPress, press } from "./buttons.ts";
import { type CardKind, cardKindOf, type Offer } from "./card-kind.ts";
import { cardOf, type Report } from "./cards.ts";
import { watch } from "./watch.ts";
import { observes } from "./who.ts";

export const reportCard: CardKind<Report> = {
  template: "kernel/report",
  view: ({ data }) => ({ title: say(data.title), icon: data.icon }),
  buttons: {},
};

/** The lines that this viewer may read, for each actor that has any. */
export function sectionViews(sections: readonly Section[]): { name: string; lines: string[] }[] {
  const views = new Map<string, { name: string; lines: string[] }>();
  for (const { who, facts } of sections) {
    const lines = (observes(who) ? facts : facts.filter(({ open }) => open)).map(say);
    if (lines.length) views.set(who.uuid, { name: who.name, lines: [...(views.get(who.uuid)?.lines ?? []), ...lines] });
  }
  return [...views.values()];
}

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
  if (!button || pressing.has(id)) return;
  pressing.add(id);
  // A click with no pointer came from the keyboard.
  keyboardCard = event.detail ? undefined : message;
  await attempt(() => press(message, button, key, event.shiftKey));
  pressing.delete(id);
  forgetKeyboardCard();
}

export async function drawCard(message: ChatMessage, into: HTMLElement): Promise<void> {
  const kind = cardKindOf(message);
  if (!kind) return;
  await partialsLoaded;
  const card = cardOf<never>(message);
  const offer: Offer = (button, key = "") =>
    passes(() => checkedPress(message, button, String(key), game.user)) ? { button, key: String(key) } : undefined;
  const tools = card.undone
    ? []
    : [...(kind.tools?.(card) ?? []), ...games().flatMap((one) => one.followUps?.(card.effects) ?? [])];
  watch(message, kind.watches?.(card.data) ?? []);
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("kernel/card"), {
    game: activeGame().id,
    body: kind.template,
    sections: sectionViews(card.effects.sections),
    undone: card.undone,
    undo: offer("undo"),
    tools,
    ...kind.view(card, offer),
  });
  into.querySelector(".tm-placeholder")?.remove();
  into.insertAdjacentHTML("afterbegin", html);
  keepKeyboard(message, into);
  into.addEventListener("click", (event) => void onClick(message, event));
  onCommand(into, () => ({ tool: ({ key, skip }) => tools[Number(key)]?.use(skip) }));
}
