/** Turns a file that a GM has opened into sheets. */
import { refuse } from "../../rules/index.ts";
import { linesIn } from "./delimited.ts";
import type { Sheet } from "./sheet.ts";

const MEGABYTES = 10;

/** What a text file may have been saved as, by the names that a browser knows. A byte order mark overrides it. */
export const ENCODINGS = ["utf-8", "windows-1252", "windows-1250", "windows-1251", "macintosh"];

export const isWorkbook = ({ name }: File): boolean => /\.(xls.?|ods|numbers)$/i.test(name);

export function requireSmall(size: number): void {
  if (size > MEGABYTES * 1_000_000) refuse("KERNEL.Refused.fileSize", { max: MEGABYTES });
}

export const sheetOfText = (text: string, name = ""): Sheet => ({
  name,
  lines: () => (requireSmall(text.length), linesIn(text)),
});

const textOf = (file: File, encoding: string): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error(file.name));
    reader.readAsText(file, encoding);
  });

export async function readSheets(file: File, encoding = "utf-8"): Promise<Sheet[]> {
  requireSmall(file.size);
  if (!file.size) refuse("KERNEL.Import.emptyFile");
  if (!isWorkbook(file)) return [sheetOfText(await textOf(file, encoding), file.name)];
  const sheets = (await import("./workbook.ts")).sheetsIn(new Uint8Array(await file.arrayBuffer()));
  return sheets.length ? sheets : refuse("KERNEL.Import.emptyFile");
}
