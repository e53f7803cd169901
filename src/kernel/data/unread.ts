/** Text in a number field would make Foundry hide the whole document. It is set aside, and shown on the sheet. */
import { initialOf, listOf, same, valueAt } from "../rules/index.ts";
import { flagOf } from "../utils/index.ts";
import type { AnyModel } from "./model.ts";

export const UNREAD = "unread";

export interface UnreadValue {
  path: string;
  text: string;
}

/** What is still set aside: a value that has been typed over since is not. */
export function unreadValuesOf(model: AnyModel): UnreadValue[] {
  const isStillDefault = ({ path }: UnreadValue): boolean => {
    const spec = model.specAt(path);
    return spec !== undefined && same(valueAt(model.stored, path), initialOf(spec));
  };
  return (listOf(flagOf(model.parent, UNREAD) ?? []) as UnreadValue[]).filter(isStillDefault);
}
