export * from "./aiming.ts";
export * from "./floating-numbers.ts";
export * from "./placing.ts";
export * from "./ruler.ts";
export * from "./selection.ts";
