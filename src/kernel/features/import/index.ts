export { withinBounds } from "./amounts.ts";
export * from "./columns.ts";
export * from "./nothing.ts";
