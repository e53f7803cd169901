/** What the rules read of whatever is used. */
import type { Bearer, Means } from "../../../kernel/engine/index.ts";
import type { Defense } from "./character.ts";

export interface MagitechMeans extends Means {
  damage: number | null;
  defense: Defense | "";
  effects: { extra: number; text: string }[];
  /** What it takes from the Spell Pool. */
  cost: number;
  summons: string;
  /** Using an item takes an action, and a plain check takes none. */
  isItem: boolean;
  /** The table's exceptions, which count where it has no user. */
  table: Bearer["table"];
}
