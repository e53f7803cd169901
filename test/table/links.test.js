import { readFile } from "node:fs/promises";
import fc from "fast-check";
import { expect, test, worldOf } from "./support/fixtures.js";

const WORDS = [
  ...["sneak", "Power", "hard", "15", "-3", "2d6", "1d", "+", "fire", "direct", "vp", "bleeding", "poisoned", "magic"],
  ...["burning", "half", "dodge", "gold", "+6"],
  ...[
    "~(d4,d6)",
    "Reflex/2",
    "/0",
    "999999d6",
    "agility",
    "lore",
    "great",
    "(",
    "__proto__",
    "constructor",
    "\u200b",
    "<b>",
  ],
];
const word = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...WORDS) },
  fc.string({ maxLength: 6 }).map((text) => text.replace(/[[\]<>&@]/g, "")),
);
const link = fc
  .tuple(
    fc.constantFrom("check", "DAMAGE", "heal", "ailment", "condition", "attack", "effect", "award"),
    fc.array(word, { minLength: 1, maxLength: 3 }),
  )
  .map(([command, words]) => `[[/${command} ${words.join(" ")}]]`);

const GAMES = ["terraMagia", "titanMage", "magitech", "terrin"];
const enrich = (text) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text);

test.for(GAMES)("%s: the links that the GM's guide shows become buttons", async (gameId, { open }) => {
  const guide = await readFile(new URL("../../docs/gm.md", import.meta.url), "utf8");
  const row = guide.split("\n").filter((line) => /^\| [\w ]+\| `\[\[/.test(line))[GAMES.indexOf(gameId)];
  const gm = await open(worldOf(gameId)).join("gm");
  expect((await gm.run(enrich, row)).match(/role="button"/g)).toHaveLength(row.match(/\[\[/g).length);
});

test("an award of one is not worded as a plural", async ({ gm }) => {
  const html = await gm.run(enrich, "[[/award 1 tokens each]] [[/award 2 tokens each]]");
  expect(html).toMatch(/Terra Tokens: 1 each.*2 Terra Tokens each/s);
});

/** Runs in the tab. Gives each link to the system's enricher, as core does with a page's text. */
async function readLinks(links) {
  const [{ pattern, enricher }] = CONFIG.TextEditor.enrichers;
  async function draw(text) {
    const [match] = text.matchAll(pattern);
    return match ? enricher(match, {}) : null;
  }
  const found = { wrong: [], buttons: 0 };
  for (const text of links) {
    const drawn = await draw(text);
    if (!drawn) continue;
    const isButton = drawn.role === "button";
    found.buttons += isButton;
    // The GM reads why a link is broken, after the text as it was typed.
    const isRight = isButton
      ? drawn.textContent === (await draw(text.toUpperCase().replaceAll(" ", "  ")))?.textContent
      : drawn.firstChild.data === text;
    if (!isRight || drawn.getElementsByTagName("b").length) found.wrong.push(text);
  }
  return found;
}

const LINKS = fc.sample(link, { seed: 2026, numRuns: 1500 });

test.for(GAMES)(
  "%s: any inline link becomes one button, whatever its case and spacing, or stays as its text",
  async (gameId, { open }) => {
    const gm = await open(worldOf(gameId)).join("gm");
    const { wrong, buttons } = await gm.run(readLinks, LINKS);
    expect(wrong).toEqual([]);
    expect(buttons).toBeGreaterThan(0);
  },
);
