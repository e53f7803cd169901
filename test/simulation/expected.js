/**
 * The parts of the promises that are known not to hold yet, by promise and rule. A history counts them and goes on.
 * `test/table/known-faults.test.js` has a short example of each, and fails once that example is mended.
 */
export const EXPECTED = {};
