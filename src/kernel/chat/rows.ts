/** What cards with a row for each target share: each row is applied once, by its owner, and can be undone alone. */
import { aimedAt, playing, userTargets } from "../canvas/index.ts";
import {
  type ActorModel,
  asTarget,
  distinctTargets,
  type ModelOf,
  modelsIn,
  type Rows,
  type Target,
  type TargetRow,
} from "../data/index.ts";
import { type ActorRef, i18nText, LIMITS, refuse } from "../rules/index.ts";
import type { Transaction } from "../transactions/index.ts";
import { actorAt, isUnseen, localize, localizeText, ownsRef, requireGM, requireOwner } from "../utils/index.ts";
import { type Button, button, type Card, type Offer, type Press } from "./card-kind.ts";
import { type ButtonView, offered, type RowView, sectionViews, shownRecords, type Wanted } from "./views.ts";

export const standingRows = <Row extends TargetRow>(rows: readonly Row[]): Row[] =>
  rows.filter(({ removed }) => !removed);

export const targetsOfRows = ({ rows }: Rows): ActorRef[] => standingRows(rows).map(({ who }) => who);

export function requireInReach({ rows, single }: Rows): void {
  if (single && standingRows(rows).filter(({ bystander }) => !bystander).length > 1) refuse("KERNEL.Refused.oneTarget");
}

/** A macro may leave the key out to mean every row. */
export const namesRow = (key: string, index: number): boolean => ["", "all", String(index)].includes(key);

/** The rows that a press is about, by their numbers: the one that its key names, or all that the user could press. */
export function openRows<Row extends TargetRow>(
  { data, key, user }: Press<Rows<Row>>,
  isWanted: (row: Row) => boolean = () => true,
): [number, Row][] {
  const rows = [...data.rows.entries()].filter(
    ([index, row]) =>
      namesRow(key, index) &&
      !row.applied &&
      !row.removed &&
      actorAt(row.who.uuid) &&
      ownsRef(user, row.who) &&
      isWanted(row),
  );
  return rows.length ? rows : refuse("KERNEL.Refused.rowClosed");
}

/** A view of each row that this viewer may know of, with what applying it did and the buttons that undo and remove it. */
export function rowViews<Row extends TargetRow>(
  card: Card<Rows<Row>>,
  offer: Offer,
  view: (row: Row, index: number) => Omit<RowView, "who" | "applied" | "name"> & { name?: string },
): RowView[] {
  const records = shownRecords(card);
  return card.data.rows.flatMap((row, index) => {
    const { who, applied } = row;
    if (row.removed || isUnseen(who)) return [];
    const sections = records.filter((record) => record.row === index).flatMap((record) => record.sections);
    const controls = offered(
      offer,
      index,
      ["undo", i18nText("KERNEL.Card.undo"), "", { title: localize("KERNEL.Card.undoRow", { name: who }) }],
      ["remove", i18nText("KERNEL.Card.remove"), "xmark", { title: localize("KERNEL.Card.removeRow", { name: who }) }],
    );
    const outcome = sectionViews(sections).map((one) => (one.uuid === who.uuid ? { ...one, name: "" } : one));
    return { who, name: localizeText(who), applied, outcome, controls, ...view(row, index) };
  });
}

export function withRows<Data extends Rows>(data: Data, changes: [number, Partial<Data["rows"][number]>][]): Data {
  const byIndex = new Map(changes);
  return { ...data, rows: data.rows.map((row, index) => ({ ...row, ...byIndex.get(index) })) };
}

export function requireUnapplied({ rows }: Rows): void {
  if (rows.some(({ applied }) => applied)) refuse("KERNEL.Refused.applied");
}

/** Applies rows, each as a record of its own, and returns the card's data with them marked. */
export async function applyRows<Data extends Rows>(
  transaction: Transaction,
  data: Data,
  indexes: number[],
  work: (row: Data["rows"][number], index: number) => unknown,
): Promise<Data> {
  const [card] = transaction.amendments.values();
  transaction.closeRecord();
  for (const [index, row] of data.rows.entries()) {
    if (!indexes.includes(index)) continue;
    transaction.reuseDice(card?.records.filter((record) => record.row === index) ?? []);
    await work(row, index);
    transaction.closeRecord({ row: index });
  }
  return withRows<Rows>(
    data,
    indexes.map((index) => [index, { applied: true }]),
  ) as Data;
}

/** The numbers of the rows that pass a test. */
export const indexesOf = <Row>(rows: readonly Row[], isWanted: (row: Row) => boolean): number[] =>
  rows.flatMap((row, index) => (isWanted(row) ? index : []));

/** Apply, for a card whose rows leave nothing to ask. `due` refuses where there is no row to apply. */
export const applyButton = <Data extends Rows>(
  due: (press: Press<Data>) => [number, TargetRow][],
  work: (transaction: Transaction, row: Data["rows"][number], press: Press<Data>) => unknown,
): Button<Data> => ({
  isForTargets: true,
  isAwaited: true,
  check: (press) => void due(press),
  run: (transaction, press) =>
    applyRows(
      transaction,
      press.data,
      due(press).map(([index]) => index),
      (row) => work(transaction, row, press),
    ),
});

const mayAim = ({ user, message }: Press<unknown>): boolean => user.isGM || message.author?.id === user.id;

function removable(press: Press<Rows>): number[] {
  if (!mayAim(press)) requireGM(press.user);
  const isKnown = ({ who }: TargetRow): boolean => press.user.isGM || !who.hidden;
  const indexes = indexesOf(press.data.rows, (row) => !row.applied && !row.removed && isKnown(row)).filter((index) =>
    namesRow(press.key, index),
  );
  return indexes.length ? indexes : refuse("KERNEL.Refused.rowClosed");
}

export const removeButton = <Data extends Rows>(): Button<Data> => ({
  check: (press) => void removable(press),
  run: (_transaction, press) =>
    withRows<Rows>(
      press.data,
      removable(press).map((index) => [index, { removed: true }]),
    ) as Data,
});

interface Targeting<Data extends Rows, Model extends ActorModel> {
  takesTargets(data: Data): boolean;
  /** Anyone may step into a hazard. Only its author and the GM aim anything else. */
  isHazard(data: Data): boolean;
  /** The card's data with rows for these targets after those that it has. */
  withTargets(data: Data, targets: Target<Model>[], transaction: Transaction): Data | Promise<Data>;
}

export function addTargetsButton<Data extends Rows, Model extends ActorModel>(
  kind: ModelOf<Model>,
  targeting: Targeting<Data, Model>,
): Button<Data> {
  return button<Data, Target<Model>[]>({
    check(press) {
      if (!targeting.takesTargets(press.data)) refuse("KERNEL.Refused.rowClosed");
      if (targeting.isHazard(press.data)) return;
      if (!mayAim(press)) requireGM(press.user);
      requireUnapplied(press.data);
    },
    ask(press) {
      // Only a hazard falls to whoever is being played. An attack with nothing targeted must not turn on its maker.
      const forHazard = (): Target<Model>[] => (mayAim(press) ? aimedAt(kind) : playing(kind).map(asTarget));
      const chosen = targeting.isHazard(press.data) ? forHazard() : userTargets(kind);
      return Promise.resolve(chosen.length ? chosen : refuse("KERNEL.Refused.nobodyTargeted"));
    },
    async run(transaction, press, chosen) {
      const { data } = press;
      const isNew = ({ model }: Target): boolean => !targetsOfRows(data).some(({ uuid }) => uuid === model.parent.uuid);
      const added = distinctTargets(chosen).filter((target) => target.model instanceof kind && isNew(target));
      if (!added.length) refuse("KERNEL.Refused.alreadyTargets");
      if (!mayAim(press)) for (const { parent } of modelsIn(added)) requireOwner(parent, press.user);
      const kept = { ...data, rows: data.rows.filter(({ bystander }) => !data.single || bystander) };
      const aimed = await targeting.withTargets(kept, added, transaction);
      requireInReach(aimed);
      if (standingRows(aimed.rows).length > LIMITS.targets) refuse("KERNEL.Refused.targets", { max: LIMITS.targets });
      return aimed;
    },
  });
}

/** The buttons for all the rows at once, where more than one row has that button, and the one that adds rows. */
export function cardButtons(data: Rows, offer: Offer, rows: RowView[], ...more: Wanted[]): ButtonView[] {
  const aiming = i18nText(
    data.single && standingRows(data.rows).length ? "KERNEL.Card.changeTarget" : "KERNEL.Card.addTargets",
  );
  const isOnSeveral = ([name]: Wanted): boolean =>
    rows.filter(({ buttons, controls = [] }) => [...buttons, ...controls].some((one) => one.button === name)).length >
    1;
  const together: Wanted[] = [
    ...more,
    ["apply", i18nText("KERNEL.Card.applyAll"), "check-double", { primary: true }],
    ["undo", i18nText("KERNEL.Card.undoRows"), "rotate-left"],
  ];
  return [
    ...offered(offer, "all", ...together.filter(isOnSeveral)),
    ...offered(offer, "", ["addTargets", aiming, "crosshairs"]),
  ];
}

export const APPLY: Wanted = ["apply", i18nText("KERNEL.Card.apply"), "", { primary: true }];
