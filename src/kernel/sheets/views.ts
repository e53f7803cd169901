import { say, words } from "../language.ts";
import type { ActorModel } from "../models/actor-model.ts";
import { phrase, type Text } from "../rules/text.ts";
import { inputFor } from "./input.ts";

export interface Part {
  name: Text;
  value: number | string;
}

/** A derived number, with the parts that show on hover and on focus. */
export interface Explained {
  value: number | string;
  parts: { name: string; value: number | string }[];
}

const explained = (value: number | string, parts: readonly Part[]): Explained => ({
  value,
  parts: parts.map((part) => ({ name: say(part.name), value: part.value })),
});

export const percentOf = (value: number, max: number): number => (max ? Math.round((100 * value) / max) : 0);

export function barView(
  key: string,
  label: Text,
  value: number,
  max: number,
  parts: readonly Part[],
  warning?: Text,
): object {
  return {
    key,
    label: say(label),
    value,
    max: explained(max, parts),
    percent: percentOf(value, max),
    warning: warning && say(warning),
  };
}

/** A stat that can be rolled, or dragged to the hotbar. */
export function statView(
  key: string,
  label: Text,
  { value, bonus, total }: { value: number; bonus: number; total: number },
  shortcut: (roll: string, name: string) => string,
): object {
  const name = say(label);
  return {
    key,
    name,
    drag: shortcut(`stat:${key}`, name),
    total: explained(
      total,
      bonus
        ? [
            { name, value },
            { name: phrase("KERNEL.Sheet.effects"), value: bonus },
          ]
        : [],
    ),
  };
}

/** Edit mode as groups of fields, by each group's heading. */
export const groupsView = (model: ActorModel, groups: Record<string, string[]>): object => ({
  groups: Object.entries(groups).map(([heading, paths]) => ({
    heading,
    inputs: paths.map((path) => inputFor(model, path)),
  })),
});

export const figureView = (key: string, value: number | string, parts: readonly Part[]): object => ({
  label: words(key),
  number: explained(value, parts),
});

/** A turn's actions of one kind, each a button that spends it or takes it back. */
export function actionPips(kind: string, allowed: number, spent: number, language: string): object[] {
  const name = words(`${language}.Action.${kind}`);
  return pips(allowed - spent, allowed).map((isLeft) => ({
    kind,
    spent: !isLeft,
    short: words(`${language}.ActionShort.${kind}`),
    label: words(isLeft ? "KERNEL.Turn.spend" : "KERNEL.Turn.regain", { name }),
  }));
}

export const pips = (filled: number, length: number): boolean[] => Array.from({ length }, (_, index) => index < filled);
