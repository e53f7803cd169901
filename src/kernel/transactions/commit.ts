/** Writes a transaction: its record, then its changes, then the word that it is done. */
import {
  actorsIn,
  type ChangeRecord,
  pack,
  receiptsFor,
  type Section,
  storedLog,
  type UndoRecord,
} from "../data/index.ts";
import { ALREADY_SHOWN, hasDiceSoNice, showDice } from "../dice/index.ts";
import { type Audience, EVERYONE, present } from "../rules/index.ts";
import { actorAt, audienceFor, audienceOf, create, keptSecret, localize, requireWriter, TAB } from "../utils/index.ts";
import { momentOf, turnMarkOf } from "./moments.ts";
import {
  doneOptions,
  finishOrReverse,
  type PendingAction,
  requireNothingUnfinished,
  saveCards,
  setPending,
} from "./pending.ts";
import type { Draft, Transaction } from "./transaction.ts";
import { batchesOf, makeChanges, type Writes } from "./write.ts";

/** Dice obey the roll mode. Plain bookkeeping is public, unless the players could read none of it. */
function audienceOfDraft({ rolls = [], audience, speaker }: Draft, transaction: Transaction): Audience {
  const isTold = ({ who, facts }: Section): boolean =>
    facts.some(({ open }) => open) || Boolean(actorAt(who.uuid)?.hasPlayerOwner);
  const { sections } = transaction;
  const about = sections.length ? sections : speaker ? [{ who: speaker, facts: [] }] : [];
  const usual = !about.length || about.some(isTold) ? EVERYONE : audienceFor("gm", transaction.user);
  const hasDice = rolls.length > 0 || transaction.rolls.length > 0;
  return keptSecret(
    audience ?? (hasDice && (rolls.length || usual === EVERYONE) ? transaction.audience : usual),
    speaker,
  );
}

/**
 * Foundry tells everyone that a whispered roll was made. That is right for a roll that someone chose to keep private,
 * and would give away one that the rules made for a foe, or any that a hidden creature made.
 */
function isUnannounced({ rolls = [], speaker }: Draft, { audience, rollers }: Transaction): boolean {
  return !audience.whisper.length || !rolls.length || [speaker, ...rollers].some((who) => who?.hidden);
}

function messageData(
  draft: Draft,
  transaction: Transaction,
  wasShown: boolean,
): { system: object; whisper: string[]; blind: boolean } {
  const rolls = [...(draft.rolls ?? []), ...transaction.rolls].map((roll) => JSON.stringify(roll));
  const { speaker } = draft;
  const actor = speaker && actorAt(speaker.uuid);
  const audience = audienceOfDraft(draft, transaction);
  const isSecret = rolls.length > 0 && audience.whisper.length > 0 && isUnannounced(draft, transaction);
  const involved = present([speaker, ...transaction.rollers]).map(({ uuid }) => uuid);
  const data = {
    _id: transaction.cardId,
    type: draft.type,
    author: transaction.user.id,
    system: {
      ...draft.data,
      ...storedLog(transaction.records),
      ...momentOf(draft.data, involved),
      ...turnMarkOf(speaker),
      ...(draft.settles && { settles: true }),
      ...(isSecret && { isSecret }),
    },
    // Each viewer draws the card from its data, so what is stored for all to read says nothing.
    content: `<p>${Handlebars.escapeExpression(localize("KERNEL.Card.placeholder"))}</p>`,
    speaker: {
      alias: (speaker && !speaker.hidden ? speaker : transaction.user).name,
      actor: actor?.hasPlayerOwner ? actor.id : null,
    },
    rolls,
    sound: rolls.length && !wasShown && !isSecret ? CONFIG.sounds.dice : null,
    flags: wasShown ? ALREADY_SHOWN : {},
    ...audience,
  };
  return data;
}

/** With no card, only a change of state needs a receipt, to be recognised by. */
function writesOf(changes: ChangeRecord[], records: UndoRecord[], hasCard: boolean): Writes {
  const receipts = records.map(receiptsFor);
  const recorded = hasCard
    ? records.flatMap((record) => record.changes)
    : changes.filter(({ kind }) => kind === "state");
  const deleted = changes.flatMap((change) => (change.kind === "deleted" ? change.uuid : []));
  const stays = (uuid: string): boolean => !deleted.some((gone) => `${uuid}.`.startsWith(`${gone}.`));
  const actors = actorsIn(recorded).filter((uuid) => actorAt(uuid)?.isOwner && stays(uuid));
  return { changes, receipts: actors.map((uuid) => [uuid, receipts.flatMap((byActor) => byActor.get(uuid) ?? [])]) };
}

function amendedCards({ amendments, records }: Transaction, takesRecords: boolean): PendingAction["cards"] {
  return [...amendments.values()].map(({ message, data, marks, undone, records: earlier }, index) => {
    requireWriter(message.isAuthor || game.user.isGM);
    const log = storedLog(takesRecords && !index ? [...earlier, ...records] : earlier);
    return { _id: message.id ?? "", system: { ...data, ...log, ...marks, undone, pending: "" } };
  });
}

export interface Commit {
  request: string;
  draft?: Draft | undefined;
  /** Whether the draft's own dice have been shown in 3D. */
  wasShown?: boolean;
}

/** Resolves to the id of the card that was posted, or else of the first that was amended. */
export async function commit(
  transaction: Transaction,
  { request, draft, wasShown = false }: Commit,
): Promise<string | null> {
  if (draft?.rolls?.length && draft.speaker && !transaction.rollers.length) transaction.markRolled(draft.speaker);
  const changes = transaction.close();
  requireNothingUnfinished(actorsIn(changes), [...transaction.amendments.keys()]);
  const [amended] = transaction.amendments.keys();
  const hasRuledDice = transaction.rolls.length > 0 && hasDiceSoNice();
  const message = draft && messageData(draft, transaction, wasShown || hasRuledDice);
  const cards = amendedCards(transaction, !message);
  const cardId = message ? transaction.cardId : (amended?.id ?? null);
  const writes = writesOf(changes, transaction.records, cardId !== null);
  const done = doneOptions(request, cardId);
  const post = (data: object, options: object): Promise<ChatMessage> =>
    create("ChatMessage", data, { keepId: true, ...options });

  // A single write is made or not, so it needs no record.
  const count =
    batchesOf(writes).length +
    Number(changes.some(({ kind }) => kind === "clock")) +
    Number(Boolean(message)) +
    Number(cards.length > 0);
  if (count <= 1)
    await (message ? post(message, done) : cards.length ? saveCards(cards, done) : makeChanges(writes, done));
  else {
    const posted = message ? [{ _id: transaction.cardId, system: { ...message.system, pending: "" } }] : [];
    const action = {
      ...writes,
      request,
      tab: TAB,
      user: game.user.id,
      cards: [...posted, ...cards],
      isNew: Boolean(message),
    };
    const holder = message
      ? await post({ ...message, system: { ...message.system, pending: pack(action) } }, {})
      : (amended ?? game.user);
    if (!message) await setPending(holder, pack(action));
    await finishOrReverse(holder, action);
  }
  const audience = message ?? (amended && audienceOf(amended)) ?? transaction.audience;
  void showDice(transaction.rolls, audience, draft?.speaker, transaction.user);
  for (const { rolls, who } of transaction.rowRolls) void showDice(rolls, audience, who);
  return cardId;
}
