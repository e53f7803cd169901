/**
 * The promises. Each is made afresh for a history, and is shown every round once the table is quiet. It calls
 * `broken(rule, text)` for whatever is wrong, where `rule` names the part of the promise.
 */
import { nobodyOversteps } from "./nobody-oversteps.js";
import { nothingIsLeft } from "./nothing-is-left.js";
import { nothingShows } from "./nothing-shows.js";
import { nothingSticks } from "./nothing-sticks.js";
import { offersPass } from "./offers-pass.js";
import { rowsSettle } from "./rows-settle.js";
import { serial } from "./serial.js";
import { timeIsExact } from "./time-is-exact.js";
import { undoIsTrue } from "./undo-is-true.js";

export const PROMISES = {
  "Nothing sticks": nothingSticks,
  "Nobody oversteps": nobodyOversteps,
  "Nothing shows": nothingShows,
  "Nothing is left": nothingIsLeft,
  Serial: serial,
  "Undo is true": undoIsTrue,
  "Offers pass": offersPass,
  "Rows settle": rowsSettle,
  "Time is exact": timeIsExact,
};
