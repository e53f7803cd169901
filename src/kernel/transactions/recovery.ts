/** Finishes what a closed tab left half done. */
import { cardModelOf, isMoot, isWithinReach } from "../data/index.ts";
import { i18nText } from "../rules/index.ts";
import { actorAt, causeOf, localize, localizeText, notify, owns } from "../utils/index.ts";
import {
  finishOrReverse,
  type Holder,
  holdersOfPending,
  type PendingAction,
  pendingOn,
  withdraw,
  withMark,
} from "./pending.ts";
import { untilNotWriting } from "./tabs.ts";

/** A player could have written the record themselves, so it is believed only as far as they own what it changes. */
function isBelievable(holder: Holder, { changes, cards, receipts }: PendingAction): boolean {
  const editor = holder instanceof ChatMessage ? cardModelOf(holder)?.editor : holder;
  if (!editor || editor.isGM) return true;
  const isTheirs = ({ _id }: { _id: string }): boolean => (game.messages.get(_id)?.author ?? editor) === editor;
  return (
    cards.every(isTheirs) &&
    receipts.every(([uuid]) => !actorAt(uuid) || owns(editor, actorAt(uuid))) &&
    changes.every((change) => isWithinReach(editor, change) || isMoot(change))
  );
}

function canFinish(holder: Holder, action: PendingAction): boolean {
  const holders = [holder, ...action.cards.flatMap(({ _id }) => game.messages.get(_id) ?? [])];
  const isOwn = (one: Holder): boolean => (one instanceof ChatMessage ? one.isAuthor : one.isSelf);
  return game.user.isGM || (holders.every(isOwn) && action.changes.every((change) => isWithinReach(game.user, change)));
}

async function recover(holder: Holder, action: PendingAction): Promise<void> {
  const name = localizeText(cardModelOf(holder)?.caption ?? i18nText("KERNEL.Recovery.action"));
  if (!isBelievable(holder, action)) return withdraw(holder, action);
  try {
    await finishOrReverse(holder, withMark(action, { wasRecovered: true }));
    notify("info", localize("KERNEL.Recovery.finished", { name }));
  } catch (failure) {
    const isLeft = holdersOfPending().includes(holder);
    notify("warn", isLeft ? causeOf(failure) : localize("KERNEL.Recovery.reversed", { name, cause: causeOf(failure) }));
  }
}

/** Runs before each job of a tab that writes. It leaves what this user cannot write for a GM. */
export async function recoverPending(): Promise<void> {
  for (const holder of holdersOfPending()) {
    const found = pendingOn(holder);
    if (found) await untilNotWriting(found);
    const action = holdersOfPending().includes(holder) ? pendingOn(holder) : undefined;
    if (action && canFinish(holder, action)) await recover(holder, action);
  }
}
