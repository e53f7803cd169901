/** The pieces that `templates/kernel/roll.hbs` and `strike.hbs` draw, whichever game fills them. */
import { say } from "../language.ts";
import type { Face } from "../rules/formula.ts";
import { phrase, type Text } from "../rules/text.ts";
import type { Offer } from "./card-kind.ts";

export type Tone = "good" | "bad" | "even";

/** Where a die or a point came from. */
export interface Reason {
  name: Text;
  amount: Text;
}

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
  pressed?: boolean;
}

export interface Unfolded {
  dice: DieView[];
  reasons: { name: string; amount: string }[];
}

export interface RollView {
  game: string;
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

export interface StrikeView {
  game: string;
  heading: string;
  img: string | null;
  text: string;
  blows: {
    name: string;
    numbers: { value: string | number; label: string }[];
    unfolded?: Unfolded | false;
    buttons: ButtonView[];
  }[];
  rows: { name: string; verdict: string; tone: Tone; lines: string[]; applied: boolean; buttons: ButtonView[] }[];
  buttons: ButtonView[];
}

export const faceViews = (faces: readonly Face[]): DieView[] =>
  faces.map(({ result, sides }) => ({ face: result, sides }));

export const successOrFailure = (success: boolean): { verdict: Text; tone: Tone } => ({
  verdict: phrase(success ? "KERNEL.success" : "KERNEL.failure"),
  tone: success ? "good" : "bad",
});

export const unfold = (dice: DieView[], reasons: readonly Reason[]): Unfolded => ({
  dice,
  reasons: reasons.map(({ name, amount }) => ({ name: say(name), amount: say(amount) })),
});

export type Wanted = [button: string, label: Text, icon: string, rest?: Partial<ButtonView>];

/** Those of the buttons that this viewer may press. */
export function offered(offer: Offer, key: string | number, ...wanted: Wanted[]): ButtonView[] {
  return wanted.flatMap(([name, label, icon, rest]) => {
    const button = offer(name, rest?.key ?? key);
    return button ? { ...rest, ...button, label: say(label), icon } : [];
  });
}
