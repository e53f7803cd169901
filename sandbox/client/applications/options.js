import { deepClone, isPlain } from "../../common/objects.js";

/** Objects merge and lists add up. */
export function mergeOptions(into, more) {
  for (const [key, value] of Object.entries(more)) {
    if (Array.isArray(value) && Array.isArray(into[key])) into[key] = [...into[key], ...deepClone(value)];
    else into[key] = isPlain(value) && isPlain(into[key]) ? mergeOptions(into[key], value) : deepClone(value);
  }
  return into;
}
