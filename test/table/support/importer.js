/** The import's window, as a GM uses it. */
import { newestWindow, textOf, textsOf } from "./drawn.js";

export async function openImporter(gm, kind, text) {
  await gm.start(() => bench.api.useTool("import"));
  const view = newestWindow(gm);
  const app = view.findApp();
  const listeners = {};
  const frame = { dataset: {}, addEventListener: (type, listen) => (listeners[type] = listen) };
  Object.defineProperty(app, "element", { value: frame, configurable: true });
  await app._onFirstRender(app.context, {});
  delete app.element;

  const send = async (type, target) => {
    listeners[type]({ target, preventDefault() {} });
    await gm.table.quiet();
  };
  const importer = Object.assign(view, {
    /** Fills controls by their labels. An option is chosen by its label too. */
    async fill(answers) {
      for (const [label, value] of Object.entries(answers)) {
        const { name, localName, options } = await view.named("input, select, textarea", label);
        const option = options && [...options].find((one) => textOf(one) === value);
        if (options && !option) throw new Error(`"${label}" has no option "${value}".`);
        await send(localName === "textarea" ? "input" : "change", {
          name,
          value: option?.value ?? value,
          checked: value,
        });
      }
    },
    paste: (cells) => importer.fill({ "Or paste the cells here": cells }),
    async openWorkbook(bytes) {
      await send("change", {
        name: "file",
        files: [{ name: "Book.xlsx", size: bytes.length, arrayBuffer: async () => bytes }],
      });
    },
    /** Presses the first link of that name, since a remedy is offered in each row that it would mend. */
    async mend(name) {
      const offers = await view.all(".tm-offer");
      const link = offers.find((one) => textOf(one) === name);
      if (!link) throw new Error(`"${name}" is not among: ${offers.map(textOf).join("; ")}.`);
      view.click(link, {});
      await gm.table.quiet();
    },
    /** Each row as its cells' words, with a marked one in brackets, and then its notes. */
    async rows() {
      const wordsOf = (cell) => (cell.querySelector("[aria-invalid]") ? `[${textOf(cell)}]` : textOf(cell));
      return (await view.all("tbody tr")).map((row) => [...row.querySelectorAll("td")].map(wordsOf).join(" | "));
    },
    headings: async () => textsOf(await view.element(), "th[data-node] small"),
    questions: async () =>
      (await view.all(".tm-import-questions [aria-label]")).map((one) => one.getAttribute("aria-label")),
    problem: async () => (await view.texts(".tm-problem"))[0],
    button: async () => (await view.texts("[type=submit]"))[0],
    /** Resolves to what the GM is told. */
    async confirm() {
      await send("submit");
      return gm.notice;
    },
    /** Presses a button, and returns the text of the file that it saves. */
    async download(button) {
      const files = [];
      gm.globals.foundry.utils.saveDataToFile = (saved) => files.push(saved);
      await view.press(button);
      return files[0];
    },
  });
  if (kind) await importer.fill({ "The rows are": kind });
  if (text) await importer.paste(text);
  return importer;
}

export const importText = async (gm, kind, text) => (await openImporter(gm, kind, text)).confirm();

export async function exportOf(gm, kind) {
  const importer = await openImporter(gm, kind);
  const text = await importer.download(/^Export/);
  await importer.press("Cancel");
  return text;
}
