import { i18nText, type Slots, type Text } from "./text.ts";

/** The rules or the input do not allow a step. It is thrown before anything is written. */
export class Refusal extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(typeof text === "string" ? text : "key" in text ? text.key : text.uuid);
    this.text = text;
  }
}

export function refuse(key: string, data: Slots = {}): never {
  throw new Refusal(i18nText(key, data));
}

/** The work's result, or the refusal that stopped it. */
export function catchRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export const passes = (work: () => unknown): boolean => !(catchRefusal(work) instanceof Refusal);
