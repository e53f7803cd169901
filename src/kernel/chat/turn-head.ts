/** Each use is a message of its own, and those of one turn are drawn as one card, under one head. */
import { actorModelOf, cardModelOf, turnOn } from "../data/index.ts";
import { commaList, i18nText, lengthText, present, same, type Text, toTenths } from "../rules/index.ts";
import { actorAt, audienceOf, canRead, localize, localizeText, portraitOf } from "../utils/index.ts";

/** Whether one message carries on from another. A player's never stands under another user's head. */
function carriesOn(message: ChatMessage, earlier: ChatMessage): boolean {
  const [own, other] = [message, earlier].map((one) => {
    const { turn, fight } = cardModelOf(one) ?? {};
    return turn && canRead(one) && [turn.id, fight, one.author?.isGM || one.author?.id];
  });
  return Boolean(own) && same(own, other);
}

/** The messages that this viewer has on one side of a message and that are of its turn, nearest first. */
function* neighbours(message: ChatMessage, direction: 1 | -1): Generator<ChatMessage> {
  const contents: ChatMessage[] = game.messages.contents;
  for (let place = contents.lastIndexOf(message) + direction, other; (other = contents[place]); place += direction) {
    if (!other.visible) continue;
    if (!carriesOn(message, other)) return;
    yield other;
  }
}

export const isJoined = (message: ChatMessage): boolean =>
  Boolean(turnOn(message)) && !neighbours(message, -1).next().done;

/** The message whose head a joined one stands under. */
export const headOf = (message: ChatMessage): ChatMessage | undefined =>
  turnOn(message) && [...neighbours(message, -1)].at(-1);

export function turnHead(message: ChatMessage): object | undefined {
  const turn = turnOn(message);
  if (!turn) return undefined;
  const last = [...neighbours(message, 1)].at(-1) ?? message;
  const moved = turnOn(last)?.moved;
  const actor = actorAt(turn.who.uuid);
  const unit = actorModelOf(actor)?.kind.lengthUnit;
  const readers = audienceOf(message).whisper.flatMap((id) => game.users.get(id)?.name ?? []);
  const facts = present<Text>([
    i18nText("KERNEL.Turn.round", { round: parseInt(turn.id) || 1 }),
    moved && unit && i18nText("KERNEL.Turn.moved", { distance: lengthText(toTenths(moved), unit) }),
  ]);
  return {
    title: turn.group && !turn.who.hidden ? turn.group : localizeText(turn.who),
    subtitle: facts.map(localizeText).join(" · "),
    readers: readers.length ? localize("KERNEL.Card.readers", { names: commaList(readers) }) : "",
    portrait: portraitOf(turn.who),
    tint: actor?.hasPlayerOwner ? "accent" : "electricity",
  };
}
