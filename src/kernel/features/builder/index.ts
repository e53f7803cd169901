export * from "./fields.ts";
export * from "./steps.ts";
