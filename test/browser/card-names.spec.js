/** A name on a card breaks between its words, unless one word is wider than the card. */
import { STAGES } from "../support/stages.js";
import { expect, test } from "./support/table.js";

/** Runs in the page. The words that are split over lines though they would fit on one, and whatever sticks out. */
function faultsAt(width) {
  const cards = [...document.querySelectorAll("#chat .tm-card")];
  for (const card of cards) card.style.width = `${width}px`;
  for (const fold of document.querySelectorAll("#chat details")) fold.open = true;
  return cards.flatMap((card) => {
    const faults = card.scrollWidth > card.clientWidth + 1 ? [`too wide: ${card.innerText.slice(0, 40)}`] : [];
    const walker = document.createTreeWalker(card, NodeFilter.SHOW_TEXT);
    while (walker.nextNode())
      for (const { 0: word, index } of walker.currentNode.data.matchAll(/\p{L}{2,}/gu)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        const pieces = [...range.getClientRects()];
        const length = pieces.reduce((sum, piece) => sum + piece.width, 0);
        const { localName, className } = walker.currentNode.parentElement;
        if (new Set(pieces.map(({ top }) => Math.round(top))).size > 1 && length < width - 40)
          faults.push(
            `${word} in ${localName}.${className} of ${walker.currentNode.parentElement.parentElement.className}`,
          );
      }
    return faults;
  });
}

/** Runs in the page. Gives every title and name on the cards a long word. */
function rename(name) {
  const NAMES = ".tm-title > span, .tm-side > span:first-child, .tm-target-line > p > b:first-child, .tm-facts > b";
  for (const element of document.querySelectorAll(`#chat .tm-card :is(${NAMES})`)) element.textContent = name;
}

for (const [game, stage] of Object.entries(STAGES))
  test.describe(() => {
    test.use({ game });

    test(`${game}: no word on a card is split, in a normal or a narrow chat log`, async ({ gm }) => {
      await gm.run(
        `(({ ${stage} }).${game}()).then(() => bench.settled()).then(() => document.fonts.ready).then(() => {})`,
      );
      expect(await gm.cards.count()).toBeGreaterThan(3);
      const faults = [];
      for (const name of ["", "Spellpistol", "Thundercarbine of Ashgate", "W".repeat(60)]) {
        if (name) await gm.run(rename, name);
        for (const width of [270, 220])
          faults.push(...(await gm.run(faultsAt, width)).map((one) => `${width}: ${one}`));
      }
      expect([...new Set(faults)]).toEqual([]);
    });
  });
