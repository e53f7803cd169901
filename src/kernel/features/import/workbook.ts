/** Reads the cells that an Excel workbook stores, and no others, so a sheet's size is that of what it holds. */
import { strFromU8, unzipSync } from "fflate";
import { DAY, isBlank, Refusal, refuse } from "../../rules/index.ts";
import { columnAt, type Fault, type Line, type Sheet } from "./sheet.ts";

const UNPACKED_MEGABYTES = 50;
/** The number formats that Excel has built in, which a workbook does not spell out. */
const DATE_FORMATS = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
const PERCENT_FORMATS = /^(9|10)$/;

const unreadable = (): never => refuse("KERNEL.Refused.workbook");
const all = (node: Document | Element | undefined, name: string): Element[] =>
  node ? Array.from(node.getElementsByTagNameNS("*", name)) : [];
const attribute = (element: Element | undefined, name: string): string => element?.getAttribute(name) ?? "";

function* childrenOf(parent: Element | undefined, name: string): Generator<Element, undefined> {
  for (let child = parent?.firstElementChild; child; child = child.nextElementSibling)
    if (child.localName === name) yield child;
}
const childOf = (parent: Element, name: string): Element | undefined => childrenOf(parent, name).next().value;

/** Excel writes a control character as `_x000D_`. */
const unescaped = (text: string): string =>
  text
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, "\n");

/** A text is plain, or else in runs that each have their own font. */
const textOf = (item: Element): string =>
  unescaped([item, ...childrenOf(item, "r")].map((run) => childOf(run, "t")?.textContent ?? "").join(""));

function unpack(bytes: Uint8Array): Map<string, Uint8Array> {
  let size = 0;
  try {
    const files = unzipSync(bytes, {
      filter({ name, originalSize }) {
        const isNeeded = /\.(xml|rels)$/i.test(name);
        if (isNeeded && (size += originalSize) > UNPACKED_MEGABYTES * 1_000_000)
          refuse("KERNEL.Refused.workbookSize", { max: UNPACKED_MEGABYTES });
        return isNeeded;
      },
    });
    return new Map(Object.entries(files).map(([name, file]) => [name.toLowerCase(), file]));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return unreadable();
  }
}

type Format = "date" | "percent" | undefined;

function formatsIn(styles: Document | undefined): Format[] {
  const codes = new Map(all(styles, "numFmt").map((one) => [attribute(one, "numFmtId"), attribute(one, "formatCode")]));
  return [...childrenOf(all(styles, "cellXfs")[0], "xf")].map((style) => {
    const id = attribute(style, "numFmtId");
    const code = codes.get(id)?.replace(/"[^"]*"|\[[^\]]*]|[\\_*]./g, "");
    if (code === undefined ? DATE_FORMATS.test(id) : /[dmyh]/i.test(code)) return "date";
    return (code === undefined ? PERCENT_FORMATS.test(id) : code.includes("%")) ? "percent" : undefined;
  });
}

interface Book {
  strings: string[];
  formats: Format[];
  /** The moment from which its dates count their days. */
  epoch: number;
}

const dateText = (time: number): string =>
  new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });

function readCell(cell: Element, { strings, formats, epoch }: Book): [text: string, fault?: Fault] {
  const type = attribute(cell, "t");
  const inline = childOf(cell, "is");
  const stored = childOf(cell, "v");
  const value = stored?.textContent ?? "";
  const formula = childOf(cell, "f");
  if (inline) return [textOf(inline)];
  // A formula whose result is an empty text has stored that.
  if (!value) return formula && !(stored && type === "str") ? [`=${formula.textContent}`, "formula"] : [""];
  if (type === "s") return [strings[Number(value)] ?? unreadable()];
  if (type === "e") return [value, "error"];
  if (type === "b") return [value === "1" ? "TRUE" : "FALSE"];
  if (type === "d") return [dateText(Date.parse(`${value.slice(0, 10)}T00:00Z`)), "date"];
  if (type && type !== "n") return [unescaped(value)];
  const format = formats[Number(attribute(cell, "s"))];
  if (format === "date") return [dateText(epoch + Number(value) * DAY * 1000), "date"];
  // Excel shows 15 digits, and those beyond them are noise.
  const shown = (number: number): string => String(Number(number.toPrecision(15)));
  if (format === "percent") return [`${shown(Number(value) * 100)}%`];
  // In a text, 1.125 could be a thousand and more.
  return [shown(Number(value)).replace(/(?<=^[1-9]\d*\.\d{3})$/, "0")];
}

type OpenLine = Line & { cells: Map<number, string>; faults: Map<number, Fault> };

/** A cell that is merged down several rows stands for each of them. */
function fillMerged(sheet: Document, lines: OpenLine[]): void {
  const places = new Map(lines.map(({ number }, index) => [number, index]));
  for (const merged of all(sheet, "mergeCell")) {
    const [, letter = "", first, last] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attribute(merged, "ref")) ?? [];
    const column = columnAt(letter);
    const top = places.get(Number(first)) ?? lines.length;
    const text = lines[top]?.cells.get(column);
    const fault = lines[top]?.faults.get(column);
    for (let at = top + 1; text && (lines[at]?.number ?? Infinity) <= Number(last); at++) {
      lines[at]?.cells.set(column, text);
      if (fault) lines[at]?.faults.set(column, fault);
    }
  }
}

function linesOf(sheet: Document, book: Book): Line[] {
  const lines: OpenLine[] = [];
  let number = 0;
  for (const row of childrenOf(childOf(sheet.documentElement, "sheetData"), "row")) {
    number = Number(attribute(row, "r")) || number + 1;
    const line: OpenLine = { number, cells: new Map(), faults: new Map() };
    let column = -1;
    for (const cell of childrenOf(row, "c")) {
      column = cell.hasAttribute("r") ? columnAt(attribute(cell, "r")) : column + 1;
      const [text, fault] = readCell(cell, book);
      if (!isBlank(text)) line.cells.set(column, text);
      if (fault) line.faults.set(column, fault);
    }
    if (line.cells.size) lines.push(line);
  }
  fillMerged(sheet, lines);
  return lines;
}

/** The sheets that hold something. Each is read when it is first looked at. */
export function sheetsIn(bytes: Uint8Array): Sheet[] {
  const files = unpack(bytes);
  const xmlAt = (path: string): string => strFromU8(files.get(path.toLowerCase()) ?? new Uint8Array());
  const parse = (xml: string): Document | undefined => {
    const parsed = xml ? new DOMParser().parseFromString(xml, "application/xml") : undefined;
    return all(parsed, "parsererror").length ? unreadable() : parsed;
  };
  const workbook = parse(xmlAt("xl/workbook.xml")) ?? unreadable();
  const links = all(parse(xmlAt("xl/_rels/workbook.xml.rels")), "Relationship");
  const linked = (name: string, ending: string): string => {
    const link = links.find((one) => `/${attribute(one, name)}`.endsWith(`/${ending}`));
    return xmlAt(`xl/${attribute(link, "Target")}`.replace("xl//", ""));
  };
  const isFrom1904 = ["1", "true"].includes(attribute(all(workbook, "workbookPr")[0], "date1904"));
  const book = {
    strings: [...childrenOf(parse(linked("Type", "sharedStrings"))?.documentElement, "si")].map(textOf),
    formats: formatsIn(parse(linked("Type", "styles"))),
    epoch: isFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };
  return all(workbook, "sheet").flatMap((sheet) => {
    const xml = linked("Id", Array.from(sheet.attributes).find(({ localName }) => localName === "id")?.value ?? "");
    const size = xml.match(/<(\w+:)?(v|is|f)[ >]/g)?.length;
    if (!size) return [];
    return { name: attribute(sheet, "name"), size, lines: () => linesOf(parse(xml) ?? unreadable(), book) };
  });
}
