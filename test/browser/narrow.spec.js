/** Every actor's sheet in a browser window as wide as a phone. */
import { STAGES } from "../support/stages.js";
import { expect, test } from "./support/table.js";

const WIDTH = 390;

/** Runs in the page. Names whatever of a sheet is off the screen, scrolls sideways or is squeezed out of use. */
function faultsIn(sheet) {
  const nameOf = (element) => `${element.localName}.${element.className} ${element.textContent.trim().slice(0, 20)}`;
  const shown = [sheet, ...sheet.querySelectorAll(".window-content, .window-content *")].filter(
    (element) => element.checkVisibility() && !element.closest(".tm-unseen, svg, .tm-track"),
  );
  const faults = shown.flatMap((element) => {
    const { left, right, width, height } = element.getBoundingClientRect();
    const { overflowX, textOverflow } = getComputedStyle(element);
    if (left < -1 || right > innerWidth + 1) return `off the screen: ${nameOf(element)}`;
    if (element.matches("input, select, button") && width < 16) return `too small: ${nameOf(element)}`;
    if (!element.children.length && width < 40 && height > 80) return `squeezed: ${nameOf(element)}`;
    const isCut = overflowX !== "visible" && textOverflow !== "ellipsis" && !element.matches("input, select");
    return isCut && element.scrollWidth > element.clientWidth + 1 ? `cut off: ${nameOf(element)}` : [];
  });
  const body = sheet.querySelector(".tab.active");
  return body && body.clientHeight < 200 ? [...faults, `its tab is ${body.clientHeight} px high`] : faults;
}

for (const [game, stage] of Object.entries(STAGES))
  test.describe(() => {
    test.use({ game, viewport: { width: WIDTH, height: 844 } });

    test(`${game}: each tab of each actor's sheet fits a window ${WIDTH} px wide`, async ({ gm }) => {
      const uuids = await gm.run(`(({ ${stage} }).${game}()).then((actors) => actors.map(({ uuid }) => uuid))`);
      expect(uuids.length).toBeGreaterThan(1);
      const faults = [];
      for (const uuid of uuids) {
        const sheet = await gm.sheet(uuid);
        await gm.run(() => document.fonts.ready.then(() => {}));
        const look = async (view) => faults.push(...(await sheet.evaluate(faultsIn)).map((one) => `${view}: ${one}`));
        await look("as it opens");
        for (const tab of await sheet.locator(".tm-tabs button").all()) {
          await tab.click();
          await gm.run(() => bench.settled());
          await look(await tab.innerText());
        }
        await gm.closeAll();
      }
      expect([...new Set(faults)]).toEqual([]);
    });
  });
