/** The modifiers that can follow dice in Foundry's notation, as in `4d6kh3` or `1d6x`. */
import type { Bounds } from "./parsing.ts";
import { range } from "./values.ts";

export interface DiceModifier {
  name: "kh" | "kl" | "dh" | "dl" | "x" | "xo" | "r" | "rr" | "min" | "max";
  comparison: string;
  value: number | undefined;
}

export const DICE_MODIFIER = String.raw`(?:(?:k[hl]?|d[hl])\d*|(?:xo?|rr?)(?:(?:[<>]=?|=)?\d+)?|(?:min|max)\d+)`;

export function readDiceModifiers(text: string): DiceModifier[] {
  return (text.match(new RegExp(DICE_MODIFIER, "g")) ?? []).map((one) => {
    const [, name = "", comparison = "", value] = /^([a-z]+)([<>=]*)(\d*)$/.exec(one) ?? [];
    return {
      name: (name === "k" ? "kh" : name) as DiceModifier["name"],
      comparison,
      value: value ? Number(value) : undefined,
    };
  });
}

export const writeDiceModifiers = (modifiers: readonly DiceModifier[]): string =>
  modifiers.map(({ name, comparison, value }) => `${name}${comparison}${value ?? ""}`).join("");

/** Whether a face sets a modifier off. A bare `x` means the highest face, and a bare `r` the lowest. */
function setsOff({ name, comparison, value }: DiceModifier, sides: number, face: number): boolean {
  const target = value ?? (name.startsWith("x") ? sides : 1);
  return (
    (face === target && (!comparison || comparison.includes("="))) ||
    (face < target && comparison.startsWith("<")) ||
    (face > target && comparison.startsWith(">"))
  );
}

const shareOf = (modifier: DiceModifier, sides: number): number =>
  range(sides).filter((index) => setsOff(modifier, sides, index + 1)).length / sides;

/** The faces that count after each modifier in turn. `again` throws one more die. */
export function applyDiceModifiers(
  thrown: number[],
  sides: number,
  modifiers: readonly DiceModifier[],
  again: () => number,
): number[] {
  return modifiers.reduce((faces, modifier) => {
    const { name, value = 1 } = modifier;
    if (name === "min" || name === "max")
      return faces.map((face) => (name === "min" ? Math.max : Math.min)(face, value));
    const ranked = faces.toSorted((a, b) => (name.endsWith("h") ? b - a : a - b));
    if (name.startsWith("k")) return ranked.slice(0, value);
    if (name.startsWith("d")) return ranked.slice(value);
    const after = (face: number): number[] =>
      setsOff(modifier, sides, face)
        ? [...(name.startsWith("x") ? [face] : []), ...(name === "x" || name === "rr" ? after(again()) : [again()])]
        : [face];
    return faces.flatMap(after);
  }, thrown);
}

/** How many dice a term throws on average. It is infinite where every face throws again. */
export function diceThrown(count: number, sides: number, modifiers: readonly DiceModifier[]): number {
  const repeating = modifiers.filter(({ name }) => name === "x" || name === "rr");
  return repeating.reduce((dice, modifier) => dice / (1 - shareOf(modifier, sides)), count);
}

/** An exploding die has no highest total, so it is taken to explode this often. */
const MOST_EXPLOSIONS = 10;

export function diceBounds(count: number, sides: number, modifiers: readonly DiceModifier[]): Bounds {
  const start = { dice: { min: count, max: count }, face: { min: 1, max: sides } };
  const { dice, face } = modifiers.reduce(({ dice, face }, { name, value = 1 }) => {
    const each = (bounds: Bounds, change: (end: number) => number): Bounds => ({
      min: change(bounds.min),
      max: change(bounds.max),
    });
    if (name === "min" || name === "max")
      return { dice, face: each(face, (end) => (name === "min" ? Math.max : Math.min)(end, value)) };
    if (name.startsWith("k")) return { face, dice: each(dice, (end) => Math.min(end, value)) };
    if (name.startsWith("d")) return { face, dice: each(dice, (end) => Math.max(0, end - value)) };
    return { face, dice: name.startsWith("x") ? { ...dice, max: dice.max * MOST_EXPLOSIONS } : dice };
  }, start);
  return { min: dice.min * face.min, max: dice.max * face.max };
}
