import { readFile } from "node:fs/promises";
import fc from "fast-check";
import { expect, test } from "./support/table.js";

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
    "&lt;b&gt;",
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

test("the links that the GM's guide shows become buttons", async ({ gm }) => {
  const guide = await readFile(new URL("../../docs/gm.md", import.meta.url), "utf8");
  const rows = guide.split("\n").filter((line) => /^\| [\w ]+\| `\[\[/.test(line));
  for (const [index, gameId] of ["terraMagia", "titanMage", "magitech", "terrin"].entries()) {
    if (index) await gm.play(gameId);
    const html = await gm.run((row) => foundry.applications.ux.TextEditor.implementation.enrichHTML(row), rows[index]);
    expect(html.match(/role="button"/g), gameId).toHaveLength(rows[index].match(/\[\[/g).length);
  }
});

test("an award of one is not worded as a plural", async ({ gm }) => {
  const html = await gm.run(
    (text) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text),
    "[[/award 1 tokens each]] [[/award 2 tokens each]]",
  );
  expect(html).toMatch(/Terra Tokens: 1 each.*2 Terra Tokens each/s);
});

test("any inline link becomes one button, whatever its case and spacing, or stays as its text", async ({ gm }) => {
  const links = fc.sample(link, { seed: 2026, numRuns: 1500 });
  for (const gameId of ["titanMage", "magitech", "terrin", "terraMagia"]) {
    await gm.play(gameId);
    const { wrong, buttons } = await gm.run(async (all) => {
      const parse = (html) => new DOMParser().parseFromString(html, "text/html").body;
      const draw = async (text) => parse(await foundry.applications.ux.TextEditor.implementation.enrichHTML(text));
      const found = { wrong: [], buttons: 0 };
      for (const text of all) {
        const [plain, shouted] = [await draw(text), await draw(text.toUpperCase().replaceAll(" ", "  "))];
        const isButton = plain.querySelectorAll("[role=button]").length === 1;
        found.buttons += isButton;
        // The GM reads why a link is broken, after the text as it was typed.
        plain.querySelector(".tm-broken-link em")?.remove();
        const expected = isButton ? shouted.textContent : parse(text).textContent;
        if (plain.textContent.trim() !== expected.trim() || plain.querySelector("b")) found.wrong.push(text);
      }
      return found;
    }, links);
    expect(wrong, gameId).toEqual([]);
    expect(buttons, gameId).toBeGreaterThan(0);
  }
});
