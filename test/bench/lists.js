/** What an import and an export cost, as a list grows ten times as long. */
import { press } from "../browser/support/table.js";
import { growth, ms } from "./rows.js";

const listOf = (count) =>
  [
    "Name,Damage,Range (ft),Price,Description",
    ...Array.from({ length: count }, (_, row) => `Axe ${row},1d8 + ${row % 7} fire,${row % 90},${row},Number ${row}`),
  ].join("\n");

/** Runs in the page. Each import is taken back, so that the next one makes all its entries too. */
async function importAndUndo(text) {
  await bench.api.importList("weapon", text);
  await bench.api.undo(game.messages.contents.at(-1));
  await bench.settled();
}

/** Runs in the page. */
async function pressExport() {
  await new Promise((saved) => {
    foundry.utils.saveDataToFile = saved;
    document.querySelector(".tm-import [data-action=export]").click();
  });
  await bench.settled();
}

/** Runs in the page. */
async function retype(_input, run) {
  const cell = document.querySelector(".tm-grid [name^='cell.D']");
  cell.value = String(run);
  cell.dispatchEvent(new Event("change", { bubbles: true }));
  await bench.settled();
}

export async function importing(gm, meter) {
  const imports = [];
  const exports = [];
  for (const count of [100, 1_000]) imports.push(await meter.time(importAndUndo, listOf(count), 1));
  await press(await gm.sidebar("Items"), "Import a spreadsheet");
  await gm.dialog
    .getByLabel("Open an Excel")
    .setInputFiles({ name: "axes.csv", mimeType: "", buffer: Buffer.from(listOf(5_000)) });
  await gm.dialog.getByText("5,000 new").waitFor();
  const retyping = await meter.time(retype, null, 2);
  for (const count of [200, 2_000]) {
    await gm.run((text) => bench.api.importList("weapon", text), listOf(count));
    exports.push(await meter.time(pressExport, null, 1));
  }
  return [
    growth("An import and its undo, 100 → 1,000 rows", imports, 12),
    growth("An export, 200 → 2,000 entries", exports, 12),
    ["Retyping a cell among 5,000 rows", ms(retyping), "200 ms", retyping <= 200],
  ];
}
