/** Words to show: a user's own text, or a language key that each viewer reads in their own language. */
export type Text = string | Phrase;
export type Slots = Record<string, Text | number>;

export interface Phrase {
  key: string;
  data?: Slots;
}

/** One line that explains an outcome. Only those who may observe the actor read it, unless it is open. */
export interface Fact extends Phrase {
  open?: boolean;
}

export interface Outcome<State> {
  state: State;
  facts: Fact[];
}

export const phrase = (key: string, data: Slots = {}): Phrase => ({ key, data });

/** A fact that anyone at the table would see happen. */
export const news = (key: string, data: Slots = {}): Fact => ({ key, data, open: true });

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const changed = <State>(state: State, changes: Partial<NoInfer<State>>, ...facts: Fact[]): Outcome<State> => ({
  state: { ...state, ...changes },
  facts,
});

/** Applies rules one after another, and gathers their facts. */
export function inOrder<State>(state: State, ...rules: ((state: State) => Outcome<State>)[]): Outcome<State> {
  return rules.reduce<Outcome<State>>(
    (soFar, rule) => {
      const next = rule(soFar.state);
      return { state: next.state, facts: [...soFar.facts, ...next.facts] };
    },
    { state, facts: [] },
  );
}
