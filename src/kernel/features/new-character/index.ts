export * from "./new-character.ts";
