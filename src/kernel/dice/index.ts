export * from "./dice-so-nice.ts";
export * from "./difficulty.ts";
export * from "./odds-chart.ts";
export * from "./rolling.ts";
