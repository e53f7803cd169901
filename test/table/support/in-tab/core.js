/** The sandbox's core, with an interface that draws nothing. */
import { startGame } from "../../../../sandbox/client/game.js";
import { makeBench } from "./bench.js";
import { keepWindowsUndrawn } from "./windows.js";

export async function start(tab, setup, loadSystem) {
  const notify = (type, text) => {
    tab.notices.push({ type, text: bench.plain(text) });
    return { update() {}, remove() {} };
  };
  for (const type of ["info", "warn", "error", "success"]) ui.notifications[type] = (text) => notify(type, text);
  Object.assign(ui, {
    sidebar: { expanded: true },
    chat: { async updateMessage() {} },
    combat: { async render() {} },
  });
  globalThis.bench = makeBench(tab);
  CONFIG.Dice.randomUniform = bench.nextDie;
  keepWindowsUndrawn(tab);
  await startGame(setup, {
    loadSystem() {
      const { modules } = loadSystem();
      globalThis.source = (file) => modules[`/src/${file}`] ?? bench.fail(`There is no src/${file}.`);
      tab.table.onSystemLoaded?.(tab);
    },
    drawInterface() {},
  });
}
