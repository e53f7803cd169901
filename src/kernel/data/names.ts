import { i18nText, oneLine, readWords, refuse, type Text } from "../rules/index.ts";

const LINE_LENGTH = 200;

export const readName = (raw: unknown): string => readWords(raw, i18nText("KERNEL.name"));

/** A few words of the user's own, or none. */
export function readLine(raw: unknown, label: Text): string {
  const line = oneLine(raw);
  return line.length > LINE_LENGTH ? refuse("KERNEL.Refused.lineLength", { label, max: LINE_LENGTH }) : line;
}
