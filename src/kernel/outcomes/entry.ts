import type { ItemData } from "../documents/writes.ts";
import type { Change } from "../rules/changes.ts";

/** One recorded write: what undo needs to take it back. */
export type Entry =
  | { kind: "state"; actor: string; changes: Change[] }
  | { kind: "created" | "deleted"; actor: string; items: ItemData[] }
  | { kind: "edited"; actor: string; items: { id: string; name: string; changes: Change[] }[] }
  | { kind: "clock"; seconds: number };
