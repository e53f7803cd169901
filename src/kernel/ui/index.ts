export * from "./chat-command.ts";
export * from "./enrichers.ts";
export * from "./hotbar.ts";
export * from "./journal.ts";
export * from "./sidebar.ts";
export * from "./statuses.ts";
export * from "./token-drop.ts";
export * from "./tooltips.ts";
