/** Undo on a card: who may, what it takes back, and the later cards that go with it. */
import { prompt } from "../applications/index.ts";
import {
  cardModelOf,
  type ChangeRecord,
  isMoot,
  isWithinReach,
  mayHave,
  placeOf,
  requireCard,
  summonerOf,
  type UndoRecord,
} from "../data/index.ts";
import type { Rows, UseCard } from "../engine/index.ts";
import { catchRefusal, i18nText, passes, Refusal, refuse } from "../rules/index.ts";
import { Dependency, describeRecord, isLive, type Logged, takeBack, Transaction } from "../transactions/index.ts";
import { audienceOf, isReadBy, owns, requireGM } from "../utils/index.ts";
import { button, type Card, type Press } from "./button.ts";
import { namesRow, withRows } from "./rows.ts";

/** A whole card, or one of its applied rows. */
interface Part {
  message: ChatMessage;
  row?: number | undefined;
}

function partsOf({ message, records, key }: Press<unknown>): Part[] {
  if (!key) return [{ message }];
  return records.filter(isLive).flatMap(({ row }) => (row !== undefined && namesRow(key, row) ? { message, row } : []));
}

const standingIn = (records: UndoRecord[], { row }: Part): UndoRecord[] =>
  records.filter((record) => isLive(record) && (row === undefined || record.row === row));

/** Dice that have been seen stand, so a player takes back only what they did themselves with none. */
function requireOwnDoing(part: Part, records: UndoRecord[], user: User): void {
  const standing = standingIn(records, part);
  const isWhole = part.row === undefined;
  if (standing.some((record) => record.user !== user.id) || (isWhole && part.message.author !== user))
    refuse("KERNEL.Refused.undoNotAuthor");
  const hadDice = isWhole
    ? part.message.rolls.length > 0 || records.some(({ rolled, dice }) => rolled ?? dice)
    : standing.some(({ dice }) => dice);
  if (hadDice) refuse("KERNEL.Refused.undoDice");
  const isOwnSummon = (change: ChangeRecord): boolean =>
    "data" in change && placeOf(change.uuid).documentName === "Token" && owns(user, summonerOf(change.data));
  const isTheirs = (change: ChangeRecord): boolean =>
    isWithinReach(user, change) || isMoot(change) || isOwnSummon(change);
  if (isWhole && !standing.every(({ changes }) => changes.every(isTheirs))) refuse("KERNEL.Refused.undoNotYours");
}

/** The parts that this user may undo. With "all", a player gets those of the rows that are theirs. */
function allowedParts(press: Press<unknown>): Part[] {
  const { user, key } = press;
  const parts = partsOf(press);
  const check = (part: Part): void => (user.isGM ? undefined : requireOwnDoing(part, press.records, user));
  const own = key === "all" ? parts.filter((part) => passes(() => check(part))) : [];
  const chosen = own.length ? own : parts;
  const hasChanges = (part: Part): boolean =>
    standingIn(press.records, part).some(({ changes, isCleanUp }) => changes.length && !isCleanUp);
  const hasArea = Boolean(mayHave<UseCard>(press.data).area?.lasts);
  if (key ? !chosen.length : !hasArea && !chosen.some(hasChanges))
    refuse(key ? "KERNEL.Refused.notApplied" : "KERNEL.Refused.nothingToUndo");
  if (!key && !user.isGM && !isReadBy(user, audienceOf(press.message))) refuse("KERNEL.Refused.hiddenCard");
  chosen.forEach(check);
  return chosen;
}

/** What a lasting area did to anyone hangs on the card that laid it. */
function requireUnneeded(transaction: Transaction, parts: Part[]): void {
  const whole = parts.flatMap(({ message, row }) => (row === undefined ? message : []));
  for (const { uuid, system } of whole.filter((message) => mayHave<UseCard>(message.system).area?.lasts)) {
    const needs = (record: UndoRecord): boolean => isLive(record) && Boolean(record.needs?.includes(uuid));
    const message = game.messages.contents.findLast(
      (one) => !whole.includes(one) && cardModelOf(one)?.records.some(needs),
    );
    const record = cardModelOf(message)?.records.find(needs);
    if (message && record)
      throw new Dependency({ message, record }, mayHave<UseCard>(system).title ?? "", transaction.user);
  }
}

function undoParts(transaction: Transaction, parts: Part[]): void {
  requireUnneeded(transaction, parts);
  const taken = parts.flatMap((part) =>
    standingIn(transaction.amend(part.message).records, part).map((record) => ({ message: part.message, record })),
  );
  takeBack(transaction, [...new Map(taken.map((one) => [one.record, one])).values()]);
  for (const { message, row } of parts) {
    const card = transaction.amend(message);
    if (row === undefined) card.undone = true;
    else card.data = withRows(card.data as Rows, [[row, { applied: false, waits: "undone" }]]);
    const question = row === undefined ? requireCard(message).answers?.() : undefined;
    if (question) transaction.amend(question).data = { ...transaction.amend(question).data, answered: false };
  }
}

const partOf = ({ message, record }: Logged): Part => ({ message, row: record.row });

/** The later records that hang on the parts, and those that hang on them in turn. */
function dependentsOf(parts: Part[]): Logged[] {
  const found: Logged[] = [];
  for (;;) {
    const result = catchRefusal(() => undoParts(new Transaction(), [...parts, ...found.map(partOf)]));
    if (!(result instanceof Refusal)) return found;
    if (!(result instanceof Dependency)) throw result;
    found.push(result.later);
  }
}

export const undoButton = button<unknown, Part[]>({
  isForTargets: true,
  lasts: true,
  check: (press) => void allowedParts(press),
  ask(press, skipDialog) {
    const later = press.user.isGM && !skipDialog ? dependentsOf(allowedParts(press)) : [];
    if (!later.length) return Promise.resolve([]);
    const question = {
      title: i18nText("KERNEL.Card.undo"),
      icon: "rotate-left",
      confirm: i18nText("KERNEL.Card.undoTogether"),
    };
    return prompt(question, (form) => {
      form.note(i18nText("KERNEL.Card.dependents"));
      form.preview(later.toSorted((a, b) => a.record.at - b.record.at).map((one) => describeRecord(one, press.user)));
      return later.map(partOf);
    });
  },
  run(transaction, press, together) {
    if (together.length) requireGM(press.user);
    undoParts(transaction, [...allowedParts(press), ...together]);
    return transaction.amend(press.message).data;
  },
});

/** Takes back a card's consequences so that they can be ruled again, as a reroll does. Its price stays paid, and its other dice stand. */
export function takeBackConsequences(transaction: Transaction, { message, records }: Card<unknown>): void {
  const consequences = records.filter((record) => isLive(record) && !record.isCost);
  takeBack(
    transaction,
    consequences.map((record) => ({ message, record })),
  );
  transaction.reuseDice(records);
}
