/** Short names for the texts within an expected list or object. */
import { expect } from "vitest";

export const said = (text) => expect.stringContaining(text);
export const matching = (pattern) => expect.stringMatching(pattern);
