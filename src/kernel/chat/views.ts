/** The pieces that `check-card.hbs` and `attack-card.hbs` draw, whichever game fills them. */
import type { Section, UndoRecord } from "../data/index.ts";
import { shownFormula } from "../dice/index.ts";
import { readsSecret, type Rider, totalOfRiders } from "../engine/index.ts";
import { type ActorRef, type Face, i18nText, type Reason, type Text } from "../rules/index.ts";
import { isLive } from "../transactions/index.ts";
import { knowsDice, localize, localizeText, observes } from "../utils/index.ts";
import type { Card, Offer } from "./button.ts";

export type Tone = "good" | "bad" | "even";

export interface DieView {
  face: string | number;
  sides: string | number;
  /** A success, a die taken away, or one set aside. */
  mark?: "good" | "bad" | "dropped" | undefined;
}

export interface ButtonView {
  button: string;
  key: string;
  label: string;
  icon: string;
  /** Read out in place of a label that is only a sign. */
  title?: string;
  primary?: boolean;
  /** It is the target's own answer to the card, such as a defence. */
  isAnswer?: boolean;
  pressed?: boolean;
  /** The chance that it works, for those who may know. */
  odds?: string | undefined;
  /** It acts at once, and opens its dialog only with Shift. */
  isQuick?: boolean;
}

export interface Unfolded {
  dice: DieView[];
  reasons: { name: string; amount: string }[];
}

export interface CheckCardView {
  game: string;
  who: ActorRef;
  heading: string;
  subheading?: string;
  total: string | number;
  verdict: string;
  tone: Tone;
  detail?: string;
  lines?: string[];
  unfolded?: Unfolded | false;
  buttons: ButtonView[];
}

/** The lines about one actor that this viewer may read. */
export interface SectionView {
  uuid: string;
  name: string;
  lines: string[];
}

export interface RowView {
  /** Whom it is about. On a private card, only this actor's owner sees it. */
  who: ActorRef | null;
  name: string;
  verdict: string;
  tone: Tone;
  lines: string[];
  /** The target's own rolls, which is all that they read of a private card until it is applied. */
  ownLines?: string[];
  applied: boolean;
  outcome?: SectionView[];
  /** What it did that stands on the card's face, such as a fall or a wound. */
  headlines?: SectionView[];
  /** What its triggers did. */
  ruleLines?: SectionView[];
  /** Nothing reaches its target, so it is one short line. */
  isMiss?: boolean;
  /** Why it has not settled. */
  waits?: string | undefined;
  /** What applying it would do to its target. */
  preview?: string[];
  /** The answers to its question. */
  answers?: ButtonView[];
  /** By how much, for those who may know. */
  degrees?: string | undefined;
  /** The rules that count on it alone, each with what it adds. */
  notes?: string[];
  isHurt?: boolean;
  buttons: ButtonView[];
  /** The buttons that undo and remove it. */
  controls?: ButtonView[];
  /** The damage or healing that it comes to, for those who may know. */
  amount?: string | number;
  /** Its lines and buttons are all in view, as they are where its owner has a choice to make. */
  isOpen?: boolean;
}

export interface AttackCardView {
  game: string;
  heading: string;
  /** Whose action it is. A hazard is nobody's. */
  who?: ActorRef | null;
  subheading?: string;
  tint?: string;
  img?: string | null;
  text: string;
  attacks: {
    /** Whose roll it is, where a target's own roll stands among these. */
    who?: ActorRef;
    name: string;
    numbers: { value: string | number; label: string; tint?: string }[];
    unfolded?: Unfolded | false;
    buttons: ButtonView[];
  }[];
  rows: RowView[];
  buttons: ButtonView[];
}

/** The lines that this viewer may read, for each actor that has any. */
export function sectionViews(sections: readonly Section[]): SectionView[] {
  const views = new Map<string, SectionView>();
  for (const { who, facts } of sections) {
    const lines = (observes(who) ? facts : facts.filter(({ open }) => open)).map(localizeText);
    if (lines.length)
      views.set(who.uuid, {
        uuid: who.uuid,
        name: localizeText(who),
        lines: [...(views.get(who.uuid)?.lines ?? []), ...lines],
      });
  }
  return [...views.values()];
}

/** The records whose lines a card shows: those that stand, or once it is undone, those that the undo took back. */
export function shownRecords({ records, undone }: Card<unknown>): UndoRecord[] {
  const undos = records.flatMap(({ undoes }) => (undoes ? [undoes] : []));
  const earlier = (undone && records.at(-1)?.undoes ? undos.slice(0, -1) : undos).flat();
  return records.filter((record) => (undone ? !record.undoes && !earlier.includes(record.at) : isLive(record)));
}

export const faceViews = (faces: readonly Face[]): DieView[] =>
  faces.map(({ result, sides, isDropped }) => ({ face: result, sides, mark: isDropped ? "dropped" : undefined }));

export const successOrFailure = (success: boolean): { verdict: Text; tone: Tone } => ({
  verdict: i18nText(success ? "KERNEL.success" : "KERNEL.failure"),
  tone: success ? "good" : "bad",
});

export const unfold = (dice: DieView[], reasons: readonly Reason[]): Unfolded => ({
  dice,
  reasons: reasons.map(({ name, amount }) => ({ name: localizeText(name), amount: localizeText(amount) })),
});

export type Wanted = [button: string, label: Text, icon: string, rest?: Partial<ButtonView>];

/** Those of the buttons that this viewer may press. */
export function offered(offer: Offer, key: string | number, ...wanted: Wanted[]): ButtonView[] {
  return wanted.flatMap(([name, label, icon, rest]) => {
    const button = offer(name, rest?.key ?? key);
    return button ? { ...rest, ...button, label: localizeText(label), icon } : [];
  });
}

/** A check in the few words that fit on a row. */
export interface CheckResult {
  total: string;
  verdict: Text;
  tone: Tone;
  detail: Text;
}

/** What each rider adds. One that goes by a target's numbers is for those who may know them. */
export const riderNotes = (
  riders: readonly Rider[],
  user: ActorRef | null,
  target: ActorRef,
  amountOf: (rider: Rider) => Text,
): string[] =>
  riders
    .filter(
      (rider) => (!user || knowsDice(user)) && (observes(target) || !(rider.isByDegrees || rider.if.some(readsSecret))),
    )
    .filter((rider) => totalOfRiders([rider]) !== 0)
    .map((rider) => localize("KERNEL.Rule.line", { rule: rider.name, line: amountOf(rider) }));

/** The riders in a card's details. Whether one with a condition counts is told on each row. */
export const riderReasons = (riders: readonly Rider[]): Reason[] =>
  riders
    .filter(({ failure }) => !failure)
    .map(({ name, formula, if: conditions }) => ({
      name,
      amount: conditions.length
        ? i18nText("KERNEL.Rule.whereItCounts", { amount: shownFormula(formula) })
        : shownFormula(formula),
    }));
