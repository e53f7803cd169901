/** What cards with a row for each target share: each row is applied once, by its owner, and can be undone alone. */
import { sectionsOf } from "../data/index.ts";
import { indexesOf, type Rows, standingRows, type TargetRow } from "../engine/index.ts";
import { type ActorRef, type Fact, i18nText, refuse, same, sum } from "../rules/index.ts";
import { actorAt, isUnseen, localize, localizeText, observes, ownsRef, requireGM } from "../utils/index.ts";
import type { Button, Card, Offer, Press } from "./button.ts";
import {
  type ButtonView,
  offered,
  type RowView,
  type SectionView,
  sectionViews,
  shownRecords,
  type Wanted,
} from "./views.ts";

/** A headline that a rule's line repeats, with the rule's name, goes to the details. */
const standsOnFace = ({ isHeadline, key, data }: Fact, facts: readonly Fact[]): boolean =>
  Boolean(isHeadline) && !facts.some((other) => same(other.data?.line, { key, data }));

export const targetsOfRows = ({ rows }: Rows): ActorRef[] => standingRows(rows).map(({ who }) => who);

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
    const sections = records.filter((record) => record.row === index).flatMap(sectionsOf);
    const controls = offered(
      offer,
      index,
      ["undo", i18nText("KERNEL.Card.undo"), "", { title: localize("KERNEL.Card.undoRow", { name: who }) }],
      ["remove", i18nText("KERNEL.Card.remove"), "xmark", { title: localize("KERNEL.Card.removeRow", { name: who }) }],
    );
    const linesOf = (isHeadline: boolean): SectionView[] =>
      sectionViews(
        sections.map((one) => ({
          ...one,
          facts: one.facts.filter((fact) => standsOnFace(fact, one.facts) === isHeadline),
        })),
      ).map((one) => (one.uuid === who.uuid ? { ...one, name: "" } : one));
    const dealt = sections
      .flatMap((one) => (one.who.uuid === who.uuid ? one.facts : []))
      .flatMap(({ amount }) => amount ?? []);
    return {
      who,
      name: localizeText(who),
      applied,
      outcome: linesOf(false),
      headlines: linesOf(true),
      isHurt: sum(dealt) > 0,
      controls,
      ...view(row, index),
      ...(dealt.length > 0 && observes(who) && { amount: sum(dealt) }),
    };
  });
}

export function withRows<Data extends Rows>(data: Data, changes: [number, Partial<Data["rows"][number]>][]): Data {
  const byIndex = new Map(changes);
  return { ...data, rows: data.rows.map((row, index) => ({ ...row, ...byIndex.get(index) })) };
}

export function requireUnapplied({ rows }: Rows): void {
  if (rows.some(({ applied }) => applied)) refuse("KERNEL.Refused.applied");
}

export const mayAim = ({ user, message }: Press<unknown>): boolean => user.isGM || message.author?.id === user.id;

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
