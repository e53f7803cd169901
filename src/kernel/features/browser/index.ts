export * from "./browser-window.ts";
