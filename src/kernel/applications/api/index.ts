export * from "./actions.ts";
export * from "./bases.ts";
export * from "./field-helpers.ts";
export * from "./form-dialog.ts";
export * from "./form.ts";
export * from "./input.ts";
export * from "./live-windows.ts";
export * from "./window.ts";
