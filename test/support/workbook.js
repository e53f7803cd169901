/** Lays out a workbook as Excel does. */
import { strToU8, zipSync } from "fflate";

const KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
/** Style 1 is a built-in date, 2 a date of the workbook's own, 3 a percentage, and 4 a price in "gold". */
const STYLES = `<styleSheet ${MAIN}><numFmts><numFmt numFmtId="164" formatCode="d\\-mmm"/><numFmt numFmtId="165" formatCode="[Red]0&quot; gold&quot;"/></numFmts><cellXfs>${[0, 16, 164, 9, 165].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`;

/** Each sheet is `{ [row]: cells }`. A cell is a text, a number, nothing, or `{ xml }`, which follows its address. */
export function workbookOf(sheets, after = "") {
  const strings = [];
  const cellOf = (cell, address) => {
    if (cell === undefined) return "";
    if (typeof cell === "string") return `<c r="${address}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    return `<c r="${address}" ${cell.xml ?? `><v>${cell}</v>`}</c>`;
  };
  const rowOf = ([row, cells]) =>
    `<row r="${row}">${Array.from(cells, (cell, column) => cellOf(cell, String.fromCharCode(65 + column) + row)).join("")}</row>`;
  const names = Object.keys(sheets);
  const link = (id, kind, target) => `<Relationship Id="rId${id}" Type="${KINDS}/${kind}" Target="${target}.xml"/>`;
  const files = {
    ...Object.fromEntries(
      names.map((name, id) => [
        `xl/worksheets/sheet${id}.xml`,
        `<worksheet ${MAIN}><sheetData>${Object.entries(sheets[name]).map(rowOf).join("")}</sheetData>${after}</worksheet>`,
      ]),
    ),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${KINDS}"><sheets>${names.map((name, id) => `<sheet name="${name}" r:id="rId${id}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, id) => link(id, "worksheet", `worksheets/sheet${id}`)).join("")}${link(98, "styles", "styles")}${link(99, "sharedStrings", "/xl/sharedStrings")}</Relationships>`,
    "xl/styles.xml": STYLES,
    "xl/sharedStrings.xml": `<sst ${MAIN}>${strings.map((one) => `<si><t>${one}</t></si>`).join("")}</sst>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))));
}
