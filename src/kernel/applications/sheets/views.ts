import { i18nText, percentOf, type Text } from "../../rules/index.ts";
import { localize, localizeText } from "../../utils/index.ts";
import type { Input } from "../api/index.ts";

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
  parts: parts.map((part) => ({ name: localizeText(part.name), value: part.value })),
});

export interface BarContext {
  key: string;
  label: string;
  value: number;
  max: Explained;
  percent: number;
  warning: string | undefined;
}

export interface FigureContext {
  label: string;
  number: Explained;
}

export interface StatContext {
  key: string;
  name: string;
  drag: string;
  total: Explained;
}

export interface ActionPip {
  kind: string;
  spent: boolean;
  short: string;
  label: string;
}

/** What the head of an actor's sheet shows. */
export interface HeaderContext {
  about: string[];
  bars?: BarContext[];
  figures?: FigureContext[];
  /** Numbers that are typed in. One with an `action` has a button for its label. */
  counts?: (Input & { short?: string; action?: string })[];
}

export function barView(
  key: string,
  label: Text,
  value: number,
  max: number,
  parts: readonly Part[],
  warning?: Text,
): BarContext {
  return {
    key,
    label: localizeText(label),
    value,
    max: explained(max, parts),
    percent: percentOf(value, max),
    warning: warning && localizeText(warning),
  };
}

/** A stat that can be rolled, or dragged to the hotbar. */
export function statView(
  key: string,
  label: Text,
  { value, bonus, total }: { value: number; bonus: number; total: number },
  shortcut: (roll: string, name: string) => string,
): StatContext {
  const name = localizeText(label);
  return {
    key,
    name,
    drag: shortcut(`stat:${key}`, name),
    total: explained(
      total,
      bonus
        ? [
            { name, value },
            { name: i18nText("KERNEL.Sheet.effects"), value: bonus },
          ]
        : [],
    ),
  };
}

export const figureView = (key: string, value: number | string, parts: readonly Part[]): FigureContext => ({
  label: localize(key),
  number: explained(value, parts),
});

/** A turn's actions of one kind, each a button that spends it or takes it back. */
export function actionPips(kind: string, allowed: number, spent: number, language: string): ActionPip[] {
  const name = localize(`${language}.Action.${kind}`);
  return pips(allowed - spent, allowed).map((isLeft) => ({
    kind,
    spent: !isLeft,
    short: localize(`${language}.ActionShort.${kind}`),
    label: localize(isLeft ? "KERNEL.Turn.spend" : "KERNEL.Turn.regain", { name }),
  }));
}

export const pips = (filled: number, length: number): boolean[] => Array.from({ length }, (_, index) => index < filled);
