/** Turns a file that a GM has opened into text. */
import Papa from "papaparse";
import { oneLine, refuse } from "../../rules/index.ts";

export interface Sheet {
  name: string;
  text: string;
}

async function sheetsIn(file: File): Promise<Sheet[]> {
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const sheets = await readWorkbook(file).catch(() => refuse("KERNEL.Refused.workbook"));
  const cellOf = (value: unknown): string =>
    value instanceof Date ? value.toISOString().slice(0, 10) : typeof value === "string" ? value : oneLine(value);
  return sheets
    .filter(({ data }) => data.length)
    .map(({ sheet, data }) => ({
      name: sheet,
      text: Papa.unparse(
        data.map((row) => row.map(cellOf)),
        { newline: "\n" },
      ),
    }));
}

export async function readSheets(file: File): Promise<Sheet[]> {
  return /\.(xls.?|ods|numbers)$/i.test(file.name) ? sheetsIn(file) : [{ name: file.name, text: await file.text() }];
}
