import { positive } from "../../transactions/index.ts";

/** Quantities by item id, and amounts by the path of a currency. */
export interface Goods {
  items?: Record<string, number>;
  counts?: Record<string, number>;
}

export const isEmptyHanded = ({ items, counts }: Goods): boolean => !positive(items).length && !positive(counts).length;
