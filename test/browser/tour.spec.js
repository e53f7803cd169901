import { readFile } from "node:fs/promises";
import axe from "axe-core";
import { STAGES } from "../support/stages.js";
import { expect, test } from "./support/table.js";
import { takeTour } from "./support/tour.js";
import { translate } from "./support/translation.js";

/** A formula's words are its syntax, and are typed the same in any language. */
const FORMULA_WORDS = "power, swiftness, endurance, influence, logic, intuition, level";

/** Runs in the page. Lists what is wrong with one window or card. */
async function faultsOf(root, formulaWords) {
  const faults = [];
  const usersOwn = ".tm-prose, .tm-prose *, .tm-description *, .tm-text, td, [name=headingRow] option";
  const texts = [root, ...root.querySelectorAll(`:not(${usersOwn})`)]
    .filter((element) => element.closest(".tm-root"))
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
      ...["aria-label", "title", "alt"].map((name) => element.getAttribute(name) ?? ""),
    ]);
  const typed = [formulaWords, ...(await bench.typedTexts())].sort((a, b) => b.length - a.length);
  const isEnglish = (text) => /[a-z]{3}/i.test(text);
  const untyped = (text) => typed.reduce((rest, one) => (one.length > 2 ? rest.replaceAll(one, "") : rest), text);
  faults.push(
    ...new Set(texts.filter((text) => isEnglish(text) && isEnglish(untyped(text))).map((t) => `English: ${t}`)),
  );

  const { right, bottom } = root.getBoundingClientRect();
  const outside = [...root.querySelectorAll(":not(.tm-grid *, .tm-bar-targets *, .tm-bar-actions *)")].find(
    (element) => element.getBoundingClientRect().right > right + 1,
  );
  if (outside) faults.push(`too wide: ${outside.outerHTML.slice(0, 120)}`);
  if (bottom > innerHeight && !root.matches(".tm-card")) faults.push("taller than the screen");

  // Axe measures the whole page for each view, so the rest of it is taken out meanwhile.
  const removed = [];
  for (let kept = root; kept !== document.body; kept = kept.parentElement)
    for (const other of [...kept.parentElement.children].filter((one) => one !== kept && !one.popover)) {
      removed.push([document.createComment(""), other]);
      other.replaceWith(removed.at(-1)[0]);
    }
  for (const [theme, options] of [
    ["theme-light", {}],
    ["theme-dark", { runOnly: ["color-contrast"] }],
  ]) {
    for (const themed of document.querySelectorAll(".theme-light, .theme-dark"))
      themed.className = themed.className.replace(/theme-\w+/, theme);
    const { violations } = await window.axe.run(root, { resultTypes: ["violations"], preload: false, ...options });
    faults.push(...violations.map(({ id, nodes }) => `${id} in ${theme}: ${nodes[0].html}`));
  }
  for (const [place, other] of removed) place.replaceWith(other);
  return faults;
}

for (const gameId of Object.keys(STAGES)) {
  test(`${gameId}: every sheet, dialog and card passes axe in both themes, fits, and is all translated`, async ({
    context,
    join,
    server,
  }) => {
    test.setTimeout(240_000);
    const english = await readFile(new URL("../../lang/en.json", import.meta.url), "utf8");
    await context.route("**/lang/en.json", (route) => route.fulfill({ json: JSON.parse(english, translate) }));
    await context.addInitScript(axe.source);
    const { staged, cast } = server.worlds[gameId];
    server.offer(staged);
    const gm = await join("gm");
    const [faults, seen] = [[], []];
    await takeTour(gameId, cast, gm, join, async (_seat, name, view) => {
      seen.push(name);
      faults.push(...(await view.evaluate(faultsOf, FORMULA_WORDS)).map((fault) => `${name}: ${fault}`));
    });
    expect(faults).toEqual([]);
    const cardTypes = await gm.run((id) => bench.typesOf("ChatMessage", id), gameId);
    expect(cardTypes.filter((type) => !seen.some((name) => name.startsWith(`card ${type} `)))).toEqual([]);
    expect(seen.filter((name) => name.startsWith("dialog")).length).toBeGreaterThan(10);
  });
}
