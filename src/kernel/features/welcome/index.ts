export * from "./welcome.ts";
