import { readOnScale, type Scale } from "../rolls/scale.ts";
import { phrase } from "../rules/text.ts";
import type { Form } from "../sheets/form.ts";
import { prompt } from "../sheets/prompt.ts";
import { requireGM } from "../utils/permissions.ts";
import { button, type Button } from "./card-kind.ts";

/** Lets the GM set or change a rolled check's difficulty. */
export function difficultyButton<Data extends { difficulty: number | null }>(
  scale: Scale,
  guard?: (data: Data) => void,
  askFor = (form: Form, current: number | null): number | null => form.onScale(scale, current),
): Button<Data> {
  return button<Data, { difficulty: number | null }>({
    check({ data, user }) {
      requireGM(user);
      guard?.(data);
    },
    ask: ({ data }) =>
      prompt({ title: scale.label, icon: "bullseye", confirm: phrase("KERNEL.save") }, (form) => ({
        difficulty: askFor(form, data.difficulty),
      })),
    run: (_transaction, { data }, answer) => ({ ...data, difficulty: readOnScale(answer.difficulty, scale) }),
  });
}
