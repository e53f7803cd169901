import { type Form, prompt } from "../applications/index.ts";
import { type DifficultyScale, readOnScale } from "../dice/index.ts";
import { i18nText } from "../rules/index.ts";
import { requireGM } from "../utils/index.ts";
import { type Button, button } from "./button.ts";

/** Lets the GM set or change a rolled check's difficulty. */
export function difficultyButton<Data extends { difficulty: number | null }>(
  scale: DifficultyScale,
  guard?: (data: Data) => void,
  askFor = (form: Form, current: number | null): number | null => form.onScale(scale, current),
): Button<Data> {
  return button<Data, { difficulty: number | null }>({
    check({ data, user }) {
      requireGM(user);
      guard?.(data);
    },
    ask: ({ data }) =>
      prompt({ title: scale.label, icon: "bullseye", confirm: i18nText("KERNEL.save") }, (form) => ({
        difficulty: askFor(form, data.difficulty),
      })),
    run: (_transaction, { data }, answer) => ({ ...data, difficulty: readOnScale(answer.difficulty, scale) }),
  });
}
