export * from "./columns.ts";
export * from "./nothing.ts";
