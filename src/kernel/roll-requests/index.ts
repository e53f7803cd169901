export * from "./roll-request.ts";
