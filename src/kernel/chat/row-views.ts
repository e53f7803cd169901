/** What a viewer sees of a card's rows, and the buttons that go with them. */
import { sectionsOf } from "../data/index.ts";
import { percent } from "../dice/index.ts";
import { type Defence, isRuleLine, type Rows, standingRows, type TargetRow } from "../engine/index.ts";
import { clamp, type Fact, i18nText, same, sum } from "../rules/index.ts";
import { canRead, isUnseen, localize, localizeText, observes } from "../utils/index.ts";
import type { Card, Offer } from "./button.ts";
import { isSettling } from "./rows.ts";
import {
  type ButtonView,
  offered,
  type RowView,
  type SectionView,
  sectionViews,
  shownRecords,
  type Wanted,
} from "./views.ts";

/** A headline that a rule's line repeats, with the rule's name, goes to the details. A rule's or an effect's is quiet. */
export function placeOfFact(fact: Fact, facts: readonly Fact[]): "headline" | "rule" | "details" {
  const { isHeadline, key, data } = fact;
  if (!isHeadline || facts.some((other) => same(other.data?.line, { key, data }))) return "details";
  return isRuleLine(fact) || key.startsWith("KERNEL.Effect") ? "rule" : "headline";
}

/** Only what is certain reads as 0% or 100%. */
export const wholePercent = (chance: number): string =>
  percent(chance > 1e-9 && chance < 1 - 1e-9 ? clamp(Math.round(chance * 100), 1, 99) / 100 : chance);

/** The one question that a row puts to its target: a defence, or taking it. The odds would give a private roll away. */
export function answersOn(card: Card<Rows>, offer: Offer, index: number): ButtonView[] {
  const isAsked = card.data.rows[index]?.waits === "answer" && isSettling(card) && offer("apply", index);
  const responses = isAsked ? card.responsesTo?.(index) : undefined;
  if (!responses) return [];
  const { defences, checks } = responses;
  const oddsOf = (chance?: number): string | undefined =>
    chance !== undefined && canRead(card.message) ? wholePercent(chance) : undefined;
  const take: Defence = { button: "apply", label: i18nText("KERNEL.Settle.take") };
  const answers = defences.length ? [...defences, take] : [checks[0] ?? take];
  const best = answers.find(({ chance }) => oddsOf(chance) !== wholePercent(0)) ?? answers[0];
  return answers.flatMap((one) =>
    offered(offer, index, [
      one.button,
      one.label,
      "",
      { odds: oddsOf(one.chance), isQuick: true, primary: one === best },
    ]),
  );
}

/** A row behind its target's question is answered in its turn. */
function waitingView(card: Card<Rows>, offer: Offer, index: number, buttons: ButtonView[]): Partial<RowView> {
  const { waits, applied } = card.data.rows[index] ?? {};
  if (!waits || applied || !isSettling(card)) return {};
  const answers = answersOn(card, offer, index);
  const isAsked = ({ button, isAnswer }: ButtonView): boolean =>
    answers.some((one) => one.button === button) || (waits === "queue" && Boolean(isAnswer));
  const isLoud = !["answer", "queue", "fallen", "undone"].includes(waits);
  return {
    waits: localize(`KERNEL.Settle.Waits.${waits}`),
    answers,
    buttons: buttons.flatMap((one) => (isAsked(one) ? [] : { ...one, primary: Boolean(one.primary) && isLoud })),
  };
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
      ["undo", "", "rotate-left", { title: localize("KERNEL.Card.undoRow", { name: who }) }],
      ["remove", i18nText("KERNEL.Card.remove"), "xmark", { title: localize("KERNEL.Card.removeRow", { name: who }) }],
    );
    const linesOf = (place: ReturnType<typeof placeOfFact>): SectionView[] =>
      sectionViews(
        sections.map((one) => ({
          ...one,
          facts: one.facts.filter((fact) => placeOfFact(fact, one.facts) === place),
        })),
      ).map((one) => (one.uuid === who.uuid && place !== "headline" ? { ...one, name: "" } : one));
    const dealt = sections
      .flatMap((one) => (one.who.uuid === who.uuid ? one.facts : []))
      .flatMap(({ amount }) => amount ?? []);
    const own = view(row, index);
    return {
      who,
      name: localizeText(who),
      applied,
      outcome: linesOf("details"),
      headlines: linesOf("headline"),
      ruleLines: linesOf("rule"),
      isHurt: sum(dealt) > 0,
      controls,
      ...own,
      ...waitingView(card, offer, index, own.buttons),
      ...(dealt.length > 0 && observes(who) && { amount: sum(dealt) }),
    };
  });
}

/** The buttons for all the rows at once, where more than one row has that button, and the one that adds rows. */
export function cardButtons(data: Rows, offer: Offer, rows: RowView[], ...more: Wanted[]): ButtonView[] {
  const aiming = i18nText(
    data.single && standingRows(data.rows).length ? "KERNEL.Card.changeTarget" : "KERNEL.Card.addTargets",
  );
  const countOf = (isWanted: (button: ButtonView) => unknown): number =>
    rows.filter(({ buttons, controls = [], answers = [] }) => [...buttons, ...controls, ...answers].some(isWanted))
      .length;
  const isOnSeveral = ([name]: Wanted): boolean => countOf(({ button }) => button === name) > 1;
  // While the targets are deciding, it is not the GM's next step.
  const primary = countOf((one) => one.button === "apply" && one.primary && !one.isQuick) > 1;
  const together: Wanted[] = [
    ...more,
    ["apply", i18nText("KERNEL.Card.applyAll"), "check-double", { primary }],
    ["undo", i18nText("KERNEL.Card.undoRows"), "rotate-left"],
  ];
  return [
    ...offered(offer, "all", ...together.filter(isOnSeveral)),
    ...offered(offer, "", ["addTargets", aiming, "crosshairs"]),
  ];
}

export const APPLY: Wanted = ["apply", i18nText("KERNEL.Card.apply"), "", { primary: true }];
