/** An actor on a card, under the name that its token shows. */
export interface ActorRef {
  uuid: string;
  name: string;
  /** The players could not see its token when this was recorded. */
  hidden?: boolean;
  /** The UUID of the token that was targeted, where the actor is linked. */
  token?: string;
  /** It stands for the name of one of their items, which is for those who may know their numbers. */
  item?: string;
}

/** Words to show: a user's own text, a language key for each viewer's language, or the name of an actor for those who may know it. */
export type Text = string | I18nText | ActorRef;
export type Slots = Record<string, Text | number>;

export interface I18nText {
  key: string;
  data?: Slots;
}

/** One line that explains an outcome. Only those who may observe the actor read it, unless it is open. */
export interface Fact extends I18nText {
  open?: boolean;
  /** It is what the table will want to know, as a fall or a wound is, so it stands on the card's face. */
  isHeadline?: boolean;
  /** The damage that it reports, which its row shows in large. */
  amount?: number;
}

export interface Outcome<State> {
  state: State;
  facts: Fact[];
}

/** A rule that carries its intent, such as a hit of 6, can be worked again when an earlier action is undone. */
export type Rule<State> = ((state: State) => Outcome<State>) & { intent?: object };

export const i18nText = (key: string, data?: Slots): I18nText => (data ? { key, data } : { key });

/** A fact that anyone at the table would see happen. */
export const publicLine = (key: string, data?: Slots): Fact => ({ ...i18nText(key, data), open: true });

export const headline = (key: string, data?: Slots): Fact => ({ ...publicLine(key, data), isHeadline: true });

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const changed = <State>(state: State, changes: Partial<NoInfer<State>>, ...facts: Fact[]): Outcome<State> => ({
  state: { ...state, ...changes },
  facts,
});

/** Applies rules one after another, and gathers their facts. */
export function inOrder<State>(start: State, ...rules: ((state: State) => Outcome<State>)[]): Outcome<State> {
  const outcome: Outcome<State> = { state: start, facts: [] };
  for (const rule of rules) {
    const { state, facts } = rule(outcome.state);
    outcome.state = state;
    outcome.facts.push(...facts);
  }
  return outcome;
}

/** Several texts with commas between them. */
export const commaList = ([first = "", ...rest]: readonly Text[]): Text =>
  rest.reduce<Text>((list, second) => i18nText("KERNEL.comma", { first: list, second }), first);

export const sentence = (text: Text): Text => i18nText("KERNEL.Item.sentence", { text });

/** Those of some texts that are there, for lists that are built with `&&`. */
export const present = <Value>(values: readonly (Value | false | 0 | "" | null | undefined)[]): Value[] =>
  values.filter((value): value is Value => Boolean(value));

/** Where a die or a point came from. */
export interface Reason {
  name: Text;
  amount: Text;
}

/** Who may read a card. An empty `whisper` is everyone. */
export interface Audience {
  whisper: string[];
  blind: boolean;
}

export const EVERYONE: Audience = { whisper: [], blind: false };
