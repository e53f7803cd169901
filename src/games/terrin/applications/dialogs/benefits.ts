import type { Form } from "../../../../kernel/applications/index.ts";
import { readLine } from "../../../../kernel/data/index.ts";
import { i18nText, range } from "../../../../kernel/rules/index.ts";
import { localize } from "../../../../kernel/utils/index.ts";
import { CHOSEN_BENEFITS, type Chosen, requireChosen } from "../../rules/creation.ts";
import type { Magic } from "../../rules/state.ts";

/** What the player makes up for a magic, such as a Sorcerer's two manifestations. */
export function askForBenefits(form: Form, magic: Magic): Chosen[] {
  const benefit = CHOSEN_BENEFITS[magic];
  if (!benefit) return [];
  const { key, most } = benefit;
  const chosen = range(most).map((index) => {
    const ask = (field: keyof Chosen, label: string): string => {
      const text = i18nText(label, { number: index + 1 });
      const placeholder = index ? "" : localize(`TE.Chosen.${key}.Example.${field}`);
      return form.read(`${key}${index}.${field}`, text, "", (raw) => readLine(raw, text), { placeholder });
    };
    return { name: ask("name", `TE.Chosen.${key}.name`), does: ask("does", `TE.Chosen.${key}.does`) };
  });
  const named = chosen.filter(({ name, does }) => name || does);
  form.require(() => requireChosen(magic, named));
  return named;
}
