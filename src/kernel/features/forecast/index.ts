export * from "./sides.ts";
