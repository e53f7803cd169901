/** What cards with a row for each target share: each row is applied once, by its owner, on a card of its own. */
import type { ActorModel, ModelOf } from "../models/actor-model.ts";
import type { Who } from "../models/card-model.ts";
import { refuse } from "../rules/refusal.ts";
import { phrase, type Text } from "../rules/text.ts";
import { aimedAt, distinct, modelsOf, playing } from "../table/selection.ts";
import { audienceOf } from "./audience.ts";
import { button, type Button, type Card, type Offer, type Press } from "./card-kind.ts";
import { carryOut, saveCard } from "./cards.ts";
import type { Ledger } from "./ledger.ts";
import { type ButtonView, offered, type Wanted } from "./views.ts";
import { actorAt, isUnseen, ownsWho, requireGM, requireOwner } from "./who.ts";

export interface TargetRow {
  who: Who;
  /** The id of the card that applied it, or "here" where its own card did. */
  applied: string | null;
}

export interface Rows<Row = TargetRow> {
  rows: Row[];
  /** Whether it reaches one target at most, as a potion does. */
  single?: boolean;
}

export function requireInReach({ rows, single }: Rows): void {
  if (single && rows.length > 1) refuse("KERNEL.Refused.oneTarget");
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
      namesRow(key, index) && !row.applied && actorAt(row.who.uuid) && ownsWho(user, row.who) && isWanted(row),
  );
  return rows.length ? rows : refuse("KERNEL.Refused.rowClosed");
}

/** A view of each row that this viewer may know of. */
export const shownRows = <Row extends TargetRow, View>(rows: Row[], view: (row: Row, index: number) => View): View[] =>
  rows.flatMap((row, index) => (isUnseen(row.who) ? [] : [view(row, index)]));

export function withRows<Data extends Rows>(data: Data, changes: [number, Partial<Data["rows"][number]>][]): Data {
  const byIndex = new Map(changes);
  return { ...data, rows: data.rows.map((row, index) => ({ ...row, ...byIndex.get(index) })) };
}

export function requireUnapplied({ rows }: Rows): void {
  if (rows.some(({ applied }) => applied)) refuse("KERNEL.Refused.applied");
}

export function applyRows<Data extends Rows>(
  press: Press<Data>,
  indexes: number[],
  title: Text,
  work: (ledger: Ledger, row: Data["rows"][number], index: number) => unknown,
): Promise<ChatMessage> {
  const { data, message, user } = press;
  return carryOut(
    async (ledger) => {
      for (const [index, row] of data.rows.entries()) if (indexes.includes(index)) await work(ledger, row, index);
      return {
        type: "report",
        data: { title, icon: "burst", source: message.id },
        audience: audienceOf(message),
        author: user,
      };
    },
    ({ id }) =>
      saveCard(press, {
        data: withRows<Rows>(
          data,
          indexes.map((index) => [index, { applied: id }]),
        ) as Data,
      }),
  );
}

/** Apply, for a card whose rows leave nothing to ask. `due` refuses where there is no row to apply. */
export const applyButton = <Data extends Rows & { title: Text }>(
  due: (press: Press<Data>) => [number, TargetRow][],
  work: (ledger: Ledger, row: Data["rows"][number], press: Press<Data>) => unknown,
): Button<Data> => ({
  check: (press) => void due(press),
  run: (press) =>
    applyRows(
      press,
      due(press).map(([index]) => index),
      press.data.title,
      (ledger, row) => work(ledger, row, press),
    ),
});

interface Targeting<Data extends Rows, Model> {
  takesTargets(data: Data): boolean;
  /** Anyone may step into a hazard. Only its author and the GM aim anything else. */
  isHazard(data: Data): boolean;
  rowsFor(data: Data, targets: Model[]): Data["rows"];
}

export function addTargetsButton<Data extends Rows, Model extends ActorModel>(
  kind: ModelOf<Model>,
  targeting: Targeting<Data, Model>,
): Button<Data> {
  const mayAim = ({ user, message }: Press<Data>): boolean => user.isGM || message.author?.id === user.id;
  return button<Data, string[]>({
    check(press) {
      if (!targeting.takesTargets(press.data)) refuse("KERNEL.Refused.rowClosed");
      if (targeting.isHazard(press.data)) return;
      if (!mayAim(press)) requireGM(press.user);
      requireUnapplied(press.data);
    },
    ask: (press) => Promise.resolve((mayAim(press) ? aimedAt(kind) : playing(kind)).map(({ parent }) => parent.uuid)),
    run(press, uuids) {
      const { data } = press;
      const added = distinct(
        modelsOf(kind, uuids.filter((uuid) => !data.rows.some(({ who }) => who.uuid === uuid)).map(actorAt)),
      );
      if (!added.length) refuse("KERNEL.Refused.alreadyTargets");
      if (!mayAim(press)) for (const { parent } of added) requireOwner(parent, press.user);
      const kept = data.single ? [] : data.rows;
      const aimed = { ...data, rows: [...kept, ...targeting.rowsFor({ ...data, rows: kept }, added)] };
      requireInReach(aimed);
      return saveCard(press, { data: aimed });
    },
  });
}

/** The buttons for all the rows at once, where more than one row has that button, and the one that adds rows. */
export function cardButtons(
  data: Rows,
  offer: Offer,
  rows: { buttons: ButtonView[] }[],
  ...more: Wanted[]
): ButtonView[] {
  const aiming = phrase(data.single && data.rows.length ? "KERNEL.Card.changeTarget" : "KERNEL.Card.addTargets");
  const isOnSeveral = (name: string): boolean =>
    rows.filter(({ buttons }) => buttons.some((one) => one.button === name)).length > 1;
  const together = offered(offer, "all", ...more, [
    "apply",
    phrase("KERNEL.Card.applyAll"),
    "check-double",
    { primary: true },
  ]);
  return [
    ...together.filter((one) => isOnSeveral(one.button)),
    ...offered(offer, "", ["addTargets", aiming, "crosshairs"]),
  ];
}

export const APPLY: Wanted = ["apply", phrase("KERNEL.Card.apply"), "check", { primary: true }];

/** Undoing an application opens its rows again, and must come before undoing the card itself. */
export const rowUndo = {
  reopen: (data: Rows, reportId: string): Rows => ({
    ...data,
    rows: data.rows.map((row) => (row.applied === reportId ? { ...row, applied: null } : row)),
  }),
  checkUndo({ data }: Card<Rows>): void {
    if (data.rows.some(({ applied }) => applied && game.messages.has(applied))) refuse("KERNEL.Refused.applied");
  },
};
