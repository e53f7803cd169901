/** Draws an icon, named `<name>` or `<tint>/<name>`, as a glyph on a dark tile that glows in its tint. */
import { createRequire } from "node:module";
import { TINTS } from "./tints.js";

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
const STAGES = [1, 2, 3, 4, 5];
/** A rule can give more stages than the book has. */
export const FURTHER_STAGES = [6, 7, 8, 9];

/** Portraits are cropped round, and at this scale even a glyph's corners are inside the circle. */
const FIT = "translate(76.8 76.8) scale(.7)";

/** The corners are square because the stylesheet gives each picture its own shape. */
const tile = (color, body) =>
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512" color="${color}">`,
    `<radialGradient id="glow" cy=".44" r=".68">`,
    `<stop stop-color="${color}" stop-opacity=".34"/>`,
    `<stop offset=".55" stop-color="${color}" stop-opacity=".15"/>`,
    `<stop offset="1" stop-color="${color}" stop-opacity=".03"/>`,
    `</radialGradient>`,
    `<rect width="512" height="512" fill="#0b121b"/><rect width="512" height="512" fill="url(#glow)"/>`,
    `${body}</svg>`,
  ].join("");

/** The death track as bars that fill from the left: five, or as many as a later stage needs. */
function stageBars(stage) {
  const bars = [...STAGES, ...FURTHER_STAGES.filter((one) => one <= stage)];
  const scale = STAGES.length / bars.length;
  const bar = (place, fill) =>
    `<rect x="${place * 88 + 44 - 88 * scale}" y="${400 - place * 64}" width="${72 * scale}" height="${40 + place * 64}" rx="12" fill="${fill}"/>`;
  return bars.map((one) => bar(one * scale, one <= stage ? "currentColor" : "#4a5a68")).join("");
}

export function drawIcon(icon) {
  const stage = [...STAGES, ...FURTHER_STAGES].find((one) => icon === `stage-${one}`);
  if (stage) return tile(TINTS.harm, stageBars(stage));
  const [, tint = "neutral", name] = icon.match(/^(?:(.*)\/)?(.*)$/);
  if (!Object.hasOwn(TINTS, tint)) throw new Error(`there is no tint named ${tint}`);
  if (!Object.hasOwn(icons, name)) throw new Error(`game-icons has no ${name}`);
  return tile(TINTS[tint], `<g transform="${FIT}">${icons[name].body}</g>`);
}
