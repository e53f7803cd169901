import { say } from "../language.ts";
import type { Text } from "../rules/text.ts";

export interface Part {
  name: Text;
  value: number | string;
}

/** A derived number, with the parts that show on hover and on focus. */
export interface Explained {
  value: number | string;
  parts: { name: string; value: number | string }[];
}

export const explained = (value: number | string, parts: readonly Part[]): Explained => ({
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

export const pips = (filled: number, length: number): boolean[] => Array.from({ length }, (_, index) => index < filled);
