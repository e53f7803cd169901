import { DAY, HOUR, MINUTE } from "../rules/index.ts";
import { localize } from "./localization.ts";

export const now = (): number => game.time.worldTime;

/** The clock as a day count, which holds under any calendar. */
export function dateText(time = now()): string {
  const [hour, minute] = [(time - Math.floor(time / DAY) * DAY) / HOUR, (((time % HOUR) + HOUR) % HOUR) / MINUTE].map(
    (part) => String(Math.floor(part)).padStart(2, "0"),
  );
  return localize("KERNEL.Time.date", { day: Math.floor(time / DAY) + 1, time: `${hour}:${minute}` });
}
