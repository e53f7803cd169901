/** The sandbox's client, and what a test imports from it in a page. */
import "../../../sandbox/client/boot.js";

export { freeSpace } from "../../../sandbox/client/canvas/grid.js";
export { ask } from "../../../sandbox/client/connection.js";
