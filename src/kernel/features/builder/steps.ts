import { type Answers, askThen, captioned, type DialogOptions, type Form } from "../../applications/index.ts";
import type { ActorModel, Captioned } from "../../data/index.ts";
import { i18nText, Refusal, refuse, type Text } from "../../rules/index.ts";
import { localizeText, SYSTEM_ID } from "../../utils/index.ts";
import { closeBrowser } from "../browser/index.ts";

/** A dialog in steps. Every step's code runs each time, and only the fields of the one in view are kept. */
const STEP = "step";

export class Steps {
  readonly #form: Form;
  readonly #labels: Text[] = [];
  readonly index: number;
  /** The step that the form's first problem came from. */
  #troubled = Infinity;

  constructor(form: Form) {
    this.#form = form;
    this.index = Number(form.answers[STEP]) || 0;
  }

  add<Value>(label: Text, ask: () => Value): Value {
    const { inputs, previews, problem } = this.#form;
    const place = this.#labels.push(label) - 1;
    const fields = inputs.length;
    const lines = previews.length;
    const value = ask();
    if (!problem && this.#form.problem) this.#troubled = place;
    if (place !== this.index) [inputs.length, previews.length] = [fields, lines];
    return value;
  }

  /** What the choices so far come to. It is in view on every step. */
  summarize(figures: Captioned[], lines: Text[] = []): void {
    Object.assign(this.#form.context, { figures: figures.map(captioned), summary: lines.map(localizeText) });
  }

  /** A later step's problem does not stop the way to it. */
  finish(): void {
    const form = this.#form;
    const isLast = this.index >= this.#labels.length - 1;
    if (this.#troubled > this.index && !isLast) form.problem = undefined;
    if (this.#troubled < this.index && form.problem)
      form.problem = new Refusal(
        i18nText("KERNEL.Item.labelled", { label: this.#labels[this.#troubled] ?? "", text: form.problem.text }),
      );
    if (isLast && form.context.hasUnspent) {
      const isMeant = form.section("unspent", () => form.check("unspent", i18nText("KERNEL.Builder.leaveUnspent")));
      form.require(() => isMeant || refuse("KERNEL.Builder.unspent"));
    }
    if (!isLast) form.next = { label: i18nText("KERNEL.Builder.next"), name: STEP, value: String(this.index + 1) };
    const steps = this.#labels.map((label, place) => ({
      label: localizeText(label),
      place,
      isShown: place === this.index,
    }));
    Object.assign(form.context, { steps, step: this.index, back: this.index > 0 && String(this.index - 1) });
  }
}

/** This browser keeps the answers so that a reload, a refusal or an undo loses none of them. */
export async function askInSteps(
  question: Pick<DialogOptions, "title" | "icon" | "confirm">,
  key: string,
  build: (form: Form, steps: Steps) => () => unknown,
): Promise<void> {
  const storageKey = [SYSTEM_ID, game.world.id, game.user.id, key].join(".");
  const draft = {
    load: () => JSON.parse(localStorage.getItem(storageKey) ?? "{}") as Answers,
    save: (answers: Answers) => localStorage.setItem(storageKey, JSON.stringify(answers)),
  };
  await askThen({ ...question, width: 760, template: "kernel/steps", draft }, (form) => {
    const steps = new Steps(form);
    const act = build(form, steps);
    steps.finish();
    return async () => {
      await act();
      draft.save({ ...draft.load(), [STEP]: "" });
    };
  }).finally(closeBrowser);
}

export const askToBuild = ({ parent }: ActorModel, build: Parameters<typeof askInSteps>[2]): Promise<void> =>
  askInSteps(
    { title: i18nText("KERNEL.Builder.title"), icon: "user-plus", confirm: i18nText("KERNEL.Builder.confirm") },
    `build.${parent.uuid}`,
    build,
  );
