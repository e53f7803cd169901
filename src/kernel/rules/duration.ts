import { DAY, HOUR, MINUTE } from "./limits.ts";
import { type I18nText, i18nText } from "./text.ts";

/** A length of time in its two largest units. */
export function duration(seconds: number): I18nText {
  const total = Math.ceil(Math.max(0, seconds) / MINUTE) * MINUTE;
  const days = Math.floor(total / DAY);
  const hours = Math.floor((total % DAY) / HOUR);
  const minutes = (total % HOUR) / MINUTE;
  const unit = (key: string, count: number): I18nText =>
    i18nText(`KERNEL.Time.${key}${count === 1 ? "" : "s"}`, { count });
  const both = (large: I18nText, small: I18nText, count: number): I18nText =>
    count ? i18nText("KERNEL.Time.both", { large, small }) : large;
  if (days) return both(unit("day", days), unit("hour", hours), hours);
  return hours ? both(unit("hour", hours), unit("minute", minutes), minutes) : unit("minute", minutes);
}
