export * from "./dialogs.ts";
export * from "./party-window.ts";
export * from "./party.ts";
export * from "./roll-or-request.ts";
