/** Starts the sandbox in a page. */
import { startGame } from "./game.js";
import { fetchFile } from "./templates.js";
import { drawBoard } from "./ui/board.js";
import { h } from "./ui/dom.js";
import { drawSidebar } from "./ui/sidebar.js";

const setup = JSON.parse(await fetchFile("setup.json"));
const { manifest } = setup;
const inSystem = (path) => `systems/${manifest.id}/${path}`;

// A file that is missing is an error on the console, and the rest still loads.
const loaded = (tag, properties) =>
  new Promise((done) => document.head.append(h(tag, { ...properties, onload: done, onerror: done })));

async function loadSystem() {
  const imports = (manifest.styles ?? []).map((style) => `@import "${inSystem(style.src ?? style)}" layer(system);`);
  if (imports.length) await loaded("style", { textContent: imports.join("") });
  for (const path of manifest.scripts ?? []) await loaded("script", { src: inSystem(path) });
  for (const path of manifest.esmodules ?? []) await import(`../${inSystem(path)}`);
}

async function drawInterface() {
  game.tooltip = new CONFIG.ux.TooltipManager();
  game.tooltip.activateEventListeners();
  drawBoard(setup.world.hints);
  await drawSidebar();
}

await startGame(setup, { loadSystem, drawInterface });
